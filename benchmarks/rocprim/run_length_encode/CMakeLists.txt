# The header's value_type is the type of the counts, and no entry depends on it.
rocprim_study(device_run_length_encode default_trivial_runs_config
  BENCHMARK "run_length_encode<@key_type@, @config@>"
  CONFIG "rocprim::reduce_by_key_config<@bs@, @ipt@, ${transposed_load}, rocprim::block_load_method::@count_load@, ${warp_scan}>"
  SELECT key_type TYPES ${rocprim_types}
  PARAMETER bs 128 192 256 384 512 DEFAULT 256
  PARAMETER ipt RANGE 4 15 DEFAULT 15
  PARAMETER count_load block_load_transpose block_load_direct
  REQUIRE "${padded_tile} * max(sizeof(key_type), 4) < shared_memory_bytes"
  WORKLOAD short_runs ${large} 10
  WORKLOAD long_runs ${large} 1000
  WORKLOAD small ${small} 10 WEIGHT 0
  COST 0.65
  VARIABLES "base=default_reduce_by_key_config_base<key_type, value_type>::type" free_parameter=value_type
            "cfg_unused=count_load tpb" result_ids=device_run_length_encode_trivial
)

rocprim_study(device_run_length_encode_non_trivial default_non_trivial_runs_config
  BENCHMARK "non_trivial_runs<@key_type@, @config@>"
  CONFIG "rocprim::non_trivial_runs_config<@bs@, @ipt@, rocprim::block_load_method::@load_method@, ${warp_scan}>"
  SELECT key_type TYPES ${rocprim_types}
  PARAMETER bs 64 128 256 512 1024 DEFAULT 256
  PARAMETER ipt 4 8 16 32 64 DEFAULT 16
  PARAMETER load_method block_load_vectorize block_load_warp_transpose
  # Each item may become an offset and a count.
  REQUIRE "bs * ipt * max(sizeof(key_type), 8) < shared_memory_bytes"
  WORKLOAD short_runs ${large} 10
  WORKLOAD long_runs ${large} 1000
  WORKLOAD small ${small} 10 WEIGHT 0
  COST 0.95
  VARIABLES "base=default_non_trivial_runs_config_base<key_type>::type"
            guard=DEVICE_RUN_LENGTH_ENCODE_NON_TRIVIAL_RUNS result_ids=device_run_length_encode_non_trivial_runs
)
