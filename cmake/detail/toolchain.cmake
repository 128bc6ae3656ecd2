# The targets through which a study gets the project's own compiler and flags.
#
# A study's probe is its source without candidates, built as a module. The tool builds every batch
# with the probe's recorded commands, and the build system tells when the probe's inputs change.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/architecture.cmake")

function(_shardtune_measuring_target target language source directory)
  target_sources(${target} PRIVATE "${source}")
  target_link_libraries(${target} PRIVATE Shardtune::benchmark)
  set_target_properties(
    ${target}
    PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${directory}"
      RUNTIME_OUTPUT_DIRECTORY "${directory}"
      SKIP_BUILD_RPATH OFF
      BUILD_WITH_INSTALL_RPATH OFF
      UNITY_BUILD OFF
      CXX_SCAN_FOR_MODULES OFF
  )
  if(NOT language STREQUAL "CXX")
    set_source_files_properties("${source}" PROPERTIES LANGUAGE ${language})
  endif()
  if(language STREQUAL "CUDA")
    # A static runtime in each module would not share the worker's context.
    find_library(SHARDTUNE_CUDART cudart HINTS ${CMAKE_CUDA_HOST_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
    target_link_libraries(${target} PRIVATE "${SHARDTUNE_CUDART}")
    set_target_properties(
      ${target}
      PROPERTIES CUDA_RUNTIME_LIBRARY None CUDA_SEPARABLE_COMPILATION OFF LINKER_LANGUAGE CXX
    )
  endif()
endfunction()

# One worker serves all studies of a language.
function(_shardtune_add_worker language worker)
  cmake_path(GET worker FILENAME target)
  if(TARGET ${target})
    return()
  endif()
  get_property(sources GLOBAL PROPERTY _SHARDTUNE_WORKERS_DIR)
  set(source "${sources}/gpu_worker.cpp")
  if(language STREQUAL "CXX")
    set(source "${sources}/host_worker.cpp")
  endif()
  cmake_path(GET worker PARENT_PATH directory)
  add_executable(${target})
  _shardtune_measuring_target(${target} ${language} "${source}" "${directory}")
  set_property(GLOBAL APPEND PROPERTY _SHARDTUNE_WORKERS ${target})
endfunction()

function(_shardtune_add_probe name language directory)
  set(target shardtune_probe_${name})
  set(record "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/record.sh")
  set(includes "#include <shardtune/benchmark.hpp>\n#include \"${arg_SOURCE}\"\n")
  _shardtune_write_if_changed("${directory}/probe.cpp" "${includes}")
  add_library(${target} MODULE)
  _shardtune_measuring_target(${target} ${language} "${directory}/probe.cpp" "${directory}")
  target_link_libraries(${target} PRIVATE ${arg_LINK_LIBRARIES})
  target_include_directories(${target} PRIVATE ${arg_INCLUDE_DIRECTORIES})
  target_compile_options(${target} PRIVATE ${arg_COMPILE_OPTIONS})
  target_compile_definitions(${target} PRIVATE ${arg_COMPILE_DEFINITIONS})
  set(headers --headers)
  if(NOT language STREQUAL "CXX" AND CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
    set(headers --gpu-headers)
  endif()
  # Hidden symbols give the code that an executable would get, and keep modules apart.
  set_target_properties(
    ${target}
    PROPERTIES
      ${language}_COMPILER_LAUNCHER "sh;${record};${directory}/compile.args;${headers}"
      RULE_LAUNCH_COMPILE ""
      RULE_LAUNCH_LINK "sh \"${record}\" \"${directory}/link.args\""
      ${language}_VISIBILITY_PRESET hidden
      NO_SONAME ON
      DEFINE_SYMBOL ""
      ADDITIONAL_CLEAN_FILES "${directory}/cache;${directory}/../.headers"
  )
endfunction()

# A program is not compiled here, so its probe only has the targets that its commands name built first.
function(_shardtune_add_program_probe name directory)
  add_custom_target(shardtune_probe_${name})
  set_property(TARGET shardtune_probe_${name} PROPERTY ADDITIONAL_CLEAN_FILES "${directory}/scratch" "${directory}/try")
  string(REGEX MATCHALL "\\$<TARGET_FILE:[^>]+>" targets "${arg_PROGRAM};${arg_CHECK};${arg_ENVIRONMENT};${arg_INPUTS}")
  list(TRANSFORM targets REPLACE "^\\$<TARGET_FILE:(.+)>$" "\\1")
  foreach(target IN LISTS targets)
    add_dependencies(shardtune_probe_${name} ${target})
  endforeach()
endfunction()

# From the caller's arg_* variables, adds the targets and sets `result` to the plan's JSON about them.
function(_shardtune_add_toolchain where name directory result)
  if(DEFINED arg_SOURCE)
    cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE)
    _shardtune_require_file("${where}" SOURCE "${arg_SOURCE}")
  endif()
  if(DEFINED arg_LANGUAGE)
    set(language ${arg_LANGUAGE})
  elseif(arg_SOURCE MATCHES "\\.hip$")
    set(language HIP)
  elseif(arg_SOURCE MATCHES "\\.cuh?$")
    set(language CUDA)
  else()
    set(language CXX)
  endif()
  if(NOT language MATCHES "^(CXX|HIP|CUDA)$")
    message(FATAL_ERROR "${where}: LANGUAGE must be CXX, HIP or CUDA, not '${language}'")
  elseif(NOT CMAKE_${language}_COMPILER_LOADED)
    message(FATAL_ERROR "${where}: call enable_language(${language}) first")
  elseif("${CMAKE_${language}_COMPILER_ID}" STREQUAL "")
    message(FATAL_ERROR "${where}: CMake has not recognised the ${language} compiler, and would give it no flags")
  endif()
  _shardtune_architecture("${where}" ${language})
  string(TOLOWER "${language}" suffix)
  set(worker "${CMAKE_BINARY_DIR}/shardtune-studies/shardtune-worker-${suffix}")
  _shardtune_add_worker(${language} "${worker}")
  set(compiler_id "${CMAKE_${language}_COMPILER_ID}")
  set(compiler_version "${CMAKE_${language}_COMPILER_VERSION}")
  if(DEFINED arg_SOURCE)
    _shardtune_add_probe(${name} ${language} "${directory}")
  else()
    _shardtune_add_program_probe(${name} "${directory}")
    if(NOT arg_PROGRAM MATCHES "\\$<TARGET_FILE:")
      set(compiler_id prebuilt)
      list(GET arg_PROGRAM 0 executable)
      cmake_path(GET executable FILENAME compiler_version)
    endif()
  endif()

  set(members "\"limits\": ${limits}")
  _shardtune_json_member(members directory "${directory}")
  _shardtune_json_member(members worker "${worker}")
  _shardtune_json_member(members architecture "${architecture}")
  _shardtune_json_member(members compiler_id "${compiler_id}")
  _shardtune_json_member(members compiler_version "${compiler_version}")
  set(${result} "{${members}}" PARENT_SCOPE)
endfunction()
