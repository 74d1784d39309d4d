// Records as 64-bit words, which equality compares and the fingerprint hashes.
#pragma once

#include "warren/model/fingerprint.hpp"

namespace warren {
namespace detail {

// Spells records out as 64-bit words, free of padding and byte order, and hashes or keeps them.
class WordStream {
 public:
  explicit WordStream(List<std::uint64_t>* keep = nullptr) : keep_(keep) {}

  [[nodiscard]] std::uint64_t hash() const { return scramble(hash_); }

  void add(const Graph& graph) {
    numbers(graph.rooms.size(), graph.links.size(), graph.things.size(), graph.goals.size(),
            graph.held.size(), graph.start);
    for (const RoomId goal : graph.goals) numbers(goal);
    for (const Name item : graph.held) text(graph.names[item]);
    for (const Room& room : graph.rooms) add(graph, room);
    for (const Link& link : graph.links) add(graph, link);
    for (const Thing& thing : graph.things) {
      numbers(thing.room, thing.kind);
      text(graph.names[thing.name]);
    }
    add_further_rules(graph);
  }

  void add(const Layout& layout) {
    add(layout.graph);
    numbers(layout.size.width, layout.size.height, layout.floors, layout.slot_size.width,
            layout.slot_size.height, layout.corridors.size());
    for (const auto& [link, area] : layout.corridors) {
      numbers(link, area.x, area.y, area.width, area.height);
    }
  }

  void add(const Dungeon& dungeon) {
    add(dungeon.graph);
    const Coordinates window = dungeon.window.value_or(Coordinates{});
    numbers(dungeon.floors.size(), dungeon.markers.size(), dungeon.legend.custom.size(),
            dungeon.slot_size.width, dungeon.slot_size.height, dungeon.window.has_value(), window.x,
            window.y);
    for (const Grid<Tile>& floor : dungeon.floors) {
      numbers(floor.width(), floor.height());
      bytes(floor.cells());
    }
    for (const Marker& marker : dungeon.markers) {
      numbers(marker.kind, marker.blocks, marker.room, marker.at.x, marker.at.y, marker.at.floor,
              marker.value);
      text(dungeon.graph.names[marker.name]);
    }
    for (const CustomTile& tile : dungeon.legend.custom) {
      numbers(static_cast<unsigned char>(tile.symbol), tile.walkable);
      text(tile.name);
    }
    add_further_content(dungeon);
  }

 private:
  void add(const Graph& graph, const Room& room) {
    for (const Name name : {room.id, room.role, room.template_name}) text(graph.names[name]);
    numbers(room.bounds.x, room.bounds.y, room.bounds.width, room.bounds.height, room.at.x,
            room.at.y, room.at.floor, room.depth, room.tier, room.rerolls, room.intensity,
            room.door_mask, room.shape, room.shutter, room.critical, room.id_is_number,
            room.slots.count);
    for (const auto& [cell, beyond] : graph.slots_of(room)) {
      numbers(cell.x, cell.y, beyond[0], beyond[1], beyond[2], beyond[3]);
    }
  }

  void add(const Graph& graph, const Link& link) {
    numbers(link.from, link.to, link.kind, link.one_way, link.on, link.needs.count,
            link.doors.count);
    for (const Name name : {link.key, link.toggle}) text(graph.names[name]);
    for (const Name item : graph.needs_of(link)) text(graph.names[item]);
    for (const auto& [at, faces] : graph.doors_of(link)) numbers(at.x, at.y, at.floor, faces);
  }

  // What follows is left out where it has its default, so that 1.0's fingerprints stand. A tag
  // opens each entry, and is no number that could come next otherwise.
  enum class Tag : std::uint64_t {
    forced = 0xfffffffe00000001,
    cost,
    term,
    pockets,
    own_kind,
    sight,
    moves,
    turn,
    wish,
    pattern,
    opening,
    stand_in,
    doubt,
    floor,
    pin,
    edge,
    outside,
    side_of,
    room_field,
    link_field,
    attachment,
    weight,
    picked,
    link_template,
    piece,
    theme,
    size,
    facing,
    wave,
    gravity,
    ability,
    own_move,
    story
  };

  void add(Tag tag, std::uint32_t owner, std::span<const OwnField> fields) {
    for (const auto& [name, value] : fields) {
      numbers(tag, owner, value.type);
      text(name);
      text(value.text);
    }
  }

  void add(const RoomWish& wish) {
    numbers(Tag::wish, wish.room, wish.repeat.least, wish.repeat.most, wish.chance,
            wish.templates.size());
    for (const std::string& name : wish.templates) text(name);
    if (wish.floor) numbers(Tag::floor, *wish.floor);
    if (wish.pin) numbers(Tag::pin, wish.pin->x, wish.pin->y);
    if (wish.edge) numbers(Tag::edge, *wish.edge);
    if (wish.outside) numbers(Tag::outside, *wish.outside);
    for (std::size_t side = 0; side < 4; ++side) {
      if (wish.side_of[side] != no_room) numbers(Tag::side_of, side, wish.side_of[side]);
    }
  }

