// Writes rooms, links, markers, tiles and steps as JSON.
#pragma once

#include <algorithm>

#include "warren/io/detail/json/limits.hpp"
#include "warren/io/detail/json/tiles.hpp"
#include "warren/io/detail/output.hpp"
#include "warren/locks/state.hpp"

namespace warren::detail {

// What both files are made of: lists, names and rooms' ids.
class JsonOutput : public Output {
 public:
  JsonOutput(const Graph& graph, const Sink& sink) : Output(sink), graph_(graph) {}

  // Call it before all else.
  Result<void> quote_names() {
    for (std::uint32_t i = 0; i < graph_.names.size(); ++i) {
      const std::string_view text = graph_.names[Name{i}];
      if (auto ok = validate_utf8("the name", text); !ok) return ok;
      quoted_.push_back(json_string(text));
    }
    return {};
  }

  [[nodiscard]] std::string_view name(Name which) const { return quoted_[which]; }

  [[nodiscard]] std::string id(RoomId room) const {
    const Room& record = graph_.rooms[room];
    if (record.id == Name::none || (record.id_is_number && is_number(graph_.names[record.id]))) {
      return graph_.label(room);
    }
    return std::string(name(record.id));
  }

  // A field after the first, holding a list on one line. An empty one is left out.
  template <class List, class Write>
  void list(std::string_view key, const List& entries, Write write) {
    if (entries.empty()) return;
    print(", \"{}\": ", key);
    row(entries, write);
  }

  template <class List, class Write>
  void row(const List& entries, Write write) {
    put('[');
    bool first = true;
    for (const auto& entry : entries) {
      if (!std::exchange(first, false)) put(", ");
      write(entry);
    }
    put(']');
  }

  // A top-level field after the first.
  void field(std::string_view key) { print(",\n  \"{}\": ", key); }

  // A list with an entry to a line; `write` is given its index.
  template <class Write>
  void lines(std::size_t count, Write write, std::string_view indent = "  ") {
    put('[');
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) put(',');
      end_line();
      put(indent);
      put("  ");
      write(i);
    }
    if (count > 0) print("\n{}", indent);
    put(']');
  }

  void own_fields(FieldsId own) {
    if (own != FieldsId::none) print(", \"fields\": {}", json_of_fields(graph_.fields_of(own)));
  }

  void position(Position at) { print("[{}, {}, {}]", at.x, at.y, at.floor); }

 private:
  static bool is_number(std::string_view text) {
    if (text == "0") return true;
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text[0] != '0' && text.find_first_not_of("0123456789") == text.npos;
  }

  const Graph& graph_;
  List<std::string> quoted_;
};

inline void write_slots(JsonOutput& out, const Dungeon& dungeon, const Room& room) {
  const Coordinates origin = dungeon.window.value_or(Coordinates{});
  const std::span<const Slot> slots = dungeon.graph.slots_of(room);
  out.list("slots", slots, [&](const Slot& slot) { out.put(json_pair(moved(origin, slot.cell))); });
  out.list("neighbours", slots, [&](const Slot& slot) {
    out.put('{');
    std::string_view comma;
    for (std::size_t side = 0; side < 4; ++side) {
      if (slot.neighbours[side] >= dungeon.graph.rooms.size()) continue;
      out.print("{}\"{}\": {}", comma, side_words[side], out.id(slot.neighbours[side]));
      comma = ", ";
    }
    out.put('}');
  });
}

inline void write_wish(JsonOutput& out, const std::vector<RoomWish>& wishes, RoomId room) {
  const auto wish =
      std::lower_bound(wishes.begin(), wishes.end(), room,
                       [](const RoomWish& each, RoomId id) { return each.room < id; });
  if (wish == wishes.end() || wish->room != room) return;
  out.list("templates", wish->templates,
           [&](const std::string& name) { out.put(json_string(name)); });
  if (wish->repeat != Interval{1, 1})
    out.print(", \"repeat\": [{}, {}]", wish->repeat.least, wish->repeat.most);
  if (wish->chance != 100) out.print(", \"chance\": {}", wish->chance);
  if (wish->floor) out.print(", \"floor\": {}", *wish->floor);
  if (wish->pin) out.print(", \"pin\": [{}, {}]", wish->pin->x, wish->pin->y);
  if (wish->edge) out.print(R"(, "edge": "{}")", side_words[*wish->edge]);
  if (wish->outside) out.print(R"(, "outside": "{}")", side_words[*wish->outside]);
  for (std::size_t side = 0; side < 4; ++side) {
    if (wish->side_of[side] != no_room)
      out.print(R"(, "{}": {})", side_of_words[side], out.id(wish->side_of[side]));
  }
}

