rocprim_study(device_scan_by_key default_scan_by_key_config
  BENCHMARK "scan_by_key<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::scan_by_key_config<@bs@, @ipt@, ${transposed_load}, ${transposed_store}, rocprim::block_scan_algorithm::@method@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_value_sizes}
  PARAMETER bs 64 128 256 DEFAULT 256
  PARAMETER ipt RANGE 1 24 DEFAULT 8
  PARAMETER method using_warp_scan reduce_then_scan
  # Beside the keys lie the first and the last of each thread.
  REQUIRE "(${padded_tile} + 2 * bs) * sizeof(key_type) <= shared_memory_bytes"
          "${padded_tile} * sizeof(value_type) <= shared_memory_bytes"
  WORKLOAD short_segments ${large} 10 0 0
  WORKLOAD long_segments ${large} 1000 0 0
  WORKLOAD small ${small} 10 0 0 WEIGHT 0
  WORKLOAD exclusive ${medium} 100 1 0 WEIGHT 0
  WORKLOAD deterministic ${medium} 100 0 1 WEIGHT 0
  WORKLOAD deterministic_exclusive ${medium} 100 1 1 WEIGHT 0
  COST 2.4
  VARIABLES "base=default_scan_by_key_config_base<key_type, value_type>::type"
)
