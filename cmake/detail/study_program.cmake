# The clauses of shardtune_add_study() that describe an existing program.
include_guard(GLOBAL)

# Sets `has_program`, and refuses the keywords of the other kind of study.
function(_shardtune_settle_program where)
  if(DEFINED arg_PROGRAM)
    set(has_program TRUE PARENT_SCOPE)
    set(
      compiling
      SOURCE
      BENCHMARK
      CONFIG
      DEFAULT_CONFIG
      AFTER
    )
    list(APPEND compiling LINK_LIBRARIES INCLUDE_DIRECTORIES COMPILE_OPTIONS COMPILE_DEFINITIONS)
    _shardtune_refuse_keywords("${where}" "does not go with PROGRAM, which is run as it is" ${compiling})
  else()
    set(has_program FALSE PARENT_SCOPE)
    _shardtune_refuse_keywords("${where}" "needs a PROGRAM" ENVIRONMENT CLEAR_ENVIRONMENT EXPECT CHECK INPUTS BENCHMARK_JSON)
  endif()
endfunction()

# Gives the first word of arg_<keyword> its full path, as the command runs in a scratch folder.
function(_shardtune_resolve_command where keyword)
  if("${arg_${keyword}}" STREQUAL "")
    message(FATAL_ERROR "${where}: ${keyword} needs a target or an executable")
  endif()
  list(POP_FRONT arg_${keyword} executable)
  cmake_path(ABSOLUTE_PATH executable NORMALIZE OUTPUT_VARIABLE own)
  if(TARGET "${executable}")
    set(found "$<TARGET_FILE:${executable}>")
  elseif(executable MATCHES "^\\$<")
    set(found "${executable}")
  elseif(EXISTS "${own}" AND NOT IS_DIRECTORY "${own}")
    set(found "${own}")
  else()
    set(found NOTFOUND)
    find_program(found NAMES "${executable}" NO_CACHE)
  endif()
  if(NOT found)
    message(
      FATAL_ERROR
      "${where}: the ${keyword} '${executable}' is no target declared so far, no file, and not in PATH"
    )
  endif()
  list(PREPEND arg_${keyword} "${found}")
  return(PROPAGATE arg_${keyword})
endfunction()

function(_shardtune_require_program_placeholders where)
  set(usable ${names} ${workload_names} scratch cache)
  if(NOT arg_FORMAT STREQUAL "header")
    list(APPEND usable file)
  endif()
  _shardtune_require_distinct("${where}" "the list of placeholders" "${usable};target" "; rename the selector or parameter")
  foreach(keyword IN ITEMS PROGRAM ENVIRONMENT EXPECT CHECK)
    _shardtune_require_placeholders("${where}" ${keyword} "${arg_${keyword}}" "${usable}")
  endforeach()

  set(given "${arg_PROGRAM} ${arg_ENVIRONMENT} ${pattern}")
  if(NOT given MATCHES "@file@" OR NOT arg_FORMAT MATCHES "^(settings|proteus)$")
    _shardtune_require_uses("${where}" "PROGRAM or ENVIRONMENT" "${given}" "${names}" "its values would all run alike")
  endif()
endfunction()

# Adds the program to `members`.
function(_shardtune_describe_program where)
  _shardtune_resolve_command("${where}" PROGRAM)
  if(DEFINED arg_CHECK)
    _shardtune_resolve_command("${where}" CHECK)
  endif()
  _shardtune_require_program_placeholders("${where}")

  set(environment "")
  set(assigned "")
  foreach(variable IN LISTS arg_ENVIRONMENT)
    if(NOT variable MATCHES "^([A-Za-z_][A-Za-z0-9_]*)=(.*)$")
      message(FATAL_ERROR "${where}: each of ENVIRONMENT is <name>=<text>, unlike '${variable}'")
    endif()
    list(APPEND assigned "${CMAKE_MATCH_1}")
    _shardtune_json_member(environment "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
  endforeach()
  _shardtune_require_distinct("${where}" ENVIRONMENT "${assigned}")
  foreach(prefix IN LISTS arg_CLEAR_ENVIRONMENT)
    _shardtune_require_identifier("${where}" "the prefix after CLEAR_ENVIRONMENT" "${prefix}")
  endforeach()
  if(IS_ABSOLUTE "${arg_BENCHMARK_JSON}" OR arg_BENCHMARK_JSON MATCHES "@|\\.\\./")
    message(FATAL_ERROR "${where}: BENCHMARK_JSON is a plain name in the scratch folder, such as stdout.txt")
  endif()
  list(TRANSFORM arg_INPUTS PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/$]")
  cmake_path(ABSOLUTE_PATH SHARDTUNE_CONFIGS_DIR BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" OUTPUT_VARIABLE configs)

  set(program "\"environment\": {${environment}}")
  set(
    keywords
    PROGRAM
    CLEAR_ENVIRONMENT
    EXPECT
    CHECK
    INPUTS
  )
  set(
    keys
    command
    cleared
    expected
    check
    inputs
  )
  foreach(keyword key IN ZIP_LISTS keywords keys)
    _shardtune_json_strings(texts "${arg_${keyword}}")
    _shardtune_json_append(program "\"${key}\": ${texts}")
  endforeach()
  _shardtune_json_member(program times_file "${arg_BENCHMARK_JSON}")
  _shardtune_json_member(program configs_directory "${configs}")
  _shardtune_json_append(members "\"program\": {${program}}")
  return(PROPAGATE members arg_PROGRAM arg_CHECK)
endfunction()
