// Reading sketches, and refusing figures that make no sense.
#include "warren/carve/sketch.hpp"

#include <doctest/doctest.h>

#include "warren/model/fingerprint.hpp"

namespace {

std::string sketch_error(std::string_view text,
                         const warren::Figures& figures = {.jump = 3, .gap = 4}) {
  return warren::read_sketch(text, figures, "a.txt").error().message;
}

}  // namespace

TEST_CASE("a sketch has tiles, things, doors, abilities and own moves") {
  const auto level = warren::read_sketch(R"(
    key k gold
    item w wings
    lever l red
    door K key gold
    door L on red
    ability wings air_jumps 1 gap 6
    move 0,1 5,1 wings
    .=H.K..
    Skw^KlG
    #####L#)",
                                         {.jump = 2, .gap = 3});
  REQUIRE_MESSAGE(level, level.error().message);
  CHECK(level->floors[0].size() == warren::Size{7, 3});
  CHECK(level->legend.name(level->tile({1, 0, 0})) == "platform");
  CHECK(level->legend.name(level->tile({2, 0, 0})) == "ladder");
  CHECK(level->legend.name(level->tile({3, 1, 0})) == "spikes");
  CHECK(level->find(warren::MarkerKind::lever)->at == warren::Position{5, 1, 0});
  const warren::Graph& graph = level->graph;
  CHECK(graph.things.size() == 3);
  REQUIRE(graph.links.size() == 2);
  CHECK(graph.names[graph.links[0].key] == "gold");
  CHECK(graph.doors_of(graph.links[0]).size() == 2);
  CHECK(graph.doors_of(graph.links[0])[0].faces == warren::Side::east);
  CHECK(graph.links[1].on);
  CHECK(graph.doors_of(graph.links[1])[0].faces == warren::Side::south);
  CHECK(level->gravity->figures.gap_max == 3);
  CHECK(level->gravity->abilities.at(0).figures == warren::Figures{.gap = 6, .air_jumps = 1});
  CHECK(level->gravity->moves.at(0).to == warren::Position{5, 1, 0});
  CHECK(level->gravity->moves.at(0).needs == "wings");
}

TEST_CASE("a sketch is the same however an editor saved it") {
  const auto print = [](std::string_view text) {
    const auto level = warren::read_sketch(text, {.jump = 3, .gap = 4});
    REQUIRE_MESSAGE(level, level.error().message);
    return warren::fingerprint(*level);
  };
  const auto plain = print("key k gold\nSkG\n###\n");
  for (const char* const text :
       {"\xEF\xBB\xBFkey k gold\nSkG\n###\n", "key k gold\r\nSkG\r\n###\r\n",
        "key k gold \nSkG \t\n###  \n\n\n", "\n\nkey\tk  gold\n\n  SkG\n  ###"})
    CHECK(print(text) == plain);
}

TEST_CASE("a bad sketch is refused with its cause and place") {
  const std::initializer_list<std::pair<const char*, const char*>> cases = {
      {"", "a.txt: there is no drawing"},
      {"S?G\n###", "a.txt:1:2: '?' means nothing"},
      {"S.G\n##", "a.txt:2:3: this row has 2 tiles, and the first has 3"},
      {"S.G\n ###", "a.txt:2:1: this row is not indented as the first is"},
      {"S.G\n\n###", "a.txt:3:1: the drawing has a blank line"},
      {"..G\n###", "needs one S for the start, and has 0"},
      {"SSG\n###", "needs one S for the start, and has 2"},
      {"S..\n###", "needs a G for the goal"},
      {"key k s\xFCr\nSG", "a.txt:1:8: the file is not UTF-8 text"},
      {"key k \xE0\x80\x80\nSG", "a.txt:1:7: the file is not UTF-8 text"},
      {"key k \xED\xA0\x80\nSG", "a.txt:1:7: the file is not UTF-8 text"},
      {"key k \xF0\x80\x80\x80\nSG", "a.txt:1:7: the file is not UTF-8 text"},
      {"key k \xF4\x90\x80\x80\nSG", "a.txt:1:7: the file is not UTF-8 text"},
      {"key k \xC3\xA9\xED\x9F\xBF\xF4\x8F\xBF\xBF\nS", "needs a G for the goal"},
      {"\x1B[0mSG", "a.txt:1:1: delete this control character"},
      {"key H gold\nSG", "'H' has a meaning already"},
      {"key kk gold\nSG", "expected one ASCII character"},
      {"door K lever red\nSG", "key, item, on or off"},
      {"ability wings height 2\nSG", "jump, gap, jump_max"},
      {"ability boots gap 2\nSG", "the ability \"boots\": its gap"},
      {"move 0,0 9,9\nSG", "is off the map"},
      {"move 0 1,0\nSG", "expected a tile, such as 3,4"}};
  for (const auto& each : cases) {
    const std::string message = sketch_error(each.first);
    CHECK_MESSAGE(message.find(each.second) != std::string::npos, message);
  }
  CHECK(warren::read_ability("boots gap 7")->figures.gap == 7);
  CHECK(warren::read_ability("boots gap").error().message.starts_with("the ability \"boots gap\""));
  CHECK(warren::read_own_move("3,4 9,2,1")->to == warren::Position{9, 2, 1});
  CHECK_FALSE(warren::read_own_move("3,4"));
}

TEST_CASE("figures that make no sense are refused by name") {
  const std::initializer_list<std::pair<warren::Figures, const char*>> cases = {
      {{.jump = 3}, "side view needs both jump and gap"},
      {{.jump = 0, .gap = 4}, "jump"},
      {{.jump = 3, .gap = 33}, "gap"},
      {{.jump = 3, .gap = 4, .jump_max = 2}, "jump_max"},
      {{.jump = 3, .gap = 4, .gap_max = 3}, "gap_max"},
      {{.jump = 3, .gap = 4, .height = 3}, "height"},
      {{.jump = 3, .gap = 4, .fall = 3}, "fall is 3, so a full jump on the flat might kill"},
      {{.jump = 3, .gap = 4, .air_jumps = 2}, "air_jumps"}};
  for (const auto& each : cases) {
    const std::string message = sketch_error("SG\n##", each.first);
    CHECK_MESSAGE(message.starts_with(each.second), message);
  }
}
