find_package(GTest REQUIRED)
include(GoogleTest)

# Whole projects are tested as a user's would be: against the installed package.
set(test_prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
add_test(
  NAME install
  COMMAND "${CMAKE_COMMAND}" --install "${Shardtune_BINARY_DIR}" --prefix "${test_prefix}"
)
set_tests_properties(install PROPERTIES FIXTURES_SETUP package)

add_library(test_support STATIC support/project.cpp support/studies.cpp)
_shardtune_tool_settings(test_support)
target_link_libraries(test_support PUBLIC shardtune_generator shardtune_runner GTest::gmock)
target_compile_options(test_support PUBLIC -O0)
target_compile_definitions(
  test_support
  PUBLIC
    "TEST_CMAKE=\"${CMAKE_COMMAND}\""
    "TEST_CTEST=\"${CMAKE_CTEST_COMMAND}\""
    "TEST_CXX=\"${CMAKE_CXX_COMPILER}\""
    "TEST_PREFIX=\"${test_prefix}\""
    "TEST_SOURCE_DIR=\"${Shardtune_SOURCE_DIR}\""
)

# A program of every *_test.cpp in the folder, and a CTest test of each of its cases.
function(add_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${folder}/*_test.cpp")
  add_executable(${folder}_tests ${sources})
  _shardtune_tool_settings(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  # Beside the tool, to find its templates.
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Shardtune_BINARY_DIR}/bin")
  gtest_discover_tests(
    ${folder}_tests
    TEST_PREFIX ${folder}.
    NO_PRETTY_VALUES
    PROPERTIES FIXTURES_REQUIRED package TIMEOUT 600
  )
endfunction()

# A folder with needs of its own states them in its CMakeLists.txt.
file(GLOB first_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp */CMakeLists.txt)
list(TRANSFORM first_tests REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  else()
    add_test_folder(${folder})
  endif()
endforeach()

add_test(
  NAME check-configs
  COMMAND Shardtune::shardtune generate -B "${Shardtune_BINARY_DIR}" --check
)
