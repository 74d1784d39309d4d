#include "quest/arena.hpp"
#include "view/view.hpp"

namespace quest {
namespace {

int pixels_changed(const Session& a, const Session& b, bool boxes = false) {
  View first(*a.data);
  View second(*b.data);
  second.show_boxes = boxes;
  draw(first, a);
  draw(second, b);
  int count = 0;
  each_point(first.canvas.clip, [&](Point at) {
    count += first.canvas.pixels[at] != second.canvas.pixels[at] ? 1 : 0;
  });
  return count;
}

}  // namespace

TEST_CASE("the arch hides the player on the way from one screen to the next") {
  Session session = must(new_session(real_data(), {.world = World::endless}));
  session.screen = Screen::play;
  const Game& game = session.game;
  warren::LinkId link = 0;
  while (!is_open(game, link)) ++link;
  std::vector<int> shown;
  cross(session.game, link, [&] {
    if (game.passage.steps != 40 && std::abs(game.passage.steps - 24) > 3) return;
    Session without = session;
    without.game.player.invulnerable = 4;  // Blinks out.
    shown.push_back(pixels_changed(session, without));
  });
  REQUIRE(shown.size() == 8);
  CHECK(shown[0] > 120);
  CHECK(*std::min_element(shown.begin(), shown.end()) == 0);
}

TEST_CASE("half a heart, the boxes and each screen show") {
  Session session = must(new_session(real_data(), {.world = World::caves}));
  Session other = session;
  other.screen = Screen::victory;
  CHECK(pixels_changed(session, other) > 10'000);
  session.screen = other.screen = Screen::play;
  CHECK(pixels_changed(session, other, true) > 0);
  --other.game.player.health;
  const int half = pixels_changed(session, other);
  --other.game.player.health;
  CHECK(half > 0);
  CHECK(pixels_changed(session, other) > half);
}

}  // namespace quest
