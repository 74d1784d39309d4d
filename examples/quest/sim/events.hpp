// What happened in a step. A system reports what it did and need not know who cares: drops, the
// rooms' memory, achievements, messages and sparks all come from reading the same list.
#pragma once

#include <compare>
#include <cstdint>

#include "sim/data.hpp"

namespace quest {

// Names a marker, or a room by its `at`, for the whole game: on any floor, and in any window onto
// an endless dungeon.
struct Place {
  std::int64_t x = 0;
  std::int64_t y = 0;
  int floor = -1;  // Negative for what came from no marker, such as a drop.
  warren::MarkerKind kind = warren::MarkerKind::prop;

  friend auto operator<=>(const Place&, const Place&) = default;
};

enum class Happened : std::uint8_t {
  entered,   // A room.
  hurt,      // `creature`, by `amount`, which is 0 if it resisted all.
  killed,    // `creature`, with `projectile` if one did it.
  taken,     // `object`.
  lifted,    // `object`.
  broke,     // `projectile`, which was `object` if it was thrown.
  flipped,   // A lever.
  unlocked,  // `link`.
  refused,   // `link`.
  revealed,  // A secret door.
  opened,    // The room's shutters.
};

struct Event {
  Happened what = Happened::entered;
  Point at = {};
  Place origin = {};  // The marker that the creature or object came from.
  const Creature* creature = nullptr;
  const ObjectKind* object = nullptr;
  const ProjectileKind* projectile = nullptr;
  warren::LinkId link = warren::no_link;
  int amount = 0;
};

}  // namespace quest
