// Which templates a room may take. Its *candidates* are those that it lists, or else those of its
// role and then the normal ones. Its *menu* is those of them whose doors suit its links.
#pragma once

#include "warren/layout/detail/lay_out/door_fit.hpp"
#include "warren/layout/detail/lay_out/pads.hpp"

namespace warren::detail {

struct Menu {
  List<Fit> fits;
  std::size_t preferred = 0;  // So many come first and have the role. The others are normal.
  int size = 0;               // The side of a typical one.

  [[nodiscard]] View<const Fit> choices(bool any_role) const {
    return {fits.data(), any_role ? fits.size() : preferred};
  }
};

// Answers are kept, so rooms that ask alike cost one search between them.
class Menus {
 public:
  // The templates that the graph names must be in the set.
  Menus(const Graph& graph, Outlines& outlines)
      : pads(graph.rooms.size()), strict(graph.rooms.size()), all_(outlines) {
    for (std::size_t role = 0; role < lists_.size(); ++role) {
      Candidates& list = lists_[role];
      add_role(list.designs, role);
      list.preferred = list.designs.size();
      if (role > 0) add_role(list.designs, 0);
    }
    for (const Room& room : graph.rooms)
      list_of_.push_back(to_u32(data_.role_number(graph.names[room.role])));
    for (const RoomWish& wish : graph.wishes) {
      if (!wish.templates.empty()) list_of_[wish.room] = add_list(named(wish.templates));
    }
    shows_door_width = outlines.has_door_width();
    for (const Link& link : graph.links)
      shows_door_width = shows_door_width || takes_door_width(link);
    if (!shows_door_width) make_way_for_door_width(graph);
  }

  List<int> pads;     // By room: how many portals it has.
  List<bool> strict;  // By room: whether a normal template will not do in place of its role's.
  bool shows_door_width = false;  // Whether some door is sure to have it.

  [[nodiscard]] View<const DesignId> candidates(RoomId room) const {
    const Candidates& list = lists_[list_of_[room]];
    return {list.designs.data(), strict[room] ? list.preferred : list.designs.size()};
  }

  // Whether a link must have a door of a `door_width` above 1, as both its rooms have plain walls.
  [[nodiscard]] bool takes_door_width(const Link& link) const {
    if (all_.door_width == 1 || link.jumps()) return false;
    for (const RoomId room : {link.from, link.to}) {
      const View<const DesignId> designs = first_choices(room);
      if (designs.empty() || plain_walled(designs).size() < designs.size()) return false;
    }
    return true;
  }

  // Whether some template has doors for the requests, which are as for DoorFit.
  bool any_fits(RoomId room, View<const DoorRequest> requests, std::size_t ordered) {
    Answer& answer = answer_to(room, requests, ordered);
    if (!answer.any) answer.any = find_order(room, requests, ordered);
    return *answer.any;
  }

  // The same, worked out afresh. It leaves the requests in `found_order`, clockwise.
  bool find_order(RoomId room, View<const DoorRequest> requests, std::size_t ordered) {
    for (const DesignId design : candidates(room)) {
      if (poses_that_fit(room, design, requests, ordered, true) != 0) return true;
    }
    return false;
  }
  List<DoorRequest> found_order;

  // An index into `menus`.
  std::uint32_t menu_for(RoomId room, View<const DoorRequest> requests) {
    Answer& answer = answer_to(room, requests, requests.size());
    if (answer.menu) return *answer.menu;
    const Candidates& list = lists_[list_of_[room]];
    Menu menu;
    bool enough = false;
    for (std::size_t i = 0; i < (enough ? list.preferred : list.designs.size()); ++i) {
      const std::uint32_t poses =
          poses_that_fit(room, list.designs[i], requests, requests.size(), false);
      const RoomTemplate& design = data_.rooms[list.designs[i]];
      if (poses == 0) continue;
      menu.fits.push_back({list.designs[i], poses, design.weight, design.difficulty, design.uses});
      menu.size += design.size.width + design.size.height;
      if (i >= list.preferred) continue;
      ++menu.preferred;
      enough |= design.uses == 0;
    }
    menu.size /= 2 * greater(1, to_int(menu.fits.size()));
    menus.push_back(std::move(menu));
    return *(answer.menu = to_u32(menus.size() - 1));
  }

  List<Menu> menus;

 private:
  struct Candidates {
    List<DesignId> designs;
    std::size_t preferred = 0;
  };
  struct Answer {
    std::optional<bool> any;
    std::optional<std::uint32_t> menu;
  };

  std::uint32_t add_list(const List<DesignId>& designs) {
    lists_.push_back({designs, designs.size()});
    return to_u32(lists_.size() - 1);
  }

