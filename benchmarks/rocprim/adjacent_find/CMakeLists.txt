rocprim_study(device_adjacent_find default_adjacent_find_config
  BENCHMARK "adjacent_find<@input_type@, @config@>"
  CONFIG "rocprim::adjacent_find_config<@bs@, @ipt@>"
  SELECT input_type TYPES ${rocprim_types}
  PARAMETER bs 64 128 256 512 1024 DEFAULT 128
  PARAMETER ipt 1 2 4 8 16 32 64 128 256 DEFAULT 16
  # The items stay in registers.
  REQUIRE "ipt * sizeof(input_type) <= 256"
  WORKLOAD early_match ${large} 10
  WORKLOAD late_match ${large} 90
  WORKLOAD small ${small} 50 WEIGHT 0
  COST 0.4
  # An early match reads less than L2 holds, and a tile that is only a little faster can lose when it is all there.
  MIN_GAIN 5
  VARIABLES "base=default_adjacent_find_config_base<input_type>::type"
)
