rocprim_study(device_scan_by_key default_scan_by_key_config
  CONFIG "rocprim::scan_by_key_config<@bs@, @ipt@, ${transposed_load}, ${transposed_store}, rocprim::block_scan_algorithm::@method@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_sizes}
  PARAMETER bs 64 128 256
  PARAMETER ipt RANGE 1 24
  PARAMETER method using_warp_scan reduce_then_scan
  REQUIRE "bs * ipt * max(sizeof(key_type), sizeof(value_type)) <= shared_memory_bytes"
  VARIABLES "base=default_scan_by_key_config_base<key_type, value_type>::type"
)
