// Every function of the C interface. Include this in one C++ file of your program, or link the
// target warren::c, which does just that.
#pragma once

#include "warren/c/detail/functions.hpp"
