// The cuts of a partition, and how many leaves they can leave.
#pragma once

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/detail/scratch.hpp"
#include "warren/core/random.hpp"
#include "warren/layout/partition.hpp"

namespace warren {
namespace detail {

// The two halves of `area`, cut `offset` tiles along x or y.
constexpr std::array<Rect, 2> halves_of(Rect area, bool along_x, int offset) {
  const int dx = either(along_x, offset, 0);
  const int dy = offset - dx;
  return {{{area.x, area.y, either(along_x, dx, area.width), either(along_x, area.height, dy)},
           {area.x + dx, area.y + dy, area.width - dx, area.height - dy}}};
}

// Cuts fall in the middle half of a side, which keeps the tree shallow.
inline int cut_offset(int length, int least, Dice& dice) {
  const int margin = greater(least, length >> 2);
  return dice.between(margin, length - margin);
}

constexpr int most_leaves(Size size, int least_leaf) {
  return (size.width / least_leaf) * (size.height / least_leaf);
}

constexpr std::size_t most_pieces(const PartitionOptions& options) {
  return 2 * to_size(most_leaves(options.size, options.least_leaf));
}

// Fills `pieces`, which has room for most_pieces, and returns how many there are. One draw a cut,
// and no branch that is hard to predict: each half goes on the stack, and stays there only if it is
// to be cut in its turn.
template <RandomEngine Engine>
std::uint32_t cut_by_size(PartitionOptions options, Seed seed, Piece* pieces) {
  Random<Engine> random(stream(seed, Stream::layout));
  const Scratch<std::uint32_t> stack(most_pieces(options));
  std::size_t depth = 0;
  const int uncut = 2 * options.least_leaf - 1;
  const int hall = greater(uncut, options.most_leaf);
  const auto add = [&](std::uint32_t index, Rect area, Dice& dice) {
    pieces[index] = {area};
    stack[depth] = index;
    depth += greater(area.width, area.height) > either(dice.below(5) == 0, hall, uncut) ? 1U : 0U;
  };
  Dice first(random.bits());
  add(0, rect_at({}, options.size), first);
  std::uint32_t count = 1;
  while (depth > 0) {
    // Two at a time, since a cut has to wait for its parent's but not for its neighbour's.
    const std::size_t batch = lesser<std::size_t>(depth, 2);
    depth -= batch;
    const std::array<std::uint32_t, 2> taken = {stack[depth], stack[depth + batch - 1]};
    for (std::size_t i = 0; i < batch; ++i, count += 2) {
      Piece& piece = pieces[taken[i]];
      const Rect area = piece.area;
      Dice dice(random.bits());
      const bool along_x = area.width + dice.below(2) > area.height;
      const int offset = cut_offset(greater(area.width, area.height), options.least_leaf, dice);
      const std::array<Rect, 2> halves = halves_of(area, along_x, offset);
      piece.halves = count;
      add(count + 1, halves[1], dice);
      add(count, halves[0], dice);
    }
  }
  return count;
}

// The fewest leaves that any seed gives: no leaf can cover two points of a lattice this wide.
inline int fewest_leaves(const PartitionOptions& options) {
  const int widest = greater(options.most_leaf, 2 * options.least_leaf - 1);
  return divide_up(options.size.width, widest) * divide_up(options.size.height, widest);
}

inline Result<void> in_range(const PartitionOptions& options) {
  const int least = options.least_leaf;
  if (auto ok = in_range({{"least_leaf", least, range::least_leaf.least, max_square},
                          {"most_leaf", options.most_leaf, range::most_leaf}});
      !ok) {
    return ok;
  }
  if (auto ok = size_in_range(options.size, {least, least}); !ok) return ok;
  if (most_leaves(options.size, least) <= max_rooms) return {};
  return fail(ErrorCode::too_large,
              {"size ", options.size, " in leaves of ", least, " tiles a side could hold over ",
               max_rooms, " rooms", set_to("least_leaf", 9)});
}

// Cuts piece `self` into exactly `count` leaves, which most_leaves must allow. Each half takes its
// share by area, give or take, so that some corners of the map are crowded and some are bare.
template <RandomEngine Engine>
void cut_by_count(std::uint32_t self, int count, int least, Random<Engine>& random,
                  List<Piece>& pieces) {
  if (count == 1) return;
  const Rect area = pieces[self].area;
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
  const std::uint32_t halves = pieces[self].halves = to_u32(pieces.size());
  for (const Rect half : halves_of(area, along_x, offset)) pieces.push_back({half});
  cut_by_count(halves, first, least, random, pieces);
  cut_by_count(halves + 1, count - first, least, random, pieces);
}

}  // namespace detail

template <RandomEngine Engine>
Result<std::vector<Piece>> partition(const PartitionOptions& options, Seed seed) {
  if (auto ok = detail::in_range(options); !ok) return ok.error();
  std::vector<Piece> pieces(detail::most_pieces(options));
  pieces.resize(detail::cut_by_size<Engine>(options, seed, pieces.data()));
  return pieces;
}

}  // namespace warren
