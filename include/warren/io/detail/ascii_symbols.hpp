// Chooses the character, the colour and the legend's wording for all that a printed map shows.
//
// A small letter opens its capital, and the two share a colour: k is a small key and K its door.
#pragma once

#include <algorithm>

#include "warren/io/detail/phrases.hpp"
#include "warren/locks/detail/placing/puzzle.hpp"

namespace warren::detail {

struct Sign {
  char symbol = 0;
  std::string_view colour = {};  // The parameters of an ANSI "select graphic rendition".
  std::string meaning = {};
};

// An index into the signs. A tile's is its value; the rest use the values that no tile has.
using SignId = std::uint8_t;

class Signs {
 public:
  explicit Signs(const Dungeon& dungeon)
      : graph_(dungeon.graph), by_name_(graph_.names.size()), opens_doors_(graph_.names.size()) {
    static constexpr auto colours =
        words("", "37", "90", "33", "33", "35", "36", "1;97", "1;97", "2;34", "94", "37");
    for (std::size_t value = 0; value < signs_.size(); ++value) {
      const auto tile = static_cast<Tile>(value);
      if (!dungeon.legend.describes(tile)) continue;
      Sign& sign = signs_[value];
      sign = {dungeon.legend.symbol(tile), "32", printable(dungeon.legend.name(tile))};
      // The drop's character is better used as one of the four arrows.
      if (tile == Tile::drop) sign.symbol = ';';
      used_ += sign.symbol;
      if (value >= colours.size()) continue;
      sign.colour = colours[value];
      std::replace(sign.meaning.begin(), sign.meaning.end(), '_', ' ');
    }
    // The common things go first, so that they look the same on every map.
    markers_[MarkerKind::start] = add("@", "1;92", "start");
    markers_[MarkerKind::goal] = add("*", "1;92", "goal");
    by_name_[Name::small_key][0] = add_pair('k', "1;93", "small key", "small-key door");
    by_name_[Name::silver_key][0] = add_pair('s', "1;96", "silver key", "silver-key door");
    by_name_[Name::boss_key][1] = add_pair('b', "1;91", "boss key", "boss door");
    by_name_[Name::crystal][2] = add_toggle("/", "1", "0", "1;94", "crystal");
    shortcut_ = {add("!", "1;36", "shortcut latch"),
                 add(dungeon.gravity ? "|" : "=", "1;36", "shortcut, opened by its latch")};
    for (std::size_t side = 0; side < 4; ++side) {
      arrows_[side] =
          add(words("^", "}", "v", "{")[side], "1;36", fmt::format("one way {}", side_words[side]));
    }
    markers_[MarkerKind::floor_switch] = add("_", "96", "floor switch");
    markers_[MarkerKind::monster] = add("m", "31", "monster");
    boss_ = add("M", "1;31", "boss");
    markers_[MarkerKind::loot] = add("$", "33", "loot");
    markers_[MarkerKind::prop] = add("&", "32", "prop");
    const Look other = {add("(", "1;97", "another key, item or lever"),
                        add(")", "1;97", "another lock")};
    others_ = {other.thing, other.lock, other.lock};
    for (const Link& link : graph_.links) {
      opens_doors_[link.key] = true;
      for (const Name item : graph_.needs_of(link)) note_shortcut(link, item);
    }
  }

  const Sign& operator[](Index id) const { return signs_[id]; }

  SignId of(const Marker& marker) {
    for (const ThingKind kind : {ThingKind::key, ThingKind::item, ThingKind::lever}) {
      if (marker.kind == marker_of(kind)) return look(kind, marker.name).thing;
    }
    if (marker.kind == MarkerKind::monster && graph_.rooms[marker.room].role == Name::boss)
      return boss_;
    // Loot named "gold_key" is shown as the key to doors that take "gold".
    const std::string_view name = graph_.names[marker.name];
    if (marker.kind == MarkerKind::loot && name.ends_with("_key")) {
      const Name key = graph_.names.find(name.substr(0, name.size() - 4));
      if (key != Name::none && opens_doors_[key]) return look(ThingKind::key, key).thing;
    }
    return markers_[marker.kind];
  }

