#include <string>

#include <warren/layout/detail/grow_slots.hpp>
#include <warren/warren.hpp>

#include "support/plain_slots.hpp"
#include "support/ratio.hpp"

// Both sides make the same thing: each room's slot, and its neighbour through the door on each
// side.
WARREN_BENCH {
  using namespace warren;
  for (const int count : {12, 200}) {
    const auto by = [count](auto place) {
      return [=](std::uint64_t seed) {
        Random<> random(seed);
        return keep(place(count, random));
      };
    };
    const std::string name = "slots with doors, " + std::to_string(count) + " rooms";
    compare({name, "pick and reject", count == 12 ? 8. : 40., count == 12 ? 20. : 90.},
            by([](int n, Random<>& random) {
              return warren::detail::grow_slots({16, 16}, {8, 8}, n, 0, random);
            }),
            by([](int n, Random<>& random) {
              return support::plain_slots({16, 16}, {8, 8}, n, random);
            }));
    measure({.name = name + ", as a whole paced Layout"},
            [count](std::uint64_t seed) { return keep(place_slots({.rooms = count}, seed)); });
  }
}
