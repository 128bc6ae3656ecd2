add_subdirectory(search)

_shardtune_tool_library(runner)
target_link_libraries(shardtune_runner PUBLIC shardtune_core shardtune_search PRIVATE Shardtune::libuv Threads::Threads)

# What benchmarks and workers link: <shardtune/benchmark.hpp> and the worker's loop.
file(GLOB worker_sources CONFIGURE_DEPENDS worker/*.cpp)
list(FILTER worker_sources EXCLUDE REGEX "_worker\\.cpp$")
add_library(shardtune_runtime SHARED process.cpp ${worker_sources})
add_library(Shardtune::benchmark ALIAS shardtune_runtime)
_shardtune_tool_settings(shardtune_runtime)
target_compile_features(shardtune_runtime INTERFACE cxx_std_17)
target_include_directories(
  shardtune_runtime
  INTERFACE "$<BUILD_INTERFACE:${Shardtune_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:include>"
)
target_link_libraries(
  shardtune_runtime
  PUBLIC benchmark::benchmark
  PRIVATE shardtune_core Shardtune::libuv Threads::Threads ${CMAKE_DL_LIBS}
)
set_target_properties(
  shardtune_runtime
  PROPERTIES EXPORT_NAME benchmark LIBRARY_OUTPUT_DIRECTORY "${Shardtune_BINARY_DIR}/lib"
)
