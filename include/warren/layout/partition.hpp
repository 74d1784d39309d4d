// Binary space partition: a rectangle cut in two, and each half again, until the pieces are small.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/core/engine.hpp"
#include "warren/core/geometry.hpp"
#include "warren/core/result.hpp"
#include "warren/core/seed.hpp"

namespace warren {

// What to ask of `partition`.
struct PartitionOptions {
  Size size = {80, 50};  // Tiles; least_leaf to max_side each way.
  int least_leaf = 8;    // The shortest side of a piece, in tiles.
  // A piece with no side longer than this may be left whole, which makes the odd great hall. Tiles;
  // 0 to max_side. A side under twice least_leaf cannot be cut, whatever this says.
  int most_leaf = 20;
};

// The first piece is the whole, and each piece comes before its halves.
struct Piece {
  Rect area = {};  // In tiles. Its halves cover it exactly.
  // The index of its left or upper half, which the other half follows; 0 for a leaf.
  std::uint32_t halves = 0;

  // Whether it was left whole.
  [[nodiscard]] bool leaf() const { return halves == 0; }
  friend bool operator==(const Piece&, const Piece&) = default;
};

// The leaves tile the whole rectangle. Linear in their number, with one allocation.
template <RandomEngine Engine = DefaultEngine>
Result<std::vector<Piece>> partition(const PartitionOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/partition.hpp"
#endif
