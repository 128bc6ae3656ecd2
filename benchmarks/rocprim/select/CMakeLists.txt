# select_study(<form> <selector of the items> <argument of rocprim_study>...)
function(select_study form item)
  set(three_way false)
  if(form STREQUAL "partition_three_way")
    set(three_way true)
  endif()
  rocprim_study(device_${form} default_${form}_config
    CONFIG "rocprim::select_config<@bs@, @ipt@>"
    SELECT ${item} TYPES ${rocprim_types}
    PARAMETER bs 128 192 256 384 512
    PARAMETER ipt RANGE 3 32
    REQUIRE "bs * ipt * sizeof(${item}) < shared_memory_bytes"
    VARIABLES "base=default_partition_config_base<${item}, ${three_way}>::type"
    ${ARGN}
  )
endfunction()

select_study(partition_flag data_type)
select_study(partition_predicate data_type)
select_study(partition_three_way data_type)
select_study(partition_two_way_flag data_type)
select_study(partition_two_way_predicate data_type)
select_study(select_flag data_type)
select_study(select_predicate data_type)
select_study(select_unique data_type)
select_study(select_predicated_flag data_type
  SELECT flag_type SIZES ${rocprim_sizes}
  REQUIRE "bs * ipt * sizeof(flag_type) < shared_memory_bytes"
)
select_study(select_unique_by_key key_type
  SELECT value_type SIZES ${rocprim_sizes}
  REQUIRE "bs * ipt * sizeof(value_type) < shared_memory_bytes"
)
