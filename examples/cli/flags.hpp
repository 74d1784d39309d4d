// Flags made from the library's descriptions of options, and what to say of a mistyped one.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "warren/config/options.hpp"

namespace warren::cli {

// Each use of one of these flags is added to `given`. Its value is judged later, so that an unknown
// flag is reported first.
void add_options(CLI::App& command, const std::vector<OptionInfo>& options,
                 std::vector<Setting>& given);

// A flag and its negative, --no-NAME. The first also takes =1 or =0. `set` is called for each use,
// in order.
void add_switch(CLI::App& command, const std::string& flag, const std::string& help,
                const std::string& group, const std::function<void(bool)>& set);

void add_text(CLI::App& command, const std::string& flag, const std::string& unit,
              const std::string& help, std::optional<std::string>& value);

// Refuses a flag that takes one value and was given two, before or after the recipe.
Result<void> refuse_repeats(const CLI::App& program);

// Refuses what CLI11 left over, and a missing command or recipe, from the outermost command in.
Result<void> refuse_leftovers(const CLI::App& command);

}  // namespace warren::cli
