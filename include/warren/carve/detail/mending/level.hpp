// Makes every room and corridor of a stamped dungeon whole, so that its graph holds under gravity.
#pragma once

#include "warren/carve/detail/mending/doorsteps.hpp"
#include "warren/model/detail/side_tiles.hpp"
#include "warren/query/detail/jumps/gates.hpp"

namespace warren::detail::side {

class LevelMender {
 public:
  struct Rules {
    bool may_mend = true;  // If not, a room that needs it is an error. A corridor is always mended.
    bool may_shut = false;  // Whether any room may get a shutter, which would cover a hole.
  };

  // The dungeon has gravity, and its markers are in order of room.
  LevelMender(Dungeon& dungeon, const Body& body, SideTiles tiles, Rules rules)
      : dungeon_(dungeon),
        graph_(dungeon.graph),
        body_(body),
        tiles_(tiles),
        rules_(rules),
        stuffs_(dungeon.legend),
        mender_(body) {}

  // Gives each room's ground, for its markers.
  Result<List<List<Point>>> run() {
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor)
      rooms_.push_back(room_map(dungeon_, floor));
    steps_.resize(graph_.rooms.size());
    // They would not be kept, so none may be stood on.
    std::erase_if(dungeon_.markers, [&](const Marker& marker) {
      return marker.room == graph_.start && marker.kind == MarkerKind::monster && marker.blocks;
    });
    for (LinkId id = 0; id < graph_.links.size(); ++id) plan_link(id);
    List<List<Point>> ground;
    std::size_t first = 0;
    for (RoomId id = 0; id < graph_.rooms.size(); ++id) {
      std::size_t end = first;
      while (end < dungeon_.markers.size() && dungeon_.markers[end].room == id) ++end;
      if (auto ok = mend(id, {dungeon_.markers.data() + first, end - first}); !ok)
        return ok.error();
      ground.push_back(mender_.ground());
      const Grid<RoomId>& rooms = rooms_[graph_.rooms[id].at.floor];
      ground.back().erase_if([&](Point at) { return rooms[at] != id; });
      settle_in(id, ground.back(), {dungeon_.markers.data() + first, end - first});
      first = end;
    }
    std::erase_if(dungeon_.markers, [](const Marker& marker) { return marker.room == no_room; });
    for (const Passage& passage : passages_) {
      if (!mend(passage))
        return fail(ErrorCode::does_not_fit,
                    {"the body does not fit through the corridor of link ", passage.link});
    }
    return ground;
  }

 private:
  static constexpr RoomId past_pit = no_room - 1;

  struct Passage {
    LinkId link;
    std::array<Doorstep, 2> ends;
  };

  // The tiles of the first door of a link, or of its last.
  [[nodiscard]] Doorstep end_of(const Link& link, bool last) const {
    const std::span<const Door> doors = graph_.doors_of(link);
    const Door& end = last ? doors.back() : doors.front();
    Doorstep step = {rect_at(end.at.point()), last ? end.faces : opposite(end.faces), link.jumps()};
    for (const Door& door : doors.size() == 1 || link.jumps() ? doors.first(0)
                            : last                            ? doors.last(doors.size() / 2)
                                                              : doors) {
      const bool in_line = door.faces == end.faces &&
                           dot(door.at.point() - end.at.point(), direction(end.faces)) == 0;
      if (in_line && step.tiles.grown(max_corridor_width).contains(door.at.point()) &&
          (last || to_size(&door - doors.data()) < (doors.size() + 1) / 2))
        step.tiles = step.tiles.joined(rect_at(door.at.point()));
    }
    return step;
  }

  void plan_link(LinkId id) {
    const Link& link = graph_.links[id];
    std::array<Doorstep, 2> ends = {end_of(link, false), end_of(link, true)};
    const int floor = graph_.rooms[link.from].at.floor;
    const bool hole = is_hole(link, ends);
    for (Doorstep& end : ends) {
      if (!hole && !end.is_upright()) end.ladder = ladder_column(end, floor);
    }
    if (ends[0].ladder && ends[1].ladder && ends[0].tiles.x == ends[1].tiles.x)
      ends[0].ladder = ends[1].ladder = ends[ends[0].inward == Side::south ? 0 : 1].ladder;
    for (const Doorstep& end : ends) {
      if (end.ladder) tiles_on(dungeon_, floor)[{*end.ladder, end.tiles.y}] = tiles_.ladder;
    }
    steps_[link.from].push_back(ends[0]);
    steps_[link.to].push_back(ends[1]);
    if (!hole && !link.jumps() && !ends[0].tiles.grown(1).overlaps(ends[1].tiles) &&
        !is_ability_gate(graph_, *dungeon_.gravity, link))
      passages_.push_back({id, ends});
  }

