// `solve` on random sketches with locks, against its plain twin.
#include <doctest/doctest.h>

#include "support/plain_side.hpp"
#include "support/seeds.hpp"
#include "support/side_levels.hpp"
#include "warren/carve/sketch.hpp"
#include "warren/locks/solve.hpp"
#include "warren/model/detail/side_tiles.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace {

// Storeys, with doors in their walls and hatches in their floors.
class RandomHouse {
 public:
  RandomHouse(physics::Dice& dice, int height) : dice_(dice), height_(height) {
    width_ = dice.roll(7, 14);
    for (int storeys = dice.roll(1, 3); storeys > 0; --storeys) {
      map.insert(map.end(), static_cast<std::size_t>(dice.roll(height, 6)), row_of('.'));
      floors_.push_back(static_cast<int>(map.size()));
      map.push_back(row_of('#'));
    }
    for (std::size_t storey = 0; storey < floors_.size(); ++storey) {
      if (!dice.one_in(3)) add_wall(storey);
      for (int holes = storey + 1 < floors_.size() ? dice.roll(1, 2) : 0; holes > 0; --holes)
        add_hole(storey);
    }
    for (int count = dice.roll(0, 4); count > 0; --count) tile(any_tile()) = one_of("###==^H.");
    for (const char thing : std::string_view("SGkklwi")) {
      if (thing > 'Z' && dice.one_in(3)) continue;
      for (int tries = 0; tries < 50; ++tries) {
        physics::Cell at = dice.one_in(thing == 'S' ? 12 : 14) ? any_tile() : on_a_floor();
        if (tile(at) != '.') continue;
        at.y -= at.y > 1 && tile({at.x, at.y - 2}) == '.' && dice.one_in(10) ? 2 : 0;
        tile(at) = thing;
        break;
      }
    }
  }

  std::string header() {
    std::string text =
        "key k gold\nitem w wings\nitem i charm\nlever l red\n"
        "door K key gold\ndoor I item charm\ndoor L on red\ndoor O off red\nability wings ";
    text += std::array{"air_jumps 1\n", "gap 9\n", "jump 6\n",
                       "drop_through 1\n"}[static_cast<std::size_t>(dice_.roll(0, 3))];
    for (int moves = dice_.roll(-3, 2); moves > 0; --moves) {
      text += "move";
      for (const physics::Cell at : {on_a_floor(), on_a_floor()})
        text.append(" ").append(std::to_string(at.x)).append(",").append(std::to_string(at.y));
      text += dice_.one_in(2) ? " charm\n" : "\n";
    }
    return text;
  }

  physics::Map map;
  std::vector<physics::Cell> ladder_hatches;

 private:
  [[nodiscard]] std::string row_of(char tile) const {
    return std::string(static_cast<std::size_t>(width_), tile);
  }
  char& tile(physics::Cell at) { return support::symbol_at(map, at); }
  char one_of(std::string_view all) {
    return all[static_cast<std::size_t>(dice_.roll(0, static_cast<int>(all.size()) - 1))];
  }
  physics::Cell any_tile() { return {dice_.roll(0, width_ - 1), dice_.roll(0, floors_.back())}; }
  physics::Cell on_a_floor() {
    for (;;) {
      const int storey = dice_.roll(0, static_cast<int>(floors_.size()) - 1);
      const physics::Cell at = {dice_.roll(0, width_ - 1),
                                floors_[static_cast<std::size_t>(storey)] - 1};
      if (tile({at.x, at.y + 1}) == '#' || dice_.one_in(20)) return at;
    }
  }

  void add_wall(std::size_t storey) {
    const int x = dice_.roll(1, width_ - 2), top = storey == 0 ? 0 : floors_[storey - 1] + 1;
    const int sill = floors_[storey] - (dice_.one_in(5) ? dice_.roll(1, 3) : 0);
    const int lintel = sill - height_ - (dice_.one_in(4) ? 1 : 0);
    const char door = one_of("KKKILO");
    for (int y = top + (dice_.one_in(8) ? 2 : 0); y < floors_[storey]; ++y)
      tile({x, y}) = y >= lintel && y < sill ? door : '#';
  }

  void add_hole(std::size_t storey) {
    const physics::Cell at = {dice_.roll(0, width_ - 2), floors_[storey]};
    const char door = one_of("KKILO..=");
    tile(at) = door;
    if (dice_.one_in(4)) tile({at.x + 1, at.y}) = door;
    if (dice_.one_in(2)) return;
    if (door == '.') tile(at) = 'H';
    if (door >= 'A') ladder_hatches.push_back(at);
    for (int y = at.y - (dice_.one_in(4) ? 1 : 0); y < floors_[storey + 1]; ++y)
      if (y != at.y) tile({at.x, y}) = 'H';
  }

