// The lines of a template file that give characters a meaning: `tile`, `chance` and `spot`.
#pragma once

#include <array>
#include <string>

#include "warren/carve/detail/templates/line.hpp"
#include "warren/carve/template_set.hpp"

namespace warren::detail {

// Characters keep their meaning to the end of the file that defines them.
class Symbols {
 public:
  static constexpr GlyphId unknown = UINT16_MAX;

  explicit Symbols(TemplateData& data) : data_(data) {
    constexpr std::string_view symbols = "-#+.:~%";
    constexpr std::array<Tile, 7> tiles = {Tile::edge, Tile::wall,  Tile::wall, Tile::floor,
                                           Tile::pit,  Tile::water, Tile::block};
    ids_.fill(unknown);
    for (std::size_t id = 0; id < tiles.size(); ++id) {
      if (data.glyphs.size() == id) data.glyphs.push_back({tiles[id], tiles[id]});
      ids_[byte(symbols[id])] = static_cast<GlyphId>(id);
    }
  }

  GlyphId operator[](char symbol) const { return ids_[byte(symbol)]; }

  // tile L lava solid
  void define_tile(TemplateLine& line) {
    const char symbol = new_symbol(line);
    if (tile_symbols.find(symbol) != std::string_view::npos) {
      line.refuse({"this character is taken by one of Warren's own tiles"});
    }
    CustomTile tile = {std::string(line.word("the tile's name")), symbol};
    const std::size_t named = tile_number(tile.name);
    if (named < tile_names.size()) line.refuse({"Warren has a tile of this name already"});
    tile.walkable = line.one_of({"solid", "walkable"}, "solid or walkable") == 1;
    std::vector<CustomTile>& custom = data_.legend.custom;
    std::size_t index = 0;
    while (index < custom.size() && custom[index].symbol != symbol &&
           to_size(custom_tile(index)) != named) {
      ++index;
    }
    if (index == custom.size()) custom.push_back(tile);
    if (custom[index] != tile) {
      line.refuse_at(1, {"this differs from the earlier tile \"", custom[index].name, "\""});
    }
    add(symbol, {custom_tile(index), custom_tile(index)});
  }

  // chance r 40 block floor
  void define_chance(TemplateLine& line) {
    const char symbol = new_symbol(line);
    Glyph glyph = {.chance = line.whole(0, 100, "a percent")};
    glyph.tile = tile_named(line);
    if (line.more()) glyph.otherwise = tile_named(line);
    add(symbol, glyph);
  }

  // spot P prop pot blocks chance 50 value 3
  void define_spot(TemplateLine& line) {
    constexpr std::array<MarkerKind, 5> kinds = {MarkerKind::monster, MarkerKind::loot,
                                                 MarkerKind::prop, MarkerKind::key,
                                                 MarkerKind::floor_switch};
    const char symbol = new_symbol(line);
    const int kind = line.one_of({"monster", "loot", "prop", "key", "switch"},
                                 "monster, loot, prop, key or switch");
    Glyph glyph = {.spot = true, .kind = kinds[to_size(kind)]};
    for (bool first = true; line.more(); first = false) {
      const std::string_view word = line.word("");
      const std::string lower = lower_case(word);
      if (lower == "chance") {
        glyph.chance = line.whole(0, 100, "a percent");
      } else if (lower == "value") {
        glyph.value = line.whole(INT32_MIN, INT32_MAX, "a value");
      } else if (lower == "blocks" && !glyph.name.empty()) {
        glyph.blocks = true;
      } else if (first && kind < 3 && lower != "blocks") {
        glyph.name = word;
      } else {
        line.refuse({"unexpected \"", word,
                     "\": only a monster, loot or prop has a name, and only ",
                     "one with a name blocks"});
      }
    }
    add(symbol, glyph);
  }

 private:
  static std::size_t byte(char symbol) { return static_cast<unsigned char>(symbol); }

  char new_symbol(TemplateLine& line) {
    const std::string_view word = line.word("a character");
    if (word.size() != 1 || byte(word[0]) <= ' ' || byte(word[0]) > '~') {
      line.refuse({"expected one ASCII character, not \"", word, "\""});
      return '.';
    }
    if (ids_[byte(word[0])] != unknown) line.refuse({"'", word, "' has a meaning already"});
    return word[0];
  }

  // 256 if there is none.
  [[nodiscard]] std::size_t tile_number(std::string_view name) const {
    const std::string lower = lower_case(name);
    std::size_t number = 0;
    while (number < 256 &&
           (lower.empty() || lower_case(data_.legend.name(static_cast<Tile>(number))) != lower)) {
      ++number;
    }
    return number;
  }

  Tile tile_named(TemplateLine& line) {
    const std::string_view name = line.word("a tile's name");
    const std::size_t number = tile_number(name);
    const auto tile = static_cast<Tile>(number % 256);
    if (tile == Tile::edge || is_threshold(tile)) {
      line.refuse(
          {"expected floor, wall, pit, water, block or a tile defined above, not \"", name, "\""});
    }
    return tile;
  }

  void add(char symbol, const Glyph& glyph) {
    ids_[byte(symbol)] = static_cast<GlyphId>(data_.glyphs.size());
    data_.glyphs.push_back(glyph);
  }

  TemplateData& data_;
  std::array<GlyphId, 256> ids_ = {};
};

}  // namespace warren::detail
