// Guesses what is wall and what is floor. A project seldom has two ways to say that, so the surest
// evidence is taken, and what is less sure is only offered.
#pragma once

#include "warren/import/detail/inspect/draft.hpp"

namespace warren::detail {

class TerrainGuess {
 public:
  TerrainGuess(const Census& census, MappingDraft& draft, bool side_view)
      : census_(census), draft_(draft), side_view_(side_view) {
    for (const std::string& name : census.left_out)
      draft.add(Section::layers, name, "\"ignore\"", "Its cells are of another size.");
    guess_named_tiles();
    if (side_view) guess_side_layers();
    guess_properties();
    guess_objects();
    guess_layers();
    if (!walls_ && !side_view) guess_ground_and_obstacles();
    if (!walls_ && !side_view) offer_floor();
    if (!walls_) offer_ids();
    // Where floor is painted, an empty cell is not floor as well.
    const bool painted = !side_view && floor_.cells * 8 > census.all.cells &&
                         floor_.stood_on * 2 >= census.all.stood_on;
    draft.add(Section::top, "otherwise",
              !painted                         ? "\"floor\""
              : wall_cells_ * 4 > floor_.cells ? "\"edge\""
                                               : "\"wall\"");
  }

  std::set<std::string> wall_kinds;  // The objects that are taken for terrain.

 private:
  using Section = MappingDraft::Section;

  static std::string_view meaning_by_name(std::string_view name) {
    if (has_clue(name, words("water", "lake", "river", "sea"))) return "water";
    if (has_clue(name, words("pit", "hole", "lava", "chasm", "abyss"))) return "pit";
    if (has_clue(name, door_clues)) return "door";
    if (has_clue(name, wall_clues) || has_clue(name, words("fence", "rock", "tree", "cliff", "void",
                                                           "oob", "border", "building")))
      return "wall";
    return has_clue(name, words("floor", "ground", "grass", "path", "road", "sand", "dirt",
                                "bridge", "carpet", "walkable", "empty", "air"))
               ? "floor"
               : "";
  }

  // From the side, what is drawn is solid unless its name says otherwise.
  static std::string_view side_meaning(std::string_view name) {
    if (const std::string_view word = side_word_within(name); !word.empty()) return word;
    if (has_clue(name, words("air", "empty", "sky", "background", "bg", "decor", "decoration")))
      return "floor";
    const std::string_view from_above = meaning_by_name(name);
    return from_above == "floor" || has_clue(name, words("terrain", "stone", "brick")) ? "wall"
                                                                                       : from_above;
  }

  // Gives whether the name is one of side view's, and does not move.
  bool guess_side_word(Section section, const std::string& selector, std::string_view name) {
    const std::string_view word = side_view_ ? side_word_within(name) : "";
    if (word.empty() || has_clue(name, motion_clues)) return false;
    if (word == "platform" && !says_one_way(name)) {
      draft_.add(section, selector, "\"wall\"",
                 R"(Or "platform", if it is solid only from above.)");
      walls_ = true;
    } else {
      draft_.add(section, selector, json_string(word));
    }
    return true;
  }

  void guess_side_layers() {
    const bool others = walls_;
    std::vector<std::string> unknown;
    for (const auto& [name, layer] : census_.layers) {
      if (layer.values || layer.by_rules || layer.cells == 0 ||
          guess_side_word(Section::layers, name, name) || others)
        continue;
      if (side_meaning(name).empty()) unknown.push_back(name);
      if (side_meaning(name) != "wall" || layer.solid) continue;
      draft_.add(Section::layers, name, "\"wall\"");
      walls_ = true;
    }
    if (!unknown.empty())
      draft_.offer(Section::layers, unknown[0], "\"spikes\"",
                   say({"Is any of ", some_of(unknown, 6), " deadly, solid or climbed?"}));
  }

