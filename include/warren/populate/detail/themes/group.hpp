// A drawing of props, as the tiles that it needs and the markers that it becomes.
//
//     #t#    y = -1    The wall, if it is drawn.
//     iAi    y = 0
//     -.-              `.` and the tiles before a prop's front stay free, in the drawing or not.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/populate/themes.hpp"

namespace warren::detail::furnishing {

enum class Need : std::uint8_t { solid, flat, spot, monster, free, wall, hung };

struct Group {
  struct Cell {
    Point at;
    Need need;
  };
  struct Item {
    std::size_t prop;  // Of its theme.
    Rect box;
    std::optional<Side> facing;
    bool seated = false;  // At a table, so that it needs a free tile to some other side.
  };

  Size size;         // Without the wall.
  List<Cell> cells;  // The solid ones first.
  List<Item> items;
  int solids = 0;
  int filled = 0;  // Tiles with any prop.
  bool has_wall = false;
};

struct DrawingFlaw {
  Point at;  // Column and row, from 0.
  std::string problem;
};

class GroupMaker {
 public:
  GroupMaker(const std::vector<ThemeProp>& props, Group& group) : props_(props), group_(group) {}

  void make_single(std::size_t index) {
    const ThemeProp& prop = props_[index];
    group_.has_wall = prop.layer == PropLayer::hung;
    const Rect box = rect_at({0, group_.has_wall ? -1 : 0}, prop.size);
    group_.size = {box.width, greater(1, box.bottom())};
    owners_.reset({box.width, group_.size.height + 1}, nothing);
    add(index, box, front_of(prop) ? std::optional(Side::south) : std::nullopt);
    finish();
  }

  std::optional<DrawingFlaw> make(const std::vector<std::string>& rows) {
    if (auto flaw = check_outline(rows)) return flaw;
    for (const char symbol : rows[0]) {
      const std::size_t index = find(symbol);
      group_.has_wall |=
          symbol == '#' || (index < props_.size() && props_[index].layer == PropLayer::hung);
    }
    top_ = group_.has_wall ? -1 : 0;
    const Size drawn = {to_int(rows[0].size()), to_int(rows.size())};
    group_.size = {drawn.width, greater(1, drawn.height + top_)};
    owners_.reset({drawn.width, group_.size.height + 1}, nothing);
    for (const Point at : points_in(drawn)) {
      if (std::string problem = read(rows, at); !problem.empty()) return DrawingFlaw{at, problem};
    }
    if (group_.items.empty()) return DrawingFlaw{{}, "this drawing has no prop"};
    return finish();
  }

 private:
  static constexpr int nothing = -1;

  static std::optional<DrawingFlaw> check_outline(const std::vector<std::string>& rows) {
    if (rows.empty() || rows[0].empty()) return DrawingFlaw{{}, "this drawing is empty"};
    if (greater(rows.size(), rows[0].size()) > to_size(max_theme_group_side))
      return DrawingFlaw{{},
                         say({"a drawing is at most ", max_theme_group_side, " tiles each way"})};
    for (std::size_t y = 0; y < rows.size(); ++y) {
      if (rows[y].size() == rows[0].size()) continue;
      return DrawingFlaw{{0, to_int(y)},
                         say({"this row is ", rows[y].size(), " wide, and the drawing's first is ",
                              rows[0].size(), "; fill it out with -"})};
    }
    return std::nullopt;
  }

  // A seat with no table, loot that blocks and what hangs all face into the room.
  static std::optional<Side> front_of(const ThemeProp& prop) {
    const bool chest = prop.kind == MarkerKind::loot && prop.layer == PropLayer::solid;
    const bool implied = prop.seat || chest || prop.layer == PropLayer::hung;
    return prop.front || !implied ? prop.front : Side::south;
  }

  [[nodiscard]] std::size_t find(char symbol) const {
    for (std::size_t i = props_.size(); i-- > 0 && symbol != 0;) {
      if (props_[i].symbol == symbol) return i;
    }
    return props_.size();
  }

  [[nodiscard]] int owner_of(Point at) const { return owners_.get(at + Point{0, 1}, nothing); }
  [[nodiscard]] const ThemeProp* solid_at(Point at) const {
    if (owner_of(at) == nothing) return nullptr;
    const ThemeProp& prop = props_[group_.items[owner_of(at)].prop];
    return prop.layer == PropLayer::solid ? &prop : nullptr;
  }