  physics::Dice& dice_;
  int height_;
  int width_ = 0;
  std::vector<int> floors_;
};

void compare_with_twin(const warren::Dungeon& level, const warren::SolveOptions& options,
                       const warren::SolveReport& report, support::PlainSide& twin,
                       support::PlainSide::Play play) {
  using By = support::PlainSide::By;
  using Plays = support::PlainSide::Plays;
  const Plays sure = options.at ? Plays{play} : twin.starts(By::sure, {});
  const Plays possible = options.at ? Plays{play} : twin.starts(By::possible, {});
  if (report.verdict == warren::Verdict::unsolvable)
    CHECK_FALSE(twin.reach(possible, By::possible).contains({support::PlainSide::won}));
  if (report.verdict == warren::Verdict::trap) {
    REQUIRE(report.stuck);
    INFO("stuck at ", report.stuck->x, ",", report.stuck->y, " after ", report.trap.size());
    Plays there = twin.reach(sure, By::sure);
    std::erase_if(there, [&](auto each) { return each.cell != twin.cell(*report.stuck); });
    CHECK_FALSE(twin.lost(there, By::possible).empty());
    CHECK(warren::replay(level.graph, report.trap, options));
  }
  if (report.verdict == warren::Verdict::safe)
    CHECK(twin.lost(twin.reach(possible, By::possible), By::sure).empty());
  if (report.verdict == warren::Verdict::unknown) CHECK_FALSE(report.doubts.empty());
  if (report.verdict != warren::Verdict::safe && report.route.empty()) return;
  CHECK(twin.wins_by(*sure.begin(), report.route));
  CHECK(warren::replay(level.graph, report.solution, options));
}

}  // namespace

TEST_CASE("no verdict on a sketch with locks is wrong, from its start or from the middle of play") {
  std::array<int, 4> verdicts = {};
  for (int seed = 0; seed < support::seed_count(40); ++seed) {
    physics::Dice dice(seed);
    physics::Measures measures = {.jump = dice.roll(1, 4), .gap = dice.roll(2, 5)};
    measures.jump_max = measures.jump;
    measures.gap_max = measures.gap;
    measures.height = dice.roll(1, 2);
    measures.fall = dice.one_in(5) ? 7 : 0;
    RandomHouse house(dice, measures.height);
    const std::string text = house.header() + support::text_of(house.map);
    warren::SolveOptions options = {.warp_to_start = dice.one_in(4)};
    INFO("seed ", seed, ", ", support::words_of(measures), ", warp ", options.warp_to_start, "\n",
         text);
    auto level = warren::read_sketch(text, support::figures_of(measures));
    if (!level) continue;
    const warren::Tile ladder = warren::detail::side::side_tiles(level->legend)->ladder;
    for (const physics::Cell at : house.ladder_hatches) {
      warren::Tile& tile = level->floors[0][warren::Point{at.x, at.y}];
      if (tile == warren::Tile::door) tile = ladder;
    }
    const auto report = warren::solve(*level, options);
    if (!report) {
      CHECK(report.error().message.find("has no safe ground") != std::string::npos);
      continue;
    }
    support::PlainSide twin(*level, options.warp_to_start);
    ++verdicts[static_cast<std::size_t>(report->verdict)];
    compare_with_twin(*level, options, *report, twin, {});

    if (report->verdict == warren::Verdict::unknown && report->route.empty()) continue;
    auto plays =
        twin.reach(twin.starts(support::PlainSide::By::sure, {}), support::PlainSide::By::sure);
    plays.erase({support::PlainSide::won});
    const auto play = *std::next(plays.begin(), dice.roll(0, static_cast<int>(plays.size()) - 1));
    options.from = twin.state_of(play);
    options.at = twin.position(play.cell);
    INFO("at ", options.at->x, ",", options.at->y, " taken ", play.taken, " unlocked ",
         play.unlocked, " on ", play.on);
    const auto later = warren::solve(*level, options);
    REQUIRE_MESSAGE(later, later.error().message);
    ++verdicts[static_cast<std::size_t>(later->verdict)];
    compare_with_twin(*level, options, *later, twin, play);
  }
  MESSAGE(verdicts[0], " safe, ", verdicts[1], " trap, ", verdicts[2], " unsolvable, ", verdicts[3],
          " unknown");
  CHECK(verdicts[0] > 0);
}
