// Options as a front end sees them: described, to make flags or controls of, and set by name.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/io/picture_options.hpp"
#include "warren/populate/counts.hpp"

namespace warren {

// What an option's text looks like.
enum class OptionKind : std::uint8_t {
  number,    // 12
  flag,      // true or false
  size,      // 80x50
  place,     // -3,7
  choice,    // One of its words.
  text,      // Any text.
  list,      // hookshot,raft
  files,     // Paths, one to a line.
  file,      // A path. For `graph`, one to a line.
  interval,  // 1..5
};

// Both ends are included.
struct OptionRange {
  // These two are in the option's own unit.
  std::int64_t least = 0;
  std::int64_t most = 0;
};

// One option, described for a front end.
struct OptionInfo {
  std::string name = {};  // Its key in a config. Its flag has dashes for the underscores.
  OptionKind kind = OptionKind::number;  // What its text looks like.
  std::string unit = {};   // What stands for the value in help: N, PERCENT, WxH. None for a flag.
  std::string help = {};   // One line, which ends with the range and the present value.
  std::string group = {};  // The heading that it is listed under.
  // The outer limits of a number, or of each side of a size. Other options may narrow them.
  std::optional<OptionRange> range = {};
  std::vector<std::string> words = {};    // Of a choice.
  std::optional<std::string> value = {};  // As a Setting gives it. Unset if the recipe decides.
};

// A new value for an option. Of several for one option the last counts, but those of a list add up.
struct Setting {
  std::string name = {};   // Such as "boss_key" or "--boss-key". An error repeats it as given.
  std::string value = {};  // As a flag takes it: "12", "80x50", "rope,lamp".
};

// These three describe the fields that have flags, with their present values. A recipe's options
// come from its Generator.
WARREN_API std::vector<OptionInfo> options_of(const PictureOptions& options);
WARREN_API std::vector<OptionInfo> options_of(const SolveOptions& options);
WARREN_API std::vector<OptionInfo> options_of(const Figures& figures);
// These three set fields by the names that options_of gives. An unknown name or a bad value is an
// error.
WARREN_API Result<void> set_options(Figures& figures, const std::vector<Setting>& settings);
WARREN_API Result<void> set_options(PictureOptions& options, const std::vector<Setting>& settings);
WARREN_API Result<void> set_options(SolveOptions& options, const std::vector<Setting>& settings);

// From the text of the option `run`, such as "3/10".
WARREN_API Result<RunLevel> read_run_level(std::string_view text);

// What to tell someone who typed `word`: the nearest known word, or all of them if none is close.
WARREN_API std::string suggest(std::string_view word, std::span<const std::string> known);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/config/detail/option_info.hpp"
#endif
