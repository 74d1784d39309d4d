// Where a mesh should lie for each role, as docs/3d.md says in words, and how far it is from that.
#pragma once

#include <fmt/ranges.h>

#include "warren/io/detail/gltf/measure.hpp"
#include "warren/io/detail/scene/fitting.hpp"

namespace warren::detail::gltf {

// Along one axis.
struct Reach {
  enum class Kind : std::uint8_t { ends, round, inside, over };

  std::optional<double> from = {};  // Or for `round`, the middle.
  std::optional<double> to = {};
  Kind kind = Kind::ends;
};

using Reaches = std::array<Reach, 3>;

// A marker's footprint may be unknown.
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
  switch (role) {
    case PieceRole::floor: return {wide, under, deep};
    case PieceRole::ceiling: return {wide, Reach{kit.height}, deep};
    case PieceRole::block: return {inside(x), tall, inside(z)};
    case PieceRole::wall:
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
    case PieceRole::quarter: return {Reach{0, x}, under, Reach{-z, 0}};
    case PieceRole::pit: return {wide, Reach{-gap, 0, Reach::Kind::inside}, deep};
    case PieceRole::liquid: return {wide, Reach{{}, -gap / 4}, deep};
    case PieceRole::rim: return {wide, Reach{-gap, 0}, Reach{{}, -z}};
    case PieceRole::bridge: return {round(0), Reach{}, deep};
    case PieceRole::frame:
    case PieceRole::secret: return {wide, tall, round(0)};
    case PieceRole::door:
    case PieceRole::gate: return {round(0), Reach{0}, round(0)};
    case PieceRole::stairs: return {wide, Reach{0, kit.storey, Reach::Kind::over}, deep};
    case PieceRole::hatch: return {wide, under, deep};
    case PieceRole::ladder: return {inside(x), Reach{0, kit.storey}, inside(z)};
    case PieceRole::hung:
      return {inside(x), Reach{0, kit.height, Reach::Kind::inside},
              Reach{building::anchor_of(role, kit).z}};
    default: return {inside(x), Reach{0}, inside(z)};
  }
}

inline std::string describe(const Reaches& reaches) {
  std::vector<std::string> parts;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto& [from, to, kind] = reaches[axis];
    if (!from && !to) continue;
    parts.push_back(
        fmt::format("{} {}{}{}{}", "xyz"[axis], words("", "round ", "within ", "at least ")[kind],
                    from ? length_text(*from) : "", kind == Reach::Kind::round ? "" : "..",
                    to ? length_text(*to) : ""));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

// What to change, or nothing if the box is near enough. Its size comes first, since a new scale
// moves it too. The height of a floor, or of what stands on it, must be nearer if `underfoot`.
inline std::string advice_on(const Box& box, const Reaches& reaches, const Kit& kit,
                             bool underfoot) {
  std::array<std::string, 3> shifts = {"0", "0", "0"};
  bool astray = false;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto& [from, to, kind] = reaches[axis];
    const double slack = (axis == 1 ? kit.height / (underfoot ? 12 : 4) : kit.tile / 4) + 1e-3;
    const double length = box.most[axis] - box.least[axis];
    const double middle = box.least[axis] + length / 2;
    double shift = kind == Reach::Kind::round ? *from - middle
                   : from                     ? *from - box.least[axis]
                                              : to.value_or(box.most[axis]) - box.most[axis];
    if (from && to) {
      const double spare = *to - *from - length;
      if ((kind != Reach::Kind::over && spare < -2 * slack) ||
          (kind != Reach::Kind::inside && spare > 2 * slack))
        return fmt::format("it is {} along {}, not {}; change its scale or its turn",
                           length_text(length), "xyz"[axis], length_text(*to - *from));
      // What stands is set on its foot, and the rest in the middle.
      if (axis != 1 || kind == Reach::Kind::inside) shift += spare / 2;
      if (kind == Reach::Kind::inside && std::fabs(shift) < spare / 2 + slack) continue;
    }
    if (std::fabs(shift) < slack) continue;
    shifts[axis] = length_text(shift);
    astray = true;
  }
  return astray ? fmt::format("add [{}] to its offset", fmt::join(shifts, ", ")) : "";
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
