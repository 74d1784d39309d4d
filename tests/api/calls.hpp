// For stating that a call compiles, and what it gives, without making it.
#pragma once

#include "everything.hpp"

namespace api {

// A T to read, to change, and to move from.
template <class T>
const T& a();
template <class T>
T& own();
template <class T>
T&& spent();

}  // namespace api

#define GIVES(call, ...) static_assert(std::is_same_v<decltype(call), __VA_ARGS__>)
