// What the fuzz targets share: bytes read as choices, and the property that they all test.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <warren/warren.hpp>

#include "warren/config/detail/config_file.hpp"

namespace fuzz {

namespace tables = warren::detail::config;

using namespace warren;

void templates(std::string_view input);
void themes(std::string_view input);
void patterns(std::string_view input);
void sketches(std::string_view input);
void settings(std::string_view input);
void files(std::string_view input);
void editors(std::string_view input);
void options(std::string_view input);
void stages(std::string_view input);

// Whether a recipe would be quick, or refused. A lawful map of millions of tiles is no hang.
bool affordable(const tables::Recipe& recipe);

inline void insist(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

inline void insist_safe(const Graph& graph) {
  const auto report = solve(graph);
  insist(report && report->verdict == Verdict::safe, "the puzzle is not safe");
}

// An error with a message, or a dungeon that passes the audit and is safe.
inline bool error_or_sound(const Result<Dungeon>& dungeon) {
  if (!dungeon) {
    insist(!dungeon.error().message.empty(), "an error has no message");
    return false;
  }
  for (const Fault& fault : audit(*dungeon)) insist(false, fault.message);
  if (!dungeon->window) insist_safe(dungeon->graph);
  return true;
}

// Gives zeros once the bytes run out.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool more() const { return !bytes_.empty(); }

  int below(std::size_t count) {
    if (bytes_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return static_cast<int>(byte % count);
  }
  bool flag() { return below(2) == 1; }

  // Mostly small, and otherwise at or beside a limit.
  int number() {
    static constexpr std::array<int, 20> extremes = {
        INT32_MIN, INT32_MIN + 1, -100,    -1,      255,           256,      257,
        1'000,     10'000,        10'001,  16'384,  16'385,        65'536,   100'001,
        1'000'000, 1'000'001,     1 << 24, 1 << 30, INT32_MAX - 1, INT32_MAX};
    const int byte = below(256);
    return byte < 132   ? byte
           : byte < 236 ? byte % 13
                        : extremes[static_cast<std::size_t>(byte - 236)];
  }
  int number_or(int usual) { return below(3) == 1 ? number() : usual; }
  Size size() { return {number(), number()}; }  // Braces fix the order.

 private:
  std::string_view bytes_;
};

constexpr bool slow(std::int64_t count, std::int64_t quick, std::int64_t most) {
  return count > quick && count <= most;
}
constexpr bool slow(Size size) {
  return size.width <= max_side && size.height <= max_side && slow(size.area(), 150'000, max_tiles);
}

}  // namespace fuzz
