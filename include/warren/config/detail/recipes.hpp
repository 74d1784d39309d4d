// The recipes by name, each with the table of its options.
#pragma once

#include <functional>
#include <memory>

#include "warren/config/detail/option_json.hpp"
#include "warren/config/detail/recipe_tables.hpp"
#include "warren/config/detail/theme_files.hpp"
#include "warren/io/json_read.hpp"
#include "warren/populate/detail/sample_spawns.hpp"
#include "warren/populate/samples.hpp"
#include "warren/recipes/detail/flow/graphs.hpp"
#include "warren/recipes/patterns.hpp"

namespace warren::detail::config {

// Makes dungeons from options that are fixed. Any number of threads may call it at once.
using Maker = std::function<Result<Dungeon>(Seed)>;

// A recipe with values for its options. Copies share those values.
struct Recipe {
  std::string_view name;
  std::string_view summary;
  std::vector<Option> options;
  // Reads the templates and indexes the tables, as they are now. Owns what `options` point into.
  std::function<Result<Maker>(std::vector<std::string>& warnings)> prepare;
  std::function<Recipe()> clone;  // With values of its own.
  int usual_shutters = 0;         // What an unset `shutters` means while there are spawns.
};

// Such a `flow` has other samples, and no shutters unless they are asked for.
inline bool has_figures(const std::vector<Option>& options) {
  const std::optional<int>* const jump = field_named<std::optional<int>>(options, "jump");
  return jump != nullptr && jump->has_value();
}

// What a recipe's struct only points to, or a config has another default for.
struct Content {
  Spawns spawns = {false, sample_tables::area_spawns()};
  int usual_shutters = 0;  // With spawns. So without them, the defaults are the library's own.
  std::optional<int> shutters = {};
  Templates templates = {};
  GraphSource graph = {};
  MaskSource mask = {};
  std::optional<bool> furnish = {};  // Unset, whether there are themes.
  ThemeFiles themes = {};
  PatternFile patterns = {};
};

template <class Options>
concept Templated = requires(Options options) {
  options.templates;
};

template <class Options>
concept Masked = requires(Options options) {
  options.mask;
};

template <class Options>
Table content_table(Options& o, Content& content) {
  Table rows;
  if constexpr (std::same_as<Options, FlowOptions>) {
    rows.push_back({"graph", &content.graph, "FILE",
                    "The rooms and links to lay out, as JSON; may repeat, for the seed to pick "
                    "one; by default a sample"});
  }
  if constexpr (Masked<Options>) {
    rows.push_back({"mask", &content.mask, "FILE",
                    "The map's shape: rows of . for free and # for out of bounds"});
  }
  if constexpr (Templated<Options>) {
    rows.push_back(
        {"templates", &content.templates, "FILE",
         "Your own rooms, as text, .tmx, .tmj, .ldtk or a folder; may repeat, and name built-in"});
  }
  if constexpr (requires { o.rerolls; }) {
    rows.push_back({"rerolls", &o.rerolls, "ROOM,...",
                    "Give a room another template and other spawns; may repeat"});
  }
  rows.push_back({"spawns", &content.spawns, "",
                  "Monsters, loot and props, from the config's tables or samples"});
  rows.back().member = "content.spawns";
  rows.push_back({"shutters", &content.shutters, "PERCENT",
                  content.usual_shutters > 0
                      ? "Rooms that shut behind the player; by default 15 with spawns, else none"
                      : "Rooms that shut behind the player; by default none",
                  range::percent});
  rows.back().member = "content.shutters";
  const Table furnishing = {
      {"furnish", &content.furnish, "",
       "Furnish the rooms by themes; by default only if themes are given"},
      {"themes", &content.themes, "FILE",
       "Your own themes to furnish with, as text; may repeat, and name built-in"},
      {"run", &o.content.run, "K/N", "This is level K of a run of N that share the seed"},
  };
  for (const Option& row : inside("content", furnishing))
    rows.emplace_back(row).saved_if_set = true;
  rows = under("Content", rows);
  if constexpr (std::same_as<Options, TempleOptions>) {
    rows.insert(rows.begin(), {"pattern_file",
                               &content.patterns,
                               "FILE",
                               "Your own patterns for loops, as text, in place of Warren's",
                               {},
                               "Story"});
    rows.front().saved_if_set = true;
  }
  return rows;
}

inline Result<void> read_graphs(const GraphSource& source, FlowOptions& options,
                                std::vector<std::string>& warnings) {
  const bool several = source.files.size() > 1;
  for (const GraphFile& file : source.files) {
    const std::string place = !file.name.empty() ? file.name + ": "
                              : several          ? graph_label(options.graphs.size())
                                                 : "graph: ";
    Result<Document> document = read_json(file.text.value_or(""));
    if (!document) return fail(document.error().code, {place, document.error().message});
    for (const std::string& warning : document->warnings) warnings.push_back(place + warning);
    Graph& graph = several ? options.graphs.emplace_back() : options.graph;
    graph = std::move(document->dungeon.graph);
    graph.weight = file.weight.value_or(graph.weight);
  }
  return {};
}

// Puts its path in place of the label by which the library calls a graph.
inline void name_graph(const Texts& paths, std::string& message) {
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const std::string label = paths.size() > 1 ? graph_label(i) : "graph: ";
    if (paths[i].empty() || !message.starts_with(label)) continue;
    message.replace(0, label.size(), paths[i] + ": ");
    return;
  }
}

template <class Options>
using Make = Result<Dungeon> (*)(const Options&, Seed);