  // Where a ladder is drawn up to it, or else its middle.
  [[nodiscard]] int ladder_column(const Doorstep& end, int floor) const {
    for (const Point at : points_in(end.tiles)) {
      if (stuffs_[dungeon_.tile(on_floor(at + direction(end.inward), floor))] == Stuff::ladder)
        return at.x;
    }
    return end.tiles.center().x;
  }

  // A plain drop that leads straight down needs no ladder, if it has a rim and a safe landing.
  bool is_hole(const Link& link, std::array<Doorstep, 2>& ends) {
    if (link.kind != LinkKind::drop || link.locked() || rules_.may_shut ||
        ends[0].inward != Side::north || ends[1].inward != Side::south ||
        ends[0].tiles.x != ends[1].tiles.x)
      return false;
    if (!open_) open_.emplace(dungeon_, body_.height);
    const Terrain& map = open_->map;
    const int floor = graph_.rooms[link.from].at.floor;
    for (const Point at : points_in(body_.height > 1 ? ends[1].tiles : Rect{})) {
      if (map.stands(open_->cell(on_floor(at, floor)) + map.down()))
        return false;  // With the head in the door.
    }
    bool ledge = false;
    bool harm = false;
    for (const Point at : points_in(ends[1].tiles)) {
      const int door = open_->cell(on_floor(at, floor));
      ledge = ledge || (map.stands(door) && map.stuff(door + map.down()) != Stuff::ladder);
      harm = harm || !map.holds(map.rest(door)) || map.drop(door) > body_.fall;
    }
    if (ledge && harm) return false;  // One who lands in the door may have no safe way on.
    for (const Point at : points_in(ends[0].tiles)) {
      const int door = open_->cell(on_floor(at, floor));
      const int rim = rim_over(map, door);
      if (rim == 0 || !map.clear(door)) continue;
      const int landing = map.rest(door);
      const Position end = open_->position(landing);
      if (!map.holds(landing) || (landing - rim + 1) / map.down() > body_.fall ||
          end.y < ends[1].tiles.y + body_.height ||
          rooms_[floor].get(end.point(), no_room) != link.to)
        continue;
      ends[0].rim = open_->position(rim).point();
      return true;
    }
    return false;
  }

  Result<void> mend(RoomId id, View<Marker> markers) {
    const Room& room = graph_.rooms[id];
    Grid<Tile>& tiles = tiles_on(dungeon_, room.at.floor);
    Grid<RoomId>& rooms = rooms_[room.at.floor];
    const Rect area = room.bounds.grown(1);
    mender_.begin(area);
    // A pit cannot be walked on, so the room's map lacks it and what lies beyond it.
    List<Point> beyond;
    const auto claim = [&](Point at, Point) {
      if (rooms[at] != no_room || stuffs_[tiles[at]] == Stuff::solid || !room.bounds.contains(at))
        return false;
      rooms[at] = past_pit;
      mender_.draw(at, stuffs_[tiles[at]], true);
      return true;
    };
    for (const Point at : points_in(area)) {
      if (rooms[at] == id) mender_.draw(at, stuffs_[tiles[at]], true);
      if (rooms[at] != no_room || stuffs_[tiles[at]] != Stuff::spikes) continue;
      for (const Side side : all_sides) {
        if (rooms.get(at + direction(side), no_room) == id && claim(at, at)) beyond.push_back(at);
      }
    }
    flood(beyond, claim);
    const bool whole = mend_room(mender_, room.bounds, steps_[id], markers);
    if (!whole || (!rules_.may_mend && !mender_.edits.empty())) {
      return fail(
          ErrorCode::does_not_fit,
          {"the template \"", graph_.names[room.template_name], "\" could trap the player in room ",
           graph_.label(id), whole ? set_to("mend", "true") : Advice{", and no ladder helps"}});
    }
    write(tiles);
    return {};
  }

