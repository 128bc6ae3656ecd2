host_study(gemm
  BENCHMARK "gemm_benchmark<@T@, @rows@, @vectors@, @vector_bytes@, @depth@>"
  SELECT T TYPES float double std::int32_t
  PARAMETER rows 2 4 6 8 DEFAULT 4
  PARAMETER vectors RANGE 1 4 DEFAULT 2
  PARAMETER vector_bytes 16 32 64 DEFAULT 32
  PARAMETER depth 64 256 DEFAULT 256
  # No processor has more than 32 vector registers, and narrow vectors never need many.
  REQUIRE "rows * vectors + vectors + 1 <= 32" "rows * vectors >= 4" "vector_bytes > 16 || rows * vectors <= 12"
  WORKLOAD square 256 256 256
  WORKLOAD ragged 203 391 150
)
