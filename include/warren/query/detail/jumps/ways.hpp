// The sure and the possible ways between a level's footings, for each set of abilities.
#pragma once

#include "warren/query/detail/jumps/gates.hpp"
#include "warren/query/detail/jumps/possible.hpp"

namespace warren::detail::side {

using Abilities = std::uint32_t;  // A bit for each of moving_items.

// Where the player must be to take a thing, or to use a pad.
struct Spot {
  Node node = nothing;  // A footing, unless it hangs where no sure move touches it.
  int cell = 0;
};

class Ways {
 public:
  // The dungeon must be valid, and have gravity.
  explicit Ways(const Dungeon& dungeon)
      : gravity(*dungeon.gravity),
        body(*body_of(gravity.figures)),
        items(moving_items(gravity)),
        stage(dungeon, body.height),
        gates(dungeon, stage),
        graph_(dungeon.graph),
        flood_(stage.map),
        hanging_(to_size(stage.map.cells()), nothing),
        in_plain_flight_(hanging_.size(), 0),
        edges_(std::size_t{1} << items.size()) {
    footings.survey(stage.map);
    nodes = to_u32(footings.all.size());
    // A higher jump can lose moves, since it meets a ceiling sooner.
    const bool same_jump =
        body_with(~0U).jump_max == body.jump_max && body_with(~0U).jump == body.jump;
    SureMoves moves(stage.map, body);
    for (std::uint32_t gate = 0; gate < gates.all.size(); ++gate) {
      const Link& link = graph_.links[gates.all[gate].link];
      link.jumps() ? join_pads(gates.all[gate], link)
                   : gates.cross(gate, moves, footings, same_jump);
      if (!link.jumps()) watch_doors(gate, link);
    }
  }

  [[nodiscard]] Body body_with(Abilities held) const {
    Body with = body;
    for (const Ability& ability : gravity.abilities) {
      if ((held & bit_of(ability.item)) != 0) with = improved(with, ability.figures);
    }
    return with;
  }
  // 0 for any other item.
  [[nodiscard]] Abilities bit_of(std::string_view item) const {
    return is_among(item, items) ? 1U << index_of(item, items) : 0;
  }
  [[nodiscard]] bool is_footing(Node node) const { return node < footings.all.size(); }

  // The place that a body put at `at` comes to, or 0 if it dies or does not fit.
  [[nodiscard]] int place_under(Position at) const {
    int cell = stage.cell(at);
    if (!stage.map.fits(cell) && body.height > 1) cell += stage.map.down();
    if (stage.map.clear(cell) && !stage.map.on_rung(cell)) cell = stage.map.rest(cell);
    return stage.map.is_place(cell) ? cell : 0;
  }

  // Call it for everything before the first call of under(). What hangs in the air is surely taken
  // by a jump from straight below, and possibly by any flight that touches it.
  Spot spot_at(Position at) {
    const int own = stage.cell(at);
    if (stage.map.is_place(own)) return {footings.of(own), own};
    const int below = place_under(at);
    const bool in_reach = below != 0 && (below - own) / stage.map.down() < body.jump + body.height;
    if (hanging_[own] == nothing) hanging_[own] = in_reach ? footings.of(below) : nodes++;
    for (int row = 0; row < body.height; ++row) flood_.watch(own + row * stage.map.down());
    return {hanging_[own], in_reach ? below : own};
  }

  struct Edges {
    bool known = false;
    List<Edge> sure;
    List<Edge> possible;  // The sure ones too.
  };

  // With no gate crossed. It may add nodes.
  const Edges& under(Abilities held) {
    Edges& edges = edges_[held];
    if (std::exchange(edges.known, true)) return edges;
    flying_ = body_with(held);
    SureMoves moves(stage.map, flying_);
    add_sure_edges(footings, moves, edges.sure);
    for (const OwnMove& move : gravity.moves) {
      const int from = place_under(move.from);
      const int to = place_under(move.to);
      if ((bit_of(move.needs) & ~held) == 0 && from != 0 && to != 0)
        edges.sure.push_back({footings.of(from), footings.of(to), from, to});
    }
    found_ = edges.sure;
    add_flights();
    edges.possible = std::move(found_);
    return edges;
  }

  const Gravity& gravity;
  Body body;  // With no ability.
  List<std::string_view> items;
  Stage stage;
  Gates gates;
  Footings footings;
  Node nodes = 0;
  int crowded_at = 0;  // If not 0, a flight from here meets too many gates to follow.

