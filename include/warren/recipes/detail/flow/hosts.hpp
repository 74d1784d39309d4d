// The places that a branch would *spoil*: with one more door, the room could have no template of
// its role. A branch keeps off those, unless it lists them or there are too few others.
#pragma once

#include "warren/layout/detail/lay_out/floors.hpp"
#include "warren/model/detail/branches.hpp"
#include "warren/recipes/detail/flow/wishes.hpp"

namespace warren::detail {

class Hosts {
 public:
  // The graph must be valid. It and the branches must outlive this.
  Hosts(const Graph& graph, const List<Branch>& branches, const TemplateSet& set, int door_width)
      : graph_(graph), branches_(branches), spoilt_(branches.size()) {
    bool any_role = false;
    for (const Branch& branch : branches) {
      for (const RoomId place : branch.places)
        any_role |= data_of(set).role_number(graph.names[graph.rooms[place].role]) != 0;
    }
    if (!any_role || !faultless(set)) return;
    find_spoilt(data_of(set), clamped(door_width, 1, to_int(range::corridor_width.most)));
    List<bool> taken(graph.rooms.size());
    while (most_spoilt < to_int(branches.size()) && !all_fit(0, most_spoilt, taken)) ++most_spoilt;
  }

  int most_spoilt = 0;  // Of the places that are shunned, how many a variant may take.

  [[nodiscard]] bool spoils(std::size_t branch, RoomId place) const {
    return is_among(place, spoilt_[branch]);
  }
  [[nodiscard]] bool shuns(std::size_t branch, RoomId place) const {
    return graph_.attachments[branch].rooms.empty() && spoils(branch, place);
  }

 private:
  void find_spoilt(const TemplateData& data, int door_width) {
    Outlines outlines(data, door_width);
    if (outlines.kinds.size() > Outlines::most_kinds) return;
    Graph graph = graph_;
    wish_for_templates(graph);
    if (!settle_floors(graph)) graph.links = graph_.links;
    Menus menus(graph, outlines);
    List<bool> attached(graph.links.size());
    for (const Attachment& each : graph.attachments) attached[each.link] = true;
    const auto keeps_role = [&](RoomId room, LinkId guest) {
      List<DoorRequest> requests;
      menus.strict[room] = true;
      menus.pads[room] = 0;
      for (End end = 0; end < 2 * graph.links.size(); ++end) {
        const LinkId link = link_of(end);
        if (attached[link] ? link != guest || end % 2 != 0 : room_at(graph, end) != room) continue;
        if ((attached[link] ? graph_ : graph).links[link].jumps()) {
          ++menus.pads[room];
        } else {
          requests.push_back({{outlines.all_kinds(), end % 2 == 0}, end});
        }
      }
      return menus.any_fits(room, requests, 0);
    };
    List<bool> named(graph.rooms.size());
    for (const RoomWish& wish : graph.wishes) named[wish.room] = !wish.templates.empty();
    for (std::size_t i = 0; i < branches_.size(); ++i) {
      for (const RoomId place : branches_[i].places) {
        if (!named[place] && data.role_number(graph.names[graph.rooms[place].role]) != 0 &&
            keeps_role(place, no_link) && !keeps_role(place, graph.attachments[i].link))
          spoilt_[i].push_back(place);
      }
    }
  }

  // Whether the branches from this one on can each have a place, so many of them `shunned` ones.
  bool all_fit(std::size_t branch, int shunned, List<bool>& taken) {
    if (branch == branches_.size()) return true;
    if (graph_.attachments[branch].chance == 0) return all_fit(branch + 1, shunned, taken);
    for (const RoomId place : branches_[branch].places) {
      if (++steps_ > most_steps) return false;
      const int left = shunned - (shuns(branch, place) ? 1 : 0);
      if (left < 0 || std::exchange(taken[place], true)) continue;
      if (all_fit(branch + 1, left, taken)) return true;
      taken[place] = false;
    }
    return false;
  }

  static constexpr int most_steps = 1'000'000;

  const Graph& graph_;
  const List<Branch>& branches_;
  List<List<RoomId>> spoilt_;  // By branch.
  int steps_ = 0;
};

}  // namespace warren::detail
