rocprim_study(device_find_first_of default_find_first_of_config
  BENCHMARK "find_first_of<@value_type@, @config@>"
  CONFIG "rocprim::find_first_of_config<@bs@, @ipt@>"
  SELECT value_type SIZES ${rocprim_value_sizes}
  PARAMETER bs 32 64 128 256 512 1024 DEFAULT 256
  PARAMETER ipt RANGE 1 16 DEFAULT 4
  # Where the match is, in percent, and how many keys are sought.
  WORKLOAD one_key ${large} 90 1
  WORKLOAD ten_keys ${large} 50 10
  WORKLOAD hundred_keys ${large} 10 100
  WORKLOAD small ${small} 50 10 WEIGHT 0
  COST 0.25
  VARIABLES "base=default_find_first_of_config_base<value_type>::type"
)
