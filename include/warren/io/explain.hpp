// What `solve`, `audit` and `audit_templates` find, in a designer's words.
#pragma once

#include <span>
#include <string>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/query/fault.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// Lines of text, the first of which starts with the verdict. `report` must be what `solve` gave for
// `graph`. Time and memory are linear in the two.
WARREN_API std::string explain(const Graph& graph, const SolveReport& report);

// One step of a solution, as a hint: "go to room 3", "take a small key in hall".
WARREN_API std::string explain(const Graph& graph, const Step& step);

// Lines of text, the first of which starts with "sound" or "unsound". `faults` are audit's.
WARREN_API std::string explain(const Dungeon& dungeon, std::span<const Fault> faults);

// Where a tile is: "25,13 on floor 0", or for a level of several maps "3,4 in Cellar".
WARREN_API std::string explain(const Document& document, Position at);

// The faults that its reader found, and then those of `audit`, with their places worded likewise.
WARREN_API std::vector<Fault> faults_of(const Document& document);

// Lines of text, the first of which starts with "usable" or "unusable".
WARREN_API std::string explain(const TemplateSet& set, const TemplateReport& report);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/explain.hpp"
#endif
