// A Generator's parts, and how the files that its options name are read.
#pragma once

#include <atomic>
#include <variant>

#include "warren/config/detail/config_file.hpp"
#include "warren/config/detail/cpp_source.hpp"
#include "warren/config/detail/importers.hpp"
#include "warren/config/detail/option_info.hpp"
#include "warren/config/detail/side_files.hpp"
#include "warren/config/detail/used_files.hpp"
#include "warren/config/generator.hpp"
#include "warren/io/detail/paths.hpp"

namespace warren {
namespace detail::config {

// `path` as a config at `config_path` means it.
inline std::string beside(std::string_view config_path, const std::string& path) {
  return is_absolute(path) ? path : folder_of(config_path) + path;
}

inline ImportOptions import_options(const ConfigOptions& options) {
  return {options.mapping, options.files, options.folders, options.project, options.uses};
}

// It stops once the set is past its limit, which read_templates then reports.
inline Result<void> load_each(Templates& sources, std::string_view config_path,
                              const ImportOptions& from, RoomGravity& gravity) {
  std::size_t bytes = 0;
  std::string bad_rooms;
  int bad_files = 0;
  for (TemplateSource& source : sources) {
    if (is_imported(source)) source.text = taken_from(config_path, *source.text, from);
    if (source.text || !built_in_text(source.name).empty()) continue;
    source.text.emplace();
    if (bytes > max_template_bytes) continue;
    const std::string path = beside(config_path, source.name);
    const bool drawn =
        is_editor_file(path) || list_through(from.folders, path) || is_editor_json_at(from, path);
    auto text = drawn ? Result<std::string>(rooms_from_editor(path, from, gravity))
                      : read_used(from, path, max_template_bytes);
    if (!text && drawn && names_bad_rooms(text.error())) {
      bad_rooms += (bad_rooms.empty() ? "" : "\n") + text.error().message;
      if (++bad_files == BadRooms::most_named) break;
      continue;
    }
    if (!text) return text.error();
    bytes += drawn ? 0 : text->size();
    source.text = std::move(*text);
  }
  return bad_rooms.empty() ? Result<void>() : malformed({bad_rooms});
}

// If any file has gravity, all are read in side view.
inline Result<void> load_sources(Templates& sources, std::string_view config_path,
                                 const ImportOptions& from, RoomGravity& gravity) {
  const Templates unread = sources;
  Result<void> ok = load_each(sources, config_path, from, gravity);
  if (!gravity.came_late()) return ok;
  for (std::size_t i = 0; i < sources.size(); ++i) {  // Text is kept, as it may come from a pipe.
    if (is_imported(sources[i]) || sources[i].text == "") sources[i] = unread[i];
  }
  return load_each(sources, config_path, in_side_view(from), gravity);
}

template <OneFile T>
Result<void> load_source(T& source, std::string_view config_path, const ImportOptions& from) {
  if (source.text || source.name.empty()) return {};
  Result<std::string> text = read_used(from, beside(config_path, source.name), max_config_bytes);
  if (!text) return text.error();
  source.text = std::move(*text);
  return {};
}

inline Result<void> load_source(ThemeFiles& themes, std::string_view config_path,
                                const ImportOptions& from) {
  for (TemplateSource& file : themes.files) {
    if (file.text || file.name == built_in_name) continue;
    Result<std::string> text = read_theme_file(beside(config_path, file.name), from);
    if (!text) return text.error();
    file.text = std::move(*text);
  }
  return {};
}

inline Result<void> load_files(const Option& option, std::string_view config_path,
                               const ImportOptions& from, RoomGravity& gravity) {
  if (holds<Templates>(option))
    return load_sources(*std::get<Templates*>(option.field), config_path, from, gravity);
  if (holds<GraphSource>(option)) {
    for (GraphFile& file : std::get<GraphSource*>(option.field)->files) {
      if (auto ok = load_source(file, config_path, from); !ok) return ok;
    }
  }
  if (holds<ThemeFiles>(option))
    return load_source(*std::get<ThemeFiles*>(option.field), config_path, from);
  if (holds<PatternFile>(option))
    return load_source(std::get<PatternFile*>(option.field)->file, config_path, from);
  if (holds<MaskSource>(option))
    return load_source(*std::get<MaskSource*>(option.field), config_path, from);
  return {};
}

// The rooms' figures become options, and so are saved. Each yields to one that is set.
inline Result<void> take_figures(const Recipe& recipe, const RoomGravity& gravity) {
  if (!gravity.figures) return {};
  auto* const drop_through = field_named<std::optional<bool>>(recipe.options, "drop_through");
  if (drop_through == nullptr) {
    return fail(ErrorCode::does_not_fit,
                {gravity.place, ": it has `gravity`, and ", recipe.name,
                 " has no side view; use flow, platformer or metroidvania"});
  }
  const auto number = [&](std::size_t i) {
    return field_named<std::optional<int>>(recipe.options, figure_words[i]);
  };
  Figures figures = {.drop_through = *drop_through};
  const auto numbers = numbers_of(figures);
  for (std::size_t i = 0; i < numbers.size(); ++i) *numbers[i] = *number(i);
  figures = side::overridden(*gravity.figures, figures);
  for (std::size_t i = 0; i < numbers.size(); ++i) *number(i) = *numbers[i];
  *drop_through = figures.drop_through;
  if (recipe.name != "flow" || (figures.jump && figures.gap)) return {};
  return fail(ErrorCode::bad_option, {gravity.place, ": ", side::body_of(figures).error()});
}

// The samples of `flow` have props that block, which side view refuses.
inline void suit_samples_to_side_view(const std::vector<Option>& options) {
  Spawns& spawns = *field_named<Spawns>(options, "spawns");
  if (has_figures(options) && spawns.samples) spawns.tables = sample_tables::side_spawns();
}

// As a dungeon's file holds them.
inline std::string saved_json(std::vector<Option> options) {
  std::erase_if(options, [](const Option& option) {
    return option.saved_if_set && is_among(to_json(option), {"null", "[]"});
  });
  return to_json(options);
}

}  // namespace detail::config

struct detail::GeneratorData {
  config::Config config;
  config::Maker make;
  std::string options_json;
  std::vector<std::string> warnings;
  mutable std::atomic<std::size_t> owners = 1;

