// Stands one group on the ground, if it fits there and harms no way.
#pragma once

#include "warren/populate/detail/furnishing/ways.hpp"
#include "warren/populate/detail/themes/data.hpp"

namespace warren::detail::furnishing {

// Where a group lies: the tile of its top left, and the ways that its rows and columns run.
struct Stance {
  Point origin;
  Point along;
  Point out;

  [[nodiscard]] Point way(Point by) const { return along * by.x + out * by.y; }
  [[nodiscard]] Point tile(Point at) const { return origin + way(at); }
  [[nodiscard]] Rect box(Rect drawn) const {
    const Point first = tile(drawn.corner());
    const Point reach = way({drawn.width - 1, drawn.height - 1});
    return {first.x + lesser(reach.x, 0), first.y + lesser(reach.y, 0), gap(reach.x, 0) + 1,
            gap(reach.y, 0) + 1};
  }
  [[nodiscard]] Rect box(const Group& group) const { return box(rect_at({}, group.size)); }
};

// Facing `out`, and not mirrored.
constexpr Stance facing(Point out, Point origin = {}) { return {origin, {out.y, -out.x}, out}; }

// The same, with its north-west tile at `corner`.
inline Stance facing(Point out, const Group& group, Point corner) {
  return facing(out, corner - facing(out).box(group).corner());
}

constexpr Side side_towards(Point way) {
  return way.x != 0 ? (way.x > 0 ? Side::east : Side::west) : way.y > 0 ? Side::south : Side::north;
}

// A prop in its place.
struct Stood {
  std::size_t prop;
  Rect box;
  std::optional<Side> facing = {};
  bool is_carpet = false;
};

class Stage {
 public:
  struct Mark {
    std::size_t changes;
    std::size_t stood;
    std::int64_t spare;
  };

  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  [[nodiscard]] Mark mark() const { return {ground.mark(), stood.size(), spare}; }
  void undo(const Mark& to) {
    ground.undo(to.changes);
    stood.resize(to.stood, {});
    spare = to.spare;
  }

  // By its tiles alone. `backed` asks for a wall behind all of it.
  [[nodiscard]] bool fits(const Group& group, const Stance& stance, bool backed) const {
    if (group.solids > spare) return false;
    for (const Group::Cell cell : group.cells) {
      const std::uint32_t flags = ground[stance.tile(cell.at)];
      const Rule& rule = rules[cell.need];
      if ((flags & (rule.wants | rule.shuns)) != rule.wants || flags >> is::step_shift == step)
        return false;
    }
    for (int x = 0; backed && x < group.size.width; ++x) {
      if ((ground[stance.tile({x, -1})] & is::wall) == 0) return false;
    }
    return true;
  }

  bool stand(const Group& group, const Stance& stance, bool backed) {
    return fits(group, stance, backed) && stand_where_it_fits(group, stance);
  }

  bool stand_where_it_fits(const Group& group, const Stance& stance) {
    const Mark before = mark();
    blocked_.clear();
    bool skirted = true;
    for (const Group::Cell cell : group.cells) {
      const int at = ground.index(stance.tile(cell.at));
      ground.change(at, rules[cell.need].leaves, cell.need == Need::solid ? is::open : 0);
      if (cell.need != Need::solid) continue;
      blocked_.push_back(at);
      skirted = skirted && ways.is_skirted(at);
    }
    bool good = true;
    for (const Group::Item& item : group.items)
      good = good && (!item.seated || keep_a_side(ground.index(stance.tile(item.box.corner()))));
    if (!good || !ways.survive(blocked_, skirted)) {
      undo(before);
      return false;
    }
    spare -= group.solids;
    if (carpet) lay(*carpet, stance.box(group));
    for (const Group::Item& item : group.items) {
      stood.push_back({item.prop, stance.box(item.box)});
      if (item.facing) stood.back().facing = side_towards(stance.way(direction(*item.facing)));
    }
    if (gap != Point{}) {
      const Rect round = {-gap.x, -gap.y, group.size.width + 2 * gap.x,
                          group.size.height + 2 * gap.y};
      ground.fill(stance.box(round), step << is::step_shift, 0xffU << is::step_shift);
    }
    return true;
  }

  void lay(std::size_t prop, Rect box) {
    for (const Point at : points_in(box)) {
      if ((ground[at] & (is::plain | is::carpet)) != is::plain) return;
    }
    ground.fill(box, is::carpet);
    stood.push_back({prop, box, {}, true});
  }

  Ground ground;
  Ways ways = Ways(ground);
  List<Stood> stood;
  std::int64_t spare = 0;  // Tiles that may yet be blocked.
  // Of the step in hand.
  std::uint32_t step = 1;  // From 1.
  Point gap;               // To each side, and before and behind.
  std::optional<std::size_t> carpet;

 private:
  struct Rule {
    std::uint32_t wants;
    std::uint32_t shuns;
    std::uint32_t leaves;
  };
  static constexpr std::uint32_t floor = is::plain | is::open;
  static constexpr ById<Rule, 7> rules = {
      {{{floor, is::taken | is::kept, is::taken},
        {floor, is::taken | is::clear, is::taken | is::kept},
        {floor, is::taken, is::taken | is::kept},
        {floor, is::taken | is::no_monster, is::taken | is::kept},
        {is::open, 0, is::kept},
        {is::wall, 0, 0},
        {is::wall, is::taken, is::taken}}}};

  // One that is kept already, if there is any.
  bool keep_a_side(int at) {
    for (const std::uint32_t wanted : {is::open | is::kept, is::open}) {
      for (std::size_t way = 0; way < 8; way += 2) {
        if ((ground[at + ground.steps[way]] & wanted) != wanted) continue;
        ground.change(at + ground.steps[way], is::kept);
        return true;
      }
    }
    return false;
  }

  List<int> blocked_;
};

}  // namespace warren::detail::furnishing
