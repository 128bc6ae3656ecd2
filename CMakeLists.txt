cmake_minimum_required(VERSION 3.25...4.4)
project(Shardtune VERSION 0.3.2 LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

include(cmake/project/dependencies.cmake)
include(cmake/project/tool_library.cmake)

add_subdirectory(core)
add_subdirectory(runner)
add_subdirectory(generator)
add_subdirectory(cli)

include(cmake/project/package.cmake)
include(cmake/Shardtune.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(benchmarks)

option(SHARDTUNE_BUILD_TESTS "Build Shardtune's own tests" OFF)
if(SHARDTUNE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
