# select_study(<form> <selector of the items> <argument of rocprim_study>...)
function(select_study form item)
  set(three_way false)
  if(form STREQUAL "partition_three_way")
    set(three_way true)
  endif()
  rocprim_study(device_${form} default_${form}_config
    CONFIG "rocprim::select_config<@bs@, @ipt@>"
    SELECT ${item} TYPES ${rocprim_value_types}
    PARAMETER bs 128 192 256 384 512 DEFAULT 512
    PARAMETER ipt RANGE 3 32 DEFAULT 4
    REQUIRE "${padded_tile} * sizeof(${item}) < shared_memory_bytes"
    COST 0.55
    VARIABLES "base=default_partition_config_base<${item}, ${three_way}>::type"
    ${ARGN}
  )
endfunction()

# gersemi: off
# The percentage that is selected. Of three parts, each of the first two gets it.
list(APPEND rates WORKLOAD few ${large} 10)
list(APPEND rates WORKLOAD half ${large} 50)
list(APPEND rates WORKLOAD most ${large} 90)
list(APPEND rates WORKLOAD small ${small} 50 WEIGHT 0)
list(APPEND thirds WORKLOAD few ${large} 5)
list(APPEND thirds WORKLOAD even ${large} 33)
list(APPEND thirds WORKLOAD small ${small} 33 WEIGHT 0)
# The longest run of equal keys.
list(APPEND runs WORKLOAD distinct ${large} 1)
list(APPEND runs WORKLOAD short_runs ${large} 3)
list(APPEND runs WORKLOAD long_runs ${large} 100)
list(APPEND runs WORKLOAD small ${small} 3 WEIGHT 0)
# gersemi: on

foreach(by IN ITEMS flag predicate)
  set(arguments "by_${by}, @data_type@, @config@")
  select_study(select_${by} data_type BENCHMARK "selection<kept::selected, ${arguments}>" ${rates})
  select_study(partition_${by} data_type BENCHMARK "selection<kept::both_ends, ${arguments}>" ${rates})
  select_study(partition_two_way_${by} data_type BENCHMARK "selection<kept::two_parts, ${arguments}>" ${rates})
endforeach()
select_study(partition_three_way data_type
  BENCHMARK "selection<kept::three_parts, by_predicate, @data_type@, @config@>"
  ${thirds}
)
# rocPRIM 6.4 gives the entry for flags of one byte to all flags. So that entry must fit the widest, and must not
# be slower with wide ones.
select_study(select_predicated_flag data_type
  BENCHMARK "predicated_flags<@flag_type@, @data_type@, @config@>"
  SELECT flag_type SIZES ${rocprim_sizes}
  REQUIRE "${padded_tile} * sizeof(flag_type) < shared_memory_bytes"
          "sizeof(flag_type) > 1 || ${padded_tile} * 16 < shared_memory_bytes"
  WORKLOAD few ${large} 10 0
  WORKLOAD half ${large} 50 0
  WORKLOAD most ${large} 90 0
  WORKLOAD small ${small} 50 0 WEIGHT 0
  WORKLOAD wide_flags ${large} 50 1 WEIGHT 0
  # Flags of 16 bytes cannot be a workload, as some shipped entries do not compile with them. A small gain is lost there.
  MIN_GAIN 5
)
select_study(select_unique data_type BENCHMARK "unique<@data_type@, rocprim::empty_type, @config@>" ${runs})
select_study(select_unique_by_key key_type
  BENCHMARK "unique<@key_type@, @value_type@, @config@>"
  SELECT value_type SIZES ${rocprim_value_sizes}
  REQUIRE "${padded_tile} * sizeof(value_type) < shared_memory_bytes"
  ${runs}
)
