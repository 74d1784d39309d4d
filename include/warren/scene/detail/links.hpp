// The pieces and colliders of links and markers.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/scene/detail/stairs.hpp"

namespace warren::detail::building {

class Fittings {
 public:
  Fittings(const Dungeon& dungeon, View<Storey> storeys, ScenePieces& out)
      : dungeon_(dungeon), graph_(dungeon.graph), storeys_(storeys), out_(out) {}

  void add_link(LinkId id, int run) {
    const Link& link = graph_.links[id];
    if (link.kind == LinkKind::stairs && link.doors.count == 2) return add_stairs(id, run);
    if (!link.jumps()) return add_doors(id);
    for (const Door& door : graph_.doors_of(link))
      add(PieceRole::pad, 0, rect_at(door.at.point()), door.at.floor, id);
  }

  void add_marker(std::uint32_t index) {
    const Marker& marker = dungeon_.markers[index];
    const Storey& storey = storeys_[marker.at.floor];
    const int floor = marker.at.floor;
    Rect box = marker.area();
    std::optional<Side> facing = marker.facing;
    const bool hung = storey[box.corner()].built == Built::wall;
    for (const Side side : all_sides) {
      const Plot& before = storey[box.corner() + direction(side)];
      const bool own = before.room == marker.room || before.room == no_room;
      if (hung && !facing && before.is_inside() && !before.door && own) facing = side;
    }
    if (hung && facing) box = rect_at(box.corner() + direction(*facing), box.size());
    const std::uint8_t turn = turn_to(facing                   ? opposite(*facing)
                                      : box.height > box.width ? Side::east
                                                               : Side::north);
    add(hung && facing ? PieceRole::hung : PieceRole::marker, turn, box, floor, no_link);
    out_.pieces.back().room = marker.room;
    out_.pieces.back().marker = index;
    if (marker.blocks && !hung)
      out_.colliders.push_back({ColliderKind::prop, 0, box, floor, no_link, index});
  }

 private:
  void add(PieceRole role, std::uint8_t turn, Rect box, int floor, LinkId link) {
    const Plot& plot = storeys_[floor][box.corner()];
    out_.pieces.push_back(
        {role, turn, plot.tile, on_floor(box.corner(), floor), box.size(), plot.room, link});
  }

  // Doors that stand side by side are one.
  void add_doors(LinkId id) {
    doors_.clear();
    for (const Door& door : graph_.doors_of(graph_.links[id])) doors_.push_back(door);
    const auto place = [](const Door& door) {
      const bool upright = direction(door.faces).x == 0;
      return std::array{door.at.floor, to_int(door.faces), upright ? door.at.y : door.at.x,
                        upright ? door.at.x : door.at.y};
    };
    sort(doors_, [&](const Door& a, const Door& b) { return place(a) < place(b); });
    for (std::size_t first = 0, last = 0; first < doors_.size(); first = ++last) {
      for (auto next = place(doors_[first]); last + 1 < doors_.size(); ++last) {
        ++next.back();
        if (place(doors_[last + 1]) != next) break;
      }
      add_door(id, doors_[first],
               rect_at(doors_[first].at.point()).joined(rect_at(doors_[last].at.point())));
    }
  }

  void add_door(LinkId id, const Door& door, Rect box) {
    const Link& link = graph_.links[id];
    const int floor = door.at.floor;
    const Plot& plot = storeys_[floor][box.corner()];
    const std::uint8_t turn = turn_to(door.faces);
    out_.colliders.push_back({ColliderKind::door, turn, box, floor, id});
    if (plot.built == Built::secret) return add(PieceRole::secret, turn, box, floor, id);
    if (plot.bridged) {
      for (const Point at : points_in(box)) add(PieceRole::bridge, turn, rect_at(at), floor, id);
      return;
    }
    add(PieceRole::frame, turn, box, floor, id);
    if (link.locked() || link.one_way) {
      add(PieceRole::gate, turn, box, floor, id);
    } else if (link.kind == LinkKind::door) {
      add(PieceRole::door, turn, box, floor, id);
    }
  }

  void add_stairs(LinkId id, int run) {
    const Link& link = graph_.links[id];
    const bool down = graph_.doors_of(link)[0].at.floor < graph_.doors_of(link)[1].at.floor;
    const Position top = graph_.doors_of(link)[down ? 0 : 1].at;
    const Position foot = graph_.doors_of(link)[down ? 1 : 0].at;
    std::optional<Flight> flight;
    if (foot == on_floor(top.point(), top.floor + 1)) {
      flight = StairFitter(storeys_[top.floor], storeys_[foot.floor], down ? link.from : link.to,
                           down ? link.to : link.from, top.point())
                   .fit(run);
    }
    if (!flight) {
      add(PieceRole::ladder, 0, rect_at(foot.point()), foot.floor, id);
      return add(PieceRole::hatch, 0, rect_at(top.point()), top.floor, id);
    }
    const std::uint8_t turn = turn_to(flight->climbs);
    add(PieceRole::stairs, turn, flight->steps, foot.floor, id);
    if (link.locked() || link.one_way) add(PieceRole::hatch, turn, flight->steps, top.floor, id);
    out_.colliders.push_back({ColliderKind::ramp, turn, flight->steps, foot.floor, id});
    out_.colliders.push_back({ColliderKind::hatch, turn, flight->steps, top.floor, id});
  }

  const Dungeon& dungeon_;
  const Graph& graph_;
  View<Storey> storeys_;
  ScenePieces& out_;
  List<Door> doors_;
};

}  // namespace warren::detail::building
