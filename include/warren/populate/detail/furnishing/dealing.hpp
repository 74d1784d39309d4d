// Gives each room of a level its theme. Nothing that a reroll can change has a say in another
// room's.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/populate/detail/furnishing/ground.hpp"
#include "warren/populate/detail/themes/data.hpp"

namespace warren::detail::furnishing {

// What a theme goes by, besides the room's record.
struct Lot {
  static constexpr std::size_t bare = SIZE_MAX;

  Habitat habitat = Habitat::room;
  int tiles = 0;
  std::size_t theme = bare;
  bool needed = false;  // To make up its theme's least.
};

class Dealer {
 public:
  Dealer(const ThemeData& data, const Graph& graph, RunLevel run)
      : themes_(data.themes), graph_(graph), run_(run) {}

  // Themes that must appear take large rooms, if they can one where `fits(theme, room)`. Each other
  // room takes the one that is used least, and seldom a neighbour's.
  template <class Fits>
  void deal(View<Lot> lots, Seed level, Seed of_run, Fits fits) {
    Random<> random(stream(level, Stream::themes));
    List<Ranked> order;
    for (RoomId id = 0; id < lots.size(); ++id)
      order.push_back({id, std::int64_t{lots[id].tiles} * random.between(100, 160)});
    sort(order, [](Ranked a, Ranked b) { return a.rank > b.rank; });
    List<Interval> allowed;
    for (const Theme& theme : themes_)
      allowed.push_back(allowance(count_of(theme), run_, of_run, theme.name));
    uses_.assign(themes_.size(), 0);
    for (const Round round : rounds) {
      for (std::size_t theme = 0; theme < themes_.size(); ++theme) {
        int trials = 16 + 4 * allowed[theme].least;
        for (std::size_t i = 0; i < order.size() && uses_[theme] < allowed[theme].least; ++i) {
          const RoomId id = order[i].room;
          if (lots[id].needed || match(themes_[theme], id, lots[id]) < round.wanted) continue;
          if (round.must_fit && (trials-- <= 0 || !fits(theme, id))) continue;
          lots[id].theme = theme;
          lots[id].needed = true;
          ++uses_[theme];
        }
      }
    }
    random.shuffle(order);
    const Exits exits(graph_);
    List<RoomId> next_to(themes_.size(),
                         no_room);  // The last room that had the theme as a neighbour.
    for (const auto [id, rank] : order) {
      Lot& lot = lots[id];
      if (lot.needed) continue;
      for (std::uint32_t exit = exits.first(id); exit != Exits::end; exit = exits.next(exit)) {
        if (const std::size_t theme = lots[exits.beyond(exit)].theme; theme != Lot::bare)
          next_to[theme] = id;
      }
      lot.theme = pick(id, lot, random, [&, room = id](std::size_t theme) {
        return uses_[theme] < allowed[theme].most ? uses_[theme] + (next_to[theme] == room ? 2 : 0)
                                                  : -1;
      });
      if (lot.theme != Lot::bare) ++uses_[lot.theme];
    }
  }

  // One that no count limits, for a room that draws by itself.
  std::size_t draw(RoomId id, const Lot& lot, View<const std::size_t> tried,
                   Random<>& random) const {
    return pick(id, lot, random, [&](std::size_t theme) {
      const Theme& each = themes_[theme];
      const bool limited = lesser(each.per_level.most, each.per_run.most) < INT32_MAX;
      return limited || is_among(theme, tried) ? -1 : 0;
    });
  }

 private:
  enum class Match : std::uint8_t { none, by_default, by_role };
  struct Round {
    Match wanted;
    bool must_fit;
  };
  static constexpr std::array<Round, 6> rounds = {{{Match::by_role, true},
                                                   {Match::by_default, true},
                                                   {Match::by_role, false},
                                                   {Match::by_default, false},
                                                   {Match::none, true},
                                                   {Match::none, false}}};
  struct Ranked {
    RoomId room;
    std::int64_t rank;
  };

  [[nodiscard]] Match match(const Theme& theme, RoomId id, const Lot& lot) const {
    const Room& room = graph_.rooms[id];
    const bool set = lot.habitat == Habitat::room   ? theme.in_rooms
                     : lot.habitat == Habitat::cave ? theme.in_caves
                                                    : theme.in_corridors;
    if (!set || !theme.tiles.contains(lot.tiles) || !theme.depth.contains(room.depth) ||
        !theme.floor.contains(room.at.floor) || !theme.intensity.contains(room.intensity) ||
        !theme.level.contains(run_.level))
      return Match::none;
    if (theme.roles.empty()) return room.role == Name::normal ? Match::by_role : Match::by_default;
    if (is_among(graph_.names[room.role], theme.roles)) return Match::by_role;
    return is_among("normal", theme.roles) ? Match::by_default : Match::none;
  }

  // Each waits a random time that grows with its uses and falls with its weight. `uses_of` is
  // negative for one that may not come.
  template <class UsesOf>
  std::size_t pick(RoomId id, const Lot& lot, Random<>& random, UsesOf uses_of) const {
    std::size_t found = Lot::bare;
    Match best = Match::by_default;
    std::int64_t soonest = INT64_MAX;
    for (std::size_t theme = 0; theme < themes_.size(); ++theme) {
      const Match its = match(themes_[theme], id, lot);
      const std::int64_t uses = its < best ? -1 : uses_of(theme);
      if (uses < 0) continue;
      const std::int64_t wait = (uses * 0x100000 + random.below(0x100000)) / themes_[theme].weight;
      if (its == best && wait >= soonest) continue;
      found = theme;
      best = its;
      soonest = wait;
    }
    return found;
  }

  const std::vector<Theme>& themes_;
  const Graph& graph_;
  RunLevel run_;
  List<int> uses_;
};

}  // namespace warren::detail::furnishing
