// The separate caverns of a bit map, by union-find over the runs of open tiles in each row.
#pragma once

#include <bit>
#include <cstdint>

#include "warren/carve/bit_map.hpp"
#include "warren/core/list.hpp"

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
  List<Edges> edges;
  std::size_t stride = 0;
  // Runs are numbered in reading order. Each has two edges here, as y << 16 | x.
  List<std::uint32_t> ends;
  List<std::uint32_t> cavern;  // By run. Caverns are numbered in reading order too.
  List<std::uint32_t> picked;
  List<int> tiles;            // By cavern.
  std::uint32_t largest = 0;  // The first, of equals.

  [[nodiscard]] std::uint32_t runs() const { return to_u32(cavern.size()); }
  [[nodiscard]] int row(std::uint32_t run) const { return to_int(ends[2 * to_size(run)] >> 16); }
  [[nodiscard]] int first(std::uint32_t run) const {
    return to_int(ends[2 * to_size(run)] & 0xffff);
  }
  [[nodiscard]] int end(std::uint32_t run) const {
    return to_int(ends[2 * to_size(run) + 1] & 0xffff);
  }

  // The run that holds a tile, or the next after it.
  [[nodiscard]] std::uint32_t run_at(Point at) const {
    const Edges& word = edges[stride * to_size(at.y) + to_size(at.x >> 6)];
    return (word.before + count_ones(word.bits << (~at.x & 63))) / 2;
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
  const std::size_t stride = found.stride = map.stride();
  found.edges.resize(stride * to_size(map.size().height));
  const std::uint64_t* word = map.row(0);
  std::uint32_t count = 0;
  for (Caverns::Edges& edges : found.edges) {
    edges = {*word ^ west_of(word), count};
    count += count_ones(edges.bits);
    ++word;
  }
  // Edges are written in batches. What a batch has too many, the next word's overwrites.
  constexpr std::size_t batch = 12;
  found.ends.resize(count + batch);
  found.cavern.resize(count / 2);
  found.picked.resize(count / 2);
  const Caverns::Edges* edges = found.edges.data();
  for (std::uint32_t y = 0; y < to_u32(map.size().height); ++y) {
    for (std::uint32_t x = 0; x < 64 * stride; x += 64, ++edges) {
      std::uint32_t* out = &found.ends[edges->before];
      std::uint64_t bits = edges->bits;
      const auto write_two = [&, corner = y << 16 | x] {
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
      const bool wide = to_int(x) + 32 < map.size().width;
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
  const auto first_above = [&](std::uint32_t run) {
    return found.run_at({found.first(run), found.row(run) - 1});
  };
  // For `above` no earlier than first_above(run). False once it is in the run's own row.
  const auto meets = [&](std::uint32_t above, std::uint32_t run) {
    return ends[2 * to_size(above)] < ends[2 * to_size(run) + 1] - 0x10000;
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
  const auto doomed = [&](std::uint32_t run) { return found.tiles[found.cavern[run]] == 0; };
  for (const std::uint32_t run : found.pick(doomed)) {
    map.fill_in(found.row(run), found.first(run), found.end(run));
  }
  return left;
}

}  // namespace warren::detail
