// A mission while it is being written.
//
// Two facts keep it safe. From any room, in any state, the player can walk back to the hub. And
// from the hub they can reach every open room of each chapter that they have entered, with no key
// that is not paid for (see keys.hpp). So a link that is opened from its later end can join any two
// open rooms.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/recipes/detail/temple/board.hpp"
#include "warren/recipes/detail/temple/outline.hpp"

namespace warren::detail::story {

// What the story knows of a room.
struct Scene {
  Cell cell = 0;  // The hub's north-west one, if it is large.
  int chapter = 0;
  int zone = 0;             // The rooms of one zone are joined by plain doors.
  RoomId parent = no_room;  // The room before it, on the way that the player is meant to come.
  bool open = true;         // Whether more may be joined to it.
  int links = 0;
  int heat = 0;         // Added to its intensity.
  bool reward = false;  // It is the end of a way, and waits for something to hold.
  bool holds = false;
  bool stairs = false;
  bool by_key_door = false;
  // Of a room that has grown: the north-west cell of a 2x2 block, and its cells of that as bits.
  Cell corner = 0;
  std::uint32_t cells = 0;
};

// A way out of a room, to a cell beside it.
struct Port {
  RoomId room;
  Cell cell;
  Cell next;
};

class Draft {
 public:
  Draft(const Outline& its_outline, Board its_board)
      : outline(&its_outline), board(std::move(its_board)) {
    const std::size_t rooms = to_size(outline->rooms);
    graph.rooms.reserve(rooms);
    graph.links.reserve(3 * rooms / 2);
    graph.things.reserve(rooms / 2);
    graph.needs.reserve(rooms / 2);
    scenes.reserve(rooms);
    joints.reserve(3 * rooms / 2);
    for (List<RoomId>& list : members) list.reserve(32);
  }

  const Outline* outline;
  Board board;
  Graph graph;  // Its things are not yet in order.
  List<Scene> scenes;
  List<std::array<Cell, 2>> joints;  // By link: the cells at its `from` and its `to`.
  List<List<RoomId>> members{outline->chapters.size()};  // By chapter.
  List<LinkId> latches;                                  // Their items are named last.
  List<RoomId> needed;                                   // Rooms that the player has to visit.
  List<LinkId> passes;                                   // Links that the player has to take.
  List<RoomId> candidates;  // Of the choice in hand. It is kept for its memory.
  Exits exits{to_size(outline->rooms), graph.links};
  RoomId hub = no_room;
  RoomId at_boss = no_room;  // The room in which the boss's door is seen.
  LinkId boss_door = no_link;
  bool large_hub = false;
  bool boss_aside = false;  // Else the first ring must go round the boss, if the hub is small.
  int zones = 1;

  RoomId add_room(const Scene& scene, Name role = Name::normal) {
    const RoomId id = graph.add_room({.role = role});
    scenes.push_back(scene);
    members[scene.chapter].push_back(id);
    board.give(scene.cell, id);
    return id;
  }

  LinkId join(Cell from, Cell to) {
    const Link link = {board.room_in(from), board.room_in(to)};
    graph.links.push_back(link);
    joints.push_back({from, to});
    exits.add(link);
    const bool stairs = gap(from, to) == board.layer();
    for (const RoomId room : {link.from, link.to}) {
      ++scenes[room].links;
      scenes[room].stairs |= stairs;
    }
    if (stairs) graph.links.back().kind = LinkKind::stairs;
    return newest_link();
  }

  // A new room beyond a port, in the same chapter and zone, and as open. Its link is the newest.
  RoomId extend(const Port& port) {
    const Scene& from = scenes[port.room];
    const RoomId room = add_room({port.next, from.chapter, from.zone, port.room, from.open});
    join(port.cell, port.next);
    return room;
  }
  [[nodiscard]] LinkId newest_link() const { return to_u32(graph.links.size() - 1); }
  // Of a room with just one.
  [[nodiscard]] LinkId only_link(RoomId room) const { return Exits::link(exits.first(room)); }

  // Calls `visit(port)` for each side of a room, whatever lies beyond it.
  template <class Visit>
  void each_port(RoomId room, Visit visit) const {
    const Cell first = scenes[room].cell;
    if (room != hub || !large_hub) {
      for (const int step : board.steps) visit(Port{room, first, first + step});
      return;
    }
    for (const Cell cell : block_at(first)) {
      for (const int step : board.steps) {
        if (board.room_in(cell + step) != room) visit(Port{room, cell, cell + step});
      }
    }
  }
  [[nodiscard]] std::array<Cell, 4> block_at(Cell first) const {
    const int down = board.step(Side::south);
    return {first, first + 1, first + down, first + down + 1};
  }