  void guess_named_tiles() {
    for (const auto& [selector, tile] : census_.named_tiles) {
      const bool unnamed = !tile.grid.empty() && selector.starts_with(tile.grid + "#");
      std::string meant(tile.says ? folded(selector) : meaning_by_name(unnamed ? "" : selector));
      std::string note;
      if (side_view_ && !tile.says) {
        meant = side_meaning(unnamed ? tile.grid : selector);
        if (meant.empty() || unnamed) note = "A guess: is it wall, platform, ladder or spikes?";
        if (meant.empty()) meant = tile.grid.empty() ? "floor" : "wall";
      }
      if (meant.empty()) {
        // As many objects stand on it as chance would have, or as good as none.
        const bool stood_on =
            tile.stood_on * census_.all.cells * 2 > census_.all.stood_on * tile.cells;
        const bool solid = !tile.grid.empty() && has_clue(tile.grid, wall_clues);
        const bool rim = tile.on_rim * 2 > census_.all.on_rim;
        const bool alone = std::count_if(census_.named_tiles.begin(), census_.named_tiles.end(),
                                         [&grid = tile.grid](const auto& each) {
                                           return each.second.grid == grid;
                                         }) == 1;
        meant = stood_on && !rim && !(solid && alone) ? "floor"
                : solid || rim                        ? "wall"
                                                      : std::string(meaning_by_name(tile.grid));
        if (meant.empty()) meant = tile.grid.empty() ? "floor" : "wall";
        if (!solid) note = "A guess: is it wall, floor, water or pit?";
      }
      if (side_view_ && meant == "water") {
        note = R"(Side view has no water. Is it air ("floor"), "wall" or "spikes"?)";
        if (tile.says) draft_.offer(Section::tiles, selector, "\"floor\"", note);
      }
      if (meant == "floor") floor_ += tile;
      if (meant == "wall") wall_cells_ += tile.cells;
      if (!tile.says) draft_.add(Section::tiles, selector, json_string(meant), std::move(note));
    }
    walls_ = wall_cells_ > 0 || floor_.cells > 0;
  }

  void guess_properties() {
    std::vector<std::string> unknown;
    std::map<std::string, std::vector<std::string>> alike;  // By their first letters, and value.
    for (const auto& [selector, tally] : census_.tile_properties) {
      const std::size_t equals = selector.rfind('=');
      const EditorProperty property = {selector.substr(0, equals), selector.substr(equals + 1)};
      const std::string_view word = usual_side_word(is_set(property) ? property.name : "").empty()
                                        ? usual_side_word(property.value)
                                        : usual_side_word(property.name);
      if (side_view_ && !word.empty()) {
        draft_.add(Section::tiles, selector, json_string(word));
      } else if (suggests({}, property, wall_clues) || meaning_by_name(property.value) == "wall") {
        alike[say({property.name.substr(0, 7), "*=", property.value})].push_back(selector);
      } else if (is_set(property)) {
        unknown.push_back(selector);
      }
    }
    for (const auto& [pattern, all] : alike) {
      for (const std::string& selector : all.size() > 3 ? std::vector{pattern} : all)
        draft_.add(Section::tiles, selector, "\"wall\"");
    }
    bool found = !alike.empty();
    if (census_.shapes.cells > 0 && side_view_ && walls_) {
      // Ladders and coins have shapes too.
      draft_.offer(Section::tiles, "@shape", "\"wall\"", "Is every tile with a shape solid?");
    } else if (census_.shapes.cells > 0) {
      draft_.add(Section::tiles, "@shape", "\"wall\"", "Tiles that have a collision shape.");
      found = true;
    }
    if (!unknown.empty() && (found || !walls_))
      draft_.offer(Section::tiles, unknown[0], "\"wall\"",
                   say({"Does any of ", some_of(unknown, 6), " bar the way?"}));
    walls_ = walls_ || found;
  }

  void guess_objects() {
    std::set<std::string> layers;
    for (const auto& [selector, kind] : census_.kinds) {
      const bool loose = has_clue(kind.word, words("block", "blocker", "barrier"));
      const bool by_layer = kind.by >= KindCount::By::tile;
      if (!is_among(folded(kind.word), object_classes) &&
          guess_side_word(by_layer ? Section::layers : Section::objects,
                          by_layer ? kind.layer : selector, kind.word)) {
        wall_kinds.insert(selector);
        continue;
      }
      if (kind.by == KindCount::By::layer &&
          (kind.solid_layer || has_clue(kind.layer, words("physics")))) {
        draft_.add(Section::layers, kind.layer, "\"wall\"");
      } else if (kind.by <= KindCount::By::name && has_clue(kind.word, wall_clues) && !loose) {
        draft_.add(Section::objects, selector, "\"wall\"");
      } else {
        continue;
      }
      wall_kinds.insert(selector);
      walls_ = true;
    }
  }

