// What audit_templates finds, in a designer's words.
#pragma once

#include <string>

#include "warren/templates/template_set.hpp"

namespace warren {

// Lines of text, the first of which starts with "usable" or "unusable".
WARREN_API std::string explain(const TemplateSet& set, const TemplateReport& report);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/explain_templates.hpp"
#endif
