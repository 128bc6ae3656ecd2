# The libraries that the tool is built on. scripts/setup installs them.

# A project that includes Shardtune may have built the library itself, and a second target of that name is an error.
function(_shardtune_find target)
  if(NOT TARGET ${target})
    find_package(${ARGN} REQUIRED)
  endif()
endfunction()

find_package(Threads REQUIRED)
_shardtune_find(nlohmann_json::nlohmann_json nlohmann_json 3.11)
_shardtune_find(fmt::fmt fmt 9)
_shardtune_find(CLI11::CLI11 CLI11 2.1)
_shardtune_find(Eigen3::Eigen Eigen3 NO_MODULE)
_shardtune_find(benchmark::benchmark benchmark 1.7 GLOBAL)

# These ship no CMake package on Debian.
function(_shardtune_import name header)
  find_path(SHARDTUNE_${name}_INCLUDE_DIR "${header}" REQUIRED)
  add_library(Shardtune::${name} INTERFACE IMPORTED)
  target_include_directories(Shardtune::${name} INTERFACE "${SHARDTUNE_${name}_INCLUDE_DIR}")
  if(ARGN)
    find_library(SHARDTUNE_${name}_LIBRARY "${ARGN}" REQUIRED)
    target_link_libraries(Shardtune::${name} INTERFACE "${SHARDTUNE_${name}_LIBRARY}")
  endif()
endfunction()

_shardtune_import(inja inja/inja.hpp)
_shardtune_import(libuv uv.h uv)
_shardtune_import(muparser muParser.h muparser)
_shardtune_import(rapidjson rapidjson/reader.h)
_shardtune_import(xxhash xxhash.h)
