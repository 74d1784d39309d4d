// Gathers what is wrong with several rooms, so that one run names them all.
#pragma once

#include "warren/core/detail/message.hpp"

namespace warren::detail {

class Complaints {
 public:
  void add(const Error& error) {
    if (++count_ == 1) {
      all_ = error;
    } else if (count_ <= most_named) {
      all_.message += "\n" + error.message;
    } else if (count_ == most_named + 1) {
      all_.message += "\nand more";
    }
  }

  [[nodiscard]] bool full() const { return count_ > most_named; }
  // A line for each, with the code of the first.
  [[nodiscard]] Result<void> result() const { return count_ == 0 ? Result<void>() : all_; }

 private:
  static constexpr int most_named = 20;

  int count_ = 0;
  Error all_;
};

}  // namespace warren::detail
