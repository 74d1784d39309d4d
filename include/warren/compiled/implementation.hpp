// All that warren.hpp declares, to be compiled once. Define WARREN_COMPILED for the whole program
// and include this in one file; or link the target warren::compiled_core. It needs only pcg-cpp.
#pragma once

#include "warren/compiled/detail/for_any_engine.hpp"
#include "warren/compiled/detail/for_default_engine.hpp"
