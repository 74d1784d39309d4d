// The game's monsters, loot and props: which go in which rooms, how often and how many.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/weighted_table.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/populate/counts.hpp"

namespace warren {

// One entry of a SpawnTable: a monster, a piece of loot or a prop.
struct Spawn {
  std::string name = {};  // Its markers have this name.
  int weight = 1;         // Against the others in its table; 0 or more.
  int cost = 1;           // What it takes from the room's budget; 1 or more.
  bool blocks = false;    // Whether it stands in the player's way, as a pot does.
  int value = 0;          // Copied to the marker, for the game's use.
  // So many stand together, as far as the budget and the floor allow; up to 25.
  Interval pack = {1, 1};
  bool whole =
      false;  // A pack comes with at least its least, or not at all. A counted one always does.
  // These two count its packs; see counts.hpp. Its name must then be in no other table of its kind.
  Interval per_level = any_number;
  Interval per_run = any_number;
};

// Every table that matches a room spends its own budget there.
struct SpawnTable {
  MarkerKind kind = MarkerKind::monster;  // monster, loot or prop.
  // The rooms that it matches. A dungeon of one room, such as a cave, counts as "normal". So,
  // as well as "start", does a start whose bounds are over 256 tiles, unless it is on a slot grid.
  std::vector<std::string> roles = detail::list_of("normal");
  // These four bound Room::depth and Room::intensity, both ends included.
  int least_depth = 0;
  int most_depth = INT32_MAX;
  int least_intensity = 0;
  int most_intensity = 100;
  int chance = 100;  // Percent of matching rooms that it is used in.
  // These two are a room's budget at intensity 0 and at 100. It runs evenly between them.
  int least_budget = 1;
  int most_budget = 4;
  // If not 0, the budget is for this many floor tiles, and grows or shrinks with the room.
  int per_tiles = 0;
  std::vector<Spawn> spawns = {};  // Drawn by weight, while the budget lasts.
  // Every room that it matches gets at least one spawn, however small the room or its budget. If it
  // matches none, one spawns on the goal. Its chance must be 100, and its spawns cannot block.
  bool required = false;
  // Its spawns stand by the room's loot, keys and items, and there are none in a room without. List
  // it after the tables of loot.
  bool guards = false;
  // Intensity is that of each tile, and not of its room: how far it is from the way in, as a
  // percent of the farthest. So danger rises across one large cave.
  bool by_distance = false;
  // These two bound the room's floor, from 0, both ends included.
  int least_floor = 0;
  int most_floor = INT32_MAX;
  // These two bound the level of a run, from 1.
  int least_level = 1;
  int most_level = INT32_MAX;
  // Monsters come in so many waves, up to 16, each with the whole budget. See Marker::wave.
  Interval waves = {1, 1};
};

namespace detail {
// Of one table's spawns.
struct SpawnOdds {
  WeightedTable<std::size_t> all;
  bool counts = false;                                  // Whether any has a count.
  std::optional<WeightedTable<std::size_t>> rest = {};  // Then, of those that have none.
};

struct SpawnData {
  std::vector<SpawnTable> tables;
  List<SpawnOdds> odds;
};
}  // namespace detail

// Checked and indexed once, and never changed. Copies share their tables, so one costs a pointer.
class SpawnTables {
 public:
  SpawnTables() = default;  // None, so nothing spawns.
  // A pointer stands for a copy of its tables, and a null one for none.
  SpawnTables(const SpawnTables* all) : data_(all != nullptr ? all->data_ : nullptr) {}

  // An error names the table and its field. Linear time.
  WARREN_API static Result<SpawnTables> make(std::vector<SpawnTable> tables);

  explicit operator bool() const { return data_ != nullptr; }                // Whether it was made.
  friend bool operator==(const SpawnTables&, const SpawnTables&) = default;  // Whether they share.
  // As they were given to `make`.
  [[nodiscard]] std::span<const SpawnTable> tables() const {
    return data_ ? data_->tables : std::span<const SpawnTable>();
  }

 private:
  friend const detail::SpawnData* data_of(const SpawnTables& all) { return all.data_.get(); }

  std::shared_ptr<const detail::SpawnData> data_;
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/spawn_tables.hpp"
#endif
