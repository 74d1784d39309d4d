// Finds the lattice on which a step's groups fill a room best.
#pragma once

#include "warren/populate/detail/furnishing/axis.hpp"

namespace warren::detail::furnishing {

class Rows {
 public:
  Rows(const Stage& stage, const Axis& axis) : stage_(stage), axis_(axis) {}

  // Leaves the best in `group` and `stances`, the middle first. Earlier groups are preferred.
  // With `turns`, they may also face across the axis.
  void choose(View<const Group> groups, int spacing, int margin, int count, bool turns) {
    stances.clear();
    best_ = 0;
    count_ = count;
    std::int64_t favour = 4'096;
    for (const Group& each : groups) {
      favour = 1 + favour * 3 / 5;
      try_all(each, axis_.front * -1, spacing, margin, favour);
      if (turns) try_all(each, facing(axis_.front).along, spacing, margin, favour);
    }
    const auto distance = [&](const Stance& stance) {
      return manhattan(axis_.offset(stance.box(*group)), {});
    };
    sort(stances, [&](const Stance& a, const Stance& b) { return distance(a) < distance(b); });
  }

  const Group* group = nullptr;
  List<Stance> stances;

 private:
  // The offsets of one line of the lattice. Form 0 has one in the middle, and the others a gap
  // there, which in form 2 is wide enough for an aisle.
  static void spread(List<int>& offsets, int form, int span, int size, int spacing, int margin) {
    offsets.clear();
    const int middle = spacing + 2 * (form - 1) + (span + spacing) % 2;
    const int first = form == 0 ? (span + size) % 2 : middle + size;
    const auto inside = [&](int offset) { return offset + size <= span - 2 * margin; };
    if (form == 0 && inside(first)) offsets.push_back(first);
    if (form == 0 && first != 0) return;  // Half a tile off, which only a lone one may be.
    for (int offset = form == 0 ? 2 * (size + spacing) : first; inside(offset);
         offset += 2 * (size + spacing)) {
      offsets.push_back(offset);
      offsets.push_back(-offset);
    }
  }

  void try_all(const Group& each, Point out, int spacing, int margin, std::int64_t favour) {
    const Point along = facing(out).along;
    for (int across = 0; across < 3; ++across) {
      spread(columns_, across, axis_.span(along), each.size.width, spacing, margin);
      for (int down = 0; down < 3 && !columns_.empty(); ++down) {
        spread(rows_, down, axis_.span(out), each.size.height, spacing, margin);
        try_one(each, out, favour);
      }
    }
  }

  void try_one(const Group& each, Point out, std::int64_t favour) {
    const auto all = static_cast<std::int64_t>(rows_.size() * columns_.size());
    const std::int64_t worth = favour * each.filled;
    if (lesser<std::int64_t>(all, count_) * 8 * worth <= best_) return;
    const Stance turn = facing(out);
    const Size size = turn.box(each).size();
    bool even = true;
    std::int64_t astride = 0;  // Of a walk between doors, so that it may well be refused.
    tried_.clear();
    for (const int row : rows_) {
      for (const int column : columns_) {
        const Point offset = turn.way({column, row});
        const Stance stance = facing(out, each, *axis_.corner_at(size, offset));
        even = even && gap(dot(offset, facing(axis_.front).along), 0) != 1;
        if (!stage_.fits(each, stance, false)) continue;
        const auto off_route = [&](Point at) { return (stage_.ground[at] & is::route) == 0; };
        astride += each.solids > 2 && !all_over(stance.box(each), off_route) ? 1 : 0;
        tried_.push_back(stance);
      }
    }
    const auto hits = static_cast<std::int64_t>(tried_.size());
    const std::int64_t used = lesser<std::int64_t>(hits, count_);
    const std::int64_t score =
        worth * greater(used, (even ? 8 : 5) * used - (all - hits) - 3 * astride);
    if (score <= best_) return;
    best_ = score;
    group = &each;
    std::swap(stances, tried_);
  }

  const Stage& stage_;
  const Axis& axis_;
  int count_ = 0;
  std::int64_t best_ = 0;
  List<int> columns_;
  List<int> rows_;
  List<Stance> tried_;
};

}  // namespace warren::detail::furnishing
