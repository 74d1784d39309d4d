// One frame: the layers of the stage in order, then the panel, the title or an ending.
#include "view/view.hpp"

namespace quest {
namespace {

// A pulsing frame round the hint's tile, or at the edge of the stage that is nearest to it.
void draw_hint(Canvas& canvas, const Game& game) {
  if (game.message.steps == 0 || !game.message.spot) return;
  const Point at = on_stage(game, centre_of(*game.message.spot));
  const Point shown = {std::clamp(at.x, 8, stage.width - 8), std::clamp(at.y, 8, stage.height - 8)};
  canvas.frame(box_round(shown, 7 + game.steps / 8 % 3), gold);
}

void draw_stage(View& view, const Game& game) {
  Canvas& canvas = view.canvas;
  canvas.clip = stage;
  draw_terrain(canvas, game);
  draw_furniture(view, game);
  draw_gates(canvas, game);
  draw_figures(canvas, game);
  draw_arches(canvas, game);
  draw_light(canvas, game);
  draw_sparks(view, game);
  draw_hint(canvas, game);
  if (view.show_boxes) draw_boxes(canvas, game);
  canvas.clip = canvas.pixels.bounds();
}

void draw_title(Canvas& canvas, const Session& session) {
  constexpr std::array blurbs = {"Locks, keys and levers, one room to a screen",
                                 "Branching rooms, and one that is hidden",
                                 "Rooms without end",
                                 "Halls and corridors in the dark",
                                 "One great cavern",
                                 "Rooms laid out from a graph",
                                 "Loops round a hub, and an item to find",
                                 "Halls and passages, dug one from another",
                                 "Eight temples, and an item from each"};
  static_assert(blurbs.size() == world_names.size());
  const auto world = static_cast<std::size_t>(session.setup.world);
  const int middle = window_size.width / 2;
  each_point(canvas.clip, [&](Point at) {
    const bool mortar = at.y % 9 == 0 || (at.x + at.y / 9 * 9) % 18 == 0;
    const int glow = std::max(8, 46 - length(at - Point{middle, 50}) / 4);
    canvas.dot(at, mix(ink, wall_colour(session.game), mortar ? glow / 2 : glow));
  });
  canvas.centred("Warren Quest", {middle + 1, 21}, 0x903820, 4);
  canvas.centred("Warren Quest", {middle, 19}, gold, 4);
  const Data& data = *session.data;
  const int stride = session.steps / 10 % 2 * 2 - 1;
  canvas.sprite(data.hero.look, {middle - 76, 66}, {.stride = stride});
  canvas.sprite(data.boss.creature.look, {middle + 76, 62}, {.stride = -stride});
  int place = 0;
  for (const auto& [name, monster] : data.monsters) {
    const int x =
        middle - 50 + 100 * (2 * place++ + 1) / (2 * static_cast<int>(data.monsters.size()));
    canvas.sprite(monster.look, {x, 67}, {.stride = stride});
  }
  canvas.centred(std::string("< ") + world_names[world] + " >", {middle, 88}, paper, 2);
  canvas.centred(blurbs[world], {middle, 104}, 0xb8c0d0);
  canvas.centred("Seed " + std::to_string(session.setup.seed.value), {middle, 113}, 0xb8c0d0);
  if (session.steps / 40 % 3 != 2) canvas.centred("Press Z to begin", {middle, 130}, gold);
  canvas.centred("Left, right: world    Up, down: seed    Esc: quit", {middle, 150}, slate);
}

void draw_ending(Canvas& canvas, const Session& session) {
  const Game& game = session.game;
  const bool won = session.screen == Screen::victory;
  const int middle = stage.width / 2;
  canvas.fill(stage, won ? ink : 0x300810, std::min(75, 2 * session.steps));
  canvas.centred(!won                    ? "Game over"
                 : has_next_temple(game) ? "Onward"
                                         : "Victory",
                 {middle, 34}, won ? gold : 0xf04058, 4);
  canvas.centred("Rooms " + std::to_string(game.memory.visited.size()) + "   Coins " +
                     std::to_string(game.player.coins) + "   Seconds " +
                     std::to_string(game.steps / steps_per_second),
                 {middle, 68}, paper);
  int y = 74;
  for (const std::string& feat : game.feats.earned) {
    canvas.centred("* " + feat + " *", {middle, y += 8}, gold);
  }
  if (session.steps > steps_per_second) canvas.centred("Press Z", {middle, 116}, paper);
}

}  // namespace

void draw(View& view, const Session& session) {
  Canvas& canvas = view.canvas;
  canvas.clip = canvas.pixels.bounds();
  canvas.fill(canvas.clip, ink);
  if (session.screen == Screen::title) return draw_title(canvas, session);
  draw_stage(view, session.game);
  draw_panel(canvas, session.game);
  if (session.screen != Screen::play) draw_ending(canvas, session);
}

}  // namespace quest
