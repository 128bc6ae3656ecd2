#!/usr/bin/env bash
# clang-tidy on all C++. Needs `scripts/setup rocm` and the configured dev preset.
set -euo pipefail
# shellcheck source=scripts/detail/packages.sh
source scripts/detail/packages.sh

# The tool and its tests, in the groups in which they are built, so that headers are parsed few times.
cmake --preset dev --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/dev/compile_commands.json | sort -u |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-19 -p build/dev --quiet --extra-arg=-Wno-deprecated-declarations

# What only users' projects and the tuning presets compile.
rocm=$PWD/.deps/rocm
host=(-std=c++17 -Iinclude -Ibenchmarks -Ibenchmarks/host -Iconfigs -Ibuild/tidy)
hip=("${host[@]}" -x hip --cuda-host-only --offload-arch=gfx90a "--rocm-path=$rocm" -isystem "$rocm/include")
tidy() { clang-tidy-19 --quiet "$@"; }
together() { printf '#include "%s"\n' "${@/#/$PWD/}"; }

mkdir -p build/tidy
touch build/tidy/this_target.hpp
printf '#include <shardtune/benchmark.hpp>\nnamespace tuned { template <class> struct sum_config { static const int lanes = 1; }; }\n' >build/tidy/sum.hpp
together benchmarks/host/*/benchmark.hpp scripts/benchmark/noise/benchmark.hpp include/shardtune/settings.hpp >build/tidy/host.cpp
together benchmarks/rocprim/*/benchmark.hpp >build/tidy/rocprim.cpp

tidy build/tidy/rocprim.cpp runner/worker/gpu_worker.cpp scripts/benchmark/plain_timer/main.cpp \
  examples/rocprim_application/main.hip -- "${hip[@]}" &
tidy build/tidy/host.cpp runner/worker/host_worker.cpp tests/cluster/mock_gpu/host_worker.cpp \
  examples/{host_kernels,minimal,openmp}/*.cpp -- "${host[@]}" -include examples/minimal/benchmark.hpp
tidy tests/import/fuzz/readers.cpp -- -std=c++20 -I.
wait $!

# Clang 22 is the first to read CUDA 13.
if command -v nvcc >/dev/null; then
  install_apt clang-tidy-22
  toolkit=$(dirname "$(dirname "$(realpath "$(command -v nvcc)")")")
  together benchmarks/rocprim/hip_on_cuda/hip/hip_{runtime,bfloat16}.h >build/tidy/hip_on_cuda.cpp
  together benchmarks/cub/*/benchmark.cuh benchmarks/cub/include/cub/tuned/*.cuh >build/tidy/cub.cpp
  clang-tidy-22 --quiet --checks=-bugprone-exception-escape \
    build/tidy/{hip_on_cuda,cub}.cpp examples/cub_application/main.cu -- "${host[@]}" \
    -Ibenchmarks/cub/include -x cuda --cuda-host-only --cuda-gpu-arch=sm_90 "--cuda-path=$toolkit" \
    -isystem "$toolkit/include/cccl" -Wno-unknown-cuda-version
fi
