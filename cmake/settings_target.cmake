# Shardtune::settings, for a program that includes <shardtune/settings.hpp>. It links nothing of Shardtune's.
include_guard(GLOBAL)

add_library(Shardtune::settings INTERFACE IMPORTED GLOBAL)
target_compile_features(Shardtune::settings INTERFACE cxx_std_17)
target_include_directories(
  Shardtune::settings
  INTERFACE "$<TARGET_PROPERTY:Shardtune::benchmark,INTERFACE_INCLUDE_DIRECTORIES>"
)
target_link_libraries(Shardtune::settings INTERFACE "$<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>")
