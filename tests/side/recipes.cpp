// The routes of generated side-view levels, played by the tests' own physics.
#include <doctest/doctest.h>

#include "support/seeds.hpp"
#include "support/side_levels.hpp"
#include "warren/locks/play.hpp"
#include "warren/locks/solve.hpp"
#include "warren/recipes/metroidvania.hpp"
#include "warren/recipes/platformer.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace {

// Follows a route with each door shut until it may be passed, and each ability lacking until it is
// taken. It does the solution's deeds as it comes to them.
class RoutePlayer {
 public:
  RoutePlayer(const warren::Dungeon& level, const physics::Measures& measures, int seed)
      : level_(level),
        graph_(level.graph),
        state_(warren::first_state(graph_)),
        measures_(measures),
        dice_(seed) {}

  // Returns how many moves it made.
  std::size_t play(const warren::SolveReport& report) {
    for (const warren::Step& step : report.solution)
      if (step.action != warren::Action::go) deeds_.push_back(step);
    warren::Position at = level_.find(warren::MarkerKind::start)->at;
    for (const warren::SideMove& move : report.route) {
      INFO("from ", at.x, ",", at.y, " to ", move.to.x, ",", move.to.y);
      REQUIRE(move.from == at);
      while (done_ < deeds_.size() && does(deeds_[done_], at)) {
        ++done_;
        hops_ = {};
      }
      if (!hops_[0]) draw();
      support::Hops& hops = *hops_[move.kind == warren::SideMoveKind::air_jump ? 1 : 0];
      REQUIRE(hops.count({at.x, at.y}, {move.to.x, move.to.y}) > 0);
      at = move.to;
    }
    CHECK(at == level_.find(warren::MarkerKind::goal)->at);
    return report.route.size();
  }

 private:
  bool does(const warren::Step& step, warren::Position at) {
    if (step.action == warren::Action::unlock) {
      const auto doors = graph_.doors_of(graph_.links[step.link]);
      if (std::none_of(doors.begin(), doors.end(), [&](const warren::Door& door) {
            return warren::manhattan(door.at.point(), at.point()) <= 1 + measures_.height;
          }))
        return false;
      state_.room = step.room;
      return static_cast<bool>(warren::play(graph_, state_, step));
    }
    for (const warren::Marker& marker : level_.markers) {
      if (marker.at != at || marker.name != step.name) continue;
      state_.room = marker.room;
      return static_cast<bool>(warren::touch(level_, state_, marker));
    }
    return false;
  }

  [[nodiscard]] physics::Measures abilities_held() const {
    physics::Measures held = measures_;
    for (const warren::Ability& ability : level_.gravity->abilities) {
      if (std::count(state_.items.begin(), state_.items.end(), graph_.names.find(ability.item)) ==
          0)
        continue;
      const int gap = ability.figures.gap.value_or(held.gap);
      held.gap_max = ability.figures.gap_max.value_or(held.gap_max + gap - held.gap);
      held.gap = gap;
      held.air_jump = held.air_jump || ability.figures.air_jumps == 1;
    }
    return held;
  }

  void draw() {
    const warren::Grid<warren::Tile>& tiles = level_.floors[0];
    physics::Map map;
    for (int y = 0; y < tiles.height(); ++y) {
      std::string& row = map.emplace_back();
      for (const warren::Tile tile : tiles.row(y)) {
        const auto name = level_.legend.name(tile);
        row += name == "platform"             ? '='
               : name == "ladder"             ? 'H'
               : name == "spikes"             ? '^'
               : level_.legend.walkable(tile) ? '.'
                                              : '#';
      }
    }
    for (warren::LinkId id = 0; id < graph_.links.size(); ++id) {
      const warren::Link& link = graph_.links[id];
      const bool by_ability = link.kind == warren::LinkKind::arch && link.needs.count > 0;
      if (by_ability || warren::barrier(graph_, state_, id, link.from) == warren::Barrier::none)
        continue;
      for (const warren::Door& door : graph_.doors_of(link))
        support::symbol_at(map, {door.at.x, door.at.y}) = '#';
    }
    const auto temper = dice_.one_in(2) ? physics::Temper::weak : physics::Temper::mixed;
    auto drawn = physics::ordinary(abilities_held(), temper, dice_);
    REQUIRE(drawn);
    hops_[1].emplace(map, *drawn);
    drawn->air_jump = false;
    hops_[0].emplace(map, *drawn);
  }

  const warren::Dungeon& level_;
  const warren::Graph& graph_;
  warren::State state_;
  physics::Measures measures_;
  physics::Dice dice_;
  std::vector<warren::Step> deeds_;
  std::size_t done_ = 0;
  // With the air jump left unused, which is far quicker to search, and with it if it is held.
  std::array<std::optional<support::Hops>, 2> hops_;
};

// Figures that the recipe refuses are drawn again.
template <class Make>
void play_seeds(int count, Make make) {
  std::size_t moves = 0;
  int played = 0;
  int seed = 0;
  for (; played < count && seed < 10 * count; ++seed) {
    physics::Dice dice(seed);
    const physics::Measures measures = support::random_measures(dice);
    INFO("seed ", seed, ", ", support::words_of(measures));
    const auto level = make(support::figures_of(measures), static_cast<std::uint64_t>(seed));
    if (!level) continue;
    const warren::SolveReport report = *warren::solve(*level);
    REQUIRE(report.verdict == warren::Verdict::safe);
    CHECK(warren::replay(level->graph, report.solution));
    moves += RoutePlayer(*level, measures, seed).play(report);
    ++played;
  }
  MESSAGE(moves, " moves in ", played, " levels; ", seed - played, " sets of figures refused");
  CHECK(played == count);
}

}  // namespace

TEST_CASE("real physics follows the route of a platformer") {
  play_seeds(support::seed_count(2), [](const warren::Figures& figures, std::uint64_t seed) {
    return warren::platformer({.figures = figures}, seed);
  });
}

TEST_CASE("real physics follows the route of a metroidvania") {
  const int count = support::seed_count(1);
  play_seeds(count, [&](const warren::Figures& figures, std::uint64_t seed) {
    return warren::metroidvania({.rooms = count == 1 ? 12 : 28, .figures = figures}, seed);
  });
}
