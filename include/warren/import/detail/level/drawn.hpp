// A level as it was drawn: its tiles, and its objects sorted into rooms, doors and markers.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

// The conditions of a link, as a door's properties give them.
struct DrawnLock {
  std::string_view key = {};
  int cost = 1;
  std::vector<std::string_view> needs = {};
  std::vector<std::string_view> any_of = {};  // With an empty entry between lists.
  std::vector<std::string_view> unless = {};
  std::string_view toggle = {};
  bool on = false;
  bool one_way = false;

  [[nodiscard]] bool locked() const {
    return !key.empty() || !toggle.empty() || needs.size() + any_of.size() + unless.size() > 0;
  }
  [[nodiscard]] bool plain() const { return !locked() && !one_way; }
  friend bool operator==(const DrawnLock&, const DrawnLock&) = default;
};

struct DrawnDoor {
  Rect area = {};
  int floor = 0;
  LinkKind kind = LinkKind::door;
  DrawnLock lock = {};
  std::optional<Side> faces = {};
  bool shortcut = false;  // Its lock is meant to have a way round.
  // As an export has them. An object that was placed by hand needs none.
  int link = -1;
  std::string_view from = {};
  std::string_view to = {};

  [[nodiscard]] Position at() const { return on_floor(area.corner(), floor); }
};

struct DrawnRoom {
  std::string_view name;
  Room room;  // Only its floor is known of `at`.
};

struct DrawnMarker {
  Marker marker;
  std::string_view room;
};

// What Warren took an object for. The last three play no part in the graph.
enum class ObjectSort : std::uint8_t {
  plain_door,
  locked_door,
  room_or_thing,
  scenery,
  solid,
  unknown
};

struct DrawnObject {
  const EditorObject* drawn;
  ObjectSort sort;
  Position at;
  Rect area;                               // As far as it is on the map.
  std::vector<const EditorProperty*> own;  // The properties that Warren has no use for.
};

// Its text points into the editor's file.
struct DrawnLevel {
  std::string path;
  Document document;
  ById<bool, 256> shared = {};  // See TerrainReader.
  std::vector<DrawnRoom> rooms;
  std::vector<DrawnDoor> doors;
  std::vector<DrawnMarker> markers;
  std::map<std::string_view, std::size_t> rooms_by_name;
  std::vector<DrawnObject> objects;  // All that the mapping does not ignore.

  // Why a tile might be doubted, and the cure. They are numbered from 1.
  std::vector<std::pair<std::string, std::string>> causes;
  std::map<int, Grid<std::uint32_t>> suspects;  // By floor: why a tile may be wall, or 0.
  std::vector<std::pair<Position, std::uint32_t>> lock_like_tiles;
  // The last cell of art that nothing explains, and its layer.
  std::optional<std::pair<Position, std::string_view>> mere_art;

  // Whether the object of the room with this name covers the tile.
  [[nodiscard]] bool is_in(std::string_view room, Position at, int margin = 0) const {
    const auto found = rooms_by_name.find(room);
    if (found == rooms_by_name.end()) return false;
    const Room& drawn = rooms[found->second].room;
    return drawn.at.floor == at.floor && drawn.bounds.grown(margin).contains(at.point());
  }

  std::uint32_t add_cause(std::initializer_list<Word> what, std::string cure) {
    causes.emplace_back(say(what), std::move(cure));
    return to_u32(causes.size());
  }
  void suspect(Position at, std::uint32_t cause) {
    if (cause == 0 || !document.dungeon.walkable(at)) return;
    const Size size = tiles_on(document.dungeon, at.floor).size();
    suspects.try_emplace(at.floor, size).first->second[at.point()] = cause;
  }

  // Past twenty, only one of a graver kind is added.
  void doubt(DoubtKind kind, Position at, std::initializer_list<Word> what, std::string_view cure) {
    std::vector<Doubt>& all = document.dungeon.graph.doubts;
    if (all.size() >= 20 &&
        std::any_of(all.begin(), all.end(), [&](const Doubt& each) { return each.kind <= kind; }))
      return;
    Doubt doubt = {kind, at, say({say(what), " at ", at.point(), " on floor ", at.floor, cure})};
    if (all.empty() || all.back() != doubt) all.push_back(std::move(doubt));
  }

  void report(FaultKind kind, Position at, std::initializer_list<Word> words) {
    if (document.faults.size() < 100)
      document.faults.push_back(
          {kind, at, say({say(words), " at ", at.point(), " on floor ", at.floor})});
  }
};

}  // namespace warren::detail
