// The rules of locks by brute force: every state, one step at a time, with no shortcut.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <warren/warren.hpp>

namespace support {

struct Reference {
  warren::Verdict verdict = warren::Verdict::unknown;
  std::vector<bool> reached;  // By room.
  std::size_t states = 0;
  std::vector<warren::Verdict> verdicts = {};  // From each state; see ReferenceSolver::state.
};

// A state is one word: the room, then a bit for each thing, each door and each toggle. Graphs that
// need more than 64 bits, or more than `budget` states, get `unknown`.
class ReferenceSolver {
 public:
  ReferenceSolver(const warren::Graph& graph, const warren::SolveOptions& options)
      : graph_(graph),
        options_(options),
        from_(options.from.value_or(warren::first_state(graph))),
        names_(graph.names.size()),
        doors_(graph.links.size()),
        links_at_(graph.rooms.size()) {
    used_ = static_cast<int>(std::bit_width(graph.rooms.size()));
    room_mask_ = (Word{1} << used_) - 1;
    for (const warren::Thing& thing : graph.things) {
      Named& named = of(thing.name);
      if (thing.kind == warren::ThingKind::lever && named.toggle == 0) named.toggle = next_bit();
      things_.push_back(thing.kind == warren::ThingKind::lever ? named.toggle : next_bit());
      if (thing.kind == warren::ThingKind::key) named.keys |= things_.back();
      if (thing.kind == warren::ThingKind::item) named.copies |= things_.back();
    }
    for (warren::LinkId id = 0; id < graph.links.size(); ++id) {
      const warren::Link& link = graph.links[id];
      if (link.key != warren::Name::none) doors_[id] = next_bit();
      links_at_[link.from].push_back(id);
      if (!link.one_way) links_at_[link.to].push_back(id);
    }
    first_ = from_.room;
    for (const auto thing : from_.taken) first_ |= things_[thing];
    for (const auto link : from_.unlocked) first_ |= doors_[link];
    for (const auto key : from_.keys) ++of(key).keys_held;
    for (const auto item : from_.items) ++of(item).held;
    for (const auto toggle : from_.toggles) of(toggle).began_on = true;
  }

  Reference run() {
    Reference result{.reached = std::vector<bool>(graph_.rooms.size())};
    if (used_ > 64) return result;
    std::vector<Word>& states = states_ = {entering(first_, from_.room)};
    std::unordered_map<Word, std::uint32_t>& ids = ids_ = {{states[0], 0}};
    std::vector<std::vector<std::uint32_t>>& sources = sources_;
    sources.assign(1, {});
    std::vector<std::uint32_t> winning;
    for (std::uint32_t id = 0; id < states.size(); ++id) {
      if (static_cast<std::int64_t>(states.size()) > options_.budget) return result;
      const auto room = static_cast<warren::RoomId>(states[id] & room_mask_);
      result.reached[room] = true;
      if (std::count(graph_.goals.begin(), graph_.goals.end(), room) > 0) {
        winning.push_back(id);
        continue;
      }
      each_step(states[id], room, [&](Word next) {
        const auto [at, fresh] = ids.try_emplace(next, static_cast<std::uint32_t>(states.size()));
        if (fresh) {
          states.push_back(next);
          sources.emplace_back();
        }
        sources[at->second].push_back(id);
      });
    }
    const auto leading_to = [&](std::vector<std::uint32_t> ends) {
      std::vector<bool> leads(states.size());
      for (const auto id : ends) leads[id] = true;
      for (std::size_t i = 0; i < ends.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        for (const auto source : sources[ends[i]]) {
          if (!leads[source]) ends.push_back(source);
          leads[source] = true;
        }
      }
      return leads;
    };
    const std::vector<bool> wins = leading_to(winning);
    std::vector<std::uint32_t> lost;
    for (std::uint32_t id = 0; id < states.size(); ++id) {
      if (!wins[id]) lost.push_back(id);
    }
    const std::vector<bool> loses = leading_to(lost);
    for (std::uint32_t id = 0; id < states.size(); ++id) {
      result.verdicts.push_back(!wins[id]   ? warren::Verdict::unsolvable
                                : loses[id] ? warren::Verdict::trap
                                            : warren::Verdict::safe);
    }
    result.states = states.size();
    result.verdict = result.verdicts[0];
    return result;
  }

  // After run(): whether some play that keeps out of `room`, and has not won, can no longer get
  // there.
  bool can_lose(warren::RoomId room) {
    const auto room_of = [&](Word state) {
      return static_cast<warren::RoomId>(state & room_mask_);
    };
    const auto won = [&](Word state) {
      return std::ranges::count(graph_.goals, room_of(state)) > 0;
    };
    std::vector<bool> leads(states_.size());
    std::vector<bool> avoids(states_.size());
    avoids[0] = room_of(states_[0]) != room;
    for (std::size_t id = 0; id < states_.size(); ++id) leads[id] = room_of(states_[id]) == room;
    for (bool grew = true; std::exchange(grew, false);) {
      for (std::size_t to = 0; to < states_.size(); ++to) {
        for (const auto from : sources_[to]) {
          if (leads[to] && !leads[from]) leads[from] = grew = true;
          if (avoids[from] && !avoids[to] && room_of(states_[to]) != room) avoids[to] = grew = true;
        }
      }
    }
    for (std::size_t id = 0; id < states_.size(); ++id) {
      if (avoids[id] && !leads[id] && !won(states_[id])) return true;
    }
    return false;
  }

