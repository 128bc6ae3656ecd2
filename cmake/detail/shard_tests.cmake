# The CTest test of each shard.
include_guard(GLOBAL)

# Sets `resources` to the properties with which a shard asks CTest for a GPU, if it needs one.
function(_shardtune_use_gpu_resources root)
  get_property(worker GLOBAL PROPERTY _SHARDTUNE_GPU_WORKER)
  get_property(architecture GLOBAL PROPERTY _SHARDTUNE_GPU_ARCHITECTURE)
  set(resources "")
  if(worker)
    _shardtune_write_if_changed(
      "${root}/devices.cmake"
      "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ctest_devices.cmake]==])
_shardtune_offer_gpus([==[${worker}]==] ${architecture} [==[${root}]==])
"
    )
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${root}/devices.cmake")
    set(resources RESOURCE_GROUPS gpus:1)
  endif()
  return(PROPAGATE resources)
endfunction()

function(_shardtune_add_shard_tests root)
  _shardtune_use_gpu_resources("${root}")
  set(first 0)
  math(EXPR last "${SHARDTUNE_SHARDS} - 1")
  if(NOT SHARDTUNE_CURRENT_SHARD STREQUAL "")
    set(first ${SHARDTUNE_CURRENT_SHARD})
    set(last ${SHARDTUNE_CURRENT_SHARD})
  endif()
  foreach(shard RANGE ${first} ${last})
    add_test(
      NAME tune.shard.${shard}
      COMMAND Shardtune::shardtune run -B "${CMAKE_BINARY_DIR}" --shard ${shard}
    )
    # Each candidate has its own time limit.
    set_tests_properties(
      tune.shard.${shard}
      PROPERTIES LABELS tune TIMEOUT 10000000 ${resources}
    )
  endforeach()
endfunction()
