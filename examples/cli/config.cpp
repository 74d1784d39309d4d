#include "config.hpp"

#include "warren/io/json_text.hpp"

namespace warren::cli {
namespace {

using detail::JsonType;
using detail::JsonValue;

// The options within a saved dungeon, or within just its `recipe`, `options` and `seed`.
JsonValue saved_options(JsonValue root) {
  static constexpr auto fields = detail::words(
      "recipe", "options", "seed", "format", "version", "fingerprint", "slot_size", "window",
      "start", "goals", "held", "rooms", "links", "markers", "legend", "floors");
  const bool whole = root["links"].type() == JsonType::list;
  root.allow_only(std::span(fields).first(whole ? fields.size() : 3));
  if (root["version"].whole(1, INT32_MAX) > 1) root["version"].expected("1");
  return root["options"];
}

void lay_out(std::string& out, JsonValue value, std::size_t indent) {
  const std::size_t line = out.rfind('\n') + 1;
  const std::size_t before = out.size();
  detail::append_json(out, value);
  if (value.size() == 0 || (indent > 0 && out.size() - line < 100)) return;
  out.resize(before);
  const bool object = value.type() == JsonType::object;
  out += object ? '{' : '[';
  value.each_child([&](JsonValue child) {
    out += child.place() > 0 ? ",\n" : "\n";
    out.append(indent + 2, ' ');
    if (object) out += detail::json_string(child.key()) + ": ";
    lay_out(out, child, indent + 2);
  });
  out += fmt::format("\n{:{}}{}", "", indent, object ? '}' : ']');
}

}  // namespace

Result<Config> read_config(std::string_view text, std::string_view recipe) {
  if (text.size() > max_config_bytes) {
    return detail::fail(ErrorCode::too_large, {"a config is at most ", max_config_bytes, " bytes"});
  }
  const auto skip_the_map = [](std::string_view list, JsonValue) {
    return list == "rooms" || list == "links" || list == "markers" || list == "floors";
  };
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(text, tree, skip_the_map); !ok) return ok.error();
  const JsonValue root(tree, 0);
  if (root.type() != JsonType::object) root.expected("an object");
  const std::string_view named = root["recipe"].text();
  if (tree.error) return *tree.error;
  if (named.empty() && recipe.empty()) {
    return detail::malformed({"it has no \"recipe\", so name one on the command line"});
  }
  if (!named.empty() && !recipe.empty() && named != recipe) {
    return detail::malformed({"it is for the recipe ", detail::in_quotes(named), ", not ", recipe});
  }
  Result<Recipe> found = find_recipe(named.empty() ? recipe : named);
  if (!found) return found.error();

  Config config = {std::move(*found)};
  if (root["options"]) {
    set_from_json(config.recipe.options, saved_options(root));
  } else if (root["links"].type() == JsonType::list) {
    return detail::malformed({"it is a dungeon with no \"options\", so it cannot be made again"});
  } else {
    set_from_json(config.recipe.options, root, {"recipe", "seed"});
  }
  if (root["seed"]) config.seed = root["seed"].text_or_whole();
  if (tree.error) return *tree.error;
  return config;
}

std::string to_config(const Recipe& recipe, std::string_view seed) {
  return laid_out(fmt::format(R"({{"recipe": "{}", "seed": {}, {})", recipe.name,
                              detail::json_string(seed), to_json(recipe.options).substr(1)));
}

std::string laid_out(std::string_view json) {
  detail::JsonTree tree;
  if (!detail::parse_json(json, tree)) return std::string(json);
  std::string out;
  lay_out(out, {tree, 0}, 0);
  return out + "\n";
}

}  // namespace warren::cli
