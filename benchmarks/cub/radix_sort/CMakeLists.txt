set(widest "max(sizeof(key_type), sizeof(value_type))")
set(counters "4 * pow2(bits)")
set(warps "(threads / wave_size)")
# Each warp's histograms and masks, and the block scan.
set(
  ranking
  "${counters} * (${warps} * (rank_parts + (rank == RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR)) + 1) + 4 * threads + 512"
)
cub_register_limit("max(${widest}, 4)")
set(max_loss 1)
cub_study(radix_sort
  BENCHMARK "radix_sort<@key_type@, @value_type@, @config@>"
  CONFIG "cub::tuned::radix_sort_config<@threads@, @items@, @bits@, @rank@, @rank_parts@, @method@, @store@, @histogram_threads@, @histogram_parts@>"
  SELECT key_type TYPES ${cub_types}
  SELECT value_type SIZES ${cub_optional_sizes}
  PARAMETER threads RANGE 128 1024 32 DEFAULT 384
  PARAMETER items RANGE 4 36 DEFAULT 20
  PARAMETER bits RANGE 6 11 DEFAULT 8
  PARAMETER rank cub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY cub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR
  PARAMETER rank_parts 1 2 4
  PARAMETER method ${scans} DEFAULT cub::BLOCK_SCAN_RAKING_MEMOIZE
  PARAMETER store cub::RADIX_SORT_STORE_DIRECT cub::RADIX_SORT_STORE_ALIGNED WHEN "sizeof(key_type) == 4"
  PARAMETER histogram_threads 128 256 512 1024
  PARAMETER histogram_parts 1 2 4
  REQUIRE "${fits_registers}"
          "bits <= 8 * sizeof(key_type)"
          "max(threads * items * ${widest}, ${ranking}) + ${counters} <= ${usable_shared_bytes}"
          "(8 * sizeof(key_type) + bits - 1) / bits * ${counters} * histogram_parts <= ${usable_shared_bytes}"
  START_AT threads=512 "items=min(18, 88 / ${widest})" histogram_threads=512
  START_AT threads=384 "items=min(21, 120 / ${widest})" histogram_threads=512
  START_AT threads=256 "items=min(26, 184 / ${widest})" histogram_threads=256 rank=RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR
  START_AT "threads=320 + 64 * (${widest} < 8)" "items=min(16, 144 / ${widest})" histogram_threads=512
  START_AT "threads=384 + 160 * (${widest} >= 8)" "items=min(23, 92 / ${widest})" histogram_threads=512
  START_AT threads=448 "items=min(20, 104 / ${widest})" histogram_threads=1024
  WORKLOAD medium ${medium}
  WORKLOAD modest ${modest}
  WORKLOAD small ${small} WEIGHT 0
  WORKLOAD ample ${ample} WEIGHT 0
  COST 1.2
)
