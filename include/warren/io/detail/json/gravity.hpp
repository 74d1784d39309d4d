// A dungeon's "gravity" and a side-view move, to and from JSON.
#pragma once

#include <fmt/format.h>

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/json/value.hpp"
#include "warren/model/gravity.hpp"

namespace warren::detail {

inline constexpr auto figure_words =
    words("jump", "gap", "jump_max", "gap_max", "height", "fall", "air_jumps", "drop_through");
inline constexpr auto move_words =
    words("walk", "climb", "fall", "jump", "air_jump", "own", "travel");

// In the order of figure_words.
template <class Own>
auto numbers_of(Own& all) {
  return std::array{&all.jump,   &all.gap,  &all.jump_max, &all.gap_max,
                    &all.height, &all.fall, &all.air_jumps};
}

// Each that is set, with a comma before it.
inline std::string figures_json(const Figures& figures) {
  std::string out;
  std::size_t index = 0;
  for (const std::optional<int>* number : numbers_of(figures)) {
    if (*number) out += fmt::format(R"(, "{}": {})", figure_words[index], **number);
    ++index;
  }
  if (figures.drop_through) out += fmt::format(R"(, "drop_through": {})", *figures.drop_through);
  return out;
}

inline std::string ends_json(Position from, Position to) {
  return fmt::format(R"("from": [{}, {}, {}], "to": [{}, {}, {}])", from.x, from.y, from.floor,
                     to.x, to.y, to.floor);
}

inline std::string move_json(const SideMove& move) {
  return fmt::format(R"({{"kind": "{}", {}, "rise": {}}})", move_words[move.kind],
                     ends_json(move.from, move.to), move.rise);
}

// It must be valid.
inline std::string gravity_json(const Gravity& gravity) {
  std::string out = "{" + figures_json(gravity.figures).substr(2);
  for (const Ability& ability : gravity.abilities) {
    out += fmt::format(R"({}{{"item": {}{}}})",
                       &ability == gravity.abilities.data() ? R"(, "abilities": [)" : ", ",
                       json_string(ability.item), figures_json(ability.figures));
  }
  if (!gravity.abilities.empty()) out += ']';
  for (const OwnMove& move : gravity.moves) {
    out += fmt::format("{}{{{}{}}}", &move == gravity.moves.data() ? R"(, "moves": [)" : ", ",
                       ends_json(move.from, move.to),
                       move.needs.empty() ? "" : R"(, "needs": )" + json_string(move.needs));
  }
  return out + (gravity.moves.empty() ? "}" : "]}");
}

// Of an object that may also have the fields `others`.
inline Figures read_figures(JsonValue json, std::initializer_list<std::string_view> others) {
  std::vector<std::string_view> known(figure_words.begin(), figure_words.end());
  known.insert(known.end(), others);
  json.allow_only(known);
  Figures figures;
  std::size_t index = 0;
  for (std::optional<int>* number : numbers_of(figures)) {
    if (const JsonValue given = json[figure_words[index++]]) *number = given.whole(0, max_side);
  }
  if (json["drop_through"]) figures.drop_through = json["drop_through"].flag();
  return figures;
}

inline Gravity read_gravity(JsonValue json) {
  Gravity gravity = {read_figures(json, {"abilities", "moves"})};
  json["abilities"].each([&](JsonValue each) {
    gravity.abilities.push_back(
        {std::string(each.needed("item").text()), read_figures(each, {"item"})});
  });
  json["moves"].each([&](JsonValue each) {
    each.allow_only(words("from", "to", "needs"));
    const auto position = [&](std::string_view name) {
      const auto [x, y, floor] = each.needed(name).wholes<3>("[x, y, floor]", 0, max_side);
      return Position{x, y, floor};
    };
    gravity.moves.push_back({position("from"), position("to"), std::string(each["needs"].text())});
  });
  return gravity;
}

}  // namespace warren::detail
