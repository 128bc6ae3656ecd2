rocprim_study(device_merge default_merge_config
  BENCHMARK "merge<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::merge_config<@bs@, @ipt@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER bs 32 64 128 256 512 1024 DEFAULT 512
  PARAMETER ipt 1 2 4 5 7 8 10 11 16 32 64 128 256 512 DEFAULT 4
  REQUIRE "bs * ipt * (sizeof(key_type) + sizeof(value_type)) < shared_memory_bytes"
  WORKLOAD even ${medium} 50
  WORKLOAD uneven ${medium} 90
  WORKLOAD small ${small} 50 WEIGHT 0
  COST 0.55
  VARIABLES "base=default_merge_config_base<key_type, value_type>::type"
)
