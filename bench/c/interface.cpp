#include <warren/c/warren.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <warren/config/generator.hpp>

#include "support/ratio.hpp"

namespace {

// Looks at each record, and copies the tiles.
int read_through_c(const WarrenGenerator* generator, const std::string& seed) {
  WarrenDungeon* dungeon = nullptr;
  WarrenContents all;
  warren_generate(generator, seed.c_str(), &dungeon);
  warren_contents(dungeon, &all);
  int sum = 0;
  const auto each = [&](const auto* first, int count, auto read) {
    for (const auto& record : std::span(first, static_cast<std::size_t>(count)))
      sum += read(record);
  };
  each(all.rooms, all.room_count, [](const WarrenRoom& room) { return room.x + room.role[0]; });
  each(all.links, all.link_count, [](const WarrenLink& link) { return link.to + link.key[0]; });
  each(all.doors, all.door_count, [](const WarrenDoor& door) { return door.x; });
  each(all.markers, all.marker_count,
       [](const WarrenMarker& marker) { return marker.x + marker.name[0]; });
  const std::vector<std::uint8_t> tiles(all.floors->tiles,
                                        all.floors->tiles + all.floors->width * all.floors->height);
  bench::keep(tiles);
  warren_free(dungeon);
  return bench::keep(sum);
}

}  // namespace

WARREN_BENCH {
  for (const std::string recipe : {"bsp", "temple", "delve"}) {
    const std::string config = R"({"recipe": ")" + recipe + "\"}";
    compare(
        {recipe + " made and read through C", "Generator alone", 0.8},
        [=] {
          WarrenGenerator* made = nullptr;
          warren_generator_new(config.c_str(), nullptr, &made);
          return [generator =
                      std::shared_ptr<WarrenGenerator>(made, warren_free)](std::uint64_t seed) {
            return read_through_c(generator.get(), std::to_string(seed));
          };
        },
        [=] {
          return [generator = *warren::Generator::from_json(config)](std::uint64_t seed) {
            return keep(generator.generate(seed));
          };
        });
  }
}
