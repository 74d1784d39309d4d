// The theme reader, and then small levels furnished with whatever it accepts.
#include "fuzz.hpp"

void fuzz::themes(std::string_view input) {
  const auto set = read_themes(input);
  if (!set) return insist(set.error().message.starts_with("themes:"), "an error has no place");
  insist(bool(ThemeSet::make({set->themes().begin(), set->themes().end()})),
         "themes that were read cannot be joined to others");
  const Seed seed = input.size();
  insist(bool(theme_sheet(*set, seed)), "a set has no sheet");
  const PopulateOptions content = {.themes = *set, .run = RunLevel{2, 3}};
  const auto level = [&](Seed each) {
    return bsp({.size = {44, 30}, .room = {.round = 25, .caves = 25}, .content = content}, each);
  };
  insist(error_or_sound(level(seed)) == error_or_sound(level(seed.value + 1)),
         "whether the themes are refused depends on the seed");
  error_or_sound(zelda({.rooms = 8, .floors = 2, .content = content}, seed));
}
