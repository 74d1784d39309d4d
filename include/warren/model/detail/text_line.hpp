// One line of a file of templates or themes, read word by word. It keeps the first complaint, with
// its place.
#pragma once

#include <initializer_list>

#include "warren/core/detail/message.hpp"
#include "warren/model/names.hpp"

namespace warren::detail {

inline std::string place_in(std::string_view file, int line, std::size_t column) {
  return say({file, ":", line, ":", column, ": "});
}

class TextLine {
 public:
  static constexpr std::string_view blanks = " \t\r";

  // A ';' begins a comment.
  TextLine(std::string_view file, int number, std::string_view line)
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

  [[nodiscard]] std::string next_keyword() const {
    return lower_case(rest().substr(0, rest().find_first_of(blanks)));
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
    return number_in(word(what), least, most, what);
  }

  // For a part of the word read last.
  int number_in(std::string_view found, int least, int most, const char* what) {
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

  // Names go into files and onto terminals. A comment may hold anything.
  void check_characters() {
    const std::string_view text = rest();
    const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xFF : 0; };
    for (std::size_t i = 0; i < text.size();) {
      const std::size_t place = column() + i;
      const int lead = byte(i++);
      if ((lead < ' ' && lead != '\t') || lead == 0x7F)
        return refuse_at(place, {"delete this control character, of code ", lead});
      // The first two bytes tell a form that is too long, a surrogate, and one past U+10FFFF.
      const int both = lead << 8 | byte(i);
      const auto from = [&](int first, int end) { return both >= first && both < end; };
      int due = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
      for (; due > 0 && (byte(i) & 0xC0) == 0x80; --due) ++i;
      if (due > 0 || from(0x8000, 0xC200) || from(0xE000, 0xE0A0) || from(0xEDA0, 0xEE00) ||
          from(0xF000, 0xF090) || both >= 0xF490)
        return refuse_at(place, {"the file is not UTF-8 text; save it as UTF-8"});
    }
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

// Calls `read(line)` for each line that has more than a comment, up to the first error.
template <class Read>
Result<void> each_line(std::string_view file, std::string_view text, Read read) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.substr(0, 4).find('\0') != std::string_view::npos)
    return malformed({place_in(file, 1, 1), "the file is not UTF-8 text; save it as UTF-8"});
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = lesser(text.size(), text.find_first_of("\r\n"));
    TextLine line(file, number, text.substr(0, end));
    text.remove_prefix(lesser(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    if (!line.more()) continue;
    if (auto ok = read(line); !ok) return ok;
  }
  return {};
}

}  // namespace warren::detail
