# CUDA through Clang, which rocPRIM needs. Clang 22 is the first to know CUDA 13.
find_program(CMAKE_CUDA_COMPILER clang++-22 REQUIRED)
find_program(_nvcc nvcc HINTS /usr/local/cuda/bin NO_CACHE REQUIRED)
file(REAL_PATH "${_nvcc}" _nvcc)
cmake_path(SET _toolkit NORMALIZE "${_nvcc}/../..")
set(CUDAToolkit_ROOT "${_toolkit}" CACHE PATH "")
set(CMAKE_CUDA_FLAGS_INIT "--no-offload-new-driver -Wno-unknown-cuda-version -isystem ${_toolkit}include/cccl")
# CMake 3.25 identifies Clang by compiling for GPUs that CUDA 13 has dropped. It needs none of CUDA's headers for
# that, and parsing them would be a third of the time to configure.
set(CMAKE_CUDA_COMPILER_ID_TEST_FLAGS_FIRST "--cuda-path=${_toolkit} --cuda-gpu-arch=sm_75 -nocudainc -D__CUDACC__")
# Its check of the ABI has no kernel, so it needs no pass for the GPU.
get_property(_checking GLOBAL PROPERTY IN_TRY_COMPILE)
if(_checking)
  add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:--cuda-host-only>)
endif()
