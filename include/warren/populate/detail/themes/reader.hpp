// Reads one file of themes.
#pragma once

#include "warren/model/detail/text_line.hpp"
#include "warren/populate/detail/themes/checks.hpp"

namespace warren::detail::furnishing {

class ThemeReader {
 public:
  explicit ThemeReader(std::string_view file) : file_(file) {}

  Result<ThemeSet> read(std::string_view typed) && {
    const std::string text = as_typed(typed);
    Result<void> ok = each_line(file_, text, [&](TextLine& line) { return read_line(line); });
    if (ok) ok = end_theme();
    if (!ok) return ok.error();
    if (data_.themes.empty())
      return malformed({file_, ": no themes; each begins with a `theme NAME` line"});
    return std::move(data_).shared();
  }

 private:
  struct Source {
    int line = 0;
    std::size_t column = 1;
  };
  struct StepSource {
    Source source;
    List<List<Source>> rows = {};  // By drawing.
  };

  // Undoes what web pages and word processors make of spaces, dots and dashes.
  static std::string as_typed(std::string_view text) {
    static constexpr std::string_view swaps[][2] = {
        {",", " "},
        {"\xC2\xA0", " "},        // No-break space.
        {"\xE2\x80\xAF", " "},    // The same, but narrow.
        {"\xE3\x80\x80", " "},    // Ideographic space.
        {"\xE2\x80\x8B", ""},     // Zero-width space.
        {"\xEF\xBB\xBF", ""},     // Byte order mark, which joined files have in the middle.
        {"\xE2\x80\xA6", "..."},  // Ellipsis.
        {"\xE2\x80\x93", "-"}};   // En dash.
    std::string plain;
    while (!text.empty()) {
      std::string_view from = text.substr(0, 1);
      std::string_view to = from;
      for (const auto& swap : swaps) {
        if (text[0] != swap[0][0] || !text.starts_with(swap[0])) continue;
        from = swap[0];
        to = swap[1];
      }
      plain += to;
      text.remove_prefix(from.size());
    }
    return plain;
  }

  static bool is_theme_word(const std::string& word) {
    return is_among(word, {"roles", "in", "depth", "floor", "intensity", "tiles", "level", "weight",
                           "cover", "detour", "per_level", "per_run"});
  }
  static bool is_step_word(const std::string& word) {
    return is_among(
        word, {"count", "per_tiles", "least", "chance", "gap", "margin", "loose", "under", "by"});
  }

  Result<void> read_line(TextLine& line) {
    line.check_characters();
    if (!line.status) return line.status;
    if (line.rest().starts_with('|')) {
      read_rows(line);
      return line.status;
    }
    const Source source = {line.number(), line.column()};
    const std::string word = line.next_keyword();
    const std::size_t place = index_of(word == "center" ? "centre" : word, place_words);
    drawing_ = false;
    if (word == "theme") {
      if (auto ok = end_theme(); !ok) return ok;
      line.word("");
      theme_ = Theme{std::string(line.word("the theme's name")), shared_};
      source_ = source;
      read_properties(line);
    } else if (is_among(word, {"prop", "loot", "monster", "spot"})) {
      read_prop(line);
    } else if (theme_ && place < place_words.size()) {
      line.word("");
      steps_.push_back({source});
      read_step(static_cast<ThemePlace>(place), line);
    } else if (theme_ && is_theme_word(word)) {
      read_properties(line);
    } else {
      const std::string_view typed = line.word("");
      line.refuse({"unknown word \"", typed, "\"; ",
                   !theme_ ? "expected prop, loot, monster, spot or theme"
                   : is_step_word(word)
                       ? "it belongs on the line of its step"
                       : "a step is focus, aisle, centre, rows, wall, corner or scatter, and a row "
                         "of a drawing begins with |"});
    }
    line.finish();
    return line.status;
  }

  // 3, 2..5, 4.. or ..6
  static Interval read_range(TextLine& line) {
    constexpr const char* what = "a number, or a range such as 2..5,";
    const std::string_view text = line.word("a number, or a range such as 2..5");
    const std::size_t dots = lesser(text.size(), text.find(".."));
    const int least = dots == 0 ? 0 : line.number_in(text.substr(0, dots), 0, INT32_MAX, what);
    if (dots == text.size()) return {least, least};
    if (dots + 2 == text.size() && dots > 0) return {least, INT32_MAX};
    return {least, line.number_in(text.substr(dots + 2), least, INT32_MAX, what)};
  }

  static void read_names(TextLine& line, bool (*ends)(const std::string&),
                         std::vector<std::string>& names, const char* what) {
    if (!line.more() || ends(line.next_keyword())) line.refuse({"expected ", what});
    while (line.more() && !ends(line.next_keyword())) {
      names.emplace_back(line.word(""));
      if (names.size() > to_size(max_theme_groups))
        line.refuse({"a list has at most ", max_theme_groups, " names"});
    }
  }

