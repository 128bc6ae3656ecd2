#include "runner/process.hpp"

#include <csignal>

#include "runner/depfile.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

TEST(Process, ReportsOutputStatusAndSignal) {
  const Finished finished = run({"/", {"sh", "-c", "pwd; echo \"$0\" >&2; exit 3", "a b;$c"}});
  EXPECT_EQ(finished.exit.status, 3);
  EXPECT_THAT(finished.output, testing::AllOf(testing::HasSubstr("/\n"), testing::HasSubstr("a b;$c\n")));
  EXPECT_EQ(run({"", {"sh", "-c", "kill -SEGV $$"}}).exit.signal, SIGSEGV);
  EXPECT_THAT([] { run({"", {"no-such-program"}}); }, ThrowsSaying("cannot run no-such-program"));
}

TEST(Process, TheChannelAnswersOrTimesOut) {
  Process process({"", {"sh", "-c", "read -r line <&3; echo noise; echo \"got $line\" >&3; exec sleep 600"}});
  process.send("ping");
  EXPECT_EQ(process.receive(Seconds(60)), "got ping");
  EXPECT_EQ(process.receive(Seconds(0.01)), std::nullopt);
  EXPECT_FALSE(process.exit());
}

TEST(Depfile, AwkwardPathsSurviveARoundTrip) {
  const std::set<std::string> paths{"/a b/c.hpp", "/cost$/#1.h", "/plain.h"};
  EXPECT_THAT(parse_depfile(depfile_text("/my project/x.o", paths) + "/plain.h:\n"), testing::ElementsAreArray(paths));
  EXPECT_THAT(parse_depfile("x.o : a.cu \\\n    b.h\n"), testing::ElementsAre("a.cu", "b.h"));
}

}  // namespace
}  // namespace shardtune::test
