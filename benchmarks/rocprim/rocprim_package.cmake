# Puts the studies' descriptions beside the tool, which then knows them without a build tree.
get_property(rocprim_studies GLOBAL PROPERTY rocprim_studies)
set(descriptions "${Shardtune_BINARY_DIR}/share/shardtune/studies")
file(REMOVE_RECURSE "${descriptions}")
file(MAKE_DIRECTORY "${descriptions}")
foreach(study IN LISTS rocprim_studies)
  file(COPY_FILE "${CMAKE_BINARY_DIR}/shardtune-studies/${study}/study.json" "${descriptions}/${study}.json")
endforeach()
install(DIRECTORY "${descriptions}" DESTINATION share/shardtune)

# What an application needs in order to link Shardtune::rocprim_configs.
install(FILES "${Shardtune_SOURCE_DIR}/cmake/ShardtuneRocprimConfig.cmake" DESTINATION lib/cmake/ShardtuneRocprim)
install(
  DIRECTORY "${SHARDTUNE_CONFIGS_DIR}/"
  DESTINATION share/shardtune/configs
  OPTIONAL
  FILES_MATCHING
  PATTERN "device_*"
)
