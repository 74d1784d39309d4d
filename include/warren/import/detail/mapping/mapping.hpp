// What a designer's layers, tiles and objects mean, as their warren-mapping.json has it.
// docs/editors.md describes the file.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/import/detail/mapping/selector.hpp"
#include "warren/import/detail/mapping/side_words.hpp"
#include "warren/io/detail/traits.hpp"

namespace warren::detail {

inline std::optional<Tile> built_in_tile(std::string_view name) {
  if (!is_among(name, tile_names)) return std::nullopt;
  return static_cast<Tile>(index_of(name, tile_names));
}

// Three of their own, then the kinds of link, and then those of marker.
inline constexpr auto object_classes = [] {
  std::array<std::string_view, 3 + link_words.size() + marker_words.size()> all = {"room", "solid",
                                                                                   "doorway"};
  std::copy(marker_words.begin(), marker_words.end(),
            std::copy(link_words.begin(), link_words.end(), all.begin() + 3));
  return all;
}();

// All that a meaning can give to an object.
inline constexpr auto object_properties =
    words("is", "name", "key", "cost", "needs", "any_of", "unless", "toggle", "on", "one_way",
          "faces", "shortcut", "through", "fills", "link", "to", "map", "pixels", "opens", "beside",
          "blocks", "value", "own_kind", "chance", "together", "one_of", "socket", "use",
          "required", "role", "forced", "pockets", "footprint", "facing");

inline bool is_terrain_word(std::string_view word) {
  return built_in_tile(word) || is_among(word, trait_words) || is_among(word, side_tile_words);
}
inline bool is_link_word(std::string_view word) {
  return word == "doorway" || is_among(word, link_words);
}

// One of Warren's properties, as the mapping gives it to an object or a map.
struct GivenProperty {
  std::string name = {};
  std::string text = {};                 // Unless it is read from fields.
  std::vector<std::string> fields = {};  // Two make a place: "$x,$y".
  std::vector<std::pair<std::string, std::string>> words =
      {};                      // What the field's values stand for.
  mutable bool found = false;  // Something has had those fields.
};

// A line of "layers", "tiles" or "objects".
struct MappingLine {
  std::string typed;
  Selector selector;
  std::string is = {};  // A tile, a trait, a class of object, or "ignore".
  std::vector<GivenProperty> gives = {};
  bool art = true;  // Of a layer: its pictures go with a room.
  mutable bool matched = false;

  // A door with no properties is a tile, and so is "solid".
  [[nodiscard]] bool makes_objects_of_tiles() const {
    return is_among(is, object_classes) && is != "solid" &&
           (!gives.empty() || !is_terrain_word(is));
  }
};

class MappingTable {
 public:
  static constexpr std::size_t most_selectors = 200;  // Each is tried on every tile and object.

  std::vector<MappingLine> lines;

  // False if it has that line already.
  bool add(MappingLine line) {
    if (!by_text_.emplace(line.selector.text(), lines.size()).second) return false;
    if (!line.selector.is_plain()) selectors_.push_back(lines.size());
    lines.push_back(std::move(line));
    return true;
  }
  [[nodiscard]] bool is_too_long() const { return selectors_.size() > most_selectors; }

  // The most particular line that matches, and of those the first. All that do are marked.
  [[nodiscard]] const MappingLine* find(const Subject& subject) const {
    const MappingLine* best = nullptr;
    const auto take = [&](const MappingLine& line) {
      if (!line.selector.matches(subject)) return;
      line.matched = true;
      if (best == nullptr || line.selector.rank() > best->selector.rank()) best = &line;
    };
    for (const std::string& text : {subject.type, std::to_string(subject.id)}) {
      if (const auto found = by_text_.find(text); found != by_text_.end())
        take(lines[found->second]);
    }
    for (const std::size_t index : selectors_) take(lines[index]);
    return best;
  }

 private:
  std::map<std::string, std::size_t> by_text_;
  std::vector<std::size_t> selectors_;  // The lines that are more than a name.
};

struct LevelPattern {
  std::string typed;
  mutable bool matched = false;

