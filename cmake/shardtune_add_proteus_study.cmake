#[=======================================================================[.rst:
shardtune_add_proteus_study
---------------------------

Declares a study of the settings of Proteus's JIT compiler for a program that uses it, leaving out
those that do nothing for the back end. docs/proteus.md describes each keyword.

.. code-block:: cmake

  shardtune_add_proteus_study(<name>
    BACKEND cuda|hip|hip-rtc|hip-serial|hip-parallel|host
    PROGRAM <target or executable> <argument>...
    [KERNELS <mangled name>...] [THREADS <threads per block> [MIN_BLOCKS <count>...]]
    [OPT_LEVELS <level>...] [PIPELINES <pipeline>...]
    [<clause of shardtune_add_study>...])
#]=======================================================================]
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/shardtune_add_study.cmake")

# Sets arg_<KEYWORD> for this command's own keywords, and `clauses` to the rest.
function(_shardtune_read_proteus_arguments where arguments)
  _shardtune_study_keywords()
  set(study_keywords ${repeated} ${single} ${multiple})
  set(lists KERNELS MIN_BLOCKS OPT_LEVELS PIPELINES)
  set(own "")
  set(clauses "")
  set(taker clauses)
  foreach(argument IN LISTS arguments)
    if(argument MATCHES "^(BACKEND|THREADS)$" OR argument IN_LIST lists)
      set(taker own)
    elseif(argument MATCHES "^(KERNEL|FORMAT)$")
      message(FATAL_ERROR "${where}: ${argument} follows from BACKEND and KERNELS")
    elseif(argument IN_LIST study_keywords)
      set(taker clauses)
    endif()
    list(APPEND ${taker} "${argument}")
  endforeach()
  cmake_parse_arguments(arg "" "BACKEND;THREADS" "${lists}" ${own})
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${where}: unexpected argument '${arg_UNPARSED_ARGUMENTS}'")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${where}: ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  elseif(NOT arg_BACKEND MATCHES "^(cuda|hip|hip-rtc|hip-serial|hip-parallel|host)$")
    message(FATAL_ERROR "${where}: BACKEND must be cuda, hip, hip-rtc, hip-serial, hip-parallel or host")
  elseif(NOT "PROGRAM" IN_LIST clauses)
    message(FATAL_ERROR "${where}: there is no PROGRAM to time")
  endif()
  list(TRANSFORM lists PREPEND arg_)
  return(PROPAGATE clauses arg_BACKEND arg_THREADS ${lists})
endfunction()

# Adds to `space` the settings of LLVM's optimiser, which exist while the condition holds.
function(_shardtune_proteus_optimiser where condition)
  if(NOT DEFINED arg_OPT_LEVELS)
    set(arg_OPT_LEVELS 3 2 1 s)
  endif()
  foreach(level IN LISTS arg_OPT_LEVELS)
    if(NOT level MATCHES "^[0-3sz]$")
      message(FATAL_ERROR "${where}: each of OPT_LEVELS is 0, 1, 2, 3, s or z, unlike '${level}'")
    endif()
  endforeach()
  # A pipeline takes the place of the level.
  # gersemi: off
  list(APPEND space PARAMETER Pipeline unset ${arg_PIPELINES} WHEN "${condition}")
  list(APPEND space PARAMETER OptLevel ${arg_OPT_LEVELS} DEFAULT 3 WHEN "${condition} && Pipeline == unset")
  if(NOT arg_BACKEND STREQUAL "host")
    list(APPEND space PARAMETER CodeGenOptLevel 3 2 1 WHEN "${condition}")
    # gersemi: on
  endif()
  return(PROPAGATE space)
endfunction()

