// Another name for step_options.hpp.
#pragma once

#include "warren/query/map.hpp"
#include "warren/query/step_options.hpp"
