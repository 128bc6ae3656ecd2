cub_register_limit("max(sizeof(value_type), 4)")
set(vector "vector=1 + 3 * (sizeof(value_type) <= 4) + (sizeof(value_type) == 8)")
cub_study(reduce
  BENCHMARK "reduce<@value_type@, @config@>"
  CONFIG "cub::tuned::reduce_config<@threads@, @items@, @vector@, @method@, @cache@>"
  SELECT value_type TYPES ${cub_types}
  PARAMETER threads RANGE 64 1024 32 DEFAULT 256
  PARAMETER items RANGE 2 64 DEFAULT 16
  PARAMETER vector 1 2 4 DEFAULT 4
  PARAMETER method cub::BLOCK_REDUCE_WARP_REDUCTIONS cub::BLOCK_REDUCE_RAKING cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY
  PARAMETER cache ${caches} cub::LOAD_LDG DEFAULT cub::LOAD_LDG
  REQUIRE "items % vector == 0" "vector == 1 || sizeof(value_type) <= 8" "${fits_registers}"
  START_AT threads=256 "items=min(32, 64 / sizeof(value_type))" ${vector}
  START_AT threads=512 "items=48 / sizeof(value_type)" method=BLOCK_REDUCE_RAKING cache=LOAD_CS ${vector}
  START_AT threads=1024 "items=32 / sizeof(value_type)" cache=LOAD_CS ${vector}
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.8
  # CUB's own runs at about the speed of a copy, where a smaller gain comes and goes with what the cache held before.
  MIN_GAIN 3
)
