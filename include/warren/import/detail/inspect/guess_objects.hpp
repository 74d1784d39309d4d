// Guesses what each kind of object is, from the words in its name and from what its fields hold.
#pragma once

#include "warren/import/detail/inspect/draft.hpp"
#include "warren/io/detail/escape.hpp"

namespace warren::detail {

class ObjectGuess {
 public:
  // `on_walls` are the kinds of which some lie on no floor.
  ObjectGuess(const Census& census, const std::set<std::string>& walls,
              const std::set<std::string>& on_walls)
      : census_(census), walls_(walls), on_walls_(on_walls) {
    for (const EditorMap* map : census.maps) level_names_.insert(folded(map->name));
    guess_end("start", words("player", "start", "hero", "begin"), words("spawn", "entrance"));
    const auto has_roles = [](const auto& field) { return roles_in(field.second).size() > 1; };
    rooms_ = census.maps.size() >= 3 && maps_with_["start"] * 2 < census.maps.size() &&
             (maps_with_["start"] == 0 || has_doorways() ||
              std::any_of(census.level_fields.begin(), census.level_fields.end(), has_roles));
    if (rooms_) {
      guesses_.clear();
      settled_.clear();
    }
    if (!rooms_)
      guess_end("goal", words("goal", "finish", "end"),
                words("exit", "stair", "stairs", "ladder", "flag"));
    for (const auto& step : {&ObjectGuess::guess_passage, &ObjectGuess::guess_opener,
                             &ObjectGuess::guess_lock, &ObjectGuess::guess_the_rest}) {
      for (const auto& [selector, kind] : census.kinds) {
        if (is_open(selector)) (this->*step)(selector, kind);
      }
    }
  }

  void write(MappingDraft& draft) const {
    std::vector<std::string> unknown;
    for (const auto& entry : census_.kinds) {
      if (is_open(entry.first) && !is_among(folded(entry.first), object_classes))
        unknown.push_back(entry.first);
      if (is_open(entry.first) && folded(entry.first) == "item" && entry.second.count > 1)
        draft.offer(MappingDraft::Section::objects, entry.first, "\"loot\"",
                    "Is it only loot? An item is what a door needs.");
    }
    if (!unknown.empty())
      draft.offer(MappingDraft::Section::objects, unknown[0], "\"prop\"",
                  say({"Is any of ", some_of(unknown, 8), " a wall, a lock or a way?"}));
    for (const auto& [selector, guess] : guesses_) {
      const bool beside =
          is_among(guess.is, words("goal", "lever")) && on_walls_.contains(guess.kind);
      const std::string more = guess.more + (beside ? R"(, "beside": true)" : "");
      if (more.empty() && guess.is == folded(selector)) continue;
      draft.add(
          MappingDraft::Section::objects, selector,
          more.empty() ? json_string(guess.is) : say({"{\"is\": \"", guess.is, "\"", more, "}"}),
          guess.note);
    }
    rooms_ ? write_roles(draft) : write_ends(draft);
  }

 private:
  struct Guess {
    std::string kind;
    std::string is;
    std::string more = {};  // JSON, from its comma on.
    std::string note = {};
  };

  static std::string given(std::string_view name, std::string_view value) {
    return say({", \"", name, "\": ", json_string(value)});
  }
  static bool is_door(const KindCount& kind) { return has_clue(kind.word, door_clues); }

  [[nodiscard]] bool is_open(const std::string& kind) const {
    return !walls_.contains(kind) && !guesses_.contains(kind) && !settled_.contains(kind);
  }
  void guess(const std::string& kind, std::string is, std::string more = {},
             std::string note = {}) {
    guesses_[kind] = {kind, std::move(is), std::move(more), std::move(note)};
  }

  [[nodiscard]] bool has_doorways() const {
    return std::any_of(census_.kinds.begin(), census_.kinds.end(), [&](const auto& entry) {
      return is_door(entry.second) && entry.second.on_rim * 5 >= entry.second.count * 4 &&
             entry.second.by_map.size() * 2 > census_.maps.size();
    });
  }

