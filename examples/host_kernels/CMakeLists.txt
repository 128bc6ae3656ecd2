# A header holds the entries of every processor that has been tuned; this one picks this machine's.
set(this_target "${CMAKE_CURRENT_BINARY_DIR}/this_target.hpp")
add_custom_command(
  OUTPUT "${this_target}"
  COMMAND Shardtune::shardtune target -B "${CMAKE_BINARY_DIR}" --header "${this_target}"
  DEPENDS shardtune-worker-cxx
  VERBATIM
)

# Not built by default, as its headers may not have been generated yet.
add_executable(host-kernels-example EXCLUDE_FROM_ALL main.cpp "${this_target}")
target_include_directories(host-kernels-example PRIVATE "${SHARDTUNE_CONFIGS_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(host-kernels-example PRIVATE host_kernels)
