# A thread sorts its items with a network, whose code grows with their square.
cub_register_limit("sizeof(key_type) + sizeof(value_type)")
set(held "(max(sizeof(key_type), 4) + (value_type != NullType) * max(sizeof(value_type), 4))")
cub_study(merge_sort
  BENCHMARK "merge_sort<@key_type@, @value_type@, @config@>"
  CONFIG "cub::tuned::merge_sort_config<@threads@, @items@, @load@, @cache@, @store@>"
  SELECT key_type TYPES ${cub_types}
  SELECT value_type SIZES ${cub_optional_sizes}
  PARAMETER threads 64 128 256 512 1024 DEFAULT 256
  PARAMETER items RANGE 2 31 DEFAULT 17
  PARAMETER load ${loads} DEFAULT cub::BLOCK_LOAD_WARP_TRANSPOSE
  PARAMETER cache ${caches}
  PARAMETER store ${stores} DEFAULT cub::BLOCK_STORE_WARP_TRANSPOSE
  REQUIRE "${fits_registers}"
          # Past this, CUB would quietly sort with 64 threads of one item.
          "(${padded_tile} + 1) * max(sizeof(key_type), sizeof(value_type)) <= ${usable_shared_bytes}"
  # Odd counts avoid bank conflicts.
  START_AT threads=256 "items=min(104 / ${held}, 22) / 2 * 2 + 3"
  START_AT threads=256 "items=56 / ${held} / 2 * 2 + 5"
  START_AT threads=128 "items=48 / ${held} / 2 * 2 + 5"
  START_AT threads=512 "items=40 / ${held} / 2 * 2 + 3"
  START_AT threads=256 "items=min(17, 184 / max(sizeof(key_type), sizeof(value_type)))"
  WORKLOAD medium ${medium}
  WORKLOAD modest ${modest}
  WORKLOAD small ${small} WEIGHT 0
  COST 3
  # A tile that is only a little faster at these sizes may take a pass more at another.
  MIN_GAIN 3
)
