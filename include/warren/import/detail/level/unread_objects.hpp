// Looks among a level's objects for walls, locks and ways that the mapping gave no meaning.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/drawn.hpp"

namespace warren::detail {

class UnreadObjects {
 public:
  UnreadObjects(Importing& importing, DrawnLevel& level, const Mapping& mapping)
      : importing_(importing), level_(level), mapping_(mapping), dungeon_(level.document.dungeon) {
    for (const DrawnObject& each : level.objects) by_id_[{each.file, each.drawn->id}] = &each;
    for (const DrawnMarker& each : level.markers) {
      const Marker& marker = each.marker;
      if (marker.kind > MarkerKind::lever) continue;
      vital_.push_back(marker.at);
      if (marker.kind >= MarkerKind::key)
        openers_.insert(folded(dungeon_.graph.names[marker.name]));
    }
  }

  void look() {
    for (const DrawnObject& each : level_.objects) {
      const EditorObject& object = *each.drawn;
      if (object.shape == ObjectShape::text || mapping_.is_harmless(object.type) ||
          mapping_.is_harmless(object.name) || mapping_.is_harmless(object.layer))
        continue;
      if (each.sort != ObjectSort::scenery) look_for_lock(each);
      follow_references(each, object.typed);
      if (each.sort == ObjectSort::terrain) look_for_size(each);
      if (each.sort >= ObjectSort::scenery) look_for_wall(each);
    }
  }

 private:
  static std::string cure(const EditorObject& object) {
    if (!trimmed(object.type).empty())
      return R"(; say what it is in the mapping's "objects")" + if_harmless(object.type);
    return say({"; in the mapping, say what ",
                object.name.empty() ? "its layer" : in_quotes("name=" + object.name), " is",
                if_harmless(object.name.empty() ? object.layer : object.name)});
  }

  void look_for_lock(const DrawnObject& each) {
    const EditorObject& object = *each.drawn;
    const auto named = [&](Words clues) {
      return has_clue(object.type, clues) || has_clue(object.name, clues);
    };
    const bool unknown = each.sort == ObjectSort::unknown;
    if (unknown && named(way_clues)) {
      level_.doubt(DoubtKind::unread_way, each.at, {described(object), " may lead somewhere"},
                   cure(object));
    } else if (unknown && (named(lock_clues) || named(door_clues))) {
      level_.doubt(DoubtKind::unread_barrier, each.at,
                   {described(object), " may be a lock or a key"}, cure(object));
    } else if (each.sort == ObjectSort::plain_door && named(lock_clues)) {
      level_.doubt(DoubtKind::unread_barrier, each.at,
                   {described(object), " is a door with no lock"},
                   R"(; give it a "key", "needs" or "toggle", in the editor or the mapping)" +
                       if_harmless(has_clue(object.type, lock_clues) ? object.type : object.name));
    }
    for (const EditorProperty* property : each.own) {
      if (!may_be_a_lock(each, *property)) continue;
      level_.doubt(
          DoubtKind::unread_barrier, each.at,
          {"the property ", in_quotes(property->name), " may be a lock, on ", described(object)},
          say({"; in the mapping, read it as in ", property->refers ? R"("needs": )" : R"("key": )",
               in_quotes("$" + property->name)}) +
              if_harmless(property->name));
    }
  }

  [[nodiscard]] bool may_be_a_lock(const DrawnObject& each, const EditorProperty& property) const {
    const bool door = each.sort <= ObjectSort::locked_door;
    // On an object that is no door, `open` and its like are about a wall.
    if (!door && has_clue(property.name, free_clues)) return false;
    if (each.drawn->meant == "platform" && usual_side_word(property.name) == "platform")
      return false;
    if (suggests(mapping_, property, lock_clues)) return true;
    if (!door || !is_set(property) || mapping_.is_harmless(property.name)) return false;
    const std::string name = folded(property.name).substr(0, 20);
    const auto rules = words("key", "cost", "needs", "any_of", "unless", "toggle", "one_way");
    return openers_.contains(folded(trimmed(property.value))) ||
           suggests(mapping_, property, wall_clues) ||
           std::any_of(rules.begin(), rules.end(),
                       [&](auto rule) { return edit_distance(name, rule) == 1; });
  }

  // A reference from a door or to one may open it or lead through it, and two objects that refer to
  // each other may be the ends of a passage.
  void follow_references(const DrawnObject& each, const std::vector<PropertyValue>& values,
                         std::string_view name = {}) {
    for (const PropertyValue& value : values) {
      const std::string_view own = value.name.empty() ? name : value.name;
      follow_references(each, value.parts, own);
      const auto other = value.type == "object" && !value.text.empty()
                             ? by_id_.find({each.file, value.text})
                             : by_id_.end();
      const auto is_it = [&](const EditorProperty* property) { return property->name == own; };
      if (other == by_id_.end() || mapping_.is_harmless(own) ||
          std::none_of(each.own.begin(), each.own.end(), is_it))
        continue;
      const bool mutual = !references_.insert(std::minmax(&each, other->second)).second;
      const bool from_door = each.sort <= ObjectSort::locked_door;
      const bool to_door = other->second->sort <= ObjectSort::locked_door;
      // A goal or a thing may be locked too, but a goal often names the next level's start.
      const bool of_thing =
          (each.sort == ObjectSort::room_or_thing && other->second->sort != ObjectSort::scenery) ||
          (other->second->sort == ObjectSort::room_or_thing && each.sort != ObjectSort::scenery);
      const auto is_aside = [](const EditorObject* object) {
        return object->meant == "start" || object->meant == "room";
      };
      if (!mutual && !from_door && !to_door &&
          (!of_thing || is_aside(each.drawn) || is_aside(other->second->drawn)))
        continue;
      level_.doubt(mutual ? DoubtKind::unread_way : DoubtKind::unread_barrier, each.at,
                   {"the reference ", in_quotes(own), " may be a lock or a way, on ",
                    described(*each.drawn)},
                   say({"; in the mapping, read it as in ",
                        mutual || (from_door && to_door)           ? R"("to": )"
                        : from_door || each.drawn->meant == "goal" ? R"("needs": )"
                                                                   : R"("opens": )",
                        in_quotes(say({"$", own})), if_harmless(own)}));
    }
  }

