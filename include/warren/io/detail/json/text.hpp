// JSON text to a JsonTree and back. The one header that uses nlohmann/json.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "warren/io/detail/json/value.hpp"
#include "warren/io/document.hpp"

namespace warren::detail {

// Offered each entry of each top-level list, with the list's key. An entry that it takes leaves the
// tree at once, so a file of a million rooms is parsed in the space of one.
using TakeEntry = std::function<bool(std::string_view, JsonValue)>;

inline std::string line_and_column(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto begins_character = [](char c) { return (c & 0xc0) != 0x80; };
  return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                     std::count_if(line.begin(), line.end(), begins_character) + 1);
}

// The events of nlohmann's SAX parser. Returning false stops it.
class JsonEvents {
 public:
  JsonEvents(std::string_view source, JsonTree& tree, const TakeEntry& take)
      : source_(source), tree_(tree), take_(take) {}

  bool null() { return leaf(JsonType::null, "null"); }
  bool boolean(bool value) { return leaf(JsonType::flag, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return whole(fmt::format_int(value)); }
  bool number_unsigned(std::uint64_t value) { return whole(fmt::format_int(value)); }
  bool number_float(double value, const std::string& spelling) {
    // Scripts write 3.0 for 3.
    const bool exact = std::fabs(value) < 1e15 && std::floor(value) == value;
    if (exact) return number_integer(static_cast<std::int64_t>(value));
    std::string plain = spelling;  // The parser gives it the locale's decimal point.
    std::replace(plain.begin(), plain.end(), ',', '.');
    return leaf(JsonType::fraction, plain);
  }
  bool string(const std::string& value) { return leaf(JsonType::text, value); }
  static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }
  bool start_object(std::size_t /*unknown*/) { return open(JsonType::object, {}); }
  bool start_array(std::size_t /*unknown*/) { return open(JsonType::list, {}); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    for (std::uint32_t at = open_ + 1; at < tree_.nodes.size(); at = tree_.nodes[at].end) {
      if (tree_.part(tree_.nodes[at].key) != name) continue;
      return stop(ErrorCode::bad_input, in_quotes(name) + " is given twice");
    }
    if (tree_.nodes[open_].count == max_json_fields) return too_many(max_json_fields, "fields");
    key_ = keep(name);
    return true;
  }

  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& error) {
    // Of "[id] parse error at line 1, column 2: syntax error while ... - CAUSE; last read: ...".
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    cause = dash == cause.npos ? cause.substr(cause.find(']') + 2) : cause.substr(dash + 3);
    tree_.error = malformed({line_and_column(source_, read - 1),
                             ": not valid JSON: ", cause.substr(0, 160), cure(cause, read)});
    return false;
  }

 private:
  // The parser stopped at the last of the bytes that it has read.
  [[nodiscard]] std::string_view cure(std::string_view cause, std::size_t read) const {
    if (read > source_.size())
      return source_.empty() ? "; the file is empty" : "; is it cut short?";
    if (cause.find("UTF-8") != cause.npos) return "; save the file as UTF-8 text";
    if (cause == "invalid literal") return "; only numbers, true, false and null go without \"\"";
    const bool closes = cause.starts_with("unexpected '}'") || cause.starts_with("unexpected ']'");
    return closes && trimmed(source_.substr(0, read - 1)).ends_with(',')
               ? "; delete the comma before it"
               : "";
  }

  Range keep(std::string_view text) {
    const Range range = {to_u32(tree_.text.size()), to_u32(text.size())};
    tree_.text += text;
    return range;
  }

  bool stop(ErrorCode code, std::string_view why) {
    tree_.error.reset();
    JsonValue(tree_, open_).refuse(why, code);
    return false;
  }
  bool too_many(std::size_t most, std::string_view what) {
    return stop(ErrorCode::too_large, fmt::format("more than {} {}", most, what));
  }

  bool whole(const fmt::format_int& digits) {
    return leaf(JsonType::whole, {digits.data(), digits.size()});
  }
  bool leaf(JsonType type, std::string_view text) { return open(type, text) && close(); }

  bool open(JsonType type, std::string_view text) {
    if (type >= JsonType::list && depth_ == max_json_depth) {
      return too_many(max_json_depth, "levels of nesting");
    }
    if (tree_.nodes.size() == max_json_values) return too_many(max_json_values, "values");
    const std::uint32_t place = depth_++ == 0 ? 0 : tree_.nodes[open_].count++;
    tree_.nodes.push_back(
        {.type = type, .parent = open_, .place = place, .key = key_, .text = keep(text)});
    open_ = to_u32(tree_.nodes.size() - 1);
    key_ = {};
    return true;
  }

  bool close() {
    const std::uint32_t closed = open_;
    tree_.nodes[closed].end = to_u32(tree_.nodes.size());
    open_ = tree_.nodes[closed].parent;
    const JsonNode& parent = tree_.nodes[open_];
    if (--depth_ != 2 || parent.type != JsonType::list || !take_) return true;
    if (take_(tree_.part(parent.key), {tree_, closed})) {
      tree_.text.resize(tree_.nodes[closed].text.first);
      tree_.nodes.resize(closed);
    }
    return !tree_.error || tree_.error->code != ErrorCode::too_large;
  }

  std::string_view source_;
  JsonTree& tree_;
  const TakeEntry& take_;
  std::uint32_t open_ = 0;  // The innermost node that has not ended.
  std::size_t depth_ = 0;
  Range key_;
};

