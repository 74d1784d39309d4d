// Formats into a small buffer and hands it to a sink, so that a writer's memory stays flat.
#pragma once

#include <fmt/format.h>

#include "warren/io/document.hpp"

namespace warren::detail {

class Output {
 public:
  explicit Output(const Sink& sink) : sink_(sink) {}

  void put(char c) { buffer_.push_back(c); }
  void put(std::string_view text) { buffer_.append(text); }

  template <class... T>
  void print(fmt::format_string<T...> form, T&&... values) {
    fmt::format_to(fmt::appender(buffer_), form, std::forward<T>(values)...);
  }

  void end_line() {
    put('\n');
    if (buffer_.size() >= 65'536) flush();
  }

  // A writer's last act.
  void flush() {
    sink_({buffer_.data(), buffer_.size()});
    buffer_.clear();
  }

 private:
  const Sink& sink_;
  fmt::memory_buffer buffer_;
};

}  // namespace warren::detail
