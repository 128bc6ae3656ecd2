host_study(radix_sort
  BENCHMARK "radix_sort_benchmark<@Key@, @bits@, @count_once@, @prefetch@, @prefetch_bytes@>"
  SELECT Key SIZES std::uint16_t std::uint32_t std::uint64_t
  PARAMETER bits 6 7 8 10 11 13 16 DEFAULT 8
  PARAMETER count_once false true DEFAULT false
  PARAMETER prefetch false true DEFAULT false
  PARAMETER prefetch_bytes 64 256 DEFAULT 64 WHEN "prefetch"
  WORKLOAD large 200003
  WORKLOAD small 20011 WEIGHT 0
)
