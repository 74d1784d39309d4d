// Sees that furniture cuts off no floor, and makes no walk between two doors much longer.
//
// One walk between each two doorways is marked on the ground. What stands on none of them needs no
// search, and a room gets only so many searches, so the work stays in step with its floor.
#pragma once

#include <cstring>

#include "warren/populate/detail/floor_bits.hpp"
#include "warren/populate/detail/furnishing/ground.hpp"

namespace warren::detail::furnishing {

class Ways {
 public:
  explicit Ways(Ground& ground) : ground_(ground) {}

  // For ground that is newly surveyed.
  void begin() {
    if (stamps_.size() < ground_.size()) {
      stamps_.resize(ground_.size());
      steps_.resize(ground_.size());
    }
    doorways_.clear();
    door_tiles_.clear();
    const std::size_t longest = ground_.floor.size() + ground_.doors.size() + 1;
    if (queue_.size() < longest) queue_.resize(longest);
    for (const Point door : ground_.doors) {
      if (doorway_of(ground_.index(door)) == 0 && !is_crowded()) add_doorway(ground_.index(door));
    }
    lengths_.assign(doorways_.size() * doorways_.size(), unknown);
    if (!is_crowded()) walk_all(0);
  }

  // For each theme that is tried.
  void allow(int detour) {
    detour_ = detour;
    searches_ = most_searches;
  }

  // Whether the open tiles round one tile still meet at its rim, so that to block it cuts nothing.
  [[nodiscard]] bool is_skirted(int at) const {
    const auto open = [&](std::size_t way) {
      return (ground_[at + ground_.steps[way]] & is::open) / is::open << way;
    };
    const std::uint32_t ring =
        open(0) | open(1) | open(2) | open(3) | open(4) | open(5) | open(6) | open(7);
    return (ring & 0x55) != 0 && is_one_arc(ring, ground_.diagonal);
  }

  // Whether all is well now that these tiles are blocked. If not, the caller undoes it. `skirted`
  // is whether each was, in its turn.
  bool survive(View<const int> blocked, bool skirted) {
    if (blocked.empty()) return true;
    bool crossed = false;
    for (const int at : blocked) crossed = crossed || (ground_[at] & is::route) != 0;
    if (is_crowded() || (crossed && searches_ == 0) || !(skirted || stay_joined(blocked)))
      return false;
    if (!crossed) return true;
    --searches_;
    return walk_all(detour_);
  }

 private:
  static constexpr std::size_t most_doorways = 32;  // A room with more takes nothing solid.
  static constexpr int most_searches = 48;
  static constexpr int unknown = -1;

  static constexpr int unreached = INT32_MAX;

  [[nodiscard]] bool is_crowded() const { return doorways_.size() > most_doorways; }
  [[nodiscard]] std::size_t doorway_of(int at) const {
    return ground_[at] >> is::doorway_shift & 0xff;
  }

  // North, east, south and west. Compilers would not unroll a loop.
  template <class Visit>
  void each_side(int at, Visit visit) const {
    const int down = ground_.steps[4];
    visit(at - down);
    visit(at + 1);
    visit(at + down);
    visit(at - 1);
  }

  void add_doorway(int first) {
    const std::size_t begins = door_tiles_.size();
    const auto add = [&](int at) {
      if ((ground_[at] & is::door) == 0 || doorway_of(at) != 0) return;
      ground_.change(at, to_u32(doorways_.size() + 1) << is::doorway_shift);
      door_tiles_.push_back(at);
    };
    add(first);
    const auto spread = [&](int at) {
      for (std::size_t way = 0; way < 8; way += 2) add(at + ground_.steps[way]);
    };
    breadth_first(door_tiles_, spread, begins);
    doorways_.push_back({to_u32(begins), to_u32(door_tiles_.size() - begins)});
  }

