// The triangles of the plain kit.
#pragma once

#include <algorithm>
#include <charconv>

#include "warren/io/detail/picture/prop_drawing.hpp"
#include "warren/io/detail/scene/plain_shapes.hpp"
#include "warren/io/scene.hpp"

namespace warren {
namespace detail::building {

class PlainMaker {
 public:
  explicit PlainMaker(const SceneMesh& mesh)
      : mesh_(mesh), wide_(mesh.size.width), deep_(mesh.size.height) {}

  std::vector<PlainPart> make() && {
    const PieceRole role = mesh_.role;
    if (role >= PieceRole::marker) {
      add_marker();
    } else if (role >= PieceRole::frame) {
      add_way();
    } else if (role >= PieceRole::quarter || role <= PieceRole::ceiling) {
      add_ground();
    } else {
      add_wall();
    }
    return std::move(parts_);
  }

 private:
  static constexpr std::uint32_t paving = 0x9a9488;
  static constexpr std::uint32_t masonry = 0x8a8f9c;
  static constexpr std::uint32_t dark_stone = 0x5d626f;
  static constexpr std::uint32_t timber = 0x8a5a32;
  static constexpr std::uint32_t iron = 0x3c4048;
  static constexpr double joint = 0.008;  // Between stones: its depth, and half its width.

  struct Footing {
    double x;
    double z;
    double width;
    double depth;
  };

  // For a tile or a key. One that the table lacks gets a colour from its name.
  [[nodiscard]] std::uint32_t named_colour(std::uint32_t usual) const {
    static constexpr std::pair<std::string_view, std::uint32_t> known[] = {
        {"water", 0x2f7fc4}, {"deep_water", 0x1f5596}, {"shallows", 0x74aacb},
        {"lava", 0xff5a1f},  {"grass", 0x5f9450},      {"rubble", 0x7d766c},
        {"small", 0xe6b83c}, {"boss_key", 0xd8404f},   {"cracked_wall", 0xa08a72}};
    for (const auto& [name, colour] : known) {
      if (name == mesh_.name) return colour;
    }
    if (is_among(mesh_.name, {"", "block", "pit", "chasm", "portal", "inner_door", "bridge"}))
      return usual;
    return 0x404040 + (to_u32(hash_text(mesh_.name)) & 0x7f7f7f);
  }

  void paint(std::uint32_t colour, bool glows = false) {
    const auto same = [&](const PlainPart& part) {
      return part.colour == colour && part.glows == glows;
    };
    part_ = to_size(std::find_if(parts_.begin(), parts_.end(), same) - parts_.begin());
    if (part_ == parts_.size()) parts_.push_back({colour, glows});
  }

  // A convex one, anticlockwise. Corners that are one leave no triangle.
  void face(std::span<const SceneVector> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
      if (corners[i] == corners[i - 1] || corners[i] == corners[0] || corners[i - 1] == corners[0])
        continue;
      std::vector<SceneVector>& all = parts_[part_].corners;
      all.insert(all.end(), {corners[0], corners[i - 1], corners[i]});
    }
  }
  void quad(SceneVector a, SceneVector b, SceneVector c, SceneVector d) {
    face(std::array{a, b, c, d});
  }
  void level(Footing at, double y, bool upward = true) {
    const double west = at.x - at.width / 2;
    const double east = at.x + at.width / 2;
    const double first = at.z + (upward ? -at.depth : at.depth) / 2;
    const double last = 2 * at.z - first;
    quad({west, y, first}, {west, y, last}, {east, y, last}, {east, y, first});
  }

  // A box, or with `round` a prism of eight sides. What stands on the floor has no underside.
  void solid(Footing at, double bottom, double top, double taper = 1, bool round = false) {
    constexpr double cut = 0.414;
    static constexpr std::pair<double, double> square[] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    static constexpr std::pair<double, double> octagon[] = {
        {-cut, -1}, {-1, -cut}, {-1, cut}, {-cut, 1}, {cut, 1}, {1, cut}, {1, -cut}, {cut, -1}};
    using Outline = std::span<const std::pair<double, double>>;
    std::vector<SceneVector> low;
    std::vector<SceneVector> high;
    for (const auto& [x, z] : round ? Outline(octagon) : Outline(square)) {
      low.push_back({at.x + x * at.width / 2, bottom, at.z + z * at.depth / 2});
      high.push_back({at.x + x * taper * at.width / 2, top, at.z + z * taper * at.depth / 2});
    }
    for (std::size_t i = 0; i < low.size(); ++i) {
      const std::size_t next = (i + 1) % low.size();
      quad(low[i], low[next], high[next], high[i]);
    }
    face(high);
    std::reverse(low.begin(), low.end());
    if (bottom != 0) face(low);
  }

