// Corridors for rooms that were placed any way at all, by hand included.
#pragma once

#include <cstdint>
#include <utility>

#include "warren/core/disjoint_sets.hpp"
#include "warren/core/list.hpp"
#include "warren/layout/neighbours.hpp"
#include "warren/layout/router.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren {

struct ConnectOptions {
  int corridor_width = 1;  // Tiles; 1 to max_corridor_width. Doors are as wide.
  // 0 makes a spanning tree, and 100 adds a loop for every second room where there is space. Those
  // that save the longest walk come first.
  int loops = 35;
};

namespace detail {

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
  if (auto ok = in_range({{"corridor_width", corridor_width, 1, max_corridor_width},
                          {"the layout's floors", layout.floors, 1, 1}});
      !ok) {
    return ok;
  }
  return validate(layout);
}

inline Result<void> rooms_apart(const Router& router) {
  if (router.crowded() == nullptr) return {};
  return malformed({"the room at ", router.crowded()->bounds.corner(),
                    " touches another; leave at least a wall between them"});
}

}  // namespace detail

// Adds one corridor between two rooms of a one-floor layout, or says that there is no space for it.
// Time and memory are linear in the map's area.
inline Result<LinkId> add_corridor(Layout& layout, RoomId from, RoomId to, int width = 1) {
  if (auto ok = detail::can_route(layout, width); !ok) return ok.error();
  if (from == to || detail::greater(from, to) >= layout.graph.rooms.size()) {
    return detail::malformed({"rooms ", from, " and ", to, " are not two rooms of the layout"});
  }
  detail::Router router(layout, width);
  if (auto ok = detail::rooms_apart(router); !ok) return ok.error();
  if (!router.join(from, to, max_side, detail::Dice(UINT32_MAX / 4))) {
    return detail::fail(ErrorCode::does_not_fit,
                        {"no corridor ", width, " wide fits between rooms ", from, " and ", to});
  }
  return detail::to_u32(layout.graph.links.size() - 1);
}

// Joins all the rooms of a one-floor layout, keeping any links that it has, adds loops, and calls
// pace_rooms. Corridors never meet, so rooms packed too tightly for them are an error. Time and
// memory are about linear in the map's area.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> connect_rooms(Layout layout, const ConnectOptions& options, Seed seed) {
  if (auto ok = detail::in_range({{"loops", options.loops, 0, 100}}); !ok) return ok.error();
  if (auto ok = detail::can_route(layout, options.corridor_width); !ok) return ok.error();
  detail::Router router(layout, options.corridor_width);
  if (auto ok = detail::rooms_apart(router); !ok) return ok.error();
  detail::List<detail::RoomPair> pairs = detail::neighbouring_rooms(layout);
  // The tree is the same on every seed, so whether it fits depends on the rooms alone.
  Random<Engine> fixed(0);
  if (auto ok = detail::add_tree(layout, router, pairs, fixed); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::corridors).split(1));
  detail::add_loops(layout, router, std::move(pairs), options.loops, random);
  pace_rooms(layout.graph);
  return layout;
}

}  // namespace warren
