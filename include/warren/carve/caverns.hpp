// The separate caverns of a bit map, by union-find over the runs of open tiles in each row.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "warren/carve/bit_map.hpp"

namespace warren::detail {

struct Caverns {
  // Runs are numbered in reading order. Run i covers columns ends[2 * i] up to ends[2 * i + 1].
  std::vector<std::uint16_t> ends;
  std::vector<std::uint32_t> row_first;  // The first run of each row.
  std::vector<std::uint32_t> cavern;     // By run. Caverns are numbered in reading order too.
  std::vector<int> tiles;                // By cavern.
  std::uint32_t largest = 0;             // The first, of equals.

  [[nodiscard]] int first(std::uint32_t run) const { return ends[2 * to_size(run)]; }
  [[nodiscard]] int end(std::uint32_t run) const { return ends[2 * to_size(run) + 1]; }

  // The run that holds an open tile. Logarithmic time.
  [[nodiscard]] std::uint32_t run_at(Point at) const {
    std::uint32_t low = row_first[to_size(at.y)];
    for (std::uint32_t count = row_first[to_size(at.y) + 1] - low; count > 1; count -= count / 2) {
      low += first(low + count / 2) <= at.x ? count / 2 : 0;
    }
    return low;
  }

  // Calls visit(run, y).
  template <class Visit>
  void each_run(Visit visit) const {
    int y = 0;
    for (std::uint32_t run = 0; run < cavern.size(); ++run) {
      while (run >= row_first[to_size(y) + 1]) ++y;
      visit(run, y);
    }
  }
};

inline void list_runs(const BitMap& map, Caverns& found) {
  const Size size = map.size();
  found.row_first.resize(to_size(size.height) + 1);
  found.ends.resize(to_size(size.area() / 5 + size.width));
  std::size_t count = 0;
  for (int y = 0; y < size.height; ++y) {
    if (count + to_size(size.width) > found.ends.size()) found.ends.resize(2 * found.ends.size());
    std::uint16_t* const ends = found.ends.data();
    const std::uint64_t* word = map.row(y);
    for (int x = 0; x < size.width; x += 64, ++word) {
      for (std::uint64_t changes = *word ^ west_of(word); changes != 0; changes &= changes - 1) {
        ends[count++] = static_cast<std::uint16_t>(x + std::countr_zero(changes));
      }
    }
    found.row_first[to_size(y) + 1] = to_u32(count / 2);
  }
  found.cavern.resize(count / 2);
}

// Gives each run a parent that comes no later, so that a cavern's root is its first run.
inline void link_runs(Caverns& found) {
  std::uint32_t* const parent = found.cavern.data();
  for (std::uint32_t run = 0; run < found.cavern.size(); ++run) parent[run] = run;
  const auto root = [&](std::uint32_t run) {
    while (parent[run] != run) run = parent[run] = parent[parent[run]];
    return run;
  };
  for (std::size_t y = 2; y < found.row_first.size(); ++y) {
    const std::uint32_t middle = found.row_first[y - 1];
    const std::uint32_t last = found.row_first[y];
    std::uint32_t above = found.row_first[y - 2];
    for (std::uint32_t below = middle; above < middle && below < last;) {
      const int above_end = found.end(above);
      const int below_end = found.end(below);
      if (found.first(above) < below_end && found.first(below) < above_end) {
        const std::uint32_t a = root(parent[above]);
        const std::uint32_t b = root(parent[below]);
        parent[greater(a, b)] = lesser(a, b);
      }
      above += above_end <= below_end ? 1 : 0;
      below += below_end <= above_end ? 1 : 0;
    }
  }
}

// Tiles connect by orthogonal steps. Linear in the words and the runs.
inline Caverns find_caverns(const BitMap& map) {
  Caverns found;
  list_runs(map, found);
  link_runs(found);
  found.tiles.reserve(found.cavern.size() / 8 + 8);
  for (std::uint32_t run = 0; run < found.cavern.size(); ++run) {
    std::uint32_t& cavern = found.cavern[run];
    if (cavern == run) {
      cavern = to_u32(found.tiles.size());
      found.tiles.push_back(0);
    } else {
      cavern = found.cavern[cavern];
    }
    found.tiles[cavern] += found.end(run) - found.first(run);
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
  found.each_run([&](std::uint32_t run, int y) {
    if (found.tiles[found.cavern[run]] == 0) map.fill_in(y, found.first(run), found.end(run));
  });
  return left;
}

}  // namespace warren::detail
