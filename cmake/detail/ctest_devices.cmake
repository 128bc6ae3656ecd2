# CTest runs this as it starts, so on the node and within the job that will measure. It describes the visible GPUs
# of the build tree's architecture as CTest's resources, and names each to the shards in SHARDTUNE_GPU_<ordinal>.
cmake_policy(PUSH)
cmake_policy(VERSION 3.25...4.4)

function(_shardtune_offer_gpus worker architecture directory)
  execute_process(COMMAND "${worker}" --list OUTPUT_VARIABLE listing ERROR_QUIET TIMEOUT 120)
  string(REGEX MATCHALL "device [0-9]+ ${architecture} [^\n]*" devices "${listing}")
  set(ordinals "")
  foreach(device IN LISTS devices)
    string(REGEX MATCH "^device ([0-9]+) (.*)$" device "${device}")
    set(ENV{SHARDTUNE_GPU_${CMAKE_MATCH_1}} "${CMAKE_MATCH_2}")
    if(ordinals STREQUAL "")
      set(first "${CMAKE_MATCH_2}")
    endif()
    # The results of two models could not be published together.
    if(CMAKE_MATCH_2 STREQUAL first)
      list(APPEND ordinals ${CMAKE_MATCH_1})
    endif()
  endforeach()
  # Without a GPU to offer, the shards start and say what is wrong.
  if(ordinals STREQUAL "" OR CTEST_RESOURCE_SPEC_FILE)
    return()
  endif()

  # Jobs that share the build tree see different GPUs, so the file is named after its content.
  list(JOIN ordinals - name)
  set(path "${directory}/gpus-${name}.json")
  if(NOT EXISTS "${path}")
    list(TRANSFORM ordinals REPLACE ".+" "{\"id\": \"\\0\"}")
    list(JOIN ordinals ", " gpus)
    string(RANDOM LENGTH 16 unique)
    file(WRITE "${path}.${unique}" "{\"version\": {\"major\": 1, \"minor\": 0}, \"local\": [{\"gpus\": [${gpus}]}]}\n")
    file(RENAME "${path}.${unique}" "${path}")
  endif()
  set(CTEST_RESOURCE_SPEC_FILE "${path}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
