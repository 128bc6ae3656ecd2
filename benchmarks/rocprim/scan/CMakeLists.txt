rocprim_study(device_scan default_scan_config
  BENCHMARK "scan<@value_type@, @config@>"
  CONFIG "rocprim::scan_config<@bs@, @ipt@, ${transposed_load}, ${transposed_store}, rocprim::block_scan_algorithm::@method@>"
  SELECT value_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256 DEFAULT 256
  PARAMETER ipt RANGE 1 24 DEFAULT 16
  PARAMETER method using_warp_scan reduce_then_scan
  REQUIRE "${padded_tile} * sizeof(value_type) < shared_memory_bytes"
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.5
  VARIABLES "base=default_scan_config_base<value_type>::type"
)
