// The patterns that a temple's loops may have, Warren's and the designer's, as sets of bits.
#pragma once

#include <algorithm>
#include <bit>

#include "warren/core/detail/advice.hpp"
#include "warren/model/names.hpp"
#include "warren/recipes/detail/temple/pattern_files/drawn.hpp"

namespace warren::detail::story {

// In the order of pattern_names. The values after these are the designer's own patterns.
enum class Motif : std::uint8_t {
  two_paths,
  dangerous_route,
  hidden_shortcut,
  two_keys,
  lock_and_key,
  blocked_retreat,
  gambit,
  false_goal,
  altered_return,
  foreshadowing,
  crossed_ways
};

constexpr std::uint32_t bit_of(Motif motif) { return 1U << to_u32(motif); }

struct Motifs {
  View<const DrawnPattern> own;
  std::uint32_t allowed = 0;
  // These lock the way to the prize, so a ring without one cannot have them.
  std::uint32_t with_prize_door = bit_of(Motif::two_keys) | bit_of(Motif::lock_and_key);
  std::uint32_t open_both_ways = bit_of(Motif::two_paths) | bit_of(Motif::dangerous_route) |
                                 bit_of(Motif::hidden_shortcut) | bit_of(Motif::gambit);
  // Each of these two doubles the states that a solver must tell apart, so a temple has one of
  // each.
  std::uint32_t with_lever = bit_of(Motif::crossed_ways);
  std::uint32_t with_idol = bit_of(Motif::altered_return);
  // Every move in them can be taken back.
  std::uint32_t reversible = bit_of(Motif::two_paths) | bit_of(Motif::dangerous_route) |
                             bit_of(Motif::hidden_shortcut) | bit_of(Motif::two_keys) |
                             bit_of(Motif::false_goal) | bit_of(Motif::foreshadowing);
  std::uint32_t with_key = bit_of(Motif::lock_and_key);
  std::uint32_t with_secret = bit_of(Motif::hidden_shortcut) | bit_of(Motif::false_goal);
  std::uint32_t needing_secrets = bit_of(Motif::false_goal);
  std::uint32_t losing_rooms = 0;

  [[nodiscard]] std::uint32_t count() const { return to_u32(pattern_names.size() + own.size()); }
  [[nodiscard]] std::uint32_t used_once() const { return with_lever | with_idol; }
  // Whether a designer's idol or lever may appear.
  [[nodiscard]] bool has_own_shutters() const {
    return (allowed & used_once()) >> pattern_names.size() != 0;
  }
  // Null for one of Warren's.
  [[nodiscard]] const DrawnPattern* drawing(Motif motif) const {
    return to_size(motif) < pattern_names.size() ? nullptr
                                                 : &own[to_size(motif) - pattern_names.size()];
  }
  [[nodiscard]] std::string_view name(Motif motif) const {
    return drawing(motif) != nullptr ? drawing(motif)->name : pattern_names[to_size(motif)];
  }
};

// As a name in an option is read.
inline std::string plain_name(std::string_view typed) {
  std::string name = lower_case(typed);
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

inline Motifs motifs_in(const PatternData* file) {
  Motifs all;
  all.allowed = file != nullptr ? file->built_in : (1U << pattern_names.size()) - 1;
  if (file != nullptr) all.own = file->own;
  for (std::size_t i = 0; i < all.own.size(); ++i) {
    const DrawnPattern& pattern = all.own[i];
    const std::uint32_t bit = 1U << (pattern_names.size() + i);
    all.allowed |= bit;
    all.with_prize_door |= pattern.prize.is_plain() ? 0 : bit;
    all.with_lever |= pattern.count(Stop::Kind::lever) > 0 ? bit : 0;
    all.with_idol |= pattern.count(Stop::Kind::idol) > 0 ? bit : 0;
    all.with_key |= pattern.count(Stop::Kind::key) > 0 ? bit : 0;
    all.reversible |= pattern.is_reversible() && !pattern.loses_rooms ? bit : 0;
    for (const Passage& passage : pattern.passages) all.with_secret |= passage.secret ? bit : 0;
    all.needing_secrets |= pattern.needs_secret ? bit : 0;
    all.losing_rooms |= pattern.loses_rooms ? bit : 0;
  }
  return all;
}

// What the other options rule out is an error if it was asked for by name, or if nothing is left.
inline Result<Motifs> motifs_of(const MissionOptions& options) {
  Motifs all = motifs_in(data_of(options.pattern_file));
  const std::uint32_t secret = options.needed_secrets.value_or(true) ? 0 : all.needing_secrets;
  // A player who finds no secret cannot walk such a loop from its other end.
  if (!options.needed_secrets.value_or(true)) all.reversible &= ~all.with_secret;
  const std::uint32_t losing = options.lost_rooms.value_or(true) ? 0 : all.losing_rooms;
  const auto ruled_out = [&](std::uint32_t number) {
    const bool by_secret = (secret >> number & 1) != 0;
    return fail(
        ErrorCode::does_not_fit,
        {"the pattern \"", all.name(static_cast<Motif>(number)), "\" ",
         by_secret ? "cannot be won without a secret door" : "can put a room out of reach for good",
         set_to(by_secret ? "needed_secrets" : "lost_rooms", "true", "; leave it out, or set ")});
  };
  std::uint32_t listed = 0;
  for (const std::string& name : options.patterns) {
    std::uint32_t at = all.count();  // The designer's own go before Warren's of the same name.
    while (at > 0 && all.name(static_cast<Motif>(at - 1)) != plain_name(name)) --at;
    if (at > 0 && ((secret | losing) >> (at - 1) & 1) != 0) return ruled_out(at - 1);
    listed |= at > 0 ? 1U << (at - 1) : 0;
    if (at > 0) continue;
    std::string known;
    for (std::uint32_t i = 0; i < all.count(); ++i)
      known += say({i == 0 ? "" : ", ", all.name(static_cast<Motif>(i))});
    return fail(ErrorCode::bad_option, {"there is no pattern \"", name, "\", only ", known,
                                        take_out("patterns", options.patterns, name)});
  }
  if (listed != 0) all.allowed = listed;
  const std::uint32_t refused = all.allowed & (secret | losing);
  if (refused >> pattern_names.size() != 0 || refused == all.allowed)
    return ruled_out(to_u32(std::bit_width(refused)) - 1);
  all.allowed &= ~refused;
  return all;
}

}  // namespace warren::detail::story
