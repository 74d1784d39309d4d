// Fits objects to the tiles. A game may draw a door on an unbroken wall, an exit in a wall, or a
// teleporter anywhere; in a dungeon each has a tile of floor.
#pragma once

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/outside.hpp"
#include "warren/model/detail/own_tiles.hpp"

namespace warren::detail {

class Fitter {
 public:
  Fitter(Importing& importing, DrawnLevel& level, const Mapping& mapping)
      : importing_(importing), level_(level), mapping_(mapping), dungeon_(level.document.dungeon) {}

  void fit() {
    const std::optional<Tile> otherwise = built_in_tile(mapping_.otherwise);
    const bool side_view = dungeon_.gravity.has_value();
    const bool has_empty_floor =
        (otherwise ? is_walkable(*otherwise) : side_view) && !level_.exported;
    for (const Grid<Tile>& tiles : dungeon_.floors) uses_.emplace_back(tiles.size());
    for (DrawnDoor& door : level_.doors) {
      if (door.fills) fill_gap(door);
    }
    for (const DrawnDoor& door : level_.doors)
      uses_[to_size(door.floor)].fill(door.area, Use::door);
    if (has_empty_floor && !side_view) clear_empty_parts(level_, true);
    std::vector<const DrawnDoor*> on_walls;
    for (const DrawnDoor& door : level_.doors) {
      if (is_on_wall(door)) on_walls.push_back(&door);
    }
    for (const DrawnDoor* door : on_walls) cut(*door);
    for (DrawnMarker& each : level_.markers) {
      if (each.beside) bring_onto_floor(*each.beside, each.marker.at);
    }
    std::erase_if(level_.passages, [&](DrawnPassage& each) { return !bring_onto_floor(each); });
    if (has_empty_floor) clear_empty_parts(level_, false);
    if (!level_.exported && !side_view) add_openings(level_);
    add_pads();
    if (!level_.exported && side_view) open_pads();
  }

 private:
  enum class Use : std::uint8_t { free, door, marker };

  [[nodiscard]] Use use(Position at) const { return uses_[to_size(at.floor)].get(at.point()); }
  [[nodiscard]] bool is_floor(Position at) const {
    return dungeon_.walkable(at) && use(at) != Use::door && !is_threshold(dungeon_.tile(at));
  }

  // From wall to wall, by the shorter way.
  void fill_gap(DrawnDoor& door) const {
    constexpr int most_cells = 8;  // To each side.
    std::optional<Rect> best;
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
      Rect area = door.area;
      int walls = 0;
      for (const Point way : {step, step * -1}) {
        Position at = on_floor(door.area.center(), door.floor);
        while (dungeon_.walkable(at) && door.area.grown(most_cells).contains(at.point())) {
          area = area.joined(rect_at(at.point()));
          at = stepped(at, way);
        }
        walls += dungeon_.walkable(at) ? 0 : 1;
      }
      if (walls == 2 && (!best || area.size().area() < best->size().area())) best = area;
    }
    door.area = best.value_or(door.area);
  }

  // An exported one was painted over.
  [[nodiscard]] bool is_on_wall(const DrawnDoor& door) const {
    for (const Point at : points_in(door.area)) {
      if (dungeon_.walkable(on_floor(at, door.floor))) return false;
    }
    return door.from.empty() && door.kind < LinkKind::stairs;
  }

