// Templates as the layout sees them. An *outline* is the tiles that one pose covers, and its
// *openings*: the places in its wall where doors can go, in clockwise order.
#pragma once

#include <bit>

#include "warren/core/detail/sort.hpp"
#include "warren/layout/detail/lay_out/door_place.hpp"
#include "warren/layout/detail/lay_out/pads.hpp"
#include "warren/layout/detail/routing/occupancy.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

using DesignId = std::uint32_t;  // In TemplateData::rooms.
using PoseId = std::uint32_t;    // In TemplateData::poses.

// Two doors can meet if they are of one kind.
struct DoorKind {
  int width;
  std::string_view socket;
  std::uint32_t doorways;  // How many the set has.
};

using DoorKinds = std::uint64_t;  // Bit i stands for kind i.

// What one end of a link asks of its door.
struct Want {
  DoorKinds kinds = 0;
  bool leaves = false;  // Then it cannot be an entrance; otherwise, not an exit.

  friend bool operator==(Want, Want) = default;
};

// A doorway, or a stretch of wall in which a door may go anywhere.
struct Opening {
  DoorPlace whole;
  DoorKinds kinds;
  DoorwayUse use;

  [[nodiscard]] bool serves(Want want) const {
    return (kinds & want.kinds) != 0 &&
           use != (want.leaves ? DoorwayUse::entrance : DoorwayUse::exit);
  }
  // How many it can hold, with wall between them.
  [[nodiscard]] int doors_of(int width) const { return (whole.width + 1) / (width + 1); }
  [[nodiscard]] DoorRange range_for(int width) const {
    DoorPlace first = whole;
    if (whole.side >= Side::south) first.at = whole.at + along(whole.side) * (whole.width - width);
    first.width = width;
    return {first, whole.width - width};
  }
};

struct Outline {
  TileSet tiles;
  List<Opening> openings;  // Clockwise. Those onto an inner court are left out.
  int perimeter = 0;
  int required = 0;  // Doorways that must have a door.
  int most_doors = 0;

  [[nodiscard]] Rect at(Point corner) const { return rect_at(corner, tiles.area().size()); }
  // An opening on the side of its box that touches none of `doors`. Null if it has none.
  [[nodiscard]] const Opening* way_out(Side side, View<const DoorPlace> doors) const {
    const Opening* best = nullptr;
    const auto off_middle = [&](const Opening& each) {
      return manhattan(each.whole.tiles().center(), at({}).center());
    };
    for (const Opening& opening : openings) {
      bool free = opening.whole.side == side && !at({}).overlaps(opening.whole.corridor(1));
      for (const DoorPlace& door : doors) free = free && !door.touches(opening.whole);
      if (free && (best == nullptr || off_middle(opening) < off_middle(*best))) best = &opening;
    }
    return best;
  }
  // How far it is clockwise round the room from one door to another.
  [[nodiscard]] int way_round(const DoorPlace& from, const DoorPlace& to) const {
    return to.rank - from.rank + (to.rank < from.rank ? perimeter : 0);
  }
};

// The first of `poses`, which are some of a fit's.
inline PoseId lowest_pose(const TemplateData& data, const Fit& fit, std::uint32_t poses) {
  return data.first_pose[fit.design] + to_u32(std::countr_zero(poses));
}

// Whether a door on these tiles of a pose would be too near a spot that has a name.
inline bool crowds_named_spot(const TemplateData& data, const Pose& pose, Rect door) {
  for (const auto [at, index] : pose.specials) {
    const Glyph& glyph = data.glyphs[index];
    if (glyph.name != Name::none && !glyph.kept &&
        door.grown(door_clearance).overlaps(area_of(glyph, at, pose)))
      return true;
  }
  return false;
}

// A pose's doorways, with its stretches cut back from named spots. If that would leave no stretch,
// they stay whole.
inline std::vector<Doorway> roomy_doorways(const TemplateData& data, const Pose& pose) {
  std::vector<Doorway> ways;
  bool any_stretch = false;
  for (const Doorway& way : pose.doorways) {
    if (!way.anywhere) ways.push_back(way);
    bool running = false;
    for (int i = 0; way.anywhere && i < way.width; ++i) {
      const Point at = way.at + along(way.side) * i;
      const bool roomy = !crowds_named_spot(data, pose, rect_at(at));
      if (roomy && running) ++ways.back().width;
      if (roomy && !running)
        ways.push_back({.at = at, .side = way.side, .anywhere = true, .depth = way.depth});
      any_stretch |= running = roomy;
    }
  }
  return any_stretch ? ways : pose.doorways;
}

class Outlines {
 public:
  // A stretch takes a door of `door_width`, and of every width that the set's plain doorways have.
  // If `roomy`, stretches keep away from named spots.
  Outlines(const TemplateData& set, int its_door_width, bool roomy = false, bool may_touch = false)
      : data(set),
        door_width(its_door_width),
        door_to_door(may_touch),
        outlines_(set.poses.size()),
        roomy_(roomy) {
    for (const RoomTemplate& room : set.rooms) {
      for (const Doorway& way : room.doorways) {
        way.anywhere ? add_kind(door_width, "", 0) : add_kind(way.width, way.socket, 1);
        directed |= way.use != DoorwayUse::either;
      }
    }
    sort(kinds, [](const DoorKind& a, const DoorKind& b) { return a.width < b.width; });
  }

