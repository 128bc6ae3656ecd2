# rocPRIM on an AMD GPU through HIP, or on an NVIDIA GPU through hip_on_cuda/.
# Sets rocprim_build_arguments for shardtune_add_study().

find_path(
  SHARDTUNE_ROCPRIM_INCLUDE_DIR
  rocprim/device/detail/config/device_reduce_by_key.hpp
  HINTS "${Shardtune_SOURCE_DIR}/.deps/rocm/include"
  DOC "The folder that holds rocprim/"
)
if(NOT EXISTS "${SHARDTUNE_ROCPRIM_INCLUDE_DIR}/rocprim/device/detail/config/device_reduce_by_key.hpp")
  message(FATAL_ERROR "rocPRIM 6.4 was not found. Set SHARDTUNE_ROCPRIM_INCLUDE_DIR, or run: scripts/setup rocm")
endif()

add_library(rocprim_headers INTERFACE)
if(DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(rocprim_language CUDA)
  string(REGEX MATCH "^[0-9]+" capability "${CMAKE_CUDA_ARCHITECTURES}")
  target_include_directories(rocprim_headers INTERFACE hip_on_cuda "${Shardtune_SOURCE_DIR}/include")
  target_compile_definitions(rocprim_headers INTERFACE SHARDTUNE_HIP_ON_CUDA_SM_${capability})
else()
  set(rocprim_language HIP)
endif()
enable_language(${rocprim_language})
target_include_directories(rocprim_headers SYSTEM INTERFACE "${SHARDTUNE_ROCPRIM_INCLUDE_DIR}")

# The host code only launches kernels. Not optimising it saves a fifth of the compile time.
# gersemi: off
set(rocprim_build_arguments LANGUAGE ${rocprim_language} LINK_LIBRARIES rocprim_headers COMPILE_OPTIONS "SHELL:-Xarch_host -O0")
# gersemi: on
