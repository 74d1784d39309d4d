// The sure and the possible moves, against a frame-by-frame search of real physics.
#include <doctest/doctest.h>

#include "support/seeds.hpp"
#include "support/side_levels.hpp"
#include "warren/carve/sketch.hpp"
#include "warren/query/detail/jumps/ways.hpp"
#include "warren/query/jumps.hpp"

namespace {

struct MoveTally {
  long long physics = 0;
  long long sure = 0;
  long long touching_down = 0;
  long long real = 0;
};

std::string words_of_physics(const physics::Physics& own) {
  std::string words = "physics";
  for (const int figure :
       {own.width, own.speed, own.push, own.tile, own.height, own.rising, own.cut, own.heavier,
        own.top_speed, own.spikes, own.fatal, own.coyote, own.generous ? 1 : 0})
    words.append(" ").append(std::to_string(figure));
  return words;
}

// The places that possible moves lead to from each footing.
class PossiblePlaces {
 public:
  using Node = warren::detail::side::Node;

  explicit PossiblePlaces(const warren::Dungeon& level)
      : ways_(level), edges_(ways_.under(0).possible), known_(ways_.footings.all.size()) {
    network_.reset(ways_.nodes, edges_, Network::By::from);
  }

  [[nodiscard]] Node footing(physics::Cell at) const {
    return ways_.footings.of(ways_.stage.cell({at.x, at.y, 0}));
  }

  bool leads(physics::Cell from, physics::Cell to) {
    auto& marks = known_[footing(from)];
    if (marks.empty()) {
      marks.resize(ways_.nodes);
      warren::detail::List<Node> order(1, footing(from));
      network_.spread(order, marks, 1);
    }
    return footing(to) != warren::detail::nothing && marks[footing(to)] == 1;
  }

 private:
  using Network = warren::detail::side::Network;

  warren::detail::side::Ways ways_;
  warren::detail::List<warren::detail::side::Edge> edges_;
  Network network_;
  std::vector<warren::detail::List<std::uint32_t>> known_;
};

void compare_with_physics(physics::Map map, const physics::Measures& measures, physics::Dice& dice,
                          MoveTally& tally) {
  support::symbol_at(map, {0, 0}) = 'S';
  support::symbol_at(map, {1, 0}) = 'G';
  INFO(support::words_of(measures), "\n", support::text_of(map));
  const warren::Figures figures = support::figures_of(measures);
  const warren::Dungeon level = *warren::read_sketch(support::text_of(map), figures);
  const std::vector<warren::SideMove> moves = *warren::sure_moves(level, figures);
  PossiblePlaces possible(level);
  std::vector<physics::Cell> places;
  for (int y = 0; y < level.floors[0].height(); ++y) {
    for (int x = 0; x < level.floors[0].width(); ++x)
      if (possible.footing({x, y}) != warren::detail::nothing) places.push_back({x, y});
  }

  for (const auto temper :
       {physics::Temper::weak, physics::Temper::strong, physics::Temper::mixed}) {
    const std::optional<physics::Physics> drawn = physics::ordinary(measures, temper, dice);
    REQUIRE(drawn);
    INFO(words_of_physics(*drawn));
    ++tally.physics;
    support::Hops hops(map, *drawn);
    for (const auto& [kind, from, to, rise] : moves) {
      const int count = hops.count({from.x, from.y}, {to.x, to.y});
      ++tally.sure;
      tally.touching_down += count > 1 ? 1 : 0;
      if (count > 0) continue;
      const warren::SideMove move = {kind, from, to, rise};
      FAIL_CHECK("not made: ", move.from.x, ",", move.from.y, " to ", move.to.x, ",", move.to.y,
                 " kind ", static_cast<int>(move.kind), " rise ", move.rise);
      return;
    }
    for (const physics::Cell from : places) {
      for (const physics::Cell to : hops.from(from).touched) {
        ++tally.real;
        if (possible.leads(from, to)) continue;
        FAIL_CHECK("not thought possible: ", from.x, ",", from.y, " to ", to.x, ",", to.y);
        return;
      }
    }
    // Speed may be kept from one jump to the next.
    if (places.empty() || drawn->push == 0) continue;
    const physics::Cell start = places[places.size() / 2];
    for (const physics::Cell to : physics::Search(map, *drawn).roam(start).touched)
      CHECK(possible.leads(start, to));
  }
}

}  // namespace

