// The pieces and colliders of one floor's tiles.
#pragma once

#include "warren/query/detail/patches.hpp"
#include "warren/scene/detail/storey.hpp"

namespace warren::detail::building {

class Shell {
 public:
  // `links` has the link of each tile that hides a secret door, and is empty if there is none.
  Shell(const Storey& storey, int floor, WallStyle style, const Grid<LinkId>& links,
        ScenePieces& out)
      : storey_(storey), floor_(floor), style_(style), links_(links), out_(out) {}

  void add_pieces() {
    for (at_.y = storey_.area.y; at_.y < storey_.area.bottom(); ++at_.y) {
      plot_ = &storey_[{storey_.area.x, at_.y}];
      for (at_.x = storey_.area.x; at_.x < storey_.area.right(); ++at_.x, ++plot_) {
        if (!plot_->seen) continue;
        if (plot_->is_inside()) add_inside();
        if (plot_->looks_solid()) add_wall();
        if (plot_->built == Built::way_out && plot_->door) add_porch();
      }
    }
  }

  void add_colliders() {
    using Kind = ColliderKind;
    constexpr auto key = [](Kind kind) { return to_u32(kind) + 1; };
    constexpr std::uint32_t ground = key(Kind::ground), bottom = key(Kind::bottom);
    constexpr std::uint32_t wall = key(Kind::wall), barrier = key(Kind::barrier);
    // By Built: what is below the floor, and what is above it, unless it is bridged.
    static constexpr ById<std::uint32_t, 9> below = {
        {{0, ground, ground, ground, ground, ground, bottom, bottom, 0}}};
    static constexpr ById<std::uint32_t, 9> above = {
        {{0, wall, 0, barrier, 0, wall, barrier, barrier, 0}}};
    cover([](const Plot& plot) { return below[plot.bridged ? Built::floor : plot.built]; });
    cover([](const Plot& plot) { return above[plot.bridged ? Built::floor : plot.built]; });
    cover([&](const Plot& plot) {
      return plot.built == Built::rock || plot.stairs ? 0 : key(Kind::ceiling);
    });
  }

 private:
  // A key is one more than a ColliderKind, or 0 for none.
  template <class KeyOf>
  void cover(KeyOf key_of) {
    const Plot* const origin = &storey_[{}];
    const std::ptrdiff_t down = storey_.step(4);
    const auto key_at = [=](Point at) { return key_of(origin[at.y * down + at.x]); };
    for (const auto& [key, area] : patches_of(storey_.area, key_at))
      out_.colliders.push_back({static_cast<ColliderKind>(key - 1), 0, area, floor_});
  }

  // Field by field, since to copy a piece that was just written is slow.
  void add(PieceRole role, std::size_t turn = 0, LinkId link = no_link) {
    ScenePiece& piece = out_.pieces.emplace_back();
    piece.role = role;
    piece.turn = static_cast<std::uint8_t>(turn);
    piece.tile = plot_->tile;
    piece.at = on_floor(at_, floor_);
    piece.room = plot_->room;
    piece.link = link;
  }
  [[nodiscard]] LinkId link_at(Point at) const {
    return storey_[at].built == Built::secret ? links_[at] : no_link;
  }
  [[nodiscard]] const Plot& beside(std::size_t side) const {
    return plot_[storey_.step(2 * side % 8)];
  }
  // Clockwise from that side.
  [[nodiscard]] const Plot& corner(std::size_t side) const {
    return plot_[storey_.step((2 * side + 1) % 8)];
  }

