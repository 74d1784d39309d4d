// Every definition of config/, to be compiled once. Define WARREN_COMPILED for the whole program
// and include this in one file; or link the target warren::compiled, which does just that.
#pragma once

#include "warren/config/detail/formats.hpp"
#include "warren/config/detail/generator.hpp"
#include "warren/config/detail/option_info.hpp"
#include "warren/config/detail/sweep.hpp"
#include "warren/config/detail/sweep_report.hpp"
