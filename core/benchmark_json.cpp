#include "core/benchmark_json.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <vector>

namespace shardtune {
namespace {

// Takes RapidJSON's events, which is why its members are named as they are.
class BenchmarkJsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, BenchmarkJsonBuilder> {
 public:
  static constexpr std::size_t deepest = 64;

  explicit BenchmarkJsonBuilder(Json& root) : root_(root) {}

  bool Null() { return add(nullptr); }
  bool Bool(bool value) { return add(value); }
  bool Int(int value) { return add(value); }
  bool Uint(unsigned value) { return add(value); }
  bool Int64(std::int64_t value) { return add(value); }
  bool Uint64(std::uint64_t value) { return add(value); }
  bool Double(double value) { return add(value); }
  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) { return add(std::string(text, size)); }
  bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    key_.assign(text, size);
    return true;
  }
  bool StartObject() { return add(Json::object()); }
  bool StartArray() { return add(Json::array()); }
  bool EndObject(rapidjson::SizeType count) { return EndArray(count); }
  bool EndArray(rapidjson::SizeType /*count*/) {
    open_.pop_back();
    return true;
  }

 private:
  bool add(Json value) {
    Json& place = open_.empty()              ? root_
                  : open_.back()->is_array() ? open_.back()->emplace_back()
                                             : (*open_.back())[key_];
    place = std::move(value);
    if (place.is_structured()) open_.push_back(&place);
    return open_.size() <= deepest;
  }

  Json& root_;
  std::vector<Json*> open_;
  std::string key_;
};

}  // namespace

Json parse_benchmark_json(const Path& path) {
  const std::string text = read_file(path);
  rapidjson::MemoryStream bytes(text.data(), text.size());
  rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> stream(bytes);
  Json root;
  BenchmarkJsonBuilder builder(root);
  const rapidjson::ParseResult result = rapidjson::Reader().Parse < rapidjson::kParseNanAndInfFlag |
                                        rapidjson::kParseFullPrecisionFlag > (stream, builder);
  if (result.Code() == rapidjson::kParseErrorTermination) {
    fail("{}: nested more than the limit of {} deep", path.string(), BenchmarkJsonBuilder::deepest);
  }
  if (result.IsError()) {
    fail("{}: not valid JSON at byte {}: {}", path.string(), result.Offset(),
         rapidjson::GetParseError_En(result.Code()));
  }
  return root;
}

}  // namespace shardtune
