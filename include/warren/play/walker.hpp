// A player who walks a dungeon tile by tile, under the rules of locks.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// What came of trying to walk one tile. A wall or a blocking marker gives no barrier.
struct Stride {
  bool moved = false;            // Whether the player is now on another tile.
  std::vector<Step> steps = {};  // In order. As in `play`, a `go` takes what a forced room holds.
  // What did not open. Shut stairs and pads can be stood on, so the player may still have moved.
  // A way between two rooms that the graph lacks is `wrong_side`, with no link.
  LinkId link = no_link;
  Barrier barrier = Barrier::none;  // Why `link` did not open.
};

// The dungeon must be valid, and outlive it. If its tiles or markers change, `resume` from here.
class Walker {
 public:
  // On the start marker. Linear time, and 12 bytes a tile.
  WARREN_API explicit Walker(const Dungeon& dungeon);
  explicit Walker(const Dungeon&&) = delete;

  // `state` must suit the graph. `at` is in its room or on a way out of it; unset, it is Room::at.
  WARREN_API static Result<Walker> resume(const Dungeon& dungeon, State state,
                                          std::optional<Position> at = {});
  static void resume(const Dungeon&&, State, std::optional<Position> = {}) = delete;

  // The player's tile.
  [[nodiscard]] Position at() const { return at_; }
  // Their room and progress, to save or to ask a Solver about.
  [[nodiscard]] const State& state() const { return state_; }
  // Whether the player stands on a goal marker. They may walk on.
  [[nodiscard]] WARREN_API bool won() const;

  // Spends keys on a door, follows stairs and portals, and touches what it steps on or bumps into.
  // The `go` is made on reaching the room beyond, so the player can turn back in a corridor.
  // Constant time, but for `play` at a door and `touch` at a key, an item or a lever.
  Stride walk(Side side) { return walk(direction(side)); }
  // By one of all_directions. A diagonal does not move the player unless Dungeon::moves is 8.
  WARREN_API Stride walk(Point by);

  // Makes a step without walking, as warren::play does. A `go` or a `warp` ends on Room::at.
  WARREN_API Result<void> play(const Step& step);

 private:
  struct Floor {
    Grid<RoomId> rooms;
    Grid<LinkId> links;
    Grid<std::uint32_t> piles;  // The first of each tile's markers in `piled_`, or 0.
  };
  struct Piled {
    Marker marker;
    std::uint32_t next;
  };

  [[nodiscard]] const Floor& floor(Position at) const { return floors_[detail::to_size(at.floor)]; }
  [[nodiscard]] WARREN_API LinkId link_near(Position at) const;
  WARREN_API bool pass(Action action, LinkId link, Stride& stride);
  WARREN_API bool opens(LinkId link, Stride& stride);
  WARREN_API bool enter(Position to, Stride& stride);
  template <class Test>
  bool any_marker(Position at, Test test) const;

  const Dungeon* dungeon_;
  State state_;
  Position at_;
  LinkId inside_ = no_link;  // The open link whose doors or corridor the player is on.
  std::vector<Floor> floors_;
  std::vector<Piled> piled_;
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/play/detail/walker.hpp"
#endif
