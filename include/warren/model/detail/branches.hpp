// The rooms that each Attachment brings, and the places that they may go.
//
//     start - hall - goal          The *trunk* is all that fixed links join to the start. A
//     *branch*
//              |                   hangs by one link from a *place*, which is a room of the trunk.
//            cellar .. ? .. stash - vault
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/graph.hpp"

namespace warren::detail {

struct Branch {
  List<RoomId> rooms;
  List<RoomId> places;
  // If not, the player can only walk in and out again, so its place changes no verdict.
  bool bears_on_play = false;
};

class BranchFinder {
 public:
  // The graph must be valid.
  explicit BranchFinder(const Graph& graph)
      : graph_(graph),
        parts_(graph.rooms.size()),
        links_at_(graph.rooms.size()),
        wish_of_(graph.rooms.size()) {
    List<bool> chosen(graph.links.size());
    for (const Attachment& each : graph.attachments) chosen[each.link] = true;
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      if (chosen[id]) continue;
      parts_.join(graph.links[id].from, graph.links[id].to);
      ++links_at_[graph.links[id].from];
      ++links_at_[graph.links[id].to];
    }
    for (const RoomWish& wish : graph.wishes) wish_of_[wish.room] = &wish;
  }

  // One for each attachment.
  Result<List<Branch>> run() {
    List<Branch> all;
    List<RoomId> hung(1, parts_.find(graph_.start));
    for (const Attachment& each : graph_.attachments) {
      const RoomId root = graph_.links[each.link].to;
      Branch branch;
      Result<void> ok =
          malformed({"other links join that room to the start; take them out, or "
                     "give this link one room as its `from`"});
      if (!is_among(parts_.find(root), hung)) ok = add_rooms(each, branch);
      if (ok) ok = add_places(each, branch);
      if (!ok)
        return malformed(
            {"link ", each.link, " cannot attach room \"", graph_.label(root), "\": ", ok.error()});
      hung.push_back(parts_.find(root));
      all.push_back(std::move(branch));
    }
    return all;
  }

 private:
  Result<void> add_rooms(const Attachment& asked, Branch& branch) {
    const RoomId part = parts_.find(graph_.links[asked.link].to);
    for (RoomId id = 0; id < graph_.rooms.size(); ++id) {
      if (parts_.find(id) == part) branch.rooms.push_back(id);
    }
    bool& bears = branch.bears_on_play;
    for (const Link& link : graph_.links)
      bears |= parts_.find(link.to) == part && (link.locked() || link.one_way);
    for (const Thing& thing : graph_.things) bears |= parts_.find(thing.room) == part;
    for (const RoomId goal : graph_.goals) {
      if (parts_.find(goal) != part) continue;
      if (asked.chance < 100) return malformed({"it leads to a goal, so it cannot have a chance"});
      bears = true;
    }
    return {};
  }

  // Why a room can take no branch, or null.
  const char* unfit(RoomId room) {
    if (parts_.find(room) != parts_.find(graph_.start)) return "has no fixed place itself";
    if (is_among(room, graph_.goals)) return "is a goal";
    const RoomWish* const wish = wish_of_[room];
    if (wish == nullptr) return nullptr;
    if (wish->chance < 100) return "has a chance";
    return wish->repeat != Interval{1, 1} && links_at_[room] > 1 ? "repeats" : nullptr;
  }

  Result<void> add_places(const Attachment& asked, Branch& branch) {
    List<bool> listed(graph_.rooms.size());
    for (const RoomId room : asked.rooms) {
      if (const char* why = unfit(room))
        return malformed({"room \"", graph_.label(room), "\" ", why, "; take it off the list"});
      listed[room] = true;
    }
    for (RoomId id = 0; id < graph_.rooms.size(); ++id) {
      if ((asked.role != Name::none && graph_.rooms[id].role != asked.role) ||
          (asked.dead_end && links_at_[id] != 1))
        continue;
      if (asked.rooms.empty() ? id != graph_.start && unfit(id) == nullptr : listed[id])
        branch.places.push_back(id);
    }
    if (!branch.places.empty()) return {};
    return malformed(
        {"there is no ", asked.dead_end ? "dead end" : "room",
         asked.role == Name::none ? "" : say({" of the role \"", graph_.names[asked.role], "\""}),
         " to take it, where the start, goals and rooms that may go or repeat do not count; add "
         "one, or list rooms by their ids"});
  }

  const Graph& graph_;
  DisjointSets parts_;
  List<int> links_at_;
  std::vector<const RoomWish*> wish_of_;
};

// Gives each attached link the first place that is free, so that the graph is one of its variants.
inline Result<void> attach_at_first_places(Graph& graph) {
  if (graph.attachments.empty()) return {};
  const Result<List<Branch>> branches = BranchFinder(graph).run();
  if (!branches) return branches.error();
  List<RoomId> taken;
  for (const Branch& branch : *branches) {
    std::size_t at = 0;
    while (at + 1 < branch.places.size() && is_among(branch.places[at], taken)) ++at;
    graph.links[graph.attachments[taken.size()].link].from = branch.places[at];
    taken.push_back(branch.places[at]);
  }
  return {};
}

// Why the graph's verdict may not be that of its other variants. Empty if it is.
inline std::string why_variants_may_differ(const Graph& graph) {
  if (graph.attachments.empty()) return "";
  const Result<List<Branch>> branches = BranchFinder(graph).run();
  if (!branches) return branches.error().message;
  for (std::size_t i = 0; i < branches->size(); ++i) {
    if (!(*branches)[i].bears_on_play) continue;
    return say({"link ", graph.attachments[i].link,
                " attaches rooms that bear on play, and only one of its places was tried; `flow` "
                "proves them all"});
  }
  return "";
}

}  // namespace warren::detail
