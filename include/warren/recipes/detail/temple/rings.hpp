// Finds free cells for a ring: new rooms that lead from an old one round to another, or the same.
//
//     from - 0 - 1 - 2 - prize
//                    |
//       to - 5 - 4 - 3
#pragma once

#include "warren/recipes/detail/temple/draft.hpp"

namespace warren::detail::story {

struct RingWanted {
  int length = 0;  // As near as may be.
  int most = 0;
  int before = 0;  // The least rooms before and after the one that the prize is off.
  int after = 0;
  int aim = 50;           // How far round that should be, in percent.
  int prize_rooms = 0;    // The free cells that must lead away from it.
  bool one_zone = false;  // Whether both ends must be in the same.
  bool round = false;     // Whether it should enclose much, and leave the hub's sides free.

  [[nodiscard]] int least() const { return before + 1 + after; }
};

struct RingCells {
  Port from;
  Port to;
  List<Cell> cells;
  int prize = 0;  // An index into them.
};

class RingFinder {
 public:
  RingFinder(Draft& draft, Random<>& random)
      : draft_(draft), board_(draft.board), random_(random) {}

  RingCells found;

  // Between open rooms of the list. `cost(room)` is how ill one suits as an end.
  template <class Cost>
  bool find(View<const RoomId> rooms, const RingWanted& wanted, Cost cost) {
    ends_.clear();
    for (const RoomId room : rooms) {
      if (!draft_.scenes[room].open) continue;
      draft_.each_port(room, [&](const Port& port) {
        if (!board_.is_free(port.next)) return;
        const Position at = board_.place(port.next);
        ends_.push_back({port, at.point(), at.floor, cost(room) + 2 * board_.price(port.next)});
      });
    }
    least_cost_ = INT32_MAX;
    if (ends_.size() < 2 || wanted.most < wanted.least()) return false;
    for (int tries = 0, made = 0; tries < 48 && made < 4 && (made == 0 || tries < 12); ++tries) {
      // The longer it takes, the less it asks for.
      const int length = greater(wanted.least(), wanted.length - wanted.length * (tries / 6) / 7);
      made += attempt(wanted, length, tries < 24 ? 3 : 1) ? 1 : 0;
    }
    return least_cost_ != INT32_MAX;
  }

 private:
  struct RingEnd {
    Port port;
    Point at;
    int floor;
    int cost;
  };

  bool attempt(const RingWanted& wanted, int length, std::size_t draws) {
    Cheapest<const RingEnd*> first;
    for (std::size_t i = 0; i < draws * (1 + ends_.size() / 24); ++i) {
      const RingEnd& end = random_.pick(ends_);
      first.offer(&end, end.cost);
    }
    const RingEnd& from = *first.best;
    Cheapest<const RingEnd*> last;
    for (const RingEnd& end : ends_) {
      const int apart = manhattan(from.at, end.at);
      if (apart > length || &end == &from || end.floor != from.floor) continue;
      if (wanted.one_zone &&
          draft_.scenes[end.port.room].zone != draft_.scenes[from.port.room].zone)
        continue;
      last.offer(&end, end.cost + random_.between(0, 15));
    }
    if (!last) return false;
    const RingEnd& to = *last.best;
    const int apart = manhattan(from.at, to.at);
    if ((length - 1 - apart) % 2 != 0)
      length +=
          length < wanted.most && (length <= greater(apart, wanted.least()) || random_.chance(50))
              ? 1
              : -1;
    if (length <= apart || length < wanted.least() || (apart == 0 && length > 1)) return false;

    path_.clear();
    patience_ = 8 + 4 * length;
    goal_ = &to;
    const bool made = walk(from.port.next, from.at, length - 1) && judge(wanted, from, to);
    for (const Cell cell : path_) board_.give(cell, no_room);
    return made;
  }

  // Depth first, to the goal in exactly `left` more steps. The path's cells are barred.
  bool walk(Cell cell, Point at, int left) {
    path_.push_back(cell);
    board_.bar(cell);
    if (left == 0) return true;
    std::array<int, 4> costs = {};
    Dice dice(random_.bits());
    for (std::size_t side = 0; side < 4; ++side) {
      const Cell next = cell + board_.steps[side];
      const bool leads = board_.is_free(next) &&
                         manhattan(at + direction(all_sides[side]), goal_->at) < left &&
                         (next != goal_->port.next || left == 1);
      costs[side] = leads ? board_.price(next) + dice.below(8) : INT32_MAX;
    }
    while (--patience_ > 0) {
      const auto side = to_size(std::min_element(costs.begin(), costs.end()) - costs.begin());
      if (std::exchange(costs[side], INT32_MAX) == INT32_MAX) break;
      if (walk(cell + board_.steps[side], at + direction(all_sides[side]), left - 1)) return true;
    }
    board_.give(cell, no_room);
    path_.pop_back();
    return false;
  }

  // The least that so many free cells in a row cost, from beside `cell`.
  [[nodiscard]] int price_of_space(Cell cell, int count, Cell but) const {
    int least = count == 0 ? 0 : no_space;
    for (const int step : board_.steps) {
      const Cell next = cell + step;
      if (count > 0 && next != but && board_.is_free(next))
        least = lesser(least, board_.price(next) + price_of_space(next, count - 1, cell));
    }
    return least;
  }

  bool judge(const RingWanted& wanted, const RingEnd& from, const RingEnd& to) {
    const int length = to_int(path_.size());
    Cheapest<int> prize;
    for (int at = wanted.before; at < length - wanted.after; ++at) {
      const int space = price_of_space(path_[at], wanted.prize_rooms, 0);
      if (space < no_space)
        prize.offer(at, 2 * space + gap(100 * at, wanted.aim * (length - 1)) / 12);
    }
    if (!prize) return false;
    int cost = prize.cost + from.cost + to.cost + 6 * gap(length, wanted.length);
    Rect box = rect_at(from.at);
    for (const Cell cell : path_) {
      cost += 2 * board_.price(cell);
      if (!wanted.round) continue;
      box = box.joined(rect_at(board_.place(cell).point()));
      for (const int step : board_.steps) cost += board_.room_in(cell + step) == draft_.hub ? 5 : 0;
    }
    cost -= 4 * lesser(box.width, box.height);
    if (cost < least_cost_) {
      least_cost_ = cost;
      found.from = from.port;
      found.to = to.port;
      found.cells = path_;
      found.prize = prize.best;
    }
    return true;
  }

  static constexpr int no_space = 1'000'000;

  Draft& draft_;
  Board& board_;
  Random<>& random_;
  List<RingEnd> ends_;
  List<Cell> path_;
  const RingEnd* goal_ = nullptr;
  int patience_ = 0;
  int least_cost_ = 0;
};

}  // namespace warren::detail::story
