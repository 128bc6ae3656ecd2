# The libraries that the tool is built on. scripts/setup installs them.

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(benchmark 1.7 REQUIRED GLOBAL)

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
