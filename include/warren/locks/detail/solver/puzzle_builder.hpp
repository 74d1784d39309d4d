// Makes the PuzzleGraph of a graph and a state, in linear time.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/locks/detail/solver/puzzle_graph.hpp"
#include "warren/locks/detail/state_tables.hpp"

namespace warren::detail {

class PuzzleBuilder {
 public:
  PuzzleBuilder(const Graph& graph, const State& from, bool warp, Tuning tuning = {})
      : graph_(graph), has_(graph, from), uses_(3 * graph.names.size()) {
    puzzle_.first_room = from.room;
    if (warp) puzzle_.warp_room = graph.start;
    puzzle_.rules.set(Rule::warp, warp);
    puzzle_.tuning = tuning;
  }

  PuzzleGraph build() && {
    contract();
    spread();
    number();
    return std::move(puzzle_);
  }

 private:
  // What is known of one kind of key, one item or one toggle.
  struct Use {
    int found = 0;
    std::uint32_t waiting = nothing;  // The first exit held up for it.
    std::uint32_t number = nothing;
    std::uint32_t most_needed = 0;
    bool harmful = false;
  };
  // An item that a passage needs more of than the player has.
  struct Lack {
    Name item;
    int count;
  };
  struct Wait {
    std::uint32_t next = nothing;
    std::uint32_t lacks_met = 0;
  };

  Use& use(ThingKind kind, Name name) { return uses_[thing_index(kind, name)]; }
  bool takes_key(LinkId id) { return graph_.links[id].key != Name::none && has_.unlocked(id) == 0; }
  bool lies(std::size_t thing) {
    return graph_.things[thing].kind == ThingKind::lever || has_.taken(thing) == 0;
  }

  template <class Entry>
  void add_lacks(std::span<const Entry> entries) {
    each_counted(entries, [&](Name item, int count) {
      count -= has_.count(ThingKind::item, item);
      if (count > 0) lacks_.push_back({item, count});
    });
  }

  // Until number(), a passage's `needs` is a range of `lacks_`. False if the link asks for nothing.
  bool add_passages(LinkId id, bool apart) {
    const Link& link = graph_.links[id];
    if (!apart && !link.locked() && !link.one_way) return false;
    const auto add = [&](std::span<const Term> alternative) {
      const std::uint32_t first = to_u32(lacks_.size());
      add_lacks(graph_.needs_of(link));
      add_lacks(alternative);
      puzzle_.passages.push_back({.from = link.from,
                                  .to = link.to,
                                  .link = id,
                                  .one_way = link.one_way,
                                  .needs = {first, to_u32(lacks_.size()) - first}});
    };
    bool served = !has_alternatives(graph_, link);
    each_alternative(graph_, link, [&](std::span<const Term> items) {
      served = served || holds_all(items, has_);
    });
    served ? add({}) : each_alternative(graph_, link, add);
    if (apart || link.one_way || link.toggle != Name::none || takes_key(id) ||
        !unless_of(graph_, link).empty() || puzzle_.passages.back().needs.count > 0) {
      return true;
    }
    puzzle_.passages.pop_back();
    return false;
  }

  void contract() {
    enum : std::uint32_t { plain, forced, goal };
    List<std::uint32_t>& region_of = puzzle_.region_of;
    region_of.resize(graph_.rooms.size());
    for (std::size_t i = 0; i < graph_.things.size(); ++i) {
      const Thing& thing = graph_.things[i];
      if (graph_.rooms[thing.room].forced && thing.kind != ThingKind::lever && lies(i))
        region_of[thing.room] = forced;
    }
    for (const RoomId room : graph_.goals) region_of[room] = goal;
    DisjointSets sets(graph_.rooms.size());
    puzzle_.passages.reserve(lesser<std::size_t>(graph_.links.size(), 32));
    for (LinkId id = 0; id < graph_.links.size(); ++id) {
      const Link& link = graph_.links[id];
      if (!add_passages(id, region_of[link.from] + region_of[link.to] != plain))
        sets.join(link.from, link.to);
    }
    puzzle_.regions.reserve(lesser(graph_.rooms.size(), puzzle_.passages.size() + 1));
    for (RoomId room = 0; room < region_of.size(); ++room) {
      const RoomId least = sets.find(room);
      if (least == room) puzzle_.regions.push_back({.goal = region_of[room] == goal});
      region_of[room] = least == room ? to_u32(puzzle_.regions.size() - 1) : region_of[least];
    }
    for (Passage& passage : puzzle_.passages) {
      passage.from = region_of[passage.from];
      passage.to = region_of[passage.to];
    }
    puzzle_.exits = Exits(puzzle_.regions.size(), puzzle_.passages);
  }

