// Gathers the rooms from an editor that cannot be used, so that one run names them all.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/io/detail/json/text.hpp"

namespace warren::detail {

inline std::string skip_line(View<const std::string> levels) {
  std::string names;
  for (const std::string& level : levels) names += (names.empty() ? "" : ", ") + json_string(level);
  return R"(give the mapping {"levels": {"skip": [)" + names + "]}}";
}

// Whether it is of some rooms only, so that the set's other files are still worth reading.
inline bool names_bad_rooms(const Error& error) { return error.message.ends_with("]}}"); }

class BadRooms {
 public:
  static constexpr int most_named = 10;

  void add(const std::string& level, const std::string& message) {
    if (++count_ > most_named) return;
    levels_.push_back(level);
    lines_ += "\n  - " + message;
  }

  [[nodiscard]] bool any() const { return count_ > 0; }

  [[nodiscard]] Error error() const {
    if (count_ == 1)
      return malformed({lines_.substr(5), "; to leave the room out, ", skip_line(levels_)});
    return malformed({count_, " rooms cannot be used", count_ > most_named ? ", among them:" : ":",
                      lines_, "\nTo leave those out, ", skip_line(levels_)});
  }

 private:
  int count_ = 0;
  std::vector<std::string> levels_;
  std::string lines_;
};

}  // namespace warren::detail
