// Graphs of a few rooms in which the rules of locks meet each other: all of them, or dense ones at
// random. Larger and sparser graphs hide the faults that need three rules in one place.
#pragma once

#include <array>
#include <vector>

#include <warren/warren.hpp>

namespace support {

// Everything that can be added to a graph. The first kinds are for a link, and the rest for a room.
enum class Mark : std::uint8_t {
  one_way,
  key,  // A second raises the cost.
  need,
  other_need,
  alternatives,
  unless,
  toggle_on,
  toggle_off,
  a_key,
  an_item,
  other_item,
  a_lever,
  forced,
  held,
};
inline constexpr int link_marks = 8;
inline constexpr int room_marks = 6;

// The names that marks use. Another set of them makes rules that have nothing to do with these.
struct MarkNames {
  warren::Name key, item, other, toggle;
};

// False, with nothing changed, if it would add nothing. `at` is a link or a room.
inline bool add_mark(warren::Graph& graph, Mark mark, std::uint32_t at, const MarkNames& names) {
  using namespace warren;
  Link* const link = mark < Mark::a_key ? &graph.links[at] : nullptr;
  switch (mark) {
    case Mark::one_way: return !std::exchange(link->one_way, true);
    case Mark::key: std::exchange(link->key, names.key) == Name::none ? 0 : ++link->cost; break;
    case Mark::need: graph.add_need(at, names.item); break;
    case Mark::other_need: graph.add_need(at, names.other); break;
    case Mark::alternatives:
      if (link->terms.count > 0 && graph.terms_of(*link).back().alternative != Term::unless)
        return false;
      for (const Name item : {names.item, names.other}) graph.add_alternative(at, {&item, 1});
      break;
    case Mark::unless:
      for (const Term term : graph.terms_of(*link)) {
        if (term == Term{names.item}) return false;
      }
      graph.add_unless(at, names.item);
      break;
    case Mark::toggle_on:
    case Mark::toggle_off:
      if (link->toggle != Name::none) return false;
      link->toggle = names.toggle;
      link->on = mark == Mark::toggle_on;
      break;
    case Mark::a_key: graph.add_thing({at, ThingKind::key, names.key}); break;
    case Mark::an_item: graph.add_thing({at, ThingKind::item, names.item}); break;
    case Mark::other_item: graph.add_thing({at, ThingKind::item, names.other}); break;
    case Mark::a_lever: graph.add_thing({at, ThingKind::lever, names.toggle}); break;
    case Mark::forced: return !std::exchange(graph.rooms[at].forced, true);
    case Mark::held:
      if (at != graph.start) return false;
      graph.held.push_back(names.item);
  }
  return true;
}

// Visits every graph whose links and marks number `size` at most, with the start first, the goal
// last, and each room on some link. Links may repeat, and may lead from a room to itself.
template <class Visit>
class EveryGraph {
 public:
  EveryGraph(warren::RoomId rooms, int size, Visit visit) : rooms_(rooms), visit_(visit) {
    warren::Graph graph;
    graph.rooms.resize(rooms);
    graph.goals = {rooms - 1};
    names_ = {warren::Name::small_key, graph.names.intern("a"), graph.names.intern("b"),
              warren::Name::crystal};
    add_links(graph, 0, size);
  }

 private:
  // A link that runs backward is one-way, or it would be the same as its reverse.
  void add_links(const warren::Graph& graph, std::uint32_t first, int left) {
    std::uint32_t touched = 0;
    for (const warren::Link& link : graph.links) touched |= 1U << link.from | 1U << link.to;
    if (touched + 1 == 1U << rooms_) add_marks(graph, 0, left);
    for (std::uint32_t pair = first; pair < rooms_ * (rooms_ - 1); ++pair) {
      const warren::Link link = {
          .from = pair / rooms_, .to = pair % rooms_, .one_way = pair / rooms_ > pair % rooms_};
      if (left < (link.one_way ? 2 : 1)) continue;
      warren::Graph larger = graph;
      larger.add_link(link);
      add_links(larger, pair, left - (link.one_way ? 2 : 1));
    }
  }

  void add_marks(const warren::Graph& graph, std::uint32_t first, int left) {
    visit_(graph);
    const auto on_links = static_cast<std::uint32_t>(graph.links.size()) * link_marks;
    for (std::uint32_t i = first; left > 0 && i < on_links + (rooms_ - 1) * room_marks; ++i) {
      const std::uint32_t mark =
          i < on_links ? i % link_marks : link_marks + (i - on_links) % room_marks;
      const std::uint32_t at = i < on_links ? i / link_marks : (i - on_links) / room_marks;
      warren::Graph larger = graph;
      if (add_mark(larger, static_cast<Mark>(mark), at, names_)) add_marks(larger, i, left - 1);
    }
  }

  warren::RoomId rooms_;
  Visit visit_;
  MarkNames names_ = {};
};

// Three to seven rooms. Each graph has its own taste in marks, so that some are all keys and drops,
// and others all items that open one link and shut another.
inline warren::Graph dense_graph(warren::Random<>& random) {
  using namespace warren;
  Graph graph;
  const RoomId rooms = 3 + random.below(5);
  graph.rooms.resize(rooms);
  graph.goals = {rooms - 1};
  if (random.chance(5)) graph.goals.push_back(1 + random.below(rooms - 1));
  for (RoomId room = 1; room < rooms; ++room)
    graph.add_link({.from = random.chance(40) ? room - 1 : random.below(room), .to = room});
  for (int extra = random.between(0, 3); extra > 0; --extra) {
    const RoomId from = random.below(rooms - 1);
    graph.add_link({.from = from, .to = random.below(random.chance(20) ? rooms : rooms - 1)});
  }
  const std::array<Name, 3> items = {graph.names.intern("a"), graph.names.intern("b"),
                                     graph.names.intern("c")};
  const std::array<MarkNames, 2> names = {
      MarkNames{Name::small_key, items[0], items[1], Name::crystal},
      MarkNames{graph.names.intern("big"), items[1], items[2], graph.names.intern("moon")}};
  const int second = random.chance(50) ? 0 : 35;
  std::vector<Mark> taste;
  const auto like = [&](int times, std::initializer_list<Mark> marks) {
    for (; times > 0; --times) taste.insert(taste.end(), marks);
  };
  like(random.between(0, 5), {Mark::key, Mark::a_key});
  like(random.between(0, 2), {Mark::need, Mark::an_item, Mark::an_item});
  like(random.between(0, 1), {Mark::other_need, Mark::alternatives, Mark::other_item});
  like(random.between(0, 2), {Mark::unless, Mark::an_item});
  like(random.between(0, 1), {Mark::toggle_on, Mark::toggle_off, Mark::a_lever, Mark::a_lever});
  like(random.between(0, 2), {Mark::forced});
  like(random.between(0, 7) / 7, {Mark::held});
  like(random.between(1, 3), {Mark::one_way});
  for (int left = random.between(4, 3 * static_cast<int>(rooms)); left > 0; --left) {
    const Mark mark = random.pick(taste);
    // Things lie early more often than late, so that most graphs can be won.
    const std::uint32_t at = mark < Mark::a_key
                                 ? random.below(static_cast<std::uint32_t>(graph.links.size()))
                                 : random.below(1 + random.below(rooms - 1));
    if (mark < Mark::a_key || graph.things.size() < 8)
      add_mark(graph, mark, at, names[random.chance(second) ? 1 : 0]);
  }
  return graph;
}

}  // namespace support
