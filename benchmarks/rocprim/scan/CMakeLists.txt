rocprim_study(device_scan default_scan_config
  BENCHMARK "scan<@value_type@, @config@>"
  CONFIG "rocprim::scan_config<@bs@, @ipt@, ${transposed_load}, ${transposed_store}, rocprim::block_scan_algorithm::@method@>"
  SELECT value_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256 DEFAULT 256
  PARAMETER ipt RANGE 1 24 DEFAULT 16
  PARAMETER method using_warp_scan reduce_then_scan
  REQUIRE "${padded_tile} * sizeof(value_type) < shared_memory_bytes"
  WORKLOAD large ${large} 0 0 0
  WORKLOAD small ${small} 0 0 0 WEIGHT 0
  # These scans take the entry too, and must not get slower.
  WORKLOAD exclusive ${large} 0 1 0 WEIGHT 0
  WORKLOAD deterministic ${large} 0 0 1 WEIGHT 0
  WORKLOAD deterministic_exclusive ${large} 0 1 1 WEIGHT 0
  WORKLOAD short_segments ${medium} 1000 WEIGHT 0
  WORKLOAD long_segments ${large} 20000 WEIGHT 0
  COST 1.6
  VARIABLES "base=default_scan_config_base<value_type>::type"
)
