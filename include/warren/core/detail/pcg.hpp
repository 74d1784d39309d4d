// The only header that includes pcg-cpp.
#pragma once

// pcg-cpp 0.98 has one `typeid`, in a printing helper that nothing here calls, which stops builds
// without RTTI. Its own standard headers come first, so that the macro below reaches only pcg-cpp.
#if defined(__GNUC__) && !defined(__GXX_RTTI)
#include <cxxabi.h>
#include <algorithm>
#include <cassert>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <iterator>
#include <locale>
#include <stdexcept>
#include <typeinfo>
#define WARREN_HIDES_TYPEID
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define typeid(T) (*static_cast<const T*>(nullptr))
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#endif

// Every version of it fails under the min and max macros of Windows.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <pcg_random.hpp>
#pragma pop_macro("max")
#pragma pop_macro("min")

#ifdef WARREN_HIDES_TYPEID
#undef typeid
#undef WARREN_HIDES_TYPEID
#endif
