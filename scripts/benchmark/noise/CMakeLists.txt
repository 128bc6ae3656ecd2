# Two studies whose right answers are known. scripts/benchmark/noise.py tunes them and counts the mistakes.
cmake_minimum_required(VERSION 3.25)
project(ShardtuneNoise CXX)

set(NOISE_LANGUAGE CXX CACHE STRING "CXX, CUDA or HIP")
set(NOISE_SLOTS 100 CACHE STRING "The slots of each study")
enable_language(${NOISE_LANGUAGE})

find_package(Shardtune QUIET)
if(NOT Shardtune_FOUND)
  add_subdirectory(../../.. shardtune)
endif()

function(add_noise_study name planted)
  shardtune_add_study(
    ${name}
    SOURCE benchmark.hpp
    LANGUAGE ${NOISE_LANGUAGE}
    BENCHMARK "run<@slot@, @copy@, ${planted}>"
    SELECT slot ${slots}
    PARAMETER copy RANGE 0 7
  )
endfunction()

foreach(slot RANGE 1 ${NOISE_SLOTS})
  list(APPEND slots ${slot})
endforeach()
add_noise_study(same false)
add_noise_study(planted true)