  // Beside other walls, a layer that is called "walls" is likely to be their art.
  void guess_layers() {
    const bool others = walls_;
    std::string art;
    for (const auto& [name, layer] : census_.layers) {
      if (!layer.solid || layer.values || layer.by_rules || layer.cells == 0) continue;
      if (others && has_clue(name, words("wall"))) {
        art += (art.empty() ? "" : ", ") + json_string(name);
      } else {
        draft_.add(Section::layers, name, "\"wall\"");
        walls_ = true;
      }
    }
    if (!art.empty()) draft_.offer(Section::top, "harmless", "[" + art + "]", "Is that only art?");
  }

  // A first layer that is painted all over, and one above that lines the rim and leaves the rest.
  void guess_ground_and_obstacles() {
    const CellTally& all = census_.all;
    const EditorMap& fullest = **std::max_element(
        census_.maps.begin(), census_.maps.end(),
        [](const auto* a, const auto* b) { return a->layers.size() < b->layers.size(); });
    const EditorLayer* ground = nullptr;
    const EditorLayer* obstacles = nullptr;
    std::int64_t most_on_rim = all.on_rim / 2;
    std::vector<std::string> others;
    for (const EditorLayer& layer : fullest.layers) {
      const LayerCount& count = census_.layers.at(layer.name);
      const bool full = count.cells * 10 >= all.cells * 8;
      if (count.values || count.by_rules || count.cells == 0) continue;
      if (ground == nullptr) {
        if (full) ground = &layer;
        continue;
      }
      others.push_back(layer.name);
      if (full || count.on_rim <= most_on_rim) continue;
      most_on_rim = count.on_rim;
      obstacles = &layer;
    }
    if (obstacles == nullptr) return;
    draft_.add(Section::layers, ground->name, "\"floor\"", "A guess: it is painted all over.");
    draft_.add(Section::layers, obstacles->name, "\"wall\"",
               "A guess: it lies on top, and round the edge.");
    std::erase(others, obstacles->name);
    if (!others.empty())
      draft_.offer(Section::layers, others[0], "\"wall\"",
                   say({"Does any of ", some_of(others, 6), " bar the way?"}));
    floor_ = census_.layers.at(ground->name);
    wall_cells_ = census_.layers.at(obstacles->name).cells;
    walls_ = true;
  }

  // A layer that leaves much bare, but that objects keep to.
  void offer_floor() {
    for (const auto& [name, layer] : census_.layers) {
      if (layer.stood_on < 8 || layer.stood_on * 10 < census_.all.stood_on * 7 ||
          layer.cells * 10 > census_.all.cells * 8)
        continue;
      draft_.offer(Section::layers, name, "\"floor\"", "Is it all floor? The objects stand on it.");
      floor_ = layer;
    }
  }

  // Tiles that lie mostly on the rim are likely to be its wall.
  void offer_ids() {
    std::map<std::string, std::vector<int>> ids;
    for (const auto& [tile, tally] : census_.bare_tiles) {
      if (tally.on_rim * 2 > tally.cells && ids[tile.first].size() < 24)
        ids[tile.first].push_back(tile.second);
    }
    draft_.ask("Nothing says what is a wall. Name its layer, or its tiles by their ids.");
    for (const auto& [tileset, some] : ids) {
      if (!some.empty())
        draft_.offer(Section::tiles, fmt::format("{}#{}", tileset, fmt::join(some, ",")),
                     "\"wall\"", "These lie round the edge.");
    }
  }

  const Census& census_;
  MappingDraft& draft_;
  bool side_view_;
  CellTally floor_;
  std::int64_t wall_cells_ = 0;  // Of named tiles.
  bool walls_ = false;           // Something tells them.
};

}  // namespace warren::detail
