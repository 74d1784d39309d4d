// The template reader, and then the recipes with whatever it accepts.
#include "fuzz.hpp"

void fuzz::templates(std::string_view input) {
  const auto set = read_templates(input);
  if (!set) return insist(!set.error().message.empty(), "an error has no message");
  const bool usable = audit_templates(*set).usable() && set->slot_size() != Size{};
  insist(bool(template_sheet(*set, 1)), "a small set has no sheet");
  static const SpawnTables pots = *SpawnTables::make({{.kind = MarkerKind::prop,
                                                       .least_budget = 30,
                                                       .most_budget = 30,
                                                       .spawns = {{"pot", 1, 1, true}}}});
  const PopulateOptions content = {&pots, 30};
  const Seed seed = input.size();
  insist(
      error_or_sound(zelda({.rooms = 14, .templates = &*set, .content = content}, seed)) == usable,
      "zelda and the report disagree on whether the set is usable");
  error_or_sound(zelda({.rooms = 8, .floors = 3, .templates = &*set, .content = content}, seed));
  error_or_sound(isaac(
      {.large_rooms = set->rooms().size() > 4 ? 50 : 0, .templates = &*set, .content = content},
      seed));
  error_or_sound(
      endless({.at = {-1, -1}, .slots = {3, 2}, .templates = &*set, .content = content}, seed));
  error_or_sound(mixed({.size = {60, 40},
                        .maze_zones = 0,
                        .pins = {set->rooms().back().name},
                        .templates = &*set,
                        .content = content},
                       seed));
}
