# Shardtune's cache variables and commands, for the package and for this tree alike.
include_guard(GLOBAL)

cmake_policy(PUSH)
cmake_policy(VERSION 3.25...4.4)

set(SHARDTUNE_STUDIES "" CACHE STRING "Tune only the studies whose names match this regular expression")
set(SHARDTUNE_SLOTS "" CACHE STRING "Tune only the slots whose names match this regular expression")
set(SHARDTUNE_SHARDS 1 CACHE STRING "How many shards, and so CTest tests, the slots are spread over")
set(SHARDTUNE_CURRENT_SHARD "" CACHE STRING "Build and test only this shard, from 0; empty means all")
set(SHARDTUNE_STRATEGY guided CACHE STRING "How candidates are chosen")
set_property(CACHE SHARDTUNE_STRATEGY PROPERTY STRINGS guided exhaustive)
set(SHARDTUNE_BUDGET 0 CACHE STRING "The most candidates that a guided search tries in a slot; 0 lets it decide")
set(SHARDTUNE_TIME_BUDGET 0 CACHE STRING "About how many seconds a guided shard may take; 0 lets it decide")
set(SHARDTUNE_SEED 0 CACHE STRING "The seed of the guided search")
set(SHARDTUNE_RESULTS_DIR "${CMAKE_BINARY_DIR}/results" CACHE PATH "Where shards write their results")
set(SHARDTUNE_CONFIGS_DIR "${CMAKE_SOURCE_DIR}/configs" CACHE PATH "Where the evidence and the headers are kept")

include("${CMAKE_CURRENT_LIST_DIR}/shardtune_add_matrix.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/shardtune_add_study.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/shardtune_add_proteus_study.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/settings_target.cmake")

cmake_policy(POP)
