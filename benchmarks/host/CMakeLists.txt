# Entries are kept for each processor model, so the kernels may use all that it has.
add_library(host_kernels INTERFACE)
target_include_directories(host_kernels INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(host_kernels INTERFACE -march=native)
target_compile_features(host_kernels INTERFACE cxx_std_17)

function(host_study name)
  suite_study(host ${name} benchmark.hpp LINK_LIBRARIES host_kernels COST 0.1 ${ARGN})
endfunction()

add_study_folders()

if(SHARDTUNE_SUITE STREQUAL "host")
  add_subdirectory("${Shardtune_SOURCE_DIR}/examples/host_kernels" example)
endif()
