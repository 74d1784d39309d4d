#include <doctest/doctest.h>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;

TEST_CASE("a secret room has doors on its own floor only") {
  for (int seed = 0; seed < support::seed_count(60); ++seed) {
    const Layout plain =
        support::value_of(place_slots({.rooms = 6, .floors = 2 + seed / 30 % 2}, seed));
    const Layout layout = support::value_of(place_secret_room(plain, seed));
    REQUIRE(validate(layout));
    support::sound(populate(support::value_of(carve(layout, seed)), {}, seed));
  }
}

TEST_CASE("a special room's role may be in any letter case, if it is one of Warren's") {
  const auto with = [](const char* role) {
    return isaac({.specials = {{role}}, .content = {&support::dense_spawns()}}, 1);
  };
  CHECK(*with("Shop") == *with("shop"));
  CHECK(with("Library")->graph.names.find("Library") != Name::none);
  for (const char* role : {"Boss", "START", "Normal"})
    CHECK(support::refused(with(role), "cannot have the role"));
}
