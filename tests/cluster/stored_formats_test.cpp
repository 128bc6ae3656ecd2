// The files in stored/ were written by version 1 of each format. They are never edited; a new version adds its own.
#include "core/evidence.hpp"
#include "runner/journal.hpp"
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

TEST(StoredFormats, U9_VersionOneStaysReadableAndALaterOneIsRefused) {
  const ScratchDirectory folder;
  std::filesystem::copy(TEST_SOURCE_DIR "/tests/cluster/stored/version_1", folder.path());
  const Candidate winner{{"tile", 1}};

  const SlotResult result = read_shard_file_with_trials(folder / "host-shard-0.json").slots.at(0);
  EXPECT_EQ(result.verdict.value_or(Verdict{}).winner, winner);
  EXPECT_EQ(result.trials.size(), 2);

  SlotResult restored{.key = result.key};
  ASSERT_TRUE(Journal(folder / "journal.jsonl").restore(restored, {{"tile", 2}}));
  EXPECT_EQ(restored.verdict.value_or(Verdict{}).winner, winner);

  const Study study = make_study(R"("parameters": [{"name": "tile", "range": [1, 2, 1], "default": "2"}])");
  EXPECT_EQ(read_evidence(folder.path(), study).incumbent(study, result.target, {}), winner);

  Json later = parse_json_file(folder / "host-shard-0.json");
  later["shardtune"]["version"] = 99;
  replace_file(folder / "later.json", json_text(later));
  EXPECT_THAT([&] { read_shard_file(folder / "later.json"); }, ThrowsSaying("version 99"));
}

TEST(StoredFormats, AMemberOfTheWrongTypeIsNamed) {
  const ScratchDirectory folder;
  std::filesystem::copy(TEST_SOURCE_DIR "/tests/cluster/stored/version_1", folder.path());
  const auto spoil = [&](const char* file, const std::string& member) {
    Json json = parse_json_file(folder / file);
    json.at(Json::json_pointer(member)) = "fast";
    replace_file(folder / file, json_text(json));
  };
  const Study study = make_study(R"("parameters": [{"name": "tile", "range": [1, 2, 1]}])");
  spoil("demo.json", "/targets/0/entries/0/seconds");
  EXPECT_THAT([&] { read_evidence(folder.path(), study); }, ThrowsSaying("(/seconds) type must be number"));
  spoil("host-shard-0.json", "/shardtune/slots/0/verdict/noise");
  EXPECT_THAT([&] { read_shard_file(folder / "host-shard-0.json"); },
              ThrowsSaying("host-shard-0.json: (/shardtune/slots/0/verdict/noise) type must be number"));
}

}  // namespace
}  // namespace shardtune::test
