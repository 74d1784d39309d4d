// Sees that furniture cuts off no floor, and makes no walk between two doors much longer.
//
// One walk between each two doorways is marked on the ground. What stands on none of them needs no
// search, and a room gets only so many searches, so the work stays in step with its floor.
#pragma once

#include "warren/populate/detail/furnishing/ground.hpp"

namespace warren::detail::furnishing {

class Ways {
 public:
  explicit Ways(Ground& ground) : ground_(ground) {}

  // For ground that is newly surveyed.
  void begin() {
    if (visits_.size() < ground_.size()) visits_.resize(ground_.size());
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

  // Whether all is well now that these tiles are blocked. If not, the caller undoes it.
  bool survive(View<const int> blocked) {
    if (blocked.empty()) return true;
    bool crossed = false;
    for (const int at : blocked) crossed = crossed || (ground_[at] & is::route) != 0;
    if (is_crowded() || (crossed && searches_ == 0) || !stay_joined(blocked)) return false;
    if (!crossed) return true;
    --searches_;
    return walk_all(detour_);
  }

 private:
  static constexpr std::size_t most_doorways = 32;  // A room with more takes nothing solid.
  static constexpr int most_searches = 48;
  static constexpr int unknown = -1;

  struct Visit {
    std::uint64_t stamp = 0;
    int from = 0;
    int length = 0;
  };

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
        if ((ground_[next] & is::open) == 0 || visits_[next].stamp == wanted) continue;
        visits_[next].stamp = wanted;
        queue_.assign(1, next);
        ++missing;
      }
    }
    if (missing <= 1) return missing == 1;
    const std::size_t most = 32 + 12 * missing--;
    visits_[queue_[0]].stamp = ++stamp_;
    breadth_first(queue_, [&](int at) {
      for (std::size_t way = 0; way < 8; way += 2) {
        const int next = at + ground_.steps[way];
        if ((ground_[next] & is::open) == 0 || visits_[next].stamp == stamp_) continue;
        missing -= visits_[next].stamp == wanted ? 1U : 0U;
        visits_[next].stamp = stamp_;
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

  // To each later doorway.
  bool walk_from(std::size_t from, int detour) {
    ++stamp_;
    queue_.clear();
    for (std::uint32_t i = 0; i < doorways_[from].count; ++i) {
      queue_.push_back(door_tiles_[doorways_[from].first + i]);
      visits_[queue_.back()] = {stamp_, 0, 0};
    }
    std::uint64_t missing = (std::uint64_t{1} << doorways_.size()) - (std::uint64_t{2} << from);
    bool short_enough = true;
    breadth_first(queue_, [&](int at) {
      for (std::size_t way = 0; way < 8; way += 2) {
        const int next = at + ground_.steps[way];
        if ((ground_[next] & (is::open | is::door)) == 0 || visits_[next].stamp == stamp_) continue;
        visits_[next] = {stamp_, at, visits_[at].length + 1};
        if ((ground_[next] & is::open) != 0) {
          queue_.push_back(next);
        } else if (const std::size_t to = doorway_of(next) - 1; (missing >> to & 1) != 0) {
          missing ^= std::uint64_t{1} << to;
          int& length = lengths_[from * doorways_.size() + to];
          if (length == unknown) length = visits_[next].length;
          short_enough = short_enough && visits_[next].length <= length + detour;
          for (int on = at; visits_[on].length > 0; on = visits_[on].from) {
            if ((ground_[on] & is::route) == 0) ground_.change(on, is::route);
          }
        }
      }
      return missing == 0 || !short_enough;
    });
    return short_enough;
  }

  Ground& ground_;
  List<Range> doorways_;  // Into `door_tiles_`.
  List<int> door_tiles_;
  List<int> lengths_;  // Between each two doorways, before any furniture.
  int detour_ = 0;
  int searches_ = 0;
  List<Visit> visits_;
  List<int> queue_;
  std::uint64_t stamp_ = 0;
};

}  // namespace warren::detail::furnishing
