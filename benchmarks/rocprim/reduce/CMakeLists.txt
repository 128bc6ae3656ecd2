rocprim_study(device_reduce default_reduce_config
  BENCHMARK "reduce<@key_type@, @config@>"
  CONFIG "rocprim::reduce_config<@bs@, @ipt@, rocprim::block_reduce_algorithm::@method@>"
  SELECT key_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256 DEFAULT 256
  PARAMETER ipt 1 2 4 8 16 DEFAULT 16
  PARAMETER method using_warp_reduce
  WORKLOAD large ${large} 0
  WORKLOAD small ${small} 0 WEIGHT 0
  # rocPRIM 6.4 gives this entry to segmented_reduce too, which must not get slower.
  WORKLOAD short_segments ${medium} 1000 WEIGHT 0
  WORKLOAD long_segments ${large} 20000 WEIGHT 0
  COST 1.25
  VARIABLES "base=default_reduce_config_base<key_type>::type"
)
