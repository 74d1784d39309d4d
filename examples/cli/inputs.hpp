// Knows every file that this run reads, or that one of those names, so that none is written over.
#pragma once

#include <string>
#include <string_view>

#include "warren/core/result.hpp"

namespace warren::cli {

// What errors call the file "-".
inline constexpr const char* standard_input = "standard input";

void note_input(std::string_view path);

// Fails if `path` is an input, under any name or link.
Result<void> refuse_input(const std::string& path);

// What takes the place of a JSON file.
enum class Rewrite { same_dungeon, other_dungeon, config };

// Lets `output` replace `input`, if they are one file of that kind and it holds nothing that would
// be lost: no comment or note, and for another dungeon no change that was made by hand.
void allow_in_place(const std::string& input, const std::string& output, Rewrite kind);

}  // namespace warren::cli
