// Other people's macros, as warren.hpp meets them in a game's build.
#pragma once

// The standard library comes first, as it must in such a game too.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <charconv>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <iterator>
#include <limits>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

// Each expands to something that cannot compile, so any use of the name is caught, even one that
// the real macro would let through with another meaning.
#define TAKEN @

// Windows
#define min(...) TAKEN
#define max(...) TAKEN
#define near TAKEN
#define far TAKEN
#define small TAKEN
#define interface TAKEN
#define pascal TAKEN
#define hyper TAKEN
#define IN TAKEN
#define OUT TAKEN
#define OPTIONAL TAKEN
#define CONST TAKEN
#define VOID TAKEN
#define ERROR TAKEN
#define DELETE TAKEN

// X11
#define None TAKEN
#define Status TAKEN
#define Bool TAKEN
#define True TAKEN
#define False TAKEN
#define Success TAKEN
#define Always TAKEN
#define Above TAKEN
#define Below TAKEN
#define Complex TAKEN
#define Convex TAKEN
#define Unsorted TAKEN
#define Expose TAKEN

// Unreal
#define check(...) TAKEN
#define checkf(...) TAKEN
#define verify(...) TAKEN
#define ensure(...) TAKEN
#define TEXT(...) TAKEN
#define PI TAKEN

// Apple, glibc and the GNU dialects
#define require(...) TAKEN
#define major(...) TAKEN
#define minor(...) TAKEN
#undef linux
#undef unix
#define linux TAKEN
#define unix TAKEN
