// Turns sketches into a set, one by one. Every check of a template is made here.
#pragma once

#include <bit>
#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/model/detail/own_tiles.hpp"
#include "warren/model/detail/text_line.hpp"
#include "warren/model/detail/validate_records.hpp"
#include "warren/templates/detail/piece_checks.hpp"
#include "warren/templates/detail/slot_fit.hpp"
#include "warren/templates/detail/sockets.hpp"
#include "warren/templates/detail/tracing.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail {

// Lines and columns count from 1.
// Where a sketch was drawn. One made in code or in an editor has no rows.
struct SketchSource {
  struct Row {
    int line;
    std::size_t column;
    std::string_view text;
  };
  std::string_view file = {};
  int line = 0;
  List<Row> rows = {};
  Point origin = {};  // Where the editor has the sketch's corner.
  bool gives_roles = false;
  std::string way_out = {};  // Ends the message of a fault.
  // What the editor calls the things on some tiles of the sketch.
  std::map<std::pair<int, int>, std::string> things = {};

  [[nodiscard]] bool from_editor() const { return rows.empty() && !file.empty(); }
};

class TemplateBuilder {
 public:
  static constexpr int longest_side = 510;

  TemplateBuilder() = default;
  TemplateBuilder(const TemplateBuilder&) = delete;
  TemplateBuilder& operator=(const TemplateBuilder&) = delete;
  ~TemplateBuilder() = default;

  // Its legend and moves apply to the rooms added afterwards.
  TemplateData data;
  std::string slot_setter;  // In words: what gave the set its size of slot.
  // If the set is for a recipe on the slot grid: in words, the one that takes any room.
  std::string_view other_recipe;

  // Why one more room cannot have this name, or nothing.
  [[nodiscard]] std::string name_problem(const std::string& name) const {
    if (to_int(data.rooms.size() + data.corridors.size()) == max_templates)
      return say({"a set holds at most ", max_templates, " rooms"});
    if (names_.find("room " + name) == Name::none) return {};
    return say({"two rooms are named \"", name, "\", in this file or an earlier one of the set"});
  }

  Result<void> add(TemplateSketch sketch, const SketchSource& source) {
    RoomTemplate& room = sketch.room;
    sketch_ = &sketch;
    source_ = &source;
    if ((room.feature || room.corridor) && room.shape == "1x1") room.shape = "free";
    room.size = sketch.tiles.size();
    if (const std::string problem = name_problem(room.name); !problem.empty())
      return malformed({in_file(), problem});
    if (const std::string problem = take_properties(room); !problem.empty())
      return malformed({of_room(problem)});
    const Tracing tracing(sketch, data);
    if (tracing.flaw) return malformed({at_tile(*tracing.flaw)});
    data.origins.push_back({room.name, room_place(), source.origin, source.way_out});
    if (room.corridor) return add_piece(tracing.cells, room);
    const Size slot = data.slot_size;
    if (auto ok = examine(tracing.cells, room); !ok) {
      data.slot_size = slot;
      return ok;
    }
    if (slot != data.slot_size) slot_setter = say({"the set's first room, \"", room.name, "\","});
    add_poses(tracing.cells, room);
    room.doorways = data.poses[data.first_pose.back()].doorways;
    names_.intern("room " + room.name);
    places_.push_back(of_room(""));
    data.names_roles.push_back(source.gives_roles || room.roles != RoomTemplate().roles);
    if (source.from_editor()) from_editor_.push_back(to_u32(data.rooms.size()));
    data.rooms.push_back(std::move(room));
    return {};
  }

  // There must be a room.
  Result<TemplateSet> finish() {
    lines_.settle();
    line_up_poses();
    sockets_.report(data);
    if (const char* const way = missing_direction(data)) {
      data.warnings.push_back(
          {"", say({"no corridor piece runs ", way, "; draw one, or add `rotate`"})});
    }
    data.narrows = has_odd_width(data.rooms, from_editor_);
    if (auto ok = name_inner_doors(); !ok) return ok.error();
    data.build_index();
    return TemplateSet(std::make_shared<const TemplateData>(std::move(data)));
  }

