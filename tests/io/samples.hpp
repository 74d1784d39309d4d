// What the tests of io/ read and write.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "warren/io/detail/json/text.hpp"
#include "warren/io/json.hpp"

namespace samples {

inline const std::string graph_file = R"({"start": "hall", "goals": ["lair"],
 "rooms": [{"id": "hall", "keys": ["small"], "levers": ["crystal"]},
           {"id": "vault", "items": ["boss_key"]}, {"id": "lair"}],
 "links": [{"from": "hall", "to": "vault", "key": "small"},
           {"from": "hall", "to": "lair", "needs": ["boss_key"],
            "toggle": {"name": "crystal", "on": true}, "one_way": true}]})";

// As another program might write it: only the fields that it must, and its own characters.
inline const std::string foreign = R"({
 "floors": [{"width": 9, "height": 5,
             "rows": ["XXXXXXXXX", "X___X__#X", "X___D___X", "X___X___X", "XXXXXXXXX"]}],
 "legend": {"X": {"name": "wall", "walkable": false}, "_": {"name": "floor", "walkable": true},
            "D": {"name": "Door ", "walkable": true}, "#": {"name": "moss", "walkable": true}},
 "links": [{"from": 7, "to": "b", "kind": "door", "doors": [[4, 2, 0]]}],
 "markers": [{"kind": "start", "room": 7, "at": [2, 2, 0]},
             {"kind": "goal", "room": "b", "at": [6, 2, 0]}],
 "rooms": [{"id": 7, "at": [2, 2, 0], "bounds": [1, 1, 3, 3], "slots": [[0, 0]]},
           {"id": "b", "at": [6, 2, 0], "bounds": [5, 1, 3, 3], "slots": [[1, 0]]}],
 "start": 7, "goals": ["b"]})";

inline std::string edited(std::string text, std::string_view old, std::string_view now) {
  const std::size_t at = text.find(old);
  REQUIRE_MESSAGE(at != text.npos, old);
  return text.replace(at, old.size(), now);
}

template <class T>
T must(warren::Result<T> result) {
  REQUIRE_MESSAGE(bool(result), result.error().message);
  return *std::move(result);
}

inline warren::Document read(std::string_view text) { return must(warren::read_json(text)); }

// What would end a string, a tag or a line in one format or another.
inline const std::string awkward = "<b>&amp;\"'\\N\n\t\x01\xc3\xa9";

// The foreign dungeon with `text` as its seed, a room's id and role, a key, a tile and a marker.
inline warren::Document named(const std::string& text) {
  const std::string json = warren::detail::json_string(text);
  std::string file = edited(foreign, "\"moss\"", json);
  file = edited(file, R"("kind": "door")", "\"key\": " + json);
  file =
      edited(file, R"({"id": 7,)", "{\"id\": 7, \"keys\": [" + json + "], \"role\": " + json + ",");
  file =
      edited(file, R"([2, 2, 0]},)",
             R"([2, 2, 0]}, {"kind": "key", "room": 7, "at": [1, 1, 0], "name": )" + json + "},");
  for (int i = 0; i < 4; ++i) file = edited(file, "\"b\"", json);
  return read(edited(file, "\"start\": 7", "\"start\": 7, \"seed\": " + json));
}

inline std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

template <class T>
std::string why_not(const warren::Result<T>& result) {
  REQUIRE_FALSE(bool(result));
  return result.error().message;
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

}  // namespace samples
