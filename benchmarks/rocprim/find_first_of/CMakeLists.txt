rocprim_study(device_find_first_of default_find_first_of_config
  CONFIG "rocprim::find_first_of_config<@bs@, @ipt@>"
  SELECT value_type SIZES ${rocprim_sizes}
  PARAMETER bs 32 64 128 256 512 1024
  PARAMETER ipt RANGE 1 16
  VARIABLES "base=default_find_first_of_config_base<value_type>::type"
)