 private:
  // These five give the words of a message, with their place.
  [[nodiscard]] std::string in_file() const {
    return source_->file.empty() ? "" : say({source_->file, ": "});
  }
  [[nodiscard]] std::string room_place() const {
    return source_->rows.empty() ? in_file() : place_in(source_->file, source_->line, 1);
  }
  [[nodiscard]] std::string of_room(std::string_view problem) const {
    return say({room_place(), "room \"", sketch_->room.name, "\" ", problem});
  }
  [[nodiscard]] std::string place_of(Point at) const {
    if (const auto thing = source_->things.find({at.x, at.y}); thing != source_->things.end())
      return say({in_file(), thing->second, " at ", source_->origin + at, ": "});
    if (source_->rows.empty()) return say({in_file(), "tile ", source_->origin + at, ": "});
    const SketchSource::Row& row = source_->rows[at.y];
    return place_in(source_->file, row.line, row.column + to_size(at.x));
  }
  [[nodiscard]] std::string at_tile(const Flaw& flaw) const {
    std::string problem = flaw.problem;
    for (const auto& [symbol, word] :
         {std::pair("'#'", "wall"), std::pair("'+'", "a door"), std::pair("'-'", "empty cells")}) {
      const std::size_t at = problem.find(symbol);  // An editor has no such characters.
      if (at != problem.npos && source_->from_editor()) problem.replace(at, 3, word);
    }
    return say({place_of(flaw.at), "in room \"", sketch_->room.name, "\", ", problem});
  }

  // What is wrong with them, or nothing.
  std::string take_properties(RoomTemplate& room) {
    bool known = false;
    for (const char* shape : {"1x1", "2x1", "1x2", "2x2", "L", "free"})
      known |= room.shape == shape;
    if (!known) return "needs a shape of 1x1, 2x1, 1x2, 2x2, L or free";
    if (room.name.empty() || room.roles.empty()) return "needs a name and a role";
    if (room.feature && (room.shape != "free" || room.doors_anywhere))
      return "is a feature, so it has no slots and no doors";
    if (!room.corridor && room.stretch != 1) return "has `stretch`, which is for a `corridor`";
    if (room.corridor && room.shape != "free") return "is a corridor, so it has no slots";
    if (const char* const unfit = room.corridor ? unfit_for_a_corridor(*sketch_) : nullptr)
      return say({"is a corridor, so it takes no ", unfit});
    const Result<void> ok = in_range({{"its width", room.size.width, 1, longest_side},
                                      {"its height", room.size.height, 1, longest_side},
                                      {"its weight", room.weight, 1, 1000},
                                      {"its difficulty", room.difficulty, -1, 100},
                                      {"its stretch", room.stretch, 0, longest_side},
                                      {"its uses", room.uses, 0, max_rooms}});
    if (!ok) return "is out of range: " + ok.error().message;
    for (std::string& role : room.roles) {
      role = role_named(role);
      if (role.empty()) return "has an empty role";
      if (!room.corridor && data.role_number(role) == data.roles.size()) data.roles.push_back(role);
      if (greater(data.roles.size(), room.roles.size()) > max_template_roles)
        return say({"has a role too many: a set has at most ", max_template_roles, " roles"});
    }
    return {};
  }

  [[nodiscard]] Drawing::Rules rules() const {
    return {data.moves == 8, sketch_->room.pockets, sketch_->room.feature,
            sketch_->room.doors_anywhere};
  }
  [[nodiscard]] Drawing drawing_of(const Grid<DrawnTile>& cells, Drawing::Rules rules) const {
    return {cells, data.glyphs, data.legend, rules};
  }

