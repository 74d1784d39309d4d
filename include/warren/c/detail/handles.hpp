// Handles that know their kind, and the guard that turns every failure into a value.
#pragma once

#include <initializer_list>

#include "warren/c/warren.h"
#include "warren/io/detail/json/text.hpp"

namespace warren::detail::c {

enum class Kind : std::uint32_t { error = 0x57520001, buffer, generator, dungeon, game, pieces };

// The C types are never defined: a pointer to one is a pointer to this.
struct Handle {
  explicit Handle(Kind its_kind) : kind(its_kind) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  virtual ~Handle() = default;

  Kind kind;
};

struct Failure final : Handle {
  static constexpr Kind own_kind = Kind::error;
  Failure(int its_code, std::string its_message, std::string its_advice = "{}")
      : Handle(own_kind),
        code(its_code),
        message(std::move(its_message)),
        advice(std::move(its_advice)) {}

  int code;
  std::string message;
  std::string advice;  // As JSON.
};

struct Buffer final : Handle {
  static constexpr Kind own_kind = Kind::buffer;
  explicit Buffer(std::string its_bytes) : Handle(own_kind), bytes(std::move(its_bytes)) {}

  std::string bytes;
};

// To report it takes no memory, and warren_free leaves it.
inline Failure& out_of_memory() {
  static Failure failure(WARREN_TOO_LARGE, "out of memory");
  return failure;
}

// Null if it is null, or of another kind.
template <class T>
T* handle_of(const void* pointer) {
  auto* const handle = static_cast<Handle*>(const_cast<void*>(pointer));
  return handle != nullptr && handle->kind == T::own_kind ? static_cast<T*>(handle) : nullptr;
}

template <class C>
C* for_c(Handle* handle) {
  return reinterpret_cast<C*>(handle);
}

inline WarrenError* refusal(int code, std::initializer_list<Word> words) {
  return for_c<WarrenError>(new Failure(code, say(words)));
}
inline WarrenError* refusal(const Error& error) {
  std::string advice;
  for (const OptionChange& each : error.advice)
    advice +=
        say({advice.empty() ? "" : ", ", json_string(each.option), ": ", json_string(each.value)});
  return for_c<WarrenError>(new Failure(to_int(error.code) + 1, error.message, "{" + advice + "}"));
}

inline WarrenError* past_the_end(const char* what, std::int64_t index, std::size_t count) {
  if (index >= 0 && to_size(index) < count) return nullptr;
  return refusal(WARREN_OUT_OF_RANGE,
                 {"there is no ", what, " ", index, "; the dungeon has ", count});
}

inline WarrenError* give(Result<std::string> bytes, WarrenBuffer** out) {
  if (!bytes) return refusal(bytes.error());
  *out = for_c<WarrenBuffer>(new Buffer(std::move(*bytes)));
  return nullptr;
}

struct Argument {
  const char* name;
  const void* pointer;
};

// Clears the output, refuses a null among the arguments, and lets nothing be thrown.
template <class Out, class Work>
WarrenError* guarded(Out* out, std::initializer_list<Argument> needed, Work work) noexcept {
  const auto run = [&]() -> WarrenError* {
    if (out == nullptr) return refusal(WARREN_BAD_ARGUMENT, {"the place for the result is null"});
    *out = {};
    for (const Argument& each : needed) {
      if (each.pointer == nullptr) return refusal(WARREN_BAD_ARGUMENT, {"expected ", each.name});
    }
    return work();
  };
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    return run();
  } catch (...) {  // Only the standard library throws, and only for lack of memory.
    return for_c<WarrenError>(&out_of_memory());
  }
#else
  return run();
#endif
}

}  // namespace warren::detail::c
