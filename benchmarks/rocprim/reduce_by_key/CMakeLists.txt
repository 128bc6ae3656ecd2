rocprim_study(device_reduce_by_key default_reduce_by_key_config
  BENCHMARK "reduce_by_key<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::reduce_by_key_config<@bs@, @ipt@, ${transposed_load}, ${transposed_load}, ${warp_scan}>"
  SELECT key_type SIZES ${rocprim_sizes}
  SELECT value_type TYPES ${rocprim_types}
  PARAMETER bs 128 192 256 384 512 DEFAULT 256
  PARAMETER ipt RANGE 4 15 DEFAULT 10
  REQUIRE "${padded_tile} * max(sizeof(key_type), sizeof(value_type)) < shared_memory_bytes"
  WORKLOAD short_segments ${large} 10 0
  WORKLOAD long_segments ${large} 1000 0
  WORKLOAD small ${small} 10 0 WEIGHT 0
  WORKLOAD deterministic ${medium} 100 1 WEIGHT 0
  COST 1.2
  VARIABLES "base=default_reduce_by_key_config_base<key_type, value_type>::type" cfg_unused=tpb
)
