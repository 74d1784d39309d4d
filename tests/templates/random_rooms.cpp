#include "support/random_rooms.hpp"

#include <doctest/doctest.h>

#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

// False if it is refused, which must be at a line and a column.
bool passes_checker(const Result<TemplateSet>& set) {
  std::string complaint = set.error().message;
  if (set && !audit_templates(*set).faults.empty())
    complaint = audit_templates(*set).faults[0].message;
  if (complaint.empty()) return true;
  CAPTURE(complaint);
  REQUIRE(complaint.starts_with("templates:"));
  REQUIRE(complaint.find(':', 10) + 1 < complaint.find(": "));
  return false;
}

// With a key to place, and far too many things in the way.
void check_pose(const TemplateSet& set, int pose, int seed) {
  CAPTURE(pose);
  Dungeon room = support::value_of(stamp_template(set, "it", pose, seed));
  room.graph.goals = {0};
  room.graph.add_thing({0, ThingKind::key, room.graph.names.intern("small")});
  room = support::value_of(populate(std::move(room), {&support::dense_spawns(), 50}, seed));
  const auto faults = audit(room);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message,
                  support::picture(room.floors[0], room.legend));
}

}  // namespace

TEST_CASE("a random room is refused at a named place, or is sound in every pose") {
  const int count = 10 * support::seed_count(50);
  int accepted = 0;
  for (int seed = 0; seed < count; ++seed) {
    Random<> random(seed);
    const std::string text = support::random_free_room(random);
    CAPTURE(text);
    const auto set = read_templates(text);
    if (!passes_checker(set)) continue;
    ++accepted;
    for (int pose = 0; pose < set->rooms()[0].poses; ++pose) check_pose(*set, pose, seed);
    auto map = mixed({.size = {70, 40},
                      .maze_zones = 0,
                      .pins = {"it"},
                      .templates = &*set,
                      .content = {&support::dense_spawns()}},
                     seed);
    if (map) support::sound(std::move(map));
  }
  CHECK(accepted > count / 5);
  CHECK(accepted < count);
}

TEST_CASE("random slot rooms are refused at a named place, or give sound dungeons") {
  const int count = 3 * support::seed_count(50);
  int accepted = 0;
  for (int seed = 0; seed < count; ++seed) {
    Random<> random(seed);
    const std::string text = support::random_slot_rooms(random);
    CAPTURE(text);
    const auto set = read_templates(text);
    if (!passes_checker(set)) continue;
    ++accepted;
    const PopulateOptions content = {&support::dense_spawns(), 30};
    support::sound(zelda({.floors = 1 + seed % 2, .templates = &*set, .content = content}, seed));
    support::sound(isaac({.large_rooms = 0, .templates = &*set, .content = content}, seed));
    support::sound(endless({.slots = {3, 3}, .templates = &*set, .content = content}, seed));
  }
  CHECK(accepted > count / 10);
}
