// The lines of a template file that give characters a meaning, and the sketch that they make of a
// drawing.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/templates/detail/builder.hpp"

namespace warren::detail {

// Characters keep their meaning to the end of the file that defines them.
class Symbols {
 public:
  explicit Symbols(Legend& legend) : legend_(legend) {
    constexpr std::string_view symbols = "-#+.:~%";
    constexpr std::array<Tile, 7> tiles = {Tile::edge, Tile::wall,  Tile::door, Tile::floor,
                                           Tile::pit,  Tile::water, Tile::block};
    for (std::size_t i = 0; i < tiles.size(); ++i) of(symbols[i]) = {Form::tile, tiles[i]};
  }

  [[nodiscard]] bool knows(char symbol) const { return meanings_[byte(symbol)].form != Form::none; }

  // False if `word` begins no such line.
  bool define(std::string_view word, TextLine& line) {
    if (word == "tile") {
      define_tile(line);
    } else if (word == "chance") {
      define_chance(line);
    } else if (word == "spot") {
      define_spot(line);
    } else if (word == "doorway") {
      define_doorway(line);
    } else if (word == "kind") {
      define_kind(line);
    } else if (word == "together" || word == "one_of") {
      define_group(line, word == "one_of");
    } else {
      return false;
    }
    return true;
  }

