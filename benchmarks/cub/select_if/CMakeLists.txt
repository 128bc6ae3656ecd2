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
  WORKLOAD few ${large} 10
  WORKLOAD half ${large} 50
  WORKLOAD most ${large} 90
  WORKLOAD small ${small} 50 WEIGHT 0
  COST 0.8
)
