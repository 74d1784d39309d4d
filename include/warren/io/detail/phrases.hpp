// Rooms, locks and steps in a designer's words.
#pragma once

#include <fmt/ranges.h>

#include <set>

#include "warren/io/detail/words.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/detail/conditions.hpp"

namespace warren::detail {

// A message that holds a user's names, with what could drive a terminal escaped.
inline std::string printable_line(std::string_view text) {
  std::string out;
  for (std::size_t quote = 0; quote != text.npos; text.remove_prefix(quote + 1)) {
    quote = text.find('"');
    out += printable(text.substr(0, quote)) + (quote == text.npos ? "" : "\"");
  }
  return out;
}

// "a", "a and b", "a, b and c".
inline std::string listed(std::span<const std::string> parts) {
  if (parts.size() < 2) return parts.empty() ? "" : parts[0];
  return fmt::format("{} and {}", fmt::join(parts.first(parts.size() - 1), ", "), parts.back());
}

inline std::string name_words(const Graph& graph, Name name) {
  return printable(graph.names[name]);
}

inline std::string room_words(const Graph& graph, RoomId id) {
  const Room& room = graph.rooms[id];
  const bool numbered = room.id == Name::none || room.id_is_number;
  return (numbered ? "room " : "") + printable(graph.label(id));
}

inline std::string key_words(const Graph& graph, Name kind, int count = 1) {
  if (count > 1) return fmt::format("{} {} keys", count, name_words(graph, kind));
  const bool vowel = graph.names[kind].find_first_of("aeiouAEIOU") == 0;
  return fmt::format("{} {} key", vowel ? "an" : "a", name_words(graph, kind));
}

// Such as "gem", or "3 of gem".
inline std::string item_words(std::string_view item, int count) {
  return count == 1 ? std::string(item) : fmt::format("{} of {}", count, item);
}

// Such as "rope, or ladder and boots".
inline std::string alternative_words(const Graph& graph, const Link& link) {
  std::vector<std::string> choices;
  bool plain = true;
  each_alternative(graph, link, [&](std::span<const Term> terms) {
    std::vector<std::string> items;
    each_counted(terms, [&](Name item, int count) {
      items.push_back(item_words(name_words(graph, item), count));
    });
    plain = plain && items.size() == 1;
    choices.push_back(listed(items));
  });
  return fmt::to_string(fmt::join(choices, plain ? " or " : ", or "));
}

// Such as "takes a small key and needs hookshot". Empty for a link without a lock.
inline std::string lock_words(const Graph& graph, const Link& link) {
  std::vector<std::string> parts;
  if (link.key != Name::none) parts.push_back("takes " + key_words(graph, link.key, link.cost));
  each_counted(graph.needs_of(link), [&](Name item, int count) {
    parts.push_back("needs " + item_words(name_words(graph, item), count));
  });
  if (has_alternatives(graph, link)) parts.push_back("needs " + alternative_words(graph, link));
  for (const Term term : unless_of(graph, link))
    parts.push_back("is shut for good by " + name_words(graph, term.item));
  if (link.toggle != Name::none) {
    parts.push_back(fmt::format("is open only while {} is {}", name_words(graph, link.toggle),
                                link.on ? "on" : "off"));
  }
  return listed(parts);
}

inline std::string door_words(const Graph& graph, LinkId id) {
  static constexpr auto nouns = words("door", "arch", "secret door", "drop", "stair", "portal");
  const Link& link = graph.links[id];
  const std::string from = room_words(graph, link.from);
  const std::string to = room_words(graph, link.to);
  const std::string_view noun = nouns[link.kind];
  return link.one_way ? fmt::format("the one-way {} from {} to {} (link {})", noun, from, to, id)
                      : fmt::format("the {} between {} and {} (link {})", noun, from, to, id);
}

// What is done in a step, to follow "the player can".
inline std::string step_words(const Graph& graph, const Step& step) {
  const std::string room = room_words(graph, step.room);
  switch (step.action) {
    case Action::go: return "go through " + door_words(graph, step.link);
    case Action::unlock:
      return fmt::format("spend {} on {}",
                         key_words(graph, graph.links[step.link].key, graph.links[step.link].cost),
                         door_words(graph, step.link));
    case Action::take_key: return fmt::format("take {} in {}", key_words(graph, step.name), room);
    case Action::take_item: return fmt::format("take {} in {}", name_words(graph, step.name), room);
    case Action::flip: return fmt::format("flip {} in {}", name_words(graph, step.name), room);
    case Action::warp: break;
  }
  return "warp back to " + room;
}

// What a forced room hands over, to follow the step into it.
inline std::string gift_words(const Graph& graph, RoomId room) {
  std::vector<std::string> gifts;
  for (const Thing& thing : graph.things_in(room)) {
    if (thing.kind == ThingKind::key) gifts.push_back(key_words(graph, thing.name));
    if (thing.kind == ThingKind::item) gifts.push_back(name_words(graph, thing.name));
  }
  return gifts.empty() ? "" : ", and be given " + listed(gifts);
}

// Numbered lines. A run of plain moves is one line; a one-way move is worth its own.
inline void append_steps(std::string& out, const Graph& graph, std::span<const Step> steps) {
  const auto plain = [&](std::size_t i) {
    return i < steps.size() && steps[i].action == Action::go &&
           !graph.links[steps[i].link].one_way && !graph.rooms[steps[i].room].forced;
  };
  std::set<RoomId> entered = {graph.start};
  for (std::size_t i = 0, line = 1; i < steps.size(); ++i, ++line) {
    out += fmt::format("{:>4}. ", line);
    if (!plain(i)) {
      out += step_words(graph, steps[i]);
      const RoomId room = steps[i].room;
      const bool arrives = steps[i].action == Action::go && graph.rooms[room].forced;
      out += (arrives && entered.insert(room).second ? gift_words(graph, room) : "") + '\n';
      continue;
    }
    const std::size_t first = i;
    while (plain(i + 1)) ++i;
    out += "walk to " + room_words(graph, steps[i].room);
    if (i - first > 4) {
      out += ", through " + counted(i - first, "room");
    } else if (i > first) {
      std::vector<std::string> between;
      for (std::size_t j = first; j < i; ++j) between.push_back(room_words(graph, steps[j].room));
      out += ", through " + listed(between);
    }
    out += '\n';
  }
}

inline std::string tile_words(Position at) {
  return at.floor == 0 ? say({at.point()}) : say({at.point(), " on floor ", at.floor});
}

// A run of walking or climbing is one entry. A long route is cut short.
inline void append_route(std::string& out, std::span<const SideMove> route) {
  static constexpr auto verbs =
      words("walk", "climb", "fall", "jump", "jump twice", "make your own move", "travel");
  constexpr std::size_t most = 24;
  if (route.empty()) return;
  std::vector<std::string> legs;
  std::size_t jumps = 0;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const SideMoveKind kind = route[i].kind;
    jumps += kind == SideMoveKind::jump || kind == SideMoveKind::air_jump ? 1 : 0;
    if (legs.size() > most ||
        (kind <= SideMoveKind::climb && i + 1 < route.size() && route[i + 1].kind == kind))
      continue;
    legs.push_back(legs.size() == most
                       ? "and so on; --format json gives it all"
                       : fmt::format("{} to {}", verbs[kind], tile_words(route[i].to)));
  }
  out += fmt::format("\nA sure route, with {}, from {}:\n  {}\n", counted(jumps, "jump"),
                     tile_words(route[0].from), fmt::join(legs, "\n  "));
}

