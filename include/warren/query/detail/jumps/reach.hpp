// All that the player might reach while holding each set of abilities. It errs only toward more:
// keys are never used up, and no door shuts for good.
#pragma once

#include "warren/model/detail/conditions.hpp"
#include "warren/query/detail/jumps/ways.hpp"

namespace warren::detail::side {

// The kinds of thing that have been come by.
class Finds {
 public:
  explicit Finds(const Graph& graph) : graph_(graph), has_(3 * graph.names.size()) {}

  // Whether it is new.
  bool add(ThingKind kind, Name name) {
    return !std::exchange(has_[thing_index(kind, name)], true);
  }

  [[nodiscard]] bool might_open(const Link& link) const {
    const auto has = [&](ThingKind kind, Name name) { return has_[thing_index(kind, name)]; };
    bool opens = (link.key == Name::none || has(ThingKind::key, link.key)) &&
                 (link.toggle == Name::none || !link.on || has(ThingKind::lever, link.toggle));
    for (const Name item : graph_.needs_of(link)) opens = opens && has(ThingKind::item, item);
    bool served = !has_alternatives(graph_, link);
    each_alternative(graph_, link, [&](std::span<const Term> terms) {
      bool all = true;
      for (const Term term : terms) all = all && has(ThingKind::item, term.item);
      served = served || all;
    });
    return opens && served;
  }

 private:
  const Graph& graph_;
  List<bool> has_;
};

class Reach {
 public:
  struct With {
    Abilities held;
    List<Node> order;  // Nearest first.
    List<Edge> edges;  // The possible ones, of this set and those that lead to it.
    Finds finds;
  };

  // `things` has a spot for each of the graph's. `finds` is what the player has already.
  Reach(const Graph& graph, Ways& ways, View<const Spot> things, const List<Node>& starts,
        const Finds& finds, Abilities held)
      : graph_(graph), ways_(ways), things_(things) {
    List<bool> wanted(std::size_t{1} << ways.items.size());
    wanted[held] = true;
    for (Abilities set = held; set < wanted.size(); ++set) {
      if (!wanted[set]) continue;
      With with = {set, starts, ways.under(set).possible, finds};
      for (const With& earlier : all) {
        if ((earlier.held & ~set) != 0) continue;
        for (const Edge& edge : ways.under(earlier.held).possible) with.edges.push_back(edge);
      }
      for (std::size_t i = 0; i < ways.items.size(); ++i) {
        const Name item = graph.names.find(ways.items[i]);
        if ((set >> i & 1) != 0 && item != Name::none) with.finds.add(ThingKind::item, item);
      }
      const Abilities found = spread(with);
      for (Abilities bit = 1; bit <= found; bit *= 2) {
        if ((found & bit) != 0) wanted[set | bit] = true;
      }
      all.push_back(std::move(with));
    }
  }

  List<With> all;  // Each set that can be held, after those within it.

 private:
  // Returns the further abilities that it comes to.
  Abilities spread(With& with) {
    const Network network(ways_.nodes, with.edges, Network::By::from);
    List<std::uint32_t> marks(ways_.nodes);
    Abilities found = 0;
    for (std::size_t done = 0; done < with.order.size();) {
      network.spread(with.order, marks, 1, done);
      done = with.order.size();
      for (std::size_t i = 0; i < things_.size(); ++i) {
        if (marks[things_[i].node] == 0) continue;
        const Thing& thing = graph_.things[i];
        const Abilities bit =
            thing.kind == ThingKind::item ? ways_.bit_of(graph_.names[thing.name]) : 0;
        found |= bit & ~with.held;
        if (bit == 0) with.finds.add(thing.kind, thing.name);
      }
      for (const Gate& gate : ways_.gates.all) {
        for (std::size_t side = 0; side < 2; ++side) {
          const Node beyond = gate.ends[1 - side];
          if (marks[gate.ends[side]] == 0 || marks[beyond] != 0 || !gate.entered[side] ||
              !with.finds.might_open(graph_.links[gate.link]))
            continue;
          marks[beyond] = 1;
          with.order.push_back(beyond);
        }
      }
    }
    return found;
  }

  const Graph& graph_;
  Ways& ways_;
  View<const Spot> things_;
};

// Where the start, the goals and each of the graph's things are: at their markers, or else at their
// rooms' `at`.
struct Landmarks {
  Landmarks(const Dungeon& dungeon, Ways& ways) {
    const Graph& graph = dungeon.graph;
    start = graph.rooms[graph.start].at;
    List<Position> places;
    List<bool> marked(graph.things.size());
    for (const Thing& thing : graph.things) places.push_back(graph.rooms[thing.room].at);
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind == MarkerKind::start) start = marker.at;
      if (marker.kind == MarkerKind::goal) goals.push_back(ways.spot_at(marker.at));
      if (marker.kind == MarkerKind::floor_switch &&
          graph.rooms[marker.room].shutter == Shutter::floor_switch)
        switches.push_back({marker.room, ways.spot_at(marker.at)});
      for (const Thing& thing : marker.kind <= MarkerKind::lever ? graph.things_in(marker.room)
                                                                 : std::span<const Thing>()) {
        const std::size_t index = to_size(&thing - graph.things.data());
        if (marker_of(thing.kind) != marker.kind || thing.name != marker.name ||
            std::exchange(marked[index], true))
          continue;
        places[index] = marker.at;
        break;
      }
    }
    const bool unmarked = goals.empty();
    for (std::size_t i = 0; unmarked && i < graph.goals.size(); ++i)
      goals.push_back(ways.spot_at(graph.rooms[graph.goals[i]].at));
    for (const Position at : places) things.push_back(ways.spot_at(at));
  }

  struct Switch {
    RoomId room;
    Spot spot;
  };

  Position start;
  List<Spot> goals;
  List<Spot> things;
  List<Switch> switches;
};

}  // namespace warren::detail::side
