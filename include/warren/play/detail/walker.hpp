#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/locks/play.hpp"
#include "warren/play/walker.hpp"
#include "warren/query/link_map.hpp"
#include "warren/query/room_map.hpp"

namespace warren {

template <class Test>
bool Walker::any_marker(Position at, Test test) const {
  if (!dungeon_->walkable(at)) return false;
  for (std::uint32_t i = floor(at).piles[at.point()]; i != 0; i = piled_[i].next) {
    if (test(piled_[i].marker)) return true;
  }
  return false;
}

WARREN_API Walker::Walker(const Dungeon& dungeon)
    : dungeon_(&dungeon), state_(first_state(dungeon.graph)), piled_(1) {
  const Marker* const start = dungeon.find(MarkerKind::start);
  at_ = start != nullptr ? start->at : dungeon.graph.rooms[state_.room].at;
  for (const Grid<Tile>& tiles : dungeon.floors) {
    const int number = detail::to_int(floors_.size());
    floors_.push_back(
        {room_map(dungeon, number), link_map(dungeon, number), Grid<std::uint32_t>(tiles.size())});
  }
  for (std::size_t i = dungeon.markers.size(); i-- > 0;) {
    const Marker& marker = dungeon.markers[i];
    for (const Point at : detail::points_in(marker.area())) {
      if (!dungeon.walkable(on_floor(at, marker.at.floor))) continue;
      std::uint32_t& first = floors_[detail::to_size(marker.at.floor)].piles[at];
      piled_.push_back({marker, std::exchange(first, detail::to_u32(piled_.size()))});
    }
  }
}

WARREN_API Result<Walker> Walker::resume(const Dungeon& dungeon, State state,
                                         std::optional<Position> at) {
  const Graph& graph = dungeon.graph;
  const RoomId room = state.room;
  if (room >= graph.rooms.size()) return detail::malformed({"there is no room ", room});
  Walker walker(dungeon);
  walker.state_ = std::move(state);
  walker.at_ = at.value_or(graph.rooms[room].at);
  if (!at) return walker;
  const auto astray = [&] {
    return detail::malformed({"the tile ", at->point(), " on floor ", at->floor, " is not in room ",
                              graph.label(room), " or on a way out of it"});
  };
  if (!dungeon.walkable(*at)) return astray();
  const RoomId here = walker.floor(*at).rooms[at->point()];
  if (here != no_room && here != room) return astray();
  const LinkId link = here == no_room ? walker.link_near(*at) : no_link;
  if (link == no_link) return walker;
  if (graph.links[link].from != room && graph.links[link].to != room) return astray();
  if (barrier(graph, walker.state_, link, room) == Barrier::none) walker.inside_ = link;
  return walker;
}

// The link of a door, or of the nearest door along a corridor.
WARREN_API LinkId Walker::link_near(Position at) const {
  Grid<RoomId> seen = floor(at).rooms;
  LinkId link = floor(at).links[at.point()];
  detail::List<Point> order(1, at.point());
  detail::flood(order, [&](Point next, Point /*from*/) {
    if (link != no_link || !dungeon_->walkable(on_floor(next, at.floor)) || seen[next] != no_room)
      return false;
    seen[next] = state_.room;
    link = floor(at).links[next];
    return true;
  });
  return link;
}

WARREN_API bool Walker::won() const {
  return any_marker(at_, [](const Marker& marker) { return marker.kind == MarkerKind::goal; });
}

WARREN_API Stride Walker::walk(Point by) {
  Stride stride;
  const bool adjacent = rect_at({-1, -1}, {3, 3}).contains(by) && by != Point{};
  if (!adjacent || (by.x != 0 && by.y != 0 && dungeon_->moves != 8)) return stride;
  const Position to = on_floor(at_.point() + by, at_.floor);
  const bool blocked = any_marker(to, [&](const Marker& marker) {
    return marker.blocks && !is_taken(*dungeon_, state_, marker);
  });
  stride.moved = !blocked && dungeon_->walkable(to) && enter(to, stride);
  any_marker(stride.moved ? at_ : to, [&](const Marker& marker) {
    const bool thing = marker.kind >= MarkerKind::key && marker.kind <= MarkerKind::lever;
    const Action action = marker.kind == MarkerKind::key    ? Action::take_key
                          : marker.kind == MarkerKind::item ? Action::take_item
                                                            : Action::flip;
    if (thing && touch(*dungeon_, state_, marker))
      stride.steps.push_back({action, no_link, marker.name, state_.room});
    return false;
  });
  return stride;
}

WARREN_API Result<void> Walker::play(const Step& step) {
  Result<void> ok = warren::play(dungeon_->graph, state_, step);
  if (ok && (step.action == Action::go || step.action == Action::warp)) {
    at_ = dungeon_->graph.rooms[state_.room].at;
    inside_ = no_link;
  }
  return ok;
}

// Makes an `unlock` or a `go`, or notes what is in the way.
WARREN_API bool Walker::pass(Action action, LinkId link, Stride& stride) {
  const Graph& graph = dungeon_->graph;
  if (warren::play(graph, state_, {action, link})) {
    stride.steps.push_back({action, link, Name::none, state_.room});
    return true;
  }
  stride.link = link;
  stride.barrier = barrier(graph, state_, link, state_.room);
  return false;
}

WARREN_API bool Walker::opens(LinkId link, Stride& stride) {
  return barrier(dungeon_->graph, state_, link, state_.room) == Barrier::none ||
         pass(Action::unlock, link, stride);
}

WARREN_API bool Walker::enter(Position to, Stride& stride) {
  const Graph& graph = dungeon_->graph;
  const RoomId room = floor(to).rooms[to.point()];
  const LinkId link = floor(to).links[to.point()];
  if (room != no_room && room != state_.room) {
    const bool joins = inside_ != no_link && graph.links[inside_].other(state_.room) == room;
    if (!pass(Action::go, joins ? inside_ : no_link, stride)) return false;
  }
  if (room != no_room) inside_ = no_link;
  if (link != no_link && graph.links[link].jumps()) {
    const std::span<const Door> ends = graph.doors_of(graph.links[link]);
    if (opens(link, stride) && pass(Action::go, link, stride))
      to = ends.front().at == to ? ends.back().at : ends.front().at;
  } else if (link != no_link && link != inside_) {
    if (!opens(link, stride)) return false;
    inside_ = link;
  }
  at_ = to;
  return true;
}

}  // namespace warren
