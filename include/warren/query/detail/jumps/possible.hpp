// Where a flight may pass under any ordinary physics: a flood that goes sideways and up, and then
// sideways and down, within bounds that no such physics can beat. It works on rows of bits.
//
//          . . . . .         at most jump_max up, and gap_max + 1 to each side,
//          . . @ . .         a little wider with each row fallen,
//        . . . # . . .       and only a few columns in any one row once it falls fast
#pragma once

#include <bit>

#include "warren/query/detail/jumps/terrain.hpp"

namespace warren::detail::side {

// Where a flight begins: a run of cells in one row.
struct Launch {
  enum class From : std::uint8_t {
    ground,
    air,   // Or a ladder. The feet may be anywhere in their row, so it counts one higher.
    fall,  // It cannot rise, but by an air jump.
  };

  int cell = 0;
  int count = 1;
  From from = From::ground;
  bool fatal = false;  // It has fallen too far to land.
};

class Flood {
  using Word = std::uint64_t;

 public:
  // So that a tall map costs no more for each tile, a flight ends at a row that many share, and a
  // Launch from there stands for all that pass it.
  static constexpr int relay_rows = 32;

  explicit Flood(const Terrain& terrain)
      : map_(terrain),
        words_(divide_up(terrain.down(), 64)),
        rows_(terrain.cells() / terrain.down()) {
    for (List<Word>* plane :
         {&fits_, &spiked_, &stops_, &thin_, &sights_, &passed_, &first_, &risen_})
      plane->assign(to_size(words_) * to_size(rows_), 0);
    for (List<Word>* row : {&row_, &open_}) row->assign(to_size(words_), 0);
    for (int y = Terrain::roof; y + 1 < rows_; ++y) {
      for (int x = 0; x < map_.down(); ++x) {
        if (map_.fits(y * map_.down() + x)) note(x, y);
      }
    }
  }

  // After Terrain::change.
  void changed(int cell) {
    for (int y = cell / map_.down() - 1; y < cell / map_.down() + map_.height(); ++y)
      note(cell % map_.down(), y);
  }
  // Has the cell listed, though it is no place.
  void watch(int cell) { sights_[index(cell)] |= bit(cell % map_.down()); }

  struct Flight {
    List<int> landings;  // The places that it may reach.
    List<int> sights;    // Cells passed that are watched, and perhaps others.
    List<Launch> relays;
    bool sees_all = false;  // Set it to have every cell passed among the sights.
  };

  void fly(const Body& body, Launch launch, Flight& flight) {
    body_ = body;
    const int x = launch.cell % map_.down();
    const int y = launch.cell / map_.down();
    relay_ = (y + 24 + relay_rows - 1) / relay_rows * relay_rows;
    used_ = {x / 64, y, 1, 1};
    for (int i = x; i < x + launch.count; ++i) first_[y * words_ + i / 64] |= bit(i);
    spread_from(y, x, x + launch.count - 1, launch.from);
    for (int word = x / 64; word <= (x + launch.count - 1) / 64; ++word)
      first_[y * words_ + word] = 0;
    if (body.air_jump) fly_again();
    // An air jump may break any fall.
    const int last_safe = body.air_jump ? rows_ : launch.fatal ? -1 : y + body.fall + 1;
    gather(last_safe, flight);
  }

 private:
  static Word bit(int x) { return Word{1} << (x & 63); }
  [[nodiscard]] int index(int cell) const {
    return cell / map_.down() * words_ + cell % map_.down() / 64;
  }

  void note(int x, int y) {
    const int cell = y * map_.down() + x;
    const auto put = [&](List<Word>& plane, bool on) {
      Word& word = plane[y * words_ + x / 64];
      word = on ? word | bit(x) : word & ~bit(x);
    };
    put(fits_, map_.fits(cell));
    put(spiked_, map_.stuff(cell) == Stuff::spikes);
    put(stops_, map_.stands(cell));
    put(thin_, map_.stuff(cell + map_.down()) == Stuff::platform);
    // A ladder may be caught from just below its foot.
    bool sight = map_.is_place(cell) || map_.stuff(cell - map_.down()) == Stuff::ladder;
    sight = sight ||
            (y >= map_.height() && map_.stuff(cell - map_.height() * map_.down()) == Stuff::ladder);
    if (sight) put(sights_, true);
  }

  void fly_again() {
    const Rect once = used_;
    for (int y = once.y; y < once.bottom(); ++y) {
      for (int word = once.x; word < once.right(); ++word)
        first_[y * words_ + word] = passed_[y * words_ + word];
    }
    for (int y = once.y; y < once.bottom(); ++y) {
      Word* const row = &first_[y * words_];
      int left = INT32_MAX;
      int right = -1;
      for (int word = once.x; word < once.right(); ++word) {
        if (row[word] == 0) continue;
        left = lesser(left, word * 64 + std::countr_zero(row[word]));
        right = word * 64 + 63 - std::countl_zero(row[word]);
      }
      if (right >= 0) spread_from(y, left, right, Launch::From::air);
      for (int word = once.x; word < once.right(); ++word) row[word] = 0;
    }
  }

