// Shows each theme in the same few rooms.
#pragma once

#include "warren/populate/detail/furnishing/furnisher.hpp"
#include "warren/populate/theme_sheet.hpp"

namespace warren {
namespace detail::furnishing {

// Rows end with a slash. Each has its `at` on the @.
inline constexpr std::array<std::string_view, 6> sample_rooms = {
    "...../...../..@../...../  +  /",
    " ......../ ......../+....@.../ ......../ ......../ ......../      +  /",
    "      +     / .........../ .........../ .........../+.....@.....+/ .........../"
    " .........../ .........../      +     /",
    "    ....../  ........../ ............/+............/ ......@...../ ............/"
    " ............/  ........../    ....../       +/",
    " ............../ ............../ ............../ ............../+.......@....../"
    " ............../ ............../ ........./ ........./ ........./    +/",
    "    ...  ../  ........../ ............/+............../ ......@......./  ............/"
    "  ...........+/ ..........  /  ..  ..../"};
inline constexpr std::array<std::string_view, 2> sample_passages = {
    "+......@......+/", "+@......./        ./        ./        ......./              +/"};
inline constexpr Size sample_size = {19, 15};

inline void add_sample(Dungeon& sheet, std::string_view drawing, Point corner, Name role) {
  Grid<Tile>& tiles = sheet.floors[0];
  Room room = {.role = role};
  Point at = corner;
  for (const char symbol : drawing) {
    if (symbol == '.' || symbol == '@') {
      for (const Point step : all_directions)
        tiles[at + step] = greater(tiles[at + step], Tile::wall);
      room.bounds = room.bounds.empty() ? rect_at(at) : room.bounds.joined(rect_at(at));
    }
    if (symbol != ' ' && symbol != '/') tiles[at] = symbol == '+' ? Tile::door : Tile::floor;
    if (symbol == '@') room.at = on_floor(at, 0);
    at = symbol == '/' ? Point{corner.x, at.y + 1} : at + Point{1, 0};
  }
  sheet.graph.add_room(room);
}

}  // namespace detail::furnishing

WARREN_API Result<Dungeon> theme_sheet(const ThemeSet& set, Seed seed) {
  using namespace detail;
  using namespace furnishing;
  std::vector<Theme> themes;
  Dungeon sheet;
  sheet.floors.emplace_back(Size{to_int(sample_rooms.size()) * sample_size.width,
                                 to_int(set.themes().size()) * sample_size.height});
  for (const Theme& theme : set.themes()) {
    const std::string role = say({"row ", themes.size()});
    const View<const std::string_view> samples =
        theme.in_corridors ? View<const std::string_view>(sample_passages) : sample_rooms;
    for (int i = 0; i < to_int(samples.size()); ++i) {
      add_sample(sheet, samples[i],
                 {i * sample_size.width + 2, to_int(themes.size()) * sample_size.height + 2},
                 sheet.graph.names.intern(role));
    }
    themes.push_back({.name = theme.name,
                      .props = theme.props,
                      .steps = theme.steps,
                      .roles = {role},
                      .in_rooms = !theme.in_corridors,
                      .in_caves = !theme.in_corridors,
                      .in_corridors = theme.in_corridors,
                      .cover = theme.cover,
                      .detour = theme.detour});
  }
  const Result<ThemeSet> anywhere = ThemeSet::make(std::move(themes));
  if (!anywhere) return anywhere.error();
  sheet.graph.goals = {0};
  Furnisher furnisher(sheet, {}, *anywhere, {}, seed);
  for (RoomId id = 0; id < sheet.graph.rooms.size(); ++id) {
    List<Marker> spots;
    furnisher.furnish(id, {}, {}, spots, seed.split(id));
    for (const Marker& spot : spots) sheet.markers.push_back(spot);
    sheet.graph.rooms[id].role = Name::normal;
  }
  return sheet;
}

}  // namespace warren
