host_study(transpose
  BENCHMARK "transpose_benchmark<@T@, @tile_rows@, @tile_columns@, @write_in_order@>"
  SELECT T SIZES std::uint8_t std::uint32_t std::uint64_t
  PARAMETER tile_rows 4 8 16 32 64 128 DEFAULT 32
  PARAMETER tile_columns 4 8 16 32 64 128 DEFAULT 32
  PARAMETER write_in_order true false DEFAULT true
  # A tile and its image should fit in the first-level cache.
  REQUIRE "2 * tile_rows * tile_columns * sizeof(T) <= 32768"
  WORKLOAD square 1024 1024
  WORKLOAD ragged 701 1003
)
