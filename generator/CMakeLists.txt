_shardtune_tool_library(generator collect.cpp configs.cpp render.cpp template_data.cpp)
target_link_libraries(shardtune_generator PUBLIC shardtune_core PRIVATE Shardtune::inja)
