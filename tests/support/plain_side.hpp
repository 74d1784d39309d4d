// The plain twin of `solve` on a sketch: every state of place and inventory, with the map drawn
// afresh for each way that its doors can stand. It takes only single moves from the library.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "warren/locks/state.hpp"
#include "warren/query/detail/jumps/possible.hpp"
#include "warren/query/detail/jumps/stage.hpp"
#include "warren/query/detail/jumps/sure.hpp"

namespace support {

class PlainSide {
 public:
  struct Play {
    int cell = 0;           // Or `won`.
    unsigned taken = 0;     // A bit for each of the graph's things.
    unsigned unlocked = 0;  // For each link.
    bool on = false;        // There is one toggle.

    friend auto operator<=>(const Play&, const Play&) = default;
  };
  using Plays = std::set<Play>;
  enum class By : std::uint8_t { sure, possible };

  static constexpr int won = -1;

  // It has one kind of key.
  PlainSide(const warren::Dungeon& level, bool warp)
      : level_(level), graph_(level.graph), warp_(warp), open_(level, *figures().height) {
    std::vector<bool> placed(graph_.things.size());
    things_.resize(placed.size());
    for (const warren::Marker& marker : level.markers) {
      if (marker.kind == warren::MarkerKind::goal) goals_.push_back(cell(marker.at));
      for (std::size_t i = 0; i < placed.size(); ++i) {
        if (placed[i] || graph_.things[i].name != marker.name) continue;
        placed[i] = true;
        things_[i] = cell(marker.at);
        break;
      }
    }
  }

  [[nodiscard]] int cell(warren::Position at) const { return open_.cell(at); }
  [[nodiscard]] warren::Position position(int at) const { return open_.position(at); }

  // Where a player who is put at the start comes down.
  Plays starts(By by, Play play) {
    play.cell = cell(level_.markers[0].at);
    World& world = world_of(play);
    if (!world.map.fits(play.cell)) play.cell += down();
    Plays found;
    if (by == By::possible && !world.map.is_place(play.cell)) {
      fly(play, {play.cell, 1, Launch::From::fall}, found);
      return found;
    }
    if (!world.map.is_place(play.cell)) play.cell = world.map.rest(play.cell);
    return {play};
  }

  Plays reach(Plays plays, By by) {
    std::vector<Play> queue(plays.begin(), plays.end());
    while (!queue.empty()) {
      const Play play = queue.back();
      queue.pop_back();
      for (const Play next : after(play, by))
        if (plays.insert(next).second) queue.push_back(next);
    }
    return plays;
  }

  // Those of `plays` from which such moves do not win.
  Plays lost(const Plays& plays, By by) {
    Plays left = reach(plays, by);
    std::map<Play, std::vector<Play>> before;
    for (const Play play : left) {
      for (const Play next : after(play, by)) before[next].push_back(play);
    }
    for (std::vector<Play> queue = {{won}}; !queue.empty();) {
      const Play play = queue.back();
      queue.pop_back();
      if (left.erase(play) > 0) queue.insert(queue.end(), before[play].begin(), before[play].end());
    }
    std::erase_if(left, [&](Play play) { return !plays.contains(play); });
    return left;
  }

  // Whether these are sure moves, and win with the right deeds between them.
  bool wins_by(Play start, const std::vector<warren::SideMove>& route) {
    Plays plays = with_deeds({start});
    for (const warren::SideMove& move : route) {
      Plays moved;
      for (const Play play : plays) {
        const Play next = at(play, cell(move.to));
        if (play.cell == cell(move.from) && is_sure(play, next.cell)) moved.insert(next);
      }
      plays = with_deeds(moved);
    }
    return plays.contains({won});
  }

  [[nodiscard]] warren::State state_of(Play play) const {
    warren::State state;
    for (std::uint32_t i = 0; i < things_.size(); ++i) {
      const warren::Thing& thing = graph_.things[i];
      if (thing.kind == warren::ThingKind::lever && play.on) state.toggles = {thing.name};
      if (!has(play.taken, i)) continue;
      state.taken.push_back(i);
      (thing.kind == warren::ThingKind::key ? state.keys : state.items).push_back(thing.name);
    }
    for (warren::LinkId link = 0; link < graph_.links.size(); ++link) {
      if (!has(play.unlocked, link)) continue;
      state.unlocked.push_back(link);
      state.keys.pop_back();
    }
    return state;
  }

