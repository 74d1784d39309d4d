// Checks a set of templates by itself.
#pragma once

#include "warren/templates/template_set.hpp"

namespace warren {

// What is wrong with a set, and what it lacks, before any seed runs.
WARREN_API TemplateReport audit_templates(const TemplateSet& set);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/audit_templates.hpp"
#endif
