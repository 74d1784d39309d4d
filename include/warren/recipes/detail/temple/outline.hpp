// The story before it has any rooms: its chapters, what each ends with, and its share of the rooms.
//
// A chapter is one loop, with a prize off it that opens the next. An act is the chapters from one
// item to the next, and all acts have equally many.
#pragma once

#include <algorithm>

#include "warren/locks/detail/placing/puzzle.hpp"
#include "warren/recipes/mission_options.hpp"

namespace warren::detail::story {

enum class Prize : std::uint8_t { seal, item, boss_key };

struct Chapter {
  Prize prize = Prize::seal;
  int act = 0;  // So its item, if that is the prize, is this one in the list.
  int floor = 0;
  bool landing = false;  // Whether it is the first on a new floor.
  int ring = 0;          // The rooms that are set aside for its loop.

  [[nodiscard]] int prize_rooms() const { return prize == Prize::item ? 2 : 1; }
  [[nodiscard]] int least() const { return ring + prize_rooms() + (landing ? 1 : 0); }
};

struct Outline {
  int rooms = 0;
  int floors = 1;
  int spare = 0;  // Rooms beyond the least.
  View<const std::string> items;
  std::uint32_t patterns = 0;  // Bit i allows pattern_names[i].
  List<Chapter> chapters;
};

inline void plan_chapters(Outline& outline, int per_act) {
  const int acts = to_int(outline.items.size()) + 1;
  const int count = acts * per_act;
  outline.chapters.clear();
  outline.spare = outline.rooms - 3;  // The start, the hub and the boss's.
  for (int i = 0; i < count; ++i) {
    const bool ends_act = i % per_act == per_act - 1;
    Chapter chapter = {i == count - 1 ? Prize::boss_key
                       : ends_act     ? Prize::item
                                      : Prize::seal,
                       i / per_act, i * outline.floors / count};
    chapter.landing = i > 0 && chapter.floor > outline.chapters.back().floor;
    chapter.ring = i == 0 ? 4 : chapter.landing ? 3 : 2;
    outline.spare -= chapter.least();
    outline.chapters.push_back(chapter);
  }
}

inline Result<void> name_things(const MissionOptions& options,
                                const std::vector<std::string>& written, Outline& outline) {
  constexpr std::size_t most = 32;
  if (options.items.empty())
    return fail(ErrorCode::bad_option, {"a temple needs an item", set_to("items", "hookshot")});
  Puzzle names;
  if (auto ok = add_items(names, "items", options.items, written, most); !ok) return ok;
  for (const std::string& item : options.items) {
    if (!item.starts_with(token_prefix)) continue;
    return fail(ErrorCode::bad_option, {"an item is named \"", item, "\", as a pattern's own are",
                                        take_out("items", written, item)});
  }
  for (const std::string& name : options.patterns) {
    std::string plain = lower_case(name);
    std::replace(plain.begin(), plain.end(), '-', '_');
    const auto at = index_of(plain, pattern_names);
    outline.patterns |= 1U << at;
    if (at < pattern_names.size()) continue;
    std::string all;
    for (const std::string_view each : pattern_names) all += say({all.empty() ? "" : ", ", each});
    return fail(ErrorCode::bad_option, {"there is no pattern \"", name, "\", only ", all,
                                        take_out("patterns", options.patterns, name)});
  }
  if (outline.patterns == 0) outline.patterns = (1U << pattern_names.size()) - 1;
  return {};
}

// `specials` is how many more rooms must be left over. The result points into `options`. An error
// of the code does_not_fit gets its advice from `too_tight`. `written` is as for add_items.
inline Result<Outline> outline_of(const MissionOptions& options, int specials = 0,
                                  const std::vector<std::string>* written = nullptr) {
  constexpr int usual_chapter = 16;  // Rooms.
  Outline outline = {options.rooms, options.floors, 0, options.items, 0, {}};
  Result<void> ok = in_range({{"rooms", options.rooms, range::temple_rooms},
                              {"floors", options.floors, range::temple_floors}});
  if (ok) ok = name_things(options, written != nullptr ? *written : options.items, outline);
  if (!ok) return ok.error();
  const int acts = to_int(options.items.size()) + 1;
  const int fewest = divide_up(options.floors, acts);
  int per_act =
      greater(fewest, (options.rooms + usual_chapter * acts / 2) / (usual_chapter * acts));
  for (plan_chapters(outline, per_act); outline.spare < specials && per_act > fewest;)
    plan_chapters(outline, --per_act);
  if (outline.spare >= specials) return outline;
  const int least = options.rooms - outline.spare + specials;
  return fail(ErrorCode::does_not_fit,
              {"the items, floors and special rooms take ", least, " rooms, not ", options.rooms});
}

}  // namespace warren::detail::story
