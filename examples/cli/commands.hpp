// What each command does once its flags are read. Each gives an exit status, or an error for 2.
#pragma once

#include <optional>
#include <string>

#include "destination.hpp"
#include "recipes.hpp"
#include "sweep.hpp"
#include "warren/locks/state.hpp"

namespace warren::cli {

enum class Exit : int { done = 0, unsound = 1, bad_input = 2, unknown = 3 };

Result<Exit> run_generate(const Recipe& recipe, const std::optional<std::string>& seed,
                          const Destination& to);
Result<Exit> run_convert(const std::string& path, const Destination& to);
Result<Exit> run_solve(const std::string& path, const SolveOptions& options, bool as_json);
Result<Exit> run_audit(const std::string& path);
Result<Exit> run_sweep(const Recipe& recipe, const SweepOptions& options, bool as_json);

// Writes to standard output, and gives `status` if that worked.
Result<Exit> print(std::string_view text, Exit status);

}  // namespace warren::cli
