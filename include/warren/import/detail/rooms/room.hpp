// Turns one map into a room.
#pragma once

#include "warren/import/detail/no_floor.hpp"
#include "warren/import/detail/rooms/doors.hpp"
#include "warren/import/detail/rooms/fields.hpp"
#include "warren/import/detail/rooms/objects.hpp"
#include "warren/import/detail/rooms/outside.hpp"
#include "warren/import/detail/rooms/walls.hpp"

namespace warren::detail::shaping {

// What is wrong with the room becomes the import's error.
class RoomReader {
 public:
  // The game's own tiles are in the legend of `all`.
  RoomReader(Importing& importing, ArtImporter& art, ImportedRooms& all, DrawnTemplate source)
      : importing_(importing), art_(art), all_(all), source_(std::move(source)) {}

  ImportedRoom room;
  std::string fault;  // It reads well, but part of it can be cut off.

  // Both grids are of the map's size. `told` is as TerrainReader::read gives it.
  void read(const Grid<Tile>& tiles, const Grid<bool>& told) {
    if (!lay_plan(tiles, told)) return;
    PropertyReader has(importing_, source_.map.properties, source_.place);
    room.sketch.room.feature = has.flag("feature");
    read_room_fields(has, source_.map.name, room);
    if (has.choice("moves", words("4", "8")) == 1U) all_.moves = 8;
    const WallBuilder::Rules rules = {
        has.flag("seal_necks"), has.number("door_width", 0, 0, longest), room.sketch.room.corridor};
    has.finish();
    art_.begin(source_);
    read_objects();
    if (importing_.error) return;
    if (const auto flaw = room.sketch.room.feature ? shape_feature() : shape(rules))
      importing_.refuse({message_of(*flaw)});
    if (importing_.error) return;
    take_plan();
    art_.take_layers(source_, room);
    if (!importing_.error) try_out();
  }

 private:
  static constexpr int longest = TemplateBuilder::longest_side;

  bool lay_plan(const Grid<Tile>& tiles, const Grid<bool>& told) {
    const Rect box = box_round(tiles);
    if (box.empty()) importing_.refuse({source_.place, ": it has no wall and no floor"});
    if (greater(box.width, box.height) > longest)
      importing_.refuse({source_.place, ": a room is at most ", longest, " tiles a side"});
    if (importing_.error) return false;
    const Rect area = box.grown(RoomPlan::margin);
    source_.area = rect_at(source_.map.area.corner() + area.corner(), area.size());
    plan_.tiles = cut_out(tiles, area);
    plan_.cells = Grid<RoomPlan::Cell>(area.size());
    for (const Point at : points_in(area.size())) {
      if (plan_.tiles[at] == Tile::arch) plan_.tiles[at] = Tile::door;
      plan_.cells[at].told = told.get(area.corner() + at);
    }
    plan_.drawn = plan_.tiles;
    return true;
  }

  void read_objects() {
    constexpr auto known =
        words("door", "doorway", "monster", "loot", "prop", "key", "item", "lever", "switch");
    std::map<std::pair<int, int>, const EditorObject*> first_on;  // Spots, by their tiles.
    for (const EditorObject& object : source_.map.objects) {
      PropertyReader has(importing_, object.properties,
                         place_of(source_.file, source_.map, object));
      const std::string type = object_class(importing_, object, has.place(), known);
      if (type.empty()) continue;
      if (type != "door" && type != "doorway") {
        const auto [first, added] = first_on.try_emplace({object.at.x, object.at.y}, &object);
        if (!added && are_twins(*first->second, object)) {
          importing_.warn({source_.place, ": ", named_at(object),
                           ": it lies on another just like it, so the two count as one"});
          continue;
        }
        room.sketch.spots.push_back(read_room_spot(source_, has, object, type));
        room.properties.push_back(art_.properties(source_, object, has.finish(), has.place()));
        spot_objects_.push_back(&object);
        const TemplateSpots& spot = room.sketch.spots.back();
        const Rect under = rect_at(spot.at[0], spot.size).clipped(plan_.cells.bounds());
        if (!under.empty() && !importing_.spend_cells(source_.place, under.size())) break;
        for (const Point at : points_in(under)) plan_.cells[at].has_spot = true;
        continue;
      }
      const Rect area = rect_at(object.area.corner() - source_.area.corner(), object.area.size());
      const Rect within = area.clipped(plan_.tiles.bounds());
      if (!within.empty() && !importing_.spend_cells(source_.place, within.size())) break;
      plan_.marks.push_back({within.empty() ? rect_at(area.corner()) : within,
                             type == "doorway",
                             {{},
                              as_utf8(has.text("socket")),
                              DoorwayUse(has.choice("use", use_words).value_or(0)),
                              has.flag("required")},
                             &object});
      has.finish();
    }
  }

  [[nodiscard]] bool has_floor() const {
    const auto tiles = plan_.tiles.cells();
    return std::any_of(tiles.begin(), tiles.end(),
                       [&](Tile tile) { return all_.legend.walkable(tile); });
  }