// Fails on bad syntax, a repeated key or a limit. What `take` refuses is left in `tree.error`.
inline Result<void> parse_json(std::string_view text, JsonTree& tree, const TakeEntry& take = {}) {
  if (text.size() > max_file_bytes) {
    return fail(ErrorCode::too_large, {"the text is longer than ", max_file_bytes, " bytes"});
  }
  // The parser would take one for the end of the text.
  if (const std::size_t zero = text.find('\0'); zero != text.npos) {
    return malformed({line_and_column(text, zero), ": a zero byte; save the file as UTF-8 text"});
  }
  JsonEvents events(text, tree, take);
  if (nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &events,
                                nlohmann::json::input_format_t::json, /*strict=*/true,
                                /*ignore_comments=*/true)) {
    return {};
  }
  return tree.error.value_or(Error{});
}

// A JSON string. Bytes that are not UTF-8 are replaced.
inline std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class All, class Print>
std::string json_list(const All& all, Print print) {
  std::string entries;
  for (const auto& each : all) entries.append(entries.empty() ? "" : ",").append(print(each));
  return "[" + entries + "]";
}

// Whether every reader of JSON keeps the number as it is.
constexpr bool exact_in_json(std::int64_t number) {
  constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
  return number >= -most && number <= most;
}

// A number, or a string of its digits where a reader would round it.
inline std::string json_number(std::int64_t number) {
  return exact_in_json(number) ? fmt::to_string(number) : fmt::format("\"{}\"", number);
}

inline std::string json_pair(Coordinates at) {
  return fmt::format("[{}, {}]", json_number(at.x), json_number(at.y));
}

// The newest version of the dungeon file. A file is written with the least that it needs.
inline constexpr int dungeon_version = 3;

inline void refuse_newer(JsonValue version, int newest) {
  if (const int given = version.whole(1, INT32_MAX); given > newest) {
    version.refuse(say({given, " is newer than this Warren, which reads up to version ", newest}));
  }
}

inline Result<void> validate_utf8(std::string_view what, std::string_view text) {
  const auto dropped = nlohmann::json::error_handler_t::ignore;
  if (json_string(text) == nlohmann::json(text).dump(-1, ' ', false, dropped)) return {};
  return malformed({what, " ", in_quotes(text), " is not valid UTF-8"});
}

// Appends the value on one line, with its fields in the order in which they came.
inline void append_json(std::string& out, JsonValue value) {
  if (value.type() < JsonType::list) {
    out += value.type() == JsonType::text ? json_string(value.spelling())
                                          : std::string(value.spelling());
    return;
  }
  const bool object = value.type() == JsonType::object;
  out += object ? '{' : '[';
  value.each_child([&](JsonValue child) {
    if (child.place() > 0) out += ", ";
    if (object) out += json_string(child.key()) + ": ";
    append_json(out, child);
  });
  out += object ? '}' : ']';
}

inline void lay_out(std::string& out, JsonValue value, std::size_t indent) {
  const std::size_t line = out.rfind('\n') + 1;
  const std::size_t before = out.size();
  append_json(out, value);
  if (value.size() == 0 || (indent > 0 && out.size() - line < 100)) return;
  out.resize(before);
  const bool object = value.type() == JsonType::object;
  out += object ? '{' : '[';
  value.each_child([&](JsonValue child) {
    out += child.place() > 0 ? ",\n" : "\n";
    out.append(indent + 2, ' ');
    if (object) out += json_string(child.key()) + ": ";
    lay_out(out, child, indent + 2);
  });
  out += fmt::format("\n{:{}}{}", "", indent, object ? '}' : ']');
}

// Valid JSON again, with each list and object on one line if it fits in 100 columns.
inline std::string laid_out(std::string_view json) {
  JsonTree tree;
  if (!parse_json(json, tree)) return std::string(json);
  std::string out;
  lay_out(out, {tree, 0}, 0);
  return out + "\n";
}

}  // namespace warren::detail
