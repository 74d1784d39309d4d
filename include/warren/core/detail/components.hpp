// Strongly connected components by Tarjan's method, without recursion, and only as far as asked.
#pragma once

#include "warren/core/detail/list.hpp"

namespace warren::detail {

inline constexpr std::uint32_t nothing = UINT32_MAX;

// A component's number is above those of all that it leads to.
class Components {
 public:
  explicit Components(std::size_t nodes) : nodes_(nodes) {}

  // Costs what was labelled.
  void clear() {
    for (const std::uint32_t node : members_) nodes_[node] = {};
    members_.clear();
    ends_.clear();
  }

  [[nodiscard]] std::uint32_t count() const { return to_u32(ends_.size()); }
  // Nothing if no call of label() has come to it.
  [[nodiscard]] std::uint32_t of(std::uint32_t node) const { return nodes_[node].component; }
  [[nodiscard]] View<const std::uint32_t> members(std::uint32_t component) const {
    const std::uint32_t first = component == 0 ? 0 : ends_[component - 1];
    return {members_.data() + first, ends_[component] - first};
  }

  // Labels all that `root` leads to. `begin(node)` gives a cursor, and `next(node, cursor)` moves
  // that on and gives a neighbour, or nothing at the end.
  template <class Begin, class Next>
  std::uint32_t label(std::uint32_t root, Begin begin, Next next) {
    if (of(root) != nothing) return of(root);
    const auto enter = [&](std::uint32_t node) {
      nodes_[node].low = to_u32(open_.size());
      path_.push_back({node, nodes_[node].low, begin(node)});
      open_.push_back(node);
    };
    for (enter(root); !path_.empty();) {
      Frame& frame = path_.back();
      std::uint32_t& low = nodes_[frame.node].low;
      if (const std::uint32_t other = next(frame.node, frame.cursor); other != nothing) {
        if (nodes_[other].low == nothing) {
          enter(other);
        } else if (of(other) == nothing) {
          low = lesser(low, nodes_[other].low);
        }
        continue;
      }
      const std::uint32_t place = frame.place;
      path_.pop_back();
      if (low < place) {
        std::uint32_t& above = nodes_[path_.back().node].low;
        above = lesser(above, low);
        continue;
      }
      for (; open_.size() > place; open_.pop_back()) {
        nodes_[open_.back()].component = count();
        members_.push_back(open_.back());
      }
      ends_.push_back(to_u32(members_.size()));
    }
    return of(root);
  }

 private:
  struct Node {
    std::uint32_t low = nothing;  // The least place in `open_` that it is known to lead to.
    std::uint32_t component = nothing;
  };
  struct Frame {
    std::uint32_t node;
    std::uint32_t place;
    std::uint32_t cursor;
  };

  List<Node> nodes_;
  List<Frame> path_;
  List<std::uint32_t> open_;
  List<std::uint32_t> members_;
  List<std::uint32_t> ends_;
};

}  // namespace warren::detail
