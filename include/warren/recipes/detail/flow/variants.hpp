// Proves the variants that a graph's attachments allow, and draws one. A *variant* gives each
// branch a place of its own, or leaves it out.
//
// Every variant is listed, but not all need work. Those that differ only in branches that do not
// bear on play share one verdict. And where a room's doors are all that can fail, a variant needs
// no plan if each of its places has been seen with the same branch, or with none, before.
#pragma once

#include "warren/locks/state.hpp"
#include "warren/recipes/detail/flow/hosts.hpp"
#include "warren/recipes/detail/flow/wishes.hpp"

namespace warren::detail {

// What it takes to prove that a variant can be built.
enum class Proof : std::uint8_t {
  by_room,    // A plan, in which no room's template bears on another's.
  by_plan,    // A plan.
  by_layout,  // A whole layout, as it may lack space.
};

// `prove(graph, states)` gives a Result<void>. It solves the graph within `states`, unless that is
// 0.
template <RandomEngine Engine, class Prove>
class Variants {
 public:
  // `links` is the most that the graph can come to have.
  Variants(const Graph& graph, const List<Branch>& branches, const Hosts& hosts, Proof proof,
           std::size_t links, Prove prove)
      : graph_(graph),
        branches_(branches),
        hosts_(hosts),
        proof_(proof),
        most_trials_(
            greater<std::size_t>(1, (proof == Proof::by_layout ? 4'000 : 40'000) / (links + 1))),
        prove_(prove),
        now_(branches.size(), no_room),
        guest_(graph.rooms.size()),
        seen_(graph.rooms.size() * (branches.size() + 1)),
        counts_seen_(branches.size() + 1) {
    List<bool> is_place(graph.rooms.size());
    for (const Branch& branch : branches) {
      for (const RoomId room : branch.places) {
        if (!std::exchange(is_place[room], true)) all_places_.push_back(room);
      }
    }
  }

  // The seed's variant. A refusal is the same for every seed.
  Result<Graph> run(Seed seed) {
    Random<Engine> random(seed);
    for (const Attachment& each : graph_.attachments) stays_.push_back(random.chance(each.chance));
    if (!list_from(0, hosts_.most_spoilt, random)) return too_many();
    if (!all_fit_) {
      return fail(ErrorCode::does_not_fit,
                  {"a room takes one attached branch at most, and there are too few for ",
                   named_links(), "; allow more rooms, or give a link one room as its `from`"});
    }
    for (const auto& [places, solves] : trials_) {
      if (auto ok = prove_(graph_of(places), solves ? states() : 0); !ok)
        return refusal(places, ok.error());
    }
    return graph_of(drawn_);
  }

 private:
  using Places = List<RoomId>;  // By branch; no_room for one that is left out.
  struct Trial {
    Places places;
    bool solves = false;
  };

  static constexpr std::size_t most_steps = 4'000'000;
  static constexpr std::int64_t states_for_all = 10'000'000;

  [[nodiscard]] std::int64_t states() const {
    return lesser(SolveOptions().budget, states_for_all / solves_);
  }

  // With at most so many `shunned` places. False once there is too much to do.
  bool list_from(std::size_t branch, int shunned, Random<Engine>& random) {
    if (branch == branches_.size()) return note(random);
    const int chance = graph_.attachments[branch].chance;
    for (const RoomId place : branches_[branch].places) {
      if (++steps_ > most_steps) return false;
      const int left = shunned - (hosts_.shuns(branch, place) ? 1 : 0);
      if (chance == 0 || guest_[place] != 0 || left < 0) continue;
      guest_[now_[branch] = place] = branch + 1;
      if (!list_from(branch + 1, left, random)) return false;
      guest_[place] = 0;
    }
    now_[branch] = no_room;
    return chance == 100 || list_from(branch + 1, shunned, random);
  }

  bool note(Random<Engine>& random) {
    bool as_rolled = true;
    bool full = true;
    std::size_t count = 0;
    std::string play = "+";
    for (std::size_t i = 0; i < now_.size(); ++i) {
      const bool there = now_[i] != no_room;
      as_rolled &= there == stays_[i];
      full &= there || graph_.attachments[i].chance == 0;
      count += there ? 1 : 0;
      if (branches_[i].bears_on_play) play += say({now_[i], " "});
    }
    all_fit_ |= full;
    if (as_rolled && random.below(++as_rolled_) == 0) drawn_ = now_;

    const bool solves = plays_.find(play) == Name::none;
    if (solves) plays_.intern(play);
    solves_ += solves ? 1 : 0;
    bool builds = !std::exchange(counts_seen_[count], true) || proof_ != Proof::by_room;
    for (const RoomId place : all_places_)
      builds |= !std::exchange(seen_[place * (now_.size() + 1) + guest_[place]], true);
    if (solves || builds) trials_.push_back({now_, solves});
    steps_ += now_.size() + all_places_.size();
    return trials_.size() <= most_trials_ && steps_ <= most_steps;
  }

