#pragma once

#include "warren/io/detail/template_phrases.hpp"
#include "warren/io/explain_templates.hpp"

namespace warren {

WARREN_API std::string explain(const TemplateSet& set, const TemplateReport& report) {
  return detail::template_report_text(set, report);
}

}  // namespace warren
