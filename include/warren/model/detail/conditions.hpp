// A link's items with their counts, and its alternatives one by one.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/model/graph.hpp"

namespace warren::detail {

constexpr Name item_of(Name need) { return need; }
constexpr Name item_of(Term term) { return term.item; }

// Calls `visit(item, count)` once for each item among some needs or terms, in the order in which
// they first come. Allocates only for a long list.
template <class Entry, class Visit>
void each_counted(std::span<const Entry> entries, Visit visit) {
  if (entries.size() <= 16) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      int count = 0;
      bool first = true;
      for (std::size_t j = 0; j < entries.size(); ++j) {
        if (item_of(entries[j]) != item_of(entries[i])) continue;
        first = first && j >= i;
        ++count;
      }
      if (first) visit(item_of(entries[i]), count);
    }
    return;
  }
  List<std::uint64_t> sorted;  // The item, then its place.
  for (std::size_t i = 0; i < entries.size(); ++i)
    sorted.push_back(std::uint64_t{to_u32(item_of(entries[i]))} << 32 | i);
  sort(sorted);
  List<int> counts(entries.size());
  for (std::size_t i = 0, first = 0; i < sorted.size(); ++i) {
    if (sorted[i] >> 32 != sorted[first] >> 32) first = i;
    ++counts[to_u32(sorted[first])];
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (counts[i] > 0) visit(item_of(entries[i]), counts[i]);
  }
}

// The terms that shut a link.
inline std::span<const Term> unless_of(const Graph& graph, const Link& link) {
  const std::span<const Term> terms = graph.terms_of(link);
  std::size_t count = 0;
  while (count < terms.size() && terms[count].alternative == Term::unless) ++count;
  return {terms.data(), count};
}

inline bool has_alternatives(const Graph& graph, const Link& link) {
  return link.terms.count > 0 && graph.terms_of(link).back().alternative != Term::unless;
}

// Calls `visit(terms)` for each of a link's alternatives.
template <class Visit>
void each_alternative(const Graph& graph, const Link& link, Visit visit) {
  const std::span<const Term> terms = graph.terms_of(link);
  for (std::size_t first = unless_of(graph, link).size(), end = first; first < terms.size();
       first = end) {
    while (end < terms.size() && terms[end].alternative == terms[first].alternative) ++end;
    visit(std::span<const Term>(terms.data() + first, end - first));
  }
}

}  // namespace warren::detail
