// Compiles each stage once more, to serve a game's own engines.
#pragma once

#include "warren/compiled/detail/own_engines.hpp"
#include "warren/compiled/detail/stage_definitions.hpp"

namespace warren {

#define WARREN_STAGE(Gives, name, parameters, arguments) \
  template Gives name<detail::AnyEngine> parameters;
#define WARREN_OR_NULL
#include "warren/compiled/detail/stage_list.inc"

}  // namespace warren
