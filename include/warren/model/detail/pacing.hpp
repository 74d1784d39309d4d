#pragma once

#include "warren/model/detail/pace_tree.hpp"
#include "warren/model/pacing.hpp"

namespace warren {

WARREN_API void pace_rooms(Graph& graph) { detail::pace_tree(graph, detail::grow_tree(graph)); }

}  // namespace warren
