// Floors, walls, pits and water, painted by code. Warren's autotile masks give each its edges, and
// tile_variant its look.
#include <warren/query/autotile.hpp>

#include "view/view.hpp"

namespace quest {
namespace {

using warren::Tile;

struct Theme {
  Colour floor, wall;
  bool hewn;  // Flagstones and bricks, or else earth and rock.
};

Theme theme_of(const Game& game) {
  constexpr std::array<Theme, world_names.size()> themes = {{{0x4c6c78, 0x8898b8, true},
                                                             {0x80644c, 0xb87860, true},
                                                             {0x585078, 0x9080c0, true},
                                                             {0x606858, 0xa0a088, true},
                                                             {0x6c5844, 0x988068, false},
                                                             {0x5c5c70, 0xa89878, true},
                                                             {0x487068, 0xb0a878, true},
                                                             {0x585860, 0x909098, true},
                                                             {0x487068, 0xb0a878, true}}};
  Theme theme = themes[static_cast<std::size_t>(game.setup.world)];
  // Each later temple of a campaign borrows another world's stone.
  if (game.setup.level > 1)
    theme = themes[static_cast<std::size_t>(game.setup.level - 2) % themes.size()];
  theme.hewn = theme.hewn || game.by_screens();
  theme.floor = mix(theme.floor, 0x485838, game.floor % 3 * 35);
  return theme;
}

// By the tile's place in the whole dungeon, so that it keeps its look when an endless one moves on.
int variant(const Game& game, Point cell, int layer, int count) {
  const Place place = place_of(game, warren::on_floor(cell, game.floor), {});
  return warren::tile_variant(game.setup.seed.split(layer), place.x, place.y, count);
}

// Pixels from `at` to the nearest side or corner of its tile whose neighbour is unlike it, and
// which that is. Each side's distance is measured in parts of its own `depth`.
struct Edge {
  int percent = 1000;
  int pixels = 99;
  Side side = Side::north;
};

Edge nearest_edge(unsigned mask, Point at, const std::array<int, 4>& depth) {
  const std::array<int, 4> gap = {at.y, 15 - at.x, 15 - at.y, at.x};
  const auto edge = [&](std::size_t side) {
    return Edge{100 * gap[side] / depth[side], gap[side], warren::all_sides[side]};
  };
  Edge best;
  for (std::size_t side = 0; side < 4; ++side) {
    const std::size_t next = (side + 1) % 4;
    const bool open_side = (mask >> (2 * side) & 1) == 0;
    if (!open_side && (mask >> (2 * side + 1) & 1) != 0) continue;
    const Edge found =
        open_side || edge(side).percent > edge(next).percent ? edge(side) : edge(next);
    if (found.percent < best.percent) best = found;
  }
  return best;
}

// Paints a tile with `colour_at(pixel, mask)`, where the mask is of the neighbours that are `like`.
template <class Like, class ColourAt>
void paint(Canvas& canvas, const Game& game, Point cell, Like like, ColourAt colour_at) {
  const auto unlike = warren::map_of(game.room_at.size(), [&](Point at) { return !like(at); });
  const unsigned mask = warren::autotile_47(unlike, cell).mask;
  const Point corner = tile_on_stage(game, cell).corner();
  each_point({0, 0, 16, 16}, [&](Point at) { canvas.dot(corner + at, colour_at(at, mask)); });
}

int grain(Point at, int look, int count) { return warren::tile_variant(look, at.x, at.y, count); }

// Between screens a door is an arch in the wall, so the wall runs on past it.
bool is_masonry(const Game& game, Point cell) {
  const Tile ground = game.tile_at(cell);
  if (ground == Tile::wall || ground == Tile::edge) return true;
  if (!warren::is_threshold(ground) || game.room_at[cell] != warren::no_room) return false;
  return game.by_screens() || is_hidden(game, game.link_at[cell]);
}

// Seen from the south, the wall north of a floor shows the most of its face.
constexpr std::array<int, 4> wall_depth = {6, 8, 12, 8};
constexpr std::array<int, 4> wall_light = {52, 64, 80, 64};

Colour brick_at(Colour wall, Edge edge, Point at, int look) {
  if (edge.percent >= 125) return mix(wall, ink, 76 + 2 * grain({at.x / 2, at.y / 2}, look, 3));
  if (edge.percent >= 100) return shade(wall, 108);
  if (edge.pixels == 0) return mix(wall, ink, 80);
  const int light = wall_light[static_cast<std::size_t>(edge.side)];
  const int course = edge.pixels / 4;
  const int along = (warren::direction(edge.side).x == 0 ? at.x : at.y) + 4 * course;
  if (edge.pixels % 4 == 0 || along % 8 == 0) return shade(wall, light - 24);
  const int bevel = edge.pixels % 4 == 3 ? 6 : -3;
  return shade(wall, light + bevel + 5 * grain({along / 8, course}, look, 3));
}

void draw_wall(Canvas& canvas, const Game& game, Point cell) {
  const Colour wall = theme_of(game).wall;
  const int look = variant(game, cell, 1, 64);
  const auto like = [&](Point at) { return is_masonry(game, at); };
  paint(canvas, game, cell, like, [&](Point at, unsigned mask) {
    return brick_at(wall, nearest_edge(mask, at, wall_depth), at, look);
  });
}

// A heap of boulders to a tile, dark where no floor is beside them.
void draw_rock(Canvas& canvas, const Game& game, Point cell) {
  const bool buried = warren::wall_piece(warren::map_of(game.dungeon, game.floor), cell) ==
                      warren::WallPiece::solid;
  const Point corner = tile_on_stage(game, cell).corner();
  const int look = variant(game, cell, 1, 64);
  for (const Point heap : {Point{4, 3}, Point{12, 4}, Point{4, 10}, Point{12, 11}}) {
    const Point at = corner + heap + Point{grain(heap, look, 3) - 1, grain(heap, look + 1, 2)};
    const Colour stone =
        shade(theme_of(game).wall, (buried ? 40 : 80) + 9 * grain(heap, look + 2, 4));
    canvas.oval(at, {6, 6}, ink, 100);
    canvas.oval(at, {5, 5}, shade(stone, 62), 100);
    canvas.oval(at - Point{0, 1}, {4, 3}, stone, 100);
    canvas.oval(at - Point{1, 2}, {2, 1}, shade(stone, 125), 100);
  }
}

void draw_floor(Canvas& canvas, const Game& game, Point cell) {
  const Theme theme = theme_of(game);
  const warren::RoomId room = game.room_at[cell];
  const warren::Name role =
      room != warren::no_room && theme.hewn ? game.graph().rooms[room].role : warren::Name::none;
  Colour stone = shade(theme.floor, theme.hewn ? 95 + 3 * variant(game, cell, 2, 4) : 100);
  if (role == warren::Name::boss) stone = mix(stone, 0x903040, 55);
  if (role == warren::Name::treasure || role == warren::Name::shop) stone = mix(stone, gold, 22);
  const int look = variant(game, cell, 3, 24);
  const int slab = look % 6 == 0 ? 8 : 16;
  const auto like = [&](Point at) { return !is_masonry(game, at); };
  paint(canvas, game, cell, like, [&](Point at, unsigned mask) {
    int light = grain(at, look, 14) == 0 ? 92 : 100;
    if (!theme.hewn) light += grain({at.x / 2, at.y}, look, 40) == 0 ? 22 : 0;
    if (theme.hewn && (at.x % slab == 0 || at.y % slab == 0)) light = 110;
    if (theme.hewn && (at.x % slab == slab - 1 || at.y % slab == slab - 1)) light = 78;
    const bool crack = at.y > 2 && at.y < 12 && at.x == 3 + at.y * 2 / 3 + at.y / 3 % 2;
    if (theme.hewn && look == 1 && crack) light = 74;
    if (theme.hewn && nearest_edge(mask, at, {4, 2, 1, 2}).percent < 100) light -= 20;
    const bool moss = look >= 22 && warren::manhattan(at, {7, 8}) + grain(at, look, 8) < 8;
    return shade(moss ? mix(stone, 0x58a048, 50) : stone, light);
  });
}

// A pit if it has no `liquid`.
void draw_hollow(Canvas& canvas, const Game& game, Point cell, Colour liquid) {
  const Tile kind = game.tile_at(cell);
  const Colour bank = theme_of(game).floor;
  const auto like = [&](Point at) { return game.tile_at(at) == kind; };
  paint(canvas, game, cell, like, [&](Point at, unsigned mask) {
    const Edge edge = nearest_edge(mask, at, {liquid == 0 ? 9 : 4, 2, 1, 2});
    if (edge.pixels == 0) return shade(bank, 120);
    if (edge.percent < 100) return mix(bank, ink, 35 + edge.percent / 2 + at.x / 3 % 2 * 8);
    if (liquid == 0) return Colour{0x0c0a12};
    const bool ripple = at.y % 4 == 1 && (at.x + at.y / 4 * 6 + game.steps / 14) % 16 < 4;
    return ripple ? mix(liquid, 0xffffff, 30) : shade(liquid, edge.percent < 200 ? 80 : 100);
  });
}

void draw_block(Canvas& canvas, Rect area, Colour stone) {
  canvas.fill(area, ink);
  canvas.fill(area.grown(-1), shade(stone, 55));
  canvas.fill({area.x + 1, area.y + 1, 14, 10}, shade(stone, 112));
  canvas.fill({area.x + 2, area.y + 2, 13, 9}, shade(stone, 88));
  canvas.frame({area.x + 5, area.y + 4, 6, 5}, shade(stone, 72));
}

void draw_stairs(Canvas& canvas, Rect area, Colour stone, bool down) {
  canvas.fill(area, ink);
  for (int tread = 0; tread < 4; ++tread) {
    const int inset = down ? tread : 0;
    canvas.fill({area.x + 1 + inset, area.y + 13 - 4 * tread, 14 - 2 * inset, 3},
                shade(stone, down ? 105 - 25 * tread : 70 + 20 * tread));
  }
}

// Planks lie across the way that the bridge runs.
void draw_bridge(Canvas& canvas, const Game& game, Point cell) {
  const auto dry = [&](Point at) {
    return game.dungeon.walkable(warren::on_floor(at, game.floor));
  };
  const bool eastward = dry(cell + Point{1, 0}) && dry(cell - Point{1, 0});
  paint(canvas, game, cell, dry, [&](Point at, unsigned mask) {
    const int along = eastward ? at.x : at.y;
    if (nearest_edge(mask, at, {1, 1, 1, 1}).percent < 100) return shade(0x9c7243, 50);
    return shade(0x9c7243, along % 4 == 3 ? 65 : 92 + 8 * (along / 4 % 2));
  });
}

// Tufts, stones or ripples on the floor.
void strew(Canvas& canvas, const Game& game, Point cell, Colour colour, warren::Size size) {
  const Point corner = tile_on_stage(game, cell).corner();
  for (int i = 0; i < 6; ++i) {
    const int place = variant(game, cell, 10 + i, 144);
    const Rect speck = warren::rect_at(corner + Point{place % 12, place / 12}, size);
    canvas.fill(speck, shade(colour, 80 + 15 * (i % 3)));
  }
}

void draw_pad(Canvas& canvas, Rect area, int steps) {
  canvas.oval(area.center(), {7, 7}, ink, 100);
  canvas.oval(area.center(), {6, 6}, 0x7050c8, 100);
  canvas.oval(area.center(), {1 + steps / 8 % 5, 1 + steps / 8 % 5}, 0xd8c0ff, 60);
}

}  // namespace

Colour wall_colour(const Game& game) { return theme_of(game).wall; }

void draw_tile(Canvas& canvas, const Game& game, Point cell) {
  if (!game.room_at.contains(cell)) return;
  const Tile kind = game.tile_at(cell);
  const std::string_view name = game.dungeon.legend.name(kind);
  const Rect area = tile_on_stage(game, cell);
  if (theme_of(game).hewn && is_masonry(game, cell)) {
    draw_wall(canvas, game, cell);
  } else if (kind == Tile::pit || name == "chasm") {
    draw_hollow(canvas, game, cell, 0);
  } else if (name == "deep_water") {
    draw_hollow(canvas, game, cell, 0x204890);
  } else if (kind == Tile::water || name == "lava") {
    draw_hollow(canvas, game, cell, kind == Tile::water ? 0x3068b0 : 0xe05818);
  } else if (kind == Tile::stairs_up || kind == Tile::stairs_down) {
    draw_stairs(canvas, area, wall_colour(game), kind == Tile::stairs_down);
  } else if (kind == Tile::block) {
    draw_block(canvas, area, wall_colour(game));
  } else if (name == "bridge") {
    draw_bridge(canvas, game, cell);
  } else {
    draw_floor(canvas, game, cell);
    if (name == "grass") strew(canvas, game, cell, 0x58a048, {1, 4});
    if (name == "rubble") strew(canvas, game, cell, wall_colour(game), {3, 2});
    if (name == "shallows") strew(canvas, game, cell, 0x5888c8, {4, 1});
    if (name == "portal") draw_pad(canvas, area, game.steps);
  }
}

// Boulders overhang their tiles, so they go on after all of the ground.
void draw_terrain(Canvas& canvas, const Game& game) {
  each_point(tiles_in_shot(game), [&](Point cell) { draw_tile(canvas, game, cell); });
  if (theme_of(game).hewn) return;
  each_point(tiles_in_shot(game), [&](Point cell) {
    if (game.room_at.contains(cell) && is_masonry(game, cell)) draw_rock(canvas, game, cell);
  });
}

}  // namespace quest
