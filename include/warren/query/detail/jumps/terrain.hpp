// A side-view map as a body of some height meets it. A cell is an index, and stands for the body
// with its feet there.
#pragma once

#include "warren/model/detail/body.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail::side {

enum class Stuff : std::uint8_t {
  air,
  solid,
  platform,
  ladder,
  spikes,
  // No sure move passes these three, or leans on them.
  gulf,         // Below the map, or a hole that leads out of the part in hand.
  shut,         // A door that may be shut, and may then be stood on.
  shut_ladder,  // The same with a ladder in it, so its top can be stood on either way.
};

// What each tile is in side view.
class Stuffs {
 public:
  explicit Stuffs(const Legend& legend) {
    for (std::size_t value = 0; value < of_.size(); ++value) {
      const auto tile = static_cast<Tile>(value);
      of_[value] = legend.walkable(tile) ? Stuff::air : Stuff::solid;
      if (tile < Tile::pit || !legend.describes(tile)) continue;
      const std::string name = lower_case(legend.name(tile));
      if (name == "platform") of_[value] = Stuff::platform;
      if (name == "ladder") of_[value] = Stuff::ladder;
      if (is_among(name, {"spikes", "pit", "chasm", "lava"})) of_[value] = Stuff::spikes;
      unmodelled_[value] = name == "water" || name == "deep_water";
    }
  }

  Stuff operator[](Tile tile) const { return of_[tile]; }
  // Nothing is known of how the player moves in it.
  [[nodiscard]] bool is_unmodelled(Tile tile) const { return unmodelled_[tile]; }

 private:
  ById<Stuff, 256> of_ = {};
  ById<bool, 256> unmodelled_ = {};
};

class Terrain {
 public:
  static constexpr int roof = 2;  // Rows of rock above the map, so that no head is off it.

  // All solid, with rock to each side and above, and a gulf below. Call settle() once it is drawn.
  void reset(Size size, int height) {
    height_ = height;
    down_ = size.width + 2;
    stuff_.assign(to_size(down_) * to_size(size.height + roof + 2), Stuff::solid);
    for (int cell = cells() - 2 * down_; cell < cells(); ++cell) stuff_[cell] = Stuff::gulf;
    facts_.assign(stuff_.size(), 0);
    rests_.resize(stuff_.size());
  }
  void draw(int cell, Stuff stuff) { stuff_[cell] = stuff; }
  void settle() {
    for (int cell = cells() - down_ - 1; cell >= roof * down_; --cell) settle(cell);
  }
  // Changes one cell of a settled terrain.
  void change(int cell, Stuff stuff) {
    stuff_[cell] = stuff;
    for (int each = cell + (height_ - 1) * down_; each >= roof * down_; each -= down_) {
      settle(each);
      if (each < cell - down_ && rests_[each] == each) break;
    }
  }

  [[nodiscard]] int cells() const { return to_int(stuff_.size()); }
  [[nodiscard]] int down() const { return down_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int cell(Point at) const { return (at.y + roof) * down_ + at.x + 1; }
  [[nodiscard]] Point point(int cell) const { return {cell % down_ - 1, cell / down_ - roof}; }
  [[nodiscard]] Stuff stuff(int cell) const { return stuff_[cell]; }

  [[nodiscard]] bool fits(int cell) const { return (facts_[cell] & fitting) != 0; }
  [[nodiscard]] bool clear(int cell) const { return (facts_[cell] & harmless) != 0; }
  [[nodiscard]] bool stands(int cell) const { return (facts_[cell] & standing) != 0; }
  [[nodiscard]] bool on_lid(int cell) const { return (facts_[cell] & lidded) != 0; }
  [[nodiscard]] bool on_rung(int cell) const { return (facts_[cell] & climbing) != 0; }
  // Where a sure move may end.
  [[nodiscard]] bool holds(int cell) const { return (facts_[cell] & (standing | climbing)) != 0; }
  [[nodiscard]] bool is_place(int cell) const { return facts_[cell] >= standing; }
  // Where a body dropped from a clear cell stops, or last is before it meets spikes or a gulf.
  [[nodiscard]] int rest(int cell) const { return rests_[cell]; }
  // The same, counted in rows.
  [[nodiscard]] int drop(int cell) const { return (rests_[cell] - cell) / down_; }

 private:
  enum Fact : std::uint8_t { fitting = 1, harmless = 2, standing = 4, lidded = 8, climbing = 16 };

  static bool is_open(Stuff stuff) { return stuff != Stuff::solid && stuff < Stuff::gulf; }

  void settle(int cell) {
    const Stuff feet = stuff_[cell];
    const Stuff head = stuff_[cell - (height_ - 1) * down_];
    rests_[cell] = cell;
    facts_[cell] = is_open(feet) && is_open(head) ? fitting : 0;
    if (facts_[cell] == 0 || feet == Stuff::spikes || head == Stuff::spikes) return;
    const Stuff under = stuff_[cell + down_];
    const bool top =
        feet != Stuff::ladder && (under == Stuff::ladder || under == Stuff::shut_ladder);
    const bool ground = top || under == Stuff::solid || under == Stuff::platform;
    // With the door open, a rung above it is only a rung.
    const bool lid = !ground && under >= Stuff::shut && feet != Stuff::ladder;
    facts_[cell] =
        static_cast<std::uint8_t>(fitting | harmless | (feet == Stuff::ladder ? climbing : 0) |
                                  (ground ? standing : 0) | (lid ? lidded : 0));
    if (!ground && clear(cell + down_)) rests_[cell] = rests_[cell + down_];
  }

  int height_ = 1;
  int down_ = 0;
  List<Stuff> stuff_;
  List<std::uint8_t> facts_;
  List<int> rests_;
};

}  // namespace warren::detail::side
