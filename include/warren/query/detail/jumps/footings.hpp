// Places in runs, and a directed graph of such runs. The player surely gets from any place of a
// footing to any other, so footings are all that a proof needs.
//
//   aaaa     H b      a, c: stretches of ground
//   ####     H b      b: a ladder
//       cccccc
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/components.hpp"
#include "warren/query/detail/jumps/sure.hpp"

namespace warren::detail::side {

using Node = std::uint32_t;  // A footing, or past those a point of some flight.

struct Footing {
  int first;  // The westmost or highest cell.
  int count;
  int step;
};

class Footings {
 public:
  // The top of a door that may be open is a footing apart, which sure moves only leave.
  void survey(const Terrain& map) {
    all.clear();
    of_.assign(to_size(map.cells()), nothing);
    for (int cell = Terrain::roof * map.down(); cell < map.cells(); ++cell) {
      if (!map.is_place(cell)) continue;
      const int step = map.stands(cell) || !map.on_rung(cell) ? 1 : map.down();
      const int before = cell - step;
      const bool joins = step == 1 ? map.stands(cell) == map.stands(before) &&
                                         map.is_place(before) && all[of_[before]].step == 1
                                   : map.on_rung(before) && !map.stands(before);
      if (!joins) all.push_back({cell, 0, step});
      of_[cell] = joins ? of_[before] : to_u32(all.size() - 1);
      ++all[of_[cell]].count;
    }
  }

  // `nothing` for a cell that is no place.
  [[nodiscard]] Node of(int cell) const { return of_[cell]; }

  List<Footing> all;

 private:
  List<Node> of_;
};

// With the cells of one move that makes it.
struct Edge {
  Node from;
  Node to;
  int from_cell;
  int to_cell;
};

// Edges, listed by the node that they leave or by the one that they enter.
class Network {
 public:
  enum class By : std::uint8_t { from, to };

  Network() = default;
  Network(std::size_t nodes, View<const Edge> edges, By by) { reset(nodes, edges, by); }

  void reset(std::size_t nodes, View<const Edge> edges, By by) {
    by_ = by;
    ends_.assign(nodes + 1, 0);
    edges_.resize(edges.size());
    for (const Edge& edge : edges) ++ends_[(by == By::from ? edge.from : edge.to) + 1];
    for (std::size_t node = 0; node < nodes; ++node) ends_[node + 1] += ends_[node];
    for (const Edge& edge : edges) edges_[ends_[by == By::from ? edge.from : edge.to]++] = edge;
  }

  [[nodiscard]] View<const Edge> at(Node node) const {
    if (node + 1 >= ends_.size()) return {};
    const std::uint32_t first = node == 0 ? 0 : ends_[node - 1];
    return {edges_.data() + first, ends_[node] - first};
  }

  // Adds to `order` all that its nodes from `first` on lead to, or that lead to them. `marks` has
  // `mark` for each that is in it.
  void spread(List<Node>& order, List<std::uint32_t>& marks, std::uint32_t mark,
              std::size_t first = 0) const {
    for (std::size_t i = first; i < order.size(); ++i) marks[order[i]] = mark;
    const auto visit = [&](Node node) {
      for (const Edge& edge : at(node)) {
        const Node next = by_ == By::from ? edge.to : edge.from;
        if (std::exchange(marks[next], mark) != mark) order.push_back(next);
      }
    };
    breadth_first(order, visit, first);
  }

  // The component of `root`, whose nodes all lead to each other.
  std::uint32_t label(Components& components, Node root) const {
    return components.label(
        root, [](Node) { return 0U; },
        [&](Node node, std::uint32_t& cursor) {
          const View<const Edge> edges = at(node);
          if (cursor == edges.size()) return nothing;
          const Edge& edge = edges[cursor++];
          return by_ == By::from ? edge.to : edge.from;
        });
  }

 private:
  By by_ = By::from;
  List<std::uint32_t> ends_;
  List<Edge> edges_;
};

// One edge for each pair of footings that a sure move joins.
inline void add_sure_edges(const Footings& footings, SureMoves& moves, List<Edge>& edges) {
  List<Node> last_from(footings.all.size(), nothing);
  for (Node from = 0; from < footings.all.size(); ++from) {
    const auto [first, count, step] = footings.all[from];
    last_from[from] = from;
    for (int cell = first; cell < first + count * step; cell += step) {
      for (const SureMoves::Found& move : moves.from(cell)) {
        const Node to = footings.of(move.to);
        if (std::exchange(last_from[to], from) != from) edges.push_back({from, to, cell, move.to});
      }
    }
  }
}

}  // namespace warren::detail::side