  static constexpr std::size_t most_kinds = 64;

  const TemplateData& data;
  int door_width;
  List<DoorKind> kinds;  // Narrowest first. One more than the most if there are too many.
  bool directed = false;
  bool door_to_door;  // Whether a link may do without a corridor, and so without a piece.

  // Whether any door serves any link, so that the order of a room's links cannot matter.
  [[nodiscard]] bool uniform() const { return kinds.size() <= 1 && !directed; }
  [[nodiscard]] DoorKinds all_kinds() const {
    return kinds.empty() ? 0 : UINT64_MAX >> (64 - kinds.size());
  }
  // Those with no socket that are, or are not, as wide as `door_width`.
  [[nodiscard]] DoorKinds plain_kinds(bool as_asked) const {
    DoorKinds found = 0;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      if (kinds[i].socket.empty() && (kinds[i].width == door_width) == as_asked)
        found |= DoorKinds{1} << i;
    }
    return found;
  }
  [[nodiscard]] DoorKinds kinds_of_width(int width) const {
    DoorKinds found = 0;
    for (std::size_t i = 0; i < kinds.size(); ++i) found |= DoorKinds{kinds[i].width == width} << i;
    return found;
  }
  // Whether the set alone sees to it that `door_width` is used: as its only width, or a drawn one.
  [[nodiscard]] bool has_door_width() const {
    const DoorKinds asked = plain_kinds(true);
    return door_width == 1 ||
           (asked != 0 && (plain_kinds(false) == 0 || kinds[std::countr_zero(asked)].doorways > 0));
  }
  // Of the narrowest.
  [[nodiscard]] int width_of(DoorKinds some) const { return kinds[std::countr_zero(some)].width; }

  // Traced on first use.
  const Outline& operator[](PoseId pose) {
    if (outlines_[pose].tiles.area().empty()) [[unlikely]]
      trace(data.poses[pose], outlines_[pose]);
    return outlines_[pose];
  }

  // Worked out on first use: see pad_places.
  View<const Point> pads_of(PoseId pose) {
    pads_.resize(outlines_.size());
    if (pads_[pose].empty()) pads_[pose] = pad_places(data, data.poses[pose]);
    return pads_[pose];
  }

 private:
  void add_kind(int width, std::string_view socket, std::uint32_t doorways) {
    for (DoorKind& kind : kinds) {
      if (kind.width != width || kind.socket != socket) continue;
      kind.doorways += doorways;
      return;
    }
    if (kinds.size() <= most_kinds) kinds.push_back({width, socket, doorways});
  }

  [[nodiscard]] DoorKinds kinds_of(const Doorway& way) const {
    DoorKinds found = 0;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      const bool narrows = way.anywhere || (data.narrows && way.socket.empty() && !way.required);
      const bool fits = narrows ? kinds[i].width <= way.width : kinds[i].width == way.width;
      if (fits && kinds[i].socket == way.socket) found |= DoorKinds{1} << i;
    }
    return found;
  }

  void trace(const Pose& pose, Outline& outline) const {
    outline.tiles = TileSet(pose.tiles.bounds());
    for (int y = 0; y < pose.tiles.height(); ++y) {
      const Tile* const row = pose.tiles.row(y).data();
      for (int x = 0, end = 0; x < pose.tiles.width(); x = ++end) {
        while (end < pose.tiles.width() && row[end] != Tile::edge) ++end;
        outline.tiles.add({x, y, end - x, 1});
      }
    }
    const std::vector<Doorway> cut = roomy_ ? roomy_doorways(data, pose) : std::vector<Doorway>();
    const View<const Doorway> ways = roomy_ ? cut : pose.doorways;
    outline.openings.reserve(ways.size());
    for (const Doorway& way : ways) {
      outline.required += way.required ? 1 : 0;
      if (outline.openings.empty() && !walk_round(pose, ways, way, outline))
        outline.openings.clear();
    }
    for (const Opening& opening : outline.openings)
      outline.most_doors += opening.doors_of(width_of(opening.kinds));
  }

  // Follows the wall from one doorway, with the room on the right hand, and lists the openings.
  // False if that went round an inner court.
  bool walk_round(const Pose& pose, View<const Doorway> ways, const Doorway& from,
                  Outline& outline) const {
    const auto first_tile = [](const Doorway& way) {
      return way.side >= Side::south ? way.at + along(way.side) * (way.width - 1) : way.at;
    };
    Point at = first_tile(from);
    Side side = from.side;
    int turns = 0;
    outline.perimeter = 0;
    do {
      for (const Doorway& way : ways) {
        if (way.side != side || first_tile(way) != at) continue;
        const DoorPlace whole = {way.at, way.width, outline.perimeter, side, way.required};
        if (const DoorKinds its = kinds_of(way)) outline.openings.push_back({whole, its, way.use});
      }
      ++outline.perimeter;
      const Point ahead = at + direction(clockwise(side));
      if (pose.tiles.get(ahead + direction(side)) != Tile::edge) {
        at = ahead + direction(side);
        side = anticlockwise(side);
        --turns;
      } else if (pose.tiles.get(ahead) != Tile::edge) {
        at = ahead;
      } else {
        side = clockwise(side);
        ++turns;
      }
    } while (at != first_tile(from) || side != from.side);
    return turns > 0;
  }

  List<Outline> outlines_;
  List<List<Point>> pads_;
  bool roomy_;
};

}  // namespace warren::detail