  void add_inside() {
    const Built built = plot_->built;
    if (!plot_->stairs) add(PieceRole::ceiling);
    if (!plot_->is_sunk()) add(PieceRole::floor);
    if (built == Built::block) add(PieceRole::block);
    if (built == Built::pit || built == Built::liquid)
      add(built == Built::pit ? PieceRole::pit : PieceRole::liquid);
    if (plot_->bridged && !plot_->door) {
      const auto walked = [](const Plot& plot) {
        return plot.bridged || plot.built == Built::floor;
      };
      add(PieceRole::bridge, walked(beside(0)) && walked(beside(2)) ? 0 : 1);
    }
    for (std::size_t side = 0; side < 4 && plot_->is_sunk(); ++side) {
      const Built other = beside(side).built;
      if (other != built && (built != Built::liquid || other != Built::pit))
        add(PieceRole::rim, side);
    }
    if (style_ == WallStyle::edge) add_sides();
  }

  // The tile beyond an opening has a shut door, so that nobody looks out on nothing. The door
  // cannot be on the opening itself, where the start or a goal is.
  void add_porch() {
    add(PieceRole::ceiling);
    add(PieceRole::floor);
    for (std::size_t side = 0; side < 4; ++side) {
      if (beside(side).is_inside()) {
        add(PieceRole::frame, side);
        add(PieceRole::door, side);
      } else if (style_ == WallStyle::edge && beside(side).built == Built::wall) {
        add(PieceRole::side, side);
      }
    }
  }

  // A secret door is wall from without, and has jambs within.
  void add_sides() {
    const bool secret = plot_->built == Built::secret;
    for (std::size_t side = 0; side < 4; ++side) {
      const bool solid = beside(side).looks_solid();
      if (secret ? beside(side).built == Built::wall : solid) {
        add(PieceRole::side, side, link_at(at_ + all_directions[2 * side]));
        out_.pieces.back().tile = beside(side).tile;
      }
      if (secret || solid != beside(side + 1).looks_solid()) continue;
      if (solid || corner(side).looks_solid())
        add(solid ? PieceRole::inner : PieceRole::outer, side);
    }
  }

  void add_wall() {
    if (style_ == WallStyle::line) return add_line();
    add(style_ == WallStyle::fill ? PieceRole::wall : PieceRole::cap, 0, link_at(at_));
  }

  // It goes on to a wall or a door where an open tile touches both, so double walls get no rungs.
  void add_line() {
    struct Joint {
      PieceRole role;
      std::uint8_t turn;
    };
    using Role = PieceRole;
    // By a bit for each side, from north.
    static constexpr ById<Joint, 16> joints = {{{{Role::post, 0},
                                                 {Role::end, 0},
                                                 {Role::end, 1},
                                                 {Role::corner, 0},
                                                 {Role::end, 2},
                                                 {Role::straight, 0},
                                                 {Role::corner, 1},
                                                 {Role::tee, 1},
                                                 {Role::end, 3},
                                                 {Role::corner, 3},
                                                 {Role::straight, 1},
                                                 {Role::tee, 0},
                                                 {Role::corner, 2},
                                                 {Role::tee, 3},
                                                 {Role::tee, 2},
                                                 {Role::cross, 0}}}};
    const bool secret = plot_->built == Built::secret;
    const auto open = [&](const Plot& plot) {
      return plot.is_inside() && !(secret && plot.looks_solid());
    };
    std::uint32_t sides = 0;
    for (std::size_t side = 0; side < 4; ++side) {
      const Plot& next = beside(side);
      const bool touched = open(corner(side)) || open(corner(side + 3)) || open(beside(side + 1)) ||
                           open(beside(side + 3));
      const bool goes_on = next.built == Built::wall || (next.door && !next.is_sunk());
      if (goes_on && touched) sides |= 1U << side;
      if (!secret && (next.is_inside() || corner(side).is_inside() || beside(side + 1).is_inside()))
        add(PieceRole::quarter, side);
    }
    add(joints[sides].role, joints[sides].turn, link_at(at_));
    if (!secret) add(PieceRole::ceiling);
  }

  const Storey& storey_;
  int floor_;
  WallStyle style_;
  const Grid<LinkId>& links_;
  ScenePieces& out_;
  // Of the tile in hand.
  Point at_;
  const Plot* plot_ = nullptr;
};

}  // namespace warren::detail::building
