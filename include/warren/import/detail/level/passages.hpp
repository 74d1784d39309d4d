// Finds where each teleporter, and each door to another map, leads.
#pragma once

#include <algorithm>

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/level/index.hpp"
#include "warren/import/detail/mapping/idle_lines.hpp"

namespace warren::detail {

class PassageFinder {
 public:
  struct Arrival {
    Position at;
    Rect area;
    const EditorObject* object = nullptr;  // Unless it is a bare cell.
  };

  // By passage. Nothing for one that leads nowhere that is known, which has been doubted.
  std::map<const EditorObject*, std::optional<Arrival>> arrivals;

  // The level's terrain must have been read.
  PassageFinder(DrawnLevel& level, const LevelIndex& index) : level_(level), index_(index) {
    for (const PlacedObject& each : index.objects) {
      if (is_link_word(each.object->meant) && each.property("from") == nullptr)
        take_lone_reference(each);
    }
    for (const PlacedObject& each : index.objects) {
      if (const EditorProperty* map = is_passage(each) ? each.property("map") : nullptr)
        between_[{each.part, index.map_called(map->value)}].push_back(&each);
    }
    for (const PlacedObject& each : index.objects) {
      if (!is_passage(each)) continue;
      for (const char* name : {"to", "map", "pixels"}) each.object->explained.emplace_back(name);
      arrivals[each.object] = arrival_of(each);
    }
  }

 private:
  // A door's `to` is otherwise the room that an export gave it.
  static bool is_passage(const PlacedObject& each) {
    const auto leads = [&](const char* name) {
      const EditorProperty* const property = each.property(name);
      return property != nullptr && (property->mapped || (each.object->meant == "portal" &&
                                                          each.property("link") == nullptr));
    };
    return is_link_word(each.object->meant) && (leads("to") || leads("map"));
  }

  [[nodiscard]] static const EditorProperty* lone_reference(const PlacedObject& each) {
    const EditorProperty* lone = nullptr;
    for (const auto& [name, property] : each.object->properties) {
      if (!property.refers || property.mapped || is_among(name, each.object->explained) ||
          is_among(name, words("key", "needs", "any_of", "unless", "toggle")))
        continue;
      if (lone != nullptr || property.targets.size() != 1) return nullptr;
      lone = &property;
    }
    return lone;
  }

  // A portal with one reference can only lead there. So can two doors that name each other, if
  // neither has floor behind it.
  void take_lone_reference(const PlacedObject& each) {
    const EditorProperty* const lone = lone_reference(each);
    if (lone == nullptr || is_passage(each) || each.property("link") != nullptr) return;
    const PlacedObject* const other = index_.meant_by(*lone, *each.part)[0];
    if (each.object->meant != "portal") {
      if (other == nullptr || !is_link_word(other->object->meant) || !is_blind(each) ||
          !is_blind(*other))
        return;
      const EditorProperty* const back =
          is_passage(*other) ? other->property("to") : lone_reference(*other);
      if (back == nullptr || back->targets != std::vector{each.object->id}) return;
    }
    each.object->explained.push_back(folded(lone->name));
    EditorProperty to = *lone;
    to.mapped = true;
    each.object->properties["to"] = std::move(to);
  }

  // Whether it has floor on one side only.
  [[nodiscard]] bool is_blind(const PlacedObject& door) const {
    const Rect area = door.area();
    const Point at = door.at().point();
    int sides = 0;
    for (const Point beyond : {Point{area.x - 1, at.y}, Point{area.right(), at.y},
                               Point{at.x, area.y - 1}, Point{at.x, area.bottom()}})
      sides += level_.document.dungeon.walkable(on_floor(beyond, door.at().floor)) ? 1 : 0;
    return sides == 1;
  }

  std::optional<Arrival> arrival_of(const PlacedObject& each) {
    const EditorProperty* const map = each.property("map");
    const EditorProperty* const to = each.property("to");
    const LevelPart* const part =
        map != nullptr ? index_.map_called(trimmed(map->value)) : each.part;
    if (part == nullptr)
      return lost(each, {"the map ", in_quotes(map->value), ", which is not in this level"},
                  index_.map_names.size() > 1 ? nearest_name(stem_of(map->value), index_.map_names)
                                              : "; name the folder that has them all");
    if (const std::optional<Point> cell =
            to != nullptr ? cell_of(each, *to, *part) : std::nullopt) {
      if (part->map->area.contains(*cell))
        return Arrival{part->position(*cell), rect_at(*cell + part->shift)};
      return lost(each, {*cell, ", which is off the map"},
                  R"(; if that is in pixels, say "pixels": true)");
    }
    // With only a map, the player comes out of the passage that leads back, or else at its start.
    LevelIndex::Found found =
        to != nullptr ? index_.meant_by(*to, *part) : between_[{part, each.part}];
    if (found.empty() && to == nullptr) found = index_.all_that_are("start", *part);
    if (part == each.part && found.size() > 1) std::erase(found, &each);
    if (found.size() != 1 || found[0] == nullptr)
      return lost(
          each,
          {found.size() > 1 ? "one of several objects" : "something that is not in this level"},
          R"(; in the mapping, give it "to": an object's name, or a tile such as "3,4")");
    EditorObject& target = *found[0]->object;
    if (!is_among(target.meant, object_classes) && !target.paints) target.meant = "ignore";
    return Arrival{found[0]->at(), found[0]->area(), &target};
  }

  static std::optional<Point> cell_of(const PlacedObject& each, const EditorProperty& to,
                                      const LevelPart& part) {
    if (to.cell || to.refers) return to.cell;
    const std::vector<std::string_view> both = split_at(to.value, ",");
    if (both.size() != 2) return std::nullopt;
    const auto number = [](std::string_view text) {
      return nlohmann::json::parse(text.substr(0, 64), nullptr, /*allow_exceptions=*/false);
    };
    const auto x = number(both[0]);
    const auto y = number(both[1]);
    if (!x.is_number() || !y.is_number()) return std::nullopt;
    const EditorProperty* const pixels = each.property("pixels");
    const Size cell = pixels != nullptr && is_set(*pixels) ? part.file->cell_size : Size{1, 1};
    return Point{cell_at(x.get<double>(), cell.width), cell_at(y.get<double>(), cell.height)};
  }

  std::nullopt_t lost(const PlacedObject& each, std::initializer_list<Word> where,
                      std::string_view cure) {
    level_.doubt(DoubtKind::unread_way, each.at(),
                 {described(*each.object), " leads to ", say(where), "; it is"}, cure);
    return std::nullopt;
  }

  DrawnLevel& level_;
  const LevelIndex& index_;
  std::map<std::pair<const LevelPart*, const LevelPart*>, LevelIndex::Found> between_;
};

}  // namespace warren::detail
