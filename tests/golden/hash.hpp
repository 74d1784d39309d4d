// How a row turns what it made into one number.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include <warren/warren.hpp>

namespace golden {

using namespace warren;

struct Hash {
  std::uint64_t value = 0;

  template <class T>
  void add(T number) {
    value = (value ^ static_cast<std::uint64_t>(number)) * 0x100000001b3 + (value >> 29) + 1;
  }
  void add(Point at) {
    add(at.x);
    add(at.y);
  }
};

// No row may fail, or it would freeze nothing.
template <class T>
T made(Result<T> result) {
  if (!result) {
    std::printf("a row failed: %s\n", result.error().message.c_str());
    std::exit(1);  // NOLINT(concurrency-mt-unsafe)
  }
  return *std::move(result);
}

inline std::uint64_t pieces(const Result<std::vector<Piece>>& all) {
  Hash hash;
  for (const Piece& piece : made(all)) {
    hash.add(piece.area.corner());
    hash.add(piece.area.center());
    hash.add(piece.halves);
  }
  return hash.value;
}

inline std::uint64_t cells(const Result<Grid<Tile>>& result) {
  const Grid<Tile> tiles = made(result);
  Hash hash;
  for (const Tile tile : tiles.cells()) hash.add(tile);
  return hash.value;
}

// Only the fact of a refusal is frozen, and not its code or its message.
inline constexpr std::uint64_t refused = 1;

template <class T>
std::uint64_t outcome(const Result<T>& result) {
  return result ? fingerprint(*result) : refused;
}

}  // namespace golden
