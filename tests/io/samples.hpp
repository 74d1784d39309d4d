// What the tests of io/ read and write.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "warren/io/json.hpp"

namespace samples {

inline const std::string graph = R"({"start": "hall", "goals": ["lair"],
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

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

}  // namespace samples
