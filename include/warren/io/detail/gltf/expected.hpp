// Where a mesh should lie for each role, as docs/3d.md says in words, and how far it is from that.
#pragma once

#include <fmt/ranges.h>

#include "warren/io/detail/gltf/measure.hpp"
#include "warren/io/detail/scene/fitting.hpp"

namespace warren::detail::gltf {

// Along one axis.
struct Reach {
  enum class Kind : std::uint8_t {
    ends,      // From one to the other, roughly.
    sealed,    // The same, but it may not fall short, since it meets its neighbours.
    round,     // About the middle.
    inside,    // Anywhere between them.
    standing,  // From the first, and no further than the second.
    over,      // From the first, to the second or past it.
    down,      // From the second, most of the way to the first or past it.
    ceiling,   // It leaves no gap above the first, and does not pass the second.
    afloat,    // Its foot is anywhere between them.
    mounted,   // Its back is at the first, and most of it before that.
  };

  std::optional<double> from = {};  // Or for `round`, the middle.
  std::optional<double> to = {};
  Kind kind = Kind::ends;
  int parts = 4;        // It may be out by one in so many of a tile, or along y of a wall's height.
  double shortest = 0;  // Of its length.
};

inline constexpr int flush = 50;  // As Reach::parts, for where a gap or a step would show.

using Reaches = std::array<Reach, 3>;

// A marker's footprint may be unknown. Then it is no furniture that Warren knows, and may float.
inline Reaches expected_of(PieceRole role, std::optional<Size> size, const Kit& kit) {
  const double x = size.value_or(Size{1, 1}).width * kit.tile / 2;
  const double z = size.value_or(Size{1, 1}).height * kit.tile / 2;
  const double gap = kit.storey - kit.height;
  const auto round = [](double middle) { return Reach{middle, {}, Reach::Kind::round}; };
  const auto inside = [&](double half) {
    return size ? Reach{-half, half, Reach::Kind::inside} : round(0);
  };
  const Reach wide = {-x, x};
  const Reach deep = {-z, z};
  const Reach tall = {0, kit.height};
  const Reach under = {{}, 0};
  const Reach ground = {{}, 0, Reach::Kind::ends, flush};
  const Reach all_wide = {-x, x, Reach::Kind::sealed};
  const Reach all_deep = {-z, z, Reach::Kind::sealed};
  switch (role) {
    case PieceRole::floor: return {all_wide, ground, all_deep};
    case PieceRole::ceiling:  // The bottom of a pit is a quarter of the gap above it.
      return {all_wide, Reach{kit.height, kit.height + gap / 5, Reach::Kind::ceiling}, all_deep};
    case PieceRole::block: return {inside(x), tall, inside(z)};
    case PieceRole::wall: return {all_wide, Reach{0, kit.height, Reach::Kind::sealed}, all_deep};
    case PieceRole::cross: return {wide, tall, deep};
    case PieceRole::side: return {wide, tall, Reach{{}, -z}};
    case PieceRole::inner:
    case PieceRole::outer: return {round(x), tall, round(-z)};
    case PieceRole::cap: return {wide, Reach{{}, kit.height}, deep};
    case PieceRole::post: return {round(0), tall, round(0)};
    case PieceRole::end: return {round(0), tall, Reach{-z}};
    case PieceRole::straight: return {round(0), tall, deep};
    case PieceRole::corner: return {Reach{{}, x}, tall, Reach{-z}};
    case PieceRole::tee: return {wide, tall, Reach{-z}};
    case PieceRole::quarter: return {Reach{0, x}, ground, Reach{-z, 0}};
    case PieceRole::pit: return {all_wide, Reach{-gap, 0, Reach::Kind::inside}, all_deep};
    case PieceRole::liquid: return {all_wide, Reach{{}, -gap / 4}, all_deep};
    case PieceRole::rim:
      return {wide, Reach{-gap, 0, Reach::Kind::down, 12, 0.75 * gap}, Reach{{}, -z}};
    case PieceRole::bridge: return {round(0), Reach{}, deep};
    case PieceRole::frame:
    case PieceRole::secret: return {wide, tall, round(0)};
    case PieceRole::door:
    case PieceRole::gate:
      return {Reach{-x, x, Reach::Kind::inside, 8, 0.8 * x},
              Reach{0, kit.height, Reach::Kind::standing, 12, kit.height / 3}, round(0)};
    case PieceRole::stairs: return {wide, Reach{0, kit.storey, Reach::Kind::over}, deep};
    case PieceRole::hatch: return {wide, under, deep};
    case PieceRole::ladder: return {inside(x), Reach{0, kit.storey}, inside(z)};
    case PieceRole::hung:
      return {inside(x), Reach{0, kit.height, Reach::Kind::inside, flush},
              Reach{building::anchor_of(role, kit).z, {}, Reach::Kind::mounted}};
    default:
      return {inside(x),
              size ? Reach{0, {}, Reach::Kind::ends, 12}
                   : Reach{0, kit.height, Reach::Kind::afloat, 12},
              inside(z)};
  }
}

inline std::string describe(const Reaches& reaches) {
  std::vector<std::string> parts;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto& [from, to, kind, slack, shortest] = reaches[axis];
    if (!from && !to) continue;
    constexpr auto hows =
        words("", "", "round ", "within ", "within ", "at least ", "at least ", "", "within ", "");
    parts.push_back(
        fmt::format("{} {}{}{}{}", "xyz"[axis], hows[kind], from ? length_text(*from) : "",
                    kind == Reach::Kind::round ? "" : "..", to ? length_text(*to) : ""));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

// Whether something of this length cannot be made to fit by moving it.
inline bool is_wrong_length(double length, const Reach& reach, double unit) {
  using Kind = Reach::Kind;
  if (length < reach.shortest - 1e-3) return true;
  if (!reach.from || !reach.to) return false;
  const double spare = *reach.to - *reach.from - length;
  const double slack = 2 * (unit / reach.parts + 1e-3);
  switch (reach.kind) {
    case Kind::ends: return std::fabs(spare) > slack;
    case Kind::sealed: return spare > unit / flush || spare < -slack;
    case Kind::over: return spare > slack;
    case Kind::inside:
    case Kind::standing: return spare < -slack;
    case Kind::ceiling: return spare < -slack / 2;
    default: return false;
  }
}

// How far to move what lies from `least` to `most`; 0 if it is near enough.
inline double shift_for(double least, double most, const Reach& reach, double unit, bool upright) {
  using Kind = Reach::Kind;
  const double slack = unit / reach.parts + 1e-3;
  const double length = most - least;
  const double up = reach.from.value_or(least) - least;  // To bring each end to its place.
  const double down = reach.to.value_or(most) - most;
  const double centre = (up + down) / 2;
  const auto beyond = [](double shift, double limit) {
    return std::fabs(shift) < limit ? 0 : shift;
  };
  switch (reach.kind) {
    case Kind::round: return beyond(up - length / 2, slack);
    case Kind::inside:  // A small thing may not stick out as far as a large one.
      return std::max(up, -down) < std::min(slack, length / 4 + 1e-3) ? 0 : beyond(centre, 1e-3);
    case Kind::sealed:
      if (std::max(-up, down) > unit / flush + 1e-3) return upright ? up : centre;
      break;
    case Kind::down: return beyond(down, slack);
    case Kind::ceiling:
      return down < -1e-3 || up < -unit / flush || up > slack ? std::min(up, down) : 0;
    case Kind::afloat: return up > slack || least > reach.to.value_or(least) ? up : 0;
    case Kind::mounted: return beyond(up, up > 0 ? std::min(slack, length / 2 + 1e-3) : slack);
    default: break;
  }
  // What stands is set on its foot, and the rest in the middle.
  return beyond(!reach.from ? down : reach.to && !upright ? centre : up, slack);
}

inline std::string advice_to_move(const Triple& by) {
  return fmt::format("add [{}, {}, {}] to its offset", length_text(by[0]), length_text(by[1]),
                     length_text(by[2]));
}

// Each of these says what to change, or nothing if all is near enough.
inline std::string advice_on_size(const Box& box, const Reaches& reaches, const Kit& kit) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Reach& reach = reaches[axis];
    const double length = box.most[axis] - box.least[axis];
    if (is_wrong_length(length, reach, axis == 1 ? kit.height : kit.tile))
      return fmt::format("it is {} along {}, not {}; change its scale or its turn",
                         length_text(length), "xyz"[axis],
                         length_text(reach.to.value_or(0) - reach.from.value_or(0)));
  }
  return "";
}

