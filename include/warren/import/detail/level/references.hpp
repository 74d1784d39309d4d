// Makes locks by name out of locks by reference, which may run either way:
//
//     lever --opens--> door            door --toggle--> lever
//
// Either way the lever gets a name that no other has, and the door asks for that.
#pragma once

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/level/index.hpp"

namespace warren::detail {

class LockReferences {
 public:
  LockReferences(Importing& importing, DrawnLevel& level, const Mapping& mapping,
                 const LevelIndex& index)
      : importing_(importing), level_(level), mapping_(mapping), index_(index) {}

  void resolve() {
    for (const PlacedObject& each : index_.objects) {
      if (each.is_thing()) ++uses_[label_of(*each.object)];
    }
    for (const PlacedObject& each : index_.objects) {
      if (!can_be_locked(each) || importing_.error) continue;
      for (const char* rule : {"key", "needs", "any_of", "unless", "toggle"})
        name_openers(each, rule);
    }
    for (const PlacedObject& each : index_.objects) {
      if (each.is_thing() && !importing_.error) follow_opens(each);
    }
    std::map<std::tuple<const LevelPart*, int, int>, const PlacedObject*> goals;
    for (const PlacedObject& each : index_.objects) {
      if (each.object->meant == "goal" && !level_.exported)
        goals[{each.part, each.object->at.x, each.object->at.y}] = &each;
    }
    for (const PlacedObject& each : index_.objects) {
      const auto goal = goals.find({each.part, each.object->at.x, each.object->at.y});
      if (goal != goals.end() && each.object->meant == "door") lock_goal_with(each, *goal->second);
    }
  }

 private:
  static bool can_be_locked(const PlacedObject& each) {
    return is_link_word(each.object->meant) || each.is_thing() || each.object->meant == "goal";
  }
  static std::string label_of(const EditorObject& object) {
    const std::string_view name = trimmed(object.name.empty() ? object.type : object.name);
    return std::string(name.empty() ? object.meant : name);
  }

  // A name that the mapping gave is meant to be shared.
  const std::string& name_of(const PlacedObject& thing) {
    EditorObject& object = *thing.object;
    if (object.named_by_mapping && !object.name.empty()) return object.name;
    object.name = label_of(object);
    if (uses_[object.name] > 1) {
      const bool several = level_.document.maps.size() > 1;
      object.name += say({"@", several ? thing.part->map->name + ":" : "", object.at});
      if (const int twins = uses_[object.name]++; twins > 0) object.name += say({"+", twins});
    }
    object.named_by_mapping = true;
    return object.name;
  }

  void name_openers(const PlacedObject& door, const char* rule) {
    if (door.property(rule) == nullptr || !door.property(rule)->refers) return;
    EditorProperty& property = door.object->properties[rule];
    const LevelIndex::Found things = index_.meant_by(property, *door.part);
    if (!std::all_of(things.begin(), things.end(), [](const PlacedObject* each) {
          return each != nullptr && each->is_thing();
        })) {
      if (property.mapped)
        refuse(door, {"its ", rule,
                      " must refer to objects of this level that are keys, items or levers"});
      return;
    }
    if (things.size() > 1 && (property.name == "key" || property.name == "toggle"))
      return refuse(door,
                    {"it has one ", rule, R"(; for several, make them items, and use "needs" )",
                     R"(if it takes all or "any_of" if one will do)"});
    property.value.clear();
    property.unreadable = false;
    // Each of them alone is a way to open it.
    const char* const between = rule == std::string_view("any_of") ? "\n\n" : "\n";
    for (const PlacedObject* thing : things) property.value += name_of(*thing) + between;
    importing_.spend_bytes(level_.path, property.value.size());
  }