  void add_further_rules(const Graph& graph) {
    if (graph.stand_in) numbers(Tag::stand_in);
    if (graph.story != Name::none) {
      numbers(Tag::story);
      text(graph.names[graph.story]);
    }
    for (const auto& [kind, at, message] : graph.doubts)
      numbers(Tag::doubt, kind, at.x, at.y, at.floor);
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      if (graph.rooms[id].forced) numbers(Tag::forced, id);
      if (graph.rooms[id].pockets) numbers(Tag::pockets, id);
      if (graph.rooms[id].saved_turn() != 0) numbers(Tag::turn, id, graph.rooms[id].turn);
      if (graph.rooms[id].theme == Name::none) continue;
      numbers(Tag::theme, id);
      text(graph.names[graph.rooms[id].theme]);
    }
    for (const Pattern& pattern : graph.patterns) {
      numbers(Tag::pattern, pattern.rooms.size());
      text(graph.names[pattern.name]);
      for (const RoomId room : pattern.rooms) numbers(room);
    }
    for (const RoomWish& wish : graph.wishes) add(wish);
    for (const auto& [link, dead_end, role, rooms, chance] : graph.attachments) {
      numbers(Tag::attachment, link, dead_end, chance, rooms.size());
      text(graph.names[role]);
      for (const RoomId room : rooms) numbers(room);
    }
    if (graph.weight != 1) numbers(Tag::weight, graph.weight);
    if (graph.picked) numbers(Tag::picked, *graph.picked);
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      const Link& link = graph.links[id];
      if (link.cost != 1) numbers(Tag::cost, id, link.cost);
      for (const Term term : graph.terms_of(link)) {
        numbers(Tag::term, id, term.alternative);
        text(graph.names[term.item]);
      }
      for (const Name piece : graph.templates_of(link)) {
        numbers(Tag::link_template, id);
        text(graph.names[piece]);
      }
      if (link.template_name == Name::none) continue;
      numbers(Tag::piece, id, link.turn);
      text(graph.names[link.template_name]);
    }
    if (graph.fields.empty()) return;
    for (RoomId id = 0; id < graph.rooms.size(); ++id)
      add(Tag::room_field, id, graph.fields_of(graph.rooms[id].fields));
    for (LinkId id = 0; id < graph.links.size(); ++id)
      add(Tag::link_field, id, graph.fields_of(graph.links[id].fields));
  }

  void add_further_content(const Dungeon& dungeon) {
    for (std::size_t i = 0; i < dungeon.markers.size(); ++i) {
      const Marker& marker = dungeon.markers[i];
      if (marker.size != Size{1, 1}) numbers(Tag::size, i, marker.size.width, marker.size.height);
      if (marker.facing) numbers(Tag::facing, i, *marker.facing);
      if (marker.wave != 0) numbers(Tag::wave, i, marker.wave);
      if (marker.own_kind == Name::none) continue;
      numbers(Tag::own_kind, i);
      text(dungeon.graph.names[marker.own_kind]);
    }
    for (std::size_t i = 0; i < dungeon.legend.custom.size(); ++i) {
      const CustomTile& tile = dungeon.legend.custom[i];
      if (tile.transparent) numbers(Tag::sight, i, *tile.transparent);
    }
    if (dungeon.moves != 4) numbers(Tag::moves, dungeon.moves);
    for (const Position at : dungeon.openings) numbers(Tag::opening, at.x, at.y, at.floor);
    if (!dungeon.gravity) return;
    add(Tag::gravity, dungeon.gravity->figures);
    for (const Ability& ability : dungeon.gravity->abilities) {
      add(Tag::ability, ability.figures);
      text(ability.item);
    }
    for (const auto& [from, to, needs] : dungeon.gravity->moves) {
      numbers(Tag::own_move, from.x, from.y, from.floor, to.x, to.y, to.floor);
      text(needs);
    }
  }

  void add(Tag tag, const Figures& all) {
    numbers(tag, all.drop_through ? to_int(*all.drop_through) : -1);
    for (const std::optional<int>& figure :
         {all.jump, all.gap, all.jump_max, all.gap_max, all.height, all.fall, all.air_jumps})
      numbers(figure.value_or(-1));
  }

  void word(std::uint64_t value) {
    hash_ = (hash_ ^ value) * golden_ratio;
    hash_ ^= hash_ >> 29;
    if (keep_ != nullptr) keep_->push_back(value);
  }

  template <class... T>
  void numbers(T... values) {
    for (const std::uint64_t value : {static_cast<std::uint64_t>(values)...}) word(value);
  }

  template <class Bytes>
  void bytes(Bytes all) {
    for (std::size_t first = 0; first < all.size(); first += 8) {
      std::uint64_t packed = 0;
      const std::size_t count = lesser<std::size_t>(8, all.size() - first);
      for (std::size_t i = 0; i < count; ++i) {
        packed |= std::uint64_t{static_cast<std::uint8_t>(all[first + i])} << (8 * i);
      }
      word(packed);
    }
  }

  void text(std::string_view all) {
    word(all.size());
    bytes(all);
  }

  std::uint64_t hash_ = golden_ratio;
  List<std::uint64_t>* keep_;
};

template <class T>
std::uint64_t hash_of(const T& value) {
  WordStream words;
  words.add(value);
  return words.hash();
}

template <class T>
List<std::uint64_t> words_of(const T& value) {
  List<std::uint64_t> words;
  WordStream(&words).add(value);
  return words;
}

}  // namespace detail

WARREN_API std::uint64_t fingerprint(const Dungeon& dungeon) { return detail::hash_of(dungeon); }

WARREN_API std::uint64_t fingerprint(const Layout& layout) { return detail::hash_of(layout); }

WARREN_API std::uint64_t fingerprint(const Graph& graph) { return detail::hash_of(graph); }

WARREN_API bool operator==(const Dungeon& a, const Dungeon& b) {
  return detail::words_of(a) == detail::words_of(b);
}

WARREN_API bool operator==(const Layout& a, const Layout& b) {
  return detail::words_of(a) == detail::words_of(b);
}

WARREN_API bool operator==(const Graph& a, const Graph& b) {
  return detail::words_of(a) == detail::words_of(b);
}

}  // namespace warren
