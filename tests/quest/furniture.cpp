#include "quest/arena.hpp"
#include "view/view.hpp"

namespace quest {

TEST_CASE("furniture shows and stops the player on every tile of its footprint") {
  const warren::Dungeon bare = sketch({"########", "#......#", "#....@.#", "#......#", "########"});
  warren::Dungeon dungeon = bare;
  dungeon.markers.push_back({.blocks = true,
                             .name = dungeon.graph.names.intern("fountain"),
                             .room = 0,
                             .at = {2, 1, 0},
                             .size = {2, 2}});
  Game game = start(dungeon);
  View view(test_data());
  const auto middle = [&](const Game& shown) {
    draw(view, {&test_data(), {}, shown, Screen::play});
    return view.canvas.pixels[tile_on_stage(shown, {3, 2}).center()];
  };
  const Colour ground = middle(start(bare));
  CHECK(middle(game) != ground);
  hold(game, go_west, 120);
  CHECK(tile_of(game.player.at) == Point{4, 2});

  game = start(bare);
  CHECK(middle(game) == ground);
  hold(game, go_west, 120);
  CHECK(tile_of(game.player.at) == Point{1, 2});
}

TEST_CASE("every world can be furnished and drawn") {
  View view(real_data());
  for (std::size_t world = 0; world < world_names.size(); ++world) {
    CAPTURE(world);
    Session session =
        must(new_session(real_data(), {.world = static_cast<World>(world), .furnish = true}));
    session.screen = Screen::play;
    draw(view, session);
    CHECK(view.furniture.image.width() > 0);
  }
}

TEST_CASE("furniture stays as it was when an endless window moves") {
  const auto furniture = [](std::int64_t x) {
    const Setup setup = {.world = World::endless, .furnish = true};
    const Game game = game_in(must(make_dungeon(real_data(), setup, {x, 0})), real_data(), setup);
    std::set<std::pair<Place, std::string>> found;
    for (const warren::Marker& marker : game.dungeon.markers) {
      const Place place = place_of(game, marker.at, marker.kind);
      if (is_furniture(game, marker) && place.x >= 0 && place.x < 2 * screen_tiles.width)
        found.emplace(place, game.graph().names[marker.name]);
    }
    return found;
  };
  CHECK(!furniture(0).empty());
  CHECK((furniture(0) == furniture(1)));
}

}  // namespace quest