  // The best kind, or value of a field: by a sure word before a likely one, then by being in most
  // levels, and then by having the shortest name.
  void guess_end(const std::string& is, Words sure, Words likely) {
    std::tuple<int, std::size_t, int> best = {};
    std::pair<std::string, std::string> found;
    const auto consider = [&](const std::string& selector, const std::string& kind,
                              std::string_view word) {
      const bool whole = is_among(folded(word), sure) || is_among(folded(word), likely);
      // "exit_house" and "door-exit" are more likely to be passages.
      const bool plain = whole || census_.kinds.at(kind).by == KindCount::By::type;
      const int clue = has_clue(word, sure)      ? 3
                       : !has_clue(word, likely) ? 0
                       : whole                   ? 2
                       : plain                   ? 1
                                                 : 0;
      const auto rank =
          std::tuple(clue, census_.kinds.at(kind).by_map.size(), -to_int(word.size()));
      if (clue == 0 || rank <= best || has_clue(word, monster_clues) || guesses_.contains(selector))
        return;
      best = rank;
      found = {selector, kind};
    };
    for (const auto& [selector, kind] : census_.kinds) {
      if (walls_.contains(selector)) continue;
      if (kind.most_in_a_map() <= 4 && leads_to_a_map(kind).first.empty() &&
          (is != "goal" || !is_door(kind) || maps_with_["start"] >= 2))
        consider(selector, selector, kind.word);
      for (const auto& [name, field] : kind.fields) {
        for (const std::string& value : field.values) {
          if (kind.by == KindCount::By::type && field.values.size() <= 8 && value.size() <= 16 &&
              field.values.size() > 1)
            consider(say({selector, ".", name, "=", value}), selector, value);
        }
      }
    }
    // A stage's one door is its way out.
    for (const auto& [selector, kind] : census_.kinds) {
      if (found.first.empty() && is == "goal" && is_door(kind) && kind.most_in_a_map() == 1 &&
          kind.fields.empty() && kind.by_map.size() > 2 &&
          kind.by_map.size() >= maps_with_["start"])
        found = {selector, selector};
    }
    if (found.first.empty()) return;
    guesses_[found.first] = {found.second, is};
    settled_.insert(found.second);
    maps_with_[is] = census_.kinds.at(found.second).by_map.size();
  }

  // The name of a field that holds levels' names, and of one that holds objects'.
  [[nodiscard]] std::pair<std::string, std::string> leads_to_a_map(const KindCount& kind) const {
    std::pair<std::string, std::string> found;
    for (const auto& [name, field] : kind.fields) {
      const auto any = [&values = field.values](auto test) {
        return std::any_of(values.begin(), values.end(), test);
      };
      if (any([&](const std::string& value) {
            return level_names_.contains(folded(stem_of(value)));
          })) {
        found.first = name;
      } else if (has_clue(name, target_clues) && !field.values.empty()) {
        found.second = name;
      }
    }
    return found;
  }

  void guess_passage(const std::string& selector, const KindCount& kind) {
    if (rooms_) return;
    if (const auto [map, to] = leads_to_a_map(kind); !map.empty())
      return guess(selector, "portal",
                   given("map", "$" + map) + (to.empty() ? "" : given("to", "$" + to)));
    const bool way =
        has_clue(kind.word, way_clues) || has_clue(kind.word, words("stair", "ladder"));
    for (const auto& [name, field] : kind.fields) {
      const bool points = field.is_cell || !field.targets.empty();
      if (!field.mutual && !(points && (way || (is_door(kind) && has_clue(name, target_clues)))))
        continue;
      settled_.insert(field.targets.begin(), field.targets.end());
      return guess(selector, "portal", given("to", "$" + name));
    }
  }

  // What refers to doors opens them.
  void guess_opener(const std::string& selector, const KindCount& kind) {
    for (const auto& [name, field] : kind.fields) {
      const auto door = [&](const std::string& target) {
        return is_door(census_.kinds.at(target));
      };
      if (!rooms_ && !is_door(kind) &&
          std::any_of(field.targets.begin(), field.targets.end(), door))
        return guess(selector, has_clue(kind.word, words("key")) ? "key" : "lever",
                     given("opens", "$" + name));
    }
  }

