// The one assert hook. It guards against misuse, such as an index out of range, never against
// bad options: those come back as errors. Define WARREN_ASSERT before any include to replace it.
#pragma once

#ifndef WARREN_ASSERT
#include <cassert>
// By default the standard `assert`, so NDEBUG turns it off.
#define WARREN_ASSERT(condition) assert(condition)
#endif
