_shardtune_tool_library(core HEAVY json.cpp regex.cpp)
target_link_libraries(
  shardtune_core
  PRIVATE Shardtune::muparser Shardtune::rapidjson Shardtune::xxhash Threads::Threads
)