  // The open tiles round them must meet again, and not far off.
  bool stay_joined(View<const int> blocked) {
    const std::uint64_t wanted = ++stamp_;
    std::size_t missing = 0;
    int last = 0;
    for (const int at : blocked) {
      for (std::size_t way = 0; way < 8; way += ground_.diagonal ? 1 : 2) {
        const int next = at + ground_.steps[way];
        if ((ground_[next] & is::open) == 0 || stamps_[next] == wanted) continue;
        if (ground_.sides_with(is::open, next) == 0) return false;
        stamps_[last = next] = wanted;
        ++missing;
      }
    }
    if (missing <= 1) return missing == 1;
    const std::size_t most = 32 + 12 * missing--;
    // Breadth-first, with no branch to mispredict. What is not open is stamped too, to no effect.
    int* const queue = queue_.data();
    std::uint64_t* const stamps = stamps_.data();
    const std::uint32_t* const flags = ground_.flags();
    const std::uint64_t seen = stamps[queue[0] = last] = ++stamp_;
    std::size_t count = 1;
    const auto enter = [&](int next) {
      const std::uint64_t was = std::exchange(stamps[next], seen);
      missing -= was == wanted ? 1U : 0U;
      queue[count] = next;
      count += (flags[next] & is::open) / is::open & (was != seen ? 1U : 0U);
    };
    for (std::size_t i = 0; i < count && missing > 0 && count <= most; ++i)
      each_side(queue[i], enter);
    return missing == 0;
  }

  // The first call learns the lengths.
  bool walk_all(int detour) {
    for (std::size_t from = 0; from + 1 < doorways_.size(); ++from) {
      if (!walk_from(from, detour)) return false;
    }
    return true;
  }

  [[nodiscard]] View<const int> tiles_of(std::size_t doorway) const {
    return {door_tiles_.data() + doorways_[doorway].first, doorways_[doorway].count};
  }

  // A breadth-first walk with no branch to mispredict, which halves the time that it takes.
  void measure_from(std::size_t doorway) {
    int* const steps = steps_.data();
    const std::uint32_t* const flags = ground_.flags();
    const auto at_first = [](std::uint32_t its) { return (its & is::open) != 0 ? unreached : 0; };
    // By fours, for one vector instruction. The last four may overlap those before.
    for (std::size_t next = 0, size = ground_.size(); next < size; next += 4) {
      const std::size_t at = lesser(next, size - 4);
      const std::array<int, 4> four = {at_first(flags[at]), at_first(flags[at + 1]),
                                       at_first(flags[at + 2]), at_first(flags[at + 3])};
      std::memcpy(steps + at, &four, sizeof four);
    }
    int* end = queue_.data();
    for (const int at : tiles_of(doorway)) steps[*end++ = at] = 1;
    for (const int* at = queue_.data(); at != end; ++at) {
      const int length = steps[*at] + 1;
      each_side(*at, [&](int next) {
        const int was = steps[next];
        steps[next] = lesser(was, length);
        *end = next;
        end += was == unreached ? 1 : 0;
      });
    }
  }

  // The nearest of the open tiles beside these, and of equals one that is not to be blocked anyway.
  [[nodiscard]] std::optional<int> way_back(View<const int> tiles) const {
    constexpr std::uint32_t never = UINT32_MAX;
    int best = 0;
    std::uint32_t least = never;
    for (const int at : tiles) {
      each_side(at, [&](int next) {
        const bool reached = to_u32(steps_[next] - 2) < to_u32(unreached - 2);
        const std::uint32_t spared = (ground_[next] & (is::route | is::kept)) != 0 ? 1 : 0;
        const std::uint32_t cost = either(reached, 2 * to_u32(steps_[next]) - spared, never);
        best = either(cost < least, next, best);
        least = lesser(least, cost);
      });
    }
    return least == never ? std::nullopt : std::optional(best);
  }

  // To each later doorway.
  bool walk_from(std::size_t from, int detour) {
    measure_from(from);
    for (std::size_t to = from + 1; to < doorways_.size(); ++to) {
      const std::optional<int> last = way_back(tiles_of(to));
      if (!last) continue;  // It takes a diagonal step, as it did before.
      int& length = lengths_[from * doorways_.size() + to];
      if (length == unknown) length = steps_[*last];
      if (steps_[*last] > length + detour) return false;
      for (int at = *last;; at = *way_back({&at, 1})) {
        if ((ground_[at] & is::route) == 0) ground_.change(at, is::route);
        if (steps_[at] == 2) break;
      }
    }
    return true;
  }

  Ground& ground_;
  List<Range> doorways_;  // Into `door_tiles_`.
  List<int> door_tiles_;
  List<int> lengths_;  // Between each two doorways, before any furniture.
  int detour_ = 0;
  int searches_ = 0;
  List<std::uint64_t> stamps_;
  List<int> steps_;  // From a doorway, plus 1. What is not open has 0.
  List<int> queue_;
  std::uint64_t stamp_ = 0;
};

}  // namespace warren::detail::furnishing
