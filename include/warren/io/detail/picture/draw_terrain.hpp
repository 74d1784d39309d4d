// The ground of a picture: tinted rooms, corridors, obstacles and walls.
#pragma once

#include <algorithm>

#include "warren/io/detail/picture/page_layout.hpp"
#include "warren/query/detail/jumps/terrain.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail {

inline bool is_furnished(const Graph& graph) {
  return std::any_of(graph.rooms.begin(), graph.rooms.end(),
                     [](const Room& room) { return room.theme != Name::none; });
}

// What each stage of drawing works on.
struct Easel {
  const Dungeon& dungeon;
  const PictureOptions& options;
  PageLayout page;
  Palette palette = Palette(dungeon.graph);
  bool furnished = is_furnished(dungeon.graph);
  Captions captions = {};
  Scene scene = {};

  // A cave or a maze that is all one room would only be the colour of the start.
  [[nodiscard]] Tint tint() const {
    return options.tint == Tint::role && dungeon.graph.rooms.size() == 1 ? Tint::none
                                                                         : options.tint;
  }

  // The side of a sign that must be seen at a glance. Rooms on a slot grid have space for more,
  // and furnished ones for less.
  [[nodiscard]] int badge() const {
    if (dungeon.gravity) return greater(6, page.scale() * 3 / 2);
    if (furnished) return greater(lesser(24, 2 * page.scale()), greater(6, page.scale() * 5 / 4));
    return greater(6, page.scale() * (dungeon.slot_size.width > 0 ? 5 : 4) / 2);
  }
};

constexpr bool looks_walled(Tile tile) { return tile == Tile::wall || tile == Tile::secret_door; }

inline void note_tint(Easel& easel, const Room& room, Colour colour) {
  const auto note = [&](std::int64_t order, Colour swatch, std::string_view text) {
    easel.captions.note(Captions::Part::rooms, order, Icon::swatch, swatch, text);
  };
  const Tint tint = easel.tint();
  if (tint == Tint::tier)
    note(room.tier, colour, fmt::format("{}{}", room.tier == 0 ? "tier " : "", room.tier));
  if (tint == Tint::role && room.role != Name::normal && room.role != Name::junction) {
    note(to_int(room.role), colour, fmt::format("{} room", easel.dungeon.graph.names[room.role]));
  }
  if (tint != Tint::intensity) return;
  note(0, Palette::of_intensity(0), "intensity 0");
  for (const int level : {50, 100})
    note(level, Palette::of_intensity(level), std::to_string(level));
}

inline std::string room_tooltip(const Graph& graph, RoomId id) {
  const Room& room = graph.rooms[id];
  return fmt::format("room {}: {}, tier {}, intensity {}", graph.label(id), graph.names[room.role],
                     room.tier, room.intensity);
}

template <class KeyOf>
std::vector<Patch> patches_by_key(Rect area, KeyOf key_of) {
  std::vector<Patch> patches = patches_of(area, key_of);
  std::stable_sort(patches.begin(), patches.end(),
                   [](const Patch& a, const Patch& b) { return a.key < b.key; });
  return patches;
}

inline void draw_rooms(Easel& easel, int floor, Rect shown, const Grid<RoomId>& rooms) {
  const Graph& graph = easel.dungeon.graph;
  const std::vector<Patch> patches = patches_by_key(shown, [&](Point at) { return rooms[at] + 1; });
  for (std::size_t i = 0; i < patches.size();) {
    const RoomId id = patches[i].key - 1;
    Colour colour = easel.palette.of(graph.rooms[id], easel.tint());
    // Quieter, or a red rug would be lost in the boss's room.
    if (easel.furnished && easel.tint() == Tint::role) colour = mix(colour, plain_room, 2, 5);
    note_tint(easel, graph.rooms[id], colour);
    easel.scene.group("room", id, room_tooltip(graph, id));
    for (; i < patches.size() && patches[i].key == id + 1; ++i) {
      easel.scene.box(easel.page.pixels(patches[i].area, floor), colour);
    }
    easel.scene.end_group();
  }
}

