// Builds a Document from the records of a JSON file, as the parser ends them.
#pragma once

#include <climits>
#include <initializer_list>

#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/detail/json/limits.hpp"
#include "warren/io/detail/json/tiles.hpp"
#include "warren/model/detail/branches.hpp"
#include "warren/model/detail/validate_records.hpp"

namespace warren::detail {

// One number, or the least and the most.
inline Interval read_interval(JsonValue json, int least, int most) {
  if (json.type() == JsonType::whole) return {json.whole(least, most), json.whole(least, most)};
  const auto [first, last] = json.wholes<2>("a number, or [least, most]", least, most);
  return {first, last};
}

// Takes records as the parser ends them. A link may come before its rooms, so until finish() every
// RoomId in the document is a mention: an index into the table of the ids that were seen.
class DocumentReader {
 public:
  bool take(std::string_view list, JsonValue entry, bool failed) {
    if (list != "rooms" && list != "links" && list != "markers" && list != "floors") return false;
    if (failed) return true;
    if (list == "rooms") read_room(entry);
    if (list == "links") read_link(entry);
    if (list == "markers") read_marker(entry);
    if (list == "floors") read_floor(entry, dungeon().floors);
    return true;
  }

  Result<Document> finish(JsonTree& tree) {
    // What is wrong with the file as a whole explains what is wrong with a record, so it goes
    // first.
    const std::optional<Error> in_record = std::exchange(tree.error, std::nullopt);
    const JsonValue root(tree, 0);
    read_head(root);
    const TileOf tile_of = read_legend(root["legend"], dungeon().legend);
    if (tree.error) return *tree.error;
    if (in_record) return *in_record;
    if (auto ok = apply_legend(tile_of, dungeon().floors); !ok) return ok.error();
    resolve_rooms();
    place_slots();
    find_strays();
    if (error_) return *error_;
    if (auto ok = validate_for_writing(dungeon()); !ok) return ok.error();
    if (auto ok = attach_at_first_places(graph()); !ok) return ok.error();
    infer_doors();
    tell_floors_the_legend(dungeon());
    return std::move(document_);
  }

 private:
  static constexpr std::size_t most_warnings = 20;
  static constexpr std::string_view own_advice = R"( (a game's own go under "fields"))";

  // Which of a room's optional fields the file gave.
  struct Given {
    bool at = false;
    bool door_mask = false;
    bool neighbours = false;
  };

  Dungeon& dungeon() { return document_.dungeon; }
  Graph& graph() { return document_.dungeon.graph; }

  Name name(JsonValue value) { return graph().names.intern(value.text()); }
  Name some_name(JsonValue value) {
    if (value && value.text().empty()) value.expected("a name");
    return name(value);
  }

  RoomId mention(JsonValue value) {
    const std::string_view id = value.text_or_whole();
    if (value && id.empty()) value.expected("a room's id");
    const Name seen = ids_.intern(id);
    room_of_.resize(ids_.size(), no_room);
    return to_u32(seen);
  }

  static Position position(JsonValue value) {
    const auto [x, y, floor] =
        value.wholes<3>("[x, y, floor]", -farthest_in_json, farthest_in_json);
    return {x, y, floor};
  }
  static Coordinates coordinates(JsonValue value) {
    const auto [x, y] = value.wholes<2, std::int64_t>("[column, row]", INT64_MIN, INT64_MAX);
    return {x, y};
  }