  [[nodiscard]] Graph graph_of(const Places& places) const {
    Graph graph = graph_;
    graph.attachments.clear();
    List<bool> gone(graph.rooms.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      graph.links[graph_.attachments[i].link].from = places[i];
      for (const RoomId room : branches_[i].rooms) gone[room] = places[i] == no_room;
    }
    for (Link& link : graph.links) link.from = gone[link.to] ? no_room : link.from;
    std::erase_if(graph.things, [&](const Thing& thing) { return gone[thing.room]; });
    remove_rooms(graph, gone);
    return graph;
  }

  [[nodiscard]] std::string named_root(std::size_t branch) const {
    return named_room(graph_, graph_.links[graph_.attachments[branch].link].to);
  }

  [[nodiscard]] std::string named_links() const {
    std::string all;
    for (std::size_t i = 0; i < branches_.size(); ++i)
      all += say(
          {i == 0 ? "" : ", ", "link ", graph_.attachments[i].link, " (to ", named_root(i), ")"});
    return all;
  }

  [[nodiscard]] Error too_many() const {
    return fail(ErrorCode::too_large,
                {"there are too many ways to attach ", named_links(),
                 " to prove them all; give each a short list of rooms, or attach fewer"});
  }

  // Whether the first variant's error is the whole graph's, going by a few of the others: they have
  // the very same, or else one of its kind, as has the graph with no branch.
  [[nodiscard]] bool is_common(const Error& cause) const {
    bool same = trials_.size() > 1;
    const auto fails_alike = [&](const Places& places) {
      const Result<void> ok = prove_(graph_of(places), states());
      same = same && !ok && ok.error().message == cause.message;
      return !ok && ok.error().code == cause.code;
    };
    const std::size_t others = lesser<std::size_t>(trials_.size() - 1, 6);
    for (std::size_t i = others; i > 0; --i) {
      if (!fails_alike(trials_[i * (trials_.size() - 1) / others].places)) return false;
    }
    if (same) return true;
    for (const Branch& branch : branches_) {
      // The graph may be no game without it.
      if (branch.bears_on_play) return cause.code != ErrorCode::does_not_fit;
    }
    return fails_alike(Places(branches_.size(), no_room));
  }

  [[nodiscard]] Error refusal(const Places& places, const Error& cause) const {
    const bool common = &places == &trials_[0].places && is_common(cause);
    const std::string advice = common && proof_ == Proof::by_layout ? "" : cure(places);
    if (common && advice.empty()) return cause;
    std::string variant;
    for (std::size_t i = 0; i < places.size(); ++i) {
      variant += places[i] == no_room
                     ? say({"without ", named_root(i), ", "})
                     : say({"with ", named_root(i), " off ", named_room(graph_, places[i]), ", "});
    }
    return fail(cause.code, {variant, cause, advice});
  }

  // Of the first branch that mends the variant by moving.
  [[nodiscard]] std::string cure(const Places& places) const {
    std::size_t trials = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
      std::string good;
      Places moved = places;
      for (const RoomId place : branches_[i].places) {
        moved[i] = place;
        if (is_among(place, places) || ++trials > most_trials_ ||
            !prove_(graph_of(moved), lesser(states(), states_for_all / to_int(most_trials_))))
          continue;
        good += say({good.empty() ? "\"" : ", \"", graph_.label(place), "\""});
      }
      if (good.empty()) continue;
      const LinkId link = graph_.attachments[i].link;
      return places[i] == no_room
                 ? say({"; or take the chance off link ", link})
                 : say({"; or give link ", link, " the `from` {\"any\": [", good, "]}"});
    }
    return "";
  }

  const Graph& graph_;
  const List<Branch>& branches_;
  const Hosts& hosts_;
  Proof proof_;
  std::size_t most_trials_;
  Prove prove_;
  List<RoomId> all_places_;

  Places now_;
  List<std::size_t> guest_;  // By room: its branch plus one, or 0.
  std::size_t steps_ = 0;
  bool all_fit_ = false;

  List<Trial> trials_;
  std::int64_t solves_ = 0;
  Names plays_;      // The places of the branches that bear on play, of each trial that solves.
  List<bool> seen_;  // By room, then by guest.
  List<bool> counts_seen_;  // By the number of branches, so that the least and the most are tried.

  List<bool> stays_;  // By branch, as the seed has it.
  std::uint32_t as_rolled_ = 0;
  Places drawn_;
};

}  // namespace warren::detail