  void guess_lock(const std::string& selector, const KindCount& kind) {
    if (!is_door(kind) || rooms_) return;
    for (const auto& [name, field] : kind.fields) {
      const auto is_used_more = [&own = field](const auto& other) {
        return !other.second.targets.empty() && other.second.set > own.set;
      };
      if (field.set == 0 || std::any_of(kind.fields.begin(), kind.fields.end(), is_used_more))
        continue;
      if (!field.targets.empty()) {
        for (const std::string& target : field.targets) {
          if (is_open(target)) guess(target, "item");
        }
        return guess(selector, "door", given("needs", "$" + name),
                     R"(Or "any_of", if one will do.)");
      }
      if (guess_keys_by_field(field)) return guess(selector, "door", given("key", "$" + name));
    }
    std::vector<std::string> keys;
    int doors = 0;
    for (const auto& entry : census_.kinds) {
      if (is_key(entry.second)) keys.push_back(entry.first);
      doors += is_door(entry.second) ? 1 : 0;
    }
    for (const std::string& key : keys) {
      // "IronKey" goes with "IronGate", and the only key with whatever is locked.
      const std::string stem = without_words(census_.kinds.at(key).word);
      const bool locked = has_clue(kind.word, words("lock", "locked")) || doors == 1 ||
                          (!has_locked_door() && without_words(kind.word).empty());
      if (stem.empty() || keys.size() == 1
              ? !locked && (stem.empty() || stem != without_words(kind.word))
              : stem != without_words(kind.word))
        continue;
      const std::string name = stem.empty() ? "small" : stem;
      guess(key, "key", given("name", name),
            R"(Or "item", and "needs" on its door, if it is not used up.)");
      return guess(selector, "door", given("key", name));
    }
  }

  static bool is_key(const KindCount& kind) {
    return has_clue(kind.word, words("key", "keycard")) && !is_door(kind);
  }
  [[nodiscard]] bool has_locked_door() const {
    return std::any_of(census_.kinds.begin(), census_.kinds.end(), [](const auto& entry) {
      return is_door(entry.second) && has_clue(entry.second.word, words("lock", "locked"));
    });
  }
  static std::string without_words(std::string_view name) {
    std::string rest = folded(name);
    for (const std::string_view word :
         {"keycard", "key", "door", "gate", "locked", "lock", "_", "-", " "})
      rest = replaced(rest, word, "");
    return rest;
  }

  // A field of the door's, whose values some other kind has too.
  bool guess_keys_by_field(const FieldCount& lock) {
    const auto is_lock = [&](const std::string& value) {
      return lock.values.contains(value) &&
             !is_among(folded(value), words("true", "false", "none", "0"));
    };
    for (const auto& [selector, kind] : census_.kinds) {
      for (const auto& [name, field] : kind.fields) {
        if (is_door(kind) || std::none_of(field.values.begin(), field.values.end(), is_lock))
          continue;
        if (is_key(kind)) {
          guess(selector, "key", given("name", "$" + name));
          return true;
        }
        if (number_after(*field.values.begin(), "")) continue;
        guess(selector, "loot");
        for (const std::string& value : field.values) {
          if (is_lock(value))
            guesses_[say({selector, ".", name, "=", value})] = {selector, "key",
                                                                given("name", value)};
        }
        return true;
      }
    }
    return false;
  }

  void guess_the_rest(const std::string& selector, const KindCount& kind) {
    // One exit among many rooms is more likely to be the game's end.
    const bool leads_out =
        has_clue(kind.word, words("doorway")) ||
        (has_clue(kind.word, words("exit", "entrance")) && kind.by_map.size() > 1);
    if (is_door(kind) || (rooms_ && leads_out)) {
      guess(selector, "door", "", has_clue(kind.word, lock_clues) ? "What opens it?" : "");
    } else if (has_clue(kind.word, monster_clues)) {
      guess(selector, "monster");
    } else if (rooms_ && has_clue(kind.word, words("player", "start", "hero"))) {
      guess(selector, "ignore", "", "A level that is made of rooms gets a start of its own.");
    } else if (rooms_ && has_clue(kind.word, words("item")) && kind.most_in_a_map() > 1) {
      guess(selector, "loot", "", R"(Or "item", for where the room's key or item goes.)");
    } else if (has_clue(kind.word,
                        words("coin", "chest", "potion", "pickup", "treasure", "loot", "heart"))) {
      guess(selector, "loot");
    }
  }