  void read_head(JsonValue root) {
    static constexpr auto fields =
        words("start", "goals", "rooms", "links", "held", "format", "version", "recipe", "options",
              "seed", "fingerprint", "slot_size", "window", "legend", "markers", "floors", "moves",
              "patterns", "openings", "stand_in", "doubts", "out_of_range", "weight", "picked",
              "gravity", "story");
    if (root["format"] && root["format"].text() != "warren") root["format"].expected("\"warren\"");
    refuse_newer(root["version"], dungeon_version);
    if (root["recipe"] && !root["start"] && root["rooms"].type() != JsonType::list) {
      root.refuse("this is a config, not a dungeon; `warren generate --config` makes one from it");
    }
    root.allow_only(fields);
    for (const JsonValue list :
         {root.needed("rooms"), root["links"], root["markers"], root["floors"]}) {
      list.each([](JsonValue /*already taken*/) {});
    }
    graph().start = mention(root.needed("start"));
    if (root["window"]) dungeon().window = coordinates(root["window"]);
    const JsonValue goals = dungeon().window ? root["goals"] : root.needed("goals");
    goals.each([&](JsonValue goal) { graph().goals.push_back(mention(goal)); });
    root["held"].each([&](JsonValue item) { graph().held.push_back(some_name(item)); });
    root["openings"].each([&](JsonValue at) { dungeon().openings.push_back(position(at)); });
    root["patterns"].each([&](JsonValue json) {
      json.allow_only(words("name", "rooms"));
      Pattern& pattern = graph().patterns.emplace_back(Pattern{some_name(json.needed("name"))});
      json["rooms"].each([&](JsonValue room) { pattern.rooms.push_back(mention(room)); });
    });
    dungeon().slot_size = read_size(root["slot_size"], 0, max_side);
    if (const JsonValue moves = root["moves"]) {
      dungeon().moves = moves.whole(INT_MIN, INT_MAX);
      if (dungeon().moves != 4 && dungeon().moves != 8) moves.expected("4 or 8");
    }
    if (root["gravity"]) dungeon().gravity = read_gravity(root["gravity"]);
    graph().story = name(root["story"]);
    graph().stand_in = root["stand_in"].flag();
    if (root["weight"]) graph().weight = root["weight"].whole(0, max_graph_weight);
    if (root["picked"]) graph().picked = root["picked"].whole(0, max_flow_graphs - 1);
    root["out_of_range"].each([&](JsonValue link) {
      graph().out_of_range.push_back(link.whole<LinkId>(0, no_link - 1));
    });
    root["doubts"].each([&](JsonValue json) {
      json.allow_only(words("kind", "at", "message"));
      graph().doubts.push_back({json.needed("kind").choice<DoubtKind>(doubt_words),
                                position(json["at"]), std::string(json.needed("message").text())});
    });
    document_.recipe = root["recipe"].text();
    document_.seed = root["seed"].seed();
    if (root["options"].is(JsonType::object, "an object")) {
      append_json(document_.options, root["options"]);
    }
  }

