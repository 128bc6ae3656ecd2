# HIP from an installed ROCm (ROCM_PATH, else /opt/rocm), or else from `scripts/setup rocm`.
set(_rocm "$ENV{ROCM_PATH}")
if(_rocm STREQUAL "")
  set(_rocm /opt/rocm)
endif()

if(EXISTS "${_rocm}/llvm/bin/clang++")
  set(CMAKE_HIP_COMPILER "${_rocm}/llvm/bin/clang++" CACHE FILEPATH "")
else()
  cmake_path(SET _rocm NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../.deps/rocm")
  if(NOT EXISTS "${_rocm}/amdgcn")
    message(FATAL_ERROR "No ROCm was found. Set ROCM_PATH, or run: scripts/setup rocm")
  endif()
  find_program(CMAKE_HIP_COMPILER clang++-19 REQUIRED)
  # This prefix's HIP runtime needs the newer libstdc++ beside it.
  set(CMAKE_HIP_FLAGS_INIT "--rocm-path=${_rocm}")
  set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${_rocm}/lib -Wl,-rpath,${_rocm}/lib")
  set(CMAKE_MODULE_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT}")
  set(CMAKE_HIP_COMPILER_ID_TEST_FLAGS_FIRST "-v -L${_rocm}/lib")
endif()

set(CMAKE_HIP_COMPILER_ROCM_ROOT "${_rocm}")
set(hip-lang_DIR "${_rocm}/lib/cmake/hip-lang" CACHE PATH "")
set(SHARDTUNE_ROCPRIM_INCLUDE_DIR "${_rocm}/include" CACHE PATH "The folder that holds rocprim/")
