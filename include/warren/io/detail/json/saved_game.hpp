// Writes and reads a State. A link goes by its two rooms, and a thing by its room and name, so a
// save still holds after a hand-made graph has grown. Among like ones, "nth" tells which.
#pragma once

#include <algorithm>
#include <map>
#include <tuple>

#include "warren/io/detail/json/records.hpp"
#include "warren/io/state_json.hpp"
#include "warren/locks/detail/validate_state.hpp"
#include "warren/model/detail/validate_records.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren {
namespace detail {

// The locked links, or the things, that a save cannot tell apart by name.
using LikeOnes = std::map<std::tuple<RoomId, std::uint32_t, Name>, std::vector<std::uint32_t>>;

inline LikeOnes::key_type likeness(const Link& link) {
  return {lesser(link.from, link.to), greater(link.from, link.to), link.key};
}
inline LikeOnes::key_type likeness(const Thing& thing) {
  return {thing.room, to_u32(thing.kind), thing.name};
}

template <class Record>
LikeOnes like_ones(const std::vector<Record>& records) {
  LikeOnes all;
  for (std::uint32_t i = 0; i < records.size(); ++i) all[likeness(records[i])].push_back(i);
  return all;
}

// Whether a stage of Warren's has placed, paced or locked it. A graph that is only a designer's own
// words may be edited between two versions of a game, and its saves should outlive that.
inline bool is_generated(const Graph& graph) {
  return std::any_of(graph.rooms.begin(), graph.rooms.end(), [](const Room& room) {
    return !room.bounds.empty() || room.depth != 0 || room.tier != 0;
  });
}

// A hash of all that a save rests on: the rooms, what lies in them, and the links that ask
// anything. The other links are left out, since a game may dig more.
inline std::string puzzle_hash(const Graph& graph) {
  Graph puzzle = {.start = graph.start,
                  .goals = graph.goals,
                  .things = graph.things,
                  .held = graph.held,
                  .names = graph.names,
                  .needs = graph.needs,
                  .terms = graph.terms};
  for (const Room& room : graph.rooms) {
    puzzle.add_room(
        {.id = room.id, .bounds = room.bounds, .at = {0, 0, room.at.floor}, .forced = room.forced});
  }
  for (Link link : graph.links) {
    link.fields = FieldsId::none;
    link.templates = {};
    link.template_name = Name::none;
    if (link.locked() || link.one_way) puzzle.add_link(link);
  }
  return fmt::format("{:016x}", fingerprint(puzzle));
}

// What a save of version 1 has instead: a hash of where the rooms without names lie.
inline std::string layout_hash(const Graph& graph) {
  std::uint64_t hash = 0;
  for (const Room& room : graph.rooms) {
    const Rect box = room.bounds;
    if (room.id != Name::none || box.empty()) continue;
    for (const int number : {box.x, box.y, box.width, box.height, room.at.floor})
      hash = scramble(hash + to_u32(number) + 1);
  }
  return hash == 0 ? "" : fmt::format("{:016x}", hash);
}

inline Result<void> write_state(const Graph& graph, const State& state, const Sink& sink) {
  JsonOutput out(graph, sink);
  if (auto ok = out.quote_names(); !ok) return ok;
  const auto write_names = [&](std::string_view key, const std::vector<Name>& names) {
    out.field(key);
    out.row(names, [&](Name name) { out.put(out.name(name)); });
  };
  const auto end_entry = [&](const std::vector<std::uint32_t>& like, std::uint32_t index) {
    const auto nth = std::lower_bound(like.begin(), like.end(), index) - like.begin();
    nth == 0 ? out.put('}') : out.print(", \"nth\": {}}}", nth + 1);
  };
  const bool generated = is_generated(graph);
  out.print("{{\n  \"format\": \"warren-state\",\n  \"version\": {}", generated ? 2 : 1);
  if (generated) {
    out.field("dungeon");
    out.print("\"{}\"", puzzle_hash(graph));
  }
  out.field("room");
  out.put(out.id(state.room));
  write_names("keys", state.keys);
  write_names("items", state.items);
  write_names("toggles", state.toggles);

  const LikeOnes links = like_ones(graph.links);
  out.field("unlocked");
  out.lines(state.unlocked.size(), [&](std::size_t i) {
    const Link& link = graph.links[state.unlocked[i]];
    out.print(R"({{"from": {}, "to": {}, "key": {})", out.id(link.from), out.id(link.to),
              out.name(link.key));
    end_entry(links.at(likeness(link)), state.unlocked[i]);
  });
  const LikeOnes things = like_ones(graph.things);
  out.field("taken");
  out.lines(state.taken.size(), [&](std::size_t i) {
    const Thing& thing = graph.things[state.taken[i]];
    out.print(R"({{"room": {}, "{}": {})", out.id(thing.room),
              thing.kind == ThingKind::key ? "key" : "item", out.name(thing.name));
    end_entry(things.at(likeness(thing)), state.taken[i]);
  });
  out.put("\n}\n");
  out.flush();
  return {};
}

class StateReader {
 public:
  explicit StateReader(const Graph& graph) : graph_(graph) {
    for (RoomId id = 0; id < graph.rooms.size(); ++id) rooms_.emplace(graph.label(id), id);
  }

