// Reads one pattern's drawing, such as `S-G[key]prize, G-A-key>S`.
#pragma once

#include "warren/model/detail/text_line.hpp"
#include "warren/model/names.hpp"
#include "warren/recipes/detail/temple/pattern_files/drawn.hpp"

namespace warren::detail::story {

class PatternParser {
 public:
  static constexpr std::size_t most_stops = 12;

  // It reads the rest of the line, and leaves any complaint with it.
  explicit PatternParser(TextLine& line)
      : line_(line), text_(line.rest()), column_(line.column()) {}

  DrawnPattern read() {
    for (std::size_t i = 0; i < text_.size() && line_.status; ++i) {
      if ((text_[i] & 0x80) != 0)
        line_.refuse_at(column_ + i,
                        {"a drawing is plain ASCII; type - for a dash, and > for an arrow"});
    }
    for (bool more = true; more && line_.status; more = take(',')) read_way();
    if (skip_blanks() < text_.size())
      refuse({"expected a door, such as - > ? or [key], or a comma"});
    at_ = 0;
    if (line_.status) close_loop();
    if (line_.status) match_locks();
    while (line_.more()) line_.word("");
    return std::move(pattern_);
  }

 private:
  // From S or G to the next of those.
  struct Arc {
    bool from_start;
    bool to_start = false;
    List<Stop> stops = {};
    List<Passage> passages = {};
  };

  void refuse(std::initializer_list<Word> words) { line_.refuse_at(column_ + at_, words); }

  std::size_t skip_blanks() {
    return at_ = lesser(text_.size(), text_.find_first_not_of(TextLine::blanks, at_));
  }
  bool take(char symbol) {
    const bool there = skip_blanks() < text_.size() && text_[at_] == symbol;
    at_ += there ? 1 : 0;
    return there;
  }
  std::string_view word() {
    const std::size_t first = skip_blanks();
    while (at_ < text_.size() && lower_case(text_[at_]) >= 'a' && lower_case(text_[at_]) <= 'z')
      ++at_;
    return text_.substr(first, at_ - first);
  }
  void refuse_at(std::string_view found, const char* why) {
    line_.refuse_at(column_ + at_ - found.size(), {why});
  }
  void refuse_word(std::string_view found, std::initializer_list<Word> words) {
    at_ -= found.size();
    refuse({say(words), found.empty() ? "" : ", not \"", found, found.empty() ? "" : "\""});
  }

  std::uint32_t half_of(char letter) {
    if (letters_.find(letter) == std::string::npos) letters_ += letter;
    if (letters_.size() > 3) refuse({"a pattern has at most three parts of a seal"});
    return 1U << lesser<std::size_t>(letters_.find(letter), 3);
  }

  std::optional<Passage> read_passage() {
    Passage passage;
    const std::size_t first = skip_blanks();
    while (line_.status) {
      if (take('>')) {
        passage.leads[1] = false;
      } else if (take('<')) {
        passage.leads[0] = false;
      } else if (take('?')) {
        passage.secret = true;
      } else if (take('[')) {
        read_lock(passage);
      } else if (!take('-')) {
        break;
      }
    }
    const bool one_way = !passage.leads[0] || !passage.leads[1];
    if (!passage.leads[0] && !passage.leads[1])
      refuse({"a door cannot be one way in both directions"});
    if (one_way && (passage.secret || passage.latch))
      refuse({"a one-way door cannot also be secret, or have a latch"});
    return skip_blanks() == first ? std::nullopt : std::optional(passage);
  }

  void read_lock(Passage& passage) {
    for (bool more = true; more && line_.status; more = take(',')) {
      const std::string_view found = word();
      const std::string lower = lower_case(found);
      if (lower == "key") {
        if (std::exchange(passage.key, true)) refuse_at(found, "a door takes at most one key");
      } else if (lower == "on" || lower == "off") {
        if (passage.lever == (lower != "on")) refuse_at(found, "a lock cannot be both on and off");
        passage.lever = lower == "on";
      } else if (lower == "latch") {
        passage.latch = 0;
      } else if (lower == "idol") {
        passage.needs_idol = true;
      } else if (found.size() == 1 && lower == found) {
        passage.halves |= half_of(found[0]);
      } else {
        refuse_word(found, {"expected key, on, off, latch, idol or a small letter"});
      }
    }
    if (!take(']')) refuse({"expected a ]"});
  }

  Stop stop_of(std::string_view found) {
    constexpr std::array<std::string_view, 9> kinds = {
        "", "calm", "fierce", "secret", "latch", "treasure", "key", "lever", "idol"};
    const std::string lower = lower_case(found);
    if (found.size() == 1 && lower != found) return {Stop::Kind::plain, std::string(found)};
    if (found.size() == 1) return {Stop::Kind::half, lower, half_of(found[0])};
    if (!found.empty() && is_among(lower, kinds))
      return {static_cast<Stop::Kind>(index_of(lower, kinds)), lower};
    refuse_word(found, {"expected a room: S, G, prize, a letter, calm, fierce, secret, treasure, "
                        "key, lever, latch or idol"});
    return {};
  }

