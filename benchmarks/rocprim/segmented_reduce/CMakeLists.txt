rocprim_study(device_segmented_reduce default_segmented_reduce_config
  BENCHMARK "segmented_reduce<@key_type@, @config@>"
  CONFIG "rocprim::reduce_config<@bs@, @ipt@, rocprim::block_reduce_algorithm::@method@>"
  SELECT key_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256 512 DEFAULT 256
  PARAMETER ipt 1 2 4 8 16 DEFAULT 16
  PARAMETER method using_warp_reduce
  WORKLOAD short_segments ${medium} 1000
  WORKLOAD long_segments ${large} 20000
  WORKLOAD small ${small} 1000 WEIGHT 0
  COST 0.25
  VARIABLES "base=default_reduce_config_base<key_type>::type" result_ids=device_reduce_segmented
)
