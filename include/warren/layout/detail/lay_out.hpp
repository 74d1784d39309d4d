#pragma once

#include "warren/layout/detail/lay_out/lay_out.hpp"
#include "warren/layout/lay_out.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Layout> lay_out(Graph graph, const TemplateSet& set, const LayOutOptions& options,
                       Seed seed) {
  if (auto ok = detail::can_lay_out(graph, set, options); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::flow));
  const Seed own = random.bits64();
  return detail::lay_out_valid(std::move(graph), data_of(set), options, own);
}

}  // namespace warren
