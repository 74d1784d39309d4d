// The story before it has any rooms: its chapters, what each ends with, and its share of the rooms.
//
// A chapter is one loop, with a prize off it that opens the next. An act is the chapters from one
// item to the next.
#pragma once

#include <algorithm>

#include "warren/core/detail/sort.hpp"
#include "warren/locks/detail/placing/puzzle.hpp"
#include "warren/recipes/detail/temple/motifs.hpp"

namespace warren::detail::story {

// In the order of story_names.
enum class Story : std::uint8_t { classic, wings, item_first, central_switch, descent, pursuit };

enum class Prize : std::uint8_t { seal, item, boss_key };

struct Chapter {
  Prize prize = Prize::seal;
  int act = 0;  // So its item, if that is the prize, is this one in the list.
  int floor = 0;
  bool landing =
      false;     // Whether it begins with a room of its own: on a new floor, or below a drop.
  int ring = 0;  // The rooms that are set aside for its loop.

  bool miniboss = false;  // Whether one guards its prize.

  [[nodiscard]] int prize_rooms() const { return miniboss ? 2 : 1; }
  [[nodiscard]] int least() const { return ring + prize_rooms() + (landing ? 1 : 0); }
};

struct Outline {
  int rooms = 0;
  int floors = 1;
  int spare = 0;  // Rooms beyond the least.
  View<const std::string> items;
  Motifs motifs;
  List<Chapter> chapters;
  Story story = Story::classic;
  bool told = false;  // Whether the story was asked for.
  bool may_lose_rooms = true;
  View<const std::string> held = {};

