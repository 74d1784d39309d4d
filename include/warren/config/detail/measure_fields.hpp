// The measures by name, in the order of a sweep's report.
#pragma once

#include <string_view>

#include "warren/locks/measures.hpp"

namespace warren::detail::config {

struct MeasureField {
  std::string_view name;
  int Measures::*field;
};

inline constexpr MeasureField all_measures[] = {{"rooms", &Measures::rooms},
                                                {"dead_ends", &Measures::dead_ends},
                                                {"loops", &Measures::loops},
                                                {"solution", &Measures::solution},
                                                {"backtracking", &Measures::backtracking}};

}  // namespace warren::detail::config