  void follow_opens(const PlacedObject& thing) {
    const EditorProperty* const opens = thing.property("opens");
    if (opens == nullptr) return;
    thing.object->explained.emplace_back("opens");
    LevelIndex::Found doors;
    const LevelIndex::Found targets = index_.meant_by(*opens, *thing.part);
    if (!importing_.spend_bytes(level_.path, 16 * targets.size())) return;
    for (const PlacedObject* target : targets) {
      if (target != nullptr && can_be_locked(*target)) {
        doors.push_back(target);
      } else if (target == nullptr || !is_no_matter(*target->object)) {
        const std::string what = target == nullptr
                                     ? "something that is not in this level"
                                     : described(*target->object) + ", which is no door";
        level_.doubt(DoubtKind::unread_way, thing.at(),
                     {described(*thing.object), " opens ", what, "; it is"},
                     target == nullptr ? "" : if_harmless(label_of(*target->object)));
      }
    }
    if (doors.empty()) thing.object->meant = "prop";
    if (doors.empty()) return;
    // Keys or items that open the same doors are of one kind.
    std::string& shared = kinds_[{thing.object->meant, label_of(*thing.object), doors}];
    if (shared.empty() || thing.object->meant == "lever" || thing.object->named_by_mapping)
      shared = name_of(thing);
    thing.object->name = shared;
    for (const PlacedObject* door : doors) add_lock(*door, thing);
  }

  void add_lock(const PlacedObject& door, const PlacedObject& thing) {
    const std::string& name = thing.object->name;
    if (!importing_.spend_bytes(level_.path, name.size())) return;
    if (thing.object->meant == "item") {
      EditorProperty& needs = door.object->properties["needs"];
      needs = {"needs", std::move(needs.value) + "\n" + name};
      needs.mapped = true;
      return;
    }
    const char* const rule = thing.object->meant == "key" ? "key" : "toggle";
    if (const EditorProperty* other = door.property(rule); other && trimmed(other->value) != name)
      return refuse(door, {"both ", in_quotes(trimmed(other->value)), " and ", in_quotes(name),
                           " open it; make them items if it takes both, or give them one name ",
                           "if either will do"});
    give(door, rule, name);
  }

  // To step into a door that has the goal in it is to win, so nobody passes it. It becomes wall,
  // and the goal takes its lock.
  void lock_goal_with(const PlacedObject& door, const PlacedObject& goal) {
    bool locked = false;
    for (const char* rule : {"key", "cost", "needs", "any_of", "unless", "toggle", "on"}) {
      if (door.property(rule) == nullptr) continue;
      if (goal.property(rule) != nullptr)
        return refuse(goal, {"it lies in a door, and both have ", rule});
      locked = locked || !is_among(std::string_view(rule), words("cost", "on"));
      (goal.object->properties[rule] = *door.property(rule)).mapped = true;
      door.object->explained.emplace_back(rule);
    }
    // A door that the editor gave to a lever is open at first, unless it says otherwise.
    if (door.property("toggle") && !door.property("toggle")->mapped && !door.property("on"))
      give(goal, "on", "false");
    door.object->meant = locked ? "wall" : "floor";
    door.object->paints = door.object->holds_goal = true;
  }

  [[nodiscard]] bool is_no_matter(const EditorObject& object) const {
    return is_among(object.meant, words("ignore", "prop", "monster", "loot")) ||
           mapping_.is_harmless(object.type) || mapping_.is_harmless(object.name);
  }

  static void give(const PlacedObject& door, const char* name, const std::string& value) {
    door.object->properties[name] = {.name = name, .value = value, .mapped = true};
  }

  void refuse(const PlacedObject& each, std::initializer_list<Word> words) {
    importing_.refuse(
        {place_of(*each.part->file, *each.part->map, *each.object), ": ", say(words)});
  }

  Importing& importing_;
  DrawnLevel& level_;
  const Mapping& mapping_;
  const LevelIndex& index_;
  std::map<std::string, int> uses_;  // How many things have each name or class.
  std::map<std::tuple<std::string, std::string, LevelIndex::Found>, std::string> kinds_;
};

}  // namespace warren::detail
