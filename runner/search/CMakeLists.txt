_shardtune_tool_library(search)
target_link_libraries(shardtune_search PUBLIC shardtune_core PRIVATE Eigen3::Eigen)

# Without inlining Eigen is many times slower, in any build type.
set_source_files_properties(model.cpp PROPERTIES COMPILE_OPTIONS -O2 COMPILE_DEFINITIONS EIGEN_NO_DEBUG)
