// RapidJSON's event reader, for Google Benchmark's files, whose bare NaN and Infinity are not valid elsewhere.
#pragma once

#include <rapidjson/reader.h>

#include <string_view>

#include "core/error.hpp"
#include "core/files.hpp"

namespace shardtune {

// Most numbers are never looked at, so they stay text.
inline constexpr unsigned json_flags = rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag;

// Turns the parser's events into open(), close(), key() and value(). A null is no value.
template <class Derived>
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents<Derived>> {
 public:
  bool StartObject() { return enter(false); }
  bool StartArray() { return enter(true); }
  bool EndObject(rapidjson::SizeType /*unused*/) { return leave(); }
  bool EndArray(rapidjson::SizeType /*unused*/) { return leave(); }
  bool Key(const char* text, rapidjson::SizeType size, bool /*unused*/) { return self().key({text, size}); }
  bool String(const char* text, rapidjson::SizeType size, bool /*unused*/) { return self().value({text, size}); }
  bool Bool(bool truth) { return self().value(truth ? "true" : "false"); }

 protected:
  [[nodiscard]] int depth() const { return depth_; }

 private:
  friend Derived;
  JsonEvents() = default;

  Derived& self() { return static_cast<Derived&>(*this); }
  bool enter(bool array) {
    if (++depth_ > deepest_json) fail("is nested deeper than the limit of {} levels", deepest_json);
    self().open(array);
    return true;
  }
  bool leave() {
    self().close();
    --depth_;
    return true;
  }

  int depth_ = 0;
};

}  // namespace shardtune