  // Mortar in the plane `z`, looking south, with courses of stones just before it; then turned. The
  // half stones meet those of the next tile.
  void stonework(double z, double width, int turn) {
    const auto panel = [&](double from, double to, double bottom, double top, double plane) {
      std::array<SceneVector, 4> corners = {
          {{from, bottom, plane}, {to, bottom, plane}, {to, top, plane}, {from, top, plane}}};
      for (SceneVector& at : corners) {
        for (int i = 0; i < turn; ++i) at = {-at.z, at.y, at.x};
      }
      face(corners);
    };
    const double half = width / 2;
    paint(dark_stone);
    panel(-half, half, 0, 1, z);
    paint(named_colour(masonry));
    for (const double y : {0.08, 0.52}) {
      panel(joint - half, half - joint, y, y + 0.21, z + joint);
      panel(-half, -joint, y + 0.22, y + 0.43, z + joint);
      panel(joint, half, y + 0.22, y + 0.43, z + joint);
    }
  }

  void add_ground() {
    const Footing tile = {0, 0, 1, 1};
    switch (mesh_.role) {
      case PieceRole::floor:
        paint(named_colour(paving));
        level({0.02, 0.02, 0.96, 0.96}, 0);
        paint(named_colour(paving) - (named_colour(paving) >> 2 & 0x3f3f3f));  // The joints.
        level({0, -0.48, 1, 0.04}, 0);
        return level({-0.48, 0.02, 0.04, 0.96}, 0);
      case PieceRole::ceiling: paint(masonry); return level(tile, 0, false);
      case PieceRole::quarter: paint(paving); return level({0.25, -0.25, 0.5, 0.5}, 0);
      case PieceRole::pit: paint(0x0b0b10); return level(tile, 0);
      case PieceRole::liquid:
        paint(named_colour(0x2f7fc4), mesh_.name == "lava");
        return level(tile, -0.35);
      case PieceRole::rim:
        paint(dark_stone);
        // It bulges, so as not to flicker against the side of another kit's floor.
        quad({-0.5, -1, -0.5}, {0.5, -1, -0.5}, {0.5, -0.5, -0.48}, {-0.5, -0.5, -0.48});
        return quad({-0.5, -0.5, -0.48}, {0.5, -0.5, -0.48}, {0.5, 0, -0.5}, {-0.5, 0, -0.5});
      default: paint(timber);
    }
    for (const double z : {-0.375, -0.125, 0.125, 0.375}) solid({0, z, 1, 0.23}, -0.12, 0);
  }

  void add_wall() {
    const PieceRole role = mesh_.role;
    const auto courses = [&](Footing at) {
      paint(dark_stone);
      solid(at, 0, 0.08);
      solid(at, 0.95, 1);
      paint(named_colour(masonry));
      solid(at, 0.08, 0.95);
    };
    paint(dark_stone);
    if (role == PieceRole::wall || role == PieceRole::block) {
      const double side = role == PieceRole::wall ? 1 : 0.94;
      solid({0, 0, side, side}, 0, 0.07);
      solid({0, 0, side, side}, 0.96, 1);
      for (int turn = 0; turn < 4; ++turn) stonework(side / 2 - joint, side, turn);
      return;
    }
    if (role == PieceRole::inner || role == PieceRole::outer)
      return courses({0.5, -0.5, 0.14, 0.14});
    if (role == PieceRole::cap) return level({0, 0, 1, 1}, 0);
    if (role == PieceRole::side) return stonework(-0.5, 1, 0);
    constexpr ById<std::uint8_t, 6> arms = {{{0, 1, 5, 3, 11, 15}}};  // From `post` on, by side.
    courses({0, 0, 0.3, 0.3});
    for (const Side side : all_sides) {
      const Point way = direction(side);
      if ((arms[to_int(role) - to_int(PieceRole::post)] & side_bit(side)) != 0)
        courses({way.x * 0.325, way.y * 0.325, way.x != 0 ? 0.35 : 0.3, way.y != 0 ? 0.35 : 0.3});
    }
  }

