# The tool is built before a project's first tuning run, so its own compile time counts.
include("${CMAKE_CURRENT_LIST_DIR}/source_groups.cmake")

# _shardtune_tool_settings(<target> [HEAVY <source>...])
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
  # An error in a stored file then names the member.
  target_compile_definitions(${target} PRIVATE JSON_DIAGNOSTICS=1)
  target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
  set_target_properties(
    ${target}
    PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF OPTIMIZE_DEPENDENCIES ON
  )
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    _shardtune_group_sources(${target} ${ARGN})
  endif()
endfunction()

# _shardtune_tool_library(<name> [FOLDERS <folder>...] [HEAVY <source>...])
# The library shardtune_<name>, of the sources in the calling folder and in those of its folders that are named.
function(_shardtune_tool_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;HEAVY")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp ${patterns})
  # The slowest groups then start first.
  list(PREPEND sources ${arg_HEAVY})
  list(REMOVE_DUPLICATES sources)
  add_library(shardtune_${name} STATIC ${sources})
  _shardtune_tool_settings(shardtune_${name} HEAVY ${arg_HEAVY})
endfunction()
