// The range of each option. The stages refuse by these, and config/ lists them in help, in the
// schema and in the reference. A stage may narrow one by the other options.
#pragma once

#include <cstdint>

#include "warren/core/limits.hpp"

namespace warren::detail {

struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] constexpr Bounds from(std::int64_t other) const { return {other, most}; }
};

namespace range {

inline constexpr Bounds percent = {0, 100};

inline constexpr Bounds rooms = {1, max_rooms};
inline constexpr Bounds floors = {1, max_floors};
inline constexpr Bounds slots = {1, max_side};
inline constexpr Bounds slot_side = {5, 255};
inline constexpr Bounds corridor_width = {1, max_corridor_width};
inline constexpr Bounds room_side = {3, max_side};
inline constexpr Bounds corridor = {0, 64};
inline constexpr Bounds tries = {1, 1'000};
inline constexpr Bounds wall = {1, 8};
inline constexpr Bounds aspect = {100, 10'000};
inline constexpr Bounds least_leaf = {2, max_side};
inline constexpr Bounds most_leaf = {0, max_side};
inline constexpr Bounds branch_rooms = {6, 100'000};
inline constexpr Bounds run_depth = {1, 1'000};
inline constexpr Bounds temple_rooms = {12, 2'000};
inline constexpr Bounds temple_floors = {1, 16};
inline constexpr Bounds per_floor = {0, 100'000};  // Lakes, vaults or features.
inline constexpr Bounds lair = {1, 48};
inline constexpr Bounds maze_rooms = {0, max_rooms / 2};

inline constexpr Bounds rock_neighbours = {0, 9};
inline constexpr Bounds cave_steps = {0, 64};
inline constexpr Bounds least_cavern = {1, max_tiles};
inline constexpr Bounds dig = {15, 80};

inline constexpr Bounds jump = {1, 16};
inline constexpr Bounds gap = {1, 32};
inline constexpr Bounds jump_max = {1, 32};
inline constexpr Bounds gap_max = {1, 64};
inline constexpr Bounds height = {1, 2};
inline constexpr Bounds fall = {2, max_side};
inline constexpr Bounds air_jumps = {0, 1};
inline constexpr Bounds screens = {1, 256};
inline constexpr Bounds world_rooms = {6, 500};

inline constexpr Bounds gates = {0, max_rooms};
inline constexpr Bounds solver_budget = {1, 2'000'000'000};

inline constexpr Bounds room_depth = {0, INT32_MAX};
inline constexpr Bounds spawn_budget = {0, 100'000};
inline constexpr Bounds per_tiles = {0, max_tiles};
inline constexpr Bounds weight = {0, INT32_MAX};
inline constexpr Bounds pack = {1, 25};
inline constexpr Bounds level = {1, INT32_MAX};
inline constexpr Bounds waves = {1, 16};
inline constexpr Bounds count = {0, 1'000};  // The least of a level or a run.
inline constexpr Bounds spawn_cost = {1, INT32_MAX};

inline constexpr Bounds stair_run = {1, 4};
inline constexpr Bounds picture_scale = {1, 64};
inline constexpr Bounds sweep_threads = {0, 1'024};
inline constexpr Bounds sweep_list = {0, 100'000};

}  // namespace range
}  // namespace warren::detail
