# Every byte of an import passes through these.
set(hot_sources import/result_file.cpp import/tokens.cpp)
set_source_files_properties(
  ${hot_sources}
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>
)

_shardtune_tool_library(generator FOLDERS report import HEAVY render.cpp)
target_link_libraries(shardtune_generator PUBLIC shardtune_core PRIVATE Shardtune::inja Shardtune::rapidjson)
