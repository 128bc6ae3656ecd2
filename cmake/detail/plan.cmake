# Once every study is declared: writes the plan that core/plan.cpp reads, and adds the tests and targets.
include_guard(GLOBAL)

function(_shardtune_add_to_plan where name output json)
  get_property(names GLOBAL PROPERTY _SHARDTUNE_NAMES)
  get_property(files GLOBAL PROPERTY _SHARDTUNE_FILES)
  if(name IN_LIST names)
    message(FATAL_ERROR "${where}: there is a study of this name already")
  endif()
  _shardtune_require_distinct("${where}" SHARDTUNE_CONFIGS_DIR "${name}.json;${output};${files}" "; choose another OUTPUT")
  if("${names}" STREQUAL "")
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _shardtune_finish_plan)
  else()
    set_property(GLOBAL APPEND_STRING PROPERTY _SHARDTUNE_PLANNED ",\n")
  endif()
  set_property(GLOBAL APPEND PROPERTY _SHARDTUNE_NAMES "${name}")
  set_property(GLOBAL APPEND PROPERTY _SHARDTUNE_FILES "${name}.json" "${output}")
  set_property(GLOBAL APPEND_STRING PROPERTY _SHARDTUNE_PLANNED "${json}")
  string(JSON architecture ERROR_VARIABLE untuned GET "${json}" toolchain architecture)
  if(NOT untuned AND NOT architecture STREQUAL "")
    string(JSON worker GET "${json}" toolchain worker)
    set_property(GLOBAL PROPERTY _SHARDTUNE_GPU_WORKER "${worker}")
    set_property(GLOBAL PROPERTY _SHARDTUNE_GPU_ARCHITECTURE "${architecture}")
  endif()
endfunction()

function(_shardtune_check_settings tuned)
  _shardtune_require_shard(Shardtune SHARDTUNE_SHARDS "${SHARDTUNE_SHARDS}" SHARDTUNE_CURRENT_SHARD "${SHARDTUNE_CURRENT_SHARD}")
  get_property(strategies CACHE SHARDTUNE_STRATEGY PROPERTY STRINGS)
  if(NOT SHARDTUNE_STRATEGY IN_LIST strategies)
    list(JOIN strategies " or " strategies)
    message(FATAL_ERROR "Shardtune: SHARDTUNE_STRATEGY must be ${strategies}, not '${SHARDTUNE_STRATEGY}'")
  endif()
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(tuned STREQUAL "" AND NOT SHARDTUNE_STUDIES STREQUAL "")
    message(FATAL_ERROR "Shardtune: SHARDTUNE_STUDIES, '${SHARDTUNE_STUDIES}', matches no study that can be tuned here")
  elseif(NOT tuned STREQUAL "" AND multi_config)
    message(FATAL_ERROR "Shardtune: tuning needs one set of flags; use the Ninja or Unix Makefiles generator")
  elseif(NOT tuned STREQUAL "" AND CMAKE_BUILD_TYPE MATCHES "^(Debug)?$" AND NOT CMAKE_CXX_FLAGS MATCHES "-O[1-3s]")
    message(
      WARNING
      "Shardtune: this build is not optimised, so its winners may lose in one that is; "
      "set CMAKE_BUILD_TYPE to Release"
    )
  endif()
endfunction()

# The value of SHARDTUNE_<KEY>, where empty means 0.
function(_shardtune_count_setting result key)
  string(TOUPPER "SHARDTUNE_${key}" name)
  set(value "${${name}}")
  if(value STREQUAL "")
    set(value 0)
  endif()
  _shardtune_require_integer(Shardtune ${name} "${value}")
  if(value LESS 0)
    message(FATAL_ERROR "Shardtune: ${name} must be 0 or more, not '${value}'")
  endif()
  set(${result} ${value} PARENT_SCOPE)
endfunction()

