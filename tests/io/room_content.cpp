#include <doctest/doctest.h>

#include <string>

#include <warren/io/json.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;
using support::value_of;

TEST_CASE("each new kind of room content survives a file, which is then of version 2") {
  const std::string drawing = "#++###\n#....#\n+.x..+\n#....#\n#++###\n";
  const auto made = [&](const std::string& words, const std::string& properties = "") {
    const TemplateSet set =
        value_of(read_templates(words + "\nroom it" + properties + "\n" + drawing));
    return value_of(zelda({.rooms = 6, .templates = &set}, 1));
  };
  const auto version_of = [](const Dungeon& dungeon) {
    const std::string text = value_of(to_json(Document{dungeon}));
    CHECK(value_of(read_json(text)).dungeon == dungeon);
    return text[text.find("\"version\": ") + 11];
  };
  const std::string plain = "tile x ice walkable";
  CHECK(version_of(made(plain)) == '1');
  for (const Dungeon& dungeon : {made(plain + " opaque"), made(plain + "\nmoves 8"),
                                 made(plain, " pockets"), made("kind npc\nspot x npc")}) {
    CHECK(version_of(dungeon) == '2');
    CHECK(fingerprint(dungeon) != fingerprint(made(plain)));
  }
  CHECK(support::refused(
      read_json(R"({"start": 0, "goals": [0], "rooms": [{"id": 0}], "moves": 6})"), "4 or 8"));
}
