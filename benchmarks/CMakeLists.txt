# Every study is declared, so that its header can be checked anywhere. One suite is tuned.
set(SHARDTUNE_SUITE host CACHE STRING "The built-in studies to tune")
set(suites host rocprim cub none)
set_property(CACHE SHARDTUNE_SUITE PROPERTY STRINGS ${suites})
if(NOT SHARDTUNE_SUITE IN_LIST suites)
  message(FATAL_ERROR "SHARDTUNE_SUITE must be one of ${suites}, not '${SHARDTUNE_SUITE}'")
endif()

# Declares a study in each folder of the calling suite that has a CMakeLists.txt.
function(add_study_folders)
  file(GLOB declarations RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
  foreach(declaration IN LISTS declarations)
    cmake_path(GET declaration PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# suite_study(<suite> <name> <source> <argument of shardtune_add_study>...)
function(suite_study suite name source)
  if(SHARDTUNE_SUITE STREQUAL suite)
    shardtune_add_study(${name} SOURCE ${source} INCLUDE_DIRECTORIES "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" ${ARGN})
  else()
    shardtune_add_study(${name} ${ARGN})
  endif()
endfunction()

add_subdirectory(host)
add_subdirectory(rocprim)
add_subdirectory(cub)
