# Each item has a flag and an index.
cub_register_limit("sizeof(value_type) + 6")
cub_study(select_if
  BENCHMARK "select_if<@value_type@, @config@>"
  CONFIG "cub::tuned::select_if_config<@threads@, @items@, @load@, @cache@, @method@, ${delay}>"
  SELECT value_type TYPES ${cub_types}
  PARAMETER threads RANGE 64 1024 32 DEFAULT 384
  PARAMETER items RANGE 2 36 DEFAULT 17
  ${any_load}
  PARAMETER cache ${caches} cub::LOAD_LDG
  PARAMETER method ${scans}
  ${look_back}
  REQUIRE "${fits_registers}"
          "load != BLOCK_LOAD_VECTORIZE || ${vectors_fit}"
          "${padded_tile} * sizeof(value_type) <= ${usable_shared_bytes}"
  START_AT threads=384 "items=min(17, 88 / sizeof(value_type))" delay_ns=96
  START_AT threads=256 "items=min(24, 112 / sizeof(value_type))" delay=no_delay write_ns=600
  START_AT threads=256 "items=min(32, 48 / sizeof(value_type))" load=BLOCK_LOAD_VECTORIZE delay=no_delay write_ns=600
  START_AT threads=192 "items=min(24, max(11, 144 / sizeof(value_type)))" cache=LOAD_CS method=BLOCK_SCAN_RAKING_MEMOIZE delay=no_delay write_ns=1100
  START_AT threads=256 "items=min(22, 44 / sizeof(value_type))" load=BLOCK_LOAD_DIRECT delay=no_delay write_ns=600
  WORKLOAD few ${large} 10
  WORKLOAD half ${large} 50
  WORKLOAD most ${large} 90
  WORKLOAD small ${small} 50 WEIGHT 0
  COST 1
)
