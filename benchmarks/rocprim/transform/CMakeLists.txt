rocprim_study(device_transform default_transform_config
  BENCHMARK "transform<@value_type@, @config@>"
  CONFIG "rocprim::transform_config<@bs@, @ipt@>"
  SELECT value_type TYPES ${rocprim_value_types}
  PARAMETER bs 64 128 256 512 1024 DEFAULT 1024
  PARAMETER ipt 1 2 4 8 16 DEFAULT 2
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.2
  VARIABLES "base=default_transform_config_base<value_type>::type"
)
