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
  # An odd number of words for each thread avoids bank conflicts.
  START_AT threads=128 "items=min(60, 124 / sizeof(value_type))"
  START_AT threads=256 "items=min(44, 92 / sizeof(value_type))"
  START_AT threads=384 "items=min(28, 60 / sizeof(value_type))" delay=no_delay
  START_AT threads=256 "items=min(32, 48 / sizeof(value_type))" load=BLOCK_LOAD_VECTORIZE
  START_AT threads=128 "items=min(44, 248 / sizeof(value_type))" delay_ns=640
  START_AT threads=256 "items=min(28, 240 / sizeof(value_type))" load=BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED store=BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED delay=no_delay
  WORKLOAD large ${large}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.8
)
