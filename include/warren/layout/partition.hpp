// Binary space partition: a rectangle cut in two, and each half again, until the pieces are small.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/core/message.hpp"
#include "warren/core/random.hpp"

namespace warren {

struct PartitionOptions {
  Size size = {80, 50};  // Tiles; least_leaf to max_side each way.
  int least_leaf = 8;    // The shortest side of a piece, in tiles; 2 to max_side.
  // A piece with no side longer than this may be left whole, which makes the odd great hall. Tiles;
  // 0 to max_side. A side under twice least_leaf cannot be cut, whatever this says.
  int most_leaf = 20;
};

// Pieces come parent first. One that was cut is followed at once by its left or upper half.
struct Piece {
  Rect area = {};
  std::uint32_t second = 0;  // The index of its right or lower half, or 0 for a leaf.

  [[nodiscard]] bool leaf() const { return second == 0; }
  friend bool operator==(const Piece&, const Piece&) = default;
};

namespace detail {

// The two halves of `area`, cut `offset` tiles along x or y.
constexpr Rect first_half(Rect area, bool along_x, int offset) {
  return {area.x, area.y, along_x ? offset : area.width, along_x ? area.height : offset};
}
constexpr Rect second_half(Rect area, bool along_x, int offset) {
  const int dx = along_x ? offset : 0;
  const int dy = offset - dx;
  return {area.x + dx, area.y + dy, area.width - dx, area.height - dy};
}

// Cuts fall in the middle half of a side, which keeps the recursion shallow.
inline int cut_offset(int length, int least, Dice& dice) {
  const int margin = greater(least, length / 4);
  return dice.between(margin, length - margin);
}

template <RandomEngine Engine>
void cut_by_size(Rect area, const PartitionOptions& options, Random<Engine>& random,
                 std::vector<Piece>& pieces) {
  for (;;) {
    const std::size_t self = pieces.size();
    pieces.push_back({area});
    const int longest = greater(area.width, area.height);
    if (longest < 2 * options.least_leaf) return;
    Dice dice(random.bits());
    if (dice.below(5) == 0 && longest <= options.most_leaf) return;
    const bool along_x = area.width + dice.below(2) > area.height;
    const int offset = cut_offset(longest, options.least_leaf, dice);
    cut_by_size(first_half(area, along_x, offset), options, random, pieces);
    pieces[self].second = to_u32(pieces.size());
    area = second_half(area, along_x, offset);
  }
}

// The fewest leaves that any seed gives: no leaf can cover two points of a lattice this wide.
inline int fewest_leaves(const PartitionOptions& options) {
  const int widest = greater(options.most_leaf, 2 * options.least_leaf - 1);
  return divide_up(options.size.width, widest) * divide_up(options.size.height, widest);
}

constexpr int most_leaves(Size size, int least_leaf) {
  return (size.width / least_leaf) * (size.height / least_leaf);
}

inline Result<void> in_range(const PartitionOptions& options) {
  const int least = options.least_leaf;
  if (auto ok = in_range(
          {{"least_leaf", least, 2, max_side}, {"most_leaf", options.most_leaf, 0, max_side}});
      !ok) {
    return ok;
  }
  if (auto ok = size_in_range(options.size, {least, least}); !ok) return ok;
  if (most_leaves(options.size, least) <= max_rooms) return {};
  return fail(ErrorCode::too_large,
              {"size ", options.size, " with least_leaf ", least, " could hold over ", max_rooms,
               " rooms; a least_leaf of 9 works"});
}

// Cuts `area` into exactly `count` leaves, which most_leaves must allow. Each half takes its share
// by area, give or take, so that some corners of the map are crowded and some are bare.
template <RandomEngine Engine>
void cut_by_count(Rect area, int count, int least, Random<Engine>& random,
                  std::vector<Piece>& pieces) {
  const std::size_t self = pieces.size();
  pieces.push_back({area});
  if (count == 1) return;
  Dice dice(random.bits());
  const bool along_x = area.width > area.height;
  const int length = greater(area.width, area.height);
  const int across = lesser(area.width, area.height) / least;
  int offset = cut_offset(length, least, dice);
  if ((offset / least + (length - offset) / least) * across < count) offset -= offset % least;
  const int fair = to_int((std::int64_t{count} * offset + length / 2) / length);
  const int first = clamped(fair + (count > 4 ? dice.between(-1, 1) : 0),
                            greater(1, count - (length - offset) / least * across),
                            lesser(count - 1, offset / least * across));
  cut_by_count(first_half(area, along_x, offset), first, least, random, pieces);
  pieces[self].second = to_u32(pieces.size());
  cut_by_count(second_half(area, along_x, offset), count - first, least, random, pieces);
}

}  // namespace detail

// The leaves tile the whole rectangle. Linear in their number, with one allocation.
template <RandomEngine Engine = DefaultEngine>
Result<std::vector<Piece>> partition(const PartitionOptions& options, Seed seed) {
  if (auto ok = detail::in_range(options); !ok) return ok.error();
  std::vector<Piece> pieces;
  pieces.reserve(2 * detail::to_size(detail::most_leaves(options.size, options.least_leaf)));
  Random<Engine> random(detail::stream(seed, detail::Stream::layout));
  detail::cut_by_size(rect_at({}, options.size), options, random, pieces);
  return pieces;
}

}  // namespace warren
