// A user's names and seed as text in XML and in DOT.
#pragma once

#include "warren/io/detail/json/text.hpp"

namespace warren::detail {

// XML 1.0 has no way to hold most control characters, so each becomes its sign from Unicode's
// Control Pictures, and U+FFFE and U+FFFF become U+FFFD. `special` gives a replacement, or "".
template <class Special>
std::string escaped(std::string_view text, Special special) {
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (const std::string_view instead = special(c); !instead.empty()) {
      out += instead;
    } else if (static_cast<unsigned char>(c) < 0x20) {
      out += "\xe2\x90";
      out += static_cast<char>(0x80 + c);
    } else if (text.substr(i, 3) == "\xef\xbf\xbe" || text.substr(i, 3) == "\xef\xbf\xbf") {
      out += "\xef\xbf\xbd";
      i += 2;
    } else {
      out += c;
    }
  }
  return out;
}

// Stands for a newline in a list that has a name on each line.
inline constexpr std::string_view newline_sign = "\xe2\x90\x8a";

inline std::string replaced(std::string_view text, std::string_view old, std::string_view now) {
  std::string out;
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old)) {
    out.append(text.substr(0, at)).append(now);
    text.remove_prefix(at + old.size());
  }
  return out.append(text);
}

// For an element's content or an attribute in double quotes.
inline std::string xml_text(std::string_view text) {
  return escaped(text, [](char c) -> std::string_view {
    switch (c) {
      case '<': return "&lt;";
      case '>': return "&gt;";
      case '&': return "&amp;";
      case '"': return "&quot;";
      case '\t': return "&#9;";
      case '\n': return "&#10;";
      case '\r': return "&#13;";
      default: return {};
    }
  });
}

// A label, with its quotes. Graphviz reads entities and backslashes even in a plain one.
inline std::string dot_string(std::string_view text) {
  const auto special = [](char c) -> std::string_view {
    switch (c) {
      case '&': return "&amp;";
      case '"': return "\\\"";
      case '\\': return "\\\\";
      case '\n': return "\\n";
      default: return {};
    }
  };
  return '"' + escaped(text, special) + '"';
}

// validate_for_writing, and that all the text is UTF-8.
inline Result<void> validate_with_text(const Document& document) {
  const Dungeon& dungeon = document.dungeon;
  if (auto ok = validate_for_writing(dungeon); !ok) return ok;
  if (auto ok = validate_utf8("the seed", document.seed); !ok) return ok;
  if (auto ok = validate_utf8("the recipe", document.recipe); !ok) return ok;
  for (std::uint32_t i = 0; i < dungeon.graph.names.size(); ++i) {
    if (auto ok = validate_utf8("the name", dungeon.graph.names[Name{i}]); !ok) return ok;
  }
  for (const CustomTile& tile : dungeon.legend.custom) {
    if (auto ok = validate_utf8("the tile", tile.name); !ok) return ok;
  }
  return {};
}

inline Result<void> validate_with_tiles(const Document& document) {
  if (!document.dungeon.floors.empty()) return validate_with_text(document);
  return malformed({"a graph without floors has no map to draw; the dot format shows any graph"});
}

}  // namespace warren::detail
