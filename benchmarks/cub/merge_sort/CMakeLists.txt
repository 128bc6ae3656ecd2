# A thread sorts its items with a network, whose code grows with their square.
cub_register_limit("sizeof(key_type) + sizeof(value_type)")
cub_study(merge_sort
  BENCHMARK "merge_sort<@key_type@, @value_type@, @config@>"
  CONFIG "cub::tuned::merge_sort_config<@threads@, @items@, @load@, @cache@, @store@>"
  SELECT key_type TYPES ${cub_types}
  SELECT value_type SIZES ${cub_optional_sizes}
  PARAMETER threads 64 128 256 512 1024 DEFAULT 256
  PARAMETER items RANGE 2 24 DEFAULT 17
  PARAMETER load ${loads} DEFAULT cub::BLOCK_LOAD_WARP_TRANSPOSE
  PARAMETER cache ${caches}
  PARAMETER store ${stores} DEFAULT cub::BLOCK_STORE_WARP_TRANSPOSE
  REQUIRE "${fits_registers}"
          # Past this, CUB would quietly sort with 64 threads of one item.
          "(${padded_tile} + 1) * max(sizeof(key_type), sizeof(value_type)) <= ${usable_shared_bytes}"
  WORKLOAD medium ${medium}
  WORKLOAD modest ${modest}
  WORKLOAD small ${small} WEIGHT 0
  COST 2
)
