# The targets that run the tool.
include_guard(GLOBAL)

function(_shardtune_add_tool_target name subcommand)
  add_custom_target(
    ${name}
    COMMAND Shardtune::shardtune ${subcommand} -B "${CMAKE_BINARY_DIR}" ${ARGN}
    USES_TERMINAL
    VERBATIM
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

function(_shardtune_add_cluster_targets)
  set(SHARDTUNE_SBATCH_OPTIONS "" CACHE STRING "The options that submit-shards gives sbatch, as on a command line")
  separate_arguments(options UNIX_COMMAND "${SHARDTUNE_SBATCH_OPTIONS}")
  _shardtune_add_tool_target(tuning-status status)
  _shardtune_add_tool_target(submit-shards submit -- ${options})
  get_property(workers GLOBAL PROPERTY _SHARDTUNE_WORKERS)
  add_dependencies(tuning-status shardtune-fingerprints)
  add_dependencies(submit-shards shardtune-fingerprints ${workers})
  # A guided shard needs a compiler anyway, so its first round too is left to the nodes.
  if(SHARDTUNE_STRATEGY STREQUAL "exhaustive")
    add_dependencies(submit-shards shardtune-candidates)
  endif()
endfunction()

function(_shardtune_add_targets root tuned)
  _shardtune_add_tool_target(check-configs generate --check)
  _shardtune_add_tool_target(render-configs generate --from-evidence)
  if("${tuned}" STREQUAL "")
    return()
  endif()
  _shardtune_add_build_steps("${root}" "${tuned}")
  _shardtune_add_cluster_targets()
  _shardtune_add_tool_target(tuning-plan plan)
  _shardtune_add_tool_target(tuning-report report)
  _shardtune_add_tool_target(regenerate-configs generate)
  add_dependencies(regenerate-configs shardtune-fingerprints)
endfunction()
