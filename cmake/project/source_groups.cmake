# Most of a source's compile time goes to the headers and templates that all sources share. So a few large groups are
# the least work, and a group for each core is the shortest wait. A source's weight is a guess at the rest of its time.

# The weight of a group with which the whole tool has about one for each core.
function(_shardtune_group_weight result)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  if("$ENV{CMAKE_BUILD_PARALLEL_LEVEL}" MATCHES "^[1-9][0-9]*$")
    set(cores $ENV{CMAKE_BUILD_PARALLEL_LEVEL})
  endif()
  math(EXPR weight "4000 + 480000 / ${cores}")
  set(${result} ${weight} PARENT_SCOPE)
endfunction()

# Sets `weight`, in bytes of plain code, and `kind`: plain, json, or apart for one that is compiled alone.
function(_shardtune_weigh_source source heavy_names)
  file(SIZE "${source}" weight)
  file(STRINGS "${source}" uses_json REGEX "^#include \"core/json\\.hpp\"" LIMIT_COUNT 1)
  get_source_file_property(apart "${source}" SKIP_UNITY_BUILD_INCLUSION)
  cmake_path(GET source FILENAME name)
  set(kind plain)
  if(apart)
    set(kind apart)
    set(weight 0)
  elseif(uses_json)
    set(kind json)
    math(EXPR weight "${weight} * 2")
  endif()
  if(name IN_LIST heavy_names)
    math(EXPR weight "${weight} + 25000")
  endif()
  return(PROPAGATE weight kind)
endfunction()

# Cuts the sources, in order, into groups of about the wanted weight.
function(_shardtune_cut_groups prefix sources weights wanted)
  string(JOIN + sum 1 ${weights})
  math(EXPR groups "(${sum} + ${wanted} / 2) / ${wanted}")
  set(before 0)
  foreach(source weight IN ZIP_LISTS sources weights)
    math(EXPR group "(${before} + ${weight} / 2) * ${groups} / (${sum})")
    math(EXPR before "${before} + ${weight}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${prefix}_${group})
  endforeach()
endfunction()

# _shardtune_group_sources(<target> [HEAVY <source>...])
# Makes a unity build of the target. A HEAVY source is short, but instantiates a large library.
function(_shardtune_group_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEAVY)
  get_target_property(all ${target} SOURCES)
  foreach(kind IN ITEMS plain json apart)
    set(${kind}_sources "")
    set(${kind}_weights "")
  endforeach()
  set(total 0)
  foreach(source IN LISTS all)
    cmake_path(ABSOLUTE_PATH source)
    _shardtune_weigh_source("${source}" "${arg_HEAVY}")
    list(APPEND ${kind}_sources "${source}")
    list(APPEND ${kind}_weights ${weight})
    math(EXPR total "${total} + ${weight}")
  endforeach()

  # The plain sources are spared nlohmann/json. They come first even in a single group, so that one which lacks the
  # include fails on every machine.
  set(all ${plain_sources} ${json_sources} ${apart_sources})
  set_target_properties(
    ${target}
    PROPERTIES SOURCES "${all}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  )
  _shardtune_group_weight(wanted)
  math(EXPR largest "${wanted} * 4 / 3")
  if(total GREATER largest)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    _shardtune_cut_groups(plain "${plain_sources}" "${plain_weights}" ${wanted})
    _shardtune_cut_groups(json "${json_sources}" "${json_weights}" ${wanted})
  endif()
endfunction()