template <class Options>
Result<Maker> prepare(Make<Options> make, Options options, const Content& content,
                      std::vector<std::string>& warnings) {
  if constexpr (std::same_as<Options, FlowOptions>) {
    if (auto ok = read_graphs(content.graph, options, warnings); !ok) return ok.error();
  }
  if constexpr (Masked<Options>) {
    Result<Mask> mask = content.mask.text ? read_mask(*content.mask.text) : Mask();
    if (!mask)
      return fail(mask.error().code, {content.mask.name.empty() ? "mask" : content.mask.name, ":",
                                      mask.error().message});
    options.mask = std::move(*mask);
  }
  if constexpr (std::same_as<Options, TempleOptions>) {
    if (const auto& [name, text] = content.patterns.file; text) {
      const Result<PatternSet> set = read_patterns(*text, name.empty() ? "pattern_file" : name);
      if (!set) return set.error();
      options.pattern_file = *set;
    }
  }
  if constexpr (Templated<Options>) {
    if (!content.templates.empty()) {
      constexpr bool off_slots = std::same_as<Options, FlowOptions> ||
                                 std::same_as<Options, DelveOptions> ||
                                 std::same_as<Options, MixedOptions>;
      constexpr bool side_view = requires { options.figures; };
      const char* const other = side_view ? "the recipe `flow` with figures" : "the recipe `flow`";
      Result<TemplateSet> set =
          make_template_set(content.templates, off_slots ? "free" : "1x1", off_slots ? "" : other);
      if (!set) return set.error();
      options.templates = *set;
    }
  }
  if (content.spawns.on) {
    Result<SpawnTables> tables = SpawnTables::make(content.spawns.tables);
    if (!tables) return tables.error();
    options.content.spawns = *tables;
  }
  const Result<ThemeSet> themes = make_theme_set(content.themes);
  if (!themes) return themes.error();
  options.content.furnish = content.furnish.value_or(!content.themes.files.empty());
  if (options.content.furnish) options.content.themes = *themes;
  bool usual = content.spawns.on;
  if constexpr (std::same_as<Options, FlowOptions>) usual = usual && options.figures == Figures();
  options.content.shutters = content.shutters.value_or(usual ? content.usual_shutters : 0);
  Result<std::vector<std::string>> slips = review(options);
  if (!slips) return slips.error();
  Texts paths;
  for (const GraphFile& file : content.graph.files) paths.push_back(file.name);
  for (std::string& slip : *slips) {
    name_graph(paths, slip);
    warnings.push_back(std::move(slip));
  }
  return Maker([make, options, paths](Seed seed) -> Result<Dungeon> {
    Result<Dungeon> made = make(options, seed);
    if (made) return made;
    Error error = made.error();
    name_graph(paths, error.message);
    return error;
  });
}

// Every recipe's table ends with the rows of its content.
template <class Options>
Recipe recipe(std::string_view name, std::string_view summary, Make<Options> make,
              Content content = {}, Options options = {}) {
  const auto values =
      std::make_shared<std::pair<Options, Content>>(std::move(options), std::move(content));
  return {name,
          summary,
          joined({table_of(values->first), content_table(values->first, values->second)}),
          [=](std::vector<std::string>& warnings) {
            return prepare(make, values->first, values->second, warnings);
          },
          [=] { return recipe(name, summary, make, values->second, values->first); },
          values->second.usual_shutters};
}

inline Content furnished(SamplesOf recipe) {
  const PopulateOptions samples = sample_content(recipe);
  const std::span<const SpawnTable> tables = samples.spawns.tables();
  return {{true, {tables.begin(), tables.end()}, true}, samples.shutters};
}

// Every recipe, with its defaults.
inline std::vector<Recipe> registry() {
  return {
      recipe("slots", "Screen-sized rooms on a slot grid", &slots<>,
             {{false, sample_tables::screen_spawns()}}),
      recipe("rooms", "Scattered rooms and halls", &rooms<>),
      recipe("bsp", "Partitioned rooms and corridors", &bsp<>),
      recipe("zelda", "Slots with locks, keys and a boss", &zelda<>, furnished(SamplesOf::zelda)),
      recipe("isaac", "A branching floor with special rooms", &isaac<>,
             furnished(SamplesOf::isaac)),
      recipe("endless", "A window onto an infinite dungeon", &endless<>,
             furnished(SamplesOf::endless)),
      recipe("caves", "One connected cave", &caves<>),
      recipe("maze", "A maze, on its own or round rooms", &maze<>),
      recipe("mixed", "Several styles in one map", &mixed<>),
      recipe("flow", "Your own graph, built from your own rooms", &flow<>,
             furnished(SamplesOf::flow)),
      recipe("temple", "Screens built round a story: an item, its gates, loops and a boss",
             &temple<>, furnished(SamplesOf::temple)),
      recipe("delve", "A roguelike level: rooms of many kinds, lakes and vaults", &delve<>,
             furnished(SamplesOf::delve)),
      recipe("platformer", "Side view: a run down through a grid of screens", &platformer<>,
             furnished(SamplesOf::side_view)),
      recipe("metroidvania", "Side view: a world that opens up, one ability at a time",
             &metroidvania<>, furnished(SamplesOf::side_view)),
  };
}

inline Result<Recipe> find_recipe(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Recipe& each : registry()) {
    if (each.name == name) return each;
    names.push_back(each.name);
  }
  return fail(ErrorCode::bad_option,
              {"unknown recipe ", in_quotes(name), "; ", suggestion(name, names)});
}

}  // namespace warren::detail::config