function(_shardtune_proteus_launch_bounds where)
  if(NOT DEFINED arg_THREADS)
    _shardtune_refuse_keywords("${where}" "needs THREADS, without which Proteus drops the hint" MIN_BLOCKS)
    return()
  elseif(NOT arg_THREADS MATCHES "^[1-9][0-9]*$" OR arg_THREADS GREATER 1024)
    message(FATAL_ERROR "${where}: THREADS must be from 1 to 1024, not '${arg_THREADS}'")
  elseif(NOT DEFINED arg_MIN_BLOCKS)
    # gersemi: off
    set(arg_MIN_BLOCKS 0 1 2 4 8)
  elseif(NOT arg_MIN_BLOCKS MATCHES "^[0-9;]+$")
    message(FATAL_ERROR "${where}: MIN_BLOCKS takes counts from 0 up, not '${arg_MIN_BLOCKS}'")
  endif()
  list(APPEND space PARAMETER TunedMaxThreads ${arg_THREADS})
  list(APPEND space PARAMETER MinBlocksPerSM ${arg_MIN_BLOCKS} DEFAULT 0 WHEN LaunchBounds)
  # gersemi: on
  return(PROPAGATE space)
endfunction()

function(_shardtune_proteus_kernel_space where)
  if(NOT DEFINED arg_KERNELS)
    message(FATAL_ERROR "${where}: BACKEND ${arg_BACKEND} needs KERNELS")
  endif()
  foreach(kernel IN LISTS arg_KERNELS)
    if(NOT kernel MATCHES "^[A-Za-z_$][A-Za-z0-9_$.]*$")
      message(
        FATAL_ERROR
        "${where}: Proteus knows a kernel by its mangled name, such as _Z4axpyPdi, not as '${kernel}'"
      )
    endif()
  endforeach()
  # gersemi: off
  set(space SELECT kernel ${arg_KERNELS} KERNEL @kernel@ FORMAT proteus ENVIRONMENT PROTEUS_TUNED_KERNELS=@file@)
  # gersemi: on
  foreach(switch IN ITEMS SpecializeArgs LaunchBounds SpecializeDims)
    list(APPEND space PARAMETER ${switch} true false)
  endforeach()
  _shardtune_proteus_launch_bounds("${where}")

  if(arg_BACKEND STREQUAL "cuda")
    list(APPEND space PARAMETER SpecializeDimsRange false true)
    set(language CUDA)
  else()
    string(REGEX REPLACE "^hip$" "hip-rtc;serial;parallel" generators "${arg_BACKEND}")
    string(REPLACE "hip-" "" generators "${generators}")
    # gersemi: off
    list(APPEND space PARAMETER SpecializeDimsRange true false PARAMETER CodeGen ${generators})
    # gersemi: on
    set(language HIP)
  endif()
  if(NOT "LANGUAGE" IN_LIST clauses)
    list(APPEND space LANGUAGE ${language})
  endif()

  if(arg_BACKEND STREQUAL "hip-rtc")
    _shardtune_refuse_keywords("${where}" "does nothing for BACKEND hip-rtc" OPT_LEVELS PIPELINES)
  elseif(arg_BACKEND STREQUAL "hip")
    _shardtune_proteus_optimiser("${where}" "CodeGen != rtc")
  else()
    _shardtune_proteus_optimiser("${where}" true)
  endif()
  return(PROPAGATE space)
endfunction()

function(shardtune_add_proteus_study name)
  set(where "shardtune_add_proteus_study(${name})")
  _shardtune_read_proteus_arguments("${where}" "${ARGN}")
  if(arg_BACKEND STREQUAL "host")
    _shardtune_refuse_keywords("${where}" "does nothing for BACKEND host" KERNELS THREADS MIN_BLOCKS)
    # gersemi: off
    set(space FORMAT environment ENVIRONMENT PROTEUS_OPT_PIPELINE=@Pipeline@ PROTEUS_OPT_LEVEL=@OptLevel@)
    _shardtune_proteus_optimiser("${where}" true)
  else()
    _shardtune_proteus_kernel_space("${where}")
  endif()
  # Proteus's cache does not tell all settings apart, and an asynchronous launch runs the kernel without them.
  set(isolation CLEAR_ENVIRONMENT PROTEUS_ ENVIRONMENT PROTEUS_CACHE_DIR=@cache@ PROTEUS_ASYNC_COMPILATION=0)
  # gersemi: on
  shardtune_add_study(${name} "${clauses};${space};${isolation}")
endfunction()
