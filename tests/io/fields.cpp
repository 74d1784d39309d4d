// The game's own fields: in code, in files, and through flow.
#include <set>

#include "io/samples.hpp"
#include "warren/config/formats.hpp"
#include "warren/config/generator.hpp"
#include "warren/io/detail/json/fields.hpp"
#include "warren/io/state_json.hpp"
#include "warren/warren.hpp"

namespace own_fields {

using namespace warren;
using samples::must;

const std::string every_type =
    R"({"music": "<drip> & \"drop\"\n", "waves": -3, "dark": true, "scale": 1.5, "none": null, )"
    R"("loot": ["a", {"b": 2}], "big": 9007199254740993, "digits": "7", "blank": "", )"
    R"("bell": "\u0007", "role": "boss", "key": "small", "locked": true, "_note": "kept"})";

// A loop, a chain, and a room that may go from between two links.
Graph with_fields() {
  return samples::read(R"({"start": "a", "goals": ["z"],
    "rooms": [{"id": "a", "fields": )" +
                       every_type + R"(}, {"id": "maybe", "chance": 50},
      {"id": "wall", "repeat": 3, "fields": {"wind": 2}}, {"id": "b"}, {"id": "c"}, {"id": "z"}],
    "links": [{"from": "a", "to": "maybe", "fields": {"in": 1, "both": "in"}},
      {"from": "maybe", "to": "wall", "fields": {"out": 2, "both": "out"}},
      {"from": "wall", "to": "b"}, {"from": "b", "to": "c"},
      {"from": "c", "to": "a", "fields": {"loop": 1}},
      {"from": "b", "to": "z", "fields": )" +
                       every_type + "}]}")
      .dungeon.graph;
}

std::string json_of(const Graph& graph, FieldsId fields) {
  return detail::json_of_fields(graph.fields_of(fields));
}

TEST_CASE("fields are set and read in code") {
  const Graph graph = must(make_graph(
      {.start = "a",
       .goals = {"z"},
       .rooms = {{.id = "a", .fields = {{"music", "drip"}, {"waves", -3}, {"dark", true}}}, {"z"}},
       .links = {{.from = "a", .to = "z", .fields = {{"scale", {FieldType::fraction, "1.5"}}}}}}));
  const FieldsId own = graph.rooms[0].fields;
  CHECK(graph.field(own, "music").text == "drip");
  CHECK(graph.field(own, "waves").whole() == -3);
  CHECK(graph.field(own, "dark").flag());
  CHECK(graph.field(own, "music").whole(9) == 9);
  CHECK(graph.field(graph.rooms[1].fields, "music").type == FieldType::null);
  CHECK(json_of(graph, graph.links[0].fields) == R"({"scale": 1.5})");
  CHECK(samples::read(must(to_json({{.graph = graph}}))).dungeon.graph == graph);

  Graph other = graph;
  other.rooms[0].fields = other.add_fields({{"music", "drip"}, {"waves", "-3"}, {"dark", true}});
  CHECK(other != graph);
  other.rooms[0].fields = FieldsId{77};
  CHECK_FALSE(validate(other));
}

TEST_CASE("fields of every type read back the same, as version 3") {
  const std::string text = must(to_json({{.graph = with_fields()}}));
  CHECK(text.find(every_type) != text.npos);
  CHECK(text.find("\"version\": 3") != text.npos);
  CHECK(samples::read(text).dungeon.graph == with_fields());
  const std::string stray =
      samples::edited(samples::graph_file, "\"lair\"}]", R"("lair", "music": 1}])");
  CHECK(read_json(stray).error().message.find("under \"fields\"") != text.npos);
  CHECK(read_json(samples::edited(stray, "music", "fields")).error().message ==
        "rooms[2].fields: expected an object, found 1");
}

TEST_CASE("a field that is not the JSON that it claims to be is not written") {
  const Dungeon plain = must(slots({.rooms = 3}, 1));
  for (const std::vector<OwnField>& bad :
       std::vector<std::vector<OwnField>>{{{"a", {FieldType::whole, R"(1}, "key": {"b": 2)"}}},
                                          {{"a", {FieldType::list, "3"}}},
                                          {{"a", "\xff"}},
                                          {{"a", 1}, {"a", 2}}}) {
    Document document = {plain};
    document.dungeon.graph.links[0].fields = document.dungeon.graph.add_fields(bad);
    for (const char* format : {"json", "tmx", "tmj", "ldtk"})
      CHECK_FALSE(to_format(document, format));
  }
}

TEST_CASE("fields follow their rooms and links through flow") {
  std::set<bool> outcomes;
  for (int seed = 0; seed < 20; ++seed) {
    const Graph graph = must(flow({.graph = with_fields(), .puzzle = {.locks = 3}}, seed)).graph;
    int chain = 0;
    for (const Room& room : graph.rooms) chain += json_of(graph, room.fields) == R"({"wind": 2})";
    CHECK(chain == 3);
    CHECK(json_of(graph, graph.rooms[0].fields) == every_type);
    const bool stays = graph.label(1) == "maybe";
    outcomes.insert(stays);
    CHECK(json_of(graph, graph.links[0].fields) ==
          (stays ? R"({"in": 1, "both": "in"})" : R"({"in": 1, "both": "in", "out": 2})"));
    const LinkId loop = graph.link_between(0, stays ? 4 : 3);
    CHECK(json_of(graph, graph.links[loop].fields) == R"({"loop": 1})");
  }
  CHECK(outcomes.size() == 2);
}

TEST_CASE("a saved game does not rest on fields") {
  Graph graph = samples::read(samples::graph_file).dungeon.graph;
  const std::string saved = must(to_json(graph, first_state(graph)));
  graph.links[0].fields = graph.add_fields({{"sound", "creak"}});
  CHECK(read_state(graph, saved));
}

#ifdef WARREN_WITH_IMPORT
TEST_CASE("fields come back from an editor's file, and pass for nothing else") {
  const Document made = {must(flow({.graph = with_fields()}, 3)), "flow"};
  const Graph& given = made.dungeon.graph;
  for (const std::string format : {"tmx", "tmj", "ldtk"}) {
    CAPTURE(format);
    std::string text = must(to_format(made, format));
    CHECK(text.find("field_waves") != text.npos);
    const auto files = [&](const std::string& path, std::size_t) -> Result<std::string> {
      if (path.starts_with("level.")) return text;
      return Error{ErrorCode::file, "no such file"};
    };
    const Document back = must(load_document("level." + format, {.files = files}));
    const Graph& graph = back.dungeon.graph;
    CHECK(graph.doubts.empty());
    CHECK(back.warnings.empty());
    const auto check_same = [&](FieldsId before, FieldsId after) {
      for (const auto& [name, value] : given.fields_of(before))
        CHECK(detail::json_of_field(graph.field(after, name)) == detail::json_of_field(value));
      for (const auto& [name, value] : graph.fields_of(after)) {
        const bool filled_in = format == "ldtk" && value.text == "false";
        CHECK((filled_in || given.field(before, name).text == value.text));
      }
    };
    REQUIRE(graph.rooms.size() == given.rooms.size());
    REQUIRE(graph.links.size() == given.links.size());
    for (RoomId id = 0; id < given.rooms.size(); ++id)
      check_same(given.rooms[id].fields, graph.rooms[id].fields);
    for (LinkId id = 0; id < given.links.size(); ++id) {
      check_same(given.links[id].fields, graph.links[id].fields);
      CHECK_FALSE(graph.links[id].locked());
    }
    CHECK(graph.rooms[0].role == Name::start);
  }
}
#endif

}  // namespace own_fields
