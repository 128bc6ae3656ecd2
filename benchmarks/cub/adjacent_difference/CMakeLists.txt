# A thread holds its items and their differences. The kernel has no launch bounds, so a larger block could lack registers.
cub_register_limit("max(2 * sizeof(value_type), 4)")
cub_study(adjacent_difference
  BENCHMARK "adjacent_difference<@value_type@, @config@>"
  CONFIG "cub::tuned::adjacent_difference_config<@threads@, @items@, @load@, @cache@, @store@>"
  SELECT value_type TYPES ${cub_types}
  PARAMETER threads RANGE 64 512 32 DEFAULT 128
  PARAMETER items RANGE 1 64 DEFAULT 7
  ${any_load}
  PARAMETER cache ${caches} cub::LOAD_LDG DEFAULT cub::LOAD_LDG
  ${any_store}
  REQUIRE "${fits_registers}"
          "threads * items <= 16384"
          "(load != BLOCK_LOAD_VECTORIZE && store != BLOCK_STORE_VECTORIZE) || ${vectors_fit}"
          "!(${load_holds_tile} || ${store_holds_tile}) || ${padded_tile} * sizeof(value_type) <= ${usable_shared_bytes}"
  START_AT threads=96 "items=min(20, 32 / sizeof(value_type) + 4)" load=BLOCK_LOAD_VECTORIZE store=BLOCK_STORE_TRANSPOSE
  START_AT threads=256 "items=max(4, 8 / sizeof(value_type))" load=BLOCK_LOAD_VECTORIZE store=BLOCK_STORE_VECTORIZE
  START_AT threads=128 "items=max(1, 28 / sizeof(value_type))"
  START_AT threads=256 "items=max(1, 8 / sizeof(value_type))" load=BLOCK_LOAD_DIRECT store=BLOCK_STORE_DIRECT
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.3
)