  // A flood in which nothing is used up or lost. An exit that is held up waits on the one thing
  // that it lacks next. The chains of exits, and of each region's things, share `waits_`.
  void spread() {
    const std::uint32_t things = to_u32(2 * puzzle_.passages.size());
    const std::uint32_t heads = things + to_u32(graph_.things.size());
    waits_.resize(heads + puzzle_.regions.size());
    for (std::uint32_t i = 0; i < graph_.things.size(); ++i) {
      Wait& head = waits_[heads + puzzle_.region_of[graph_.things[i].room]];
      if (lies(i)) waits_[things + i].next = std::exchange(head.next, i);
    }
    puzzle_.order.reserve(puzzle_.regions.size());
    reach(puzzle_.region_of[puzzle_.first_room], nothing);
    if (puzzle_.warp_room != no_room && !puzzle_.regions[puzzle_.first_region()].goal) {
      reach(puzzle_.warp_region(), nothing);
    }
    const Exits& exits = puzzle_.exits;
    breadth_first(puzzle_.order, [&](std::uint32_t id) {
      if (puzzle_.regions[id].goal) return;
      for (auto at = waits_[heads + id].next; at != nothing; at = waits_[things + at].next) {
        Use& thing = use(graph_.things[at].kind, graph_.things[at].name);
        ++thing.found;
        for (auto exit = std::exchange(thing.waiting, nothing); exit != nothing;) {
          attempt(std::exchange(exit, waits_[exit].next));
        }
      }
      for (auto exit = exits.first(id); exit != Exits::end; exit = exits.next(exit)) attempt(exit);
    });
  }

  void reach(std::uint32_t id, std::uint32_t via) {
    Region& region = puzzle_.regions[id];
    if (region.reached) return;
    region.reached = true;
    region.via = via;
    puzzle_.order.push_back(id);
  }

  void attempt(std::uint32_t exit) {
    Passage& passage = puzzle_.passages[Exits::link(exit)];
    const Link& link = graph_.links[passage.link];
    if ((passage.one_way && Exits::backward(exit)) || is_shut_for_good(graph_, link, has_)) return;
    const auto waits = [&](ThingKind kind, Name name, int wanted) {
      if (use(kind, name).found >= wanted) return false;
      waits_[exit].next = std::exchange(use(kind, name).waiting, exit);
      return true;
    };
    for (std::uint32_t& met = waits_[exit].lacks_met; met < passage.needs.count; ++met) {
      const Lack& lack = lacks_[passage.needs.first + met];
      if (waits(ThingKind::item, lack.item, lack.count)) return;
    }
    if (takes_key(passage.link) &&
        waits(ThingKind::key, link.key, link.cost - has_.count(ThingKind::key, link.key))) {
      return;
    }
    const bool set_wrong =
        link.toggle != Name::none && (has_.count(ThingKind::lever, link.toggle) > 0) != link.on;
    if (set_wrong && waits(ThingKind::lever, link.toggle, 1)) return;
    // Within a region only a door matters, because it can waste a key.
    passage.live = passage.from != passage.to || takes_key(passage.link);
    reach(puzzle_.exits.beyond(exit), Exits::link(exit));
  }

