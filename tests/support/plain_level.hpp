// Whether a level can be lost, by trying every step from every tile with everything that the player
// could hold. It knows nothing of rooms or links, and the player wins on a goal's own tile.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "support/edited_level.hpp"

namespace support {

class PlainLevel {
 public:
  // Only the dungeon's tiles and legend are read.
  PlainLevel(const warren::Dungeon& tiles, const std::vector<DrawnThing>& things)
      : tiles_(tiles),
        size_(tiles.floors[0].size()),
        cells_(tiles.floors.size() * static_cast<std::size_t>(size_.area())) {
    for (const DrawnThing& thing : things) place(thing);
    for (Lock& lock : locks_) {
      for (const Lock& other : locks_) {
        if (is_one_lock(*lock.thing, *other.thing)) join(lock.bit, other.bit);
      }
    }
  }

  // From every start.
  bool is_safe() {
    if (starts_.empty()) return false;
    for (const warren::Position start : starts_) reach({start, 0}, 0);
    steps_.clear();
    std::vector<std::uint32_t> winning;
    for (std::uint32_t id = 0; id < states_.size(); ++id) {
      const State state = states_[id];
      cell(state.at).goal ? winning.push_back(id) : move_on(state, id);
    }
    std::sort(steps_.begin(), steps_.end());
    std::vector<bool> wins(states_.size());
    for (const std::uint32_t id : winning) wins[id] = true;
    for (std::size_t i = 0; i < winning.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
      const std::uint64_t to = winning[i];
      for (auto step = std::lower_bound(steps_.begin(), steps_.end(), to << 32);
           step != steps_.end() && *step >> 32 == to; ++step) {
        const auto from = static_cast<std::uint32_t>(*step);
        if (!wins[from]) winning.push_back(from);
        wins[from] = true;
      }
    }
    return winning.size() == states_.size();
  }

 private:
  // A bit for each thing that is taken, each lever that is flipped, and each lock that is open.
  using Bits = std::uint64_t;
  struct State {
    warren::Position at;
    Bits done;
  };
  struct Lock {
    const DrawnThing* thing;
    Bits bit;
  };
  struct Cell {
    bool blocked = false;
    bool goal = false;
    std::vector<std::size_t> locks;
    std::vector<std::size_t> things;
    std::vector<const DrawnThing*> pads;
  };

  [[nodiscard]] std::size_t index(warren::Position at) const {
    return static_cast<std::size_t>((std::ptrdiff_t{at.floor} * size_.height + at.y) * size_.width +
                                    at.x);
  }
  Cell& cell(warren::Position at) { return cells_[index(at)]; }
  Bits next_bit() { return Bits{1} << bits_++; }
  static bool jumps(const DrawnThing& thing) {
    return thing.type == "stairs" || thing.type == "portal";
  }

  void place(const DrawnThing& thing) {
    const std::string& type = thing.type;
    if (type == "room" && thing["forced"] == "true") forced_.push_back(&thing);
    if (type == "room" || type.empty()) return;
    Cell& its = cell(thing.at());
    its.blocked |= thing["blocks"] == "true" || type == "Boulder" || type == "solid";
    its.goal |= type == "goal";
    if (type == "start") starts_.push_back(thing.at());
    if (type == "key" || type == "item" || type == "lever") {
      its.things.push_back(things_.size());
      things_.push_back({&thing, next_bit()});
    }
    if (jumps(thing)) pads_.push_back(&thing);
    const std::string rules = thing["key"] + thing["needs"] + thing["unless"] + thing["toggle"];
    if (thing.has.contains("link") && (!rules.empty() || thing["one_way"] == "true")) {
      its.locks.push_back(locks_.size());
      locks_.push_back({&thing, thing["key"].empty() ? 0 : next_bit()});
    }
  }

  // Doors that touch are one, and so are the two that the export put at the ends of a corridor.
  static bool is_one_lock(const DrawnThing& a, const DrawnThing& b) {
    return (a.floor == b.floor && manhattan(a.area.corner(), b.area.corner()) <= 1) ||
           (a["link"] == b["link"] && ((a.untouched && b.untouched) || jumps(a)));
  }
  void join(Bits one, Bits other) {
    for (Lock& lock : locks_) {
      if (lock.bit == other && one != 0 && other != 0) lock.bit = one;
    }
  }

  [[nodiscard]] int count(Bits done, const std::string& type, const std::string& name) const {
    int found = 0;
    for (const auto& [thing, bit] : things_)
      found += (done & bit) != 0 && thing->type == type && thing->name == name ? 1 : 0;
    return found;
  }

