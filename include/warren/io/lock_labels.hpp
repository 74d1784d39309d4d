// A link's conditions as short labels, for drawing a graph.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/graph.hpp"

namespace warren {

// One condition of a link, as a short label, with the thing whose colour it has.
struct LockLabel {
  enum class Form : std::uint8_t { key, need, alternatives, unless, toggle };
  Form form = Form::key;
  ThingKind kind = ThingKind::key;
  Name name = Name::none;
  std::string text = {};  // Such as "2 small keys", "needs rope or ladder" or "shut by idol".
};

// Empty for a link without a lock. The graph must be valid.
WARREN_API std::vector<LockLabel> lock_labels(const Graph& graph, const Link& link);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/lock_labels.hpp"
#endif
