// The audit's working map: every tile of every floor, labelled with the room or link that owns it.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/query/fault.hpp"

namespace warren::detail {

class Survey {
 public:
  // `leak` is all the floor that a hole has joined up. Whose it is cannot be told, so once the hole
  // is reported nothing more is asked of it.
  enum class Ground : std::uint8_t { rock, solid, unclaimed, leak, room, corridor, door };

  struct Cell {
    std::uint32_t owner : 25;  // A room, or the link of a corridor or door.
    Ground ground : 3;
    bool blocked : 1;  // By a marker.
    bool walked : 1;   // Reached by orthogonal steps.
    bool excused : 1;  // A fault has been reported that accounts for this tile.
    bool opening : 1;  // In the outer wall.

    [[nodiscard]] bool open() const { return ground >= Ground::unclaimed; }
    [[nodiscard]] bool is(Ground kind, std::uint32_t id) const {
      return ground == kind && owner == id;
    }
    void claim(Ground kind, std::uint32_t id) {
      ground = static_cast<Ground>(to_u32(kind) & 7U);
      owner = id & 0x1ffffffU;
    }
  };

  // `play` leaves out the faults that change no verdict, such as a door in a corner.
  enum class Scope : std::uint8_t { all, play };
  static constexpr std::size_t most_faults = 100;

  // The dungeon must be valid. Each floor gets a ring of rock, so neighbours need no bounds test.
  Survey(const Dungeon& dungeon, Scope scope) : scope_(scope) {
    ById<Cell, 256> by_tile = {};
    for (std::size_t i = 1; i < by_tile.size(); ++i) {
      const bool walkable = dungeon.legend.walkable(static_cast<Tile>(i));
      by_tile[i].claim(walkable ? Ground::unclaimed : Ground::solid, 0);
    }
    std::int64_t largest = 0;
    for (const Room& room : dungeon.graph.rooms)
      largest = greater(largest, room.bounds.size().area());
    tiles_.reserve(to_size(largest));
    for (const Grid<Tile>& tiles : dungeon.floors) {
      floors_.push_back(Grid<Cell>({tiles.width() + 2, tiles.height() + 2}));
      Grid<Cell>& cells = floors_.back();
      const Rect inner = tiles.bounds().grown(-1);
      for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
          const Tile tile = tiles[{x, y}];
          const bool leads_out =
              dungeon.window && is_threshold(tile) && !inner.contains(Point{x, y});
          cells[{x + 1, y + 1}] = by_tile[leads_out ? Tile::wall : tile];
        }
      }
    }
    for (const Position at : dungeon.openings) (*this)[at].opening = true;
  }

  [[nodiscard]] bool of_all() const { return scope_ == Scope::all; }
  Cell& operator[](Position at) { return floors_[at.floor][{at.x + 1, at.y + 1}]; }

  // Spreads from `first` to each neighbour for which `enter(position, cell)` is true. It must mark
  // the cell, so as not to be true again. Returns all the tiles, valid until the next flood.
  template <bool Diagonal, class Enter>
  View<const Position> flood(Position first, Enter enter) {
    tiles_.assign(1, first);
    breadth_first(tiles_, [&](Position at) {
      for (std::size_t way = 0; way < 8; way += Diagonal ? 1 : 2) {
        const Position next = stepped(at, all_directions[way]);
        if (enter(next, (*this)[next])) tiles_.push_back(next);
      }
    });
    return tiles_;
  }

  // How many of the eight tiles round `at` are of this kind.
  int count_round(Position at, Ground kind) {
    int count = 0;
    for (const Point step : all_directions)
      count += (*this)[stepped(at, step)].ground == kind ? 1 : 0;
    return count;
  }

  void report(FaultKind kind, Position at, std::initializer_list<Word> words) {
    if (faults.size() == most_faults) return;
    faults.push_back({kind, at, say({say(words), " at ", at.point(), " on floor ", at.floor})});
  }

  std::vector<Fault> faults;

 private:
  Scope scope_;
  List<Grid<Cell>> floors_;
  List<Position> tiles_;
};

using Ground = Survey::Ground;

}  // namespace warren::detail
