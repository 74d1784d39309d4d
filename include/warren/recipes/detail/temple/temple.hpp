#pragma once

#include "warren/recipes/detail/required_rooms.hpp"
#include "warren/recipes/detail/template_stages.hpp"
#include "warren/recipes/detail/temple/campaign.hpp"
#include "warren/recipes/detail/temple/crossings.hpp"
#include "warren/recipes/detail/temple/large_rooms.hpp"
#include "warren/recipes/detail/temple/slots.hpp"
#include "warren/recipes/temple.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren {

namespace detail {

// With the names alone in `wanted`.
inline Result<List<Crossing>> crossings_of(const TempleOptions& options, MissionOptions& wanted) {
  List<Crossing> crossings;
  for (const bool held : {false, true}) {
    const std::vector<std::string>& entries = held ? options.held : options.items;
    for (const std::string& entry : entries) {
      Result<Crossing> crossing = crossing_of(entry, entries, held ? "held" : "items");
      if (!crossing) return crossing.error();
      (held ? wanted.held : wanted.items).push_back(crossing->item);
      crossings.push_back(std::move(*crossing));
    }
  }
  return crossings;
}

// A campaign's lists are checked whole, so that its first temple refuses what its last would.
inline Result<void> campaign_names_suit(const TempleOptions& options) {
  MissionOptions all = {.items = {}};
  if (const auto crossings = crossings_of(options, all); !crossings) return crossings.error();
  if (auto ok = story::name_things(all, options.items); !ok) return ok;
  const std::size_t temples = to_size(options.content.run->levels);
  const std::size_t won = (temples - 1) * greater(options.items.size(), temples) / temples;
  if (options.held.size() + won <= story::most_named) return {};
  return fail(ErrorCode::bad_option,
              {"the last temple would hold ", options.held.size() + won, " items, and the most is ",
               story::most_named, take_last("held", options.held, story::most_named - won)});
}

// The boss shows itself in the hub, which the player leaves by the first drop.
inline void set_ambush(Dungeon& dungeon, RoomId hub) {
  Graph& graph = dungeon.graph;
  graph.rooms[hub].role = graph.names.intern("ambush");
  graph.rooms[hub].intensity = 90;
  const auto after = std::find_if(dungeon.markers.begin(), dungeon.markers.end(),
                                  [&](const Marker& marker) { return marker.room > hub; });
  dungeon.markers.insert(after, {.kind = MarkerKind::monster,
                                 .name = graph.names.intern("pursuer"),
                                 .room = hub,
                                 .at = graph.rooms[hub].at});
}

// `added` of its rooms come from its place in a campaign, so no advice can take them away.
template <RandomEngine Engine>
Result<Dungeon> one_temple(const TempleOptions& options, Seed seed, int added = 0) {
  MissionOptions wanted = {options.rooms,
                           options.floors,
                           {},
                           options.patterns,
                           {},
                           options.stories,
                           options.pattern_file,
                           options.needed_secrets,
                           options.lost_rooms};
  const Result<List<Crossing>> crossings = crossings_of(options, wanted);
  if (!crossings) return crossings.error();
  const TemplateSet& set = options.templates ? options.templates : temple_templates();
  const RequiredRooms asked = {options.specials, options.pins};
  const int specials = to_int(asked.specials.size() + asked.pins.size());
  Result<void> ok = required_rooms_fit(asked, set, max_rooms, 1, {});
  if (!ok) return ok.error();
  const auto outline = story::outlines_of(wanted, specials, &options.items);
  if (!outline && !story::wants_more_rooms(outline.error())) return outline.error();
  if (const Bounded side = {"entrance_side", to_int(options.entrance_side), 0, 3}; !side.holds())
    return side.refusal("entrance_side", "west");
  const int large = options.large_rooms.value_or(options.stories.empty() ? 0 : 20);
  ok = in_range(options.content, options.rooms);
  if (ok) ok = in_range({{"large_rooms", large, range::percent}});
  if (ok) ok = templates_cover(set, options.floors > 1, false);
  if (ok) ok = mask_suits(options.mask, set.slot_size(), options.floors);
  if (!ok) return ok.error();

  const story::Grounds grounds = {options.mask, options.entrance_side, has_large_hub(data_of(set))};
  const int least = to_int(range::temple_rooms.least) + added;
  const int most = most_temple_rooms(grounds, set.slot_size(), options.floors);
  if (outline && options.rooms > most)
    return too_vast(wanted, specials, grounds, set.slot_size(), least, most);
  auto draft = outline ? story::write_mission<Engine>(*outline, grounds, seed, options.content.run)
                       : outline.error();
  if (!draft) return story::too_tight(wanted, specials, grounds, least, most);
  if (large > 0) story::grow_rooms(*draft, data_of(set), large, specials, seed);
  if (options.content.run) story::harden(draft->graph, *options.content.run);
  const RoomId ambush = draft->outline->story == story::Story::pursuit ? draft->hub : no_room;
  Layout layout = layout_of(std::move(*draft), options.mask, set.slot_size());
  const auto pins = hand_out_rooms<Engine>(layout.graph, asked, set, seed);
  if (ok = count_rerolls(layout.graph, options.rerolls, options.rooms); !ok) return ok.error();
  Result<Dungeon> dungeon = stamp_valid<Engine>(std::move(layout), set, seed, pins);
  if (dungeon) ok = draw_crossings(*dungeon, *crossings);
  if (!ok) return ok.error();
  if (dungeon && ambush != no_room) set_ambush(*dungeon, ambush);
  if (dungeon) populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> temple(const TempleOptions& options, Seed seed) {
  using namespace detail;
  if (!options.content.run) return one_temple<Engine>(options, seed);
  const Result<TempleOptions> own = story::temple_of_campaign(options);
  if (!own) return own.error();
  if (auto ok = campaign_names_suit(options); !ok) return ok.error();
  Result<Dungeon> dungeon =
      one_temple<Engine>(*own, level_seed(options.content.run, seed), own->rooms - options.rooms);
  return dungeon ? dungeon : story::in_campaign(dungeon.error(), options, *own);
}

}  // namespace warren