function(_shardtune_write_plan path)
  set(members "\"shards\": ${SHARDTUNE_SHARDS}")
  if(NOT SHARDTUNE_CURRENT_SHARD STREQUAL "")
    _shardtune_json_append(members "\"current_shard\": ${SHARDTUNE_CURRENT_SHARD}")
  endif()
  foreach(key IN ITEMS budget time_budget seed)
    _shardtune_count_setting(count ${key})
    _shardtune_json_append(members "\"${key}\": ${count}")
  endforeach()
  cmake_path(ABSOLUTE_PATH SHARDTUNE_RESULTS_DIR OUTPUT_VARIABLE results)
  cmake_path(ABSOLUTE_PATH SHARDTUNE_CONFIGS_DIR OUTPUT_VARIABLE configs)
  _shardtune_json_member(members slots "${SHARDTUNE_SLOTS}")
  _shardtune_json_member(members strategy "${SHARDTUNE_STRATEGY}")
  _shardtune_json_member(members ctest "${CMAKE_CTEST_COMMAND}")
  _shardtune_json_member(members source_directory "${CMAKE_SOURCE_DIR}")
  _shardtune_json_member(members binary_directory "${CMAKE_BINARY_DIR}")
  _shardtune_json_member(members results_directory "${results}")
  _shardtune_json_member(members configs_directory "${configs}")
  get_property(studies GLOBAL PROPERTY _SHARDTUNE_PLANNED)
  _shardtune_write_if_changed("${path}" "{${members}, \"studies\": [\n${studies}\n]}\n")
endfunction()

function(_shardtune_print_plan tuned)
  set(slots 0)
  set(candidates 0)
  foreach(name IN LISTS tuned)
    get_property(size GLOBAL PROPERTY _SHARDTUNE_SIZE_${name})
    list(POP_FRONT size its_slots per_slot)
    if(per_slot GREATER 1000000000000)
      set(per_slot 1000000000000)
    endif()
    math(EXPR its_candidates "${its_slots} * ${per_slot}")
    math(EXPR slots "${slots} + ${its_slots}")
    math(EXPR candidates "${candidates} + ${its_candidates}")
    message(STATUS "Shardtune:   ${name}: slots ${its_slots}, candidates ${its_candidates}")
  endforeach()
  list(LENGTH tuned studies)
  message(
    STATUS
    "Shardtune: studies ${studies}, slots ${slots}, candidates ${candidates} (before constraints), "
    "shards ${SHARDTUNE_SHARDS}, strategy ${SHARDTUNE_STRATEGY}"
  )
endfunction()

# Two steps, so that regenerating needs the studies' fingerprints but not their candidates.
function(_shardtune_add_build_steps root tuned)
  list(TRANSFORM tuned PREPEND shardtune_probe_ OUTPUT_VARIABLE probes)
  list(TRANSFORM tuned REPLACE ".+" "${root}/\\0/study.json" OUTPUT_VARIABLE descriptions)
  add_custom_command(
    OUTPUT "${root}/fingerprints.stamp"
    COMMAND Shardtune::build_step fingerprint "${CMAKE_BINARY_DIR}" "${root}/fingerprints.stamp"
    COMMAND "${CMAKE_COMMAND}" -E touch "${root}/fingerprints.stamp"
    DEPENDS Shardtune::build_step ${probes} "${root}/plan.json" ${descriptions}
    DEPFILE "${root}/fingerprints.stamp.d"
    COMMENT "Fingerprinting the studies"
    VERBATIM
  )
  add_custom_target(shardtune-fingerprints DEPENDS "${root}/fingerprints.stamp")
  add_custom_command(
    OUTPUT "${root}/candidates.stamp"
    COMMAND Shardtune::build_step compile "${CMAKE_BINARY_DIR}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${root}/candidates.stamp"
    DEPENDS "${root}/fingerprints.stamp"
    COMMENT "Compiling candidates"
    USES_TERMINAL
    VERBATIM
  )
  add_custom_target(shardtune-first-rounds DEPENDS "${root}/candidates.stamp")
  add_dependencies(shardtune-first-rounds shardtune-fingerprints)

  # All that a shard needs. The first rounds wait for none of the rest.
  add_custom_target(shardtune-candidates ALL)
  get_property(workers GLOBAL PROPERTY _SHARDTUNE_WORKERS)
  add_dependencies(shardtune-candidates shardtune-first-rounds Shardtune::shardtune ${workers})
endfunction()

