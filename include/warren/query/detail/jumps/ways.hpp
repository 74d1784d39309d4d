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
  int rise = 0;  // Of the jump from there that touches it.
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
    SureMoves moves(stage.map, body);
    for (std::uint32_t gate = 0; gate < gates.all.size(); ++gate) {
      const Link& link = graph_.links[gates.all[gate].link];
      link.jumps() ? join_pads(gates.all[gate], link)
                   : gates.cross(gate, moves, footings, keeps_jump());
      if (!link.jumps()) watch_doors(gate, link);
    }
    for (const OwnMove& move : gravity.moves) drop_at(move.to);
  }

  [[nodiscard]] Body body_with(Abilities held) const {
    Body with = body;
    for (const Ability& ability : gravity.abilities) {
      if ((held & bit_of(ability.item)) != 0) with = improved(with, ability.figures);
    }
    return with;
  }
  // Whether no ability changes it. A higher jump can lose moves, since it meets a ceiling sooner.
  [[nodiscard]] bool keeps_jump() const {
    return body_with(~0U).jump_max == body.jump_max && body_with(~0U).jump == body.jump;
  }
  // 0 for any other item.
  [[nodiscard]] Abilities bit_of(std::string_view item) const {
    return is_among(item, items) ? 1U << index_of(item, items) : 0;
  }
  [[nodiscard]] bool is_footing(Node node) const { return node < footings.all.size(); }

  // The place that a body put at `at` comes to, or 0 if there is none or it does not fit.
  [[nodiscard]] int place_under(Position at) const {
    int cell = feet_at(at);
    if (stage.map.clear(cell) && !stage.map.on_rung(cell)) cell = stage.map.rest(cell);
    return stage.map.is_place(cell) ? cell : 0;
  }
  // Whether it has such a place, and lives through the fall to it.
  [[nodiscard]] bool is_grounded(Position at) const {
    const int below = place_under(at);
    return below != 0 && (below - feet_at(at)) / stage.map.down() <= body.fall;
  }

  // The player may be put at `at`, and steer as they fall from it. Call it before under().
  void drop_at(Position at) {
    if (const int below = place_under(at); below != 0) drop_at(at, footings.of(below));
  }

  // Call it for everything before the first call of under(). What hangs in the air is surely taken
  // by a jump from straight below, and possibly by any flight that touches it.
  Spot spot_at(Position at) {
    const int own = stage.cell(at);
    if (stage.map.is_place(own)) return {footings.of(own), own};
    const int below = place_under(at);
    const int rise = greater(0, (below - own) / stage.map.down() - body.height + 1);
    const bool in_reach = below != 0 && rise <= body.jump;
    if (hanging_[own] == nothing) hanging_[own] = in_reach ? footings.of(below) : nodes++;
    // In flight the feet may be high in their row, and the head in one row more.
    for (int row = 0; row <= body.height; ++row) flood_.watch(own + row * stage.map.down());
    return in_reach ? Spot{hanging_[own], below, rise} : Spot{hanging_[own], own};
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
  int under_hole = 0;  // If not 0, a flight may go on from here up a drop, and is not followed.

 private:
  static constexpr int most_doors_in_line = 16;  // That one flight passes.

  // A tile outside a gate, by which a flight may enter or leave it.
  struct Mouth {
    std::uint32_t gate;
    std::size_t side;
    int cell;
  };

  // A fall that begins at a node.
  struct Relay {
    Launch launch;
    Node node;
  };

  [[nodiscard]] int feet_at(Position at) const {
    const int cell = stage.cell(at);
    return !stage.map.fits(cell) && body.height > 1 ? cell + stage.map.down() : cell;
  }

  void drop_at(Position at, Node node) {
    const int cell = feet_at(at);
    if (!stage.map.fits(cell) || stage.map.is_place(cell)) return;
    // A jump from the ground comes to rest as high.
    if (is_footing(node) && stage.map.drop(cell) <= body.jump) return;
    drops_.push_back({{cell, 1, Launch::From::fall}, node});
  }

  void join_pads(Gate& gate, const Link& link) {
    const std::span<const Door> pads = graph_.doors_of(link);
    const std::array<Spot, 2> spots = {spot_at(pads.front().at), spot_at(pads.back().at)};
    gate.ends = {spots[0].node, spots[1].node};
    gate.cells = {spots[0].cell, spots[1].cell};
    gate.entered = {true, !link.one_way};
    drop_at(pads.front().at, spots[0].node);
    drop_at(pads.back().at, spots[1].node);
    for (std::size_t side = 0; side < 2; ++side) {
      if (!is_footing(gate.ends[0]) || !is_footing(gate.ends[1]) || !gate.entered[side]) continue;
      const Position from = stage.position(gate.cells[side]);
      if (spots[side].rise > 0)
        gate.crossings[side].push_back({SideMoveKind::jump, from, from, spots[side].rise});
      gate.crossings[side].push_back(
          {SideMoveKind::travel, from, stage.position(gate.cells[1 - side])});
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
      if (step == 1) launch(node, {first, count});
      for (int cell = first; cell < first + count * step; cell += step)
        launch_from_ladder(node, cell);
    }
    for (std::uint32_t gate = 0; gate < gates.all.size(); ++gate) {
      set_open(gate, true);
      for (const int cell : gates.all[gate].inner) {
        if (stage.map.stands(cell)) launch(nothing, {cell});
        launch_from_ladder(nothing, cell);
      }
      set_open(gate, false);
    }
    const auto fall_on = [&](Relay relay) {
      const std::uint32_t gate = gates.around(relay.launch.cell);
      if (gate != nothing) set_open(gate, true);
      launch(gate == nothing ? relay.node : nothing, relay.launch);
      if (gate != nothing) set_open(gate, false);
    };
    for (const Relay drop : drops_) fall_on(drop);
    breadth_first(relays_, fall_on);
    drop_idle_relays();
  }

  // The player may hang below its foot, by the hands.
  void launch_from_ladder(Node source, int cell) {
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

  // Flies with the gates shut, and again with each that it comes up to open. What it reaches only
  // then counts as reached from the end of any gate that opens onto the same air, so no edge passes
  // a gate. `source` is `nothing` for a launch from inside one, which is open.
  void launch(Node source, Launch from) {
    const std::size_t held_open = opened_.size();
    flight_.sees_all = held_open > 0;
    flood_.fly(flying_, from, flight_);
    ++launches_;
    for (const List<int>* cells : {&flight_.landings, &flight_.sights}) {
      for (const int cell : source == nothing ? View<const int>() : *cells)
        in_plain_flight_[cell] = launches_;
    }
    for (int round = 0; open_what_it_meets(); ++round) {
      if (round == most_doors_in_line) crowded_at = from.cell;
      flight_.sees_all = true;
      flood_.fly(flying_, from, flight_);
      if (round == most_doors_in_line) break;
    }
    // The top of a door that has been opened here is ground while that door is shut.
    for (const int cell : opened_.empty() ? View<const int>() : flight_.sights) {
      if (footings.of(cell) != nothing && !stage.map.is_place(cell))
        flight_.landings.push_back(cell);
    }
    find_mouths();
    const auto reach = [&](Node to, int cell) {
      if (in_plain_flight_[cell] == launches_) return add(source, to, from, cell);
      const std::uint32_t inside = gates.around(cell);
      for (std::size_t side = 0; inside != nothing && side < 2; ++side)
        add(gates.all[inside].ends[side], to, from, cell);
      for (const Mouth& mouth : mouths_) {
        if (inside == nothing && air_at(mouth.cell) == air_at(cell))
          add(gates.all[mouth.gate].ends[mouth.side], to, from, cell);
      }
    };
    for (const Mouth& mouth : mouths_) {
      Gate& gate = gates.all[mouth.gate];
      if (mouth.side == 1 && graph_.links[gate.link].one_way) continue;
      // It is only on its way out, unless it came there by no gate or by another.
      bool enters =
          in_plain_flight_[mouth.cell] == launches_ || gates.around(mouth.cell) != nothing;
      for (const Mouth& other : mouths_)
        enters = enters || (&other != &mouth && air_at(other.cell) == air_at(mouth.cell));
      gate.entered[mouth.side] = gate.entered[mouth.side] || enters;
      reach(gate.ends[mouth.side], mouth.cell);
    }
    for (const int cell : flight_.landings) {
      if (footings.of(cell) != nothing && gates.around(cell) == nothing)
        reach(footings.of(cell), cell);
    }
    for (const Launch& relay : flight_.relays) reach(node_of(relay), relay.cell);
    List<Spot> firsts;
    for (const int cell : flight_.sights) {
      for (int row = 0; row <= body.height; ++row) {
        const Node thing = hanging_[cell - row * stage.map.down()];
        if (thing == nothing) continue;
        reach(thing, cell);
        touch({thing, cell}, from, firsts);
      }
    }
    while (opened_.size() > held_open) set_open(opened_.back(), false);
  }

  // One flight may touch several things. The highest in each air stands for them all.
  void touch(Spot thing, Launch launch, List<Spot>& firsts) {
    const Launch from = {thing.cell};
    if (const std::uint32_t gate = gates.around(thing.cell); gate != nothing) {
      for (const Node end : gates.all[gate].ends) add(thing.node, end, from, thing.cell);
      return;
    }
    const int down = stage.map.down();
    for (Spot& first : firsts) {
      if (air_at(first.cell) != air_at(thing.cell)) continue;
      add(first.node, thing.node, {first.cell}, thing.cell);
      add(thing.node, first.node, from, first.cell);
      if (thing.cell / down >= first.cell / down) return;
      first = thing;
      return fly_on(thing.node, thing.cell, launch);
    }
    firsts.push_back(thing);
    fly_on(thing.node, thing.cell, launch);
  }

  // Having touched a thing in the air, the player may land wherever the flight does. But well below
  // the launch they are falling, and rise only by an air jump.
  void fly_on(Node thing, int from, Launch launch) {
    const int down = stage.map.down();
    const int rise = flying_.height + (flying_.air_jump ? flying_.jump_max + 1 : 0);
    const int top = from / down >= launch.cell / down + 2 ? from / down - rise : 0;
    const auto follows = [&](int cell) {
      return cell / down >= top && air_at(cell) == air_at(from);
    };
    for (const int cell : flight_.landings) {
      if (footings.of(cell) != nothing && follows(cell))
        add(thing, footings.of(cell), {from}, cell);
    }
    for (const Mouth& mouth : mouths_) {
      if (follows(mouth.cell))
        add(thing, gates.all[mouth.gate].ends[mouth.side], {from}, mouth.cell);
    }
    for (const Launch& relay : flight_.relays) {
      if (air_at(relay.cell) == air_at(from)) add(thing, node_of(relay), {from}, relay.cell);
    }
  }

  template <class Visit>
  void each_mouth(Visit visit) {
    const int down = stage.map.down();
    for (const int cell : gates.all.empty() ? View<const int>() : flight_.sights) {
      for (const int next : {cell - down, cell + 1, cell + down, cell - 1}) {
        const std::uint32_t gate = next < Terrain::roof * down ? nothing : gates.around(next);
        if (gate != nothing && gate != gates.around(cell))
          visit(Mouth{gate, gates.side_of(gate, cell), cell});
      }
    }
  }

  // False if it meets no gate that is shut.
  bool open_what_it_meets() {
    const std::size_t before = opened_.size();
    each_mouth([&](Mouth mouth) {
      const Link& link = graph_.links[gates.all[mouth.gate].link];
      if (is_among(mouth.gate, opened_)) return;
      if (mouth.side == 0 || !link.one_way) return set_open(mouth.gate, true);
      if (gates.is_hole(link, graph_.doors_of(link).back())) under_hole = mouth.cell;
    });
    return opened_.size() > before;
  }

  // The same for the cells of the flight that no gate parts.
  [[nodiscard]] int air_at(int cell) const { return opened_.empty() ? 0 : airs_[cell]; }

  // One for each side of each gate that the flight enters, and each air.
  void find_mouths() {
    const int down = stage.map.down();
    mouths_.clear();
    if (opened_.empty()) return;
    airs_.resize(hanging_.size());
    List<std::uint32_t> entered;
    for (const List<int>* cells : {&flight_.sights, &flight_.landings}) {
      for (const int cell : *cells) {
        const std::uint32_t gate = gates.around(cell);
        airs_[cell] = gate == nothing ? -1 : 0;
        // A flood stops at the top of a ladder, where the player can climb down.
        const std::uint32_t under =
            stage.map.on_rung(cell + down) ? gates.around(cell + down) : nothing;
        for (const std::uint32_t each : {gate, under}) {
          if (each != nothing && !is_among(each, entered)) entered.push_back(each);
        }
      }
    }
    List<int> order;
    for (const List<int>* cells : {&flight_.sights, &flight_.landings}) {
      for (const int first : *cells) {
        if (airs_[first] != -1) continue;
        order.assign(1, airs_[first] = first);
        breadth_first(order, [&](int cell) {
          for (const int next : {cell - down, cell + 1, cell + down, cell - 1}) {
            if (airs_[next] != -1) continue;
            airs_[next] = first;
            order.push_back(next);
          }
        });
      }
    }
    each_mouth([&](Mouth mouth) {
      bool known = !is_among(mouth.gate, entered);
      for (Mouth& other : mouths_) {
        if (other.gate != mouth.gate || other.side != mouth.side ||
            air_at(other.cell) != air_at(mouth.cell))
          continue;
        if (in_plain_flight_[mouth.cell] == launches_) other = mouth;
        known = true;
      }
      if (!known) mouths_.push_back(mouth);
    });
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
  List<std::uint32_t> in_plain_flight_;  // By cell: the last launch to come there by no gate.
  List<Relay> drops_;
  List<Edges> edges_;  // By set of abilities.

  // Of the set in hand.
  Body flying_;
  Flood::Flight flight_;
  List<Edge> found_;
  List<std::uint32_t> last_edge_;  // By the node that it enters.
  List<std::uint32_t> opened_;
  List<Mouth> mouths_;
  List<int> airs_;  // By cell.
  List<Relay> relays_;
  List<Node> relay_of_;
  std::uint32_t launches_ = 0;
};

}  // namespace warren::detail::side
