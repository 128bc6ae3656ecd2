add_test_folder(runner Shardtune::benchmark)
