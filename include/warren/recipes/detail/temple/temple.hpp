#pragma once

#include "warren/recipes/detail/required_rooms.hpp"
#include "warren/recipes/detail/template_stages.hpp"
#include "warren/recipes/detail/temple/crossings.hpp"
#include "warren/recipes/detail/temple/slots.hpp"
#include "warren/recipes/temple.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> temple(const TempleOptions& options, Seed seed) {
  using namespace detail;
  seed = level_seed(options.content.run, seed);
  MissionOptions wanted = {options.rooms, options.floors, {}, options.patterns};
  List<Crossing> crossings;
  for (const std::string& entry : options.items) {
    Result<Crossing> crossing = crossing_of(entry, options.items);
    if (!crossing) return crossing.error();
    wanted.items.push_back(crossing->item);
    crossings.push_back(std::move(*crossing));
  }
  const TemplateSet& set = options.templates ? options.templates : temple_templates();
  const RequiredRooms asked = {options.specials, options.pins};
  const int specials = to_int(asked.specials.size() + asked.pins.size());
  Result<void> ok = required_rooms_fit(asked, set, max_rooms, 1, {});
  if (!ok) return ok.error();
  const Result<story::Outline> outline = story::outline_of(wanted, specials, &options.items);
  if (!outline && outline.error().code != ErrorCode::does_not_fit) return outline.error();
  if (const Bounded side = {"entrance_side", to_int(options.entrance_side), 0, 3}; !side.holds())
    return side.refusal("entrance_side", "west");
  ok = in_range(options.content, options.rooms);
  if (ok) ok = templates_cover(set, options.floors > 1, false);
  if (ok) ok = mask_suits(options.mask, set.slot_size(), options.floors);
  if (!ok) return ok.error();

  const story::Grounds grounds = {options.mask, options.entrance_side, has_large_hub(data_of(set))};
  const int most = most_temple_rooms(grounds, set.slot_size(), options.floors);
  if (outline && options.rooms > most)
    return too_vast(wanted, specials, grounds, set.slot_size(), most);
  auto draft = outline ? story::write_mission<Engine>(*outline, grounds, seed) : outline.error();
  if (!draft) return story::too_tight(wanted, specials, grounds, most);
  Layout layout = layout_of(std::move(*draft), options.mask, set.slot_size());
  const auto pins = hand_out_rooms<Engine>(layout.graph, asked, set, seed);
  if (ok = count_rerolls(layout.graph, options.rerolls, options.rooms); !ok) return ok.error();
  Result<Dungeon> dungeon = stamp_valid<Engine>(std::move(layout), set, seed, pins);
  if (dungeon) ok = draw_crossings(*dungeon, crossings);
  if (!ok) return ok.error();
  if (dungeon) populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace warren
