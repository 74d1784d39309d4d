// What a file holds, and where writers send their text.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// The most that is read. Rooms, tiles and floors are also held to core/limits.hpp.
inline constexpr std::size_t max_file_bytes = 2'000'000'000;
inline constexpr std::size_t max_json_depth = 32;      // Lists and objects within each other.
inline constexpr std::size_t max_json_fields = 1'000;  // In one object.
// In one room, link, marker or floor, together with all that lies outside those four lists.
inline constexpr std::size_t max_json_values = 4'000'000;
inline constexpr int max_item_count = 1'000;  // In {"item": ..., "count": ...}.

struct Document {
  Dungeon dungeon = {};  // A hand-written graph has no floors.
  // How it was made. Each is empty if unknown.
  std::string recipe = {};
  std::string options = {};  // A JSON object, as text.
  std::string seed = {};     // As it was typed.
  // What the reader took as it stood, though it may be a slip. Each begins with its place.
  std::vector<std::string> warnings = {};
};

// Takes a writer's output, piece by piece.
using Sink = std::function<void(std::string_view)>;

// Sends some text to a sink, or says why it cannot.
using Source = std::function<Result<void>(const Sink&)>;

// The text must outlive the source.
inline Source source_of(std::string_view text) {
  return [text](const Sink& sink) -> Result<void> {
    sink(text);
    return {};
  };
}

namespace detail {

inline Result<std::string> collect(const Source& source) {
  std::string all;
  if (auto ok = source([&](std::string_view piece) { all += piece; }); !ok) return ok.error();
  return all;
}

}  // namespace detail
}  // namespace warren
