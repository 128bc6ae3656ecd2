# An application that gets the tuned policies with an unmodified CUB. From the root of a checkout:
#
#   cmake -S examples/cub_application -B build/cub_application \
#         -DCMAKE_CUDA_ARCHITECTURES=90 -DShardtuneCub_DIR="$PWD/benchmarks/cub"
#   cmake --build build/cub_application && build/cub_application/application
cmake_minimum_required(VERSION 3.25...4.4)
project(CubApplication LANGUAGES CUDA)

find_package(ShardtuneCub REQUIRED)

add_executable(application main.cu)
target_link_libraries(application PRIVATE Shardtune::cub_configs)