 private:
  using Terrain = warren::detail::side::Terrain;
  using Flood = warren::detail::side::Flood;
  using Launch = warren::detail::side::Launch;
  using Body = warren::detail::side::Body;

  struct World {
    World(Terrain drawn, const Body& own)
        : map(std::move(drawn)), body(own), sure(map, body), flood(map) {
      for (int each = 0; each < map.cells(); ++each) flood.watch(each);
    }

    Terrain map;
    Body body;
    warren::detail::side::SureMoves sure;
    Flood flood;
  };

  static bool has(unsigned bits, std::size_t index) { return (bits >> index & 1) != 0; }
  static Play at(Play play, int cell) { return {cell, play.taken, play.unlocked, play.on}; }
  [[nodiscard]] const warren::Figures& figures() const { return level_.gravity->figures; }

  [[nodiscard]] bool holds(Play play, std::string_view item) const {
    bool held = item.empty();
    for (std::size_t i = 0; i < things_.size(); ++i)
      held = held || (has(play.taken, i) && graph_.names[graph_.things[i].name] == item);
    return held;
  }

  [[nodiscard]] bool is_open(Play play, std::size_t id) const {
    const warren::Link& link = graph_.links[id];
    if (link.key != warren::Name::none) return has(play.unlocked, id);
    if (link.toggle != warren::Name::none) return play.on == link.on;
    return holds(play, graph_.names[graph_.needs_of(link)[0]]);
  }

  World& world_of(Play play) {
    std::unique_ptr<World>& known = worlds_[at(play, 0)];
    if (known) return *known;
    Body body = *warren::detail::side::body_of(figures());
    for (const warren::Ability& ability : level_.gravity->abilities)
      if (holds(play, ability.item)) body = warren::detail::side::improved(body, ability.figures);
    Terrain map = open_.map;
    for (std::size_t id = 0; id < graph_.links.size(); ++id) {
      for (const warren::Door& door : graph_.doors_of(graph_.links[id]))
        if (!is_open(play, id)) map.draw(cell(door.at), warren::detail::side::Stuff::solid);
    }
    map.settle();
    known = std::make_unique<World>(std::move(map), body);
    return *known;
  }

  [[nodiscard]] Play having(Play play, std::size_t thing) const {
    if (graph_.things[thing].kind == warren::ThingKind::lever)
      play.on = !play.on;
    else
      play.taken |= 1U << thing;
    return play;
  }

  // Adds the landings, with any choice of the things in the air that the flight may touch.
  Flood::Flight fly(Play play, Launch launch, Plays& found) {
    World& world = world_of(play);
    Flood::Flight flight;
    world.flood.fly(world.body, launch, flight);
    // The cell that the feet are in, or 0.
    const auto touches = [&](int thing) {
      for (int row = 0; row <= world.body.height && !world.map.is_place(thing); ++row)
        if (warren::detail::is_among(thing + row * down(), flight.sights))
          return thing + row * down();
      return 0;
    };
    for (const int goal : goals_)
      if (touches(goal) != 0) found.insert({won});
    Plays landed;
    for (const int landing : flight.landings) landed.insert(at(play, landing));
    for (std::size_t i = 0; i < things_.size(); ++i) {
      const int feet = touches(things_[i]);
      for (const Play before : feet != 0 ? landed : Plays()) {
        // A door that it shuts is passed before it is touched, or not at all.
        World& then = world_of(having(before, i));
        if (!then.map.fits(feet)) continue;
        Flood::Flight onward;
        then.flood.fly(world.body, {feet, 1, Launch::From::air}, onward);
        if (warren::detail::is_among(before.cell, onward.landings))
          landed.insert(having(before, i));
      }
    }
    found.merge(landed);
    return flight;
  }

  // Returns the cells passed.
  std::set<int> flights(Play play, Plays& found) {
    const Terrain& map = world_of(play).map;
    std::set<int> passed;
    const auto from = [&](int cell, Launch::From kind) {
      const Flood::Flight flight = fly(play, {cell, 1, kind}, found);
      passed.insert(flight.sights.begin(), flight.sights.end());
    };
    if (map.on_rung(play.cell + down())) {
      passed.insert(play.cell + down());
      found.insert(at(play, play.cell + down()));
    }
    from(play.cell, map.on_rung(play.cell) ? Launch::From::air : Launch::From::ground);
    for (int row = 1, cell = play.cell; map.on_rung(play.cell) && row <= map.height(); ++row) {
      if (map.stands(cell) || !map.fits(cell + map.down()) || map.on_rung(cell + map.down())) break;
      from(cell += map.down(), Launch::From::air);
    }
    return passed;
  }

