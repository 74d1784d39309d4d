// The items of a metroidvania, in order, each with a gate that holds against all before it.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/locks/options.hpp"
#include "warren/recipes/detail/side/gate_piece.hpp"
#include "warren/recipes/metroidvania.hpp"

namespace warren::detail::side {

inline constexpr std::size_t most_powers = 16;

struct Power {
  std::string name;
  Obstacle obstacle = Obstacle::none;  // With none, its gate is a door.
  std::optional<GatePiece> piece = {};
  Figures changes = {};
};

inline Result<Power> read_power(const std::vector<std::string>& items, std::size_t index) {
  const std::string& entry = items[index];
  const std::size_t colon = entry.find(':');
  const std::string kind = lower_case(colon == std::string::npos ? entry : entry.substr(colon + 1));
  Power power = {entry.substr(0, colon)};
  if (kind == "long_jump") power.obstacle = Obstacle::chasm;
  if (kind == "air_jump" || kind == "double_jump") power.obstacle = Obstacle::wall;
  const char* problem = nullptr;
  if (colon != std::string::npos && power.obstacle == Obstacle::none && kind != "door")
    problem = "must end in :long_jump, :air_jump or :door";
  if (power.name.empty() || power.name.starts_with(shortcut_prefix))
    problem = "needs a name of its own";
  for (std::size_t i = 0; i < index; ++i) {
    if (items[i].substr(0, items[i].find(':')) == power.name) problem = "is named twice";
  }
  if (problem == nullptr) return power;
  return fail(ErrorCode::bad_option,
              {"the item \"", entry, "\" ", problem, take_out("items", items, power.name, index)});
}

// Gives it its gate and its figures, or says why it can have none. `body` is the player's before
// it.
inline std::string fit_gate(Power& power, const Body& body, std::optional<int> long_gap,
                            const TemplateData& data) {
  if (power.obstacle == Obstacle::wall && body.air_jump)
    return "the player can jump in the air already";
  power.piece = GatePiece::against(power.obstacle, body, data);
  if (!power.piece) {
    return say({"a screen of ", data.slot_size, " cannot hold a ",
                power.obstacle == Obstacle::wall ? "wall" : "chasm",
                " that stops the player without it",
                body.air_jump ? ", who has an air jump by then, unless it comes before that" : ""});
  }
  if (power.obstacle == Obstacle::wall) {
    power.changes.air_jumps = 1;
    if (power.piece->is_crossed_by(improved(body, power.changes))) return {};
    return say({"two jumps of ", body.jump, " do not surely mount a wall that a jump_max of ",
                body.jump_max, " cannot"});
  }
  for (int length = long_gap.value_or(body.gap_max + 1); length <= range::gap.most; ++length) {
    power.changes.gap = length;
    power.changes.gap_max = length + body.gap_max - body.gap;
    if (!power.piece->is_crossed_by(improved(body, power.changes))) continue;
    return length == long_gap.value_or(length)
               ? ""
               : say({"a long_gap of ", *long_gap, " does not surely cross its chasm, as ", length,
                      " would"});
  }
  return "no long_gap surely crosses its chasm";
}

inline Result<List<Power>> powers_of(const MetroidvaniaOptions& options, Body body,
                                     const TemplateData& data) {
  const bool usual = options.items.empty();
  const std::vector<std::string> items =
      usual ? list_of("long_jump", "bombs", "air_jump") : options.items;
  if (items.size() > most_powers)
    return fail(ErrorCode::bad_option, {"items has ", items.size(), " entries, and the most is ",
                                        most_powers, take_last("items", items, most_powers)});
  List<Power> powers;
  bool long_jump = false;
  for (std::size_t i = 0;
       i < items.size() && (!usual || 3 * to_int(powers.size() + 2) <= options.rooms); ++i) {
    Result<Power> power = read_power(items, i);
    if (!power) return power.error();
    const bool runs = power->obstacle == Obstacle::chasm;
    const std::string why = power->obstacle == Obstacle::none ? ""
                            : runs && long_jump               ? "an earlier item is the long jump"
                                                : fit_gate(*power, body, options.long_gap, data);
    if (!why.empty() && runs && options.long_gap && power->changes.gap &&
        power->piece->is_crossed_by(improved(body, power->changes)))
      return fail(ErrorCode::does_not_fit, {why, set_to("long_gap", *power->changes.gap)});
    if (!why.empty() && usual) continue;
    if (!why.empty())
      return fail(ErrorCode::does_not_fit, {"the item \"", power->name, "\" can have no gate: ",
                                            why, take_out("items", items, power->name)});
    long_jump = long_jump || runs;
    body = improved(body, power->changes);
    powers.push_back(std::move(*power));
  }
  if (options.long_gap && !long_jump)
    return fail(ErrorCode::does_not_fit, {"long_gap has no effect, as no item is a long jump",
                                          meaning({"; leave it out"}, "long_gap", "")});
  return powers;
}

}  // namespace warren::detail::side
