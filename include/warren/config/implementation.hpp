// The whole library, to be compiled once. Define WARREN_COMPILED for the whole program and include
// this in one file; or link the target warren::compiled.
#pragma once

#include "warren/compiled/implementation.hpp"
#include "warren/config/detail/definitions.hpp"
