// A game that knows Warren only through its build system.
#include <cstdio>
#include <warren/warren.hpp>

#ifdef GAME_USES_IO
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#endif

int main() {
  const auto dungeon = warren::bsp({.size = {80, 50}}, 7);
  if (!dungeon || dungeon->graph.rooms.size() < 2) return 1;
#ifdef GAME_USES_IO
  // Fails to link unless warren::io brought a usable fmt.
  if (fmt::format("{}", nlohmann::json(7).dump()) != "7") return 1;
#endif
  std::printf("%s made a dungeon\n", WARREN_VERSION_STRING);
}
