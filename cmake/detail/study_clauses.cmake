# Splits the arguments of shardtune_add_study(). cmake_parse_arguments() would merge repeated keywords.
include_guard(GLOBAL)

macro(_shardtune_study_keywords)
  set(repeated SELECT PARAMETER WORKLOAD)
  set(
    single
    SOURCE
    BENCHMARK
    LANGUAGE
    CONFIG
    DEFAULT_CONFIG
    AFTER
    COST
    TIMEOUT
    MIN_GAIN
    OUTPUT
    TEMPLATE
  )
  list(APPEND single FORMAT KERNEL PATTERN BENCHMARK_JSON)
  set(
    multiple
    REQUIRE
    INCLUDES
    VARIABLES
    LINK_LIBRARIES
    INCLUDE_DIRECTORIES
    COMPILE_OPTIONS
    COMPILE_DEFINITIONS
  )
  list(
    APPEND multiple
    PROGRAM
    ENVIRONMENT
    CLEAR_ENVIRONMENT
    EXPECT
    CHECK
    INPUTS
  )
endmacro()

# Fails if the study has one of the keywords that follow.
function(_shardtune_refuse_keywords where reason)
  foreach(keyword IN LISTS ARGN)
    if(DEFINED arg_${keyword})
      message(FATAL_ERROR "${where}: ${keyword} ${reason}")
    endif()
  endforeach()
endfunction()

# Sets arg_<KEYWORD> in the caller. For a repeated keyword that is a list of variables, each with one clause.
function(_shardtune_read_clauses where arguments)
  _shardtune_study_keywords()
  set(results "")
  foreach(keyword IN LISTS repeated single multiple)
    unset(arg_${keyword})
    list(APPEND results arg_${keyword})
  endforeach()

  set(keyword "")
  foreach(argument IN LISTS arguments)
    if(argument IN_LIST repeated)
      set(keyword ${argument})
      list(LENGTH results number)
      set(clause clause_${number})
      set(${clause} "")
      list(APPEND arg_${keyword} ${clause})
      list(APPEND results ${clause})
    elseif(argument IN_LIST single OR argument IN_LIST multiple)
      set(keyword ${argument})
      set(clause arg_${keyword})
      set(${clause} "${${clause}}")
    elseif(keyword STREQUAL "" OR (keyword IN_LIST single AND NOT "${${clause}}" STREQUAL ""))
      message(FATAL_ERROR "${where}: unexpected argument '${argument}'")
    else()
      list(APPEND ${clause} "${argument}")
    endif()
  endforeach()
  foreach(keyword IN LISTS single)
    if(DEFINED arg_${keyword} AND arg_${keyword} STREQUAL "")
      message(FATAL_ERROR "${where}: ${keyword} needs a value")
    endif()
  endforeach()
  return(PROPAGATE ${results})
endfunction()