inline void write_room(JsonOutput& out, const Dungeon& dungeon, RoomId id) {
  const Room& room = dungeon.graph.rooms[id];
  const bool tiled = !dungeon.floors.empty();  // A bare graph stays as short as it was written.
  out.print("{{\"id\": {}", out.id(id));
  if (tiled || room.role != Name::normal) out.print(", \"role\": {}", out.name(room.role));
  const std::span<const Thing> things = dungeon.graph.things_in(id);
  for (std::size_t first = 0, end = 0; first < things.size(); first = end) {
    while (end < things.size() && things[end].kind == things[first].kind) ++end;
    out.list(thing_words[things[first].kind], things.subspan(first, end - first),
             [&](const Thing& thing) { out.put(out.name(thing.name)); });
  }
  if (room.forced) out.put(", \"forced\": true");
  if (tiled || room.at != Position{} || room.bounds != Rect{}) {
    out.put(", \"at\": ");
    out.position(room.at);
    const auto [x, y, width, height] = room.bounds;
    out.print(", \"bounds\": [{}, {}, {}, {}]", x, y, width, height);
  }
  write_slots(out, dungeon, room);
  if (tiled || room.door_mask != 0) out.print(", \"door_mask\": {}", to_int(room.door_mask));
  if (tiled || room.depth != 0 || room.tier != 0 || room.intensity != 0 || room.critical) {
    out.print(R"(, "depth": {}, "tier": {}, "intensity": {}, "critical": {})", room.depth,
              room.tier, to_int(room.intensity), room.critical);
  }
  if (room.shape != RoomShape::box) {
    out.print(R"(, "shape": "{}")", shape_words[room.shape]);
  }
  if (room.shutter != Shutter::none) {
    out.print(R"(, "shutter": "{}")", shutter_words[room.shutter]);
  }
  if (room.template_name != Name::none) {
    out.print(", \"template\": {}", out.name(room.template_name));
  }
  if (room.saved_turn() != 0) out.print(", \"turn\": {}", to_int(room.turn));
  if (room.theme != Name::none) out.print(", \"theme\": {}", out.name(room.theme));
  write_wish(out, dungeon.graph.wishes, id);
  if (room.pockets) out.put(", \"pockets\": true");
  if (room.rerolls != 0) out.print(", \"rerolls\": {}", to_int(room.rerolls));
  out.own_fields(room.fields);
  out.put('}');
}

inline void write_attachment(JsonOutput& out, const Attachment& asked, RoomId to) {
  out.put(R"({"from": {"any": )");
  if (asked.rooms.empty()) {
    out.put(asked.dead_end ? "\"dead end\"" : "\"room\"");
  } else {
    out.row(asked.rooms, [&](RoomId room) { out.put(out.id(room)); });
  }
  if (asked.role != Name::none) out.print(", \"role\": {}", out.name(asked.role));
  out.print(R"(}}, "to": {})", out.id(to));
  if (asked.chance != 100) out.print(", \"chance\": {}", asked.chance);
}

inline void write_link(JsonOutput& out, const Graph& graph, LinkId id) {
  const Link& link = graph.links[id];
  const auto asked = std::find_if(graph.attachments.begin(), graph.attachments.end(),
                                  [&](const Attachment& each) { return each.link == id; });
  if (asked != graph.attachments.end()) {
    write_attachment(out, *asked, link.to);
  } else {
    out.print(R"({{"from": {}, "to": {})", out.id(link.from), out.id(link.to));
  }
  if (link.key != Name::none) out.print(", \"key\": {}", out.name(link.key));
  if (link.cost != 1) out.print(", \"cost\": {}", to_int(link.cost));
  const auto write_item = [&](auto entry) { out.put(out.name(item_of(entry))); };
  out.list("needs", graph.needs_of(link), write_item);
  if (has_alternatives(graph, link)) {
    std::string_view before = ", \"any_of\": [";
    each_alternative(graph, link, [&](std::span<const Term> items) {
      out.put(std::exchange(before, ", "));
      out.row(items, write_item);
    });
    out.put(']');
  }
  out.list("unless", unless_of(graph, link), write_item);
  if (link.toggle != Name::none) {
    out.print(R"(, "toggle": {{"name": {}, "on": {}}})", out.name(link.toggle), link.on);
  }
  if (link.one_way) out.put(", \"one_way\": true");
  if (link.doors.count > 0 || link.kind != LinkKind::door) {
    out.print(R"(, "kind": "{}")", link_words[link.kind]);
  }
  out.list("doors", graph.doors_of(link), [&](const Door& door) { out.position(door.at); });
  out.list("faces", graph.doors_of(link),
           [&](const Door& door) { out.print("\"{}\"", side_words[door.faces]); });
  out.list("templates", graph.templates_of(link), [&](Name piece) { out.put(out.name(piece)); });
  if (link.template_name != Name::none) {
    out.print(", \"template\": {}", out.name(link.template_name));
    if (link.turn != 0) out.print(", \"turn\": {}", to_int(link.turn));
  }
  out.own_fields(link.fields);
  out.put('}');
}