  void read_room(JsonValue json) {
    static constexpr auto fields = words(
        "id", "keys", "items", "levers", "role", "at", "bounds", "slots", "neighbours", "door_mask",
        "depth", "tier", "intensity", "critical", "shape", "shutter", "template", "rerolls",
        "forced", "pockets", "turn", "fields", "theme", "templates", "repeat", "chance", "floor",
        "pin", "edge", "outside", "north_of", "east_of", "south_of", "west_of");
    static const std::size_t first_wish = index_of(std::string_view("templates"), fields);
    const RoomId index = to_u32(graph().rooms.size());
    if (index == to_u32(max_rooms)) {
      return json.refuse(say({"the most is ", max_rooms, " rooms"}), ErrorCode::too_large);
    }
    const bool wishes = json.allow_only(fields, own_advice) >= first_wish;
    const JsonValue id = json.needed("id");
    const RoomId seen = mention(id);
    if (!id) return;
    if (room_of_[seen] != no_room) {
      id.refuse(say(
          {"duplicate id ", in_quotes(id.spelling()), "; rooms[", room_of_[seen], "] has it too"}));
    }
    room_of_[seen] = index;

    Room room;
    // A room whose id is its index needs no name.
    if (id.type() != JsonType::whole || id.spelling() != fmt::format_int(index).c_str()) {
      room.id = graph().names.intern(id.spelling());
      room.id_is_number = id.type() == JsonType::whole;
    }
    if (const JsonValue role = json["role"]) room.role = name(role);
    const auto [x, y, width, height] =
        json["bounds"].wholes<4>("[x, y, width, height]", -farthest_in_json, farthest_in_json);
    room.bounds = {x, y, width, height};
    room.at = position(json["at"]);
    room.slots = read_slots(json["slots"], json["neighbours"]);
    room.template_name = name(json["template"]);
    room.theme = name(json["theme"]);
    room.depth = json["depth"].whole(INT_MIN, INT_MAX);
    room.tier = json["tier"].whole(INT_MIN, INT_MAX);
    room.rerolls = static_cast<std::uint16_t>(json["rerolls"].whole(0, UINT16_MAX));
    room.intensity = static_cast<std::uint8_t>(json["intensity"].whole(0, UINT8_MAX));
    room.door_mask = static_cast<std::uint8_t>(json["door_mask"].whole(0, 15));
    room.shape = json["shape"].choice<RoomShape>(shape_words);
    room.shutter = json["shutter"].choice<Shutter>(shutter_words);
    room.critical = json["critical"].flag();
    room.forced = json["forced"].flag();
    room.pockets = json["pockets"].flag();
    room.turn = static_cast<std::uint8_t>(json["turn"].whole(0, 7));
    room.fields = read_fields(json["fields"]);
    if (wishes) read_wish(json, index);
    graph().add_room(room);
    given_.push_back({.at = bool(json["at"]),
                      .door_mask = bool(json["door_mask"]),
                      .neighbours = json["neighbours"].size() == room.slots.count});
    for (const ThingKind kind : {ThingKind::key, ThingKind::item, ThingKind::lever}) {
      json[thing_words[kind]].each([&](JsonValue thing) {
        graph().things.push_back({index, kind, some_name(thing)});
      });
    }
  }

  FieldsId read_fields(JsonValue json) {
    if (!json.is(JsonType::object, "an object")) return FieldsId::none;
    std::vector<OwnField> own;
    json.each_child([&](JsonValue each) {
      own.push_back({std::string(each.key()), field_value(each)});
    });
    return graph().add_fields(std::move(own));
  }

  void read_wish(JsonValue json, RoomId room) {
    RoomWish wish = {room};
    json["templates"].each([&](JsonValue name) { wish.templates.emplace_back(name.text()); });
    if (json["templates"] && wish.templates.empty()) json["templates"].expected("a list of names");
    if (const JsonValue repeat = json["repeat"]) {
      wish.repeat = read_interval(repeat, 1, max_repeat);
      if (wish.repeat.least > wish.repeat.most) repeat.expected("the least first");
    }
    if (json["chance"]) wish.chance = json["chance"].whole(0, 100);
    if (json["floor"]) wish.floor = json["floor"].whole(0, max_floors - 1);
    if (const JsonValue pin = json["pin"]) {
      const auto [x, y] = pin.wholes<2>("[x, y]", 0, max_side - 1);
      wish.pin = Point{x, y};
    }
    if (json["edge"]) wish.edge = json["edge"].choice<Side>(side_words);
    if (json["outside"]) wish.outside = json["outside"].choice<Side>(side_words);
    for (std::size_t side = 0; side < 4; ++side) {
      if (const JsonValue other = json[side_of_words[side]]) wish.side_of[side] = mention(other);
    }
    if (asks_anything(wish)) graph().wishes.push_back(std::move(wish));
  }

  Range read_slots(JsonValue slots, JsonValue neighbours) {
    const std::size_t first = cells_.size();
    if (slots.size() > max_room_slots) slots.expected(say({"at most ", max_room_slots, " slots"}));
    slots.each([&](JsonValue cell) { cells_.push_back(coordinates(cell)); });
    graph().slots.resize(cells_.size());
    neighbours.each([&](JsonValue sides) {
      sides.allow_only(side_words);
      if (first + sides.place() >= cells_.size()) return;
      for (std::size_t side = 0; side < 4; ++side) {
        const JsonValue beyond = sides[side_words[side]];
        if (beyond) graph().slots[first + sides.place()].neighbours[side] = mention(beyond);
      }
    });
    return {to_u32(first), to_u32(cells_.size() - first)};
  }

