// Sets one template aside for each room, so that `uses` cannot run out while rooms are placed. A
// room that only capped ones suit may take one from a room that has another choice, which may do
// the same in turn, as in bipartite matching. The seed has no say in it, but rooms trade theirs as
// they are placed: see Site::may_use.
#pragma once

#include "warren/layout/detail/lay_out/planning/menus.hpp"

namespace warren::detail {

struct Reservations {
  static constexpr DesignId none = UINT32_MAX;

  List<DesignId> design_of;  // By room.
  List<int> spare;           // By template: the uses that are kept for no room.
  int lacking = 0;           // The rooms that are left without,
  int shared = 0;            // and the uses of all the templates that they compete for.

  // Returns the first room that is left without, or no_room.
  RoomId make(const TemplateData& data, View<const Menu> menus, View<const std::uint32_t> menu_of) {
    *this = {List<DesignId>(menu_of.size(), none), {}};
    for (const RoomTemplate& design : data.rooms)
      spare.push_back(design.uses == 0 ? INT32_MAX / 2 : design.uses);
    RoomId first = no_room;
    List<bool> full(spare.size());
    for (const bool any_role : {false, true}) {
      const auto choices = [&](RoomId room) { return menus[menu_of[room]].choices(any_role); };
      for (RoomId room = 0; room < design_of.size(); ++room) {
        if (design_of[room] != none || reserve(room, choices, full) || !any_role) continue;
        first = lacking++ == 0 ? room : first;
      }
      if (!any_role) full.assign(spare.size(), false);
    }
    for (DesignId design = 0; design < full.size(); ++design)
      shared += full[design] ? data.rooms[design].uses : 0;
    return first;
  }

 private:
  // The templates that a failed search has met are `full`: no later one can free them.
  template <class Choices>
  bool reserve(RoomId room, Choices choices, List<bool>& full) {
    for (const Fit& fit : choices(room)) {
      if (fit.uses != 0) continue;
      design_of[room] = fit.design;
      --spare[fit.design];
      return true;
    }
    List<RoomId> wanted_by(spare.size(), no_room);
    List<RoomId> rooms(1, room);
    const bool found = breadth_first(rooms, [&](RoomId asker) {
      for (const Fit& fit : choices(asker)) {
        if (wanted_by[fit.design] != no_room || full[fit.design]) continue;
        wanted_by[fit.design] = asker;
        if (spare[fit.design] > 0) {
          --spare[fit.design];
          for (DesignId design = fit.design; design != none;)
            design = std::exchange(design_of[wanted_by[design]], design);
          return true;
        }
        for (RoomId other = 0; other < design_of.size(); ++other) {
          if (design_of[other] == fit.design) rooms.push_back(other);
        }
      }
      return false;
    });
    for (DesignId design = 0; !found && design < full.size(); ++design)
      full[design] = full[design] || wanted_by[design] != no_room;
    return found;
  }
};

}  // namespace warren::detail
