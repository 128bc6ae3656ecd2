#[=======================================================================[.rst:
shardtune_add_matrix
--------------------

Configures a source once for each combination of values, and adds the results to a target.

.. code-block:: cmake

  shardtune_add_matrix(
    TARGET <target>
    INPUT <file>                  # with @Name@ for each name
    OUTPUT_PATTERN <pattern>      # names each source; must hold @Name@ for each name that varies
    NAMES <name>...
    LISTS "<value> <value>"...    # one string for each name
    [SHARDS <count>] [CURRENT_SHARD <index>]
    [FILTER <function>])

Spaces separate values, except inside quotes, ``<>``, ``()`` and ``{}``.

The combinations are dealt out over ``SHARDS`` shards (default 1), and only those of
``CURRENT_SHARD`` (from 0; default 0) are configured.

``<function>(<result> <value>...)`` keeps a combination by setting ``<result>`` to true in its parent's scope.
#]=======================================================================]
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/checks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/matrix_axes.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/matrix_sources.cmake")

function(shardtune_add_matrix)
  set(where "shardtune_add_matrix")
  _shardtune_require_once("${where}" "${ARGV}" TARGET INPUT OUTPUT_PATTERN NAMES LISTS SHARDS CURRENT_SHARD FILTER)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;INPUT;OUTPUT_PATTERN;SHARDS;CURRENT_SHARD;FILTER" "NAMES;LISTS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${where}: unexpected argument '${arg_UNPARSED_ARGUMENTS}'")
  endif()
  foreach(keyword IN ITEMS TARGET INPUT OUTPUT_PATTERN NAMES)
    if("${arg_${keyword}}" STREQUAL "")
      message(FATAL_ERROR "${where}: ${keyword} is required")
    endif()
  endforeach()
  if(NOT TARGET "${arg_TARGET}")
    message(FATAL_ERROR "${where}: there is no target '${arg_TARGET}'")
  endif()
  if(DEFINED arg_FILTER AND NOT COMMAND "${arg_FILTER}")
    message(FATAL_ERROR "${where}: the FILTER '${arg_FILTER}' is not a function")
  endif()
  if("${arg_SHARDS}" STREQUAL "")
    set(arg_SHARDS 1)
  endif()
  if("${arg_CURRENT_SHARD}" STREQUAL "")
    set(arg_CURRENT_SHARD 0)
  endif()
  _shardtune_require_shard("${where}" SHARDS "${arg_SHARDS}" CURRENT_SHARD "${arg_CURRENT_SHARD}")
  cmake_path(ABSOLUTE_PATH arg_INPUT NORMALIZE)
  _shardtune_require_file("${where}" INPUT "${arg_INPUT}")

  _shardtune_matrix_axes("${where}")
  _shardtune_matrix_sources("${where}" sources)
  target_sources("${arg_TARGET}" PRIVATE ${sources})
  # The configured sources no longer lie beside the headers that INPUT includes.
  cmake_path(GET arg_INPUT PARENT_PATH input_directory)
  target_include_directories("${arg_TARGET}" PRIVATE "${input_directory}")
endfunction()
