foreach(form IN ITEMS adjacent_difference adjacent_difference_inplace)
  rocprim_study(device_${form} default_${form}_config
    BENCHMARK "${form}<@value_type@, @config@>"
    CONFIG "rocprim::adjacent_difference_config<@bs@, @ipt@>"
    SELECT value_type TYPES ${rocprim_value_types}
    PARAMETER bs 32 64 128 256 512 1024 DEFAULT 256
    PARAMETER ipt 1 2 3 5 7 11 13 17 19 23 29 31 DEFAULT 7
    REQUIRE "${padded_tile} * sizeof(value_type) < shared_memory_bytes"
    WORKLOAD large ${large}
    WORKLOAD small ${small} WEIGHT 0
    COST 0.3
    VARIABLES "base=default_adjacent_difference_config_base<value_type>::type"
  )
endforeach()
