# An application that gets the tuned configs with an unmodified rocPRIM. From the root of a checkout:
#
#   cmake -S examples/rocprim_application -B build/application --toolchain "$PWD/presets/rocm.cmake" \
#         -DCMAKE_HIP_ARCHITECTURES=gfx90a -DShardtuneRocprim_DIR="$PWD/cmake"
#   cmake --build build/application && build/application/application
cmake_minimum_required(VERSION 3.25...4.4)
project(RocprimApplication LANGUAGES HIP)

find_package(ShardtuneRocprim REQUIRED)

add_executable(application main.hip)
target_compile_features(application PRIVATE hip_std_17)
target_include_directories(application SYSTEM PRIVATE "${CMAKE_HIP_COMPILER_ROCM_ROOT}/include")
target_link_libraries(application PRIVATE Shardtune::rocprim_configs)