  // A door that was placed on a wall goes through it, wherever it has floor on both sides. Doors
  // back to back do so together. It takes `through` to cut wall that no door covers.
  void cut(const DrawnDoor& door) {
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
      const Rect face = rect_at(door.area.corner(),
                                step.x == 1 ? Size{1, door.area.height} : Size{door.area.width, 1});
      for (const Point first : points_in(face)) {
        const auto end = [&](int way) {
          Position at = on_floor(first, door.floor);
          while (dungeon_.tile(at) != Tile::edge && !is_floor(at) &&
                 (door.through || use(at) == Use::door))
            at = stepped(at, step * way);
          return at;
        };
        const Position near_end = end(-1);
        const Position far_end = end(1);
        if (!importing_.spend_cells(level_.path, {manhattan(near_end.point(), far_end.point()), 1}))
          return;
        if (!is_floor(near_end) || !is_floor(far_end)) continue;
        for (Position at = stepped(near_end, step); at != far_end; at = stepped(at, step)) {
          if (!dungeon_.walkable(at)) cell_at(dungeon_.floors, at) = Tile::floor;
        }
      }
    }
  }

  // Moves `at` to the nearest floor under the object, or else beside it. Floor that is lived in
  // comes first. If there is such floor on two sides, it matters that they are of one room.
  bool bring_onto_floor(const DrawnSpot& spot, Position& at) {
    if (is_floor(at)) return true;
    const WalledParts& parts = parts_.try_emplace(at.floor, level_, at.floor).first->second;
    const Rect round = spot.area.grown(1).clipped(tiles_on(dungeon_, at.floor).bounds());
    if (!importing_.spend_cells(level_.path, round.size())) return false;
    std::vector<Position> best;
    int best_rank = 0;
    for (const Point each : points_in(round)) {
      const bool under = spot.area.contains(each);
      const bool corner = !under && (each.x < spot.area.x || each.x >= spot.area.right()) &&
                          (each.y < spot.area.y || each.y >= spot.area.bottom());
      const bool behind = spot.faces && dot(each - at.point(), direction(*spot.faces)) > 0;
      if (corner || behind || !is_floor(on_floor(each, at.floor))) continue;
      const int rank = (under ? 3 : 1) + (parts.is_lived_in(each) ? 1 : 0);
      if (rank > best_rank) best.clear();
      if (rank >= best_rank) best.push_back(on_floor(each, at.floor));
      best_rank = greater(best_rank, rank);
    }
    if (best.empty()) return false;
    std::stable_sort(best.begin(), best.end(), [&](Position a, Position b) {
      return manhattan(a.point(), at.point()) < manhattan(b.point(), at.point());
    });
    at = best[0];
    if (best.size() > 1) level_.of_one_room.emplace_back(spot.object, std::move(best));
    return true;
  }

  bool bring_onto_floor(DrawnPassage& passage) {
    if (bring_onto_floor(passage.from, passage.from.at) &&
        bring_onto_floor(passage.to, passage.to.at))
      return true;
    level_.doubt(
        DoubtKind::unread_way, passage.from.at,
        {described(*passage.from.object), " has no floor beside it, or where it leads; it is"}, "");
    return false;
  }

  // Two passages that lead to each other, under one lock, are one link.
  void add_pads() {
    for (const DrawnMarker& each : level_.markers) {
      for (const Point tile : points_in(each.marker.area())) {
        const Position at = on_floor(tile, each.marker.at.floor);
        if (is_floor(at)) cell_at(uses_, at) = Use::marker;
      }
    }
    std::map<const EditorObject*, const DrawnPassage*> by_object;
    for (const DrawnPassage& each : level_.passages) by_object[each.from.object] = &each;
    int link = INT32_MAX;
    for (const DrawnPassage& each : level_.passages) {
      const auto back = by_object.find(each.to.object);
      const bool mutual = back != by_object.end() && back->second != &each &&
                          back->second->to.object == each.from.object &&
                          back->second->lock == each.lock && !each.lock.one_way;
      const EditorObject& object = *each.from.object;
      if (!each.to_closet && !mapping_.is_harmless(object.type) &&
          !mapping_.is_harmless(object.name))
        level_.suspect_passage(each.from,
                               if_harmless(object.type.empty() ? object.name : object.type));
      if (mutual && back->second < &each) continue;
      DrawnDoor pad = {
          .kind = LinkKind::portal, .lock = each.lock, .shortcut = true, .link = --link};
      pad.lock.one_way = !mutual && !each.to_closet;
      const std::optional<Position> from = take_pad(each.from.at);
      const std::optional<Position> to = take_pad(each.to.at);
      if (!from || !to) {
        level_.doubt(DoubtKind::unread_way, each.from.at,
                     {described(*each.from.object),
                      " has no tile to spare for its pad, here or where it leads; it is"},
                     "; a passage takes one that touches no door and is in nobody's way");
        continue;
      }
      for (const Position at : {*from, *to}) {
        pad.area = rect_at(at.point());
        pad.floor = at.floor;
        if (!dungeon_.gravity) cell_at(dungeon_.floors, at) = Tile::floor;
        level_.doors.push_back(pad);
      }
    }
  }

  // In side view a pad is walked past, so it is no arch, which would part its room.
  void open_pads() {
    for (const DrawnDoor& door : level_.doors) {
      if (door.kind != LinkKind::portal || dungeon_.tile(door.at()) != Tile::floor) continue;
      const Result<Tile> pad = own_tile(dungeon_.legend, {"portal", 'O', true});
      if (!pad) return importing_.refuse({level_.path, ": ", pad.error().message});
      cell_at(dungeon_.floors, door.at()) = *pad;
    }
    tell_floors_the_legend(dungeon_);
  }

  // The tile itself, or one from which the player comes to the same ground.
  std::optional<Position> take_side_pad(Position near_to) {
    for (const Point step : {Point{0, 0}, Point{0, -1}, Point{1, 0}, Point{-1, 0}}) {
      const Position at = stepped(near_to, step);
      if (!is_floor(at) || use(at) != Use::free) continue;
      const auto is_alike = [&](Point off) {
        return dungeon_.tile(stepped(at, off)) == dungeon_.tile(stepped(near_to, off));
      };
      if (step.x != 0 && (!is_alike({0, 1}) || dungeon_.tile(at) != Tile::floor)) continue;
      if (step.y != 0 && dungeon_.tile(near_to) != Tile::floor && !is_alike({})) continue;
      cell_at(uses_, at) = Use::door;
      return at;
    }
    return std::nullopt;
  }

  // The nearest tile of the room that touches no door, and that nobody needs to walk over.
  std::optional<Position> take_pad(Position near_to) {
    if (dungeon_.gravity) return take_side_pad(near_to);
    constexpr std::size_t most_tiles = 400;
    std::vector<Point> order = {near_to.point()};
    const auto on = [&](Point at) { return on_floor(at, near_to.floor); };
    std::optional<Position> pad;
    breadth_first(order, [&](Point at) {
      if (suits_a_pad(on(at))) pad = on(at);
      for (const Side side : all_sides) {
        const Point next = at + direction(side);
        if (order.size() < most_tiles && (is_floor(on(next)) || is_pad(on(next))) &&
            !is_among(next, order))
          order.push_back(next);
      }
      return pad.has_value();
    });
    if (pad) cell_at(uses_, *pad) = Use::door;
    if (pad) pads_.insert({pad->x, pad->y, pad->floor});
    return pad;
  }

  [[nodiscard]] bool is_pad(Position at) const { return pads_.contains({at.x, at.y, at.floor}); }

  // The floor round it must be one unbroken arc.
  [[nodiscard]] bool suits_a_pad(Position at) const {
    int arcs = 0;
    int sides = 0;
    for (std::size_t way = 0; way < 8; ++way) {
      const Position next = stepped(at, all_directions[way]);
      if (dungeon_.walkable(next) && !is_floor(next)) return false;
      sides += way % 2 == 0 && is_floor(next) ? 1 : 0;
      arcs += is_floor(next) && !is_floor(stepped(at, all_directions[(way + 1) % 8])) ? 1 : 0;
    }
    return is_floor(at) && use(at) == Use::free && arcs <= 1 && sides > 0;
  }

  Importing& importing_;
  DrawnLevel& level_;
  const Mapping& mapping_;
  Dungeon& dungeon_;
  std::vector<Grid<Use>> uses_;  // By floor.
  std::map<int, WalledParts> parts_;
  std::set<std::array<int, 3>> pads_;
};

}  // namespace warren::detail
