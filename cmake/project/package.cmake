# The tool finds its data at ../share/shardtune, in the build tree as in an installation.
include(CMakePackageConfigHelpers)

set_property(GLOBAL PROPERTY _SHARDTUNE_TEMPLATES_DIR "${Shardtune_SOURCE_DIR}/templates")
set_property(GLOBAL PROPERTY _SHARDTUNE_WORKERS_DIR "${Shardtune_SOURCE_DIR}/runner/worker")
file(MAKE_DIRECTORY "${Shardtune_BINARY_DIR}/share/shardtune")
file(CREATE_LINK "${Shardtune_SOURCE_DIR}/templates" "${Shardtune_BINARY_DIR}/share/shardtune/templates" SYMBOLIC)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(package_directory lib/cmake/Shardtune)
# Libraries from a prefix of the user's own are still found after installing.
set_target_properties(shardtune shardtune_build_step shardtune_runtime PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS shardtune shardtune_runtime EXPORT ShardtuneTargets RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(TARGETS shardtune_build_step EXPORT ShardtuneTargets RUNTIME DESTINATION libexec)
install(EXPORT ShardtuneTargets NAMESPACE Shardtune:: DESTINATION ${package_directory})
install(DIRECTORY include/ DESTINATION include)
install(DIRECTORY templates DESTINATION share/shardtune)
install(FILES runner/worker/host_worker.cpp runner/worker/gpu_worker.cpp DESTINATION share/shardtune/workers)
install(FILES LICENSE DESTINATION share/doc/shardtune)
install(DIRECTORY cmake/ DESTINATION ${package_directory} PATTERN project EXCLUDE)

configure_package_config_file(
  cmake/project/ShardtuneConfig.cmake.in
  ShardtuneConfig.cmake
  INSTALL_DESTINATION ${package_directory}
)
write_basic_package_version_file(ShardtuneConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES "${Shardtune_BINARY_DIR}/ShardtuneConfig.cmake" "${Shardtune_BINARY_DIR}/ShardtuneConfigVersion.cmake"
  DESTINATION ${package_directory}
)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "shardtune-${Shardtune_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${Shardtune_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
# CPack's source archive would take in the build trees; git archive makes a clean one.
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
