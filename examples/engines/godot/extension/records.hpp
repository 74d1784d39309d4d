// The structs of the C interface as dictionaries, with the same names.
#pragma once

#include <warren/c/warren.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "variant.hpp"

namespace addon {

template <class Read>
Variant split(std::string_view text, std::string_view mark, Read read) {
  Variant all = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
  while (!text.empty()) {
    const std::string part(text.substr(0, text.find(mark)));
    all.call("append", read(part.c_str()));
    text.remove_prefix(std::min(text.size(), part.size() + mark.size()));
  }
  return all;
}
inline Variant lines(const char* text) {
  return split(text, "\n", [](const char* line) { return line; });
}
inline Variant lists(const char* text) { return split(text, "\n\n", lines); }

inline Variant to_godot(std::int32_t number) { return number; }
inline Variant to_godot(const char* text) { return text; }
inline Variant to_godot(WarrenBuffer* buffer) {
  Variant bytes = Variant::of_bytes(warren_buffer_data(buffer), warren_buffer_size(buffer));
  warren_free(buffer);
  return bytes;
}
inline Variant to_godot(const WarrenFloor& it) {
  const auto count = static_cast<std::size_t>(it.width) * static_cast<std::size_t>(it.height);
  return dictionary(
      {{"width", it.width}, {"height", it.height}, {"tiles", Variant::of_bytes(it.tiles, count)}});
}
inline Variant to_godot(const WarrenTileKind& it) {
  return dictionary({{"name", it.name},
                     {"symbol", it.symbol},
                     {"walkable", it.walkable != 0},
                     {"transparent", it.transparent != 0},
                     {"picture", it.picture}});
}
inline Variant to_godot(const WarrenRoom& it) {
  return dictionary({{"id", it.id},
                     {"role", it.role},
                     {"template_name", it.template_name},
                     {"shutter", it.shutter},
                     {"x", it.x},
                     {"y", it.y},
                     {"width", it.width},
                     {"height", it.height},
                     {"floor", it.floor},
                     {"at_x", it.at_x},
                     {"at_y", it.at_y},
                     {"depth", it.depth},
                     {"tier", it.tier},
                     {"intensity", it.intensity},
                     {"critical", it.critical != 0},
                     {"goal", it.goal != 0},
                     {"turn", it.turn}});
}
inline Variant to_godot(const WarrenLink& it) {
  return dictionary({{"kind", it.kind},
                     {"key", it.key},
                     {"toggle", it.toggle},
                     {"needs", lines(it.needs)},
                     {"any_of", lists(it.any_of)},
                     {"unless", lines(it.unless)},
                     {"from", it.from},
                     {"to", it.to},
                     {"one_way", it.one_way != 0},
                     {"locked", it.locked != 0},
                     {"cost", it.cost},
                     {"on", it.on != 0}});
}
inline Variant to_godot(const WarrenDoor& it) {
  return dictionary(
      {{"faces", it.faces}, {"link", it.link}, {"x", it.x}, {"y", it.y}, {"floor", it.floor}});
}
inline Variant to_godot(const WarrenMarker& it) {
  return dictionary({{"kind", it.kind},
                     {"name", it.name},
                     {"own_kind", it.own_kind},
                     {"room", it.room},
                     {"x", it.x},
                     {"y", it.y},
                     {"floor", it.floor},
                     {"value", it.value},
                     {"blocks", it.blocks != 0}});
}
inline Variant to_godot(const WarrenMarkerDetails& it) {
  return dictionary(
      {{"facing", it.facing}, {"width", it.width}, {"height", it.height}, {"wave", it.wave}});
}
inline Variant to_godot(const WarrenPiece& it) {
  return dictionary({{"role", it.role},
                     {"x", it.x},
                     {"y", it.y},
                     {"width", it.width},
                     {"height", it.height},
                     {"floor", it.floor},
                     {"turn", it.turn},
                     {"tile", it.tile},
                     {"room", it.room},
                     {"link", it.link},
                     {"marker", it.marker}});
}
inline Variant to_godot(const WarrenCollider& it) {
  return dictionary({{"kind", it.kind},
                     {"x", it.x},
                     {"y", it.y},
                     {"width", it.width},
                     {"height", it.height},
                     {"floor", it.floor},
                     {"turn", it.turn},
                     {"link", it.link},
                     {"marker", it.marker}});
}
inline Variant to_godot(const WarrenStatus& it) {
  return dictionary({{"keys", lines(it.keys)},
                     {"items", lines(it.items)},
                     {"toggles", lines(it.toggles)},
                     {"room", it.room},
                     {"x", it.x},
                     {"y", it.y},
                     {"floor", it.floor},
                     {"won", it.won != 0}});
}
inline Variant to_godot(const WarrenHint& it) {
  return dictionary({{"verdict", it.verdict},
                     {"action", it.action},
                     {"name", it.name},
                     {"text", it.text},
                     {"errand", it.errand},
                     {"link", it.link},
                     {"room", it.room}});
}
inline Variant to_godot(const WarrenMove& it) {
  return dictionary({{"text", it.text}, {"moved", it.moved != 0}});
}

template <class Record>
Variant list(const Record* first, std::int32_t count) {
  Variant all = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
  for (std::int32_t i = 0; i < count; ++i) all.call("append", to_godot(first[i]));
  return all;
}

inline Variant to_godot(const WarrenPieces& it) {
  Variant both = dictionary({{"pieces", list(it.pieces, it.piece_count)},
                             {"colliders", list(it.colliders, it.collider_count)}});
  warren_free(it.handle);
  return both;
}

inline Variant to_godot(const WarrenContents& it) {
  return dictionary({{"floors", list(it.floors, it.floor_count)},
                     {"legend", list(it.legend, it.legend_count)},
                     {"rooms", list(it.rooms, it.room_count)},
                     {"links", list(it.links, it.link_count)},
                     {"doors", list(it.doors, it.door_count)},
                     {"markers", list(it.markers, it.marker_count)},
                     {"start", it.start},
                     {"moves", it.moves}});
}

}  // namespace addon
