// What audit_templates finds, in a designer's words.
#pragma once

#include <string>

#include "warren/io/detail/template_phrases.hpp"

namespace warren {

// Lines of text, the first of which starts with "usable" or "unusable".
inline std::string explain(const TemplateSet& set, const TemplateReport& report) {
  return detail::template_report_text(set, report);
}

}  // namespace warren
