// Doors, and what shuts them. warren::barrier says which picture each needs.
#include "view/view.hpp"

namespace quest {
namespace {

constexpr Colour timber = 0x8c5830;

// What is drawn in a doorway.
struct Leaf {
  enum class Kind : std::uint8_t { open, door, bars, slab } kind = Kind::open;
  Colour colour = 0;
  const ObjectKind* emblem = nullptr;  // What opens it.
};

Leaf leaf_of(const Game& game, warren::LinkId id, warren::RoomId room) {
  const warren::Graph& graph = game.graph();
  const warren::Link& link = graph.links[id];
  if (room == game.state.room && shutters_down(game)) return {Leaf::Kind::bars, 0xb8c0d0};
  const auto emblem = [&](warren::Name name) { return &thing_of(game, name); };
  switch (warren::barrier(graph, game.state, id, room)) {
    case warren::Barrier::none: return {};
    case warren::Barrier::key: return {Leaf::Kind::door, timber, emblem(link.key)};
    case warren::Barrier::item:
      return {Leaf::Kind::door, 0x505870, emblem(wanted_item(game, link))};
    case warren::Barrier::toggle: return {Leaf::Kind::bars, toggle_colour(link.on)};
    case warren::Barrier::wrong_side: break;
  }
  return {Leaf::Kind::slab, shade(wall_colour(game), 60)};
}

// `at.x` runs across the doorway and `at.y` into it.
Colour leaf_pixel(const Leaf& leaf, Point at, Colour behind) {
  switch (leaf.kind) {
    case Leaf::Kind::door: return shade(leaf.colour, at.x % 4 == 0 ? 65 : 100);
    case Leaf::Kind::bars:
      return at.x % 3 == 0 ? leaf.colour : at.y % 5 == 4 ? shade(leaf.colour, 60) : behind;
    case Leaf::Kind::slab:
      return shade(leaf.colour, (at.y + std::abs(2 * at.x - 15) / 2) % 5 == 0 ? 60 : 100);
    case Leaf::Kind::open: break;
  }
  return behind;
}

// The pixel that is `at.y` deep into a tile, for someone who walks in toward `way`.
Point in_doorway(Rect area, Side way, Point at) {
  switch (way) {
    case Side::north: return {area.x + at.x, area.y + 15 - at.y};
    case Side::south: return {area.x + at.x, area.y + at.y};
    case Side::west: return {area.x + 15 - at.y, area.y + at.x};
    case Side::east: break;
  }
  return {area.x + at.y, area.y + at.x};
}

// An arch in the wall of a screen. `over_player` leaves the mouth of it as it is.
void draw_arch(Canvas& canvas, const Game& game, Point cell, Side way, const Leaf& leaf,
               bool over_player) {
  const Rect area = tile_on_stage(game, cell);
  const Colour stone = wall_colour(game);
  each_point({-2, 0, 20, 16}, [&](Point at) {
    const int aside = std::abs(2 * at.x - 15) / 2;
    const int out = std::max({aside - 6, at.y - 11, (aside + at.y - 14) * 2 / 3});
    const Point to = in_doorway(area, way, at);
    if (out <= 0 && (!over_player || at.y >= 6)) {
      canvas.dot(to,
                 leaf_pixel(leaf, at, mix(shade(stone, 50), 0x08060c, std::min(100, 11 * at.y))));
    } else if (out > 0 && out <= 3) {
      canvas.dot(to, out == 3 ? ink : shade(stone, (at.y + aside) % 5 == 4 ? 85 : 135 - 12 * out));
    }
  });
}

// A gate across a corridor.
void draw_gate(Canvas& canvas, const Game& game, Point cell, Side way, const Leaf& leaf) {
  const Rect area = tile_on_stage(game, cell);
  each_point({0, 2, 16, 12}, [&](Point at) {
    const Point to = in_doorway(area, way, at);
    if (at.x < 2 || at.x > 13) {
      canvas.dot(to, at.y == 2 || at.y == 13 ? ink : shade(wall_colour(game), 120));
    } else if (leaf.kind != Leaf::Kind::open) {
      canvas.dot(to, at.y == 2 || at.y == 13 ? ink : leaf_pixel(leaf, at, ink));
    }
  });
}

void draw_rope(Canvas& canvas, const Game& game, Point cell, Side way) {
  each_point({0, 0, 16, 16}, [&](Point at) {
    const bool strand = at.x % 8 == 3 || at.y % 4 == 1;
    if (strand)
      canvas.dot(in_doorway(tile_on_stage(game, cell), way, at),
                 shade(timber, at.x % 8 == 3 ? 150 : 110));
  });
}

// What is in the way is the sprite that has the tile's name, until it is cleared.
void draw_terrain_gate(Canvas& canvas, const Game& game, Point cell, warren::LinkId id) {
  const warren::Link& link = game.graph().links[id];
  const Side way = game.graph().doors_of(link).front().faces;
  const Point middle = tile_on_stage(game, cell).center();
  const std::string_view name = game.dungeon.legend.name(game.tile_at(cell));
  const auto sprite = game.data->sprites.find(name);
  if (game.memory.spanned.contains(id)) {
    if (name == "chasm") draw_rope(canvas, game, cell, way);
  } else if (sprite != game.data->sprites.end()) {
    canvas.sprite({&sprite->second, wall_colour(game)}, middle);
  }
  // It may have a lock besides.
  if (is_gap(game, id) || !holds(game, game.graph().needs_of(link).front())) return;
  const bool own = link.from == game.state.room || link.to == game.state.room;
  const Leaf leaf = leaf_of(game, id, own ? game.state.room : link.from);
  if (leaf.kind != Leaf::Kind::open) draw_gate(canvas, game, cell, way, leaf);
  if (leaf.emblem != nullptr) canvas.sprite(leaf.emblem->look, middle);
}

void draw_door(Canvas& canvas, const Game& game, Point cell, bool over_player) {
  const warren::LinkId link = door_at(game, cell);
  if (link == warren::no_link) return;
  if (is_terrain(game, link)) return draw_terrain_gate(canvas, game, cell, link);
  for (const Side way : warren::all_sides) {
    const warren::RoomId room = game.room_at.get(cell - warren::direction(way), warren::no_room);
    if (room == warren::no_room) continue;
    const Rect area = tile_on_stage(game, cell);
    if (is_hidden(game, link)) {  // A crack, for the sharp of eye.
      for (int depth = 1; depth < 8; ++depth) {
        canvas.dot(in_doorway(area, way, {6 + depth / 2 % 2 + depth / 3, depth}), ink);
      }
      return;
    }
    // Seen from the player's room if it is one of the two, or else from the room beside it.
    const warren::Link& ends = game.graph().links[link];
    const bool own = ends.from == game.state.room || ends.to == game.state.room;
    const Leaf leaf = leaf_of(game, link, own ? game.state.room : room);
    if (game.by_screens()) {
      draw_arch(canvas, game, cell, way, leaf, over_player);
    } else {
      draw_gate(canvas, game, cell, way, leaf);
    }
    if (leaf.emblem != nullptr) canvas.sprite(leaf.emblem->look, in_doorway(area, way, {8, 6}));
    return;
  }
}

}  // namespace

Colour toggle_colour(bool on) { return on ? 0xff8838 : 0x48b8ff; }

// Black for a link that the player can pass, or could from its other end.
Colour lock_colour(const Game& game, const warren::Link& link) {
  const auto id = static_cast<warren::LinkId>(&link - game.graph().links.data());
  const warren::Barrier barrier = warren::barrier(game.graph(), game.state, id, link.from);
  if (barrier == warren::Barrier::none) return 0;
  if (barrier == warren::Barrier::toggle) return toggle_colour(link.on);
  if (barrier == warren::Barrier::wrong_side) return slate;
  const bool key = barrier == warren::Barrier::key;
  const warren::Name name = key ? link.key : wanted_item(game, link);
  return thing_of(game, name).look.colour;
}

void draw_gates(Canvas& canvas, const Game& game) {
  each_point(tiles_in_shot(game), [&](Point cell) { draw_door(canvas, game, cell, false); });
}

// Paints the wall again over a player who is passing through, all but the arches' mouths.
void draw_arches(Canvas& canvas, const Game& game) {
  if (game.passage.steps == 0 || is_terrain(game, game.doorway)) return;
  const Point aside = warren::direction(warren::clockwise(game.passage.way));
  for (const warren::Door& door : game.graph().doors_of(game.graph().links[game.doorway])) {
    const Point cell = door.at.point();
    const Point room_side = cell - warren::direction(game.passage.way);
    const bool first = game.room_at[room_side] != warren::no_room;
    const Side way = first ? game.passage.way : warren::opposite(game.passage.way);
    const Rect area = tile_on_stage(game, cell);
    // Beyond the opening, the wall is whole.
    canvas.clip = warren::rect_at(in_doorway(area, way, {0, 12}))
                      .joined(warren::rect_at(in_doorway(area, way, {15, 15})))
                      .clipped(stage);
    draw_tile(canvas, game, cell);
    canvas.clip = stage;
    draw_tile(canvas, game, cell + aside);
    draw_tile(canvas, game, cell - aside);
    draw_door(canvas, game, cell, true);
  }
}

}  // namespace quest