  // It has no walls, so its doors are all within it.
  std::optional<PlanFlaw> shape_feature() {
    for (const DoorMark& mark : plan_.marks) {
      bool within = !mark.leads_out;
      for (const Point at : points_in(mark.area))
        within = within && !plan_.outside(at) && !plan_.faces_out(at);
      if (!within) return PlanFlaw{{}, "a feature has no doorways", &mark};
      plan_.tiles.fill(mark.area, Tile::door);
    }
    plan_.drawn = plan_.tiles;
    return std::nullopt;
  }

  std::optional<PlanFlaw> shape(WallBuilder::Rules rules) {
    if (!has_floor()) {
      importing_.refuse({source_.place, ": ", no_floor(importing_, plan_.tiles, all_.legend)});
      return std::nullopt;
    }
    OutsideFinder(plan_).clear(room.sketch.room.pockets, all_.moves == 8);
    if (!has_floor()) {
      importing_.refuse({source_.place, ": no walls enclose its floor; ", missing_walls});
      return std::nullopt;
    }
    plan_.measure_floor();
    if (auto flaw = DoorCutter(plan_).cut(max_import_cells)) return flaw;
    if (!importing_.spend_cells(source_.place, {1024, to_int((plan_.work + 1023) / 1024)}))
      return std::nullopt;
    WallBuilder walls(plan_, rules);
    if (auto flaw = walls.build()) return flaw;
    for (const PlanFlaw& each : plan_.warnings) importing_.warn({message_of(each)});
    thick_ = walls.thick;
    if (walls.all_door && !std::exchange(room.gives_shape, true)) room.sketch.room.shape = "free";
    return std::nullopt;
  }

  [[nodiscard]] std::string message_of(const PlanFlaw& flaw) const {
    if (flaw.mark == nullptr)
      return say({source_.place, ": tile ", source_.area.corner() + flaw.at, ": ", flaw.problem});
    const EditorObject& object = *flaw.mark->object;
    return say({source_.place, ": ", named_at(object), ": ", flaw.problem,
                cure_by_ignoring(source_.map, object)});
  }

  using Moves = std::map<std::pair<int, int>, Point>;

  // A reference to a door follows it to the outer face.
  static void follow_doors(PropertyValue& value, const Moves& moves) {
    if (value.type == "object" && value.target) {
      if (const auto found = moves.find({value.target->x, value.target->y}); found != moves.end())
        value.target = found->second;
    }
    for (PropertyValue& part : value.parts) follow_doors(part, moves);
  }

  // From here on, places count from the corner of the walls.
  void take_plan() {
    const Rect box = box_round(plan_.tiles);
    TemplateSketch& sketch = room.sketch;
    sketch.tiles = cut_out(plan_.tiles, box);
    if (thick_ || plan_.drawn != plan_.tiles) room.art.drawn = cut_out(plan_.drawn, box);
    Moves moves;
    for (const DoorMark& mark : plan_.marks) {
      const Point from = mark.object->at - source_.area.corner();
      if (!mark.way.at.empty() && !mark.area.contains(mark.way.at[0]))
        moves[{from.x, from.y}] = mark.way.at[0];
    }
    for (std::vector<PropertyValue>& values : room.properties) {
      for (PropertyValue& value : values) follow_doors(value, moves);
    }
    for (DoorMark& mark : plan_.marks) {
      std::sort(mark.way.at.begin(), mark.way.at.end(),
                [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
      for (Point& at : mark.way.at) at = at - box.corner();
      sketch.doorways.push_back(mark.way);
    }
    move_spots(room, box.corner());
    source_.area = rect_at(source_.area.corner() + box.corner(), box.size());
    room.file = source_.file.path;
    room.origin = source_.area.corner();
  }

  // Makes the checks of any template, while the level and its objects can still be named.
  void try_out() {
    TemplateSketch sketch = room.sketch;
    sketch.room.shape = "free";
    sketch.room.mirror = sketch.room.rotate = false;
    SketchSource source = {.file = source_.file.path, .origin = room.origin};
    if (sketch.room.name != source_.map.name) source.file = source_.place;
    MisplacedSpots misplaced(source_.map, room.sketch.tiles, all_.legend);
    for (std::size_t i = 0; i < spot_objects_.size(); ++i) {
      const Point at = spot_objects_[i]->at - room.origin;
      misplaced.add(*spot_objects_[i], at, sketch.spots[i]);
      source.things[{at.x, at.y}] = described_with_id(*spot_objects_[i]);
    }
    if (const std::string message = misplaced.message(); !message.empty())
      return importing_.refuse({source_.place, ": ", message});
    TemplateBuilder builder;
    builder.data.legend = all_.legend;
    builder.data.moves = all_.moves;
    if (auto ok = builder.add(std::move(sketch), source); !ok)
      importing_.refuse({with_cure(ok.error().message)});
    if (!builder.data.faults.empty()) fault = with_cure(builder.data.faults[0].message);
  }

  // For the spot that the message is about, if there is one.
  [[nodiscard]] std::string with_cure(const std::string& message) const {
    for (const EditorObject* object : spot_objects_) {
      if (message.find(named_at(*object) + ": ") != message.npos)
        return message + cure_by_ignoring(source_.map, *object);
    }
    return message;
  }

  Importing& importing_;
  ArtImporter& art_;
  ImportedRooms& all_;
  DrawnTemplate source_;
  RoomPlan plan_ = {all_.legend};
  std::vector<const EditorObject*> spot_objects_;
  bool thick_ = false;
};

}  // namespace warren::detail::shaping
