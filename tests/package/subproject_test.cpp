// Shardtune inside another project. Building it there takes a minute, and is the CI step fetch-content.
#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A project with a program, a test and an installed file of its own, and the given lines before them.
void declare_parent(const Project& project, const std::string& lines) {
  project.write("main.cpp", "int main() {}\n");
  project.write("CMakeLists.txt",
                "cmake_minimum_required(VERSION 3.25)\nproject(User CXX)\nenable_testing()\n" + lines + R"(
add_executable(own main.cpp)
add_test(NAME own COMMAND own)
install(FILES main.cpp DESTINATION .)
)");
}

std::string own_compile_command(const Project& project) {
  for (const Json& source : parse_json_file(project.path("build/compile_commands.json"))) {
    if (source.at("file") == project.path("main.cpp").string()) return source.at("command");
  }
  fail("main.cpp has no compile command");
}

class Subproject : public testing::TestWithParam<std::string> {};

TEST_P(Subproject, AddsNoTestStudyFlagOrInstalledFile) {
  const Project project("");
  const Arguments options{"-DCMAKE_BUILD_TYPE=", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DSHARDTUNE_BUILD_TESTS=ON"};
  declare_parent(project, "");
  ASSERT_THAT(project.configure(options), Succeeds());
  const std::string alone = own_compile_command(project);

  declare_parent(project, GetParam());
  ASSERT_THAT(project.configure(options), Succeeds());
  EXPECT_EQ(own_compile_command(project), alone);
  EXPECT_THAT(project.ctest({"-N"}), Says("Total Tests: 1 "));
  EXPECT_THAT(project.build("help"), AllOf(Says("shardtune_core"), Not(Says("check-configs")), Not(Says("_tests")),
                                           Not(Says("host-kernels")), Not(Says("package"))));
  EXPECT_THAT(project.read("build/CMakeCache.txt"), Not(HasSubstr("SHARDTUNE_SUITE")));
  ASSERT_THAT(run(project.command({TEST_CMAKE, "--install", "build", "--prefix", "prefix"})), Succeeds());
  EXPECT_EQ(project.read("build/install_manifest.txt"), project.path("prefix/./main.cpp").string());
}

INSTANTIATE_TEST_SUITE_P(, Subproject,
                         testing::Values("add_subdirectory(\"" TEST_SOURCE_DIR "\" shardtune)",
                                         "include(FetchContent)\n"
                                         "FetchContent_Declare(Shardtune SOURCE_DIR \"" TEST_SOURCE_DIR "\")\n"
                                         "FetchContent_MakeAvailable(Shardtune)"),
                         [](const auto& info) { return info.index == 0 ? "AddSubdirectory" : "FetchContent"; });

TEST(Parent, MayHaveItsOwnTargetForALibraryOfOurs) {
  const Project project("");
  declare_parent(project,
                 "add_library(fmt INTERFACE)\nadd_library(fmt::fmt ALIAS fmt)\n"
                 "add_subdirectory(\"" TEST_SOURCE_DIR "\" shardtune)");
  EXPECT_THAT(project.configure(), Succeeds());
}

}  // namespace
}  // namespace shardtune::test
