// The graphs that `flow` is given, be it one or several.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/detail/branches.hpp"
#include "warren/model/validate.hpp"
#include "warren/recipes/detail/flow/sample.hpp"
#include "warren/recipes/flow_options.hpp"

namespace warren::detail {

// Empty where the sample is to be used.
inline std::span<const Graph> graphs_of(const FlowOptions& options) {
  if (!options.graphs.empty()) return options.graphs;
  return {&options.graph, options.graph.rooms.empty() ? 0U : 1U};
}

// The rooms that every seed has. The graphs are valid.
inline int fewest_rooms(const FlowOptions& options) {
  int fewest = max_rooms;
  const auto count = [&](const Graph& graph) {
    List<int> sure(graph.rooms.size(), 1);
    for (const RoomWish& wish : graph.wishes)
      sure[wish.room] = wish.chance < 100 ? 0 : wish.repeat.least;
    const Result<List<Branch>> branches = BranchFinder(graph).run();
    for (std::size_t i = 0; branches && i < branches->size(); ++i) {
      for (const RoomId room : (*branches)[i].rooms)
        sure[room] *= graph.attachments[i].chance / 100;
    }
    int rooms = 0;
    for (const int each : sure) rooms += each;
    fewest = lesser(fewest, rooms);
  };
  for (const Graph& graph : graphs_of(options)) count(graph);
  for (int number = 0;
       graphs_of(options).empty() && number < (options.templates ? flow_samples : 1); ++number)
    count(sample_flow(true, number));
  return fewest;
}

// What messages call one of several graphs.
inline std::string graph_label(std::size_t index) { return say({"graphs[", index, "]: "}); }

inline Error of_graph(const FlowOptions& options, std::size_t index, const Error& error) {
  return options.graphs.size() > 1 ? fail(error.code, {graph_label(index), error}) : error;
}

// Each warning begins with its graph's label, or with `lone` if there is just one.
template <class Warn>
void warn_of_each_graph(const FlowOptions& options, const char* lone,
                        std::vector<std::string>& warnings, Warn warn) {
  const std::span<const Graph> graphs = graphs_of(options);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    std::vector<std::string> own;
    warn(graphs[i], own);
    for (const std::string& warning : own)
      warnings.push_back((graphs.size() > 1 ? graph_label(i) : lone) + warning);
  }
}

inline Result<void> validate_graphs(const FlowOptions& options) {
  if (!options.graphs.empty() && !options.graph.rooms.empty())
    return fail(ErrorCode::bad_option, {"both graph and graphs are given; move graph into graphs"});
  const std::span<const Graph> graphs = graphs_of(options);
  if (graphs.size() > max_flow_graphs) {
    return fail(ErrorCode::too_large,
                {"there are ", graphs.size(), " graphs; the most is ", max_flow_graphs});
  }
  bool any = graphs.empty();
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    if (auto ok = validate(graphs[i]); !ok) return of_graph(options, i, ok.error());
    any |= graphs[i].weight > 0;
  }
  if (any) return {};
  return fail(ErrorCode::bad_option, {"every graph has a weight of 0; give one a weight of 1"});
}

}  // namespace warren::detail
