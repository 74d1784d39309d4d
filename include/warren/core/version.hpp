// The library's version. CMake reads it from here.
#pragma once

// The first number of the version.
#define WARREN_VERSION_MAJOR 1
// The second; under 100.
#define WARREN_VERSION_MINOR 2
// The third; under 100.
#define WARREN_VERSION_PATCH 0

// For `#if WARREN_VERSION >= 10200`, which asks for 1.2.0 or later.
#define WARREN_VERSION \
  (WARREN_VERSION_MAJOR * 10000 + WARREN_VERSION_MINOR * 100 + WARREN_VERSION_PATCH)

#define WARREN_DETAIL_QUOTE(x) #x
#define WARREN_DETAIL_DOTTED(a, b, c) \
  WARREN_DETAIL_QUOTE(a) "." WARREN_DETAIL_QUOTE(b) "." WARREN_DETAIL_QUOTE(c)

// A string literal such as "1.2.0".
#define WARREN_VERSION_STRING \
  WARREN_DETAIL_DOTTED(WARREN_VERSION_MAJOR, WARREN_VERSION_MINOR, WARREN_VERSION_PATCH)
