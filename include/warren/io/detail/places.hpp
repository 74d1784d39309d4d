// A tile of a level, as its editor shows it.
#pragma once

#include "warren/io/detail/words.hpp"
#include "warren/io/document.hpp"

namespace warren::detail {

inline std::string plain_place(Position at) { return say({at.point(), " on floor ", at.floor}); }

inline std::string place_in(const Document& document, Position at) {
  for (const ImportedMap& map : document.maps) {
    if (map.floor != at.floor || !map.area.contains(at.point())) continue;
    const Point cell = at.point() - map.shift;
    return map.name.empty() ? plain_place(on_floor(cell, at.floor))
                            : say({cell, " in ", printable(map.name)});
  }
  return plain_place(at);
}

// An audit's message ends with its tile.
inline void reword(const Document& document, Position at, std::string& message) {
  const std::string plain = plain_place(at);
  if (message.ends_with(plain))
    message.replace(message.size() - plain.size(), plain.size(), place_in(document, at));
}

}  // namespace warren::detail
