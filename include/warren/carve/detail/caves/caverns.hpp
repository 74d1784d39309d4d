// The separate caverns of a bit map, by union-find over the runs of open tiles in each row.
#pragma once

#include <bit>

#include "warren/carve/detail/caves/bit_map.hpp"

namespace warren::detail {

// Without a CPU flag, std::popcount is a call into the compiler's library.
constexpr std::uint32_t count_ones(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return to_u32(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// A cave's outline defeats branch prediction. So the loops over all runs have no branch: they list
// the few that need more work in `picked`, and a second loop does it.
struct Caverns {
  // The tiles of one word of the map at which a run begins or has just ended.
  struct Edges {
    std::uint64_t bits;
    std::uint32_t before;  // In all earlier words.
  };
  // A tile's place is y << shift | x, and the place over 64 is its word's index here.
  int shift = 6;
  List<Edges> edges;
  List<std::uint32_t> ends;    // Runs are numbered in reading order. Each has two places here.
  List<std::uint32_t> cavern;  // By run. Caverns are numbered in reading order too.
  List<std::uint32_t> picked;  // After fill_pockets: the runs left outside the largest cavern.
  List<int> tiles;             // By cavern.
  std::uint32_t largest = 0;   // The first, of equals.

  [[nodiscard]] std::uint32_t runs() const { return to_u32(cavern.size()); }
  [[nodiscard]] Point point(std::uint32_t place) const {
    return {to_int(place & ~(UINT32_MAX << shift)), to_int(place >> shift)};
  }
  [[nodiscard]] Point first(std::uint32_t run) const { return point(ends[2 * to_size(run)]); }
  [[nodiscard]] Point last(std::uint32_t run) const {
    return point(ends[2 * to_size(run) + 1] - 1);
  }

  // The run that holds a place, or the next after it.
  [[nodiscard]] std::uint32_t run_at(std::uint32_t place) const {
    const Edges& word = edges[place / 64];
    return (word.before + count_ones(word.bits << (~place & 63))) / 2;
  }
  [[nodiscard]] std::uint32_t run_at(Point at) const {
    return run_at(to_u32(at.y << shift | at.x));
  }

  // The runs for which `test(run)` holds, until the next call.
  template <class Test>
  View<const std::uint32_t> pick(Test test) {
    std::uint32_t* const out = picked.data();
    std::size_t count = 0;
    for (std::uint32_t run = 0, all = runs(); run < all; ++run) {
      out[count] = run;
      count += static_cast<std::size_t>(test(run));
    }
    return {out, count};
  }
};

inline void list_runs(const BitMap& map, Caverns& found) {
  const std::uint32_t stride = to_u32(map.stride());
  while (1U << found.shift < 64 * stride) ++found.shift;
  const std::uint32_t down = 1U << found.shift;
  const std::uint32_t places = to_u32(map.size().height) * down;
  found.edges.resize(places / 64);
  Caverns::Edges* const edges = found.edges.data();
  const std::uint64_t* word = map.row(0);
  std::uint32_t count = 0;
  for (std::uint32_t row = 0; row < places / 64; row += down / 64) {
    for (std::uint32_t i = row; i < row + stride; ++i, ++word) {
      edges[i] = {word[0] ^ (word[0] << 1 | word[-1] >> 63), count};
      count += count_ones(edges[i].bits);
    }
  }
  // Edges are written in batches. What a batch has too many, the next word's overwrites.
  constexpr std::size_t batch = 12;
  found.ends.resize(count + batch);
  found.cavern.resize(count / 2);
  found.picked.resize(count / 2);
  const int width = map.size().width;
  for (std::uint32_t row = 0; row < places; row += down) {
    for (int x = 0; x < width; x += 64) {
      const std::uint32_t corner = row + to_u32(x);
      std::uint32_t* out = &found.ends[edges[corner / 64].before];
      std::uint64_t bits = edges[corner / 64].bits;
      const auto write_two = [&] {
        out[0] = corner + to_u32(std::countr_zero(bits | std::uint64_t{1} << 63));
        bits &= bits - 1;
        out[1] = corner + to_u32(std::countr_zero(bits | std::uint64_t{1} << 63));
        bits &= bits - 1;
        out += 2;
      };
      const auto write_four = [&] {
        write_two();
        write_two();
      };
      const bool wide = x + 32 < width;
      do {
        write_four();
        if (!wide) continue;
        write_four();
        write_four();
      } while (bits != 0);
    }
  }
  found.ends[count] = UINT32_MAX;  // A run after the last, which meets no other.
}

// Leaves in `cavern` a run of the same cavern that is no later; only the first run names itself.
inline void link_runs(Caverns& found) {
  std::uint32_t* const parent = found.cavern.data();
  const std::uint32_t* const ends = found.ends.data();
  const std::uint32_t down = 1U << found.shift;
  const auto first_above = [&](std::uint32_t run) {
    return found.run_at(ends[2 * to_size(run)] - down);
  };
  // For `above` no earlier than first_above(run). False once it is in the run's own row.
  const auto meets = [&](std::uint32_t above, std::uint32_t run) {
    return ends[2 * to_size(above)] < ends[2 * to_size(run) + 1] - down;
  };
  const auto forks = found.pick([&](std::uint32_t run) {
    const std::uint32_t above = first_above(run);
    const std::uint32_t met = 0 - to_u32(meets(above, run));
    parent[run] = (parent[above] & met) | (run & ~met);
    return meets(above + 1, run);
  });
  const auto root = [&](std::uint32_t run) {
    std::uint32_t at = parent[parent[parent[run]]];  // Nearly always far enough.
    while (parent[at] != at) at = parent[at] = parent[parent[at]];
    return parent[parent[run]] = at;
  };
  for (const std::uint32_t run : forks) {
    std::uint32_t other = first_above(run) + 1;
    do {
      const std::uint32_t a = root(run);
      const std::uint32_t b = root(other);
      parent[greater(a, b)] = lesser(a, b);
    } while (meets(++other, run));
  }
}

// Tiles connect by orthogonal steps. Linear in the words and the runs.
inline Caverns find_caverns(const BitMap& map) {
  Caverns found;
  list_runs(map, found);
  link_runs(found);
  found.tiles.reserve(found.cavern.size() / 8 + 8);
  std::uint32_t* const caverns = found.cavern.data();
  const std::uint32_t* ends = found.ends.data();
  for (std::uint32_t run = 0, runs = found.runs(); run < runs; ++run, ends += 2) {
    std::uint32_t cavern = caverns[caverns[run]];
    if (caverns[run] == run) {
      cavern = to_u32(found.tiles.size());
      found.tiles.push_back(0);
    }
    caverns[run] = cavern;
    found.tiles[cavern] += to_int(ends[1] - ends[0]);
  }
  for (std::uint32_t cavern = 0; cavern < found.tiles.size(); ++cavern) {
    if (found.tiles[cavern] > found.tiles[found.largest]) found.largest = cavern;
  }
  return found;
}

// Fills in all but the largest cavern and those of `least` tiles or more, and sets their `tiles` to
// 0. Returns the open tiles that are left.
inline int fill_pockets(BitMap& map, Caverns& found, int least) {
  int left = 0;
  for (std::uint32_t cavern = 0; cavern < found.tiles.size(); ++cavern) {
    if (cavern != found.largest && found.tiles[cavern] < least) found.tiles[cavern] = 0;
    left += found.tiles[cavern];
  }
  const auto minor_run = [cavern = found.cavern.data(), largest = found.largest](
                             std::uint32_t run) { return cavern[run] != largest; };
  const std::size_t count = found.pick(minor_run).size();
  std::uint32_t* const runs = found.picked.data();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {  // Those that stay move to the front, in order.
    const std::uint32_t run = runs[i];
    runs[i] = runs[kept];
    runs[kept] = run;
    kept += found.tiles[found.cavern[run]] != 0 ? 1U : 0U;
  }
  for (const std::uint32_t run : View(runs + kept, count - kept)) {
    map.fill_in(found.first(run).y, found.first(run).x, found.last(run).x + 1);
  }
  found.picked.resize(kept);
  return left;
}

}  // namespace warren::detail
