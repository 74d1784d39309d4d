#include <doctest/doctest.h>

#include <functional>
#include <string>

#include <warren/io/ascii.hpp>
#include <warren/io/dot.hpp>
#include <warren/io/json.hpp>
#include <warren/io/raster.hpp>
#include <warren/io/svg.hpp>
#include <warren/io/tiled.hpp>
#include <warren/warren.hpp>

#include "support/heap.hpp"

TEST_CASE("ten times the tiles take each writer at most thirteen times the memory" *
          doctest::test_suite("slow")) {
  using namespace warren;
  const Document lesser_map = {.dungeon = *bsp({.size = {100, 100}}, 1)};
  const Document greater_map = {.dungeon = *bsp({.size = {316, 316}}, 1)};
  const Sink sink = [](std::string_view) {};
  using Write = std::function<Result<void>(const Document&)>;
  const std::vector<std::pair<std::string, Write>> writers = {
      {"json", [&](const Document& map) { return write_json(map, sink); }},
      {"ascii", [&](const Document& map) { return write_ascii(map, sink); }},
      {"dot", [&](const Document& map) { return write_dot(map, sink); }},
      {"svg", [&](const Document& map) { return write_svg(map, sink, {.solution = true}); }},
      {"tmx", [&](const Document& map) { return write_tmx(map, sink); }},
      {"tmj", [&](const Document& map) { return write_tmj(map, sink); }},
      {"pixels",
       [&](const Document& map) {
         const auto image = to_image(map, {.scale = 1});
         return image ? Result<void>() : image.error();
       }},
  };
  for (const auto& writer : writers) {
    CAPTURE(writer.first);
    const auto peak = [&](const Document& map) {
      return support::heap_use([&] { REQUIRE(writer.second(map)); }).peak;
    };
    CHECK(peak(greater_map) <= 13 * peak(lesser_map));
  }
}
