add_test_folder(suite Shardtune::benchmark)
target_include_directories(suite_tests PRIVATE "${Shardtune_SOURCE_DIR}/benchmarks")
set_property(TARGET suite_tests PROPERTY ENABLE_EXPORTS ON)