  // From row `y` of `first_`, whose bits lie from `left` to `right`.
  void spread_from(int y, int left, int right, Launch::From from) {
    const int level = from == Launch::From::ground ? y : y - 1;
    const int pace = 2 * body_.gap_max + 1;
    const auto open_row = [&](int row) {
      const int reach =
          body_.gap_max + 1 + divide_up(pace * (greater(row, y) - level), 6 * body_.jump_max);
      const int least = greater(0, left - reach);
      const int most = lesser(map_.down() - 1, right + reach);
      begin_ = least / 64;
      end_ = most / 64 + 1;
      for (int word = begin_; word < end_; ++word) open_[word] = fits_[row * words_ + word];
      open_[begin_] &= ~(bit(least) - 1);
      open_[end_ - 1] &= bit(most) * 2 - 1;
    };
    const int highest = from == Launch::From::fall ? y : level - body_.jump_max;
    int top = y;
    open_row(y);
    for (int word = begin_; word < end_; ++word) row_[word] = first_[y * words_ + word];
    for (;; --top) {
      spread(INT32_MAX);
      Word any = 0;
      for (int word = begin_; word < end_; ++word) {
        const int at = top * words_ + word;
        risen_[at] = row_[word];
        any |= row_[word] &= fits_[at - words_] & ~spiked_[at - words_];
      }
      if (any == 0 || top <= highest) break;
      open_row(top - 1);
    }
    for (int word = begin_; word < end_; ++word) row_[word] = 0;

    const int most_in_row = 1 + divide_up(pace, 2 * body_.jump_max + 4);
    for (int row = top;; ++row) {
      open_row(row);
      for (int word = begin_; row <= y && word < end_; ++word)
        row_[word] |= std::exchange(risen_[row * words_ + word], Word{0});
      spread(row >= y + 2 ? most_in_row : INT32_MAX);
      used_ = used_.joined({begin_, row, end_ - begin_, 1});
      Word any = 0;
      for (int word = begin_; word < end_; ++word) {
        const int at = row * words_ + word;
        passed_[at] |= row_[word];
        const Word stopped = stops_[at] & ~(body_.drop_through ? thin_[at] : 0);
        any |= row_[word] &= row == relay_ ? 0 : ~stopped & ~spiked_[at] & fits_[at + words_];
      }
      if (any == 0 && row >= y) return;
    }
  }

  // Widens `row_` within `open_`, by at most so many columns.
  void spread(int columns) {
    if (columns == INT32_MAX) return fill();
    for (; columns > 0; --columns) {
      Word carried = 0;
      for (int word = begin_; word < end_; ++word) {
        const Word old = row_[word];
        const Word next = word + 1 < end_ ? row_[word + 1] << 63 : 0;
        row_[word] |= (old << 1 | old >> 1 | carried | next) & open_[word];
        carried = old >> 63;
      }
    }
  }

  void fill() {
    Word carried = 0;
    for (int word = begin_; word < end_; ++word) {
      const Word seeds = (row_[word] | carried) & open_[word];
      row_[word] = (((open_[word] + seeds) ^ open_[word]) | seeds) & open_[word];
      carried = row_[word] >> 63;
    }
    carried = 0;
    for (int word = end_ - 1; word >= begin_; --word) {
      Word open = open_[word];
      Word bits = row_[word] | (carried & open);
      for (int by = 1; by < 64 && bits != 0; by *= 2) {
        bits |= bits >> by & open;
        open &= open >> by;
      }
      row_[word] = bits;
      carried = bits << 63;
    }
  }

  void gather(int last_safe, Flight& flight) {
    flight.landings.clear();
    flight.sights.clear();
    flight.relays.clear();
    const int down = map_.down();
    for (int y = used_.y; y < used_.bottom(); ++y) {
      for (int word = used_.x; word < used_.right(); ++word) {
        const Word passed = std::exchange(passed_[y * words_ + word], Word{0});
        for (Word bits = y == relay_ || flight.sees_all ? passed
                                                        : passed & sights_[y * words_ + word];
             bits != 0; bits &= bits - 1) {
          const int cell = y * down + word * 64 + std::countr_zero(bits);
          if (y <= last_safe ? map_.is_place(cell) : map_.on_rung(cell))
            flight.landings.push_back(cell);
          for (int up = 1; up <= map_.height() && map_.fits(cell - up * down); ++up) {
            if (!map_.on_rung(cell - up * down)) continue;
            flight.landings.push_back(cell - up * down);
            for (int climbed = 1; flight.sees_all && climbed <= up; ++climbed)
              flight.sights.push_back(cell - climbed * down);
          }
          flight.sights.push_back(cell);
          if (y == relay_ && map_.stuff(cell + down) != Stuff::solid)
            flight.relays.push_back({cell, 1, Launch::From::fall, y > last_safe});
        }
      }
    }
  }

  const Terrain& map_;
  int words_;  // In a row.
  int rows_;
  List<Word> fits_;
  List<Word> spiked_;
  List<Word> stops_;
  List<Word> thin_;
  List<Word> sights_;
  // Of the flight in hand. All are left clear.
  List<Word> passed_;
  List<Word> first_;  // Where it, or its air jump, begins.
  List<Word> risen_;
  List<Word> row_;
  List<Word> open_;
  Body body_;
  Rect used_;  // Of `passed_`, in words and rows.
  int relay_ = 0;
  int begin_ = 0;
  int end_ = 0;
};

}  // namespace warren::detail::side
