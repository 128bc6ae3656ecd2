#[=======================================================================[.rst:
ShardtuneRocprim
----------------

Gives an application the tuned configs against an unmodified rocPRIM. It needs neither the tool nor its libraries.

.. code-block:: cmake

  find_package(ShardtuneRocprim REQUIRED)
  target_link_libraries(app PRIVATE Shardtune::rocprim_configs)

``SHARDTUNE_ROCPRIM_CONFIGS_DIR`` is the folder of overlay headers. It defaults to the ones that come with Shardtune.
#]=======================================================================]
if(TARGET Shardtune::rocprim_configs)
  return()
endif()

function(_shardtune_add_rocprim_configs)
  # This file is in an installation's lib/cmake/ShardtuneRocprim, or in a checkout's cmake.
  cmake_path(SET own NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../share/shardtune/configs")
  if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/project")
    cmake_path(SET own NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../configs")
  endif()
  set(SHARDTUNE_ROCPRIM_CONFIGS_DIR "${own}" CACHE PATH "The folder of tuned overlays for rocPRIM")
  cmake_path(ABSOLUTE_PATH SHARDTUNE_ROCPRIM_CONFIGS_DIR OUTPUT_VARIABLE folder)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "ShardtuneRocprim: SHARDTUNE_ROCPRIM_CONFIGS_DIR, '${folder}', is not a folder")
  endif()

  string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${folder}" "${literal_folder}/device_*.hpp")
  set(includes "")
  foreach(header IN LISTS headers)
    string(APPEND includes "#include \"${folder}/${header}\"\n")
  endforeach()
  if(includes STREQUAL "")
    message(WARNING "ShardtuneRocprim: '${folder}' has no overlay, so rocPRIM's shipped entries stay")
  endif()

  # rocPRIM includes its config headers by relative paths, so ours can only come first by being forced in.
  set(all "${CMAKE_BINARY_DIR}/shardtune_rocprim_configs.hpp")
  file(
    CONFIGURE
    OUTPUT "${all}"
    @ONLY
    CONTENT
      [[
#pragma once
#if defined(__HIP__) || (defined(__CUDA__) && __has_include(<rocprim/config.hpp>))
@includes@#endif
]]
  )
  add_library(Shardtune::rocprim_configs INTERFACE IMPORTED GLOBAL)
  target_compile_options(
    Shardtune::rocprim_configs
    INTERFACE "$<$<COMPILE_LANGUAGE:CXX,HIP,CUDA>:SHELL:-include \"${all}\">"
  )
endfunction()

_shardtune_add_rocprim_configs()
