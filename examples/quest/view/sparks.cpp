// Sparks, shards and dust: one more reader of the game's events.
#include "view/view.hpp"

namespace quest {
namespace {

void burst(View& view, Point at, Colour colour, int count) {
  for (; count > 0; --count) {
    const int speed = view.random.between(6, 26);
    const Point velocity = turned({speed, 0}, view.random.between(0, 31));
    view.sparks.push_back({at, velocity, colour, view.random.between(10, 24)});
  }
}

}  // namespace

void update_sparks(View& view, const Game& game) {
  for (Spark& spark : view.sparks) {
    spark.at = spark.at + spark.velocity;
    ++spark.velocity.y;
    --spark.steps;
  }
  std::erase_if(view.sparks, [](const Spark& spark) { return spark.steps == 0; });
  for (const Event& event : game.events) {
    switch (event.what) {
      case Happened::hurt: burst(view, event.at, paper, 5); break;
      case Happened::killed:
        burst(view, event.at, event.creature->look.colour, event.creature->radius / 5);
        break;
      case Happened::broke: burst(view, event.at, event.projectile->look.colour, 9); break;
      case Happened::taken: burst(view, event.at, event.object->look.colour, 8); break;
      case Happened::unlocked:
      case Happened::revealed: burst(view, event.at, gold, 16); break;
      default: break;
    }
  }
}

void draw_sparks(View& view, const Game& game) {
  for (const Spark& spark : view.sparks) {
    const int size = spark.steps > 8 ? 2 : 1;
    view.canvas.fill(warren::rect_at(on_stage(game, spark.at), {size, size}), spark.colour);
  }
}

}  // namespace quest
