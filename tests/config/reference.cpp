// Makes docs/options.md and docs/config.schema.json from the tables of options. The target
// update_reference writes them.
#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "warren/config/detail/config_file.hpp"
#include "warren/io/detail/json/text.hpp"
#include "warren/io/file.hpp"

// Inside the tables' own namespace, so that their names do not reach other tests.
namespace warren::detail::config {
namespace {

std::string list_of(std::string_view items) {
  return fmt::format(R"("type": "array", "items": {{{}}})", items);
}

// The body of a schema for the option's values.
std::string type_of(const Option& option) {
  std::string number = R"("type": "integer")";
  if (const auto& bounds = option.bounds) {
    number += fmt::format(R"(, "minimum": {}, "maximum": {})", bounds->least, bounds->most);
  }
  const auto list_of_records = [](std::string_view name) {
    return list_of(fmt::format(R"("$ref": "#/$defs/{}")", name));
  };
  if (const auto* choice = std::get_if<Choice>(&option.field)) {
    return fmt::format(R"("enum": ["{}"])", fmt::join(choice->words, "\", \""));
  }
  if (holds<bool, std::optional<bool>>(option)) return R"("type": "boolean")";
  if (holds<std::string>(option)) return R"("type": "string")";
  if (holds<std::optional<RunLevel>>(option))
    return R"("type": "string", "pattern": "^[0-9]+/[0-9]+$")";
  if (std::holds_alternative<Count>(option.field)) {
    return R"("anyOf": [{"type": "integer", "minimum": 0}, {"type": "string", "pattern": "^([0-9]+|[0-9]+[.][.][0-9]*|[.][.][0-9]+)$"}, )"
           R"({"type": "array", "items": {"type": ["integer", "null"], "minimum": 0}, "minItems": 2, "maxItems": 2}])";
  }
  if (holds<Coordinates>(option)) {
    number = R"("anyOf": [{"type": "integer"}, {"type": "string", "pattern": "^-?[0-9]+$"}])";
  }
  if (holds<Size, std::optional<Size>, Coordinates, std::optional<Point>>(option)) {
    return list_of(number) + R"(, "minItems": 2, "maxItems": 2)";
  }
  if (holds<Interval>(option)) {
    return fmt::format(R"("anyOf": [{{{}}}, {{{}, "minItems": 2, "maxItems": 2}}])", number,
                       list_of(number));
  }
  if (holds<GraphSource>(option))
    return R"("anyOf": [{"type": "string"}, {"type": "object"}, {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "object"}]}}])";
  if (holds<MaskSource>(option))
    return fmt::format(R"("anyOf": [{{"type": "string"}}, {{{}}}])",
                       list_of(R"("type": "string")"));
  if (holds<PatternFile>(option)) return R"("$ref": "#/$defs/template_file")";
  if (holds<Texts>(option)) return list_of(R"("type": "string")");
  if (holds<std::vector<int>>(option)) return list_of(number);
  if (holds<Templates, ThemeFiles>(option)) return list_of_records("template_file");
  if (holds<std::vector<Spawn>>(option)) return list_of_records("spawn");
  if (holds<std::vector<SpecialRoom>>(option))
    return list_of(R"("anyOf": [{"type": "string"}, {"$ref": "#/$defs/special_room"}])");
  if (holds<Spawns>(option)) {
    return fmt::format(R"("anyOf": [{{"type": "boolean"}}, {{{}}}])",
                       list_of_records("spawn_table"));
  }
  return number;
}

// The samples are too long to show as a default.
std::string default_of(const Option& option) {
  if (holds<Spawns>(option)) return to_text(option).empty() ? "false" : "true";
  return to_json(option);
}

std::string object_schema(const Table& table, std::string_view needed, Texts fields = {}) {
  for (const Option& option : table) {
    const std::string value = default_of(option);
    const std::string type =
        value != "null" ? type_of(option)
                        : fmt::format(R"("anyOf": [{{"type": "null"}}, {{{}}}])", type_of(option));
    fields.push_back(fmt::format(R"("{}": {{"description": {}, {}, "default": {}}})", option.name,
                                 detail::json_string(option.help), type, value));
  }
  return fmt::format(R"json({{"type": "object", "required": [{}], "properties": {{{}}},
      "patternProperties": {{"^(comment$|[_$])": true}}, "additionalProperties": false}})json",
                     needed, fmt::join(fields, ", "));
}

std::string config_schema() {
  Texts choices;
  Texts parts;
  const auto define = [&](std::string_view name, std::string_view schema) {
    parts.push_back(fmt::format("\"{}\": {}", name, schema));
  };
  for (const Recipe& recipe : registry()) {
    choices.push_back(fmt::format(R"({{"$ref": "#/$defs/{}"}})", recipe.name));
    Texts own = {fmt::format(R"("recipe": {{"const": "{}"}})", recipe.name),
                 R"("seed": {"anyOf": [{"type": "string", "minLength": 1}, {"type": "integer"}]})"};
    if (field_named<Templates>(recipe.options, "templates") != nullptr)
      own.emplace_back(
          R"("mapping": {"description": "For rooms from Tiled or LDtk", "type": "string"})");
    define(recipe.name, object_schema(recipe.options, "", own));
  }
  SpawnTable table;
  Spawn spawn;
  SpecialRoom special;
  define("spawn_table", object_schema(fields_of(table), "\"spawns\""));
  define("spawn", object_schema(fields_of(spawn), "\"name\""));
  define("special_room", object_schema(fields_of(special), "\"role\""));
  TemplateSource source;
  const Table embedded = {{"name", &source.name, "", "For messages"},
                          {"text", &source.text.emplace(), "", "What the file holds"}};
  define("template_file", fmt::format(R"({{"anyOf": [{{"type": "string"}}, {}]}})",
                                      object_schema(embedded, R"("name", "text")")));
  return laid_out(fmt::format(R"({{"$schema": "https://json-schema.org/draft/2020-12/schema",
      "title": "A Warren config", "anyOf": [{}], "$defs": {{{}}}}})",
                              fmt::join(choices, ", "), fmt::join(parts, ", ")));
}

std::string markdown(const Table& table, bool flags) {
  std::string text = fmt::format("\n| {} | Default | Range | Meaning |\n|{}---|---|---|---|\n",
                                 flags ? "Flag | In C++" : "Field", flags ? "---|" : "");
  for (const Option& option : table) {
    std::string name = flags ? flag_of(option) : std::string(option.name);
    if (!option.unit.empty()) name += fmt::format(" {}", option.unit);
    if (flags) name += fmt::format("` | `{}", option.member.empty() ? option.name : option.member);
    std::string value = to_text(option);
    if (value.empty() && holds<bool, Spawns>(option)) value = "off";
    if (value.empty()) value = to_json(option) == "null" ? "unset" : "none";
    std::string range;
    if (const auto& bounds = option.bounds)
      range = fmt::format("{} to {}", bounds->least, bounds->most);
    if (const auto* choice = std::get_if<Choice>(&option.field))
      range = fmt::to_string(fmt::join(choice->words, ", "));
    text += fmt::format("| `{}` | {} | {} | {} |\n", name, value, range, option.help);
  }
  return text;
}

std::string options_page() {
  std::string text = R"(# Options

Every option of `warren generate` and `warren sweep`. In a [config](config.md), an option's key is its flag with underscores: `--boss-key` is `"boss_key"`. An unset option is left to the recipe. A range is the outer limit; the other options may narrow it, and the error then says what would work.

In C++, `puzzle.locks` is written `{.puzzle = {.locks = 3}}`. Named fields must come in the order of the recipe's struct, in `include/warren/recipes/`. There, nothing spawns unless you give tables.

This page is [generated](extending.md#adding-a-recipe).
)";
  for (const Recipe& recipe : registry()) {
    text += fmt::format("\n## {}\n\n{}.\n", recipe.name, recipe.summary);
    Table group;
    for (std::size_t i = 0; i < recipe.options.size(); ++i) {
      const std::string_view heading = group.emplace_back(recipe.options[i]).group;
      if (i + 1 < recipe.options.size() && recipe.options[i + 1].group == heading) continue;
      text += fmt::format("\n**{}**\n{}", heading, markdown(std::exchange(group, {}), true));
    }
  }
  SpawnTable table;
  Spawn spawn;
  SpecialRoom special;
  text += "\n## A spawn table\n\nAn entry of a config's `spawns`.\n" +
          markdown(fields_of(table), false);
  text += "\n## A spawn\n\nAn entry of a table's `spawns`.\n" + markdown(fields_of(spawn), false);
  return text + "\n## A special room\n\nAn entry of `specials`.\n" +
         markdown(fields_of(special), false);
}

}  // namespace

TEST_CASE("the reference of options is up to date; if not, build the target update_reference") {
  const bool write = std::getenv("WARREN_WRITE") != nullptr;  // NOLINT(concurrency-mt-unsafe)
  for (const auto& [name, text] : {std::pair("options.md", options_page()),
                                   std::pair("config.schema.json", config_schema())}) {
    const std::string path = fmt::format("{}/docs/{}", WARREN_SOURCE_DIR, name);
    if (write) REQUIRE(write_file(path, text));
    const Result<std::string> saved = read_file(path);
    CHECK_MESSAGE((saved && *saved == text), path);
  }
}

}  // namespace warren::detail::config
