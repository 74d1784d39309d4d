// Every recipe says which way round a room's template is.
#include <doctest/doctest.h>

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <warren/config/generator.hpp>
#include <warren/io/json.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace poses {

using namespace warren;
using support::value_of;

// Its block shows each of the eight poses apart.
const std::string nook =
    "room nook mirror rotate\n###+###\n#.%...#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n";

TEST_CASE("a room's turn says where its tiles went, and moves no fingerprint or file") {
  ConfigOptions config;
  config.settings = {{"templates", "nook.txt"}};
  config.files = [](const std::string&, std::size_t) { return Result<std::string>(nook); };
  for (const char* recipe : {"zelda", "endless", "temple", "delve"}) {
    CAPTURE(recipe);
    config.recipe = recipe;
    const Document made = value_of(value_of(Generator::from_json("{}", config)).generate(1));
    Document unturned = made;
    std::set<int> turns;
    for (Room& room : unturned.dungeon.graph.rooms) {
      if (room.template_name == Name::none) continue;
      Point block = (room.turn & 4) != 0 ? Point{1, 2} : Point{2, 1};
      block = {(room.turn & 1) != 0 ? 6 - block.x : block.x,
               (room.turn & 2) != 0 ? 6 - block.y : block.y};
      CHECK(made.dungeon.floors[0][room.bounds.grown(1).corner() + block] == Tile::block);
      turns.insert(std::exchange(room.turn, std::uint8_t{0}));
    }
    CHECK(turns.size() > 2);
    CHECK(fingerprint(made.dungeon) == fingerprint(unturned.dungeon));
    const std::string text = value_of(to_json(made));
    CHECK(text == value_of(to_json(unturned)));
    CHECK(value_of(read_json(text)).dungeon == made.dungeon);
  }
}

}  // namespace poses
