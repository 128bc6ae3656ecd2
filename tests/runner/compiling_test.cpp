#include <gmock/gmock.h>

#include "runner/diagnostics.hpp"
#include "runner/kernel_bodies.hpp"

namespace shardtune::test {
namespace {

using testing::ElementsAre;

const std::string kernel = "__attribute__((global)) ";

TEST(KernelBodies, OnlyTheyAreEmptied) {
  EXPECT_EQ(
      without_kernel_bodies("int f() { return 1; } " + kernel + "void k(T t = {1}) { if (t) { f(); } } int g{2};"),
      "int f() { return 1; } " + kernel + "void k(T t = {1}) {} int g{2};");
}

TEST(KernelBodies, BracesInLiteralsAndDirectivesAreNotCounted) {
  for (const char* body :
       {R"(puts("}\"}");)", R"('}'; '\''; '"';)", "1'000; { 0xa'b; }", R"-(R"x(")}")x"; u8R"(})";)-"})
    EXPECT_EQ(without_kernel_bodies(kernel + "void k() {" + body + "} int after;"), kernel + "void k() {} int after;");
  EXPECT_EQ(without_kernel_bodies(kernel + "void k() {\n#pragma unroll\n# 7 \"}.hpp\"\nf();\n}"),
            kernel + "void k() {\n\n# 7 \"}.hpp\"\n\n}");
}

TEST(KernelBodies, WhatIsNoBodyStays) {
  for (const std::string& source :
       {kernel + "void k(); int f() { return 1; }", kernel + "enable_if_t<size{4}> k() { f(); }",
        "const char* s = \"" + kernel + "void k() { f(); }\";", kernel + "void unfinished(\"", std::string("R\"")})
    EXPECT_EQ(without_kernel_bodies(source), source);
}

std::set<std::size_t> suspects_in(const std::string& output) {
  return diagnose({{1, 0}, output}, {"run<int, tile<64, 8>>", "run<int, tile<512, 32>>", "run<int, tile<32, 512>>",
                                     "run<int, tile<64, 32>>"})
      .suspects;
}

TEST(Diagnostics, ABackEndsErrorPointsAtTheBenchmarkThatItsKernelSpells) {
  EXPECT_THAT(
      suspects_in("ptxas error   : Entry function '_Z6kernelI4tileILj512ELj32EEiEvPT0_' uses too much shared data"),
      ElementsAre(1));
  EXPECT_THAT(
      suspects_in("k.hpp:64:8: error: local memory (65540) exceeds limit (65536) in 'void k<tile<32u, 512u>>()'"),
      ElementsAre(2));
  EXPECT_THAT(suspects_in("k.hpp:64:8: error: no such instruction: 'int'\n1 error generated"), testing::IsEmpty());
}

}  // namespace
}  // namespace shardtune::test
