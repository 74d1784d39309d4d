// The C++ program that makes the same dungeon as a recipe with its present values.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include <variant>

#include "warren/config/detail/config_file.hpp"

namespace warren::detail::config {

// Each overload of spell gives a value as it may follow `field =`.
class CppValue {
 public:
  static std::string of(const Option& option) {
    return std::visit([](const auto& field) { return spell(field); }, option.field);
  }

  // An octal escape has at most three digits, so it cannot swallow the letter after it.
  static std::string literal(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
      if (static_cast<unsigned char>(c) < ' ') {
        out += fmt::format("\\{:03o}", to_int(c));
        continue;
      }
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
    return out + '"';
  }

  // Statements that make `templates`.
  static std::string set(const Templates& sources) {
    std::string files;
    for (const auto& [name, text] : sources) {
      const char* const own = name == "built-in"          ? "warren::default_template_text"
                              : name == "built-in-temple" ? "warren::temple_template_text"
                              : name == "built-in-side"   ? "warren::side_template_text"
                                                          : "warren::free_template_text";
      files += fmt::format("      {{{}, {}}},\n", literal(name), text ? literal(*text) : own);
    }
    return "  const warren::TemplateFile files[] = {\n" + files +
           "  };\n  const auto templates = *warren::read_templates(files);\n";
  }

  // Statements that make `themes`.
  static std::string set(const ThemeFiles& themes) {
    std::string sets;
    for (const auto& [name, text] : themes.files) {
      sets += text ? fmt::format("      *warren::read_themes({{{}, {}}}),\n", literal(*text),
                                 text->size())
                   : "      warren::built_in_themes(),\n";
    }
    return "  const warren::ThemeSet sets[] = {\n" + sets + R"(  };
  std::vector<warren::Theme> joined;
  for (const warren::ThemeSet& set : sets)
    joined.insert(joined.end(), set.themes().begin(), set.themes().end());
  const auto themes = *warren::ThemeSet::make(joined);
)";
  }

  static std::string tables(const std::vector<SpawnTable>& all) {
    std::string out;
    for (const SpawnTable& table : all) out += "      " + spell(&table) + ",\n";
    return out;
  }

 private:
  template <std::integral T>
  static std::string spell(const T* value) {
    return std::int64_t{*value} == INT64_MIN ? "INT64_MIN" : fmt::to_string(*value);
  }
  static std::string spell(const std::string* text) { return literal(*text); }
  static std::string spell(const Size* size) {
    return fmt::format("warren::Size{{{}, {}}}", size->width, size->height);
  }
  static std::string spell(const Coordinates* at) {
    return fmt::format("{{{}, {}}}", spell(&at->x), spell(&at->y));
  }
  static std::string spell(const Interval* interval) {
    return fmt::format("{{{}, {}}}", interval->least, interval->most);
  }
  static std::string spell(Count count) {
    return count.value->most == any_number.most
               ? fmt::format("{{{}, INT32_MAX}}", count.value->least)
               : spell(count.value);
  }
  static std::string spell(const RunLevel* run) {
    return fmt::format("warren::RunLevel{{{}, {}}}", run->level, run->levels);
  }
  static std::string spell(const GraphSource* source) {
    Texts all;
    for (const GraphFile& file : source->files)
      all.push_back("warren::read_json(" + literal(json_of(&file)) + ")->dungeon.graph");
    return all.size() == 1 ? all[0] : fmt::format("{{{}}}", fmt::join(all, ",\n      "));
  }
  static std::string spell(const MaskSource* source) {
    return source->text ? "*warren::read_mask(" + literal(*source->text) + ")" : "{}";
  }
  static std::string spell(const PatternFile* patterns) {
    const std::optional<std::string>& text = patterns->file.text;
    return text ? fmt::format("*warren::read_patterns({{{}, {}}})", literal(*text), text->size())
                : "{}";
  }
  static std::string spell(const Point* at) {
    return fmt::format("warren::Point{{{}, {}}}", at->x, at->y);
  }
  static std::string spell(const Choice& choice) {
    return fmt::format("warren::{}::{}", choice.type, choice.words[choice.get()]);
  }
  template <class T>
  static std::string spell(const std::optional<T>* value) {
    return *value ? spell(&**value) : "std::nullopt";
  }
  template <class T>
  static std::string spell(const std::vector<T>* list) {
    Texts entries;
    for (const T& entry : *list) entries.push_back(spell(&entry));
    const bool lines = std::same_as<T, Spawn>;
    return fmt::format("{{{}}}", fmt::join(entries, lines ? ",\n                  " : ", "));
  }
  // A record's fields are listed in the order of its struct.
  template <Record T>
  static std::string spell(const T* record) {
    T copy = *record;
    std::string out;
    for (const Option& field : telling_fields(copy)) {
      const bool own_line = holds<std::vector<Spawn>>(field);
      if (!out.empty()) out += own_line ? ",\n       " : ", ";
      out += fmt::format(".{} = {}", field.name, of(field));
    }
    return "{" + out + "}";
  }
  // The options point to these, so the program makes them first.
  static std::string spell(const Spawns* spawns) { return spawns->on ? "spawns" : "{}"; }
  static std::string spell(const Templates* sources) {
    return sources->empty() ? "{}" : "templates";
  }
  static std::string spell(const ThemeFiles* themes) {
    return themes->files.empty() ? "{}" : "themes";
  }
};

