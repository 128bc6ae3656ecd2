set(widest "max(sizeof(key_type), sizeof(value_type), 4 * promote)")
cub_register_limit("max(${widest}, 8)")
cub_study(reduce_by_key
  BENCHMARK "reduce_by_key<@key_type@, @value_type@, @config@>"
  CONFIG "cub::tuned::reduce_by_key_config<@threads@, @items@, @load@, @cache@, @method@, @promote@, ${delay}>"
  SELECT key_type SIZES ${cub_sizes}
  SELECT value_type TYPES ${cub_types}
  PARAMETER threads RANGE 64 512 32 DEFAULT 256
  PARAMETER items RANGE 2 32 DEFAULT 13
  ${any_load}
  PARAMETER cache ${caches} cub::LOAD_LDG
  PARAMETER method ${scans}
  PARAMETER promote false true WHEN "sizeof(value_type) < 4"
  ${look_back}
  REQUIRE "${fits_registers}"
          "load != BLOCK_LOAD_VECTORIZE || (${vectors_fit} && sizeof(key_type) <= 8 && !promote)"
          # The tile is exchanged as pairs, padded to twice the wider member.
          "(threads * items + 1) * 2 * ${widest} <= ${usable_shared_bytes}"
  START_AT threads=128 "items=min(30, max(11, 144 / ${widest}))" cache=LOAD_CS delay=no_delay
  START_AT threads=256 "items=min(18, 92 / ${widest})" delay=no_delay
  START_AT threads=192 "items=min(14, 124 / ${widest})" delay=no_delay write_ns=750
  START_AT threads=128 "items=min(23, 184 / ${widest})" delay=no_delay write_ns=1050
  START_AT threads=128 "items=min(28, 160 / ${widest})" load=BLOCK_LOAD_VECTORIZE method=BLOCK_SCAN_RAKING_MEMOIZE delay=no_delay write_ns=750
  START_AT "threads=128 - 32 * (${widest} == 16)" items=14 cache=LOAD_CS delay=no_delay write_ns=800
  START_AT threads=128 "items=min(28, 168 / ${widest})" cache=LOAD_CS delay=no_delay write_ns=1000
  START_AT "threads=192 - 32 * (${widest} == 16)" "items=min(14, 144 / ${widest})" cache=LOAD_CS delay=no_delay write_ns=750
  WORKLOAD short_segments ${large} 10
  WORKLOAD long_segments ${large} 1000
  WORKLOAD small ${small} 10 WEIGHT 0
  COST 1
)
