# The tool is built before a project's first tuning run, so its own compile time counts. docs/architecture.md has
# what these settings save, and scripts/benchmark/tool_build.py measures it.

# Gives one of the tool's own targets the tool's settings. A hot source can ask for more optimisation.
function(_shardtune_tool_settings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${Shardtune_SOURCE_DIR}" "${Shardtune_SOURCE_DIR}/include")
  target_compile_options(
    ${target}
    PRIVATE -pipe -Wall -Wextra -Wno-missing-field-initializers $<$<CONFIG:Release>:-Og>
  )
  # Clang 19 reports a deprecated call within libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
  set_target_properties(
    ${target}
    PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF OPTIMIZE_DEPENDENCIES ON
  )
  _shardtune_group_sources(${target} ${ARGN})
endfunction()

# Most of a source's compile time goes to the headers and templates that all sources share. So a few large groups are
# the least work, and small ones the shortest wait where cores are plenty. LATE marks code that no candidate waits for.
function(_shardtune_group_sources target)
  if(DEFINED CMAKE_UNITY_BUILD)
    return()
  endif()
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  if("$ENV{CMAKE_BUILD_PARALLEL_LEVEL}" MATCHES "^[1-9][0-9]*$")
    set(cores $ENV{CMAKE_BUILD_PARALLEL_LEVEL})
  endif()
  math(EXPR largest "2 + 72 / ${cores}")
  if("LATE" IN_LIST ARGN)
    math(EXPR largest "${largest} * 3 / 2")
  endif()
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  math(EXPR groups "(${count} + ${largest} - 1) / ${largest}")
  math(EXPR size "(${count} + ${groups} - 1) / ${groups}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# _shardtune_tool_library(<name> [LATE] [FOLDERS <folder>...])
# The library shardtune_<name>, of the sources in the calling folder and in those of its folders that are named.
function(_shardtune_tool_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" FOLDERS)
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
  add_library(shardtune_${name} STATIC ${sources})
  _shardtune_tool_settings(shardtune_${name} ${arg_UNPARSED_ARGUMENTS})
endfunction()
