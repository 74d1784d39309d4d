// Whether a graph has just the gates that were asked for, where no loop was left to be a second
// one.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include <warren/warren.hpp>

namespace support {

inline void check_locks(const warren::Graph& graph, const warren::LockOptions& puzzle) {
  using namespace warren;
  const auto gates = [&](auto has) {
    return std::count_if(graph.links.begin(), graph.links.end(), has);
  };
  const auto needing = [&](const std::string& item) {
    return gates([&](const Link& link) {
      const auto needs = graph.needs_of(link);
      return std::find(needs.begin(), needs.end(), graph.names.find(item)) != needs.end();
    });
  };
  const int locks = puzzle.locks.value_or(0);
  CHECK(gates([](const Link& link) { return link.key == Name::small_key; }) == locks);
  CHECK(std::count_if(graph.things.begin(), graph.things.end(),
                      [](const Thing& thing) { return thing.name == Name::small_key; }) == locks);
  CHECK(gates([](const Link& link) { return link.toggle != Name::none; }) ==
        puzzle.toggle_gates.value_or(0));
  for (const std::string& item : puzzle.items) CHECK(needing(item) == 1);
  for (const std::string& item : puzzle.held) CHECK(needing(item) == 1);
  CHECK((needing("boss_key") > 0) == puzzle.boss_key.value_or(false));
}

}  // namespace support
