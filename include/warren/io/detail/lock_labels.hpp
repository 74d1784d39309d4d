#pragma once

#include <fmt/format.h>

#include "warren/io/detail/phrases.hpp"
#include "warren/io/lock_labels.hpp"

namespace warren {

WARREN_API std::vector<LockLabel> lock_labels(const Graph& graph, const Link& link) {
  using namespace detail;
  using Form = LockLabel::Form;
  const auto item_name = [&](Name item) {
    return item == Name::boss_key ? "boss key" : graph.names[item];
  };
  std::vector<LockLabel> labels;
  if (link.key != Name::none) {
    const std::string_view kind = graph.names[link.key];
    labels.push_back({Form::key, ThingKind::key, link.key,
                      link.cost == 1 ? fmt::format("{} key", kind)
                                     : fmt::format("{} {} keys", to_int(link.cost), kind)});
  }
  each_counted(graph.needs_of(link), [&](Name item, int count) {
    labels.push_back(
        {Form::need, ThingKind::item, item, "needs " + item_words(item_name(item), count)});
  });
  const std::span<const Term> unless = unless_of(graph, link);
  if (has_alternatives(graph, link)) {
    labels.push_back({Form::alternatives, ThingKind::item, graph.terms_of(link)[unless.size()].item,
                      "needs " + alternative_words(graph, link)});
  }
  for (const Term term : unless) {
    labels.push_back({Form::unless, ThingKind::item, term.item,
                      fmt::format("shut by {}", item_name(term.item))});
  }
  if (link.toggle != Name::none) {
    labels.push_back({Form::toggle, ThingKind::lever, link.toggle,
                      fmt::format("{} {}", graph.names[link.toggle], link.on ? "on" : "off")});
  }
  return labels;
}

}  // namespace warren