  [[nodiscard]] List<DesignId> named(const std::vector<std::string>& names) const {
    List<DesignId> found;
    for (DesignId design = 0; design < data_.rooms.size(); ++design) {
      if (is_among(data_.rooms[design].name, names)) found.push_back(design);
    }
    return found;
  }

  [[nodiscard]] View<const DesignId> first_choices(RoomId room) const {
    const Candidates& list = lists_[list_of_[room]];
    return {list.designs.data(), list.preferred > 0 ? list.preferred : list.designs.size()};
  }

  // Those that have `doors anywhere`, and no drawn doorway unless no wide door comes of those.
  [[nodiscard]] List<DesignId> plain_walled(View<const DesignId> designs) const {
    List<DesignId> found;
    for (const DesignId design : designs) {
      bool stretch = false;
      bool drawn = false;
      for (const Doorway& way : data_.rooms[design].doorways)
        (way.anywhere ? stretch : drawn) = true;
      if (stretch && (!drawn || drawn_doorways_too_)) found.push_back(design);
    }
    return found;
  }

  // Neighbours that can both have plain walls keep to such templates.
  void make_way_for_door_width(const Graph& graph) {
    drawn_doorways_too_ = true;
    const auto given = to_u32(lists_.size());
    List<std::uint32_t> narrowed(given);  // By list; 0 until it is made.
    for (const Link& link : graph.links) {
      if (link.jumps() || plain_walled(first_choices(link.from)).empty() ||
          plain_walled(first_choices(link.to)).empty())
        continue;
      shows_door_width = true;
      for (const RoomId room : {link.from, link.to}) {
        if (list_of_[room] >= given) continue;
        std::uint32_t& list = narrowed[list_of_[room]];
        if (list == 0) list = add_list(plain_walled(first_choices(room)));
        list_of_[room] = list;
      }
    }
  }

  void add_role(List<DesignId>& designs, std::size_t role) const {
    if (role == data_.roles.size()) return;
    for (DesignId design = 0; design < data_.rooms.size(); ++design) {
      const RoomTemplate& room = data_.rooms[design];
      if (has_role(room, data_.roles[role]) && !room.feature && !is_among(design, designs))
        designs.push_back(design);
    }
  }

  // The key is a string of all that the answer depends on.
  Answer& answer_to(RoomId room, View<const DoorRequest> requests, std::size_t ordered) {
    key_.clear();
    const auto add = [&](std::uint64_t number) {
      do {
        key_ += static_cast<char>((number & 63) | (number > 63 ? 64 : 0));
      } while ((number >>= 6) != 0);
    };
    add(2 * list_of_[room] + (strict[room] ? 1U : 0U));
    add(to_u32(pads[room]));
    add(all_.uniform() ? 0 : ordered);
    for (const DoorRequest& request : requests) {
      add(request.want.kinds);
      add(all_.directed && request.want.leaves ? 1 : 0);
    }
    const Name name = keys_.intern(key_);
    answers_.resize(keys_.size());
    return answers_[name];
  }

  std::uint32_t poses_that_fit(RoomId room, DesignId design, View<const DoorRequest> requests,
                               std::size_t ordered, bool one_will_do) {
    const int poses = data_.rooms[design].poses;
    if (pads[room] > 0 && pad_count_[design] < 0) {
      pad_count_[design] = INT32_MAX;
      for (const Pose& pose : data_.poses_of(design))
        pad_count_[design] = lesser(pad_count_[design], to_int(pad_places(data_, pose).size()));
    }
    if (pads[room] > greater(0, pad_count_[design])) return 0;
    std::uint32_t found = 0;
    for (int pose = 0; pose < poses && (found == 0 || !one_will_do); ++pose) {
      found_order.clear();
      for (const DoorRequest& request : requests) found_order.push_back(request);
      const Outline& outline = all_[data_.first_pose[design] + to_u32(pose)];
      if (fit_alone(all_, outline, found_order, all_.uniform() ? found_order.size() : ordered))
        found |= 1U << pose;
      if (all_.uniform()) return found == 0 ? 0 : (1U << poses) - 1;  // Its poses are all alike.
    }
    return found;
  }

  Outlines& all_;
  const TemplateData& data_ = all_.data;
  // By role, then one for a role that no template has, then for wishes.
  List<Candidates> lists_ = List<Candidates>(data_.roles.size() + 1);
  List<std::uint32_t> list_of_;                              // By room.
  List<int> pad_count_ = List<int>(data_.rooms.size(), -1);  // By template; -1 until it is known.
  bool drawn_doorways_too_ = false;                          // See plain_walled.
  Names keys_;
  std::string key_;
  List<Answer> answers_;
};

}  // namespace warren::detail