  // After run(), each state that play can reach has a number, and the first is 0.
  warren::State state(std::size_t number) {
    const Word word = states_[number];
    const Word since = word & ~first_;
    warren::State state = {.room = static_cast<warren::RoomId>(word & room_mask_)};
    for (std::uint32_t i = 1; i < names_.size(); ++i) {
      const warren::Name name{i};
      const auto add = [&](std::vector<warren::Name>& list, int count) {
        list.insert(list.end(), static_cast<std::size_t>(count), name);
      };
      add(state.keys, keys_in_hand(since, name));
      add(state.items, of(name).held + std::popcount(since & of(name).copies));
      add(state.toggles, of(name).began_on != ((word & of(name).toggle) != 0) ? 1 : 0);
    }
    for (warren::LinkId id = 0; id < doors_.size(); ++id) {
      if ((word & doors_[id]) != 0) state.unlocked.push_back(id);
    }
    for (std::uint32_t id = 0; id < things_.size(); ++id) {
      if (graph_.things[id].kind != warren::ThingKind::lever && (word & things_[id]) != 0)
        state.taken.push_back(id);
    }
    return state;
  }
  std::size_t number(const warren::State& state) {
    Word word = state.room;
    for (const auto thing : state.taken) word |= things_[thing];
    for (const auto link : state.unlocked) word |= doors_[link];
    for (const auto toggle : from_.toggles) word ^= of(toggle).toggle;
    for (const auto toggle : state.toggles) word ^= of(toggle).toggle;
    return ids_.at(word);
  }

 private:
  using Word = std::uint64_t;
  struct Named {
    Word keys = 0, copies = 0, toggle = 0;
    int keys_held = 0, held = 0;
    bool began_on = false;
  };

  Named& of(warren::Name name) { return names_[static_cast<std::size_t>(name)]; }
  Word next_bit() { return Word{1} << used_++ % 64; }

  Word bit_of(const warren::Thing& thing) {
    return things_[static_cast<std::size_t>(&thing - graph_.things.data())];
  }

  Word entering(Word state, warren::RoomId room) {
    state = (state & ~room_mask_) | room;
    if (!graph_.rooms[room].forced) return state;
    for (const warren::Thing& thing : graph_.things_in(room)) {
      if (thing.kind != warren::ThingKind::lever) state |= bit_of(thing);
    }
    return state;
  }

  bool items_allow(Word since, const warren::Link& link) {
    const auto held = [&](warren::Name item) {
      return of(item).held + std::popcount(since & of(item).copies);
    };
    const auto needs = graph_.needs_of(link);
    for (const warren::Name item : needs) {
      if (held(item) < std::count(needs.begin(), needs.end(), item)) return false;
    }
    const auto terms = graph_.terms_of(link);
    std::uint32_t all = 0;  // A bit for each alternative.
    std::uint32_t failed = 0;
    for (const warren::Term term : terms) {
      if (term.alternative == warren::Term::unless) {
        if (held(term.item) > 0) return false;
        continue;
      }
      all |= 1U << term.alternative;
      if (held(term.item) < std::count(terms.begin(), terms.end(), term))
        failed |= 1U << term.alternative;
    }
    return all == 0 || all != failed;
  }

  int keys_in_hand(Word since, warren::Name kind) {
    int keys = of(kind).keys_held + std::popcount(since & of(kind).keys);
    for (warren::LinkId id = 0; id < doors_.size(); ++id) {
      if ((since & doors_[id]) != 0 && graph_.links[id].key == kind) keys -= graph_.links[id].cost;
    }
    return keys;
  }

  template <class Visit>
  void each_step(Word state, warren::RoomId room, Visit visit) {
    const Word since = state & ~first_;
    for (const warren::Thing& thing : graph_.things_in(room)) {
      const Word bit = bit_of(thing);
      if (thing.kind == warren::ThingKind::lever || (state & bit) == 0) visit(state ^ bit);
    }
    for (const warren::LinkId id : links_at_[room]) {
      const warren::Link& link = graph_.links[id];
      const bool on = of(link.toggle).began_on != ((state & of(link.toggle).toggle) != 0);
      if (!items_allow(since, link) || (link.toggle != warren::Name::none && on != link.on))
        continue;
      if ((state & doors_[id]) == doors_[id]) {
        visit(entering(state, link.other(room)));
      } else if (keys_in_hand(since, link.key) >= link.cost) {
        visit(state | doors_[id]);
      }
    }
    if (options_.warp_to_start) visit(entering(state, graph_.start));
  }

  const warren::Graph& graph_;
  const warren::SolveOptions& options_;
  warren::State from_;
  std::vector<Named> names_;
  std::vector<Word> things_, doors_;
  std::vector<std::vector<warren::LinkId>> links_at_;
  std::vector<Word> states_;
  std::unordered_map<Word, std::uint32_t> ids_;
  std::vector<std::vector<std::uint32_t>> sources_;  // By state: those that a step leads from.
  int used_ = 0;
  Word room_mask_ = 0, first_ = 0;
};

inline Reference reference_solve(const warren::Graph& graph,
                                 const warren::SolveOptions& options = {}) {
  return ReferenceSolver(graph, options).run();
}

}  // namespace support
