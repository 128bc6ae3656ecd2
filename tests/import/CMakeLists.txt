add_test_folder(import)

# Without these, the tests that need them skip themselves.
set(rocm_hints "$ENV{ROCM_PATH}" /opt/rocm "${Shardtune_SOURCE_DIR}/.deps/rocm")
find_path(TEST_ROCM include/rocprim/device/detail/config/device_reduce_by_key.hpp HINTS ${rocm_hints})
find_program(TEST_HIP_COMPILER NAMES amdclang++ clang++-19 HINTS "${TEST_ROCM}/bin")
target_compile_definitions(
  import_tests
  PRIVATE "TEST_ROCM=\"${TEST_ROCM}\"" "TEST_HIP_COMPILER=\"${TEST_HIP_COMPILER}\""
)
