// The measures by name, in the order of a sweep's report.
#pragma once

#include <cstdint>
#include <string_view>

#include "warren/locks/measures.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail::config {

struct MeasureField {
  // What a dungeon must have for the measure to say anything of it.
  enum class Needs : std::uint8_t { nothing, links, way_to_goal, off_the_grid };

  std::string_view name;
  int Measures::*field;
  Needs needs;

  // A cave or a plain maze is one room, whose graph says nothing of its passages.
  [[nodiscard]] bool applies_to(const Dungeon& dungeon) const {
    if (needs == Needs::nothing) return true;
    if (needs == Needs::off_the_grid && dungeon.slot_size != Size{}) return false;
    return dungeon.graph.rooms.size() > 1 && (needs == Needs::links || !dungeon.window);
  }
};

inline constexpr MeasureField all_measures[] = {
    {"rooms", &Measures::rooms, MeasureField::Needs::nothing},
    {"dead_ends", &Measures::dead_ends, MeasureField::Needs::links},
    {"loops", &Measures::loops, MeasureField::Needs::links},
    {"solution", &Measures::solution, MeasureField::Needs::way_to_goal},
    {"backtracking", &Measures::backtracking, MeasureField::Needs::way_to_goal},
    {"corridor", &Measures::corridor, MeasureField::Needs::off_the_grid},
    {"longest_corridor", &Measures::longest_corridor, MeasureField::Needs::off_the_grid},
    {"fill", &Measures::fill, MeasureField::Needs::off_the_grid}};

}  // namespace warren::detail::config
