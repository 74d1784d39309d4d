// A plain value that a move leaves at its default, so that it stays true of the lists beside it.
#pragma once

#include <utility>

namespace warren::detail {

template <class T, T Empty = T{}>
class LeftEmpty {
 public:
  LeftEmpty() = default;
  LeftEmpty(T value) : value_(value) {}
  LeftEmpty(const LeftEmpty&) = default;
  LeftEmpty(LeftEmpty&& other) noexcept : value_(std::exchange(other.value_, Empty)) {}
  LeftEmpty& operator=(const LeftEmpty&) = default;
  LeftEmpty& operator=(LeftEmpty&& other) noexcept {
    value_ = std::exchange(other.value_, Empty);
    return *this;
  }
  ~LeftEmpty() = default;

  operator T() const { return value_; }

 private:
  T value_ = Empty;
};

}  // namespace warren::detail
