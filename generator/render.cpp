#include "generator/render.hpp"

#include <inja/inja.hpp>

#include "core/json.hpp"

namespace shardtune {
namespace {

template <class Step>
auto naming_the_template(const Path& path, Step step) {
  try {
    return step();
  } catch (const inja::InjaError& error) {
    fail("{}:{}: {}", path.string(), error.location.line, error.message);
  } catch (const Json::exception& error) {
    fail("{}: {}", path.string(), describe(error));
  }
}

}  // namespace

struct Template::Parsed {
  Path path;
  inja::Environment environment;
  inja::Template tree;
};

Template::Template(const std::string& file) {
  const Path built_in = data_directory() / "templates";
  parsed_ =
      std::make_unique<Parsed>(Parsed{built_in / file, inja::Environment((built_in / "").string()), inja::Template()});
  inja::Environment& environment = parsed_->environment;
  environment.add_callback("starts_with", 2, [](const inja::Arguments& arguments) {
    return arguments[0]->get<std::string>().starts_with(arguments[1]->get<std::string>());
  });
  environment.add_callback("has_word", 2, [](const inja::Arguments& arguments) {
    const auto spaced = [&](std::size_t i) { return " " + arguments[i]->get<std::string>() + " "; };
    return spaced(0).find(spaced(1)) != std::string::npos;
  });
  parsed_->tree = naming_the_template(parsed_->path, [&] { return environment.parse(read_file(parsed_->path)); });
}

Template::~Template() = default;

std::string Template::render(const Json& data) const {
  return naming_the_template(parsed_->path, [&] { return parsed_->environment.render(parsed_->tree, data); });
}

std::string render(const std::string& template_file, const Json& data) { return Template(template_file).render(data); }

}  // namespace shardtune
