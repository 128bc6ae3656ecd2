#include "runner/search/table.hpp"

#include "core/scratch_directory.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::search {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

Table table_from(const std::string& text) {
  const ScratchDirectory scratch;
  replace_file(scratch / "t.csv", text);
  return read_table(scratch / "t.csv");
}

TEST(Table, ReadsTheSameHoweverItWasSaved) {
  for (const std::string text : {
           "bs,pad,status,time_ms\n128,true,ok,2\n64,false,compile_error,\n",
           "\xEF\xBB\xBF\"bs\",pad,status,time_ms\r\n\"128\",true,ok,2\r\n64,false,runtime_error,\"\"",
           "\nbs , pad,Status,time_ms\r\r128.0, TRUE ,OK,2e0\r,,,\r64,False,compile_error,nan\r\r",
           ",pad,bs,status,time_ms,\n0,true,128,ok,2,\n1,false,64,compile_error,,\n",
           "time_ms,samples_ms,bs,status,pad\n2,\"a,\"\"b\"\"\nc\",128,ok,true\n,,64,compile_error,false\n",
       }) {
    SCOPED_TRACE(text);
    const Table table = table_from(text);
    EXPECT_THAT(table.names, ElementsAre("bs", "pad"));
    EXPECT_THAT(table.values, ElementsAre(ElementsAre(Value(64), Value(128)), ElementsAre(Value(false), Value(true))));
    EXPECT_THAT(table.rows, ElementsAre(FieldsAre(Point{1, 1}, 2e-3), FieldsAre(Point{0, 0}, std::nullopt)));
  }
}

TEST(Table, NamesTheFileTheLineAndTheCause) {
  const std::string header = "bs,status,time_ms\n";
  for (const auto& [text, message] : std::map<std::string, std::string>{
           {"", "t.csv: the file is empty"},
           {std::string("b\0s\0", 4), "t.csv: this is not UTF-8 text"},
           {header, "t.csv:1: no row follows"},
           {"bs;status;time_ms\n1;ok;1\n", "t.csv:1: no column is named status"},
           {"status,time_ms\nok,1\n", "t.csv:1: no column holds a parameter"},
           {"bs," + header + "1,1,ok,1\n", "t.csv:1: two columns are named bs"},
           {header + "\n1,ok\n", "t.csv:3: 2 fields, but the header has 3"},
           {header + ",ok,1\n", "t.csv:2: bs has no value"},
           {header + "1,fine,1\n", "t.csv:2: status is 'fine'"},
           {header + "1,ok,0\n", "t.csv:2: time_ms is '0'"},
           {header + "1,ok,nan\n", "t.csv:2: time_ms is 'nan'"},
           {header + "1,ok,\"1,5\"\n", "t.csv:2: time_ms is '1,5'"},
           {header + "1,ok,1\n1,ok,2\n", "t.csv:3: the same candidate is on line 2"},
           {header + "\"1,ok,1\n2,ok,1\n", "t.csv:2: a quote is never closed"},
           {header + "\"1\"2,ok,1\n", "t.csv:2: text follows a closing quote"},
       }) {
    EXPECT_THAT([&] { table_from(text); }, test::ThrowsSaying(message));
  }
}

TEST(Table, TakesATraceByNamesAndValues) {
  const Table table = table_from("a,b,status,time_ms\n1,x,ok,1\n2,y,ok,1\n");
  const Table other = table_from("b,a,status,time_ms\ny,2,ok,4\nx,0,ok,5\nx,2,runtime_error,\n");
  EXPECT_THAT(trace_in(table, other), ElementsAre(FieldsAre(Point{1, 1}, 4e-3), FieldsAre(Point{1, 0}, std::nullopt)));
  EXPECT_THAT([&] { trace_in(table, table_from("a,c,status,time_ms\n1,x,ok,1\n")); },
              test::ThrowsSaying("its parameters are a, c"));
}

}  // namespace
}  // namespace shardtune::search
