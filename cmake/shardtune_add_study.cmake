#[=======================================================================[.rst:
shardtune_add_study
-------------------

Declares one tunable algorithm. docs/reference.md describes each keyword.

.. code-block:: cmake

  shardtune_add_study(<name>
    [SOURCE <header> BENCHMARK <function>] [LANGUAGE CXX|HIP|CUDA]
    [SELECT <name> TYPES|SIZES <type> [SIZE [<above>..]<bytes>] [FLOATING] [EXACT] ...]...
    [SELECT <name> <constant>...]...
    PARAMETER <name> <value>... | RANGE <first> <last> [<step>] | TYPES <type>...
              [RUNTIME] [DEFAULT <value>] [WHEN <condition>] ...
    [PROGRAM <target or executable> <argument>...
      [ENVIRONMENT <name>=<text>...] [CLEAR_ENVIRONMENT <prefix>...] [INPUTS <file or folder>...]
      [EXPECT <text>...] [CHECK <target or executable> <argument>...] [BENCHMARK_JSON <file>]]
    [REQUIRE <condition>...] [START_AT <parameter>=<expression>...]...
    [WORKLOAD <name> <integer>... [WEIGHT <weight>]]...
    [CONFIG <type>] [DEFAULT_CONFIG <type>]
    [AFTER <study>] [COST <seconds>] [TIMEOUT <seconds>] [MIN_GAIN <percent>] [MAX_LOSS <percent>]
    [OUTPUT <file>] [TEMPLATE <file>] [INCLUDES <header>...] [VARIABLES <name>=<text>...]
    [FORMAT header|environment|settings|text|proteus] [KERNEL <name>] [PATTERN <file>]
    [LINK_LIBRARIES <item>...] [INCLUDE_DIRECTORIES <folder>...]
    [COMPILE_OPTIONS <option>...] [COMPILE_DEFINITIONS <definition>...])

A study without a ``SOURCE`` or a ``PROGRAM`` is not tuned, but its header is still rendered and checked.
#]=======================================================================]
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/checks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/json.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/plan.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/study_clauses.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/study_description.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/toolchain.cmake")

function(shardtune_add_study name)
  set(where "shardtune_add_study(${name})")
  _shardtune_require_identifier("${where}" "the name" "${name}")
  set(directory "${CMAKE_BINARY_DIR}/shardtune-studies/${name}")
  _shardtune_read_clauses("${where}" "${ARGN}")
  _shardtune_describe_study("${where}" "${name}" description)
  if(DEFINED arg_PROGRAM)
    # Its commands may have generator expressions.
    file(GENERATE OUTPUT "${directory}/study.json" CONTENT "${description}\n")
  else()
    _shardtune_write_if_changed("${directory}/study.json" "${description}\n")
  endif()

  set(planned "")
  _shardtune_json_member(planned description "${directory}/study.json")
  if((DEFINED arg_SOURCE OR DEFINED arg_PROGRAM) AND name MATCHES "(${SHARDTUNE_STUDIES})")
    _shardtune_add_toolchain("${where}" "${name}" "${directory}" toolchain)
    string(APPEND planned ", \"toolchain\": ${toolchain}")
    set_property(GLOBAL APPEND PROPERTY _SHARDTUNE_TUNED "${name}")
    set_property(GLOBAL PROPERTY _SHARDTUNE_SIZE_${name} ${slot_count} ${candidate_count})
  endif()
  if(NOT arg_FORMAT STREQUAL "header")
    # Studies may share such a file, and the generator tells when their entries collide.
    set(arg_OUTPUT "${name}: ${arg_OUTPUT}")
  endif()
  _shardtune_add_to_plan("${where}" "${name}" "${arg_OUTPUT}" "{${planned}}")
endfunction()