  void put(RoomId room, ThingKind kind, Name name) {
    graph.things.push_back({room, kind, name});
    scenes[room].holds = true;
  }
  Name new_token() { return graph.names.intern(say({token_prefix, ++tokens_})); }

  // Bars a link until the player has come to its `from` some other way.
  void latch(LinkId link) {
    graph.add_need(link, Name::none);
    latches.push_back(link);
    scenes[graph.links[link].from].holds = true;
  }
  void turn_round(LinkId link) {
    std::swap(graph.links[link].from, graph.links[link].to);
    std::swap(joints[link][0], joints[link][1]);
  }

  void follow_lever(LinkId link, bool on) {
    graph.links[link].toggle = Name::crystal;
    graph.links[link].on = on;
  }

  void drop(LinkId link) {
    graph.links[link].kind = LinkKind::drop;
    graph.links[link].one_way = true;
  }
  [[nodiscard]] bool is_plain(LinkId link) const {
    return graph.links[link].kind == LinkKind::door && !graph.links[link].locked();
  }
  // With nothing in it, and nothing on its door.
  [[nodiscard]] bool is_bare_dead_end(RoomId room) const {
    return scenes[room].links == 1 && scenes[room].open && !scenes[room].holds &&
           room != graph.start && is_plain(only_link(room));
  }

  // Moves between two rooms, heedless of locks and without the link `but`; at most `most`.
  int moves_between(RoomId from, RoomId to, int most, LinkId but = no_link) {
    marks_[from] = ++mark_;
    queue_.assign(1, {from, 0});
    breadth_first(queue_, [&](std::pair<RoomId, int> here) {
      const auto [room, moves] = here;
      if (moves + 1 >= most) return true;
      for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
        const RoomId next = exits.beyond(exit);
        if (Exits::link(exit) == but || std::exchange(marks_[next], mark_) == mark_) continue;
        queue_.push_back({next, moves + 1});
        if (next == to) return true;
      }
      return false;
    });
    return queue_.back().first == to ? queue_.back().second : most;
  }

 private:
  int tokens_ = 0;
  std::uint32_t mark_ = 0;
  List<std::uint32_t> marks_{to_size(outline->rooms)};
  List<std::pair<RoomId, int>> queue_;  // With the moves to it.
};

// Keeps the offer of least cost.
template <class T>
struct Cheapest {
  T best = {};
  int cost = INT32_MAX;

  void offer(const T& each, int its_cost) {
    if (its_cost >= cost) return;
    best = each;
    cost = its_cost;
  }
  explicit operator bool() const { return cost != INT32_MAX; }
};

// Adds a dead end to one of these rooms, where it fills a gap and makes a fork. no_room if none is
// open and has space. With `anywhere`, only the boss's room counts as closed.
inline RoomId add_dead_end(Draft& draft, View<const RoomId> rooms, Random<>& random,
                           bool anywhere = false) {
  Cheapest<Port> place;
  for (const RoomId room : rooms) {
    const Scene& scene = draft.scenes[room];
    if (anywhere ? draft.graph.rooms[room].role == Name::boss : !scene.open) continue;
    const int crowding = scene.links == 2 ? 0 : scene.links == 1 ? (scene.holds ? 12 : 5) : 4;
    draft.each_port(room, [&](const Port& port) {
      if (!draft.board.is_free(port.next)) return;
      place.offer(port, 2 * draft.board.price(port.next) + draft.board.free_sides(port.next) +
                            crowding + random.between(0, 4));
    });
  }
  return place ? draft.extend(place.best) : no_room;
}

// A dead end to which nothing more is joined, off a room from `first` to before `end`; or no_room.
inline RoomId add_closet(Draft& draft, RoomId first, RoomId end, Random<>& random) {
  List<RoomId>& rooms = draft.candidates;
  rooms.clear();
  for (RoomId room = first; room < end; ++room) rooms.push_back(room);
  const RoomId closet = add_dead_end(draft, rooms, random);
  if (closet != no_room) draft.scenes[closet].open = false;
  return closet;
}

}  // namespace warren::detail::story
