// Errors as values: whatever can fail returns a Result.
#pragma once

#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "warren/core/assert.hpp"

namespace warren {

// The kind of an Error, for a program to act on.
enum class ErrorCode : std::uint8_t {
  bad_option,    // An option is outside its range.
  does_not_fit,  // The options are each in range, but cannot be met together.
  too_large,     // Past a limit in core/limits.hpp, or a file's.
  bad_input,     // A graph, layout, template or file is malformed.
  file,          // A file could not be read or written.
};

// A new value for an option.
struct OptionChange {
  std::string option = {};  // Its key in a config.
  std::string value = {};   // As a flag takes it: "12", "80x50", "rope,lamp".

  friend bool operator==(const OptionChange&, const OptionChange&) = default;
};

// Why there is no value.
struct Error {
  ErrorCode code = ErrorCode::bad_input;  // For a program, as the message is for people.
  std::string message = {};  // Names the cause and, where there is one, a value that would work.
  std::vector<OptionChange> advice =
      {};  // Those values, to be set together. Empty if there are none.

  friend bool operator==(const Error&, const Error&) = default;
};

namespace detail {
inline const Error& no_error() {
  static const Error none;
  return none;
}
}  // namespace detail

// A value, or the reason that there is none. Test it before use: `if (!result) ...`.
template <class T>
class [[nodiscard]] Result {
 public:
  // These three are implicit, so that a function can return its value or an Error.
  Result(const T& value) : value_(value), ok_(true) {}
  Result(T&& value) : value_(std::move(value)), ok_(true) {}
  Result(Error error) : error_(std::move(error)) {}

  // These three copy or move whichever of the two `other` holds.
  Result(const Result& other) : ok_(other.ok_) {
    if (ok_) ::new (&value_) T(other.value_);
    if (!ok_) ::new (&error_) Error(other.error_);
  }
  Result(Result&& other) noexcept { take(other); }
  Result& operator=(Result other) noexcept {
    destroy();
    take(other);
    return *this;
  }
  ~Result() { destroy(); }

  // Whether it has a value.
  explicit operator bool() const { return ok_; }

  // These two give the value, which it must have.
  T& operator*() & { return *operator->(); }
  const T& operator*() const& { return *operator->(); }
  T operator*() && { return std::move(*operator->()); }  // By value, so that it cannot dangle.

  // These two reach into the value, which it must have.
  T* operator->() {
    WARREN_ASSERT(ok_);
    return &value_;
  }
  const T* operator->() const {
    WARREN_ASSERT(ok_);
    return &value_;
  }

  // The message is empty when there is a value.
  [[nodiscard]] const Error& error() const { return ok_ ? detail::no_error() : error_; }

 private:
  void take(Result& other) {
    ok_ = other.ok_;
    if (ok_) ::new (&value_) T(std::move(other.value_));
    if (!ok_) ::new (&error_) Error(std::move(other.error_));
  }
  void destroy() { ok_ ? value_.~T() : error_.~Error(); }

  union {  // A std::variant of each type would add more to a build than all of this class.
    T value_;
    Error error_;
  };
  bool ok_ = false;
};

// Success, written `return {};`, or an error.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  // Implicit, so that a function can return an Error.
  Result(Error error) : outcome_(std::move(error)) {}

  // Whether it succeeded.
  explicit operator bool() const { return static_cast<bool>(outcome_); }
  // The message is empty if it succeeded.
  [[nodiscard]] const Error& error() const { return outcome_.error(); }

 private:
  Result<bool> outcome_ = true;
};

}  // namespace warren