  void write_ends(MappingDraft& draft) const {
    const auto count = [&](const char* is) {
      return maps_with_.contains(is) ? maps_with_.at(is) : 0;
    };
    const std::string tile = census_.maps.size() > 1 ? census_.maps[0]->name + ":3,4" : "3,4";
    if (count("start") == 0)
      draft.offer(MappingDraft::Section::top, "start", json_string(tile),
                  "Nothing looks like a start. Where is it?");
    if (count("goal") == 0)
      draft.offer(MappingDraft::Section::top, "goal", json_string(tile),
                  "Nothing looks like a goal. Where is it?");
    if (count("start") > 1 && count("goal") > 1) {
      draft.ask("These look like stages. Judge them with --each-level.");
    } else if (count("start") > 1) {
      draft.offer(MappingDraft::Section::top, "start", json_string(census_.maps[0]->name),
                  "In which level does play begin?");
    }
    write_scratch(draft);
  }

  void write_scratch(MappingDraft& draft) const {
    std::string list;
    for (const EditorMap* map : census_.maps) {
      if (list.size() < 200 && has_clue(map->name, words("test", "template", "scratch", "debug",
                                                         "sandbox", "old", "copy")))
        list += (list.empty() ? "" : ", ") + json_string(map->name);
    }
    if (list.empty() || census_.maps.size() == 1) return;
    if (draft.has(MappingDraft::Section::top, "levels"))
      return draft.ask(
          say({"Is each of ", list, R"( part of the game? If not, add it to "skip".)"}));
    draft.offer(MappingDraft::Section::top, "levels", "{\"skip\": [" + list + "]}",
                "Is that part of the game?");
  }

  // The values that suggest each role.
  static std::map<std::string_view, std::vector<std::string>> roles_in(const FieldCount& field) {
    std::map<std::string_view, std::vector<std::string>> roles;
    for (const std::string& value : field.values) {
      // "CaveEntrance" and "DeadEnd" are plain rooms.
      std::string whole = replaced(folded(value), "room", "");
      std::erase_if(whole, [](char c) { return c < 'a' || c > 'z'; });
      const std::string_view role =
          has_clue(value, words("start", "spawn")) || whole == "entrance" ? "start"
          : has_clue(value, words("mini"))                                ? ""
          : has_clue(value, words("boss", "finale")) || whole == "end"    ? "boss"
          : has_clue(value, words("treasure", "loot"))                    ? "treasure"
          : has_clue(value, words("shop"))                                ? "shop"
                                                                          : "";
      if (!role.empty() && roles[role].size() < 4) roles[role].push_back(value);
    }
    return roles;
  }

  // From the field, or else the levels' names, in which most roles are found.
  void write_roles(MappingDraft& draft) const {
    draft.ask("These look like rooms. Check them with `warren templates`.");
    std::vector<std::pair<std::string, FieldCount>> fields(census_.level_fields.begin(),
                                                           census_.level_fields.end());
    fields.emplace_back("name", FieldCount());
    for (const EditorMap* map : census_.maps) fields.back().second.values.insert(map->name);
    const auto& [name, field] =
        *std::max_element(fields.begin(), fields.end(), [](const auto& a, const auto& b) {
          return roles_in(a.second).size() < roles_in(b.second).size();
        });
    std::string json;
    for (const auto& [role, values] : roles_in(field)) {
      for (const std::string& value : values)
        json += say({", ", json_string(value), ": \"", role, "\""});
    }
    if (!json.empty() && !is_among(folded(name), words("roles", "role")))
      draft.add(MappingDraft::Section::properties, "roles",
                say({"{\"from\": ", json_string(name), json, "}"}));
    write_scratch(draft);
  }

  static constexpr auto monster_clues = words("enemy", "enemies", "monster", "mob", "boss");
  static constexpr auto target_clues =
      words("target", "destination", "dest", "to", "leads", "arrive", "spawn");

  const Census& census_;
  const std::set<std::string>& walls_;
  const std::set<std::string>& on_walls_;
  std::set<std::string> level_names_;
  std::map<std::string, Guess> guesses_;          // By selector.
  std::set<std::string> settled_;                 // Kinds that need no line of their own.
  std::map<std::string, std::size_t> maps_with_;  // A start, and a goal.
  bool rooms_ = false;
};

}  // namespace warren::detail