TEST_CASE("the tests' physics obeys walls, platforms, ladders, spikes and falls") {
  const auto reaches = [](const physics::Map& map, const physics::Measures& measures,
                          physics::Cell from, physics::Cell to) {
    physics::Dice dice(1);
    int count = 0;
    for (const auto temper : {physics::Temper::weak, physics::Temper::strong}) {
      physics::Search search(map, physics::ordinary(measures, temper, dice).value());
      count += physics::among(search.roam(from).rested, to) ? 1 : 0;
    }
    return count;
  };
  const physics::Map lid = {"..", "==", "..", "##"};
  CHECK(reaches(lid, {}, {0, 2}, {0, 0}) == 2);
  CHECK(reaches(lid, {}, {0, 0}, {0, 2}) == 0);
  CHECK(reaches(lid, {.drop_through = true}, {0, 0}, {0, 2}) == 2);
  const physics::Map cliff = {"..", "#.", "#.", "#.", "#.", "#.", "##"};
  CHECK(reaches(cliff, {}, {1, 5}, {0, 0}) == 0);
  CHECK(reaches(cliff, {.air_jump = true}, {1, 5}, {0, 0}) == 2);
  CHECK(reaches(cliff, {.fall = 5}, {0, 0}, {1, 5}) == 2);
  CHECK(reaches(cliff, {.fall = 4}, {0, 0}, {1, 5}) == 0);
  CHECK(reaches({"..", "#H", "#H", "#H", "#H", "#H", "##"}, {}, {1, 5}, {0, 0}) == 2);
  CHECK(reaches({"...", "...", "...", ".^.", "###"}, {}, {0, 3}, {2, 3}) == 2);
  CHECK(reaches({"..^^..", "######"}, {}, {0, 0}, {5, 0}) == 0);
  CHECK(reaches({".#.", "...", "###"}, {.height = 2}, {0, 1}, {2, 1}) == 0);
}

TEST_CASE("every physics makes every sure move, and none that is not possible") {
  MoveTally tally;
  for (int seed = 0; seed < support::seed_count(5); ++seed) {
    INFO("seed ", seed);
    physics::Dice dice(seed);
    const physics::Measures measures = support::random_measures(dice);
    // A fall passes on to another flood after 24 to 56 rows, and a row's word has 64 columns.
    const bool tall = seed % 20 == 5, wide = seed % 20 == 10;
    const int width = wide ? dice.roll(66, 80) : dice.roll(5, tall ? 12 : 20);
    const int height = tall ? dice.roll(36, 70) : dice.roll(5, wide ? 9 : 14);
    const int sparse = tall ? dice.roll(25, 70) : dice.roll(7, 30);
    compare_with_physics(support::random_side_map(dice, width, height, sparse), measures, dice,
                         tally);
  }
  MESSAGE(tally.physics, " physics; ", tally.sure, " sure moves, of which ", tally.touching_down,
          " touch down on the way; ", tally.real, " real moves");
  CHECK(tally.sure > 0);
}

TEST_CASE("the moves hold past the end of a flood and of a word") {
  MoveTally tally;
  physics::Dice dice(1);
  compare_with_physics(support::random_side_map(dice, 6, 40, 40), {}, dice, tally);
  compare_with_physics(support::random_side_map(dice, 68, 4, 20), {}, dice, tally);
  CHECK(tally.real > 0);
}
