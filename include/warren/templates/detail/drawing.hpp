// Examines one drawing of a room: its walls and doorways, and whether all of it can be reached
// whatever its chance tiles do.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/templates/detail/pose.hpp"
#include "warren/templates/template_sketch.hpp"

namespace warren::detail {

struct Flaw {
  Point at;
  std::string problem;
};

// One tile of a drawing.
struct DrawnTile {
  static constexpr std::uint32_t plain = UINT32_MAX;

  Tile tile = Tile::edge;  // If nothing comes by chance. A doorway is wall.
  bool gap = false;        // Part of a doorway.
  // Of a gap, an index into the sketch's doorways. Of any other tile, into the set's glyphs.
  std::uint32_t entry = plain;
  Point within = {};  // From the corner of its spot's footprint, as drawn.
};

class Drawing {
 public:
  struct Rules {
    bool diagonal = false;
    bool pockets = false;
    bool feature = false;   // Then all that is outside is floor.
    bool anywhere = false;  // It has `doors anywhere`.
  };

  Drawing(const Grid<DrawnTile>& cells, View<const Glyph> glyphs, const Legend& legend, Rules rules)
      : cells_(cells),
        glyphs_(glyphs),
        legend_(legend),
        rules_(rules),
        parts_({cells.width() + 2, cells.height() + 2}) {
    if (rules.pockets && !rules.feature) main_ = main_part();
    middle_ = rules.feature ? Point{-1, -1} : find_middle();
    if (main_ == 0 && middle_) flood(*middle_, main_ = 1);
    if (rules.anywhere && !has_a_door()) take_outer_part();
  }

  // Whether floor along the outer wall could take doors, but does not lead to a key or a switch.
  [[nodiscard]] bool seals_a_spot() const { return seals_a_spot_; }

  // The free tile nearest the centre, with space round it if that can be had.
  [[nodiscard]] std::optional<Point> middle() const { return middle_; }

  // The outer wall must be whole, and a doorway must lie in it and lead straight in.
  std::optional<Flaw> find_doorways(View<const TemplateDoorways> kinds,
                                    std::vector<Doorway>& doorways) const {
    for (Point at; at.y < cells_.height() && !rules_.feature; ++at.y) {
      for (at.x = 0; at.x < cells_.width(); ++at.x) {
        if (cells_[at].gap) {
          if (auto flaw = add_doorway(at, kinds, doorways)) return flaw;
          continue;
        }
        if (auto flaw = outside(at) || walled(at) ? std::nullopt : find_opening(at)) return flaw;
      }
    }
    return std::nullopt;
  }

  // Each longest run of straight outer wall that has sure floor behind it. Thick walls count too,
  // unless the room has doorways or stretches already, and all of them are in thin walls.
  void add_stretches(std::vector<Doorway>& doorways) const {
    add_stretches(doorways, has_deep(doorways));
    if (doorways.empty()) add_stretches(doorways, true);
  }

  static bool has_deep(View<const Doorway> doorways) {
    bool deep = false;
    for (const Doorway& way : doorways) deep = deep || way.depth > 1;
    return deep;
  }

  [[nodiscard]] bool takes_stairs(Point at) const {
    bool free = roomy(at) && reached(at) && !glyph(at).kept;
    for (const Point step : all_directions) free = free && !glyph(at + step).kept;
    return free;
  }

