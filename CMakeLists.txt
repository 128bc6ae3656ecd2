cmake_minimum_required(VERSION 3.25...4.4)
project(Shardtune VERSION 0.1.0 LANGUAGES CXX)

option(SHARDTUNE_BUILD_TESTS "Build Shardtune's own tests" OFF)

include(cmake/detail/dependencies.cmake)
include(cmake/detail/tool_library.cmake)

add_subdirectory(core)

if(SHARDTUNE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
