// The options of the C interface, from JSON.
#pragma once

#include <map>
#include <memory>

#include "warren/config/detail/option_json.hpp"
#include "warren/config/formats.hpp"
#include "warren/config/generator.hpp"
#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/tileset.hpp"
#include "warren/scene/pieces.hpp"

namespace warren::detail::c {

// Gives the first error that `read` leaves in the tree.
template <class Read>
Result<void> read_options(const char* json, Words known, Read read) {
  if (json == nullptr) return {};
  JsonTree tree;
  Result<void> ok = parse_json(json, tree);
  if (ok) {
    JsonValue(tree, 0).allow_only(known);
    read(JsonValue(tree, 0));
    if (tree.error) ok = *tree.error;
  }
  return ok ? ok : fail(ok.error().code, {"options: ", ok.error()});
}

inline std::vector<Setting> read_settings(JsonValue json) {
  std::vector<Setting> settings;
  if (!json.is(JsonType::object, "an object")) return settings;
  json.each_child([&](JsonValue each) {
    if (!each || each.type() >= JsonType::list) each.expected("a flag's text");
    settings.push_back({std::string(each.key()), std::string(each.spelling())});
  });
  return settings;
}

inline ImportOptions read_import_options(JsonValue root) {
  ImportOptions options = {std::string(root["mapping"].text())};
  options.project = root["project"].text();
  root["levels"].each([&](JsonValue name) { options.levels.emplace_back(name.text()); });
  options.start = root["start"].text();
  options.goal = root["goal"].text();
  options.figures = read_figures(root["figures"], {});
  if (!root["files"].is(JsonType::object, "an object")) return options;
  const auto texts = std::make_shared<std::map<std::string, std::string>>();
  root["files"].each_child(
      [&](JsonValue each) { (*texts)[path_within("", std::string(each.key()))] = each.text(); });
  options.files = [texts](const std::string& path, std::size_t /*limit*/) -> Result<std::string> {
    const auto found = texts->find(path_within("", path));
    if (found != texts->end()) return found->second;
    return fail(ErrorCode::file,
                {"cannot read ", path, ": it is not among the files that were given"});
  };
  options.folders = [texts](const std::string& path) -> std::optional<std::vector<std::string>> {
    const std::string folder = folder_of(path_within(path, "x"));
    std::vector<std::string> names;
    for (const auto& file : *texts) {
      if (folder_of(file.first) == folder) names.push_back(file.first.substr(folder.size()));
    }
    return names.empty() ? std::nullopt : std::optional(names);
  };
  return options;
}

inline Result<void> read_load_options(const char* json, ImportOptions& options) {
  const auto known = words("files", "mapping", "project", "levels", "start", "goal", "figures");
  return read_options(json, known, [&](JsonValue root) { options = read_import_options(root); });
}

inline void read_limits(JsonValue root, SolveOptions& options) {
  options.warp_to_start = root["warp_to_start"].flag();
  if (root["budget"]) options.budget = root["budget"].whole<std::int64_t>(0, INT64_MAX);
}

inline Result<void> read_game_options(const char* json, SolveOptions& options) {
  return read_options(json, words("warp_to_start", "budget"),
                      [&](JsonValue root) { read_limits(root, options); });
}

inline Result<void> read_body(const char* json, Figures& figures) {
  return read_options(json, figure_words,
                      [&](JsonValue root) { figures = read_figures(root, {}); });
}

inline Result<void> read_piece_options(const char* json, PieceOptions& options) {
  return read_options(json, words("walls", "run"), [&](JsonValue root) {
    options.walls = root["walls"].choice<WallStyle>(words("fill", "edge", "line"));
    if (root["run"]) options.run = root["run"].whole(1, to_int(range::stair_run.most));
  });
}

inline Result<void> read_format_options(const char* json, FormatOptions& look) {
  const auto known = words("atlas", "portable", "collision", "art_folder", "warp_to_start", "ids",
                           "marks", "settings");
  return read_options(json, known, [&](JsonValue root) {
    if (root["portable"]) look.portable = root["portable"].flag();
    look.collision = root["collision"].choice<Collision>(words("none", "rectangles", "outlines"));
    look.art_folder = root["art_folder"].text();
    look.picture.solving.warp_to_start = root["warp_to_start"].flag();
    look.picture.ids = root["ids"].flag();
    root["marks"].each([&](JsonValue mark) {
      const auto [x, y, floor] = mark.wholes<3>("[x, y, floor]", 0, max_side);
      look.picture.marks.push_back({x, y, floor});
    });
    if (auto ok = set_options(look.picture, read_settings(root["settings"])); !ok)
      root["settings"].refuse(ok.error().message, ok.error().code);
    if (!root["atlas"]) return;
    std::string text;
    append_json(text, root["atlas"]);
    Result<Atlas> atlas = read_atlas(text);
    if (!atlas) return root["atlas"].refuse(atlas.error().message);
    look.atlas = std::move(*atlas);
  });
}

}  // namespace warren::detail::c
