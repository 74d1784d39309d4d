// Names the objects of a room in messages, with the lines of the mapping that would cure them.
#pragma once

#include "warren/import/detail/rooms/art.hpp"

namespace warren::detail::shaping {

inline std::string described_with_id(const EditorObject& object) {
  return described(object) + (object.id.empty() ? "" : say({" (id ", printable(object.id), ")"}));
}

// As the editor has it, up to the colon before what is wrong.
inline std::string named_at(const EditorObject& object) {
  return say({described_with_id(object), " at ", object.at});
}

// The line of "objects" by which just this one means `meaning`, which is JSON. A tile that stands
// for an object has no id, and so no such line.
inline std::string line_for(const EditorMap& map, const EditorObject& object,
                            std::string_view meaning) {
  if (object.id.empty()) return {};
  const auto field = [&](const char* name) {
    return say({object.properties.contains(name) ? "@" : "", name, "="});
  };
  const std::string selector =
      say({field("id"), object.id, " & ", field("level"), replaced(map.name, "&", "*")});
  return say({json_string(selector), ": ", meaning});
}

// How a message ends. `aim` is what the lines do.
inline std::string cure(std::string_view aim, const std::string& lines) {
  if (lines.empty()) return {};
  return say({"; to ", aim, R"(, add to the mapping's "objects": )", lines});
}

inline std::string cure_by_ignoring(const EditorMap& map, const EditorObject& object) {
  return cure("do without that object", line_for(map, object, R"("ignore")"));
}

// Whether one is a copy of the other, in the same place.
inline bool are_twins(const EditorObject& a, const EditorObject& b) {
  const auto same = [](const auto& one, const auto& other) {
    return one.first == other.first && one.second.value == other.second.value &&
           one.second.targets == other.second.targets && one.second.cell == other.second.cell;
  };
  return a.at == b.at && a.area == b.area && a.meant == b.meant && a.type == b.type &&
         a.name == b.name && a.tile.bits == b.tile.bits &&
         std::equal(a.properties.begin(), a.properties.end(), b.properties.begin(),
                    b.properties.end(), same);
}

// Gathers the spots that cannot stand where they are, so that one message cures the room.
class MisplacedSpots {
 public:
  MisplacedSpots(const EditorMap& map, const Grid<Tile>& tiles, const Legend& legend)
      : map_(map), tiles_(tiles), legend_(legend), taken_(tiles.size()) {}

  // `at` is the object's own tile.
  void add(const EditorObject& object, Point at, const TemplateSpots& spot) {
    if (tiles_.get(at) == Tile::edge) return note(object, "it lies outside the room");
    const Rect area = rect_at(spot.at[0], spot.size).clipped(tiles_.bounds());
    for (const Point each : points_in(area)) {
      if (const EditorObject* const other = taken_[each])
        return note(object, "it shares a tile with " + described_with_id(*other));
    }
    taken_.fill(area, &object);
    const Tile tile = tiles_.get(spot.at[0]);
    const bool named = !spot.name.empty() || !spot.own_kind.empty();
    if (tile == Tile::edge || legend_.walkable(tile) || (named && spot.kind != MarkerKind::monster))
      return;
    const std::string problem =
        say({"it is on ", legend_.name(tile), ", where only loot or a prop with a name can be"});
    if (!is_spawn(spot.kind)) return note(object, problem);
    const std::string_view name = spot.name.empty() ? marker_words[spot.kind] : spot.name;
    note(object, problem,
         say({R"({"is": ")", spot.kind == MarkerKind::loot ? "loot" : "prop", R"(", "name": )",
              json_string(name), "}"}));
  }

  // Empty if all are well.
  [[nodiscard]] std::string message() const {
    const std::string more =
        count_ > most_named ? say({"; and ", count_ - most_named, " more"}) : "";
    std::string problems;
    for (const auto& [problem, objects] : problems_)
      problems += say({problems.empty() ? "" : "; ", objects, ": ", problem});
    return problems + more + cure(count_ > 1 ? "mend just those" : "mend just that", lines_);
  }

 private:
  static constexpr int most_named = 10;

  void note(const EditorObject& object, const std::string& problem,
            const std::string& meaning = R"("ignore")") {
    if (++count_ > most_named) return;
    std::string& objects = problems_[problem];
    objects += objects.empty() || object.id.empty()
                   ? say({objects.empty() ? "" : ", and ", named_at(object)})
                   : say({", and id ", printable(object.id), " at ", object.at});
    const std::string line = line_for(map_, object, meaning);
    lines_ += say({lines_.empty() || line.empty() ? "" : ", ", line});
  }

  const EditorMap& map_;
  const Grid<Tile>& tiles_;
  const Legend& legend_;
  Grid<const EditorObject*> taken_;
  int count_ = 0;
  std::map<std::string, std::string> problems_;  // The objects that have each.
  std::string lines_;
};

}  // namespace warren::detail::shaping
