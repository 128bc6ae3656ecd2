add_test_folder(cub)
target_compile_definitions(cub_tests PRIVATE "TEST_BINARY_DIR=\"${Shardtune_BINARY_DIR}\"")
