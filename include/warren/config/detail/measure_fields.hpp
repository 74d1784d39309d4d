// The measures by name, in the order of a sweep's report.
#pragma once

#include "warren/locks/measures.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail::config {

struct MeasureField {
  // What a dungeon must have for the measure to say anything of it.
  enum class Needs : std::uint8_t { nothing, links, way_to_goal, off_the_grid, slots, puzzle };

  std::string_view name;
  int Measures::*field;
  Needs needs;

  // A cave or a plain maze is one room, whose graph says nothing of its passages.
  [[nodiscard]] bool applies_to(const Dungeon& dungeon, const Measures& found) const {
    const bool linked = dungeon.graph.rooms.size() > 1;
    switch (needs) {
      case Needs::nothing: return true;
      case Needs::links: return linked;
      case Needs::way_to_goal: return linked && !dungeon.window;
      case Needs::off_the_grid: return linked && dungeon.slot_size == Size{};
      case Needs::slots: return dungeon.slot_size != Size{};
      default: return !dungeon.window && !dungeon.graph.things.empty() && found.*field >= 0;
    }
  }
};

inline constexpr MeasureField all_measures[] = {
    {"rooms", &Measures::rooms, MeasureField::Needs::nothing},
    {"dead_ends", &Measures::dead_ends, MeasureField::Needs::links},
    {"loops", &Measures::loops, MeasureField::Needs::links},
    {"solution", &Measures::solution, MeasureField::Needs::way_to_goal},
    {"backtracking", &Measures::backtracking, MeasureField::Needs::way_to_goal},
    {"forks", &Measures::forks, MeasureField::Needs::links},
    {"slots_used", &Measures::slots_used, MeasureField::Needs::slots},
    {"items", &Measures::items, MeasureField::Needs::puzzle},
    {"gates", &Measures::gates, MeasureField::Needs::puzzle},
    {"gates_in_sight", &Measures::gates_in_sight, MeasureField::Needs::puzzle},
    {"key_doors", &Measures::key_doors, MeasureField::Needs::puzzle},
    {"doors_with_way_round", &Measures::doors_with_way_round, MeasureField::Needs::puzzle},
    {"doors_by_key", &Measures::doors_by_key, MeasureField::Needs::puzzle},
    {"dilemma", &Measures::dilemma, MeasureField::Needs::puzzle},
    {"boss_keys_by_door", &Measures::boss_keys_by_door, MeasureField::Needs::puzzle},
    {"corridor", &Measures::corridor, MeasureField::Needs::off_the_grid},
    {"longest_corridor", &Measures::longest_corridor, MeasureField::Needs::off_the_grid},
    {"fill", &Measures::fill, MeasureField::Needs::off_the_grid}};

}  // namespace warren::detail::config