  // Whether every way into a chapter's ring has a lock.
  [[nodiscard]] bool is_gated(int chapter) const {
    if (story == Story::wings || story == Story::descent) return false;
    return chapter > 0 || story == Story::item_first || story == Story::central_switch;
  }
};

// Those that a chapter's own ring may have.
inline std::uint32_t main_motifs(const Outline& outline) {
  return outline.motifs.allowed &
         (outline.story == Story::central_switch ? outline.motifs.reversible : ~0U);
}

// The least rooms of a ring for a designer's pattern, before G and after it. A gate takes the end
// link, unless that only leads out.
inline std::array<int, 2> rooms_round(const DrawnPattern& pattern, bool gated) {
  const Passage& first = pattern.passages[0];
  const Passage& last = pattern.passages.back();
  return {to_int(pattern.goal) + (gated && !first.is_plain() && !first.only_leads(1) ? 1 : 0),
          to_int(pattern.stops.size() - pattern.goal) - 1 +
              (gated && !last.is_plain() && !last.only_leads(0) ? 1 : 0)};
}

inline int first_ring_rooms(const Outline& outline) {
  int least = outline.story == Story::pursuit ? 6 : 4;
  for (std::size_t i = 0; i < outline.motifs.own.size(); ++i) {
    const auto [before, after] = rooms_round(outline.motifs.own[i], outline.is_gated(0));
    if ((outline.motifs.allowed >> (pattern_names.size() + i) & 1) != 0)
      least = greater(least, before + after + 2);
  }
  return least;
}

// Where only a designer's patterns can come again, each later ring has room for the smallest.
inline int later_ring_rooms(const Outline& outline, int chapter) {
  const Motifs& motifs = outline.motifs;
  const std::uint32_t again = main_motifs(outline) & ~motifs.used_once();
  if (again == 0 || to_size(std::countr_zero(again)) < pattern_names.size()) return 0;
  int least = max_rooms;
  for (std::size_t i = 0; i < motifs.own.size(); ++i) {
    const auto [before, after] = rooms_round(motifs.own[i], outline.is_gated(chapter));
    if ((again >> (pattern_names.size() + i) & 1) != 0) least = lesser(least, before + after + 1);
  }
  return least;
}

// The items are spread evenly over the chapters, and the last has none but in `wings`.
inline void plan_chapters(Outline& outline, int count) {
  const Story story = outline.story;
  int act = story == Story::item_first ? 1 : 0;
  const int items = to_int(outline.items.size()) - act;
  outline.chapters.clear();
  outline.spare = outline.rooms - 3 - act;  // The start, the hub, the boss's and a first item's.
  for (int i = 0, won = 0; i < count; ++i) {
    const int next = story == Story::descent ? won * (count - 1) / greater(1, items)
                     : story == Story::wings ? won * count / items
                                             : (won + 1) * count / (items + 1) - 1;
    const bool item = won < items && i == next;
    Chapter chapter = {item                                      ? Prize::item
                       : i == count - 1 && story != Story::wings ? Prize::boss_key
                                                                 : Prize::seal,
                       act, i * outline.floors / count};
    chapter.miniboss = item || (story == Story::item_first && i == count - 1);
    chapter.landing =
        i > 0 && (story == Story::descent || chapter.floor > outline.chapters.back().floor);
    chapter.ring = i == 0                                     ? first_ring_rooms(outline)
                   : chapter.landing || story == Story::wings ? 3
                                                              : 2;
    if (i > 0) chapter.ring = greater(chapter.ring, later_ring_rooms(outline, i));
    outline.spare -= chapter.least();
    outline.chapters.push_back(chapter);
    won += item ? 1 : 0;
    act += item ? 1 : 0;
  }
}

inline constexpr std::size_t most_named = 32;  // In `items`, and in `held`.

inline Result<void> name_things(const MissionOptions& options,
                                const std::vector<std::string>& written) {
  for (const bool held : {false, true}) {
    const char* const option = held ? "held" : "items";
    const std::vector<std::string>& items = held ? options.held : options.items;
    Puzzle names;
    if (auto ok = add_items(names, option, items, held ? items : written, most_named); !ok)
      return ok;
    for (const std::string& item : items) {
      const bool twice = held && is_among(item, options.items);
      if (!twice && !item.starts_with(token_prefix)) continue;
      return fail(ErrorCode::bad_option,
                  {"an item is named \"", item,
                   twice ? "\" in both held and items" : "\", as a pattern's own are",
                   take_out(option, held ? items : written, item)});
    }
  }
  return {};
}

// Why the other options rule a story out, or nothing.
inline const char* against(Story story, const MissionOptions& options, const Motifs& motifs) {
  if (story == Story::descent && !options.lost_rooms.value_or(true))
    return "leaves rooms behind for good, and lost_rooms is false";
  if (story == Story::central_switch && (motifs.allowed & motifs.reversible) == 0)
    return options.needed_secrets.value_or(true)
               ? "needs a pattern with no one-way door, lever, idol or key on its loop"
               : "needs a pattern with no secret or one-way door, lever, idol or key on its loop";
  return nullptr;
}

// Those that the seed may pick, each once.
inline Result<List<Story>> stories_of(const MissionOptions& options, const Motifs& motifs) {
  List<Story> stories;
  for (const std::string& name : options.stories) {
    const std::string plain = plain_name(name);
    const std::size_t named = index_of(plain, story_names);
    if (named == story_names.size() && plain != "any") {
      return fail(ErrorCode::bad_option, {"there is no story \"", name, "\", only any, ",
                                          listed(story_names.data(), story_names.size()),
                                          take_out("stories", options.stories, name)});
    }
    for (std::size_t i = 0; i < story_names.size(); ++i) {
      const char* const why = against(static_cast<Story>(i), options, motifs);
      if (why != nullptr && i == named)
        return fail(ErrorCode::does_not_fit,
                    {"the story \"", name, "\" ", why, take_out("stories", options.stories, name)});
      if (why == nullptr && (i == named || plain == "any") &&
          !is_among(static_cast<Story>(i), stories))
        stories.push_back(static_cast<Story>(i));
    }
  }
  if (stories.empty()) stories.push_back(Story::classic);
  sort(stories);
  return stories;
}

// As many chapters as suit the rooms, or fewer where those would leave under `specials` over.
inline void plan_story(Outline& outline, int specials) {
  const int items = to_int(outline.items.size());
  const int rooms = outline.rooms;
  int step = items + 1;  // All acts have equally many, but in three of the stories.
  int fewest = divide_up(outline.floors, step) * step;
  int count = (rooms + 8 * step) / (16 * step) * step;
  if (outline.story == Story::wings) {
    fewest = greater(greater(2, items), outline.floors);
    count = rooms < 22 ? 2 : rooms < 52 ? 3 : 4;
  } else if (outline.story == Story::descent || outline.story == Story::item_first) {
    const bool descent = outline.story == Story::descent;
    fewest = greater(items + (descent ? 1 : 0), outline.floors);
    count = descent ? 2 + rooms / 28 + rooms / 64 : (rooms + 8) / 16;
  }
  if (outline.story == Story::wings || outline.story == Story::descent ||
      outline.story == Story::item_first)
    step = 1;
  count = greater(count, fewest);
  for (plan_chapters(outline, count); outline.spare < specials && count > fewest;)
    plan_chapters(outline, count -= step);
}

// One for each story that the seed may pick. `specials` is how many more rooms must be left over.
// They point into `options`. An error of the code does_not_fit that has no advice gets it from
// `too_tight`. `written` is as for add_items.
inline Result<List<Outline>> outlines_of(const MissionOptions& options, int specials = 0,
                                         const std::vector<std::string>* written = nullptr) {
  Result<void> ok = in_range({{"rooms", options.rooms, range::temple_rooms},
                              {"floors", options.floors, range::temple_floors}});
  if (ok && options.items.empty())
    ok = fail(ErrorCode::bad_option, {"a temple needs an item", set_to("items", "hookshot")});
  if (ok) ok = name_things(options, written != nullptr ? *written : options.items);
  if (!ok) return ok.error();
  const Result<Motifs> motifs = motifs_of(options);
  if (!motifs) return motifs.error();
  const Result<List<Story>> stories = stories_of(options, *motifs);
  if (!stories) return stories.error();
  List<Outline> all;
  int least = 0;
  for (const Story story : *stories) {
    Outline outline = {options.rooms,
                       options.floors,
                       0,
                       options.items,
                       *motifs,
                       {},
                       story,
                       !options.stories.empty(),
                       options.lost_rooms.value_or(true),
                       options.held};
    plan_story(outline, specials);
    least = greater(least, options.rooms - outline.spare + specials);
    all.push_back(std::move(outline));
  }
  if (least <= options.rooms) return all;
  return fail(ErrorCode::does_not_fit,
              {"the items, floors", options.pattern_file ? ", patterns" : "",
               options.stories.empty() ? "" : ", stories", " and special rooms take ", least,
               " rooms, not ", options.rooms});
}

inline bool wants_more_rooms(const Error& error) {
  return error.code == ErrorCode::does_not_fit && error.advice.empty();
}

}  // namespace warren::detail::story