  bool fits(std::string_view level) const {  // NOLINT(modernize-use-nodiscard): it also marks.
    const bool does = detail::fits(folded(typed), folded(level));
    matched = matched || does;
    return does;
  }
};

inline bool any_fits(const std::vector<LevelPattern>& patterns, std::string_view name) {
  bool any = false;
  for (const LevelPattern& each : patterns) any = each.fits(name) || any;
  return any;
}

// A start or a goal. With no tile, it is the one that is drawn in the level.
struct GivenEnd {
  LevelPattern level = {};
  std::optional<Point> at = {};
};

inline constexpr std::string_view forms_of_an_end =
    R"(a tile, as in "3,4" or "Cellar:3,4", or a level's name)";

inline std::optional<GivenEnd> parse_end(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const std::string_view tile = text.substr(colon + 1);
  const std::vector<std::string_view> both = split_at(tile, ",");
  if (colon == text.npos && both.size() == 1 && !number_after(both[0], ""))
    return GivenEnd{{std::string(trimmed(text))}};
  if (both.size() != 2) return std::nullopt;
  const std::optional<int> x = number_after(both[0], "", -most_cells_away);
  const std::optional<int> y = number_after(both[1], "", -most_cells_away);
  if (!x || !y || greater(*x, *y) > most_cells_away) return std::nullopt;
  return GivenEnd{{std::string(colon == text.npos ? "" : trimmed(text.substr(0, colon)))},
                  Point{*x, *y}};
}

struct Mapping {
  std::string path;
  bool found = false;  // There is such a file.
  MappingTable layers;
  MappingTable tiles;
  MappingTable objects;
  std::string otherwise;
  std::vector<GivenProperty> properties;  // Of each map that does not have its own.
  std::set<std::string> harmless;         // Names that are no cause for doubt: see level/clues.hpp.
  std::string world;                      // The one to read as a level, in a project of several.
  std::vector<LevelPattern> only;
  std::vector<LevelPattern> skip;
  ById<std::vector<GivenEnd>, 2> ends = {};  // Starts, and goals.
  std::optional<Gravity> gravity;
  // There are figures: its own, the options' or those of a map that has been read.
  mutable bool side_view = false;

  // In side view the usual words need no line. They rank as a class does.
  [[nodiscard]] const MappingLine* or_usual(const MappingLine* line, std::string_view name) const {
    static const std::array<MappingLine, 3> usual = {
        MappingLine{"platform", Selector("platform"), "platform"},
        MappingLine{"ladder", Selector("ladder"), "ladder"},
        MappingLine{"spikes", Selector("spikes"), "spikes"}};
    if (!side_view || is_harmless(name) ||
        (line != nullptr &&
         (line->is == "ignore" || line->selector.rank() >= usual[0].selector.rank())))
      return line;
    const std::string_view word = usual_side_word(name);
    return word.empty() ? line : &usual[index_of(word, side_tile_words)];
  }
  [[nodiscard]] const MappingLine* of_tile(const Subject& tile) const {
    const MappingLine* const line = tiles.find(tile);
    return side_view && !tile.field("walkable") ? or_usual(line, tile.type) : line;
  }
  // A layer that is called "Platforms" is as often the solid ground.
  [[nodiscard]] const MappingLine* of_layer(std::string_view name) const {
    const MappingLine* const line = layers.find({folded(name)});
    return line != nullptr || folded(name).starts_with("platform") ? line : or_usual(line, name);
  }
  // Empty if it has no line.
  [[nodiscard]] std::string_view layer_is(std::string_view name) const {
    const MappingLine* const line = of_layer(name);
    return line == nullptr ? std::string_view() : line->is;
  }
  [[nodiscard]] bool ignores(std::string_view layer) const { return layer_is(layer) == "ignore"; }
  [[nodiscard]] bool keeps_art_of(std::string_view layer) const {
    const MappingLine* const line = of_layer(layer);
    return line == nullptr || line->art;
  }
  [[nodiscard]] bool is_harmless(std::string_view name) const {
    return harmless.contains(folded(name));
  }
  [[nodiscard]] bool takes(std::string_view level) const {
    for (const std::vector<GivenEnd>& some : ends) {
      for (const GivenEnd& end : some) end.level.fits(level);
    }
    const bool skipped = any_fits(skip, level);
    return (any_fits(only, level) || only.empty()) && !skipped;
  }
};

}  // namespace warren::detail