  // Every sure tile must be reached over sure tiles. All else that a player may need to get to must
  // lie beside one. The cells must be as drawn, not turned.
  [[nodiscard]] std::optional<Flaw> find_cut_off(View<const Doorway> doorways) const {
    const auto cut_off = [&](Point at, const char* what) {
      return Flaw{at, say({"this ", what, " can be cut off from the ",
                           rules_.feature ? "floor round it" : "middle of the room"})};
    };
    for (const Doorway& way : doorways) {
      for (int i = 0; i < way.width; ++i) {
        const Point at = way.at + along(way.side) * i;
        const Point behind = mouth(at, way.side);
        if (reached(behind)) continue;
        Flaw flaw = cut_off(at, "doorway");
        if (!outside(behind) && !legend_.walkable(cell(behind).tile))
          flaw.problem += say({", as it has ", legend_.name(cell(behind).tile), " behind it"});
        return flaw;
      }
    }
    for (const bool spots : {true, false}) {
      for (const Point at : points_in(cells_.size())) {
        const Glyph each = glyph(at);
        const bool vital = each.spot && !is_spawn(each.kind);
        if (each.spot != spots || (rules_.pockets && !vital)) continue;
        // One side of what blocks is enough, as for a bed in a nook.
        if (each.blocks && cells_[at].within != Point{}) continue;
        const Rect area = rect_at(at, each.blocks ? each.size : Size{1, 1});
        if (!all_over(area, [&](Point tile) { return stranded(tile); })) continue;
        if (!rules_.pockets) return cut_off(at, spots ? "spot" : "floor");
        return Flaw{at, "this spot is in a pocket, which holds nothing that winning takes"};
      }
    }
    return std::nullopt;
  }

  // The first named spawn that stamping may leave out or move. `start` is where the player might
  // begin.
  [[nodiscard]] std::optional<Flaw> find_crowded_spot(View<const Doorway> doorways,
                                                      std::optional<Point> start) const {
    const auto named_in = [&](Rect area, const char* when) -> std::optional<Flaw> {
      for (const Point at : points_in(area)) {
        const Glyph each = glyph(at);
        if (each.name == Name::none || each.kept) continue;
        if (!each.promised) return Flaw{at, say({"this spot is left empty", when})};
        if (each.kind == MarkerKind::monster && !each.blocks)
          return Flaw{at, say({"this monster steps back", when})};
      }
      return std::nullopt;
    };
    for (Point at; start && at.y < cells_.height(); ++at.y) {
      for (at.x = 0; at.x < cells_.width(); ++at.x) {
        if (glyph(at).name != Name::none && glyph(at).kind == MarkerKind::monster)
          return Flaw{at, "this spot is left empty in the start's room, which has no monsters"};
      }
    }
    for (const Doorway& way : doorways) {
      const char* when = " when the doorway within two tiles is in use";
      if (auto flaw = named_in(tiles_of(way).grown(door_clearance), when)) return flaw;
    }
    if (!start) return std::nullopt;
    return named_in(rect_at(*start).grown(start_clearance),
                    ", being within three tiles of the start");
  }

 private:
  [[nodiscard]] DrawnTile cell(Point at) const { return cells_.get(at, DrawnTile{}); }
  [[nodiscard]] bool outside(Point at) const { return cell(at).tile == Tile::edge; }
  [[nodiscard]] Glyph glyph(Point at) const {
    const DrawnTile each = cell(at);
    return each.gap || each.entry == DrawnTile::plain ? Glyph{each.tile} : glyphs_[each.entry];
  }
  [[nodiscard]] bool walled(Point at) const {
    return cell(at).tile == Tile::wall && glyph(at).tile == Tile::wall && !cell(at).gap;
  }
  [[nodiscard]] bool sure(Point at) const {
    if (outside(at)) return rules_.feature && cells_.bounds().grown(1).contains(at);
    const Glyph each = glyph(at);
    return legend_.walkable(each.tile) && legend_.walkable(cell(at).tile) && !each.blocks;
  }
  // Whether `at` and all round it are sure to be walkable.
  [[nodiscard]] bool roomy(Point at) const {
    bool all = sure(at);
    for (const Point step : all_directions) all = all && sure(at + step);
    return all;
  }
  [[nodiscard]] bool reached(Point at) const { return parts_.get(at + Point{1, 1}) == main_; }
  [[nodiscard]] std::size_t stride() const { return rules_.diagonal ? 1 : 2; }

  [[nodiscard]] std::optional<Flaw> find_opening(Point at) const {
    for (const Side side : all_sides) {
      if (!outside(at + direction(side))) continue;
      return Flaw{at,
                  "the outer wall must be '#' or '+'; a piece with no walls, to drop into a "
                  "room, needs the word `feature`"};
    }
    for (const Point step : all_directions) {
      if (!outside(at + step)) continue;
      return Flaw{
          at, say({"the outer wall is open at a corner, as this tile touches the outside to its ",
                   step.y < 0 ? "north-" : "south-", step.x < 0 ? "west" : "east",
                   "; draw '#' there"})};
    }
    return std::nullopt;
  }

