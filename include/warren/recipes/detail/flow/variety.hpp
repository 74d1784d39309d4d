// The seed's graph, out of all that the options allow. All are proved, whichever it is.
#pragma once

#include "warren/layout/detail/lay_out/lay_out.hpp"
#include "warren/recipes/detail/flow/graphs.hpp"
#include "warren/recipes/detail/flow/looped_locks.hpp"
#include "warren/recipes/detail/flow/redrawing.hpp"
#include "warren/recipes/detail/flow/variants.hpp"

namespace warren::detail {

// `vet(graph, states)` readies a graph that has no attachments, and solves it within `states`
// unless that is 0. `build(graph, seed)` lays that out, and succeeds on every seed or on none.
template <RandomEngine Engine, class Vet, class Build>
class Variety {
 public:
  // The graphs must pass validate_graphs.
  Variety(const FlowOptions& options, const TemplateSet& set, const Puzzle& puzzle, Vet vet,
          Build build)
      : options_(options), set_(set), puzzle_(puzzle), vet_(vet), build_(build) {}

  [[nodiscard]] Result<Layout> run(Seed seed) const {
    const std::span<const Graph> graphs = graphs_of(options_);
    const Seed own = stream(seed, Stream::wishes);
    const std::size_t picked = pick(graphs, own.split(-2));
    const bool varied = graphs.size() > 1 || !graphs[0].attachments.empty();
    Graph graph = varied ? Graph() : graphs[0];
    for (std::size_t i = 0; varied && i < graphs.size(); ++i) {
      Result<Graph> variant = proved_variant(graphs[i], own.split(-3));
      if (!variant) return of_graph(options_, i, variant.error());
      if (i == picked) graph = std::move(*variant);
    }
    graph.weight = 1;
    graph.picked = graphs.size() > 1 ? std::optional(to_int(picked)) : std::nullopt;
    if (auto ok = vet_(graph, varied ? 0 : SolveOptions().budget); !ok) return ok.error();
    return build_(graph, seed);
  }

 private:
  static std::size_t pick(std::span<const Graph> graphs, Seed seed) {
    if (graphs.size() == 1) return 0;
    int all = 0;
    for (const Graph& graph : graphs) all += graph.weight;
    int roll = Random<Engine>(seed).between(0, all - 1);
    std::size_t picked = 0;
    while ((roll -= graphs[picked].weight) >= 0) ++picked;
    return picked;
  }

  [[nodiscard]] Result<Graph> proved_variant(const Graph& graph, Seed seed) const {
    if (auto ok = small_enough(graph); !ok) return ok.error();
    const Result<List<Branch>> branches = BranchFinder(graph).run();
    if (!branches) return branches.error();
    std::size_t added = 0;
    for (const RoomWish& wish : graph.wishes) added += to_size(wish.repeat.most - 1);
    const Proof proof = proof_for(graph, added);
    const auto prove = [&](Graph variant, std::int64_t states) -> Result<void> {
      if (auto ok = vet_(variant, states); !ok) return ok;
      if (proof != Proof::by_layout && has_plans(variant)) return {};
      const Result<Layout> layout = build_(variant, 0);
      return layout ? Result<void>() : layout.error();
    };
    const Hosts hosts(graph, *branches, set_, options_.layout.door_width);
    return Variants<Engine, decltype(prove)>(graph, *branches, hosts, proof,
                                             graph.links.size() + added, prove)
        .run(seed);
  }

  // `added` is the most rooms that chains add.
  [[nodiscard]] Proof proof_for(const Graph& graph, std::size_t added) const {
    const LayOutOptions& layout = options_.layout;
    if (has_hard_rules(graph, layout)) return Proof::by_layout;
    int varied = 0;
    for (const RoomWish& wish : graph.wishes) {
      if (wish.has_place()) return Proof::by_layout;
      varied += varies(wish) ? 1 : 0;
    }
    std::int64_t side = 0;
    bool linked = layout.door_width != 1 || layout.portals || !puzzle_.empty() || !faultless(set_);
    linked |= !set_.corridors().empty();
    for (const RoomTemplate& design : set_.rooms()) {
      side = greater<std::int64_t>(side, greater(design.size.width, design.size.height));
      linked |= design.uses > 0 && !design.feature;
    }
    if (to_int(graph.rooms.size() + added) * (side + layout.corridor.most) > max_square ||
        varied * most_tries_for_a_wish > mending_budget(graph.links.size() + added))
      return Proof::by_layout;
    return linked || !Outlines(data_of(set_), 1).uniform() ? Proof::by_plan : Proof::by_room;
  }

  // With the fewest rooms and with the most. Where there is space, that is all that `build` asks.
  [[nodiscard]] bool has_plans(const Graph& graph) const {
    const auto has_plan = [&](const List<Grant>& grants) {
      Graph granted = grant_wishes(graph, grants);
      return small_enough(granted) && can_plan(granted, data_of(set_), options_.layout) &&
             lock_keeping_loops<Engine>(granted, puzzle_, 0);
    };
    const List<Grant> fewest = draw_grants<Engine>(graph, Amount::fewest, 0);
    const List<Grant> most = draw_grants<Engine>(graph, Amount::most, 0);
    return has_plan(fewest) && (most == fewest || has_plan(most));
  }

  const FlowOptions& options_;
  const TemplateSet& set_;
  const Puzzle& puzzle_;
  Vet vet_;
  Build build_;
};

}  // namespace warren::detail
