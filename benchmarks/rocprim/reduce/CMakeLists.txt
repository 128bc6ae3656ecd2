rocprim_study(device_reduce default_reduce_config
  BENCHMARK "reduce<@key_type@, @config@>"
  CONFIG "rocprim::reduce_config<@bs@, @ipt@, rocprim::block_reduce_algorithm::@method@>"
  SELECT key_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256
  PARAMETER ipt 1 2 4 8 16
  PARAMETER method using_warp_reduce
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 1
  VARIABLES "base=default_reduce_config_base<key_type>::type"
)
