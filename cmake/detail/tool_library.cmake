# Gives one of the tool's own targets the tool's settings.
function(_shardtune_tool_settings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${Shardtune_SOURCE_DIR}" "${Shardtune_SOURCE_DIR}/include")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF)
endfunction()

# _shardtune_tool_library(<name> <source>...)
function(_shardtune_tool_library name)
  add_library(shardtune_${name} STATIC ${ARGN})
  _shardtune_tool_settings(shardtune_${name})
endfunction()
