// Warren's own sets of rooms. Their text is in the four headers below.
#pragma once

#include "warren/templates/default_templates.hpp"
#include "warren/templates/free_templates.hpp"
#include "warren/templates/side_templates.hpp"
#include "warren/templates/template_set.hpp"
#include "warren/templates/temple_templates.hpp"

namespace warren {

// Screens, for the slot grid. Like the others, it is read on first use and then shared.
WARREN_API const TemplateSet& default_templates();

// Rooms of free shape, and features.
WARREN_API const TemplateSet& free_templates();

// The default ones, and a temple's hubs and the like.
WARREN_API const TemplateSet& temple_templates();
// Screens for side view.
WARREN_API const TemplateSet& side_templates();

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/built_in_sets.hpp"
#endif