  static const config::Recipe& recipe_of(const Generator& generator) {
    return generator.data_->config.recipe;
  }

  // The settings come first, so that a file which they replace is never read.
  static Result<Generator> finish(config::Config config, std::span<const Setting> settings,
                                  std::string_view config_path, ImportOptions from) {
    const std::vector<config::Option>& options = config.recipe.options;
    for (const Setting& setting : settings) {  // Themes override a config's `furnish` too.
      if (is_among(setting.name, {"themes", "--themes"}) && !setting.value.empty())
        config::field_named<std::optional<bool>>(options, "furnish")->reset();
    }
    if (auto ok = set_options(options, settings); !ok) return ok.error();
    if (!config.mapping.empty()) config.mapping = config::beside(config_path, config.mapping);
    if (from.mapping.empty()) from.mapping = config.mapping;
    RoomGravity gravity;
    // Any figure has rooms read in side view, and only `flow` can do without.
    if (const auto* jump = config::field_named<std::optional<int>>(options, "jump"))
      from.figures.jump = config.recipe.name == "flow" ? *jump : side::Body().jump;
    for (const config::Option& option : options) {
      bool set = false;
      for (const Setting& setting : settings) set = set || is_for(setting, option);
      if (auto ok = load_files(option, set ? "" : config_path, from, gravity); !ok)
        return ok.error();
    }
    if (auto ok = take_figures(config.recipe, gravity); !ok) return ok.error();
    config::suit_samples_to_side_view(options);
    std::vector<std::string> warnings;
    Result<config::Maker> make = config.recipe.prepare(warnings);
    if (!make) return make.error();
    std::string json = saved_json(options);
    return Generator(new GeneratorData{std::move(config), std::move(*make), std::move(json),
                                       std::move(warnings)});
  }
};

WARREN_API Generator::Generator(const Generator& other) noexcept : data_(other.data_) {
  ++data_->owners;
}

WARREN_API Generator& Generator::operator=(const Generator& other) noexcept {
  Generator copy = other;
  std::swap(data_, copy.data_);
  return *this;
}

WARREN_API Generator::~Generator() {
  if (--data_->owners == 0) delete data_;
}

WARREN_API Result<Generator> Generator::from_json(std::string_view text,
                                                  const ConfigOptions& options) {
  auto config = detail::config::read_config(text, options.recipe);
  if (!config) return config.error();
  return detail::GeneratorData::finish(std::move(*config), options.settings, "",
                                       detail::config::import_options(options));
}

WARREN_API Result<Generator> Generator::from_file(const std::string& path,
                                                  const ConfigOptions& options) {
  using namespace detail::config;
  const Result<std::string> text = read_used(import_options(options), path, max_config_bytes);
  if (!text) return text.error();
  Result<Config> config = read_config(*text, options.recipe);
  if (!config) return detail::fail(config.error().code, {path, ": ", config.error()});
  return detail::GeneratorData::finish(std::move(*config), options.settings, path,
                                       detail::config::import_options(options));
}

WARREN_API Result<Generator> Generator::from_document(const Document& document) {
  using namespace detail::config;
  if (document.recipe.empty() || document.options.empty()) {
    return detail::malformed({"the dungeon has no recipe and options, so it cannot be made again"});
  }
  Result<Recipe> recipe = find_recipe(document.recipe);
  if (!recipe) return recipe.error();
  begin_as_saved(*recipe);
  if (auto ok = set_from_json(recipe->options, document.options); !ok) return ok.error();
  Config config = {std::move(*recipe)};
  if (!document.seed.empty()) config.seed = document.seed;
  return detail::GeneratorData::finish(std::move(config), {}, "", {});
}

WARREN_API Result<Generator> Generator::with(const std::vector<Setting>& settings,
                                             const FileReader& files) const {
  return detail::GeneratorData::finish(
      {data_->config.recipe.clone(), seed(), data_->config.mapping}, settings, "",
      {.files = files});
}

WARREN_API Result<Document> Generator::generate(Seed seed) const {
  return generate_from_text(seed.text());
}

WARREN_API Result<Document> Generator::generate_from_text(std::string_view seed) const {
  if (seed.empty()) return Error{ErrorCode::bad_option, "the seed is empty"};
  if (auto ok = detail::validate_utf8("the seed", seed); !ok) return ok.error();
  Result<Dungeon> dungeon = data_->make(seed);
  if (!dungeon) return dungeon.error();
  return Document{std::move(*dungeon), std::string(recipe()), data_->options_json,
                  std::string(seed)};
}

WARREN_API std::string_view Generator::recipe() const { return data_->config.recipe.name; }

WARREN_API const std::optional<std::string>& Generator::seed() const { return data_->config.seed; }

WARREN_API const std::vector<std::string>& Generator::warnings() const { return data_->warnings; }

WARREN_API std::vector<OptionInfo> Generator::options() const {
  return info_of(data_->config.recipe.options);
}

WARREN_API std::string Generator::to_json(std::string_view seed, const std::string& folder) const {
  std::string config = to_config(data_->config.recipe, seed);
  return folder.empty() ? config : detail::laid_out(detail::anchored_at(config, folder));
}

WARREN_API std::string Generator::to_cpp(std::string_view seed) const {
  return cpp_source(data_->config.recipe, *detail::config::find_recipe(recipe()), seed);
}

WARREN_API std::vector<RecipeInfo> all_recipes() {
  std::vector<RecipeInfo> all;
  for (const detail::config::Recipe& recipe : detail::config::registry()) {
    all.push_back({std::string(recipe.name), std::string(recipe.summary), info_of(recipe.options)});
  }
  return all;
}

WARREN_API Result<std::string> recipe_of_config(const std::string& path, const FileReader& files) {
  using namespace detail::config;
  const Result<std::string> text = detail::read_through(files, path, max_config_bytes);
  if (!text) return text.error();
  const Result<Config> config = read_config(*text);
  if (!config) return detail::fail(config.error().code, {path, ": ", config.error()});
  return std::string(config->recipe.name);
}

WARREN_API Result<TemplateSet> load_templates(const std::vector<std::string>& paths,
                                              const ImportOptions& options) {
  detail::config::Templates sources;
  for (const std::string& path : paths) sources.push_back({path});
  detail::RoomGravity gravity;
  if (auto ok = load_sources(sources, "", options, gravity); !ok) return ok.error();
  return make_template_set(sources, "free", {}, gravity.overridden_by(options.figures));
}

WARREN_API Result<ThemeSet> load_themes(const std::vector<std::string>& paths,
                                        const ImportOptions& options) {
  if (paths.empty()) return built_in_themes();
  detail::config::ThemeFiles themes;
  for (const std::string& path : paths) themes.files.push_back({path});
  if (auto ok = load_source(themes, "", options); !ok) return ok.error();
  return make_theme_set(themes);
}

WARREN_API Result<Document> load_document(const std::string& path, const ImportOptions& options) {
  if (detail::is_editor_file(path) || detail::extension_of(path) == ".world" ||
      detail::list_through(options.folders, path))
    return detail::config::level_from_editor(path, options);
  const Result<std::string> text = detail::config::read_used(options, path, max_file_bytes);
  if (!text) return text.error();
  const bool sketch = detail::config::may_be_sketch(path, *text);
  Result<Document> document =
      sketch ? detail::config::sketch_document(path, *text, options.figures) : read_json(*text);
  if (!document && sketch) return document;
  if (!document && detail::extension_of(path) == ".json" && detail::is_editor_json(*text))
    return detail::config::level_from_editor(path, options);
  if (!document) return detail::fail(document.error().code, {path, ": ", document.error().message});
  if (!options.levels.empty() || !options.start.empty() || !options.goal.empty())
    return detail::fail(
        ErrorCode::bad_option,
        {path, ": a level, a start or a goal can be given only for an editor's file"});
  if (auto ok = detail::config::give_figures(document->dungeon, options.figures); !ok)
    return detail::fail(ok.error().code, {path, ": ", ok.error()});
  document->options = detail::with_rooms(document->options, [&](const std::string& rooms) {
    return detail::config::taken_from(path, rooms, options);
  });
  return document;
}

}  // namespace warren
