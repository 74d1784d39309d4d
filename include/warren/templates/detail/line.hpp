// One line of a template file, read word by word. It keeps the first complaint, with its place.
#pragma once

#include <initializer_list>

#include "warren/model/names.hpp"
#include "warren/templates/detail/builder.hpp"

namespace warren::detail {

class TemplateLine {
 public:
  static constexpr std::string_view blanks = " \t\r";

  // A ';' begins a comment.
  TemplateLine(std::string_view file, int number, std::string_view line)
      : file_(file), number_(number), line_(line.substr(0, line.find(';'))) {
    line_ = line_.substr(0, line_.find_last_not_of(blanks) + 1);
    skip_blanks();
  }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] std::size_t column() const { return at_ + 1; }
  [[nodiscard]] std::string_view rest() const { return line_.substr(at_); }
  [[nodiscard]] bool more() const { return at_ < line_.size() && status; }

  std::string_view word(const char* what) {
    last_ = at_;
    if (rest().empty()) refuse({"expected ", what});
    const std::string_view found = rest().substr(0, rest().find_first_of(blanks));
    at_ += found.size();
    skip_blanks();
    return found;
  }

  std::string keyword(const char* what) { return lower_case(word(what)); }

  // The index of the next word in `choices`, in any letter case.
  int one_of(std::initializer_list<std::string_view> choices, const char* what) {
    const std::string found = keyword(what);
    for (const std::string_view& choice : choices) {
      if (choice == found) return to_int(&choice - choices.begin());
    }
    refuse({"expected ", what, ", not \"", found, "\""});
    return 0;
  }

  int whole(int least, int most, const char* what) {
    const std::string_view found = word(what);
    const std::string_view digits = found.substr(found.starts_with('-') ? 1 : 0);
    bool good = !digits.empty() && digits.size() <= 10;
    std::int64_t value = 0;
    for (const char c : digits) {
      good = good && c >= '0' && c <= '9';
      if (good) value = value * 10 + (c - '0');
    }
    if (digits.size() < found.size()) value = -value;
    if (good && value >= least && value <= most) return to_int(value);
    refuse({"expected ", what, " from ", least, " to ", most, ", not \"", found, "\""});
    return least;
  }

  // Complains of the word read last.
  void refuse(std::initializer_list<Word> words) { refuse_at(last_ + 1, words); }
  void refuse_at(std::size_t column, std::initializer_list<Word> words) {
    if (status) status = fail(ErrorCode::bad_input, {place_in(file_, number_, column), say(words)});
  }
  void finish() {
    if (more()) refuse_at(column(), {"unexpected \"", rest(), "\""});
  }

  Result<void> status;

 private:
  void skip_blanks() { at_ = lesser(line_.size(), line_.find_first_not_of(blanks, at_)); }

  std::string_view file_;
  int number_;
  std::string_view line_;
  std::size_t at_ = 0;
  std::size_t last_ = 0;
};

}  // namespace warren::detail