  // Whether it may be floor that the player cannot get to.
  [[nodiscard]] bool stranded(Point at) const {
    bool floor = sure(at) || legend_.walkable(cell(at).tile) || legend_.walkable(glyph(at).tile);
    for (std::size_t way = 0; way < 8; way += stride())
      floor = floor && !reached(at + all_directions[way]);
    return floor && !reached(at);
  }

  // Numbers the sure tiles that `from` leads to, and counts them.
  int flood(Point from, int part) {
    parts_[from + Point{1, 1}] = part;
    List<Point> found(1, from);
    breadth_first(found, [&](Point at) {
      for (std::size_t way = 0; way < 8; way += stride()) {
        const Point next = at + all_directions[way];
        if (!sure(next) || parts_[next + Point{1, 1}] != 0) continue;
        parts_[next + Point{1, 1}] = part;
        found.push_back(next);
      }
    });
    return to_int(found.size());
  }

  // Among pockets the room itself is the floor behind a doorway, or else the largest part. Of like
  // parts none may win by coming first, as that would differ from pose to pose.
  int main_part() {
    int parts = 0;
    int largest = -1;
    int most = 0;
    for (const Point at : points_in(cells_.size())) {
      if (!sure(at)) continue;
      const int count = parts_[at + Point{1, 1}] == 0 ? flood(at, ++parts) : 0;
      for (const Side side : all_sides) {
        if (cell(at + direction(side)).gap) return parts_[at + Point{1, 1}];
      }
      if (count >= most && count > 0) largest = count == most ? -1 : parts;
      most = greater(most, count);
    }
    for (const Point at : points_in(cells_.size())) {
      for (const Side side : all_sides) {
        if (cells_[at].gap && outside(at + direction(side)) && sure(mouth(at, side)))
          return parts_[mouth(at, side) + Point{1, 1}];
      }
    }
    return largest;
  }

  [[nodiscard]] bool has_a_door() const {
    return !all_over(cells_.bounds(), [&](Point at) {
      bool none = !cells_[at].gap;
      for (const Side side : all_sides)
        none = none && depth_to_open(at, side, false) + depth_to_open(at, side, true) == 0;
      return none;
    });
  }

  // The part that the most tiles of outer wall could lead into. 0 if there is none, or a tie.
  int outer_part() {
    parts_.reset(parts_.size(), 0);
    int parts = 0;
    for (const Point at : points_in(cells_.size())) {
      if (sure(at) && parts_[at + Point{1, 1}] == 0) flood(at, ++parts);
    }
    List<int> doors(to_size(parts + 1), 0);
    int best = 0;
    int most = 0;
    for (const bool thick : {false, true}) {
      for (const Point at : points_in(most == 0 ? cells_.size() : Size{})) {
        for (const Side side : all_sides) {
          const std::optional<Point> behind = behind_door(at, side, thick);
          if (!behind || !sure(*behind)) continue;
          const int part = parts_[*behind + Point{1, 1}];
          const int count = ++doors[to_size(part)];
          if (count >= most) best = count == most ? 0 : part;
          most = greater(most, count);
        }
      }
    }
    return best;
  }

  // For a ring round a sealed core, whose middle or largest part no door could lead into.
  void take_outer_part() {
    const Grid<int> parts = parts_;
    const std::optional<Point> middle = middle_;
    const int before = std::exchange(main_, outer_part());
    middle_ = main_ == 0 ? std::nullopt : find_middle();
    seals_a_spot_ = middle_ && middle && rules_.pockets && find_cut_off({});
    if (middle_ && !seals_a_spot_) return;
    parts_ = parts;
    main_ = before;
    middle_ = middle;
  }

