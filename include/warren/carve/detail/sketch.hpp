#pragma once

#include "warren/carve/sketch.hpp"
#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/model/detail/body.hpp"
#include "warren/model/detail/side_tiles.hpp"
#include "warren/model/detail/text_line.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail::side {

inline Ability ability_in(TextLine& line) {
  Ability ability = {std::string(line.word("an item's name"))};
  Figures& own = ability.figures;
  const std::array<std::optional<int>*, 6> numbers = {&own.jump,    &own.gap,  &own.jump_max,
                                                      &own.gap_max, &own.fall, &own.air_jumps};
  do {
    const std::size_t figure = to_size(
        line.one_of({"jump", "gap", "jump_max", "gap_max", "fall", "air_jumps", "drop_through"},
                    "jump, gap, jump_max, gap_max, fall, air_jumps or drop_through"));
    const int value = line.whole(0, figure < 5 ? max_side : 1, "a number");
    if (figure < numbers.size()) *numbers[figure] = value;
    if (figure == numbers.size()) own.drop_through = value == 1;
  } while (line.more());
  return ability;
}

// X,Y or X,Y,FLOOR.
inline Position position_in(TextLine& line) {
  std::string_view rest = line.word("a tile, such as 3,4");
  std::array<int, 3> parts = {};
  std::size_t count = 0;
  for (; count < parts.size() && !rest.empty(); ++count) {
    const std::size_t end = count == 2 ? rest.size() : lesser(rest.find(','), rest.size());
    parts[count] = line.number_in(rest.substr(0, end), 0, max_side - 1, "a number");
    rest.remove_prefix(lesser(end + 1, rest.size()));
  }
  if (count < 2) line.refuse({"expected a tile, such as 3,4"});
  return {parts[0], parts[1], parts[2]};
}

inline OwnMove own_move_in(TextLine& line) {
  OwnMove move = {position_in(line)};
  move.to = position_in(line);
  if (line.more()) move.needs = line.word("");
  return move;
}

template <class T>
Result<T> read_words(std::string_view text, const char* what, T (*read)(TextLine&)) {
  TextLine line(what, 1, text);
  T value = read(line);
  line.finish();
  if (line.status) return value;
  const std::string& message = line.status.error().message;
  return fail(ErrorCode::bad_option,
              {"the ", what, " \"", text, "\"", message.substr(message.find(": "))});
}

class SketchReader {
 public:
  explicit SketchReader(std::string_view name) : name_(name) {
    const SideTiles tiles = *side_tiles(dungeon_.legend);
    for (const auto& [symbol, tile] :
         {std::pair('#', Tile::wall), std::pair('.', Tile::floor), std::pair('=', tiles.platform),
          std::pair('H', tiles.ladder), std::pair('^', tiles.spikes)})
      of(symbol) = {tile};
    of('S') = {Tile::floor, MarkerKind::start};
    of('G') = {Tile::floor, MarkerKind::goal};
    dungeon_.gravity.emplace();
    dungeon_.graph.add_room({});
    dungeon_.graph.goals.push_back(0);
  }

  Result<Dungeon> read(std::string_view text, const Body& body) {
    dungeon_.gravity->figures = body.figures();
    Result<void> ok = each_line(name_, text, [&](TextLine& line) {
      line.check_characters();
      const bool one_word = line.rest().find_first_of(TextLine::blanks) == std::string_view::npos;
      if (one_word || !rows_.empty() || !define(line)) add_row(line);
      line.finish();
      return line.status;
    });
    if (ok && rows_.empty()) ok = malformed({name_, ": there is no drawing"});
    if (ok) ok = size_in_range({to_int(rows_[0].size()), to_int(rows_.size())}, {1, 1});
    if (ok) ok = draw();
    if (!ok) return ok.error();
    if (ok = validate(dungeon_); !ok)
      return fail(ok.error().code, {name_, ": ", ok.error().message});
    tell_floors_the_legend(dungeon_);
    return std::move(dungeon_);
  }

 private:
  struct Meaning {
    Tile tile = Tile::edge;
    std::optional<MarkerKind> marker = {};
    Name name = Name::none;
    ThingKind opened_by = ThingKind::key;  // Of a door.
    bool on = false;
  };

  Meaning& of(char symbol) { return meanings_[static_cast<unsigned char>(symbol)]; }

  // key k gold, item w wings, lever l crystal, door K key gold, door W item wings, door L on
  // crystal
  bool define(TextLine& line) {
    const std::size_t kind = index_of(
        line.next_keyword(),
        std::array<std::string_view, 6>{"key", "item", "lever", "door", "ability", "move"});
    if (kind == 6) return false;
    line.word("");
    if (kind == 4) dungeon_.gravity->abilities.push_back(ability_in(line));
    if (kind == 5) dungeon_.gravity->moves.push_back(own_move_in(line));
    if (kind > 3) return true;
    const std::string_view symbol = line.word("a character");
    if (symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~') {
      line.refuse({"expected one ASCII character, not \"", symbol, "\""});
      return true;
    }
    Meaning& meaning = of(symbol[0]);
    if (meaning.tile != Tile::edge) line.refuse({"'", symbol, "' has a meaning already"});
    if (kind == 3) {
      const int lock = line.one_of({"key", "item", "on", "off"}, "key, item, on or off");
      meaning = {.tile = Tile::door,
                 .opened_by = static_cast<ThingKind>(lesser(lock, 2)),
                 .on = lock == 2};
    } else {
      meaning = {Tile::floor, marker_of(static_cast<ThingKind>(kind))};
    }
    meaning.name = dungeon_.graph.names.intern(line.word("a name"));
    return true;
  }