  // Spends keys if it must.
  bool opens(const Lock& lock, Bits& done) const {
    const DrawnThing& door = *lock.thing;
    std::map<std::string, int> needed;
    std::istringstream needs(door["needs"]);
    for (std::string item; std::getline(needs, item);) {
      if (++needed[item] > count(done, "item", item)) return false;
    }
    if (!door["unless"].empty() && count(done, "item", door["unless"]) > 0) return false;
    if (!door["toggle"].empty() &&
        (count(done, "lever", door["toggle"]) % 2 == 1) != (door["on"] == "true"))
      return false;
    if ((done & lock.bit) == lock.bit) return true;
    done |= lock.bit;
    int keys = count(done, "key", door["key"]);
    Bits paid = 0;
    for (const auto& [other, bit] : locks_) {
      if ((done & bit & ~paid) != 0 && (*other)["key"] == door["key"]) --keys;
      paid |= bit;
    }
    return keys >= 0;
  }

  void move_on(State state, std::uint32_t id) {
    for (const std::size_t thing : cell(state.at).things) {
      const Bits bit = things_[thing].bit;
      reach({state.at, things_[thing].thing->type == "lever" ? state.done ^ bit : state.done | bit},
            id);
    }
    for (const warren::Side side : warren::all_sides) walk(state, side, id);
    const warren::Tile tile = tiles_.tile(state.at);
    const int down = tile == warren::Tile::stairs_down ? 1
                     : tile == warren::Tile::stairs_up ? -1
                                                       : 0;
    const warren::Position below = on_floor(state.at.point(), state.at.floor + down);
    if (down != 0 &&
        tiles_.tile(below) == (down == 1 ? warren::Tile::stairs_up : warren::Tile::stairs_down))
      jump(state, below, id);
    for (const DrawnThing* pad : pads_) {
      for (const DrawnThing* other :
           pad->at() == state.at ? pads_ : std::vector<const DrawnThing*>()) {
        if (other != pad && (*other)["link"] == (*pad)["link"]) jump(state, other->at(), id);
      }
    }
  }

  void walk(State state, warren::Side side, std::uint32_t id) {
    const warren::Position to = on_floor(state.at.point() + direction(side), state.at.floor);
    if (!tiles_.walkable(to) || cell(to).blocked) return;
    const auto against =
        std::array{"south", "west", "north", "east"}.at(static_cast<std::size_t>(side));
    for (const warren::Position at : {state.at, to}) {
      for (const std::size_t lock : cell(at).locks) {
        const DrawnThing& door = *locks_[lock].thing;
        if (jumps(door)) continue;
        if (door["one_way"] == "true" && door["faces"] == against) return;
        if (at == to && !opens(locks_[lock], state.done)) return;
      }
    }
    reach({to, state.done}, id);
  }

  void jump(State state, warren::Position to, std::uint32_t id) {
    for (const warren::Position at : {state.at, to}) {
      for (const std::size_t lock : cell(at).locks) {
        if (!opens(locks_[lock], state.done)) return;
      }
    }
    if (tiles_.walkable(to) && !cell(to).blocked) reach({to, state.done}, id);
  }

  void reach(State state, std::uint32_t from) {
    for (const DrawnThing* room : forced_) {
      const auto within = [&](warren::Position at) {
        return at.floor == room->floor && room->area.contains(at.point());
      };
      for (const auto& [thing, bit] : things_) {
        if (within(state.at) && within(thing->at()) && thing->type != "lever") state.done |= bit;
      }
    }
    std::uint32_t& id =
        ids_.try_emplace(state.done, cells_.size(), 0).first->second[index(state.at)];
    if (id == 0) {
      states_.push_back(state);
      id = static_cast<std::uint32_t>(states_.size());
    }
    steps_.push_back(std::uint64_t{id - 1} << 32 | from);
  }

  const warren::Dungeon& tiles_;
  warren::Size size_;
  std::vector<Cell> cells_;
  std::vector<warren::Position> starts_;
  std::vector<Lock> things_;
  std::vector<Lock> locks_;
  std::vector<const DrawnThing*> pads_;
  std::vector<const DrawnThing*> forced_;
  int bits_ = 0;

  std::vector<State> states_;
  std::map<Bits, std::vector<std::uint32_t>> ids_;  // By cell: the state's number, plus one.
  std::vector<std::uint64_t> steps_;                // To, and from.
};

}  // namespace support
