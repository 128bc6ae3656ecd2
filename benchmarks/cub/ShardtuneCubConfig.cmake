# find_package(ShardtuneCub), with ShardtuneCub_DIR set to this folder, gives the target Shardtune::cub_configs:
# <cub/tuned/*.cuh> with the entries of SHARDTUNE_CUB_CONFIGS_DIR. The tool is not needed.
set(SHARDTUNE_CUB_CONFIGS_DIR "${CMAKE_CURRENT_LIST_DIR}/../../configs" CACHE PATH "The folder of the tuned cub_*.hpp")
if(NOT IS_DIRECTORY "${SHARDTUNE_CUB_CONFIGS_DIR}")
  message(FATAL_ERROR "SHARDTUNE_CUB_CONFIGS_DIR is '${SHARDTUNE_CUB_CONFIGS_DIR}', which is no folder")
endif()
if(TARGET Shardtune::cub_configs)
  return()
endif()

add_library(Shardtune::cub_configs INTERFACE IMPORTED)
target_include_directories(
  Shardtune::cub_configs
  INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include" "${SHARDTUNE_CUB_CONFIGS_DIR}"
)
target_compile_features(Shardtune::cub_configs INTERFACE cuda_std_17)

block()
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${SHARDTUNE_CUB_CONFIGS_DIR}" "${SHARDTUNE_CUB_CONFIGS_DIR}/cub_*.hpp")
  list(LENGTH headers count)
  message(STATUS "ShardtuneCub: ${count} tuned headers in ${SHARDTUNE_CUB_CONFIGS_DIR}")
  # No depfile names a header that was absent, so only a changed flag rebuilds when a study is first tuned.
  string(MD5 digest "${headers}")
  target_compile_definitions(Shardtune::cub_configs INTERFACE SHARDTUNE_CUB_HEADERS_${digest})
endblock()