inline void append_locks(std::string& out, const Graph& graph, std::span<const LinkId> links) {
  constexpr std::size_t most = 20;
  for (const LinkId id : links.first(lesser(most, links.size()))) {
    const Link& link = graph.links[id];
    out += "  - " + door_words(graph, id);
    if (link.locked()) out += ", which " + lock_words(graph, link);
    out += '\n';
  }
  if (links.size() > most) out += fmt::format("  - and {} more\n", links.size() - most);
}

// A lock whose key, item or lever is nowhere is legal, but is most often a misspelling.
inline void append_missing(std::string& out, const Graph& graph) {
  static constexpr auto nouns = words("key", "item", "lever");
  List<ById<bool, 3>> seen(graph.names.size());
  for (const Thing& thing : graph.things) seen[thing.name][thing.kind] = true;
  for (const Name item : graph.held) seen[item][ThingKind::item] = true;
  const List<ById<bool, 3>> present = seen;
  std::string notes;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const auto note = [&](Name name, ThingKind kind) {
      if (name == Name::none || std::exchange(seen[name][kind], true)) return;
      notes += fmt::format("No room has the {} {}, which link {} names.\n", nouns[kind],
                           in_quotes(graph.names[name]), id);
      for (std::size_t other = 0; other < nouns.size(); ++other) {
        if (!present[name][other]) continue;
        notes += fmt::format("That name is among the \"{}\", not the \"{}\".\n", thing_words[other],
                             thing_words[kind]);
      }
    };
    const Link& link = graph.links[id];
    note(link.key, ThingKind::key);
    for (const Name item : graph.needs_of(link)) note(item, ThingKind::item);
    for (const Term term : graph.terms_of(link)) note(term.item, ThingKind::item);
    note(link.toggle, ThingKind::lever);
  }
  if (!notes.empty()) out += '\n' + notes;
}

