foreach(form IN ITEMS binary_search lower_bound upper_bound)
  rocprim_study(device_${form} default_${form}_config
    BENCHMARK "search<inputs::search::${form}, @value_type@, @output_type@, @config@>"
    CONFIG "rocprim::${form}_config<@bs@, @ipt@>"
    SELECT value_type TYPES ${rocprim_value_types}
    SELECT output_type SIZES ${rocprim_sizes}
    PARAMETER bs 64 128 256 DEFAULT 256
    PARAMETER ipt 1 2 4 8 16 DEFAULT 1
    WORKLOAD random_needles ${large} 0
    WORKLOAD sorted_needles ${large} 1
    WORKLOAD small ${small} 0 WEIGHT 0
    COST 0.25
    VARIABLES "base=default_binary_search_config_base<value_type, output_type>"
  )
endforeach()
