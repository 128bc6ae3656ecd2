cub_register_limit("max(sizeof(value_type), 4)")
cub_study(scan
  BENCHMARK "scan<@value_type@, @config@>"
  CONFIG "cub::tuned::scan_config<@threads@, @items@, @load@, @cache@, @store@, @method@, @promote@, ${delay}>"
  SELECT value_type TYPES ${cub_types}
  PARAMETER threads RANGE 64 1024 32 DEFAULT 128
  PARAMETER items RANGE 2 64 DEFAULT 24
  ${any_load}
  PARAMETER cache ${caches}
  ${any_store}
  PARAMETER method ${scans}
  PARAMETER promote false true WHEN "sizeof(value_type) < 4"
  ${look_back}
  REQUIRE "${fits_registers}"
          "(load != BLOCK_LOAD_VECTORIZE && store != BLOCK_STORE_VECTORIZE) || (${vectors_fit} && !promote)"
          "!(${load_holds_tile} || ${store_holds_tile}) || ${padded_tile} * max(sizeof(value_type), 4 * promote) <= ${usable_shared_bytes}"
  START_AT threads=224 items=32 load=BLOCK_LOAD_VECTORIZE delay_ns=512 write_ns=1200
  START_AT threads=128 "items=min(64, 256 / sizeof(value_type))" load=BLOCK_LOAD_VECTORIZE delay_ns=512
  START_AT threads=128 items=32 method=BLOCK_SCAN_RAKING promote=true delay_ns=608 write_ns=1200
  START_AT threads=256 items=32 load=BLOCK_LOAD_TRANSPOSE cache=LOAD_CS delay_ns=0
  START_AT threads=128 "items=min(32, 256 / sizeof(value_type))" delay_ns=640
  START_AT threads=192 "items=min(32, 240 / sizeof(value_type))" load=BLOCK_LOAD_TRANSPOSE delay_ns=0
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.8
)