  // The rows must be of one width, and of known characters.
  std::optional<Flaw> draw(View<const SketchSource::Row> rows, TemplateSketch& sketch) const {
    sketch.tiles = Grid<Tile>({to_int(rows[0].text.size()), to_int(rows.size())});
    std::array<std::vector<Point>, 128> places;
    for (const Point at : points_in(sketch.tiles.size())) {
      const std::size_t symbol = byte(rows[at.y].text[to_size(at.x)]);
      sketch.tiles[at] = meanings_[symbol].tile;
      if (meanings_[symbol].form != Form::tile) places[symbol].push_back(at);
    }
    for (std::size_t symbol = 0; symbol < places.size(); ++symbol) {
      if (places[symbol].empty()) continue;
      const Meaning& meaning = meanings_[symbol];
      if (meaning.spot.size != Size{1, 1}) {
        if (auto flaw = keep_corners(places[symbol], meaning.spot.size, sketch.tiles.size()))
          return flaw;
      }
      if (!meaning.one_tile) {
        add_entry(meaning, std::move(places[symbol]), sketch);
        continue;
      }
      if (places[symbol].size() > most_choices)
        return Flaw{places[symbol][0],
                    say({"one_of chooses among at most ", most_choices, " tiles"})};
      for (const Point at : places[symbol]) add_entry(meaning, {at}, sketch);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t most_choices = 64;

  enum class Form : std::uint8_t { none, tile, chance, spot, doorway };
  struct Meaning {
    Form form = Form::none;
    Tile tile = Tile::floor;   // What the sketch's grid holds.
    Tile lucky = Tile::floor;  // What chance may put there.
    TemplateSpots spot = {};   // Its odds are a chance tile's too.
    TemplateDoorways doorway = {};
    bool one_tile = false;  // Just one of its tiles is there.
  };

  static std::size_t byte(char symbol) { return static_cast<unsigned char>(symbol); }
  Meaning& of(char symbol) { return meanings_[byte(symbol)]; }

  // Of a symbol's tiles in reading order, leaves the first of each footprint.
  static std::optional<Flaw> keep_corners(std::vector<Point>& places, Size size, Size room) {
    Grid<bool> left(room);
    for (const Point at : places) left[at] = true;
    std::size_t count = 0;
    for (const Point corner : places) {
      if (!left[corner]) continue;
      const Rect area = rect_at(corner, size);
      if (!all_over(area, [&](Point at) { return left.get(at); }))
        return Flaw{corner, say({"this spot has a size of ", size,
                                 ", so its character must fill whole blocks of that size"})};
      left.fill(area, false);
      places[count++] = corner;
    }
    places.resize(count);
    return std::nullopt;
  }

  static void add_entry(const Meaning& meaning, std::vector<Point> at, TemplateSketch& sketch) {
    if (meaning.form == Form::chance) {
      sketch.chances.push_back({std::move(at), meaning.lucky, meaning.spot.odds});
    } else if (meaning.form == Form::spot) {
      sketch.spots.emplace_back(meaning.spot).at = std::move(at);
    } else {
      sketch.doorways.emplace_back(meaning.doorway).at = std::move(at);
    }
  }

  // tile L lava solid transparent
  void define_tile(TextLine& line) {
    const char symbol = new_symbol(line);
    if (tile_symbols.find(symbol) != std::string_view::npos) {
      line.refuse({"this character is taken by one of Warren's own tiles"});
    }
    CustomTile tile = {std::string(line.word("the tile's name")), symbol};
    const std::size_t named = tile_number(tile.name);
    if (named < tile_names.size()) line.refuse({"Warren has a tile of this name already"});
    tile.walkable = line.one_of({"solid", "walkable"}, "solid or walkable") == 1;
    if (line.more()) {
      const bool clear = line.one_of({"opaque", "transparent"}, "opaque or transparent") == 1;
      if (clear != tile.walkable) tile.transparent = clear;
    }
    std::vector<CustomTile>& custom = legend_.custom;
    std::size_t index = 0;
    while (index < custom.size() && custom[index].symbol != symbol &&
           to_size(custom_tile(index)) != named) {
      ++index;
    }
    if (index == custom.size()) custom.push_back(tile);
    if (custom[index] != tile) {
      line.refuse_at(1, {"this differs from the earlier tile \"", custom[index].name, "\""});
    }
    of(symbol) = {Form::tile, custom_tile(index)};
  }

  // chance r 40 block floor
  void define_chance(TextLine& line) {
    Meaning& meaning = of(new_symbol(line)) = {Form::chance};
    meaning.spot.odds.chance = line.whole(0, 100, "a percent");
    meaning.lucky = tile_named(line);
    if (line.more()) meaning.tile = tile_named(line);
  }

  // spot P prop pot blocks chance 50 value 3 size 1x2 facing south on wall
  void define_spot(TextLine& line) {
    Meaning& meaning = of(new_symbol(line)) = {Form::spot};
    TemplateSpots& spot = meaning.spot;
    read_kind(line, spot);
    for (bool first = true; line.more(); first = false) {
      const std::string_view word = line.word("");
      const std::string lower = lower_case(word);
      const bool named = !spot.name.empty() || !spot.own_kind.empty();
      if (lower == "chance") {
        spot.odds.chance = line.whole(0, 100, "a percent");
      } else if (lower == "value") {
        spot.value = line.whole(INT32_MIN, INT32_MAX, "a value");
      } else if (lower == "blocks" && named) {
        spot.blocks = true;
      } else if (lower == "size" && (!first || begins_with_digit(line))) {
        if (!named) line.refuse({"only a spot with a name has a size"});
        spot.size = read_footprint(line);
      } else if (lower == "facing" && (!first || names_a_side(line))) {
        if (!named) line.refuse({"only a spot with a name has a facing"});
        spot.facing = read_side(line);
      } else if (lower == "on" && (!first || !is_spawn(spot.kind) || names_a_tile(line))) {
        meaning.tile = tile_named(line);
      } else if (first && is_spawn(spot.kind) && lower != "blocks") {
        spot.name = word;
      } else {
        line.refuse({"unexpected \"", word,
                     "\": only a monster, loot or prop has a name, and only ",
                     "one with a name blocks"});
      }
    }
  }

  // These two tell a keyword from a spot that is named "size" or "facing".
  static bool begins_with_digit(const TextLine& line) {
    return line.more() && line.rest()[0] >= '0' && line.rest()[0] <= '9';
  }
  static bool names_a_side(TextLine line) {
    read_side(line);
    return bool(line.status);
  }

  static Side read_side(TextLine& line) {
    return static_cast<Side>(
        line.one_of({"north", "east", "south", "west"}, "north, east, south or west"));
  }

  static Size read_footprint(TextLine& line) {
    constexpr int most = TemplateBuilder::longest_side;
    const std::string word = line.keyword("a size, such as 1x2");
    const std::size_t cross = lesser(word.find('x'), word.size());
    const auto side = [&](std::size_t first, std::size_t end) {
      int value = 0;
      for (std::size_t i = first; i < end && value <= most; ++i)
        value = word[i] >= '0' && word[i] <= '9' ? value * 10 + (word[i] - '0') : most + 1;
      if (value < 1 || value > most)
        line.refuse({"expected a size from 1x1 to ", Size{most, most}, ", not \"", word, "\""});
      return value;
    };
    return {side(0, cross), side(cross + 1, word.size())};
  }

  // Whether the next word is a tile's name, and none that could follow a spot named "on".
  [[nodiscard]] bool names_a_tile(TextLine line) const {
    const std::string word = line.keyword("");
    return word != "chance" && word != "value" && word != "blocks" && tile_number(word) < 256;
  }

  void read_kind(TextLine& line, TemplateSpots& spot) const {
    const std::string word = line.keyword("a kind of spot");
    for (std::size_t kind = 0; kind < marker_words.size(); ++kind) {
      spot.kind = static_cast<MarkerKind>(kind);
      const bool drawn = spot.kind == MarkerKind::key || spot.kind >= MarkerKind::monster;
      if (drawn && marker_words[kind] == word) return;
    }
    spot.kind = MarkerKind::prop;
    for (const std::string& kind : kinds_) {
      if (lower_case(kind) == word) spot.own_kind = kind;
    }
    if (!spot.own_kind.empty()) return;
    line.refuse({"expected monster, loot, prop, key or switch, not \"", word,
                 "\"; a kind of your own needs the line `kind ", word, "` first"});
  }

  // kind npc
  void define_kind(TextLine& line) {
    const std::string_view word = short_word(line, "the kind's name");
    for (const std::string_view taken : marker_words) {
      if (lower_case(word) == taken) line.refuse({"Warren has a kind of this name already"});
    }
    if (kinds_.size() == 64) line.refuse({"a file has at most 64 kinds of its own"});
    kinds_.push_back(std::string(word));
  }

  // doorway E socket sewer entrance required
  void define_doorway(TextLine& line) {
    TemplateDoorways& doorway = (of(new_symbol(line)) = {Form::doorway, Tile::wall}).doorway;
    while (line.more()) {
      const int word = line.one_of({"socket", "entrance", "exit", "required"},
                                   "socket, entrance, exit or required");
      if (word == 3) {
        doorway.required = true;
      } else if (word == 0 ? !doorway.socket.empty() : doorway.use != DoorwayUse::either) {
        line.refuse({"a doorway has one socket, and is an entrance, an exit or neither"});
      } else if (word == 0) {
        doorway.socket = lower_case(short_word(line, "the socket's name"));
      } else {
        doorway.use = static_cast<DoorwayUse>(word);
      }
    }
  }

  // together r s, or one_of a b c
  void define_group(TextLine& line, bool one_of) {
    ++groups_;
    for (bool first = true; first || line.more(); first = false) {
      const std::string_view word = line.word("a character");
      Meaning& meaning = of(word.size() == 1 ? word[0] : ' ');
      TemplateOdds& odds = meaning.spot.odds;
      if (meaning.form != Form::chance && meaning.form != Form::spot)
        line.refuse({"expected the character of a chance or a spot above, not \"", word, "\""});
      if (odds.together != 0 || odds.one_of != 0)
        line.refuse({"'", word, "' is in a group already"});
      (one_of ? odds.one_of : odds.together) = groups_;
      meaning.one_tile = one_of && first && !line.more();
    }
  }

  static std::string_view short_word(TextLine& line, const char* what) {
    const std::string_view word = line.word(what);
    if (word.size() > 64) line.refuse({what, " is at most 64 bytes"});
    return word;
  }

  char new_symbol(TextLine& line) const {
    const std::string_view word = line.word("a character");
    if (word.size() != 1 || byte(word[0]) <= ' ' || byte(word[0]) > '~') {
      line.refuse({"expected one ASCII character, not \"", word, "\""});
      return '.';
    }
    if (knows(word[0])) line.refuse({"'", word, "' has a meaning already"});
    return word[0];
  }

  // 256 if there is none.
  [[nodiscard]] std::size_t tile_number(std::string_view name) const {
    const std::string lower = lower_case(name);
    std::size_t number = 0;
    while (number < 256 &&
           (lower.empty() || lower_case(legend_.name(static_cast<Tile>(number))) != lower)) {
      ++number;
    }
    return number;
  }

  Tile tile_named(TextLine& line) const {
    const std::string_view name = line.word("a tile's name");
    const std::size_t number = tile_number(name);
    const auto tile = static_cast<Tile>(number % 256);
    if (tile == Tile::edge || is_threshold(tile)) {
      line.refuse(
          {"expected floor, wall, pit, water, block or a tile defined above, not \"", name, "\""});
    }
    return tile;
  }

  Legend& legend_;
  List<Meaning> meanings_ = List<Meaning>(256);
  List<std::string> kinds_;
  int groups_ = 0;
};

}  // namespace warren::detail
