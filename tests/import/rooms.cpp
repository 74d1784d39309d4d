// Rooms that are imported straight into a set are the same as those that went by embedded text.
#include <doctest/doctest.h>

#include <string>

#include <warren/import/detail/rooms/importer.hpp>
#include <warren/import/templates.hpp>
#include <warren/io/tiled.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;

namespace {

// It has bytes that are not UTF-8, and properties of many types.
constexpr const char* room_with_properties =
    R"(<map orientation="orthogonal" width="7" height="7" tilewidth="16" tileheight="16">
<properties><property name="name" value="caf)"
    "\xe9"
    R"("/><property name="doors_anywhere" value="true"/></properties>
<tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" tilecount="3">
 <image source="stone.png" width="48" height="16"/>
 <tile id="0" type="wall"/><tile id="1" type="floor"/>
</tileset>
<layer name="Ground" width="7" height="7" tintcolor="#ff0000"><data encoding="csv">
1,1,1,1,1,1,1, 1,2,2,2,2,2,1, 1,2,2,2,2,2,1, 1,2,2,2,2,2,1, 1,2,2,2,2,2,1, 1,2,2,2,2,2,1,
1,1,1,1,1,1,1</data></layer>
<objectgroup name="Things"><object id="1" name="urn" type="prop" x="20" y="20"><properties>
 <property name="a_tint" type="color" value="#ff00ff00"/><property name="b_size" type="float" value="2"/>
 <property name="c_mass" type="float" value="2.5"/><property name="d_next" type="object" value="2"/>
 <property name="e_none" type="object" value="0"/><property name="f_text" value="na)"
    "\xef"
    R"(ve"/></properties></object>
<object id="2" name="rat" type="monster" x="84" y="84"/></objectgroup></map>)";

void check_both_routes(const std::string& path, const ImportOptions& options = {}) {
  using support::value_of;
  detail::RoomGravity gravity;
  const std::string text =
      json_of_rooms(value_of(detail::import_rooms({&path, 1}, options, gravity)));
  const detail::ImportedRooms read = value_of(detail::read_rooms(path, text));
  CHECK(json_of_rooms(read) == text);
  detail::TemplateBuilder builder;
  REQUIRE(add_rooms(builder, read, path, "free"));
  const auto exports = [](const TemplateSet& set) {
    const Graph pair = value_of(
        make_graph({.start = "a", .goals = {"b"}, .rooms = {{"a"}, {"b"}}, .links = {{"a", "b"}}}));
    const Document level = {value_of(flow({.graph = pair, .templates = set}, 7))};
    return value_of(to_tmx(level, {.templates = set})) +
           value_of(to_tmj(level, {.templates = set}));
  };
  CHECK(exports(value_of(import_templates({path}, options))) ==
        exports(value_of(builder.finish())));
}

}  // namespace

TEST_CASE("imported rooms come to the same, whether or not they were embedded") {
  check_both_routes(WARREN_SOURCE_DIR "/examples/tiled");
  const auto files = [](const std::string& path, std::size_t) -> Result<std::string> {
    if (path == "room.tmx") return std::string(room_with_properties);
    return Error{ErrorCode::file, "no such file"};
  };
  check_both_routes("room.tmx", {.files = files});
}

TEST_CASE("rooms keep their mapping's figures, so that flow cannot lay them out from above") {
  const auto files = [](const std::string& path, std::size_t) -> Result<std::string> {
    if (path == "room.tmx") return std::string(room_with_properties);
    if (path == "warren-mapping.json") return std::string(R"({"gravity": {"jump": 4, "gap": 5}})");
    return Error{ErrorCode::file, "no such file"};
  };
  const TemplateSet set =
      support::value_of(import_templates({"room.tmx"}, {.files = files, .figures = {.gap = 6}}));
  CHECK(set.figures() == Figures{4, 6});
  CHECK(support::refused(flow({.templates = set}, 1), "the rooms have `gravity`"));
  CHECK(support::refused(review(DelveOptions{.templates = set}), "no side view"));
}
