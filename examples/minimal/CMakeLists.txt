cmake_minimum_required(VERSION 3.25)
project(Minimal CXX)

if(SHARDTUNE_GIT_URL)
  set(SHARDTUNE_GIT_TAG HEAD CACHE STRING "The commit of Shardtune to fetch")
  include(FetchContent)
  FetchContent_Declare(Shardtune GIT_REPOSITORY "${SHARDTUNE_GIT_URL}" GIT_TAG "${SHARDTUNE_GIT_TAG}")
  FetchContent_MakeAvailable(Shardtune)
else()
  find_package(Shardtune REQUIRED)
endif()

shardtune_add_study(sum
  SOURCE benchmark.hpp
  BENCHMARK "sum_benchmark<@T@, @lanes@>"
  SELECT T TYPES float double
  PARAMETER lanes 1 2 4 8 16 32 64 DEFAULT 1
  WORKLOAD cached 4099
)

# Not built by default, as tuning writes its header.
add_executable(demo EXCLUDE_FROM_ALL main.cpp)
target_include_directories(demo PRIVATE "${SHARDTUNE_CONFIGS_DIR}")
target_compile_features(demo PRIVATE cxx_std_17)