  State read(JsonValue root) const {
    if (root.needed("format").text() != "warren-state" && root["format"]) {
      root["format"].expected("\"warren-state\"");
    }
    refuse_newer(root["version"], 2);
    root.allow_only(words("format", "version", "dungeon", "layout", "room", "keys", "items",
                          "toggles", "unlocked", "taken"));
    for (const auto& [hash, own] :
         {std::pair(root["dungeon"], &puzzle_hash), std::pair(root["layout"], &layout_hash)}) {
      if (hash && lower_case(hash.text()) != own(graph_))
        hash.refuse("the game was saved in another dungeon; check the seed and the options");
    }
    State state = {.room = room(root.needed("room"))};
    root["keys"].each([&](JsonValue key) { state.keys.push_back(name(key)); });
    root["items"].each([&](JsonValue item) { state.items.push_back(name(item)); });
    root["toggles"].each([&](JsonValue toggle) { state.toggles.push_back(name(toggle)); });

    const LikeOnes links = like_ones(graph_.links);
    root["unlocked"].each([&](JsonValue entry) {
      entry.allow_only(words("from", "to", "key", "nth"));
      const Link link = {.from = room(entry.needed("from")),
                         .to = room(entry.needed("to")),
                         .key = name(entry.needed("key"))};
      state.unlocked.push_back(find(links, likeness(link), entry, "locked door"));
    });
    const LikeOnes things = like_ones(graph_.things);
    root["taken"].each([&](JsonValue entry) {
      const ThingKind kind = entry["key"] ? ThingKind::key : ThingKind::item;
      const std::string_view word = entry["key"] ? "key" : "item";
      entry.allow_only(words("room", word, "nth"));
      const Thing thing = {room(entry.needed("room")), kind, name(entry.needed(word))};
      state.taken.push_back(find(things, likeness(thing), entry, word));
    });
    return state;
  }

 private:
  [[nodiscard]] RoomId room(JsonValue id) const {
    const auto found = rooms_.find(id.text_or_whole());
    if (found != rooms_.end()) return found->second;
    if (id) id.refuse("the dungeon has no room " + in_quotes(id.spelling()));
    return 0;
  }

  [[nodiscard]] Name name(JsonValue text) const {
    const Name found = graph_.names.find(text.text());
    if (text && found == Name::none)
      text.refuse("the dungeon has no " + in_quotes(text.spelling()));
    return found;
  }

  static std::uint32_t find(const LikeOnes& all, const LikeOnes::key_type& key, JsonValue entry,
                            std::string_view what) {
    const std::size_t nth = to_size(greater(1, entry["nth"].whole(1, INT32_MAX)));
    const auto like = all.find(key);
    if (like != all.end() && nth <= like->second.size()) return like->second[nth - 1];
    entry.refuse(say({"the dungeon has no such ", what}));
    return 0;
  }

  const Graph& graph_;
  std::map<std::string, RoomId, std::less<>> rooms_;
};

}  // namespace detail

WARREN_API Result<std::string> to_json(const Graph& graph, const State& state) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return detail::collect([&](const Sink& sink) { return detail::write_state(graph, state, sink); });
}

WARREN_API Result<State> read_state(const Graph& graph, std::string_view text) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(text, tree); !ok) return ok.error();
  State state = detail::StateReader(graph).read({tree, 0});
  if (tree.error) return *tree.error;
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return state;
}

}  // namespace warren
