// A level as it was drawn: its tiles, and its objects sorted into rooms, doors and markers.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/editor_file.hpp"
#include "warren/io/detail/places.hpp"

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
  bool through = false;   // It cuts a wall of any thickness.
  bool fills = false;     // It is as wide as the gap that it is in.
  // As an export has them. An object that was placed by hand needs none.
  int link = -1;
  std::string_view from = {};
  std::string_view to = {};
  FieldsId fields = FieldsId::none;

  [[nodiscard]] Position at() const { return on_floor(area.corner(), floor); }
};

struct DrawnRoom {
  std::string_view name;
  Room room;                            // Only its floor is known of `at`.
  std::optional<Point> stands_at = {};  // In side view, the `at` that it was exported with.
};

// Where the player uses an object, which need not itself be on floor.
struct DrawnSpot {
  Position at;
  Rect area;
  const EditorObject* object = nullptr;
  std::optional<Side> faces = {};  // The way that the player looks to use it.
};

struct DrawnMarker {
  Marker marker;
  std::string_view room;
  const EditorObject* object;
  std::optional<DrawnSpot> beside = {};
};

// A way from one place to another that no tiles show.
struct DrawnPassage {
  DrawnSpot from;
  DrawnSpot to;
  DrawnLock lock;
  bool to_closet = false;  // See closets.hpp.
};

// What Warren took an object for. The last four play no part in the graph.
enum class ObjectSort : std::uint8_t {
  plain_door,
  locked_door,
  room_or_thing,
  terrain,
  scenery,
  solid,
  unknown
};

struct DrawnObject {
  const EditorObject* drawn;
  const EditorFile* file;
  ObjectSort sort;
  Position at;
  Rect area;                               // As far as it is on the map.
  std::vector<const EditorProperty*> own;  // The properties that Warren has no use for.
};

// Its text points into the editor's file.
struct DrawnLevel {
  std::string path;
  Document document;
  bool exported = false;         // Warren wrote it, though it may have been edited since.
  ById<bool, 256> shared = {};   // See TerrainReader.
  std::vector<Grid<bool>> told;  // By floor: the tiles that are not just `otherwise`.
  std::map<int, Grid<std::uint32_t>> owners;  // By floor: an index into its maps, plus one.
  std::vector<DrawnRoom> rooms;
  std::vector<DrawnDoor> doors;
  std::vector<DrawnMarker> markers;
  std::vector<Position> other_starts;  // Those that the dungeon's one start stands for.
  std::vector<DrawnPassage> passages;
  std::map<std::string_view, std::size_t> rooms_by_name;
  std::vector<DrawnObject> objects;  // All that the mapping does not ignore.

  // Why a tile might be doubted, and the cure. They are numbered from 1.
  std::vector<std::pair<std::string, std::string>> causes;
  std::map<int, Grid<std::uint32_t>> suspects;  // By floor: why a tile may be wall, or 0.
  std::set<std::uint32_t> underfoot;            // Causes that bar no way to their own tiles.
  std::vector<std::pair<Position, std::uint32_t>> lock_like_tiles;
  // An object, and the tiles from any of which the player might use it.
  std::vector<std::pair<const EditorObject*, std::vector<Position>>> of_one_room;
  std::map<std::string, int> times_doubted;
  // The last cell of art that nothing explains, and its layer.
  std::optional<std::pair<Position, std::string_view>> mere_art;
  std::string lacks_figures;  // Why it seems to be in side view, if it has no gravity.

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

  // The player may be carried off by a passage that they only meant to cross.
  void suspect_passage(const DrawnSpot& spot, std::string cure) {
    const std::uint32_t cause = add_cause(
        {described(*spot.object), " may carry off a player who must cross it"}, std::move(cure));
    underfoot.insert(cause);
    for (const Point at : points_in(spot.area)) suspect(on_floor(at, spot.at.floor), cause);
  }

  // Null between maps, and in an export.
  [[nodiscard]] const ImportedMap* map_at(Position at) const {
    if (document.maps.size() == 1) return document.maps.data();
    const auto found = owners.find(at.floor);
    const std::uint32_t owner =
        found == owners.end() || exported ? 0 : found->second.get(at.point());
    return owner == 0 ? nullptr : &document.maps[owner - 1];
  }
  [[nodiscard]] Point cell_of(Position at) const {
    return map_at(at) == nullptr ? at.point() : at.point() - map_at(at)->shift;
  }
  [[nodiscard]] std::string where(Position at) const { return place_in(document, at); }

  // Past twenty, only one of a graver kind is added. Three that are alike stand for the rest.
  void doubt(DoubtKind kind, Position at, std::initializer_list<Word> what, std::string_view cure) {
    std::vector<Doubt>& all = document.dungeon.graph.doubts;
    if (all.size() >= 20 &&
        std::any_of(all.begin(), all.end(), [&](const Doubt& each) { return each.kind <= kind; }))
      return;
    if (++times_doubted[say(what)] > 3) return;
    Doubt doubt = {kind, at, say({say(what), " at ", where(at), cure})};
    if (all.empty() || all.back() != doubt) all.push_back(std::move(doubt));
  }

  void report(FaultKind kind, Position at, std::initializer_list<Word> words,
              std::string_view cure = {}) {
    if (document.faults.size() < 100)
      document.faults.push_back(
          {kind, at, say({say(words), " at ", where(at), exported ? "" : cure})});
  }
};

}  // namespace warren::detail