inline void write_marker(JsonOutput& out, const Marker& marker) {
  out.print(R"({{"kind": "{}", "name": {}, "room": {}, "at": )", marker_words[marker.kind],
            out.name(marker.name), out.id(marker.room));
  out.position(marker.at);
  out.print(", \"blocks\": {}", marker.blocks);
  if (marker.value != 0) out.print(", \"value\": {}", marker.value);
  if (marker.own_kind != Name::none) out.print(", \"own_kind\": {}", out.name(marker.own_kind));
  if (marker.size != Size{1, 1})
    out.print(", \"size\": [{}, {}]", marker.size.width, marker.size.height);
  if (marker.facing) out.print(R"(, "facing": "{}")", side_words[*marker.facing]);
  if (marker.wave != 0) out.print(", \"wave\": {}", to_int(marker.wave));
  out.put('}');
}

inline void write_tiles(JsonOutput& out, const Dungeon& dungeon) {
  const Legend& legend = dungeon.legend;
  ById<char, 256> symbols = {};
  out.field("legend");
  for (std::size_t value = 0; value < symbols.size(); ++value) {
    const auto tile = static_cast<Tile>(value);
    if (!legend.describes(tile)) continue;
    symbols[value] = legend.symbol(tile);
    out.print("{}\n    {}: {{\"name\": {}, \"walkable\": {}", value == 0 ? '{' : ',',
              json_string({&symbols[value], 1}), json_string(legend.name(tile)),
              legend.walkable(tile));
    if (tile >= Tile::first_custom) {
      out.print(", \"value\": {}", value);
      const std::optional<bool> clear =
          legend.custom[value - to_size(Tile::first_custom)].transparent;
      if (clear) out.print(", \"transparent\": {}", *clear);
    }
    out.put('}');
  }
  out.put("\n  }");

  out.field("floors");
  out.lines(dungeon.floors.size(), [&](std::size_t index) {
    const Grid<Tile>& floor = dungeon.floors[index];
    out.print(R"({{"width": {}, "height": {}, "rows": )", floor.width(), floor.height());
    const auto write_row = [&](std::size_t y) {
      out.put('"');
      for (const Tile tile : floor.row(to_int(y))) {
        const char symbol = symbols[tile];
        if (symbol == '"' || symbol == '\\') out.put('\\');
        out.put(symbol);
      }
      out.put('"');
    };
    out.lines(to_size(floor.height()), write_row, "    ");
    out.put('}');
  });
}

inline Result<void> validate_legend(const Legend& legend) {
  std::string used(tile_symbols);
  for (const CustomTile& tile : legend.custom) {
    if (auto ok = validate_utf8("the tile", tile.name); !ok) return ok;
    if (!is_tile_symbol(tile.symbol) || used.find(tile.symbol) != used.npos) {
      return malformed({"the tile ", in_quotes(tile.name),
                        " needs a printable ASCII symbol that no other tile has"});
    }
    used += tile.symbol;
  }
  return {};
}

// The options as they would be after a trip through a file.
inline Result<std::string> tidy_options(std::string_view options) {
  std::string tidy;
  if (options.empty()) return tidy;
  JsonTree tree;
  if (auto ok = parse_json(options, tree); !ok) return malformed({"options: ", ok.error().message});
  if (tree.nodes[0].type != JsonType::object) return malformed({"options: expected an object"});
  JsonTree nested;  // In the file they lie one level deeper.
  if (auto ok = parse_json(say({"[", options, "\n]"}), nested);
      !ok && ok.error().code == ErrorCode::too_large)
    return ok.error();
  append_json(tidy, {tree, 0});
  return tidy;
}

inline void write_mend(JsonOutput& out, const Mend& mend) {
  const auto [room, kind, name] = mend.thing;
  switch (mend.kind) {
    case MendKind::add_thing:
      return out.print(R"({{"do": "add", "{}": {}, "room": {}}})",
                       words("key", "item", "lever")[kind], out.name(name), out.id(room));
    case MendKind::remove_lock:
      return out.print(R"({{"do": "remove_lock", "link": {}}})", mend.link);
    case MendKind::make_two_way:
      return out.print(R"({{"do": "make_two_way", "link": {}}})", mend.link);
    case MendKind::force_room: return out.print(R"({{"do": "force", "room": {}}})", out.id(room));
  }
}

inline void write_doubts(JsonOutput& out, const std::vector<Doubt>& doubts) {
  if (doubts.empty()) return;
  out.field("doubts");
  out.lines(doubts.size(), [&](std::size_t i) {
    const auto& [kind, at, message] = doubts[i];
    out.print(R"({{"kind": "{}", "at": [{}, {}, {}], "message": {}}})",
              doubt_words[to_size(kind) % doubt_words.size()], at.x, at.y, at.floor,
              json_string(message));
  });
}

inline void write_step(JsonOutput& out, const Step& step) {
  switch (step.action) {
    case Action::go: return out.print(R"({{"do": "go", "link": {}}})", step.link);
    case Action::unlock: return out.print(R"({{"do": "unlock", "link": {}}})", step.link);
    case Action::take_key: return out.print(R"({{"do": "take", "key": {}}})", out.name(step.name));
    case Action::take_item:
      return out.print(R"({{"do": "take", "item": {}}})", out.name(step.name));
    case Action::flip: return out.print(R"({{"do": "flip", "toggle": {}}})", out.name(step.name));
    case Action::warp: return out.put(R"({"do": "warp"})");
  }
}

}  // namespace warren::detail
