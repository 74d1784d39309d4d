// Chooses the pairs of rooms to join, and routes their corridors.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/layout/detail/neighbours.hpp"
#include "warren/layout/detail/router.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

inline constexpr int short_detour = 6;  // Tiles that a corridor strays from its rooms, by choice.

// Tells whether two rooms are within so many links of each other, at a cost that does not grow
// with the dungeon.
class Nearness {
 public:
  explicit Nearness(const Graph& graph) : exits_(graph), visit_(graph.rooms.size()) {
    queue_.reserve(64);
  }
  void add(const Link& link) { exits_.add(link); }

  bool within(RoomId from, RoomId to, int links) {
    queue_.assign(1, from);
    visit_[from] = ++walk_;
    for (std::size_t i = 0; links > 0; --links) {
      for (const std::size_t ring = queue_.size(); i < ring; ++i) {
        for (auto exit = exits_.first(queue_[i]); exit != Exits::end; exit = exits_.next(exit)) {
          const RoomId room = exits_.beyond(exit);
          if (room == to) return true;
          if (std::exchange(visit_[room], walk_) != walk_) queue_.push_back(room);
        }
      }
    }
    return false;
  }

 private:
  Exits exits_;
  List<std::uint32_t> visit_;
  List<RoomId> queue_;
  std::uint32_t walk_ = 0;
};

// A loop must cut short a walk of three links or more, and the longest go first.
template <RandomEngine Engine>
void add_loops(Layout& layout, Router& router, List<RoomPair> pairs, int percent,
               Random<Engine>& random) {
  int wanted = divide_up(to_int(layout.graph.rooms.size()) * percent, 200);
  Nearness nearness(layout.graph);
  for (const int walk : {7, 4, 2}) {
    std::size_t kept = 0;
    for (const RoomPair pair : pairs) {
      if (wanted == 0) return;
      if (nearness.within(pair.first(), pair.second(), walk)) {
        pairs[kept++] = pair;
      } else if (router.join(pair.first(), pair.second(), short_detour, Dice(random.bits()))) {
        nearness.add(layout.graph.links.back());
        --wanted;
      }
    }
    pairs.resize(kept);
  }
}

// Kruskal's method. A pair with no short way between gets a second chance with the whole map.
template <RandomEngine Engine>
Result<void> add_tree(Layout& layout, Router& router, const List<RoomPair>& pairs,
                      Random<Engine>& random) {
  const Graph& graph = layout.graph;
  DisjointSets groups(graph.rooms.size());
  for (const Link& link : graph.links) groups.join(link.from, link.to);
  for (const int reach : {short_detour, max_side}) {
    for (const RoomPair pair : pairs) {
      if (groups.find(pair.first()) != groups.find(pair.second()) &&
          router.join(pair.first(), pair.second(), reach, Dice(random.bits()))) {
        groups.join(pair.first(), pair.second());
      }
    }
  }
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (groups.find(room) == groups.find(graph.start)) continue;
    return fail(ErrorCode::does_not_fit,
                {"no corridor can reach room ", room, " at ", graph.rooms[room].bounds.corner(),
                 "; leave more space round it, or make corridors narrower"});
  }
  return {};
}

inline Result<void> can_route(const Layout& layout, int corridor_width) {
  if (auto ok = in_range({{"corridor_width", corridor_width, range::corridor_width},
                          {"the layout's floors", layout.floors, 1, 1}});
      !ok) {
    return ok;
  }
  for (RoomId id = 0; id < layout.graph.rooms.size(); ++id) {
    const Rect bounds = layout.graph.rooms[id].bounds;
    if (bounds.width > 0 && bounds.height > 0) continue;
    return malformed({"room ", id,
                      " has no bounds; corridors join rooms that have a place, as add_room(layout, "
                      "bounds) gives"});
  }
  return validate(layout);
}

inline Result<void> rooms_apart(const Router& router) {
  if (router.crowded() == nullptr) return {};
  return malformed({"the room at ", router.crowded()->bounds.corner(),
                    " touches another; leave at least a wall between them"});
}

}  // namespace warren::detail