  void write(Grid<Tile>& tiles) const {
    for (const auto& [cell, was, now] : mender_.edits)
      tiles[mender_.point(cell)] = now == Stuff::ladder     ? tiles_.ladder
                                   : now == Stuff::platform ? tiles_.platform
                                                            : Tile::floor;
  }

  // The start and a goal take the spot for a key. Any other room's `at` is its ground nearest the
  // middle.
  void settle_in(RoomId id, List<Point>& ground, View<Marker> markers) {
    Room& room = graph_.rooms[id];
    for (const Doorstep& step : steps_[id]) {
      if (step.pad) ground.erase_if([&](Point at) { return at == step.tiles.corner(); });
    }
    if (ground.empty())
      ground.push_back(steps_[id].empty() ? room.at.point() : steps_[id][0].anchor(body_.height));
    const auto cost = [&](Point at) {
      int from_middle = manhattan(at, room.bounds.center()) +
                        (dungeon_.tile(on_floor(at, room.at.floor)) == Tile::floor ? 0 : 100);
      for (const Marker& marker : markers) from_middle += marker.at.point() == at ? 50 : 0;
      return from_middle;
    };
    Point best = ground[0];
    int least = INT32_MAX;
    for (const Point at : ground) {
      if (manhattan(at, room.bounds.center()) >= least || cost(at) >= least) continue;
      least = cost(at);
      best = at;
    }
    for (Marker& marker :
         id == graph_.start || is_among(id, graph_.goals) ? markers : View<Marker>()) {
      if (marker.kind != MarkerKind::key || marker.room == no_room) continue;
      best = marker.at.point();
      marker.room = no_room;
      break;
    }
    room.at = on_floor(best, room.at.floor);
  }

  // With its doors open, from the anchor in one room to that in the other.
  bool mend(const Passage& passage) {
    const Link& link = graph_.links[passage.link];
    Grid<Tile>& tiles = tiles_on(dungeon_, graph_.rooms[link.from].at.floor);
    Grid<RoomId>& rooms = rooms_[graph_.rooms[link.from].at.floor];
    List<Point> inside;
    for (const Door& door : graph_.doors_of(link)) {
      inside.push_back(door.at.point());
      rooms[door.at.point()] = link.from;
    }
    const std::size_t doors = inside.size();
    flood(inside, [&](Point at, Point) {
      if (rooms[at] != no_room || stuffs_[tiles[at]] == Stuff::solid) return false;
      rooms[at] = link.from;
      return true;
    });
    Rect area = rect_at(inside[0]);
    for (const Point at : inside) area = area.joined(rect_at(at));
    mender_.begin(area.grown(body_.height + 1));
    for (std::size_t i = 0; i < inside.size(); ++i)
      mender_.draw(inside[i], stuffs_[tiles[inside[i]]], i >= doors);
    for (const Doorstep& end : passage.ends) {
      for (const Point at :
           points_in(end.ladder && end.inward == Side::south ? end.tiles : Rect{})) {
        if (at.x != *end.ladder) mender_.draw(at, Stuff::gulf, false);
      }
      for (int row = 0; row < body_.height; ++row) {
        const Point at = end.anchor(body_.height) - Point{0, row};
        mender_.draw(at, stuffs_[tiles[at]], false);
      }
    }
    mender_.map.settle();
    for (const Doorstep& end : passage.ends) {
      if (!mender_.anchor(mender_.cell(end.anchor(body_.height)))) return false;
    }
    if (!mender_.make_whole()) return false;
    write(tiles);
    return true;
  }

  Dungeon& dungeon_;
  Graph& graph_;
  Body body_;
  SideTiles tiles_;
  Rules rules_;
  Stuffs stuffs_;
  Mender mender_;
  std::optional<Stage> open_;  // The level as it was stamped.
  List<Grid<RoomId>> rooms_;
  List<List<Doorstep>> steps_;  // By room.
  List<Passage> passages_;
};

}  // namespace warren::detail::side
