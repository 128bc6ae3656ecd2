#include "generator/render.hpp"

#include <inja/inja.hpp>

namespace shardtune {

std::string render(const std::string& template_file, const Json& data) {
  const Path built_in = data_directory() / "templates";
  const Path path = built_in / template_file;
  inja::Environment environment((built_in / "").string());
  environment.add_callback("starts_with", 2, [](const inja::Arguments& arguments) {
    return arguments[0]->get<std::string>().starts_with(arguments[1]->get<std::string>());
  });
  try {
    return environment.render(read_file(path), data);
  } catch (const inja::InjaError& error) {
    fail("{}:{}: {}", path.string(), error.location.line, error.message);
  } catch (const Json::exception& error) {
    fail("{}: {}", path.string(), describe(error));
  }
}

}  // namespace shardtune
