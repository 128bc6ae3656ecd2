if(SHARDTUNE_SUITE STREQUAL "cub")
  enable_language(CUDA)
  if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA" OR NOT CMAKE_CUDA_COMPILER_VERSION MATCHES "^13\\.0\\.")
    message(
      WARNING
      "The CUB studies are written for nvcc 13.0 and its CUB 3.0, whose policy types change between "
      "releases. This is ${CMAKE_CUDA_COMPILER_ID} ${CMAKE_CUDA_COMPILER_VERSION}."
    )
  endif()
endif()

# gersemi: off
set(cub_sizes int8_t int16_t int32_t int64_t __int128_t)
set(cub_types ${cub_sizes} float double)
# Sorting keys alone is a slot of its own.
set(cub_optional_sizes ${cub_sizes} cub::NullType SIZE 1 EXACT)
# gersemi: on

# In bytes of input. The small one is the least that gets an entry. It is not scored, but a winner may not be much
# slower on it. The sorts' scored sizes lie half an octave apart, so that no tile is favoured for just saving a pass.
set(large 268435456)
set(ample 159612677)
set(medium 67108864)
set(modest 47453133)
set(small 16777216)

# In percent. The sorts allow less, as they can lose more between their workloads' sizes.
set(max_loss 2)

# The striped loads and stores are left out, as they would reorder the items.
set(
  loads
  cub::BLOCK_LOAD_DIRECT
  cub::BLOCK_LOAD_TRANSPOSE
  cub::BLOCK_LOAD_WARP_TRANSPOSE
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
)
set(
  stores
  cub::BLOCK_STORE_DIRECT
  cub::BLOCK_STORE_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
)
# gersemi: off
set(any_load PARAMETER load ${loads} cub::BLOCK_LOAD_VECTORIZE DEFAULT cub::BLOCK_LOAD_WARP_TRANSPOSE)
set(any_store PARAMETER store ${stores} cub::BLOCK_STORE_VECTORIZE DEFAULT cub::BLOCK_STORE_WARP_TRANSPOSE)
# LOAD_LDG joins these where the kernel never reads what it writes.
set(caches cub::LOAD_DEFAULT cub::LOAD_CA cub::LOAD_CG cub::LOAD_CS)
set(scans cub::BLOCK_SCAN_WARP_SCANS cub::BLOCK_SCAN_RAKING cub::BLOCK_SCAN_RAKING_MEMOIZE)

set(delays no_delay fixed backoff backoff_jitter backoff_jitter_window backon_jitter_window backon_jitter backon)
# gersemi: on
list(TRANSFORM delays PREPEND cub::tuned::look_back::)
set(
  look_back
  PARAMETER
  delay
  ${delays}
  DEFAULT
  cub::tuned::look_back::fixed
  PARAMETER
  delay_ns
  RANGE
  0
  2048
  32
  DEFAULT
  384
  WHEN
  "delay != no_delay"
  PARAMETER
  write_ns
  RANGE
  0
  1400
  50
  DEFAULT
  1150
)
set(delay "cub::tuned::delay<@delay@, @delay_ns@, @write_ns@>")

# The items that a transposing load or store keeps in shared memory, with its padding against bank conflicts.
set(padded_tile "(threads * items * (32 + is_power_of_two(items)) / 32)")
# A kernel needs a few bytes beside its tile.
set(usable_shared_bytes "(shared_memory_bytes - 128)")
set(load_holds_tile "(load == BLOCK_LOAD_TRANSPOSE || load == BLOCK_LOAD_WARP_TRANSPOSE)")
set(store_holds_tile "(store == BLOCK_STORE_TRANSPOSE || store == BLOCK_STORE_WARP_TRANSPOSE)")
# With other counts or wider items, vectorising is the direct algorithm under another name.
set(vectors_fit "(items % 4 == 0 && sizeof(value_type) <= 8)")

# Sets `fits_registers` to a condition that keeps out tiles which would spill: they compile and run slowly.
function(cub_register_limit bytes_per_item)
  set(
    fits_registers
    "items * (${bytes_per_item}) <= 256 && threads * items * (${bytes_per_item}) <= 131072"
    PARENT_SCOPE
  )
endfunction()

# cub_study(<name> <argument of shardtune_add_study>...)
# The study is cub_<name>, and its config and entries are declared in include/cub/tuned/<name>.cuh.
function(cub_study name)
  suite_study(cub cub_${name} benchmark.cuh
    DEFAULT_CONFIG cub::tuned::library_default
    MAX_LOSS ${max_loss}
    TEMPLATE cub_entries.hpp.inja
    INCLUDES cub/tuned/${name}.cuh
    INCLUDE_DIRECTORIES "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/include"
    # Only the public calls have NVTX ranges, which the default alone would pay for.
    COMPILE_DEFINITIONS CCCL_DISABLE_NVTX
    ${ARGN}
  )
endfunction()

add_study_folders()