inline std::string mend_words(const Graph& graph, const Mend& mend) {
  const auto [room, kind, name] = mend.thing;
  switch (mend.kind) {
    case MendKind::remove_lock: return "take the lock off " + door_words(graph, mend.link);
    case MendKind::make_two_way:
      return "let " + door_words(graph, mend.link) + " be walked both ways";
    case MendKind::force_room:
      return "mark " + room_words(graph, room) +
             " as forced, so that nothing in it can be left behind";
    case MendKind::add_thing: break;
  }
  const std::string what = kind == ThingKind::key    ? key_words(graph, name)
                           : kind == ThingKind::item ? "the item " + name_words(graph, name)
                                                     : "a lever for " + name_words(graph, name);
  return fmt::format("add {} to {}", what, room_words(graph, room));
}

inline void append_trap(std::string& out, const Graph& graph, std::span<const Step> steps) {
  const Step& last = steps.back();
  out +=
      fmt::format("\nThe losing move is to {}.\nIt strands the player in {}, with no way to win.\n",
                  step_words(graph, last), room_words(graph, last.room));
  if (last.action == Action::unlock) {
    std::vector<bool> opened(graph.links.size());
    for (const Step& step : steps) {
      if (step.action == Action::unlock) opened[step.link] = true;
    }
    std::vector<LinkId> shut;
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      if (!opened[id] && graph.links[id].key == graph.links[last.link].key) shut.push_back(id);
    }
    if (!shut.empty()) out += "Still locked:\n";
    append_locks(out, graph, shut);
  }
  out += "\nHow to lose:\n";
  append_steps(out, graph, steps);
}

inline std::string many_rooms_words(const Graph& graph, std::span<const RoomId> all) {
  std::vector<std::string> rooms;
  for (std::size_t i = 0; i < lesser<std::size_t>(all.size(), 40); ++i) {
    rooms.push_back(room_words(graph, all[i]));
  }
  if (rooms.size() < all.size()) rooms.push_back(fmt::format("{} more", all.size() - rooms.size()));
  return listed(rooms);
}

inline void append_lost_rooms(std::string& out, const Graph& graph, const LostRooms& found) {
  if (found.verdict == Verdict::safe) out += "\nNo room can be lost for good.\n";
  if (!found.rooms.empty())
    out += fmt::format("\nCan be lost for good: {}.\n", many_rooms_words(graph, found.rooms));
  if (!found.limit.empty()) {
    out += fmt::format("\nIt is not known whether {} can be lost for good: {}.\n",
                       found.rooms.empty() ? "a room" : "others", printable_line(found.limit));
  }
  if (found.steps.empty()) return;
  out += fmt::format("\nHow to lose {}:\n", room_words(graph, found.room));
  append_steps(out, graph, found.steps);
}

}  // namespace warren::detail
