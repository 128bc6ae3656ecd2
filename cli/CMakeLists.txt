file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shardtune ${sources})
add_executable(Shardtune::shardtune ALIAS shardtune)
_shardtune_tool_settings(shardtune HEAVY main.cpp)
target_compile_definitions(shardtune PRIVATE "SHARDTUNE_VERSION=\"${Shardtune_VERSION}\"")
target_link_libraries(shardtune PRIVATE shardtune_generator shardtune_runner CLI11::CLI11)
set_target_properties(shardtune PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Shardtune_BINARY_DIR}/bin")

# Without CLI11 and the generator, which then compile while the first candidates do.
add_executable(shardtune_build_step build_step/main.cpp console.cpp work.cpp)
add_executable(Shardtune::build_step ALIAS shardtune_build_step)
_shardtune_tool_settings(shardtune_build_step)
target_link_libraries(shardtune_build_step PRIVATE shardtune_runner)
set_target_properties(
  shardtune_build_step
  PROPERTIES
    EXPORT_NAME build_step
    OUTPUT_NAME shardtune-build-step
    RUNTIME_OUTPUT_DIRECTORY "${Shardtune_BINARY_DIR}/libexec"
)