inline std::string advice_on_place(const Box& box, const Reaches& reaches, const Kit& kit) {
  Triple by = {};
  for (std::size_t axis = 0; axis < 3; ++axis)
    by[axis] = shift_for(box.least[axis], box.most[axis], reaches[axis],
                         axis == 1 ? kit.height : kit.tile, axis == 1);
  if (by == Triple{}) return "";
  const bool shows = reaches[1].kind == Reach::Kind::ceiling && by[1] < 0 &&
                     box.most[1] > reaches[1].to.value_or(0);
  return (shows ? "it would show through the bottom of a pit above; " : "") + advice_to_move(by);
}

inline std::string advice_on_door(const Box& box) {
  return box.most[2] - box.least[2] > 1.5 * (box.most[0] - box.least[0])
             ? "it stands edge-on to the way through; add 90 to its turn"
             : "";
}

// Nothing if they climb northward, or have no plain slope.
inline std::string advice_on_stairs(const Box& box) {
  const double east = box.slope(0);
  const double south = box.slope(2);
  if (std::max(std::fabs(east), south) < std::max(0.02, -south)) return "";
  const Side side = std::fabs(east) < south ? Side::south : east > 0 ? Side::east : Side::west;
  return fmt::format("they climb to the {}; add {} to the turn", side_words[side],
                     360 - 90 * to_int(side));
}

}  // namespace warren::detail::gltf