// Walls are dark, with a lit rim where they meet the ground. The rim is the ground's own shape made
// a little larger, and the ground then covers the rest of it.
inline void draw_walls(Easel& easel, int floor, Rect shown) {
  const Grid<Tile>& tiles = tiles_on(easel.dungeon, floor);
  const int rim = easel.page.scale() < 4 ? 0 : (easel.page.scale() + 2) / 4;
  const Colour lit = mix(tile_colour(Tile::wall), dark_wall, 1, 4);
  for (const Patch& patch :
       patches_of(shown, [&](Point at) { return to_u32(looks_walled(tiles[at])); })) {
    easel.scene.box(easel.page.pixels(patch.area, floor),
                    rim == 0 ? tile_colour(Tile::wall) : dark_wall);
  }
  if (rim == 0) return;
  const auto open = [&](Point at) {
    return to_u32(tiles[at] != Tile::edge && !looks_walled(tiles[at]));
  };
  const Rect all = easel.page.pixels(shown, floor);
  for (const Patch& patch : patches_of(shown, open)) {
    const Rect area = easel.page.pixels(patch.area, floor);
    easel.scene.box(area.grown(rim).clipped(all), lit);
  }
}

// `shown` is the part of the floor to draw.
inline void draw_terrain(Easel& easel, int floor, Rect shown) {
  const Grid<Tile>& tiles = tiles_on(easel.dungeon, floor);
  const Grid<RoomId> rooms = room_map(easel.dungeon, floor);
  Scene& scene = easel.scene;
  const int scale = easel.page.scale();
  const auto pixels = [&](const Patch& patch) { return easel.page.pixels(patch.area, floor); };
  const auto walled = [&](Point at) { return looks_walled(tiles.get(at)); };

  draw_walls(easel, floor, shown);
  draw_rooms(easel, floor, shown, rooms);
  const side::Stuffs stuffs(easel.dungeon.legend);
  const auto ground = [&](Point at) {
    // In side view these have air behind them, and are drawn later.
    const bool thin = easel.dungeon.gravity && tiles[at] >= Tile::first_custom &&
                      stuffs[tiles[at]] > side::Stuff::solid;
    if (tiles[at] >= Tile::pit && !thin) return to_u32(tiles[at]);
    const bool bare = tiles[at] != Tile::edge && !walled(at) && rooms[at] == no_room;
    return bare ? to_u32(Tile::floor) : 0;
  };
  std::uint32_t noted = to_u32(Tile::floor);
  for (const Patch& patch : patches_by_key(shown, ground)) {
    const auto tile = static_cast<Tile>(patch.key);
    const Colour colour = tile_colour(easel.dungeon.legend, tile);
    scene.box(pixels(patch), colour);
    if (std::exchange(noted, patch.key) == patch.key) continue;
    easel.captions.note(Captions::Part::contents, 100 + patch.key, Icon::swatch, colour,
                        easel.dungeon.legend.name(tile));
  }

  // Lines in the paper's own colour do not show outside the map, so each can run right across. The
  // two opacities keep them in two shapes, since they cross.
  const Rect all = easel.page.pixels(shown, floor);
  if (scale >= 6) {
    for (int x = all.x; x < all.right(); x += scale)
      scene.box({x, all.y, 1, all.height}, paper, 12);
    for (int y = all.y; y < all.bottom(); y += scale)
      scene.box({all.x, y, all.width, 1}, paper, 13);
  }
  if (scale < 4) return;
  // Light from the north: a wall or a block shades the ground south of it.
  const auto raised = [&](Point at) { return walled(at) || tiles.get(at) == Tile::block; };
  const auto shaded = [&](Point at) {
    return to_u32(tiles[at] != Tile::edge && !raised(at) && raised(at - Point{0, 1}));
  };
  for (const Patch& patch : patches_of(shown, shaded)) {
    const Rect area = pixels(patch);
    scene.box({area.x, area.y, area.width, scale / 3}, paper, 35);
  }
}

}  // namespace warren::detail