# Sets `resources` to the properties with which a shard asks CTest for a GPU, if it needs one.
function(_shardtune_use_gpu_resources root)
  get_property(worker GLOBAL PROPERTY _SHARDTUNE_GPU_WORKER)
  get_property(architecture GLOBAL PROPERTY _SHARDTUNE_GPU_ARCHITECTURE)
  set(resources "")
  if(worker)
    _shardtune_write_if_changed(
      "${root}/devices.cmake"
      "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ctest_devices.cmake]==])
_shardtune_offer_gpus([==[${worker}]==] ${architecture} [==[${root}]==])
"
    )
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${root}/devices.cmake")
    set(resources RESOURCE_GROUPS gpus:1)
  endif()
  return(PROPAGATE resources)
endfunction()

function(_shardtune_add_shard_tests root)
  _shardtune_use_gpu_resources("${root}")
  set(first 0)
  math(EXPR last "${SHARDTUNE_SHARDS} - 1")
  if(NOT SHARDTUNE_CURRENT_SHARD STREQUAL "")
    set(first ${SHARDTUNE_CURRENT_SHARD})
    set(last ${SHARDTUNE_CURRENT_SHARD})
  endif()
  foreach(shard RANGE ${first} ${last})
    add_test(
      NAME tune.shard.${shard}
      COMMAND Shardtune::shardtune run -B "${CMAKE_BINARY_DIR}" --shard ${shard}
    )
    # Each candidate has its own time limit.
    set_tests_properties(
      tune.shard.${shard}
      PROPERTIES LABELS tune TIMEOUT 10000000 ${resources}
    )
  endforeach()
endfunction()

function(_shardtune_add_cluster_targets)
  set(SHARDTUNE_SBATCH_OPTIONS "" CACHE STRING "The options that submit-shards gives sbatch, as on a command line")
  separate_arguments(options UNIX_COMMAND "${SHARDTUNE_SBATCH_OPTIONS}")
  add_custom_target(tuning-status COMMAND Shardtune::shardtune status -B "${CMAKE_BINARY_DIR}" USES_TERMINAL VERBATIM)
  add_custom_target(
    submit-shards
    COMMAND Shardtune::shardtune submit -B "${CMAKE_BINARY_DIR}" -- ${options}
    USES_TERMINAL
    VERBATIM
  )
  get_property(workers GLOBAL PROPERTY _SHARDTUNE_WORKERS)
  add_dependencies(tuning-status shardtune-fingerprints)
  add_dependencies(submit-shards shardtune-fingerprints ${workers})
  # A guided shard needs a compiler anyway, so its first round too is left to the nodes.
  if(SHARDTUNE_STRATEGY STREQUAL "exhaustive")
    add_dependencies(submit-shards shardtune-candidates)
  endif()
endfunction()

function(_shardtune_add_plan_targets)
  set(root "${CMAKE_BINARY_DIR}/shardtune-studies")
  get_property(tuned GLOBAL PROPERTY _SHARDTUNE_TUNED)
  _shardtune_check_settings("${tuned}")
  _shardtune_write_plan("${root}/plan.json")

  set(generate Shardtune::shardtune generate -B "${CMAKE_BINARY_DIR}")
  add_custom_target(check-configs COMMAND ${generate} --check USES_TERMINAL VERBATIM)
  add_custom_target(render-configs COMMAND ${generate} --from-evidence USES_TERMINAL VERBATIM)
  if("${tuned}" STREQUAL "")
    return()
  endif()
  _shardtune_print_plan("${tuned}")
  _shardtune_add_build_steps("${root}" "${tuned}")
  _shardtune_add_shard_tests("${root}")
  _shardtune_add_cluster_targets()
  add_custom_target(regenerate-configs COMMAND ${generate} USES_TERMINAL VERBATIM)
  add_custom_target(tuning-report COMMAND Shardtune::shardtune report -B "${CMAKE_BINARY_DIR}" USES_TERMINAL VERBATIM)
  add_dependencies(regenerate-configs shardtune-fingerprints)
endfunction()

# A macro, as enable_testing() must run in the top directory's own scope.
macro(_shardtune_finish_plan)
  enable_testing()
  _shardtune_add_plan_targets()
endmacro()
