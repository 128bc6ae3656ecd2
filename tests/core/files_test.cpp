#include "core/files.hpp"

#include "core/scratch_directory.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AreReplacedAllOrNone) {
  const ScratchDirectory folder;
  replace_file(folder / "a", "old");
  fs::create_directory(folder / "b");
  EXPECT_THAT([&] { replace_files({{folder / "a", "new"}, {folder / "b", "new"}}); },
              ThrowsSaying("/b: it is a folder"));
  EXPECT_EQ(read_file(folder / "a"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, AnUnchangedFileKeepsItsTimeAndALinkStaysALink) {
  const ScratchDirectory folder;
  replace_file(folder / "a", "same");
  const auto long_ago = fs::last_write_time(folder / "a") - std::chrono::hours(1);
  fs::last_write_time(folder / "a", long_ago);
  replace_file(folder / "a", "same");
  EXPECT_EQ(fs::last_write_time(folder / "a"), long_ago);

  fs::create_symlink("a", folder / "link");
  replace_file(folder / "link", "other");
  EXPECT_EQ(read_file(folder / "a"), "other");
}

}  // namespace
}  // namespace shardtune::test
