# A thread sorts its items with a network, whose code grows with their square.
set(both "(sizeof(key_type) + sizeof(value_type))")
cub_register_limit("${both}")
set(widest "max(sizeof(key_type), sizeof(value_type))")
set(alone "(value_type == NullType)")
set(wide "(${both} >= 10)")
# Keys alone, and the widest items, gain from loads that stream past the cache.
set(streamed "(${alone} || ${widest} == 16)")
set(cache "cache=${streamed} * LOAD_CS + !${streamed} * LOAD_DEFAULT")
set(max_loss 1)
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
          "(${padded_tile} + 1) * ${widest} <= ${usable_shared_bytes}"
  # Narrow items do best in whole words for each thread, and others in odd counts, which avoid bank conflicts.
  START_AT threads=128 "items=min(12 + 16 * ${alone}, 184 / ${widest})" load=BLOCK_LOAD_DIRECT ${cache}
  START_AT threads=256 "items=min(17 + 6 * ${alone}, 184 / ${widest})" load=BLOCK_LOAD_TRANSPOSE ${cache}
  START_AT threads=256 "items=min(11 + (${widest} < 8) - 2 * (${widest} == 16), 184 / ${both})" ${cache}
  START_AT "threads=128 + 128 * (${widest} == 16)" "items=min(20, 120 / ${widest})" ${cache}
  START_AT "threads=128 + 128 * (${widest} >= 8)" "items=min(13 + 8 * ${alone}, 104 / ${widest} - (${widest} == 16))" ${cache}
  START_AT "threads=128 + 384 * ${wide}" "items=min(15 + 12 * ${alone} - 4 * ${wide}, (152 - 64 * ${wide}) / ${widest})" ${cache}
  WORKLOAD medium ${medium}
  WORKLOAD modest ${modest}
  WORKLOAD small ${small} WEIGHT 0
  WORKLOAD ample ${ample} WEIGHT 0
  COST 2.5
  # A tile that is only a little faster at these sizes may take a pass more at another.
  MIN_GAIN 3
)