  // Errors are returned. Faults and warnings are kept with the set.
  Result<void> examine(const Grid<DrawnTile>& cells, const RoomTemplate& room) {
    const Drawing drawing = drawing_of(cells, rules());
    std::vector<Doorway> ways;
    if (const auto flaw = drawing.find_doorways(sketch_->doorways, ways))
      return malformed({at_tile(*flaw)});
    if (auto ok = room.shape == "free" ? Result<void>() : fit_slots(ways); !ok) return ok;
    if (!drawing.middle()) {
      return malformed({at_tile(
          {{},
           say({"no tile is sure to be free floor", room.pockets ? " outside its pockets" : "",
                "; leave one tile of floor with no spot or chance on it",
                room.pockets ? ", and draw a doorway that leads there" : ""})})});
    }
    if (auto flaw = drawing.find_cut_off(ways)) {
      flaw->problem += way_to_allow(cells, ways) + source_->way_out;
      data.faults.push_back({room.name, at_tile(*flaw)});
    }
    const bool starts = has_role(room, "start");
    if (const auto flaw = drawing.find_crowded_spot(ways, starts ? drawing.middle() : std::nullopt))
      data.warnings.push_back({room.name, at_tile(*flaw)});
    for (const Doorway& way : ways)
      sockets_.add(way, to_u32(data.rooms.size()), [&] { return at_tile({way.at, ""}); });
    if (room.doors_anywhere) drawing.add_stretches(ways);
    const char* lack = nullptr;
    if (room.doors_anywhere && (ways.empty() || !ways.back().anywhere)) {
      lack = drawing.seals_a_spot()
                 ? "has no door, as its key or switch is shut off from the outer wall"
             : ways.empty()
                 ? "has no straight outer wall with floor behind it, for a door"
                 : "takes doors only at its doorways, as no other wall is one tile thick";
    } else if (ways.empty() && !room.feature) {
      lack = source_->from_editor()
                 ? "has no doorway; say in the mapping which objects or tiles are doors, or give "
                   "it the property doors_anywhere"
                 : "has no doorway; draw a '+', or add `doors anywhere`";
    }
    if (lack != nullptr) data.warnings.push_back({room.name, of_room(lack)});
    return {};
  }

  [[nodiscard]] const char* way_to_allow(const Grid<DrawnTile>& cells,
                                         View<const Doorway> ways) const {
    const auto sound = [&](Drawing::Rules relaxed) {
      const Drawing drawing = drawing_of(cells, relaxed);
      return drawing.middle() && !drawing.find_cut_off(ways);
    };
    const Drawing::Rules now = rules();
    if (sound({true, now.pockets, now.feature, now.anywhere})) {
      return source_->from_editor()
                 ? "; if the game has diagonal steps, set the property `moves` to 8"
                 : "; if the game has diagonal steps, put the line `moves 8` first";
    }
    return sound({now.diagonal, true, now.feature, now.anywhere})
               ? "; if that is meant, add `pockets`"
               : "";
  }

  [[nodiscard]] std::string way_off_slots() const {
    if (other_recipe.empty()) return "; with `shape free` it may have any outline and doorways";
    return say({"; for rooms of any size, use ", other_recipe,
                source_->from_editor() ? "" : ", and give them `shape free`"});
  }

  Result<void> fit_slots(View<const Doorway> ways) {
    if (const std::string problem = size_problem(*sketch_, data.slot_size, slot_setter);
        !problem.empty())
      return malformed({of_room(problem), way_off_slots()});
    std::optional<Flaw> flaw = find_partial_slot(sketch_->tiles, data.slot_size);
    for (std::size_t i = 0; i < ways.size() && !flaw; ++i) {
      const std::string place = place_of(ways[i].at);
      flaw = lines_.add(ways[i], say({"room \"", sketch_->room.name, "\" (",
                                      place.substr(0, place.size() - 2), ")"}));
    }
    return flaw ? malformed({at_tile(*flaw), way_off_slots()}) : Result<void>();
  }

  void add_poses(const Grid<DrawnTile>& drawn, RoomTemplate& room) {
    const bool square = room.shape == "free" || data.slot_size.width == data.slot_size.height;
    const std::uint32_t turns = allowed_turns(room, square);
    data.first_pose.push_back(to_u32(data.poses.size()));
    room.poses = std::popcount(turns);
    for (std::uint32_t turn = 0; turn < 8; ++turn) {
      if ((turns >> turn & 1) == 0) continue;
      data.poses.push_back(make_pose(drawn, turn, room));
    }
  }

