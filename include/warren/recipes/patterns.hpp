// What a temple's loops can be like to play, as drawings. docs/temple.md has the format.
#pragma once

#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/detail/standard.hpp"
#include "warren/core/result.hpp"
#include "warren/recipes/mission_options.hpp"

namespace warren {

// Warren's own, to copy and change.
inline constexpr std::string_view built_in_pattern_text =
    detail::literal(R"(; Warren's patterns for a temple's loops.
; S is where a loop begins, and G is the room that its prize is off.
; `-` is a door, `>` is one way, `?` is a secret door, and brackets are a lock.
pattern two_paths        S-A-G, S-B-G
pattern dangerous_route  S-calm-G, S-fierce-G
pattern hidden_shortcut  S-A-G, S?secret?G
pattern two_keys         S-a-G, S-b-G, G[a, b]prize
pattern lock_and_key     S-G[key]prize, G-A-key>S
pattern blocked_retreat  S>A-G-latch[latch]S
pattern gambit           S-A-G, G>fierce-treasure>S
pattern false_goal       S-treasure?A-G-latch[latch]S
pattern altered_return   S-A-idol[idol]B-S
pattern foreshadowing    S-A-G[latch]S
pattern crossed_ways     S[off]lever-G[on]S, G[on]prize
)");

inline constexpr int max_own_patterns = 21;  // In one set, besides unchanged copies of Warren's.

// Each is proved safe in any temple, or else the error has its losing moves. An error gives `name`,
// the line and the column. A pattern takes well under a millisecond, and the largest some tens.
WARREN_API Result<PatternSet> read_patterns(std::string_view text,
                                            std::string_view name = "patterns");

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/temple/pattern_files/read.hpp"
#endif
