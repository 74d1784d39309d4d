// Sees that furniture cuts off no floor, and makes no walk between two doors much longer.
//
// One walk between each two doorways is marked on the ground. What stands on none of them needs no
// search, and a room gets only so many searches, so the work stays in step with its floor.
#pragma once

#include "warren/populate/detail/floor_bits.hpp"
#include "warren/populate/detail/furnishing/ground.hpp"

namespace warren::detail::furnishing {

class Ways {
 public:
  explicit Ways(Ground& ground) : ground_(ground) {}

  // For ground that is newly surveyed.
  void begin() {
    if (stamps_.size() < ground_.size()) stamps_.resize(ground_.size());
    doorways_.clear();
    door_tiles_.clear();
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
    std::uint32_t ring = 0;
    for (std::size_t way = 0; way < 8; ++way)
      ring |= (ground_[at + ground_.steps[way]] & is::open) / is::open << way;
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
    for (const int at : blocked) {
      for (std::size_t way = 0; way < 8; way += ground_.diagonal ? 1 : 2) {
        const int next = at + ground_.steps[way];
        if ((ground_[next] & is::open) == 0 || stamps_[next] == wanted) continue;
        std::uint32_t beside = 0;
        for (std::size_t side = 0; side < 8; side += 2)
          beside |= ground_[next + ground_.steps[side]];
        if ((beside & is::open) == 0) return false;
        stamps_[next] = wanted;
        queue_.assign(1, next);
        ++missing;
      }
    }
    if (missing <= 1) return missing == 1;
    const std::size_t most = 32 + 12 * missing--;
    stamps_[queue_[0]] = ++stamp_;
    breadth_first(queue_, [&](int at) {
      for (std::size_t way = 0; way < 8; way += 2) {
        const int next = at + ground_.steps[way];
        if ((ground_[next] & is::open) == 0 || stamps_[next] == stamp_) continue;
        missing -= stamps_[next] == wanted ? 1U : 0U;
        stamps_[next] = stamp_;
        queue_.push_back(next);
      }
      return missing == 0 || queue_.size() > most;
    });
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
    steps_.resize(ground_.size());
    queue_.resize(ground_.floor.size() + door_tiles_.size() + 1);
    int* const steps = steps_.data();
    int* end = queue_.data();
    for (std::size_t at = 0; at < ground_.size(); ++at)
      steps[at] = (ground_.flags()[at] & is::open) != 0 ? unreached : 0;
    for (const int at : tiles_of(doorway)) steps[*end++ = at] = 1;
    const int down = ground_.steps[4];
    for (const int* at = queue_.data(); at != end; ++at) {
      const int from = *at;
      const int length = steps[from] + 1;
      for (const int next : {from - down, from + 1, from + down, from - 1}) {
        *end = next;
        end += steps[next] == unreached ? 1 : 0;
        steps[next] = lesser(steps[next], length);
      }
    }
  }

  // The nearest of the open tiles beside these, and of equals one that is not to be blocked anyway.
  [[nodiscard]] std::optional<int> way_back(View<const int> tiles) const {
    std::optional<int> best;
    std::int64_t least = INT64_MAX;
    for (const int at : tiles) {
      for (std::size_t way = 0; way < 8; way += 2) {
        const int next = at + ground_.steps[way];
        const std::int64_t cost = 2 * std::int64_t{steps_[next]} -
                                  ((ground_[next] & (is::route | is::kept)) != 0 ? 1 : 0);
        if (steps_[next] < 2 || steps_[next] == unreached || cost >= least) continue;
        best = next;
        least = cost;
      }
    }
    return best;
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
