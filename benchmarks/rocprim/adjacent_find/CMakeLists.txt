rocprim_study(device_adjacent_find default_adjacent_find_config
  CONFIG "rocprim::adjacent_find_config<@bs@, @ipt@>"
  SELECT input_type TYPES ${rocprim_types}
  PARAMETER bs 64 128 256 512 1024
  PARAMETER ipt 1 2 4 8 16 32 64 128 256
  # The items stay in registers.
  REQUIRE "ipt * sizeof(input_type) <= 256"
  VARIABLES "base=default_adjacent_find_config_base<input_type>::type"
)
