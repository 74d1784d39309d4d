// Mends a draw of the wishes that cannot be built, and keeps as much of it as it can.
//
// It begins at the fewest or the most, which can both be built, and moves toward the draw by steps
// that keep it so. Only the wishes that are left over are drawn again.
//
//     drawn   wall 5   porch yes   shed no     the sockets do not meet
//     fewest  wall 1   porch no    shed no
//     kept    wall 5   porch no    shed no     and the porch is drawn again
#pragma once

#include "warren/recipes/detail/flow/wishes.hpp"

namespace warren::detail {

// How many graphs one mending may try, given the links of the largest.
constexpr int mending_budget(std::size_t links) { return 40 + to_int(100'000 / (links + 1)); }
inline constexpr int most_tries_for_a_wish = 16;

// `can_build(grants)` says whether their graph has a plan and takes the locks.
template <RandomEngine Engine, class CanBuild>
class Redrawing {
 public:
  Redrawing(const Graph& graph, int budget, CanBuild can_build)
      : graph_(graph), budget_(budget), can_build_(can_build) {}

  // Nothing if the budget runs out.
  std::optional<List<Grant>> run(Seed seed) {
    const Seed own = stream(seed, Stream::wishes).split(-1);
    const bool most = Random<Engine>(own).chance(50);
    now_ = draw_grants<Engine>(graph_, most ? Amount::most : Amount::fewest, 0);
    for (std::size_t wish = 0; wish < now_.size(); ++wish) left_.push_back(wish);
    approach(draw_grants<Engine>(graph_, Amount::drawn, seed));
    for (int again = 0; again < 3; ++again)
      approach(draw_grants<Engine>(graph_, Amount::drawn, own.split(again)));
    if (budget_ < 0) return std::nullopt;
    return std::move(now_);
  }

 private:
  void approach(List<Grant> wanted) {
    wanted_ = std::move(wanted);
    drop_granted();
    take_by_halves(left_);
    for (const std::size_t size : {2U, 3U}) {  // Neighbours that go together may have been parted.
      drop_granted();
      for (std::size_t i = 0; i + size <= left_.size(); ++i) {
        if (take({left_.data() + i, size})) i += size - 1;
      }
    }
    drop_granted();
  }

  void drop_granted() {
    left_.erase_if([&](std::size_t wish) { return now_[wish] == wanted_[wish]; });
  }

  void take_by_halves(View<const std::size_t> wishes) {
    if (wishes.empty() || take(wishes) || wishes.size() == 1) return;
    const std::size_t half = wishes.size() / 2;
    take_by_halves({wishes.data(), half});
    take_by_halves({wishes.data() + half, wishes.size() - half});
  }

  bool take(View<const std::size_t> wishes) {
    if (--budget_ < 0) return false;
    List<Grant> next = now_;
    for (const std::size_t wish : wishes) next[wish] = wanted_[wish];
    if (!can_build_(next)) return false;
    now_ = std::move(next);
    return true;
  }

  const Graph& graph_;
  int budget_;
  CanBuild can_build_;
  List<Grant> now_;  // These can always be built.
  List<Grant> wanted_;
  List<std::size_t> left_;  // The wishes that have yet to get what a draw gave them.
};

}  // namespace warren::detail
