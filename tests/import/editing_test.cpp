// Changing a header that exists, judged by the host's compiler against a miniature of rocPRIM.
#include "tests/import/results.hpp"

namespace shardtune::test {
namespace {

const std::string miniature = R"(#include <type_traits>
#define BEGIN_ROCPRIM_NAMESPACE namespace rocprim {
#define END_ROCPRIM_NAMESPACE }
namespace rocprim {
struct empty_type {};
using std::is_floating_point;
template <int Bs, int Ipt> struct transform_config { static constexpr int bs = Bs; };
template <int Bs, int Ipt> struct merge_config : transform_config<Bs, Ipt> {};
namespace detail {
enum class target_arch : unsigned { gfx908 = 908, gfx90a = 910, gfx942 = 942, unknown = ~0U };
template <class> struct default_transform_config_base { using type = transform_config<1, 1>; };
template <class, class> struct default_merge_config_base { using type = merge_config<1, 1>; };
}}
struct mine { int x; };
)";

class Editing : public Import {
 protected:
  Editing() {
    folder = scratch / "rocprim/device/detail/config";
    std::filesystem::create_directories(folder);
    replace_files({{scratch / "rocprim/type_traits.hpp", ""}, {folder / "../device_config_helper.hpp", ""}});
  }

  void write_by_hand(const std::string& entries) {
    std::string text = header();
    replace_file(folder / "device_transform.hpp", text.insert(text.find("} // end namespace"), entries + "\n"));
  }

  Finished holds(const std::string& condition, const std::string& id = "device_transform") {
    return compile_and_run(fmt::format(R"({}#include "{}.hpp"
        template <unsigned arch, class... T> constexpr int bs = rocprim::detail::default_{}_config<arch, T...>::bs;
        static_assert({}); int main() {{}})",
                                       miniature, (folder / id).string(), id.substr(7), condition));
  }

  void import_twice(const Rows& rows, const Arguments& options = {}) {
    ASSERT_THAT(import_rows(rows, options), Succeeds());
    EXPECT_THAT(import_rows(rows, options), Says("No config has changed"));
  }
};

std::string row_for(const std::string& type, int bs) { return named_row(transform_of(type), tile_cfg(bs, 4), rate(1)); }

TEST_F(Editing, HandWrittenEntriesStayInForce) {
  import_twice({row_for("double", 64)});
  const std::string entries = R"(
template<> struct default_transform_config<static_cast<unsigned int>(target_arch::gfx90a), unsigned> : transform_config<2, 1> {};
/* struct default_transform_config<910, int> { */
template<unsigned int any> struct default_transform_config<any, mine> : transform_config<3, 1> {};
template<typename T>
struct default_transform_config<910u, T, typename std::enable_if<std::is_enum<T>::value>::type> { static constexpr int bs = 4; };
)";
  write_by_hand(entries);
  import_twice({row_for("int", 128)});
  import_twice({row_for("int", 256)});
  EXPECT_THAT(header(), HasSubstr(entries));
  EXPECT_THAT(holds("bs<910, int> == 256 && bs<910, unsigned> == 2 && bs<910, mine> == 3 && bs<910, double> == 64 && "
                    "bs<910, rocprim::detail::target_arch> == 4 && bs<942, int> == 1 && bs<910, float> == 1"),
              Succeeds());
}

TEST_F(Editing, AnEntryThatCannotBeKeptApartStopsTheRun) {
  import_twice({row_for("double", 64)});
  write_by_hand("template<class T> struct default_transform_config<910, T*> : transform_config<2, 1> {};");
  const std::string before = header();
  EXPECT_THAT(import_rows({row_for("int", 128)}), FailsSaying("could clash with this hand-written one"));
  EXPECT_EQ(header(), before);
}