  // The game may make a wall larger than it is drawn.
  void look_for_size(const DrawnObject& each) {
    for (const EditorProperty* property : each.own) {
      if (!number_after(property->value, "", 2) || !suggests(mapping_, *property, size_clues))
        continue;
      level_.doubt(DoubtKind::unread_way, each.at,
                   {"the property ", in_quotes(property->name), " may be the true size of ",
                    described(*each.drawn)},
                   "; Warren cannot read a size from a field, so name the wall's tiles" +
                       if_harmless(property->name));
    }
  }

  // Whatever Warren has no word for may be solid, unless a key or an end of the level lies in it.
  void look_for_wall(const DrawnObject& each) {
    const EditorObject& object = *each.drawn;
    const bool surely =
        each.sort == ObjectSort::solid || (object.collides && !mapping_.is_harmless("@shape")) ||
        std::any_of(each.own.begin(), each.own.end(),
                    [&](const EditorProperty* property) {
                      return suggests(mapping_, *property, wall_clues);
                    }) ||
        has_clue(object.layer, wall_clues) || has_clue(object.layer_type, wall_clues) ||
        !property_that_suggests(mapping_, *object.layer_properties, wall_clues).empty();
    if (!surely && each.sort == ObjectSort::scenery) return;
    const std::uint32_t cause = level_.add_cause(
        {described(object), each.sort == ObjectSort::solid ? " bars" : " may bar", " the way"},
        each.sort == ObjectSort::solid ? R"(; paint the wall in the layer "terrain" too)"
                                       : cure(object));
    const auto within = [&](Position at) {
      return at.floor == each.at.floor && each.area.contains(at.point());
    };
    if (!object.outline.empty()) return trace(each, cause);
    if (!spend(each.area.size().area())) return;
    if (!surely && each.area.size().area() > 1 && spend(to_int(vital_.size())) &&
        std::any_of(vital_.begin(), vital_.end(), within))
      return;
    for (Position at = on_floor(each.area.corner(), each.at.floor); at.y < each.area.bottom();
         ++at.y) {
      for (at.x = each.area.x; at.x < each.area.right(); ++at.x) {
        // An export's one-way shapes only repeat its tiles.
        if (each.sort != ObjectSort::solid ||
            object.type != dungeon_.legend.name(dungeon_.tile(at)))
          level_.suspect(at, cause);
      }
    }
  }

  // A line is in the way where it has floor on both sides, and not where it follows a wall.
  void trace(const DrawnObject& each, std::uint32_t cause) {
    const std::vector<std::array<double, 2>>& outline = each.drawn->outline;
    const Point shift = each.at.point() - each.drawn->at;
    for (std::size_t i = 1; i < outline.size(); ++i) {
      const double across = outline[i][0] - outline[i - 1][0];
      const double down = outline[i][1] - outline[i - 1][1];
      const double length = std::hypot(across, down);
      const int samples = cell_at(2 * length + 0.999, 1);
      if (!spend(samples)) return;
      for (int sample = 0; sample < samples; ++sample) {
        const auto beside = [&](double side) {
          const double along = (sample + 0.5) / samples;
          return on_floor(
              shift + Point{cell_at(outline[i - 1][0] + along * across - side * down / length, 1),
                            cell_at(outline[i - 1][1] + along * down + side * across / length, 1)},
              each.at.floor);
        };
        if (dungeon_.walkable(beside(0.4)) && dungeon_.walkable(beside(-0.4)))
          level_.suspect(beside(0.01), cause);
      }
    }
  }

  bool spend(std::int64_t tiles) {
    covered_ += tiles;
    if (covered_ > max_tiles)
      importing_.refuse({level_.path, ": its objects cover more than ", max_tiles, " tiles in all"},
                        ErrorCode::too_large);
    return !importing_.error;
  }

  Importing& importing_;
  DrawnLevel& level_;
  const Mapping& mapping_;
  const Dungeon& dungeon_;
  std::map<std::pair<const EditorFile*, std::string_view>, const DrawnObject*> by_id_;
  std::set<std::pair<const DrawnObject*, const DrawnObject*>> references_;
  std::set<std::string> openers_;  // The names of keys, items and levers.
  std::vector<Position> vital_;
  std::int64_t covered_ = 0;
};

}  // namespace warren::detail