  void read_way() {
    if (skip_blanks() == text_.size())
      return refuse({"expected another way after the comma, on the same line"});
    std::string_view last = word();
    if (last != "S" && last != "G") return refuse_word(last, {"a way begins at S or G"});
    for (std::optional<Passage> passage = read_passage(); passage && line_.status;
         passage = read_passage()) {
      const std::string_view next = word();
      const bool prize = lower_case(next) == "prize";
      if (last == "prize" || (prize && (last != "G" || std::exchange(has_prize_, true))))
        return refuse_word(next, {"the prize is off G alone, as in G[key]prize"});
      if (prize) {
        pattern_.prize = *passage;
        last = "prize";
        continue;
      }
      if (last == "S" || last == "G") arcs_.push_back({last == "S"});
      Arc& arc = arcs_.back();
      arc.passages.push_back(*passage);
      arc.to_start = next == "S";
      if (next != "S" && next != "G") arc.stops.push_back(stop_of(next));
      if (!arc.stops.empty() && arc.stops.size() == arc.passages.size() &&
          arc.stops.back().kind == Stop::Kind::idol)
        arc.passages.back().shut_by_idol = true;
      if (arcs_.size() > 2) return refuse({"a loop has two ways between S and G, not three"});
      if (arc.stops.size() > most_stops)
        return refuse({"a pattern has at most ", most_stops, " rooms"});
      last = next;
    }
    if (last != "S" && last != "G" && last != "prize") refuse({"a way ends at S, G or the prize"});
  }

  void append(const Arc& arc, bool backward) {
    for (std::size_t i = 0; i < arc.stops.size(); ++i)
      pattern_.stops.push_back(arc.stops[backward ? arc.stops.size() - 1 - i : i]);
    for (std::size_t i = 0; i < arc.passages.size(); ++i) {
      Passage passage = arc.passages[backward ? arc.passages.size() - 1 - i : i];
      if (backward) std::swap(passage.leads[0], passage.leads[1]);
      if (backward && passage.latch) passage.latch = 1;
      pattern_.passages.push_back(passage);
    }
  }

  void close_loop() {
    if (arcs_.size() == 1 && arcs_[0].from_start && arcs_[0].to_start) {  // Its idol is at G.
      append(arcs_[0], false);
      while (pattern_.goal < pattern_.stops.size() &&
             pattern_.stops[pattern_.goal].kind != Stop::Kind::idol)
        ++pattern_.goal;
      if (pattern_.goal == pattern_.stops.size()) refuse({"the loop has no G"});
      return;
    }
    if (arcs_.size() != 2 || arcs_[0].from_start == arcs_[0].to_start ||
        arcs_[1].from_start == arcs_[1].to_start)
      return refuse({"a loop has two ways between S and G, as in S-A-G, S-B-G"});
    append(arcs_[0], !arcs_[0].from_start);
    pattern_.goal = pattern_.stops.size();
    pattern_.stops.push_back({Stop::Kind::room, "G"});
    append(arcs_[1], arcs_[1].from_start);
    if (pattern_.stops.size() > most_stops)
      refuse({"a pattern has at most ", most_stops, " rooms"});
  }

  void match_locks() {
    Passage all;
    int doors = 0;
    int latches = 0;
    for (std::size_t i = 0; i <= pattern_.passages.size(); ++i) {
      const Passage& each = i < pattern_.passages.size() ? pattern_.passages[i] : pattern_.prize;
      all.halves |= each.halves;
      all.needs_idol = all.needs_idol || each.needs_idol;
      if (each.lever) all.lever = true;
      doors += each.key ? 1 : 0;
      latches += each.latch ? 1 : 0;
    }
    std::uint32_t halves = 0;
    for (const Stop& stop : pattern_.stops) {
      if ((halves & stop.half) != 0) refuse({"\"", stop.word, "\" is in two rooms"});
      halves |= stop.half;
    }
    for (std::size_t i = 0; i < letters_.size(); ++i) {
      if (((halves ^ all.halves) >> i & 1) != 0)
        refuse({"\"", letters_.substr(i, 1),
                "\" is part of a seal, so it must be both in a room and in a lock; plain rooms are "
                "capital letters"});
    }
    const int keys = pattern_.count(Stop::Kind::key);
    const int idols = pattern_.count(Stop::Kind::idol);
    if (doors != keys)
      refuse({"it has ", keys, " of key and ", doors, " of [key]; there must be as many of each"});
    if (all.lever.has_value() != (pattern_.count(Stop::Kind::lever) > 0))
      refuse({"a lever and [on] or [off] go together"});
    if (all.needs_idol && idols == 0) refuse({"[idol] needs a room with an idol"});
    if (idols > 1 || keys > 2 || latches > 2)
      refuse({"a pattern has at most one idol, two keys and two latches"});
    const Passage& prize = pattern_.prize;
    if (!prize.leads[0] || !prize.leads[1] || prize.latch)
      refuse({"the way to the prize is a dead end, so it cannot be one way or have a latch"});
  }

  TextLine& line_;
  std::string_view text_;
  std::size_t column_;
  std::size_t at_ = 0;
  std::string letters_;
  List<Arc> arcs_;
  bool has_prize_ = false;
  DrawnPattern pattern_;
};

}  // namespace warren::detail::story