 private:
  static constexpr int most_floods = 64;  // For one launch.

  // Where a flight counts as coming from: a node, or else whichever end of a gate is nearer.
  struct Source {
    Node node;
    std::uint32_t gate = nothing;
  };

  struct Relay {
    Launch launch;
    Node node;
  };

  void join_pads(Gate& gate, const Link& link) {
    const std::span<const Door> pads = graph_.doors_of(link);
    const std::array<Spot, 2> spots = {spot_at(pads.front().at), spot_at(pads.back().at)};
    gate.ends = {spots[0].node, spots[1].node};
    gate.cells = {spots[0].cell, spots[1].cell};
    gate.entered = {true, !link.one_way};
    for (std::size_t side = 0; side < 2; ++side) {
      if (!is_footing(gate.ends[0]) || !is_footing(gate.ends[1]) || !gate.entered[side]) continue;
      gate.crossings[side].push_back({MoveKind::travel, stage.position(gate.cells[side]),
                                      stage.position(gate.cells[1 - side])});
    }
  }

  void watch_doors(std::uint32_t index, const Link& link) {
    Gate& gate = gates.all[index];
    for (std::size_t side = 0; side < 2; ++side) {
      gate.entered[side] = !gate.crossings[side].empty();
      if (gate.ends[side] != nothing) continue;
      gate.ends[side] = nodes++;
      gate.cells[side] = stage.cell(graph_.doors_of(link)[0].at);
    }
    for (const Door& door : graph_.doors_of(link)) {
      for (const Point step : points_in(Rect{-1, -1, 3, body.height + 2}))
        flood_.watch(stage.cell(door.at) + step.y * stage.map.down() + step.x);
    }
  }

  void set_open(std::uint32_t gate, bool open) {
    for (const Door& door : gates.set_open(gate, open)) flood_.changed(stage.cell(door.at));
    open ? opened_.push_back(gate) : opened_.pop_back();
  }

  void add_flights() {
    relays_.clear();
    relay_of_.assign(2 * to_size(stage.map.cells() / Flood::relay_rows + stage.map.down()),
                     nothing);
    for (Node node = 0; node < footings.all.size(); ++node) {
      const auto [first, count, step] = footings.all[node];
      if (gates.around(first) != nothing) continue;
      if (step == 1) launch({node}, {first, count});
      for (int cell = first; cell < first + count * step; cell += step)
        launch_from_ladder({node}, cell);
    }
    for (std::uint32_t gate = 0; gate < gates.all.size(); ++gate) {
      set_open(gate, true);
      for (const int cell : gates.all[gate].inner) {
        if (stage.map.stands(cell)) launch({nothing, gate}, {cell});
        launch_from_ladder({nothing, gate}, cell);
      }
      set_open(gate, false);
    }
    breadth_first(relays_, [&](Relay relay) {
      const std::uint32_t gate = gates.around(relay.launch.cell);
      if (gate != nothing) set_open(gate, true);
      launch({relay.node, gate}, relay.launch);
      if (gate != nothing) set_open(gate, false);
    });
    drop_idle_relays();
  }

  // The player may hang below its foot, by the hands.
  void launch_from_ladder(Source source, int cell) {
    if (!stage.map.on_rung(cell)) return;
    launch(source, {cell, 1, Launch::From::air});
    for (int row = 1; row <= body.height; ++row) {
      const int below = cell + row * stage.map.down();
      if (stage.map.on_rung(below) || !stage.map.fits(below) ||
          stage.map.stands(below - stage.map.down()))
        break;
      launch(source, {below, 1, Launch::From::air});
    }
  }

  void launch(Source source, Launch from) {
    floods_ = 0;
    ++launches_;
    follow(source, from, true);
  }