  std::string read(const std::vector<std::string>& rows, Point drawn) {
    const auto symbol_at = [&](Point at) {
      const Size size = {to_int(rows[0].size()), to_int(rows.size())};
      return size.contains(at) ? rows[to_size(at.y)][to_size(at.x)] : '-';
    };
    const char symbol = symbol_at(drawn);
    const Point at = drawn + Point{0, top_};
    if (symbol == '-' || owner_of(at) != nothing) return "";
    const std::size_t index = find(symbol);
    if (index == props_.size() && symbol != '#' && symbol != '.') {
      return symbol > ' ' && symbol <= '~'
                 ? say({"no prop has the symbol ", std::string(1, symbol), "; define it first"})
                 : "a drawing has only ASCII symbols, and no blanks; `.` is a free tile";
    }
    const bool on_wall =
        symbol == '#' || (index < props_.size() && props_[index].layer == PropLayer::hung);
    if (on_wall != (at.y < 0))
      return "the wall, # or a hung prop, must be the first row and have it to itself";
    if (index == props_.size()) {
      later_.push_back({at, on_wall ? Need::wall : Need::free});
      return "";
    }
    const ThemeProp& prop = props_[index];
    const bool turned = prop.front && direction(*prop.front).x != 0;
    const Size size = turned ? Size{prop.size.height, prop.size.width} : prop.size;
    for (const Point by : points_in(size)) {
      if (symbol_at(drawn + by) == symbol && owner_of(at + by) == nothing) continue;
      return say({"\"", prop.name, "\" is ", size, ", so draw its symbol on all of those tiles"});
    }
    add(index, rect_at(at, size), front_of(prop));
    return "";
  }

  void add(std::size_t index, Rect box, std::optional<Side> facing) {
    const ThemeProp& prop = props_[index];
    const Need need = prop.name.empty()                  ? Need::spot
                      : prop.kind == MarkerKind::monster ? Need::monster
                      : prop.layer == PropLayer::solid   ? Need::solid
                      : prop.layer == PropLayer::flat    ? Need::flat
                                                         : Need::hung;
    for (const Point at : points_in(box)) {
      owners_[at + Point{0, 1}] = to_int(group_.items.size());
      (need == Need::solid ? group_.cells : later_).push_back({at, need});
      ++group_.filled;
    }
    group_.items.push_back({index, box, facing});
  }

  // Of two things beside it, the table is the one that the drawing has more of.
  void seat(Group::Item& item) const {
    std::int64_t most = 0;
    for (const Side side : {Side::south, Side::north, Side::east, Side::west}) {
      const ThemeProp* const table = solid_at(item.box.corner() + direction(side));
      if (table == nullptr || table->seat) continue;
      std::int64_t tiles = 0;
      for (const Group::Item& other : group_.items)
        tiles += &props_[other.prop] == table ? other.box.size().area() : 0;
      if (tiles <= most) continue;
      most = tiles;
      item.facing = side;
      item.seated = true;
    }
  }

  std::optional<DrawingFlaw> finish() {
    for (Group::Item& item : group_.items) {
      const ThemeProp& prop = props_[item.prop];
      if (prop.seat) seat(item);
      if (!item.facing || item.seated) continue;
      for (const Point own : points_in(item.box)) {
        const Point at = own + direction(*item.facing);
        const ThemeProp* const before = solid_at(at);
        if (item.box.contains(at) ||
            (before != nullptr && (before->seat || prop.layer == PropLayer::hung)))
          continue;
        if (solid_at(at) != nullptr || (at.y < 0 && group_.has_wall)) {
          return DrawingFlaw{own - Point{0, top_},
                             say({"the front of \"", prop.name, "\" must be free, but it faces ",
                                  at.y < 0 ? "the wall" : "\"" + solid_at(at)->name + "\""})};
        }
        if (owner_of(at) == nothing) later_.push_back({at, Need::free});
      }
    }
    group_.solids = to_int(group_.cells.size());
    for (const Group::Cell cell : later_) group_.cells.push_back(cell);
    return std::nullopt;
  }

  const std::vector<ThemeProp>& props_;
  Group& group_;
  int top_ = 0;
  Grid<int> owners_;  // The item on each tile. Row 0 is the wall's.
  List<Group::Cell> later_;
};

}  // namespace warren::detail::furnishing
