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
  // The kinds of condition.
  enum class Form : std::uint8_t {
    key,           // Link::key, with its cost.
    need,          // One item of Link::needs.
    alternatives,  // All its alternatives, in one label.
    unless,        // One item that shuts it for good.
    toggle         // Link::toggle.
  };
  Form form = Form::key;  // Which condition it is.
  // These two are what LockColours::of takes. Alternatives go by their first item.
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