  void add_row(TextLine& line) {
    const std::string_view row = line.rest();
    const std::size_t column = line.column();
    for (std::size_t x = 0; x < row.size() && line.status; ++x) {
      if (of(row[x]).tile != Tile::edge) continue;
      const bool plain = row[x] > ' ' && row[x] <= '~';
      line.refuse_at(column + x,
                     {plain ? say({"'", row.substr(x, 1), "'"}) : "this character",
                      " means nothing; draw with # . = H ^ S G, or define it before the drawing"});
    }
    if (rows_.empty()) indent_ = column;
    if (column != indent_)
      line.refuse_at(1, {"this row is not indented as the first is; draw air as '.'"});
    if (!rows_.empty() && row.size() != rows_[0].size())
      line.refuse_at(column + lesser(row.size(), rows_[0].size()),
                     {"this row has ", row.size(), " tiles, and the first has ", rows_[0].size()});
    if (!rows_.empty() && line.number() != last_line_ + 1)
      line.refuse_at(1,
                     {"the drawing has a blank line or a comment above this row; draw air as '.'"});
    last_line_ = line.number();
    rows_.push_back(row);
    line.word("");
  }

  [[nodiscard]] char symbol_at(Point at) const { return rows_[at.y][to_size(at.x)]; }

  Result<void> draw() {
    Graph& graph = dungeon_.graph;
    Grid<Tile>& tiles =
        dungeon_.floors.emplace_back(Size{to_int(rows_[0].size()), to_int(rows_.size())});
    for (const Point at : points_in(tiles.size())) tiles[at] = of(symbol_at(at)).tile;
    Grid<bool> linked(tiles.size());
    for (const Point at : points_in(tiles.size())) {
      const Meaning& meaning = of(symbol_at(at));
      if (meaning.tile == Tile::door && !linked[at]) add_door(at, linked);
      if (meaning.marker)
        dungeon_.markers.push_back(
            {.kind = *meaning.marker, .name = meaning.name, .room = 0, .at = on_floor(at, 0)});
    }
    sort(dungeon_.markers, [](const Marker& a, const Marker& b) { return a.kind < b.kind; });
    std::array<int, 2> ends = {};
    for (const Marker& marker : dungeon_.markers) {
      if (marker.kind <= MarkerKind::goal) ++ends[to_size(marker.kind)];
      if (marker.kind > MarkerKind::goal)
        graph.add_thing({0, static_cast<ThingKind>(to_int(marker.kind) - to_int(MarkerKind::key)),
                         marker.name});
    }
    if (ends[0] != 1)
      return malformed({name_, ": the drawing needs one S for the start, and has ", ends[0]});
    if (ends[1] == 0) return malformed({name_, ": the drawing needs a G for the goal"});
    graph.goals.assign(to_size(ends[1]), 0);
    graph.rooms[0] = {.role = Name::start,
                      .bounds = tiles.bounds(),
                      .at = dungeon_.markers[0].at,
                      .pockets = true};
    graph.doubts.push_back({DoubtKind::gravity, graph.rooms[0].at,
                            "the level is in side view, so its graph alone cannot be judged"});
    return {};
  }

  // Tiles of one character that touch are one door. It is a hatch if it has wall or itself to each
  // side.
  void add_door(Point first, Grid<bool>& linked) {
    const Grid<Tile>& tiles = dungeon_.floors[0];
    List<Point> all(1, first);
    linked[first] = true;
    flood(all, [&](Point at, Point) {
      return tiles.contains(at) && symbol_at(at) == symbol_at(first) &&
             !std::exchange(linked[at], true);
    });
    Rect box = rect_at(first);
    for (const Point at : all) box = box.joined(rect_at(at));
    const auto is_open = [&](Point at) { return tiles.get(at) > Tile::wall; };
    const bool upright =
        is_open({box.x - 1, box.bottom() - 1}) || is_open({box.right(), box.bottom() - 1});
    List<Door> doors;
    for (const Point at : all)
      doors.push_back({on_floor(at, 0), upright ? Side::east : Side::south});
    const Meaning& meaning = of(symbol_at(first));
    Link link = {.from = 0, .to = 0, .on = meaning.on};
    if (meaning.opened_by != ThingKind::item)
      (meaning.opened_by == ThingKind::key ? link.key : link.toggle) = meaning.name;
    const LinkId id = dungeon_.graph.add_link(link, {doors.data(), doors.size()});
    if (meaning.opened_by == ThingKind::item) dungeon_.graph.add_need(id, meaning.name);
  }

  std::string_view name_;
  Dungeon dungeon_;
  List<Meaning> meanings_ = List<Meaning>(256);
  List<std::string_view> rows_;
  std::size_t indent_ = 0;
  int last_line_ = 0;
};

}  // namespace detail::side

WARREN_API Result<Dungeon> read_sketch(std::string_view text, const Figures& figures,
                                       std::string_view name) {
  const Result<detail::side::Body> body = detail::side::body_of(figures);
  if (!body) return body.error();
  return detail::side::SketchReader(name).read(text, *body);
}

WARREN_API Result<Ability> read_ability(std::string_view text) {
  return detail::side::read_words(text, "ability", detail::side::ability_in);
}

WARREN_API Result<OwnMove> read_own_move(std::string_view text) {
  return detail::side::read_words(text, "move", detail::side::own_move_in);
}

}  // namespace warren
