// Chooses a kind of door for each link, so that every room has a template with those doors in its
// order. It is a search that strikes out the kinds that cannot be, and seldom has to go back.
#pragma once

#include <bit>

#include "warren/layout/detail/lay_out/pieces.hpp"
#include "warren/layout/detail/lay_out/planning/embedding.hpp"
#include "warren/layout/detail/lay_out/planning/menus.hpp"

namespace warren::detail {

class KindChooser {
 public:
  KindChooser(const Graph& graph, const Parts& parts, const Outlines& outlines, Menus& menus)
      : graph_(graph), parts_(parts), outlines_(outlines), menus_(menus) {
    reset();
  }

  List<DoorKinds> kinds;   // By link: those still possible.
  RoomId stuck = no_room;  // Where it last failed.

  void reset() {
    kinds.assign(graph_.links.size(), outlines_.all_kinds());
    for (LinkId link = 0; link < kinds.size() && !outlines_.uniform(); ++link) {
      if (menus_.takes_door_width(graph_.links[link])) kinds[link] = outlines_.plain_kinds(true);
      kinds[link] &= kinds_for_pieces(graph_.links[link]);
    }
  }

  // Those of a width that the link has a corridor piece for, or all if it needs none.
  [[nodiscard]] DoorKinds kinds_for_pieces(const Link& link) const {
    const TemplateData& data = outlines_.data;
    if (data.pieces.empty() || link.jumps() ||
        (outlines_.door_to_door && pieces_named_by(graph_, link).empty()))
      return outlines_.all_kinds();
    DoorKinds found = 0;
    for (std::size_t i = 0; i < data.pieces.size(); ++i) {
      if (may_take(graph_, link, data.corridors[i]))
        found |= outlines_.kinds_of_width(data.pieces[i].width());
    }
    return found;
  }

  // A room's ends: those that are drawn, in order, and then the others. Valid until the next call.
  View<const DoorRequest> requests_at(RoomId room, const Rings& rings) {
    requests_.clear();
    const auto add = [&](End end) {
      requests_.push_back({{kinds[link_of(end)], end % 2 == 0}, end});
    };
    rings.each_end(room, add);
    ordered = requests_.size();
    for (const End end : parts_.ends_at(room)) {
      if (rings.next[end] == no_end) add(end);
    }
    return requests_;
  }
  std::size_t ordered = 0;  // How many of those are drawn.

  bool fits(RoomId room, const Rings& rings) {
    const View<const DoorRequest> requests = requests_at(room, rings);
    return menus_.any_fits(room, requests, ordered);
  }
  bool allows(RoomId room, const Rings& rings) { return outlines_.uniform() || fits(room, rings); }

  // The kinds that a room can give one end, going by the room alone.
  DoorKinds offered(End end, const Rings& rings) {
    const DoorKinds all = kinds[link_of(end)];
    DoorKinds found = 0;
    for (DoorKinds left = all; left != 0; left &= left - 1) {
      kinds[link_of(end)] = left & ~(left - 1);
      if (fits(room_at(graph_, end), rings)) found |= kinds[link_of(end)];
    }
    kinds[link_of(end)] = all;
    return found;
  }

  // Strikes out what no room allows. False if a link is left with nothing.
  bool narrow_all(const Rings& rings) {
    pending_.clear();
    for (RoomId room = 0; room < graph_.rooms.size(); ++room) pending_.push_back(room);
    return narrow(rings);
  }

  // Leaves each link one kind, favouring those that the set has most of.
  bool choose(const Rings& rings, View<const bool> portal, Random<>& random) {
    if (!narrow_all(rings)) return false;
    struct Choice {
      LinkId link;
      DoorKinds kind;
      std::size_t trail;
    };
    List<Choice> choices;
    int patience = 1'000;
    for (LinkId link = 0; link < kinds.size();) {
      if (portal[link] || std::has_single_bit(kinds[link])) {
        ++link;
        continue;
      }
      choices.push_back({link, draw(kinds[link], random), trail_.size()});
      for (limit(link, choices.back().kind); !narrow(rings); choices.pop_back()) {
        if (choices.empty() || --patience < 0) return false;
        link = choices.back().link;
        for (; trail_.size() > choices.back().trail; trail_.pop_back())
          kinds[trail_.back().link] = trail_.back().kinds;
        limit(link, ~choices.back().kind);
      }
    }
    return true;
  }

 private:
  struct Change {
    LinkId link;
    DoorKinds kinds;  // As they were.
  };

  DoorKinds draw(DoorKinds among, Random<>& random) const {
    DoorKinds drawn = 0;
    std::uint32_t total = 0;
    for (; among != 0; among &= among - 1) {
      const std::uint32_t weight = 1 + outlines_.kinds[std::countr_zero(among)].doorways;
      total += weight;
      if (random.below(total) < weight) drawn = among & ~(among - 1);
    }
    return drawn;
  }

  // Strikes out all but some kinds, in a way that can be undone.
  void limit(LinkId link, DoorKinds to) {
    trail_.push_back({link, kinds[link]});
    kinds[link] &= to;
    pending_.push_back(graph_.links[link].from);
    pending_.push_back(graph_.links[link].to);
  }

  bool narrow(const Rings& rings) {
    while (!pending_.empty()) {
      stuck = pending_.back();
      pending_.pop_back();
      if (!fits(stuck, rings)) {
        pending_.clear();
        return false;
      }
      for (const End end : parts_.ends_at(stuck)) {
        if (kinds[link_of(end)] == 0 || std::has_single_bit(kinds[link_of(end)])) continue;
        if (const DoorKinds left = offered(end, rings); left != kinds[link_of(end)])
          limit(link_of(end), left);
      }
    }
    return true;
  }

  const Graph& graph_;
  const Parts& parts_;
  const Outlines& outlines_;
  Menus& menus_;
  List<DoorRequest> requests_;
  List<RoomId> pending_;
  List<Change> trail_;
};

}  // namespace warren::detail
