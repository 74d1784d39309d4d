#pragma once

#include "warren/recipes/detail/temple/motifs.hpp"
#include "warren/recipes/detail/temple/pattern_files/parse.hpp"
#include "warren/recipes/detail/temple/pattern_files/proof.hpp"
#include "warren/recipes/patterns.hpp"

namespace warren {
namespace detail::story {

inline std::string without_blanks(std::string_view text) {
  std::string rest;
  for (const char c : text)
    rest += TextLine::blanks.find(c) == std::string_view::npos ? std::string(1, c) : "";
  return rest;
}

inline void read_pattern(TextLine& line, PatternData& data) {
  line.check_characters();
  if (const std::size_t at = line.rest().find("\xC2\xA0"); at != std::string_view::npos)
    line.refuse_at(line.column() + at, {"this is a no-break space; type a plain one"});
  line.one_of({"pattern"}, "a line such as `pattern loop S-A-G, S-B-G`");
  std::string_view typed = line.word("the pattern's name");
  if (typed.ends_with(':')) typed.remove_suffix(1);
  const std::string name = plain_name(typed);
  if (name.empty() || name.size() > 64 || name.find_first_of(",[>?") != std::string::npos ||
      typed.starts_with("S-"))
    line.refuse({"expected a name of one word before the drawing"});
  const std::size_t known = index_of(name, pattern_names);
  bool taken = (data.built_in >> known & 1) != 0;
  for (const DrawnPattern& other : data.own) taken = taken || other.name == name;
  if (taken) line.refuse({"two patterns are named \"", name, "\""});
  if (!line.more())
    return line.refuse_at(line.column(),
                          {"expected the drawing on this line, such as S-A-G, S-B-G"});

  const bool unchanged =
      without_blanks(built_in_pattern_text)
          .find(say({"\npattern", name, without_blanks(line.rest()), "\n"})) != std::string::npos;
  const std::size_t column = line.column();
  DrawnPattern pattern = PatternParser(line).read();
  if (!line.status) return;
  if (known < pattern_names.size() && unchanged) {
    data.built_in |= 1U << known;
    return;
  }
  if (to_int(data.own.size()) == max_own_patterns)
    return line.refuse_at(1, {"a set has at most ", max_own_patterns, " patterns of its own"});
  pattern.name = name;
  if (const std::string loss = PatternProof(pattern).run(); !loss.empty())
    return line.refuse_at(column, {"the pattern \"", name, "\" is not safe: ", loss});
  data.own.push_back(std::move(pattern));
}

}  // namespace detail::story

WARREN_API Result<PatternSet> read_patterns(std::string_view text, std::string_view name) {
  using namespace detail;
  story::PatternData data;
  const Result<void> ok = each_line(name, text, [&](TextLine& line) {
    story::read_pattern(line, data);
    return line.status;
  });
  if (!ok) return ok.error();
  if (data.built_in == 0 && data.own.empty()) return malformed({name, ": there is no pattern"});
  return PatternSet(std::make_shared<const story::PatternData>(std::move(data)));
}

}  // namespace warren
