# Gives one of the tool's own targets the tool's settings.
#
# The tool is built before a project's first tuning run, so its own compile time counts: its sources
# are built in groups, and optimised only as far as pays. A hot source can ask for more.
function(_shardtune_tool_settings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${Shardtune_SOURCE_DIR}" "${Shardtune_SOURCE_DIR}/include")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers $<$<CONFIG:Release>:-O1>)
  # Clang 19 reports a deprecated call within libstdc++ 12's own std::stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    # Large groups are the least work, and small ones the shortest wait where cores are plenty.
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    set(group 12)
    if(cores GREATER 8)
      set(group 6)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${group})
  endif()
endfunction()

# The library shardtune_<name>, of the sources in the calling folder and in those of its folders that are named.
function(_shardtune_tool_library name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
  add_library(shardtune_${name} STATIC ${sources})
  _shardtune_tool_settings(shardtune_${name})
endfunction()