  Result<void> add_piece(const Grid<DrawnTile>& drawn, RoomTemplate& room) {
    room.doorways.clear();
    if (const auto flaw =
            drawing_of(drawn, rules()).find_doorways(sketch_->doorways, room.doorways))
      return malformed({at_tile(*flaw)});
    CorridorPiece piece;
    for (std::uint8_t turn = 0; turn < 8; ++turn) {
      if ((allowed_turns(room, true) >> turn & 1) == 0) continue;
      Pose pose = make_pose(drawn, turn, room);
      for (const Doorway& way : pose.doorways) pose.tiles.fill(tiles_of(way), Tile::floor);
      piece.poses.push_back(std::move(pose));
    }
    if (const auto flaw = PieceChecker(piece, drawn, data).examine(room.stretch))
      return malformed({at_tile(*flaw)});
    room.poses = to_int(piece.poses.size());
    names_.intern("room " + room.name);
    data.pieces.push_back(std::move(piece));
    data.corridors.push_back(std::move(room));
    return {};
  }

  [[nodiscard]] Pose make_pose(const Grid<DrawnTile>& drawn, std::uint32_t turn,
                               const RoomTemplate& room) const {
    const Grid<DrawnTile> cells = turned(drawn, turn);
    const Drawing drawing = drawing_of(cells, rules());
    Pose pose = {.design = to_u32(data.rooms.size()),
                 .footprint = footprints.size(),
                 .middle = drawing.middle().value_or(Point{}),
                 .tiles = Grid<Tile>(cells.size()),
                 .turn = static_cast<std::uint8_t>(turn)};
    for (const Point at : points_in(cells.size())) {
      const auto [tile, gap, entry, within] = cells[at];
      pose.tiles[at] = tile;
      if (gap || entry == DrawnTile::plain) continue;
      const Glyph& glyph = data.glyphs[entry];
      if (glyph.spot ? within == leading_tile(glyph.size, turn) : glyph.tile != tile)
        pose.specials.push_back({at, entry});
    }
    sort(pose.specials, [&](Pose::Special a, Pose::Special b) {
      return data.glyphs[a.glyph].group < data.glyphs[b.glyph].group;
    });
    drawing.find_doorways(sketch_->doorways, pose.doorways);
    if (room.doors_anywhere) drawing.add_stretches(pose.doorways);
    pose.thick = Drawing::has_deep(pose.doorways);
    if (room.shape == "free") return pose;
    pose.footprint = footprint_of(drawn_cells(pose.tiles, data.slot_size));
    if (pose.footprint == 0 && drawing.takes_stairs(cells.bounds().center()))
      pose.allows = stairs_bit;
    return pose;
  }

  // Only now is it known where the doors of a slot are. Poses that miss them are dropped.
  void line_up_poses() {
    List<Pose> kept;
    kept.reserve(data.poses.size());
    for (std::size_t design = 0; design < data.rooms.size(); ++design) {
      RoomTemplate& room = data.rooms[design];
      const std::uint32_t first = std::exchange(data.first_pose[design], to_u32(kept.size()));
      for (Pose& pose : View(&data.poses[first], to_size(room.poses))) {
        if (room.shape != "free" && !lines_.fit(pose)) continue;
        data.has_required = data.has_required || pose.needs != 0;
        kept.push_back(std::move(pose));
      }
      const int left = to_int(kept.size() - data.first_pose[design]);
      if (std::exchange(room.poses, left) == 1 || left > 1) continue;
      data.warnings.push_back(
          {room.name, places_[design] + "is never mirrored or rotated, as its doorways would then "
                                        "not line up with the set's"});
    }
    data.poses = std::move(kept);
  }

  // They become the legend's `inner_door`, which is added if a room needs it.
  Result<void> name_inner_doors() {
    for (Pose& pose : data.poses) {
      for (Tile& tile : pose.tiles.cells()) {
        if (tile != Tile::door) continue;
        const Result<Tile> inner = own_tile(data.legend, {"inner_door", '/', true});
        if (!inner) {
          return malformed({places_[pose.design], "has an inner door, which needs a walkable tile ",
                            "named inner_door, or a character to spare for one"});
        }
        tile = *inner;
      }
    }
    return {};
  }

  Names names_;
  List<std::string> places_;  // By template: how a message about it begins.
  List<std::uint32_t> from_editor_;
  DoorLines lines_ = DoorLines(data);
  Sockets sockets_;
  // Of the room being added.
  const TemplateSketch* sketch_ = nullptr;
  const SketchSource* source_ = nullptr;
};

}  // namespace warren::detail
