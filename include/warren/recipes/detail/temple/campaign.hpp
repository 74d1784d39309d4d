// One temple of a run: its size, its items and how hard it is.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/recipes/temple_options.hpp"

namespace warren::detail::story {

inline constexpr int most_temples = 32;
inline constexpr int rooms_more_each_time = 4;

// Where a campaign lists fewer items than it has temples, it goes on with those of these that it
// lacks.
inline std::string further_item(std::size_t number) {
  constexpr std::array<const char*, 8> usual = {"hookshot", "bombs",  "flippers", "bow",
                                                "lantern",  "hammer", "boots",    "mirror"};
  return number < usual.size() ? usual[number] : say({"relic_", number + 1 - usual.size()});
}

inline Result<TempleOptions> temple_of_campaign(const TempleOptions& options) {
  const auto [level, levels] = *options.content.run;
  const Bounded length = {"the number of temples", levels, 1, most_temples};
  Result<void> ok = in_range("run", {"the level", level, 1, length.nearest()}, "/", length);
  const int most =
      to_int(range::temple_rooms.most) - rooms_more_each_time * (to_int(length.nearest()) - 1);
  if (ok) ok = in_range({{"rooms", options.rooms, range::temple_rooms.least, most}});
  if (!ok) return ok.error();

  std::vector<std::string> all = options.items;
  for (std::size_t number = 0; to_int(all.size()) < levels; ++number) {
    bool listed = false;
    for (const std::vector<std::string>* list : {&options.items, &options.held}) {
      for (const std::string& entry : *list)
        listed = listed || entry.substr(0, entry.find(':')) == further_item(number);
    }
    if (!listed) all.push_back(further_item(number));
  }
  TempleOptions own = options;
  const int first = (level - 1) * to_int(all.size()) / levels;
  own.items.assign(all.begin() + first, all.begin() + level * to_int(all.size()) / levels);
  own.held.insert(own.held.end(), all.begin(), all.begin() + first);
  own.rooms += rooms_more_each_time * (level - 1);
  if (own.stories.empty()) own.stories.emplace_back("any");
  return own;
}

// An error of one temple's options, with its advice turned back into the campaign's.
inline Error in_campaign(const Error& error, const TempleOptions& campaign,
                         const TempleOptions& own) {
  Error whole = error;
  for (OptionChange& change : whole.advice) {
    if (change.option == "items" || change.option == "held") return {error.code, error.message};
    if (change.option != "rooms" || own.rooms == campaign.rooms) continue;
    int rooms = 0;
    for (const char digit : change.value) rooms = 10 * rooms + (digit - '0');
    rooms -= own.rooms - campaign.rooms;
    const std::string cause = error.message.substr(0, error.message.rfind("; set "));
    return fail(error.code, {"in temple ", campaign.content.run->level, " of the run, ", cause,
                             set_to("rooms", rooms)});
  }
  return whole;
}

// Each room that has a fight is tenser, by up to 30 in the last temple.
inline void harden(Graph& graph, RunLevel run) {
  const int more = 30 * (run.level - 1) / greater(1, run.levels - 1);
  for (Room& room : graph.rooms) {
    if (room.role != Name::start && room.role != Name::boss)
      room.intensity = static_cast<std::uint8_t>(lesser(99, room.intensity + more));
  }
}

}  // namespace warren::detail::story