  void read_link(JsonValue json) {
    static constexpr auto fields =
        words("from", "to", "key", "needs", "toggle", "one_way", "kind", "doors", "faces", "cost",
              "any_of", "unless", "fields", "chance", "templates", "template", "turn");
    static constexpr auto toggle_fields = words("name", "on");
    json.allow_only(fields, own_advice);
    Link link = {.fields = read_fields(json["fields"])};
    if (json["from"].type() == JsonType::object) {
      read_attachment(json["from"], json["chance"]);
      link.from = mention(json["to"]);  // Until the rooms are known.
    } else {
      link.from = mention(json.needed("from"));
      if (json["chance"])
        json["chance"].refuse(R"(it takes a "from" that is a choice, such as {"any": ["hall"]})");
    }
    link.to = mention(json.needed("to"));
    link.key = name(json["key"]);
    if (const JsonValue cost = json["cost"]) {
      link.cost = static_cast<std::uint8_t>(cost.whole(1, max_cost));
      if (link.cost > 1 && link.key == Name::none) cost.refuse("a cost needs a \"key\"");
    }
    const JsonValue toggle = json["toggle"];
    if (toggle.is(JsonType::object, R"({"name": ..., "on": ...})") && toggle.size() > 0) {
      toggle.allow_only(toggle_fields);
      link.toggle = some_name(toggle.needed("name"));
      link.on = toggle["on"].flag();
      if (!toggle["on"] && document_.warnings.size() < most_warnings) {
        document_.warnings.push_back(
            say({toggle.path(),
                 ": there is no \"on\", so the link is open at first, and the lever shuts it"}));
      }
    }
    link.one_way = json["one_way"].flag();
    link.kind = json["kind"].choice<LinkKind>(link_words);
    link.template_name = name(json["template"]);
    link.turn = static_cast<std::uint8_t>(json["turn"].whole(0, 7));
    if (link.turn != 0 && link.template_name == Name::none)
      json["turn"].refuse("a turn needs a \"template\"");

    std::vector<Door>& doors = graph().doors;
    link.doors.first = to_u32(doors.size());
    json["doors"].each([&](JsonValue at) { doors.push_back({position(at)}); });
    link.doors.count = to_u32(doors.size()) - link.doors.first;
    // A script that adds or removes a door need not know of `faces`.
    const JsonValue faces = json["faces"];
    faces_given_.push_back(faces.size() == link.doors.count);
    faces.each([&](JsonValue face) {
      const Side side = face.choice<Side>(side_words);
      if (faces_given_.back()) doors[link.doors.first + face.place()].faces = side;
    });

    const LinkId id = to_u32(graph().links.size());
    graph().links.push_back(link);
    for (const Name item : counted_items(json["needs"])) graph().add_need(id, item);
    json["templates"].each([&](JsonValue piece) { graph().add_template(id, some_name(piece)); });
    if (json["templates"] && json["templates"].size() == 0)
      json["templates"].expected("a list of names");
    json["unless"].each([&](JsonValue item) { graph().add_unless(id, some_name(item)); });
    json["any_of"].each([&](JsonValue items) {
      if (items.type() != JsonType::list || items.size() == 0)
        items.expected(R"(a list of items, as in [["rope"], ["ladder", "boots"]])");
      graph().add_alternative(id, counted_items(items));
    });
  }

  void read_attachment(JsonValue json, JsonValue chance) {
    json.allow_only(words("any", "role"));
    Attachment asked = {.link = to_u32(graph().links.size()),
                        .role = some_name(json["role"]),
                        .chance = chance ? chance.whole(0, 100) : 100};
    const JsonValue any = json["role"] ? json["any"] : json.needed("any");
    if (any.type() == JsonType::list) {
      any.each([&](JsonValue room) { asked.rooms.push_back(mention(room)); });
      if (asked.rooms.empty()) any.expected("a list of rooms' ids");
    } else {
      asked.dead_end = any.choice<std::size_t>(words("room", "dead end")) == 1;
    }
    graph().attachments.push_back(std::move(asked));
  }