TEST_F(Editing, OtherClassesChangeOnlyWhatTheyCover) {
  import_twice({row_for("int8_t", 32), row_for("short", 64), row_for("int64_t", 128), row_for("float", 512)});
  import_twice({row_for("int", 256)}, fallback({"int 1 6"}));
  import_twice({row_for("int", 1024)}, fallback({"int 1 6"}));
  EXPECT_THAT(holds("bs<910, char> == 32 && bs<910, short> == 1024 && bs<910, char[6]> == 1024 && "
                    "bs<910, char[7]> == 128 && bs<910, float> == 512"),
              Succeeds());
  import_twice({row_for("int64_t", 64)});
  EXPECT_THAT(holds("bs<910, int> == 1024 && bs<910, char[5]> == 64 && bs<910, long> == 64"), Succeeds());
}

TEST_F(Editing, G3_G18_TheEmptyTypeHasOneEntryOfItsOwn) {
  const Rows rows{named_row(R"("algo":"merge","key_type":"int")", tile_cfg(64, 1), rate(1)),
                  named_row(R"("algo":"merge","key_type":"int","value_type":"uint8_t")", tile_cfg(128, 1), rate(1))};
  ASSERT_THAT(import_texts({results_text(rows, "gfx908"), results_text(rows, "gfx90a"), results_text(rows, "gfx942")},
                           fallback({"int 1 4", "uint8_t 0 1"})),
              Succeeds());
  EXPECT_THAT(holds("bs<942, int, rocprim::empty_type> == 64 && bs<942, int> == 64 && bs<942, int, char> == 128",
                    "device_merge"),
              Succeeds());
}

TEST_F(Editing, G25_BorrowingIsMarkedAndNeverReplacesAMeasuredEntry) {
  const auto on_gfx908 = [&](int bs) {
    return import_texts({results_text({row_for("int", bs), row_for("short", bs)}, "gfx908")});
  };
  ASSERT_THAT(on_gfx908(64), Succeeds());
  EXPECT_EQ(occurrences(header(), "// Borrowed from Test GPU (gfx908)"), 4);
  import_twice({row_for("int", 128)});
  ASSERT_THAT(on_gfx908(256), Succeeds());
  EXPECT_THAT(on_gfx908(256), Says("No config has changed"));
  EXPECT_EQ(occurrences(header(), "// Borrowed from"), 3);
  EXPECT_THAT(holds("bs<910, int> == 128 && bs<910, short> == 256 && bs<~0U, int> == 256 && bs<942, int> == 1"),
              Succeeds());
}

TEST_F(Editing, LineEndingsAndCommentsStay) {
  import_twice({row_for("int", 64)});
  std::string text;
  for (const char c : header().insert(header().find("template <class"), "// Checked on two boards.\n")) {
    text += c == '\n' ? "\r\n" : std::string(1, c);
  }
  replace_file(folder / "device_transform.hpp", text);
  import_twice({row_for("int", 128), row_for("short", 256)});
  EXPECT_EQ(occurrences(header(), "\n"), occurrences(header(), "\r\n"));
  EXPECT_EQ(occurrences(header(), "// Based on"), 2);
  EXPECT_THAT(header(), HasSubstr("// Checked on two boards."));
}

TEST_F(Editing, AFileOfAnotherFormIsLeftAlone) {
  const Rows rows{row_for("int", 64), named_row(R"("algo":"merge","key_type":"int")", tile_cfg(64, 1), rate(1))};
  replace_file(folder / "device_transform.hpp", "template <class Target> auto transform_config_picker() {}\n");
  EXPECT_THAT(import_rows(rows), FailsSaying("does not define the template default_transform_config"));
  EXPECT_THAT(import_rows(rows, {"--overlay"}), FailsSaying("has no evidence beside it"));
  EXPECT_EQ(header("device_merge"), "");
  std::filesystem::remove(folder / "device_transform.hpp");
  import_twice(rows, {"--overlay"});
  EXPECT_THAT(import_rows(rows), FailsSaying("is an overlay"));
}

}  // namespace
}  // namespace shardtune::test