  void number() {
    for (const Passage& passage : puzzle_.passages) {
      if (!passage.live) continue;
      for (const Lack& lack : View(lacks_.data() + passage.needs.first, passage.needs.count)) {
        std::uint32_t& most = use(ThingKind::item, lack.item).most_needed;
        most = greater(most, to_u32(lack.count));
      }
      for (const Term term : unless_of(graph_, graph_.links[passage.link]))
        use(ThingKind::item, term.item).harmful = true;
    }
    puzzle_.conditions.reserve(lacks_.size());
    puzzle_.doors.reserve(puzzle_.passages.size());
    for (std::uint32_t id = 0; id < puzzle_.passages.size(); ++id) {
      if (puzzle_.passages[id].live) number_passage(id);
    }
    note_rules();
    puzzle_.toggles_on = Bits(puzzle_.toggles.size());
    for (std::uint32_t toggle = 0; toggle < puzzle_.toggles.size(); ++toggle) {
      puzzle_.toggles_on.set(toggle, has_.count(ThingKind::lever, puzzle_.toggles[toggle]) > 0);
    }
    puzzle_.pickups.reserve(graph_.things.size());
    for (std::uint32_t i = 0; i < graph_.things.size(); ++i) {
      const auto [room, kind, name] = graph_.things[i];
      const std::uint32_t number = use(kind, name).number;
      Region& region = puzzle_.regions[puzzle_.region_of[room]];
      if (number == nothing || !lies(i) || !region.reached || region.goal) continue;
      if (kind == ThingKind::lever) {
        region.has_lever = true;
        puzzle_.levers.push_back({room, number});
        continue;
      }
      region.forced = graph_.rooms[room].forced;
      puzzle_.rules.set(Rule::forced, region.forced);
      const bool key = kind == ThingKind::key;
      puzzle_.pickups.push_back({room, key ? number : nothing, key ? nothing : number, name});
    }
  }

  void note_rules() {
    Flags<Rule>& rules = puzzle_.rules;
    LinkId last = no_link;
    for (const Passage& passage : puzzle_.passages) {
      if (!passage.live) continue;
      // A field that is added to Link stops this from compiling. If it is a rule, give it a Rule.
      [[maybe_unused]] const auto& [from, to, key, toggle, needs, doors, kind, one_way, on, cost,
                                    terms, fields, templates, template_name, turn] =
          graph_.links[passage.link];
      rules.set(Rule::key, passage.door != nothing);
      rules.set(Rule::cost, passage.door != nothing && cost > 1);
      rules.set(Rule::need, passage.needs.count > 0);
      rules.set(Rule::any_of, std::exchange(last, passage.link) == passage.link);
      rules.set(Rule::unless, passage.unless.count > 0);
      rules.set(Rule::toggle, passage.toggle != nothing);
      rules.set(Rule::one_way, one_way);
    }
    rules.set(Rule::count, puzzle_.item_of_bit.size() > puzzle_.items.size());
  }

  std::uint32_t first_bit(Name name) {
    Use& item = use(ThingKind::item, name);
    if (item.number == nothing)
      item.number = puzzle_.add_item(greater(item.most_needed, 1U), item.harmful);
    return puzzle_.items[item.number].first_bit;
  }

  void number_passage(std::uint32_t id) {
    Passage& passage = puzzle_.passages[id];
    const Link& link = graph_.links[passage.link];
    if (takes_key(passage.link)) {
      Use& kind = use(ThingKind::key, link.key);
      if (kind.number == nothing) {
        kind.number = to_u32(puzzle_.keys_held.size());
        puzzle_.keys_held.push_back(has_.count(ThingKind::key, link.key));
      }
      List<KeyDoor>& doors = puzzle_.doors;
      if (doors.empty() || puzzle_.passages[doors.back().passage].link != passage.link) {
        doors.push_back({id, kind.number, link.cost});
      }
      passage.door = to_u32(doors.size() - 1);
    }
    List<std::uint32_t>& conditions = puzzle_.conditions;
    const View<const Lack> lacks(lacks_.data() + passage.needs.first, passage.needs.count);
    passage.needs.first = to_u32(conditions.size());
    for (const Lack& lack : lacks)
      conditions.push_back(first_bit(lack.item) + to_u32(lack.count - 1));
    passage.unless.first = to_u32(conditions.size());
    for (const Term term : unless_of(graph_, link)) {
      if (use(ThingKind::item, term.item).found > 0) conditions.push_back(first_bit(term.item));
    }
    passage.unless.count = to_u32(conditions.size()) - passage.unless.first;

    Use& toggle = use(ThingKind::lever, link.toggle);
    if (toggle.found == 0) return;  // No toggle, or one that stays as the link wants it.
    if (toggle.number == nothing) {
      toggle.number = to_u32(puzzle_.toggles.size());
      puzzle_.toggles.push_back(link.toggle);
    }
    passage.toggle = toggle.number;
    passage.on = link.on;
  }

  const Graph& graph_;
  StateTables has_;
  List<Use> uses_;
  List<Lack> lacks_;
  List<Wait> waits_;
  PuzzleGraph puzzle_;
};

}  // namespace warren::detail
