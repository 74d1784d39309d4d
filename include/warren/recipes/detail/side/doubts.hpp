// Why a level that is safe by its possible moves may not be so by its sure ones.
//
// The solver's word on the possible moves holds for every physics if no doubtful move matters:
// whichever thing, door or goal is possibly reached from a place, with no gate passed, is surely
// reached too. Any way to win can then be played by sure moves, one errand at a time.
#pragma once

#include "warren/recipes/detail/side/runner.hpp"

namespace warren::detail::side {

struct Misgiving {
  Doubt doubt;
  std::optional<SideMove> jump = {};
};

class Doubter {
 public:
  Doubter(Ways& ways, const Landmarks& marks, const Reach::With& with)
      : ways_(ways),
        marks_(marks),
        with_(with),
        sure_(ways.nodes, ways.under(with.held).sure, Network::By::to),
        possible_(ways.nodes, with.edges, Network::By::to),
        surely_(ways.nodes),
        possibly_(ways.nodes),
        ranks_(ways.nodes, nothing) {
    for (std::uint32_t rank = 0; rank < with.order.size(); ++rank) ranks_[with.order[rank]] = rank;
  }

  // `warp` is where the player can always return to, if anywhere.
  std::optional<Misgiving> find(Node warp) {
    warp_ = warp;
    List<Node> goals;
    for (const Spot& goal : marks_.goals) goals.push_back(goal.node);
    if (auto found = compare(goals, "the goal")) return found;
    Components alike(ways_.nodes);
    List<bool> done(ways_.nodes);
    const auto try_node = [&](Node node, const char* what) -> std::optional<Misgiving> {
      if (ranks_[node] == nothing || std::exchange(done[sure_.label(alike, node)], true)) return {};
      return compare(List<Node>(1, node), what);
    };
    for (const Spot& thing : marks_.things) {
      if (auto found = try_node(thing.node, "a key, an item or a lever")) return found;
    }
    for (const Gate& gate : ways_.gates.all) {
      for (std::size_t side = 0; side < 2; ++side) {
        if (!gate.entered[side] || ranks_[gate.ends[side]] == nothing) continue;
        if (gate.crossings[side].empty() || gate.holds_at != 0) return of_door(gate, side);
        if (auto found = try_node(gate.ends[side], "a door")) return found;
      }
    }
    for (const auto& [room, spot] : marks_.switches) {
      List<Node> order(1, spot.node);
      sure_.spread(order, surely_, ++searches_);
      for (const Node node : with_.order) {
        if (ways_.is_footing(node) && surely_[node] != searches_ &&
            ways_.gates.room_at(cell_of(node)) == room)
          return at_place(cell_of(node),
                          "the switch that opens the room is not surely reached from ");
      }
    }
    return {};
  }

  // Of the way to a node, from which the player cannot win.
  Misgiving of_way_to(Node node) {
    if (const auto jump = first_unsure(with_.order[0], node, true))
      return of_jump(*jump, "it may lead the player where they cannot win");
    return at_place(cell_of(node), "some play may make it impossible to win, by way of ");
  }

 private:
  [[nodiscard]] int cell_of(Node node) const {
    return ways_.footings.all[ways_.is_footing(node) ? node : with_.order[0]].first;
  }

  std::optional<Misgiving> compare(const List<Node>& targets, const char* what) {
    List<Node> order = targets;
    sure_.spread(order, surely_, ++searches_);
    if (warp_ != nothing && surely_[warp_] == searches_) return {};
    order = targets;
    possible_.spread(order, possibly_, searches_);
    Node worst = nothing;
    for (const Node node : order) {
      if (ways_.is_footing(node) && surely_[node] != searches_ && ranks_[node] != nothing &&
          (worst == nothing || ranks_[node] < ranks_[worst]))
        worst = node;
    }
    if (worst == nothing) return {};
    if (const auto jump = first_unsure(with_.order[0], worst, true)) {
      return of_jump(
          *jump, say({"it leads on to ", ways_.stage.words(ways_.stage.position(cell_of(worst))),
                      ", from where ", what, " is not surely reached"}));
    }
    for (const Node target : targets) {
      if (const auto jump = first_unsure(worst, target, false))
        return of_jump(*jump, say({"it is on the way to ", what}));
    }
    return at_place(cell_of(worst), say({what, " is not surely reached from "}));
  }

  // On the way that has the fewest, and the shortest.
  std::optional<Edge> first_unsure(Node from, Node to, bool by_gates) {
    List<Edge> free = ways_.under(with_.held).sure;
    for (const Gate& gate : by_gates ? View<const Gate>(ways_.gates.all) : View<const Gate>()) {
      for (std::size_t side = 0; side < 2; ++side) {
        if (gate.entered[side]) free.push_back({gate.ends[side], gate.ends[1 - side], 0, 0});
      }
    }
    const std::array<Network, 2> networks = {Network(ways_.nodes, free, Network::By::from),
                                             Network(ways_.nodes, with_.edges, Network::By::from)};
    List<const Edge*> first(ways_.nodes, nullptr);
    Cheapest search;
    search.begin(ways_.nodes, from);
    for (Node node = search.next(); node != nothing; node = search.next()) {
      if (node == to) return first[to] == nullptr ? std::nullopt : std::optional(*first[to]);
      for (const bool unsure : {false, true}) {
        for (const Edge& edge : networks[unsure ? 1 : 0].at(node)) {
          const int length =
              manhattan(ways_.stage.map.point(edge.from_cell), ways_.stage.map.point(edge.to_cell));
          const int cost = lesser(search.cost(node) + (unsure ? 256 + length : 0), INT32_MAX / 2);
          if (search.offer(edge.to, cost))
            first[edge.to] = first[node] == nullptr && unsure ? &edge : first[node];
        }
      }
    }
    return {};
  }

  [[nodiscard]] Misgiving of_jump(const Edge& edge, const std::string& why) const {
    const SideMove jump = {SideMoveKind::jump, ways_.stage.position(edge.from_cell),
                           ways_.stage.position(edge.to_cell)};
    return {
        {DoubtKind::jump, jump.from,
         say({"the jump from ", ways_.stage.words(jump.from), " to ", ways_.stage.words(jump.to),
              " is doubtful, as games with these figures differ on it; ", why,
              ". Redraw it, or vouch for it as a move of your own"})},
        jump};
  }

  [[nodiscard]] Misgiving of_door(const Gate& gate, std::size_t side) const {
    if (gate.holds_at != 0) return at_place(gate.holds_at, "a corridor is not surely left from ");
    return at_place(
        gate.cells[side],
        "a door may be passed, but not surely; give it ground or a ladder on both sides, by ");
  }

  [[nodiscard]] Misgiving at_place(int cell, const std::string& lead) const {
    const Position at = ways_.stage.position(cell);
    return {{DoubtKind::jump, at, lead + ways_.stage.words(at)}};
  }

  Ways& ways_;
  const Landmarks& marks_;
  const Reach::With& with_;
  Network sure_;
  Network possible_;
  List<std::uint32_t> surely_;
  List<std::uint32_t> possibly_;
  List<std::uint32_t> ranks_;  // By node: its place in the order of reach.
  std::uint32_t searches_ = 0;
  Node warp_ = nothing;
};

}  // namespace warren::detail::side