  static void once(std::string& given, const std::string& word, TextLine& line) {
    if (given.find(" " + word + " ") != std::string::npos) line.refuse({word, " is given twice"});
    given += " " + word + " ";
  }

  void read_prop(TextLine& line) {
    const std::string head = line.keyword("");
    ThemeProp prop = {.kind = head == "loot"      ? MarkerKind::loot
                              : head == "monster" ? MarkerKind::monster
                                                  : MarkerKind::prop};
    if (head == "monster" || head == "spot") prop.layer = PropLayer::flat;
    if (head == "spot" || line.next_keyword().size() == 1) {
      const std::string_view symbol = line.word("a symbol");
      prop.symbol = symbol.size() == 1 ? symbol[0] : ' ';
      if (!is_symbol(prop.symbol)) line.refuse({problem_of({.symbol = ' '})});
    }
    if (head == "spot") {
      const int kind = line.one_of({"monster", "loot", "prop"}, "monster, loot or prop");
      prop.kind = static_cast<MarkerKind>(to_int(MarkerKind::monster) + kind);
    } else {
      prop.name = line.word("a name");
      if (is_step_word(lower_case(prop.name)))
        line.refuse({"\"", prop.name, "\" is a word of steps, so no prop can be called that"});
      read_prop_words(prop, line);
    }
    std::vector<ThemeProp>& props = theme_ ? theme_->props : shared_;
    if (const std::string problem = problem_of(prop); !problem.empty()) line.refuse({problem});
    if (props.size() == to_size(max_theme_props))
      line.refuse({"a theme has at most ", max_theme_props, " props"});
    for (std::size_t i = theme_ ? shared_.size() : 0; i < props.size(); ++i) {
      if (prop.symbol != 0 && props[i].symbol == prop.symbol)
        line.refuse_at(1, {"the symbol ", std::string(1, prop.symbol), " is defined twice"});
    }
    props.push_back(std::move(prop));
  }

  static void read_prop_words(ThemeProp& prop, TextLine& line) {
    std::string given;
    while (line.more()) {
      const std::string word = line.keyword("");
      const std::size_t by = word.find('x');
      if (by != word.npos && word[0] >= '0' && word[0] <= '9') {
        once(given, "its size", line);
        prop.size.width = line.number_in(word.substr(0, by), 1, max_theme_group_side, "a width");
        prop.size.height = line.number_in(word.substr(by + 1), 1, max_theme_group_side, "a height");
      } else if (is_among(word, {"solid", "flat", "hung"})) {
        once(given, "its layer", line);
        prop.layer = word == "solid"  ? PropLayer::solid
                     : word == "flat" ? PropLayer::flat
                                      : PropLayer::hung;
      } else if (word == "front" || word == "faces") {
        prop.front = word == "front"
                         ? prop.front.value_or(Side::south)
                         : static_cast<Side>(line.one_of({"up", "right", "down", "left"},
                                                         "up, right, down or left"));
        once(given, word, line);
      } else if (word == "seat") {
        prop.seat = true;
      } else if (word == "value") {
        once(given, word, line);
        prop.value = line.whole(INT32_MIN, INT32_MAX, "a value");
      } else {
        line.refuse({"unknown word \"", word,
                     "\"; a name is one word, and may be followed by a size such as 2x1, ",
                     "solid, flat, hung, front, faces, seat or value"});
      }
    }
  }

