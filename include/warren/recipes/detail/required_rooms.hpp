// Rooms that `zelda` or `temple` must have, by role or by template. They are given out once the
// locks are in, and change none of them.
#pragma once

#include <bit>

#include "warren/layout/detail/special_rooms.hpp"
#include "warren/templates/detail/slot_stamping.hpp"

namespace warren::detail {

struct RequiredRooms {
  View<const SpecialRoom> specials;
  View<const std::string> pins;
};

// Why some seed could have no place for this template, or nothing.
inline const char* pin_problem(const TemplateSet& set, const RoomTemplate* design, int times) {
  if (design == nullptr) return "names no template";
  if (design->shape != "1x1") return "is not of shape 1x1";
  if (design->roles[0] == "start" || design->roles[0] == "boss")
    return "is for the start or the boss, which take it by their role";
  if (design->uses != 0 && times > design->uses)
    return "is named more often than its `uses` allows";
  const TemplateData& data = data_of(set);
  const Pose& drawn = data.poses_of(to_size(design - data.rooms.data()))[0];
  const bool any_room = (drawn.allows & 15) == 15 && drawn.needs == 0;
  return any_room ? nullptr : "needs all four doorways, none of them required";
}

// Any room will do but the start, the boss's and those with stairs, so this holds for every seed.
inline Result<void> required_rooms_fit(RequiredRooms asked, const TemplateSet& set, int rooms,
                                       int floors, std::optional<Size> slots) {
  const int wanted = to_int(asked.specials.size() + asked.pins.size());
  if (wanted == 0) return {};
  if (auto ok = in_range({{"the number of specials and pins", wanted, 0, 256}}); !ok) return ok;
  if (const Result<int> certain = certain_rooms(asked.specials); !certain) return certain.error();
  for (const SpecialRoom& special : asked.specials) {
    if (special.key.empty()) continue;
    return fail(ErrorCode::bad_option,
                {"the special room \"", special.role, "\" has a key, but ",
                 "this recipe may have no dead end to lock",
                 take_out("specials", texts_of(asked.specials), special.role)});
  }
  for (const std::string& name : asked.pins) {
    int times = 0;
    for (const std::string& other : asked.pins) times += other == name ? 1 : 0;
    const char* const problem = pin_problem(set, set.find(name), times);
    if (problem == nullptr) continue;
    return fail(ErrorCode::bad_option,
                {"the pin \"", name, "\" ", problem,
                 take_out("pins", {asked.pins.begin(), asked.pins.end()}, name)});
  }
  if (auto ok = in_range({{"floors", floors, 1, max_floors}}); !ok) return ok;
  const int least = wanted + 2 * floors;
  if (slots && slots->width > 0 && slots->height > 0 && slots->area() * floors < least) {
    Size grid = *slots;
    while (grid.area() * floors < least) ++(grid.width > grid.height ? grid.height : grid.width);
    return fail(ErrorCode::does_not_fit, {"the ", wanted, " specials and pins take ", least,
                                          " rooms; slots is ", *slots, set_to("slots", grid)});
  }
  if (rooms >= least) return {};
  return fail(ErrorCode::does_not_fit, {"the ", wanted, " specials and pins take ", least,
                                        " rooms; rooms is ", rooms, set_to("rooms", least)});
}

// Empty dead ends go first, then rooms that the player can skip, and then any.
template <RandomEngine Engine>
List<Pin> hand_out_rooms(Graph& graph, RequiredRooms asked, const TemplateSet& set, Seed seed) {
  List<Pin> pins;
  if (asked.specials.empty() && asked.pins.empty()) return pins;
  List<int> merits(graph.rooms.size());  // 0 for a room that cannot be had.
  for (RoomId id = 0; id < merits.size(); ++id) {
    const Room& room = graph.rooms[id];
    const std::string_view role = graph.names[room.role];
    if (role == "start" || role == "boss" || role == "hub" || role == "miniboss" ||
        room.slots.count > 1)
      continue;
    merits[id] = 1;
    if (role == "secret") continue;
    merits[id] = 1 + (room.critical ? 0 : 1) + (std::has_single_bit(room.door_mask) ? 2 : 0) +
                 (graph.things_in(id).empty() ? 4 : 0);
  }
  for (const Link& link : graph.links) {
    if (link.kind == LinkKind::stairs) merits[link.from] = merits[link.to] = 0;
  }
  Random<Engine> random(stream(seed, Stream::special_rooms));
  const auto take = [&](std::string_view role, Placement placement) {
    RoomId best = 0;
    std::pair<int, int> most;
    for (RoomId id = 0; id < merits.size(); ++id) {
      const int depth = graph.rooms[id].depth;
      const std::pair<int, int> score = {merits[id], placement == Placement::farthest ? depth
                                                     : placement == Placement::nearest
                                                         ? -depth
                                                         : to_int(random.bits() >> 1)};
      if (merits[id] == 0 || score <= most) continue;
      best = id;
      most = score;
    }
    merits[best] = 0;
    graph.rooms[best].role = graph.names.intern(role_named(role));
    return best;
  };
  for (const SpecialRoom& special : asked.specials) {
    if (special.chance == 100 || random.chance(special.chance))
      take(special.role, special.placement);
  }
  for (const std::string& name : asked.pins) {
    const RoomTemplate& design = *set.find(name);
    pins.push_back(
        {take(design.roles[0], Placement::anywhere), to_u32(&design - set.rooms().data())});
  }
  return pins;
}

}  // namespace warren::detail