  // For a link that is locked or one-way. Of several conditions it shows the first.
  SignId of(const Link& link, const Door& door) {
    if (link.key != Name::none) return look(ThingKind::key, link.key).lock;
    if (link.needs.count > 0) return look(ThingKind::item, graph_.needs_of(link)[0]).lock;
    if (has_alternatives(graph_, link))
      return look(ThingKind::item, graph_.terms_of(link).back().item).lock;
    if (link.terms.count > 0) return others_.lock;
    if (link.toggle == Name::none) return arrows_[door.faces];
    const Look toggle = look(ThingKind::lever, link.toggle);
    return link.on ? toggle.lock : toggle.lock_when_off;
  }

 private:
  struct Look {
    SignId thing = 0;
    SignId lock = 0;
    SignId lock_when_off = 0;
  };

  static constexpr std::string_view spare =
      "23456789[]|-,\"`\\zyxwutrqponljihgfedcaZYXWVUTRQPONMLJIHGFEDCA";

  static char capital(char letter) { return static_cast<char>(letter - 'a' + 'A'); }
  [[nodiscard]] bool is_free(char symbol) const { return used_.find(symbol) == used_.npos; }

  // Takes the wished-for character, or a spare if the game's own tiles have it.
  SignId add(std::string_view wish, std::string_view colour, std::string meaning) {
    const std::string choices = fmt::format("{}{}", wish, spare);
    const std::size_t at = choices.find_first_not_of(used_);
    const char symbol = choices[at == choices.npos ? 0 : at];
    used_ += symbol;
    signs_[next_] = {symbol, colour, std::move(meaning)};
    return next_++;
  }

  Look add_pair(char letter, std::string_view colour, std::string thing, std::string lock) {
    return {add(std::string(1, letter), colour, std::move(thing)),
            add(std::string(1, capital(letter)), colour, std::move(lock))};
  }

  Look add_toggle(std::string_view lever, std::string_view on, std::string_view off,
                  std::string_view colour, const std::string& name) {
    return {add(lever, colour, name + " lever"), add(on, colour, "open while " + name + " is on"),
            add(off, colour, "open while " + name + " is off")};
  }

  void note_shortcut(const Link& link, Name item) {
    if (!graph_.names[item].starts_with(shortcut_prefix)) return;
    for (const Thing& thing : graph_.things_in(link.from)) {
      if (thing.kind == ThingKind::item && thing.name == item) by_name_[item][1] = shortcut_;
    }
  }

  // A new name gets the first of its own letters that is free, else any; after z, all look alike.
  Look look(ThingKind kind, Name name) {
    static constexpr auto colours = words("1;95", "1;32", "1;33", "1;35", "1;34", "1;31");
    Look& known = by_name_[name][kind];
    if (known.thing != 0) return known;
    const std::string text = name_words(graph_, name);
    for (const char each : text + "abcdefghijklmnopqrstuvwxyz") {
      const char letter = lower_case(each);
      if (letter < 'a' || letter > 'z' || !is_free(letter) || !is_free(capital(letter))) continue;
      const std::string_view colour = colours[named_++ % colours.size()];
      if (kind == ThingKind::key)
        return known = add_pair(letter, colour, text + " key", text + "-key door");
      if (kind == ThingKind::item)
        return known = add_pair(letter, colour, text, "gate that needs " + text);
      return known = add_toggle(std::string(1, letter), std::string(1, capital(letter)), "2",
                                colour, text);
    }
    return known = others_;
  }

  const Graph& graph_;
  ById<Sign, 256> signs_;
  // 25 fixed signs and at most three for each of 26 letters stay below Tile::first_custom.
  SignId next_ = tile_names.size();
  std::string used_;
  std::size_t named_ = 0;
  List<ById<Look, 3>> by_name_;  // By Name, then by ThingKind.
  List<bool> opens_doors_;       // By Name: whether some link takes that kind of key.
  ById<SignId, marker_words.size()> markers_ = {};
  ById<SignId, 4> arrows_ = {};
  SignId boss_ = 0;
  Look shortcut_;
  Look others_;
};

}  // namespace warren::detail