  void read_properties(TextLine& line) {
    Theme& theme = *theme_;
    while (line.more()) {
      const std::string word = line.keyword("");
      if (!is_theme_word(word)) {
        line.refuse({"unknown word \"", word, "\"; a name is one word, and a theme takes roles, ",
                     "in, depth, floor, intensity, tiles, level, weight, cover, detour, ",
                     "per_level and per_run"});
        return;
      }
      once(given_, word, line);
      if (word == "roles") {
        read_roles(line);
      } else if (word == "in") {
        theme.in_rooms = theme.in_caves = false;
        do {
          const int where =
              line.one_of({"rooms", "caves", "corridors"}, "rooms, caves or corridors");
          (where == 0 ? theme.in_rooms : where == 1 ? theme.in_caves : theme.in_corridors) = true;
        } while (line.more() && !is_theme_word(line.next_keyword()));
      } else if (word == "weight" || word == "cover" || word == "detour") {
        (word == "weight"  ? theme.weight
         : word == "cover" ? theme.cover
                           : theme.detour) =
            line.whole(word == "weight" ? 1 : 0, word == "cover" ? 60 : 1'000, "a number");
      } else {
        (word == "depth"       ? theme.depth
         : word == "floor"     ? theme.floor
         : word == "intensity" ? theme.intensity
         : word == "tiles"     ? theme.tiles
         : word == "level"     ? theme.level
         : word == "per_level" ? theme.per_level
                               : theme.per_run) = read_range(line);
      }
    }
  }

  // A number among the roles follows a misspelt word.
  void read_roles(TextLine& line) {
    const std::size_t column = line.column();
    read_names(line, is_theme_word, theme_->roles, "a role");
    for (const std::string& role : theme_->roles) {
      if (role.find_first_not_of("0123456789.") == role.npos)
        line.refuse_at(column, {"\"", role, "\" is no role; is the word before it misspelt?"});
    }
  }

  void read_step(ThemePlace place, TextLine& line) {
    if (theme_->steps.size() == to_size(max_theme_steps))
      line.refuse({"a theme has at most ", max_theme_steps, " steps"});
    ThemeStep& step = theme_->steps.emplace_back(ThemeStep{place});
    drawing_ = true;
    std::string given;
    if (line.more() && !is_step_word(line.next_keyword()))
      read_names(line, is_step_word, step.props, "a prop");
    while (line.more()) {
      const std::string word = line.keyword("");
      once(given, word, line);
      if (word == "count") {
        step.count = read_range(line);
      } else if (word == "gap" || word == "margin") {
        (word == "gap" ? step.gap : step.margin) =
            line.whole(0, max_theme_group_side, "a number of tiles");
      } else if (word == "per_tiles") {
        step.per_tiles = line.whole(1, to_int(max_tiles), "a number of tiles");
      } else if (word == "least") {
        step.least = line.whole(0, to_int(range::count.most), "a number");
      } else if (word == "chance") {
        step.chance = line.whole(0, 100, "a percentage");
      } else if (word == "under") {
        step.under = line.word("a flat prop");
      } else if (word == "by") {
        read_names(line, is_step_word, step.by, "what to go by");
      } else if (word == "loose") {
        step.loose = true;
      } else {
        line.refuse({"unknown word \"", word, "\"; a step's props come first, and then count, ",
                     "per_tiles, least, chance, gap, margin, loose, under or by"});
      }
    }
  }

  // Drawings stand side by side, between bars. One that has ended leaves its place blank.
  void read_rows(TextLine& line) {
    if (!drawing_) return line.refuse_at(line.column(), {"a drawing must follow its step"});
    std::vector<std::vector<std::string>>& drawings = theme_->steps.back().drawings;
    List<List<Source>>& sources = steps_.back().rows;
    if (drawings.empty()) rows_read_ = 0;
    const std::string_view text = line.rest();
    for (std::size_t from = 1, index = 0; from < text.size() && line.status; ++index) {
      const std::size_t end = lesser(text.size(), text.find('|', from));
      const std::size_t first = lesser(end, text.find_first_not_of(TextLine::blanks, from));
      from = end + 1;
      if (first == end) continue;
      const Source source = {line.number(), line.column() + first};
      if (rows_read_ == 0 && index == drawings.size() && index < to_size(max_theme_groups)) {
        drawings.emplace_back();
        sources.push_back({});
      }
      if (index >= drawings.size() || drawings[index].size() != rows_read_) {
        return line.refuse_at(source.column, {"this row is under no drawing; up to ",
                                              max_theme_groups, " begin in a step's first row"});
      }
      const std::string_view row = text.substr(first, end - first);
      drawings[index].emplace_back(row.substr(0, row.find_last_not_of(TextLine::blanks) + 1));
      sources[index].push_back(source);
    }
    ++rows_read_;
  }

  Result<void> end_theme() {
    if (!theme_) return {};
    const std::string name = theme_->name;
    const std::optional<ThemeFlaw> flaw = ThemeChecker(data_, std::move(*theme_)).add();
    if (flaw) {
      Source at = flaw->step ? steps_[*flaw->step].source : source_;
      if (flaw->drawing) at = steps_[*flaw->step].rows[*flaw->drawing][flaw->at.y];
      return malformed({place_in(file_, at.line, at.column + to_size(flaw->at.x)), "in theme \"",
                        name, "\", ", flaw->problem});
    }
    theme_.reset();
    steps_.clear();
    given_.clear();
    return {};
  }

  std::string_view file_;
  ThemeData data_;
  std::vector<ThemeProp> shared_;  // Defined before the first theme.
  // Of the theme in hand.
  std::optional<Theme> theme_;
  Source source_;
  List<StepSource> steps_;
  std::string given_;
  bool drawing_ = false;  // Whether a row may come next.
  std::size_t rows_read_ = 0;
};

}  // namespace warren::detail::furnishing