  // An entry for each one. Valid until the next call.
  std::span<const Name> counted_items(JsonValue list) {
    items_.clear();
    list.each([&](JsonValue entry) {
      if (entry.type() != JsonType::object) return items_.push_back(some_name(entry));
      entry.allow_only(words("item", "count"));
      const int count = entry["count"] ? entry["count"].whole(1, max_item_count) : 1;
      counted_ += to_size(count);
      if (counted_ > max_json_values) {
        return entry.refuse(say({"the counts add up to more than ", max_json_values}),
                            ErrorCode::too_large);
      }
      items_.insert(items_.end(), to_size(count), some_name(entry.needed("item")));
    });
    return items_;
  }

  void read_marker(JsonValue json) {
    static constexpr auto fields = words("kind", "name", "room", "at", "blocks", "value",
                                         "own_kind", "size", "facing", "wave");
    static const std::size_t first_rare = index_of(std::string_view("size"), fields);
    const bool rare = json.allow_only(fields) >= first_rare;
    dungeon().markers.push_back({.kind = json.needed("kind").choice<MarkerKind>(marker_words),
                                 .blocks = json["blocks"].flag(),
                                 .name = name(json["name"]),
                                 .room = mention(json.needed("room")),
                                 .at = position(json.needed("at")),
                                 .value = json["value"].whole(INT_MIN, INT_MAX),
                                 .own_kind = name(json["own_kind"])});
    if (!rare) return;
    Marker& marker = dungeon().markers.back();
    if (json["size"]) marker.size = read_size(json["size"], 1, max_side);
    if (marker.size != Size{1, 1} && !is_spawn(marker.kind))
      json["size"].refuse("only a monster, loot or a prop covers more than a tile");
    if (json["facing"]) marker.facing = json["facing"].choice<Side>(side_words);
    marker.wave = static_cast<std::uint8_t>(json["wave"].whole(0, UINT8_MAX));
  }

  void refuse(std::initializer_list<Word> why) {
    if (!error_) error_ = malformed(why);
  }

  void resolve_rooms() {
    const auto resolve = [&](RoomId& room, std::initializer_list<Word> path) {
      const Name id{room};
      room = room_of_[room];
      if (room == no_room && !error_) refuse({say(path), ": unknown room ", in_quotes(ids_[id])});
    };
    resolve(graph().start, {"start"});
    std::size_t i = 0;
    for (RoomId& goal : graph().goals) resolve(goal, {"goals[", i++, "]"});
    auto next = graph().attachments.begin();
    for (i = 0; i < graph().links.size(); ++i) {
      const bool chosen = next != graph().attachments.end() && next->link == i;
      resolve(graph().links[i].from, {"links[", i, chosen ? "].to" : "].from"});
      if (chosen) {
        for (RoomId& room : next++->rooms) resolve(room, {"links[", i, "].from.any"});
      }
      resolve(graph().links[i].to, {"links[", i, "].to"});
    }
    for (RoomWish& wish : graph().wishes) {
      for (i = 0; i < 4; ++i) {
        if (wish.side_of[i] != no_room)
          resolve(wish.side_of[i], {"rooms[", wish.room, "].", side_of_words[i]});
      }
    }
    for (i = 0; i < graph().patterns.size(); ++i) {
      for (RoomId& room : graph().patterns[i].rooms) resolve(room, {"patterns[", i, "].rooms"});
    }
    i = 0;
    for (Marker& marker : dungeon().markers) resolve(marker.room, {"markers[", i++, "].room"});
    // Neighbours only repeat the links, so one that a script has removed is simply gone.
    for (Slot& slot : graph().slots) {
      for (RoomId& beyond : slot.neighbours)
        beyond = beyond == no_room ? no_room : room_of_[beyond];
    }
  }