  [[nodiscard]] std::optional<Point> find_middle() const {
    std::optional<Point> best;
    int best_cost = INT32_MAX;
    for (const Point at : points_in(cells_.size())) {
      if (!sure(at) || glyph(at).spot || (main_ != 0 && !reached(at))) continue;
      const bool bare = cells_[at].tile == Tile::floor && cells_[at].entry == DrawnTile::plain;
      const int cost =
          manhattan(at, cells_.bounds().center()) + (roomy(at) ? 0 : 2) + (bare ? 0 : 1000);
      if (cost >= best_cost) continue;
      best_cost = cost;
      best = at;
    }
    return best;
  }

  // A doorway is added at its first tile.
  std::optional<Flaw> add_doorway(Point at, View<const TemplateDoorways> kinds,
                                  std::vector<Doorway>& doorways) const {
    const std::uint32_t kind = cells_[at].entry;
    const auto joins = [&](Point next, Side side) {
      return cell(next).gap && cell(next).entry == kind && outside(next + direction(side));
    };
    Doorway way = {at};
    int sides = 0;
    for (const Side side : all_sides) {
      bool framed = outside(at + direction(side));
      for (const Point next : {at - along(side), at + along(side)})
        framed = framed && (walled(next) || joins(next, side));
      if (framed) way.side = side;
      sides += framed ? 1 : 0;
    }
    if (sides != 1) {
      return Flaw{
          at, "a doorway must be in the outer wall, with '#' to each side, and not in a corner"};
    }
    if (joins(at - along(way.side), way.side)) return std::nullopt;
    while (joins(at + along(way.side) * way.width, way.side)) ++way.width;
    if (kind != DrawnTile::plain)
      way = {at, way.side, way.width, kinds[kind].socket, kinds[kind].use, kinds[kind].required};
    for (const Point each : points_in(tiles_of(way)))
      way.depth = greater(way.depth, manhattan(each, mouth(each, way.side)));
    doorways.push_back(std::move(way));
    return std::nullopt;
  }

  // The tile behind the wall that a door at `at` is in, or else the first that cannot be dug: one
  // that holds a spot, touches the outside, or has floor on more than `open_hands` sides.
  [[nodiscard]] Point mouth(Point at, Side side, int open_hands = 1) const {
    for (;;) {
      at = at - direction(side);
      bool digs = walled(at) && cell(at).entry == DrawnTile::plain &&
                  (sure(at - along(side)) ? 1 : 0) + (sure(at + along(side)) ? 1 : 0) <= open_hands;
      for (const Point step : all_directions) digs = digs && !outside(at + step);
      if (!digs) return at;
    }
  }

  // Where a door here would lead, if it is in straight outer wall.
  [[nodiscard]] std::optional<Point> behind_door(Point at, Side side, bool thick) const {
    bool may = cell(at).entry == DrawnTile::plain;
    for (const Point each : {at - along(side), at, at + along(side)})
      may = may && walled(each) && outside(each + direction(side));
    if (!may) return std::nullopt;
    return thick ? mouth(at, side, 0) : at - direction(side);
  }

  // How deep a door here would be, or 0 if there can be none.
  [[nodiscard]] int depth_to_open(Point at, Side side, bool thick) const {
    const std::optional<Point> behind = behind_door(at, side, thick);
    return behind && reached(*behind) ? manhattan(at, *behind) : 0;
  }

  void add_stretches(std::vector<Doorway>& doorways, bool thick) const {
    for (Point at; at.y < cells_.height(); ++at.y) {
      for (at.x = 0; at.x < cells_.width(); ++at.x) {
        for (const Side side : all_sides) {
          const int depth = depth_to_open(at, side, thick);
          if (depth == 0 || depth_to_open(at - along(side), side, thick) == depth) continue;
          Doorway way = {.at = at, .side = side, .anywhere = true, .depth = depth};
          while (depth_to_open(at + along(side) * way.width, side, thick) == depth) ++way.width;
          doorways.push_back(std::move(way));
        }
      }
    }
  }

  const Grid<DrawnTile>& cells_;
  View<const Glyph> glyphs_;
  const Legend& legend_;
  Rules rules_;
  Grid<int> parts_;  // With a margin of one tile.
  int main_ = 0;     // The part that the player is in.
  std::optional<Point> middle_;
  bool seals_a_spot_ = false;
};

}  // namespace warren::detail
