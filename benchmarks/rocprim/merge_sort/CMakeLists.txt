# rocPRIM does not compile a sort whose merge tile is larger than its sort tile, and the radix sort
# merges tiles of 1,024 items with this same merge config. So that size divides the two stages.
set(sort_tile "bs * ipt >= 1024")
set(merge_tile "mergepath_bs * mergepath_ipt <= 1024")

rocprim_study(device_merge_sort_block_sort default_merge_sort_block_sort_config
  BENCHMARK "merge_sort<@key_type@, @value_type@, @config@, rocprim::default_config>"
  CONFIG "rocprim::detail::merge_sort_block_sort_config<@bs@, @ipt@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER bs 256 512 1024 DEFAULT 256
  PARAMETER ipt 1 2 4 8 16 32 DEFAULT 4
  REQUIRE "${sort_tile}" "bs * ipt * max(sizeof(key_type) + 4, sizeof(value_type)) < shared_memory_bytes"
  WORKLOAD large ${modest}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.85
  VARIABLES "base=merge_sort_block_sort_config_base<key_type, value_type>::type"
            "tile=bs ipt" "eligible=${sort_tile}" cfg_fixed=method=stable_merge_sort
)

rocprim_study(device_merge_sort_block_merge default_merge_sort_block_merge_config
  BENCHMARK "merge_sort<@key_type@, @value_type@, @after@, @config@>"
  CONFIG "rocprim::detail::merge_sort_block_merge_config<@oddeven_bs@, 1, (1 << 17) + 70000, @mergepath_partition_bs@, @mergepath_bs@, @mergepath_ipt@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER oddeven_bs 128 256 DEFAULT 256
  PARAMETER mergepath_partition_bs 128
  PARAMETER mergepath_bs 128 256 512 1024 DEFAULT 128
  PARAMETER mergepath_ipt 1 2 4 8 DEFAULT 8
  REQUIRE "${merge_tile}"
  WORKLOAD large ${modest}
  WORKLOAD small ${small} WEIGHT 0
  AFTER device_merge_sort_block_sort
  COST 0.85
  VARIABLES "base=merge_sort_block_merge_config_base<key_type, value_type>::type"
            "eligible=${merge_tile}" cfg_fixed=oddeven_size_limit=0 "cfg_unused=oddeven_bs oddeven_ipt"
)