// Rooms from an editor have no form in code, so this program holds the whole config.
inline std::string cpp_with_config(const std::string& config, std::string_view seed) {
  return fmt::format(R"(#include <iomanip>
#include <iostream>
#include <warren/config/generator.hpp>

int main() {{
  const auto generator = warren::Generator::from_json({});
  const auto made = generator ? generator->generate({}) : generator.error();
  if (!made) {{
    std::cerr << made.error().message;
    return 1;
  }}
  std::cout << std::hex << std::setw(16) << std::setfill('0') << fingerprint(made->dungeon) << '\n';
}}
)",
                     CppValue::literal(config), CppValue::literal(seed));
}

// `plain` is the same recipe with its defaults, which but for the content are the library's.
inline std::string cpp_source(const Recipe& recipe, const Recipe& plain, std::string_view seed) {
  std::string tables;
  std::string owned;
  std::string settings;
  bool reads_json = false;
  for (std::size_t i = 0; i < recipe.options.size(); ++i) {
    const Option& option = recipe.options[i];
    std::string value = CppValue::of(option);
    bool needed = value != CppValue::of(plain.options[i]);
    if (Spawns* const* spawns = std::get_if<Spawns*>(&option.field)) {
      needed = (*spawns)->on;
      if (needed) tables = CppValue::tables((*spawns)->tables);
    }
    if (Templates* const* sources = std::get_if<Templates*>(&option.field); sources && needed) {
      if (std::any_of((*sources)->begin(), (*sources)->end(), is_imported))
        return cpp_with_config(to_config(recipe, {}), seed);
      owned += CppValue::set(**sources);
    }
    if (holds<ThemeFiles>(option) && needed) {
      needed = field_named<std::optional<bool>>(recipe.options, "furnish")->value_or(true);
      if (needed) owned += CppValue::set(*std::get<ThemeFiles*>(option.field));
    }
    if (option.name == "shutters" && !needed && !tables.empty() && recipe.usual_shutters > 0 &&
        !has_figures(recipe.options)) {
      needed = true;
      value = std::to_string(recipe.usual_shutters);
    }
    reads_json |= needed && holds<GraphSource>(option);
    std::string member = "options." + member_of(option);
    if (holds<GraphSource>(option) && std::get<GraphSource*>(option.field)->files.size() > 1)
      member = "options.graphs";
    if (const auto* choice = std::get_if<Choice>(&option.field); choice && choice->type.empty()) {
      value = fmt::format("decltype({})::{}", member, to_text(option));
    }
    if (needed) settings += fmt::format("  {} = {};\n", member, value);
  }
  const bool spawning = !tables.empty();
  if (spawning)
    tables = "\nwarren::SpawnTables samples() {\n  return *warren::SpawnTables::make({\n" + tables +
             "  });\n}\n";
  std::string type(recipe.name);
  type[0] = static_cast<char>(type[0] - 'a' + 'A');
  const bool number = seed.size() < 10 && std::to_string(Seed(seed).value) == seed;
  return fmt::format(
      "#include <iomanip>\n#include <iostream>\n{}#include <warren/warren.hpp>\n"
      R"({}
int main() {{
{}  warren::{}Options options;
{}  const auto dungeon =
      warren::{}(options, {});
  if (!dungeon) {{
    std::cerr << dungeon.error().message;
    return 1;
  }}
  std::cout << std::hex
      << std::setw(16) << std::setfill('0')
      << fingerprint(*dungeon) << '\n';
}}
{})",
      reads_json ? "#include <warren/io/json_read.hpp>\n" : "",
      spawning ? "\nwarren::SpawnTables samples();\n" : "",
      owned + (spawning ? "  const auto spawns = samples();\n" : ""), type, settings, recipe.name,
      number ? std::string(seed) : CppValue::literal(seed), tables);
}

}  // namespace warren::detail::config