  // With one more door unlocked, for each that a key in hand fits.
  [[nodiscard]] std::map<std::size_t, Play> unlockings(Play play) const {
    std::map<std::size_t, Play> found;
    for (std::size_t id = 0; id < graph_.links.size() && !state_of(play).keys.empty(); ++id) {
      if (graph_.links[id].key != warren::Name::none && !has(play.unlocked, id))
        found[id] = {play.cell, play.taken, play.unlocked | 1U << id, play.on};
    }
    return found;
  }

  [[nodiscard]] bool enters(const std::set<int>& passed, std::size_t id) const {
    bool met = false;
    for (const warren::Door& door : graph_.doors_of(graph_.links[id])) {
      for (int row = 0; row < open_.map.height(); ++row)
        met = met || passed.contains(cell(door.at) + row * open_.map.down());
    }
    return met;
  }

  // What can be done without leaving a place.
  Plays deeds(Play play, By by) {
    const World& world = world_of(play);
    const auto in_reach = [&](int thing) {
      if (world.map.is_place(thing)) return thing == play.cell;
      const int feet = world.map.fits(thing) ? thing : thing + (world.body.height - 1) * down();
      return world.map.clear(feet) &&
             (world.map.is_place(feet) ? feet : world.map.rest(feet)) == play.cell &&
             (play.cell - thing) / down() < world.body.jump + world.body.height;
    };
    Plays found = warp_ ? starts(by, play) : Plays();
    for (const int goal : goals_)
      if (in_reach(goal)) found.insert({won});
    for (std::size_t i = 0; i < things_.size(); ++i)
      if (in_reach(things_[i])) found.insert(having(play, i));
    for (const auto& [id, opened] : unlockings(play)) {
      Plays ignored;
      if (by == By::sure && enters(flights(opened, ignored), id)) found.insert(opened);
    }
    std::erase_if(found, [&](Play next) {
      return next.cell != won && !world_of(next).map.is_place(next.cell);
    });
    return found;
  }

  Plays with_deeds(Plays plays) {
    for (std::size_t count = 0; std::exchange(count, plays.size()) != plays.size();) {
      for (const Play play : Plays(plays))
        if (play.cell != won) plays.merge(deeds(play, By::sure));
    }
    return plays;
  }

  Plays sure_steps(Play play) {
    Plays found;
    for (const auto& move : world_of(play).sure.from(play.cell)) found.insert(at(play, move.to));
    for (const warren::OwnMove& move : level_.gravity->moves)
      if (cell(move.from) == play.cell && holds(play, move.needs))
        found.insert(at(play, cell(move.to)));
    return found;
  }

  // A move to one rung of a ladder is as good as a move to any.
  bool is_sure(Play play, int to) {
    const Terrain& map = world_of(play).map;
    Plays ends = sure_steps(play);
    ends.insert(play);
    for (const int step : {-down(), down()}) {
      for (int rung = to; map.on_rung(rung); rung += step)
        if (ends.contains(at(play, rung))) return true;
    }
    return ends.contains(at(play, to));
  }

  // A key is possibly spent by a flight that goes into its door, and ends where it otherwise could
  // not.
  const Plays& after(Play play, By by) {
    const auto [known, fresh] = after_.try_emplace({play, by});
    Plays& found = known->second;
    if (!fresh || play.cell == won) return found;
    found = deeds(play, by);
    found.merge(sure_steps(play));
    if (by == By::sure) return found;
    flights(play, found);
    for (const auto& [id, opened] : unlockings(play)) {
      Plays through;
      if (!enters(flights(opened, through), id)) continue;
      for (const Play next : through) {
        if (!found.contains(at(play, next.cell))) found.insert(next);
      }
    }
    return found;
  }

  [[nodiscard]] int down() const { return open_.map.down(); }

  const warren::Dungeon& level_;
  const warren::Graph& graph_;
  bool warp_;
  warren::detail::side::Stage open_;
  std::vector<int> things_;
  std::vector<int> goals_;
  std::map<Play, std::unique_ptr<World>> worlds_;
  std::map<std::pair<Play, By>, Plays> after_;
};

}  // namespace support