  // The file's slots are absolute, and the model's are relative to the window.
  void place_slots() {
    const Coordinates origin = dungeon().window.value_or(Coordinates{});
    for (RoomId id = 0; id < graph().rooms.size(); ++id) {
      const auto relative = [&](std::int64_t cell, std::int64_t from) {
        const auto offset = static_cast<std::int64_t>(static_cast<std::uint64_t>(cell) -
                                                      static_cast<std::uint64_t>(from));
        if (offset >= -farthest_in_json && offset <= farthest_in_json) return to_int(offset);
        refuse({"rooms[", id, "].slots: ", cell, " is too far from the window, at ", from});
        return 0;
      };
      const Range own = graph().rooms[id].slots;
      for (std::uint32_t i = own.first; i < own.first + own.count; ++i) {
        graph().slots[i].cell = {relative(cells_[i].x, origin.x), relative(cells_[i].y, origin.y)};
      }
    }
  }

  // validate() finds these too, but cannot name their place in the file.
  void find_strays() {
    const std::vector<Grid<Tile>>& floors = dungeon().floors;
    if (floors.empty()) return;
    const auto on_map = [&](Position at, std::initializer_list<Word> path) {
      if (is_on_map(dungeon(), at)) return;
      refuse({say(path), ": [", at.x, ", ", at.y, ", ", at.floor, "] is off the map"});
    };
    for (RoomId id = 0; id < graph().rooms.size() && !error_; ++id) {
      const Room& room = graph().rooms[id];
      if (!given_[id].at) refuse({"rooms[", id, "]: \"at\" is missing"});
      on_map(room.at, {"rooms[", id, "].at"});
      if (error_ || inside(room.bounds, floors[to_size(room.at.floor)].size(), 0)) continue;
      refuse(
          {"rooms[", id, "].bounds: ", room.bounds.empty() ? "missing or empty" : "off the map"});
    }
    for (LinkId id = 0; id < graph().links.size() && !error_; ++id) {
      std::size_t i = 0;
      for (const Door& door : graph().doors_of(graph().links[id])) {
        on_map(door.at, {"links[", id, "].doors[", i++, "]"});
      }
    }
    std::size_t i = 0;
    for (const Marker& marker : dungeon().markers) {
      on_map(marker.at, {"markers[", i, "].at"});
      if (!error_ && !floors[to_size(marker.at.floor)].bounds().contains(marker.area()))
        refuse({"markers[", i, "].size: ", marker.size, " runs off the map"});
      ++i;
    }
  }

  // Works out the facings, door masks and neighbours that the file left out.
  void infer_doors() {
    Graph& all = graph();
    for (LinkId id = 0; id < all.links.size(); ++id) {
      const Link& link = all.links[id];
      for (std::uint32_t i = 0; i < link.doors.count && !faces_given_[id]; ++i) {
        Door& door = all.doors[link.doors.first + i];
        door.faces = guess_facing(dungeon(), link, door.at, 2 * i < link.doors.count);
      }
    }
    std::vector<std::uint8_t> masks;
    masks.reserve(all.rooms.size());
    for (const Room& room : all.rooms) masks.push_back(room.door_mask);
    const std::vector<Slot> slots = all.slots;
    all.refresh_doors();
    for (RoomId id = 0; id < all.rooms.size(); ++id) {
      Room& room = all.rooms[id];
      if (given_[id].door_mask) room.door_mask = masks[id];
      for (std::uint32_t i = 0; i < room.slots.count && given_[id].neighbours; ++i) {
        all.slots[room.slots.first + i] = slots[room.slots.first + i];
      }
    }
  }

  Document document_;
  Names ids_;
  std::vector<RoomId> room_of_;     // By mention.
  std::vector<Given> given_;        // By room.
  std::vector<bool> faces_given_;   // By link.
  std::vector<Coordinates> cells_;  // By slot.
  std::vector<Name> items_;
  std::size_t counted_ = 0;
  std::optional<Error> error_;
};

}  // namespace warren::detail
