// Level after level in one dungeon.
#include <doctest/doctest.h>

#include <warren/warren.hpp>

#include "support/heap.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

PopulateOptions rats_and_pots() {
  static const SpawnTables tables = *SpawnTables::make(
      {{.spawns = {{"rat"}, {"a name too long to fit inside a string"}}},
       {.kind = MarkerKind::prop, .per_tiles = 25, .spawns = {{"pot", 3, 1, true}}}});
  return {&tables, 30};
}

LockOptions many_gates() {
  return {.locks = 3, .boss_key = true, .items = {"raft"}, .toggle_gates = 1, .side_rooms = 50};
}

void check_same(const Result<void>& ok, const Dungeon& reused, const Result<Dungeon>& fresh) {
  REQUIRE(ok);
  REQUIRE(fresh);
  CHECK(fingerprint(reused) == fingerprint(*fresh));
  CHECK(reused.floors == fresh->floors);
  CHECK(reused.markers == fresh->markers);
  CHECK(reused.graph.names.size() == fresh->graph.names.size());
}

// A level that breaks a record may outgrow some list. Once it has, nothing is allocated.
template <class Make>
void check_warm(Make make) {
  Dungeon dungeon;
  const auto allocations = [&](int first, int count) {
    bool made = true;
    const auto used = support::heap_use([&] {
      for (int seed = first; seed < first + count; ++seed) made = made && make(seed, dungeon);
      return 0;
    });
    REQUIRE(made);
    return used.allocations;
  };
  CHECK(allocations(0, 20) > 0);
  CHECK(allocations(20, 60) <= 3);
  CHECK(allocations(0, 80) == 0);
}

}  // namespace

TEST_CASE("a level made in an old dungeon is the same as a new one, whatever was there") {
  Dungeon dungeon;
  for (int seed = 0; seed < support::seed_count(20); ++seed) {
    CAPTURE(seed);
    if (seed % 10 == 3) dungeon = *delve({.size = Size{40, 30}, .exit_side = Side::east}, seed);
    if (seed % 10 == 4) dungeon = *endless({}, seed);
    if (seed % 10 == 5) dungeon = *temple({.floors = 2}, seed);
    const LockOptions puzzle = seed % 2 == 0 ? many_gates() : LockOptions();
    const PopulateOptions content = seed % 4 < 2 ? rats_and_pots() : PopulateOptions();
    const Size size = {70 + seed * 37 % 50, 45 + seed * 11 % 20};
    for (int turn = seed; turn < seed + 3; ++turn) {
      if (turn % 3 == 0) {
        const BspOptions options = {
            .size = size, .room = {.round = seed % 50}, .puzzle = puzzle, .content = content};
        check_same(bsp_into(options, seed, dungeon), dungeon, bsp(options, seed));
      } else if (turn % 3 == 1) {
        const SlotsOptions options = {
            .rooms = 15 + seed % 20, .floors = 1 + seed % 3, .puzzle = puzzle, .content = content};
        check_same(slots_into(options, seed, dungeon), dungeon, slots(options, seed));
      } else {
        const CavesOptions options = {.size = size, .content = content};
        check_same(caves_into(options, seed, dungeon), dungeon, caves(options, seed));
      }
      CHECK(dungeon.openings.empty());
      CHECK(dungeon.legend.custom.empty());
      CHECK(!dungeon.window);
    }
  }
}

TEST_CASE("level after level allocates nothing once warm") {
  for (const bool full : {false, true}) {
    CAPTURE(full);
    const LockOptions puzzle = full ? many_gates() : LockOptions();
    const PopulateOptions content = full ? rats_and_pots() : PopulateOptions();
    const BspOptions halls = {.puzzle = puzzle, .content = content};
    const SlotsOptions screens = {.rooms = 20, .floors = 2, .puzzle = puzzle, .content = content};
    const CavesOptions cavern = {.content = content};
    check_warm([&](Seed seed, Dungeon& into) { return bsp_into(halls, seed, into); });
    check_warm([&](Seed seed, Dungeon& into) { return slots_into(screens, seed, into); });
    check_warm([&](Seed seed, Dungeon& into) { return caves_into(cavern, seed, into); });
  }
}

TEST_CASE("a level that is refused has the usual error, and leaves the old one") {
  Dungeon dungeon;
  REQUIRE(bsp_into({.puzzle = many_gates()}, 1, dungeon));
  const std::uint64_t before = fingerprint(dungeon);
  const auto refused = [&](const Result<void>& ok, const Result<Dungeon>& fresh) {
    REQUIRE(!ok);
    REQUIRE(!fresh);
    CHECK(ok.error().message == fresh.error().message);
    CHECK(fingerprint(dungeon) == before);
  };
  for (const BspOptions& bad : {BspOptions{.size = {2, 2}}, BspOptions{.puzzle = {.locks = 99}},
                                BspOptions{.content = {.shutters = 101}}}) {
    refused(bsp_into(bad, 2, dungeon), bsp(bad, 2));
  }
  for (const SlotsOptions& bad : {SlotsOptions{.rooms = 0}, SlotsOptions{.puzzle = {.locks = 99}}})
    refused(slots_into(bad, 2, dungeon), slots(bad, 2));
  refused(caves_into({.size = {2, 2}}, 2, dungeon), caves({.size = {2, 2}}, 2));
}

TEST_CASE("a reused dungeon can be copied, moved and freed like any other") {
  const BspOptions options = {.puzzle = many_gates(), .content = rats_and_pots()};
  const auto used = support::heap_use([&] {
    Dungeon first;
    REQUIRE(bsp_into(options, 1, first));
    Dungeon copy = first;
    Dungeon moved = std::move(first);
    REQUIRE(bsp_into(options, 2, moved));
    CHECK(fingerprint(copy) == fingerprint(*bsp(options, 1)));
    check_same(bsp_into(options, 3, copy), copy, bsp(options, 3));
    const Grid<Tile> kept = std::move(moved.floors[0]);
    moved = copy;
    check_same(bsp_into(options, 4, moved), moved, bsp(options, 4));
    CHECK(kept == bsp(options, 2)->floors[0]);
    return 0;
  });
  CHECK(used.bytes == 0);
}