  void add_way() {
    const double opening = wide_ - 0.2;
    switch (mesh_.role) {
      case PieceRole::frame:
        paint(dark_stone);
        for (const double side : {-1, 1}) solid({side * (wide_ - 0.1) / 2, 0, 0.1, 0.4}, 0, 0.8);
        return solid({0, 0, wide_, 0.4}, 0.8, 0.999);
      case PieceRole::door:
        paint(timber);
        solid({0, 0, opening, 0.08}, 0, 0.8);
        paint(iron);
        for (const double y : {0.15, 0.6}) solid({0, 0, opening - 0.04, 0.1}, y, y + 0.04);
        return;
      case PieceRole::gate:
        paint(iron);
        for (int bar = 0; bar < 5 * mesh_.size.width; ++bar)
          solid({((bar + 0.5) / (5 * wide_) - 0.5) * opening, 0, 0.04, 0.04}, 0, 0.8);
        solid({0, 0, opening, 0.06}, 0.64, 0.68);
        paint(named_colour(0xb9bcc4), !mesh_.name.empty());
        return solid({0, 0, 0.24, 0.1}, 0.3, 0.46);
      case PieceRole::stairs:
        paint(masonry);
        for (int step = 0; step < 12; ++step)
          solid({0, deep_ * (5.5 - step) / 12, wide_ * 0.99, deep_ / 12}, 0, (step + 1) / 12.0);
        return;
      case PieceRole::hatch:
        paint(timber);
        solid({0, 0, wide_ * 0.98, deep_ * 0.98}, -0.1, 0.03);
        paint(named_colour(iron), !mesh_.name.empty());
        return solid({0, 0, 0.24, 0.24}, 0.03, 0.08);
      case PieceRole::ladder:
        paint(timber);
        for (const double x : {-0.18, 0.18}) solid({x, 0, 0.04, 0.05}, 0, 0.95);
        for (int rung = 1; rung < 10; ++rung)
          solid({0, 0, 0.32, 0.03}, rung / 10.0, rung / 10.0 + 0.012);
        return;
      case PieceRole::pad: return add_solids("ck 0 0 90 90 0 3;cm 0 0 70 70 3 4;");
      default: paint(masonry); return solid({0, 0, wide_, 0.9}, 0, 0.999);
    }
  }

  void add_marker() {
    const auto find = [](const auto& shapes, std::string_view name) {
      for (const PlainShape& shape : shapes) {
        if (shape.name == name) return shape.solids;
      }
      return std::string_view();
    };
    const PropArt* const art =
        is_among(mesh_.kind, {"prop", "loot"}) ? art_named(mesh_.name) : nullptr;
    const std::string_view own = art != nullptr ? find(plain_props, art->name) : "";
    add_solids(!own.empty()                    ? own
               : mesh_.role == PieceRole::hung ? "bd 0 3 50 6 70 110;"
                                               : find(plain_markers, mesh_.kind));
  }

  void add_solids(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(text.find(';') + 1)) {
      for (const PlainColour& each : plain_colours) {
        if (each.letter == text[1]) paint(each.colour, each.glows);
      }
      std::array<int, 7> numbers = {0, 0, 0, 0, 0, 0, 100};
      const char* at = text.data() + 2;
      for (int& number : numbers) {
        if (*at == ' ') at = std::from_chars(at + 1, text.data() + text.size(), number).ptr;
      }
      const auto [x, z, width, depth, bottom, top, taper] = numbers;
      for (const int side : {1, -1}) {
        solid({side * x * wide_ / 100, z * deep_ / 100, width * wide_ / 100, depth * deep_ / 100},
              bottom / 100.0, top / 100.0, taper / 100.0, lower_case(text[0]) == 'c');
        if (text[0] == lower_case(text[0]) || x == 0) break;
      }
    }
  }

  const SceneMesh& mesh_;
  double wide_;
  double deep_;
  std::vector<PlainPart> parts_;
  std::size_t part_ = 0;
};

}  // namespace detail::building

WARREN_API std::vector<PlainPart> plain_parts(const SceneMesh& mesh) {
  return detail::building::PlainMaker(mesh).make();
}

}  // namespace warren
