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
      for (at_.x = storey_.area.x; at_.x < storey_.area.right(); ++at_.x) {
        plot_ = &storey_[at_];
        if (plot_->built == Built::rock || plot_->built == Built::way_out) continue;
        for (std::size_t way = 0; way < 8; ++way) round_[way] = &storey_[at_ + all_directions[way]];
        if (plot_->is_inside()) add_inside();
        if (plot_->looks_solid()) add_wall();
      }
    }
  }

  void add_colliders() {
    const auto cover = [&](auto kind_of) {
      const auto key_of = [&](Point at) {
        const std::optional<ColliderKind> kind = kind_of(storey_[at]);
        return kind ? to_u32(*kind) + 1 : 0;
      };
      for (const auto& [key, area] : patches_of(storey_.area, key_of))
        out_.colliders.push_back({static_cast<ColliderKind>(key - 1), 0, area, floor_});
    };
    using Kind = std::optional<ColliderKind>;
    cover([](const Plot& plot) -> Kind {
      if (plot.built == Built::rock || plot.built == Built::well) return {};
      return plot.is_sunk() && !plot.bridged ? ColliderKind::bottom : ColliderKind::ground;
    });
    cover([](const Plot& plot) -> Kind {
      if (plot.built == Built::wall || plot.built == Built::block) return ColliderKind::wall;
      const bool unwalked = plot.is_sunk() && plot.built != Built::well && !plot.bridged;
      return unwalked || plot.built == Built::way_out ? Kind(ColliderKind::barrier) : Kind();
    });
    cover([](const Plot& plot) -> Kind {
      return plot.built == Built::rock || plot.stairs ? Kind() : ColliderKind::ceiling;
    });
  }

 private:
  void add(PieceRole role, std::size_t turn = 0, LinkId link = no_link) {
    out_.pieces.push_back({role,
                           static_cast<std::uint8_t>(turn),
                           plot_->tile,
                           on_floor(at_, floor_),
                           {1, 1},
                           plot_->room,
                           link});
  }
  [[nodiscard]] LinkId link_at(Point at) const {
    return storey_[at].built == Built::secret ? links_[at] : no_link;
  }
  [[nodiscard]] const Plot& beside(std::size_t side) const { return *round_[2 * side % 8]; }
  // Clockwise from that side.
  [[nodiscard]] const Plot& corner(std::size_t side) const { return *round_[(2 * side + 1) % 8]; }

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
    bool seen = plot_->built == Built::secret;
    for (const Plot* const other : round_) seen = seen || other->is_inside();
    if (!seen) return;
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
  std::array<const Plot*, 8> round_ = {};
};

}  // namespace warren::detail::building