  // Flies with the gates as they stand, and again with each that it comes up to open.
  void follow(Source source, Launch from, bool plain) {
    if (++floods_ > most_floods) {
      crowded_at = from.cell;
      return;
    }
    const auto origin = [&](int cell) {
      return source.gate == nothing ? source.node
                                    : gates.all[source.gate].ends[gates.side_of(source.gate, cell)];
    };
    flood_.fly(flying_, from, flight_);
    const std::size_t first = found_.size();
    for (const int cell : flight_.landings) {
      const Node to = footings.of(cell);
      if (to == nothing || gates.around(cell) != nothing) continue;
      if (plain) in_plain_flight_[cell] = launches_;
      if (plain || in_plain_flight_[cell] != launches_) add(origin(cell), to, from, cell);
    }
    for (const Launch& relay : flight_.relays)
      add(origin(relay.cell), node_of(relay), from, relay.cell);
    const std::size_t last = found_.size();

    List<std::uint64_t> met;  // A gate, then the cell outside it.
    List<Node> touched;
    for (const int cell : flight_.sights) {
      for (int row = 0; row < body.height; ++row) {
        const Node thing = hanging_[cell - row * stage.map.down()];
        if (thing == nothing || is_among(thing, touched)) continue;
        touched.push_back(thing);
        add(origin(cell), thing, from, cell);
        // Having touched it, the player may land wherever the flight does.
        for (std::size_t i = first; i < last; ++i)
          found_.push_back({thing, found_[i].to, cell, found_[i].to_cell});
      }
      for (const int next :
           {cell - stage.map.down(), cell + 1, cell + stage.map.down(), cell - 1}) {
        const std::uint32_t gate =
            next < Terrain::roof * stage.map.down() ? nothing : gates.around(next);
        if (gate != nothing && !is_among(gate, opened_))
          met.push_back(std::uint64_t{gate} << 32 | to_u32(cell));
      }
    }
    sort(met);
    for (std::size_t i = 0, end = 0; i < met.size(); i = end) {
      while (end < met.size() && met[end] >> 32 == met[i] >> 32) ++end;
      enter(to_u32(met[i] >> 32), {&met[i], end - i}, from, origin);
    }
  }

  template <class Origin>
  void enter(std::uint32_t index, View<const std::uint64_t> met, Launch from, Origin origin) {
    set_open(index, true);
    flood_.fly(flying_, from, flight_);
    bool enters = false;
    for (const int cell : flight_.sights) enters = enters || gates.around(cell) == index;
    bool passes = false;
    for (std::size_t i = 0; enters && i < met.size(); ++i) {
      const int cell = to_int(to_u32(met[i]));
      const std::size_t side = gates.side_of(index, cell);
      if (side == 1 && graph_.links[gates.all[index].link].one_way) continue;
      gates.all[index].entered[side] = passes = true;
      add(origin(cell), gates.all[index].ends[side], from, cell);
    }
    if (passes) follow({nothing, index}, from, false);
    set_open(index, false);
  }

  // Of the edges that one launch gives to a node, the shortest is kept.
  void add(Node from, Node to, Launch launch, int cell) {
    if (from == to) return;
    const int down = stage.map.down();
    const int along = clamped(cell % down - launch.cell % down, 0, launch.count - 1);
    const Edge edge = {from, to, launch.cell + along, cell};
    last_edge_.resize(nodes, nothing);
    const std::uint32_t last = last_edge_[to];
    if (last >= found_.size() || found_[last].from != from || found_[last].to != to) {
      last_edge_[to] = to_u32(found_.size());
      found_.push_back(edge);
    } else if (gap(cell % down, edge.from_cell % down) <
               gap(found_[last].to_cell % down, found_[last].from_cell % down)) {
      found_[last] = edge;
    }
  }

  Node node_of(const Launch& relay) {
    const int down = stage.map.down();
    const int slot = relay.cell / down / Flood::relay_rows * down + relay.cell % down;
    Node& node = relay_of_[2 * slot + (relay.fatal ? 1 : 0)];
    if (node == nothing) relays_.push_back({relay, node = nodes++});
    return node;
  }

  // To die is no trap, so a fall that lands nowhere must not look like a dead end.
  void drop_idle_relays() {
    if (relays_.empty()) return;
    List<Node> useful;
    for (Node node = 0; node < relays_[0].node; ++node) useful.push_back(node);
    List<std::uint32_t> marks(nodes);
    Network(nodes, found_, Network::By::to).spread(useful, marks, 1);
    found_.erase_if([&](const Edge& edge) { return marks[edge.to] == 0; });
  }

  const Graph& graph_;
  Flood flood_;
  List<Node> hanging_;                   // By cell: the node of a thing in the air.
  List<std::uint32_t> in_plain_flight_;  // By cell: the last launch to land there through no gate.
  List<Edges> edges_;                    // By set of abilities.

  // Of the set in hand.
  Body flying_;
  Flood::Flight flight_;
  List<Edge> found_;
  List<std::uint32_t> last_edge_;  // By the node that it enters.
  List<std::uint32_t> opened_;
  List<Relay> relays_;
  List<Node> relay_of_;
  std::uint32_t launches_ = 0;
  int floods_ = 0;
};

}  // namespace warren::detail::side
