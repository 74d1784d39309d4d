// What `flow` will take without complaint, though its designer hardly means it.
#pragma once

#include "warren/layout/lay_out.hpp"
#include "warren/locks/detail/advice.hpp"
#include "warren/model/detail/edit_distance.hpp"
#include "warren/recipes/detail/flow/graphs.hpp"
#include "warren/recipes/detail/flow/hosts.hpp"
#include "warren/recipes/detail/flow/open_loops.hpp"
#include "warren/recipes/detail/flow/wishes.hpp"
#include "warren/recipes/flow_options.hpp"
#include "warren/templates/detail/built_in.hpp"

namespace warren::detail {

// A misspelt key shows as one that no link takes, or as a room that cannot be reached.
inline void warn_of_graph(const Graph& graph, std::vector<std::string>& warnings) {
  // A small budget, since the rooms that no key can reach are found without a search.
  const Result<SolveReport> report = solve(graph, {.budget = 100, .steps = false});
  if (!report) return;
  warn_of_twin_doors(graph, warnings);
  warn_of_idle_things(graph, warnings);
  if (report->unreachable.empty()) return;
  const std::size_t others = report->unreachable.size() - 1;
  warnings.push_back(
      say({"no play reaches ", named_room(graph, report->unreachable[0]),
           others > 0 ? say({" or ", others, " more"}) : "", "; is a key or an item misspelt?"}));
}

// Why a room has a normal template in place of one of its role; empty if that is no surprise.
inline std::string why_normal(std::string_view role, const TemplateSet& set) {
  for (const RoomTemplate& design : set.rooms()) {
    if (design.feature || !has_role(design, role)) continue;
    return say({"those of the role ", role, ", such as \"", design.name,
                "\", lack the doorways that its links take, or are used up"});
  }
  for (const std::string& drawn : data_of(set).roles) {
    if (drawn.size() > 2 &&
        edit_distance(role.substr(0, 64), std::string_view(drawn).substr(0, 64)) == 1)
      return say({"none has the role ", role, "; did you mean \"", drawn, "\"?"});
  }
  return "";
}

inline void warn_of_loops(const Graph& graph, const TemplateSet& set, const LayOutOptions& options,
                          std::vector<std::string>& warnings) {
  LayOutOptions wider = options;
  wider.corridor.most = greater(3, options.corridor.most);
  wider.bends = true;
  for (const List<RoomId>& loop : OpenLoops(graph, data_of(set), options).find()) {
    std::string rooms;
    for (const RoomId room : loop)
      rooms += say({rooms.empty() ? "\"" : ", \"", graph.label(room), "\""});
    Advice cure;
    if (wider.corridor != options.corridor)
      cure.set("corridor", say({wider.corridor.least, "..", wider.corridor.most}));
    if (!options.bends) cure.set("bends", "true");
    warnings.push_back(
        say({"the loop of ", rooms,
             " can never close with corridors as asked; add a room to it, or give its ",
             "templates more doorways or `doors anywhere`", cure.text.empty() ? "" : "; or",
             std::string_view(cure.text).substr(cure.text.empty() ? 0 : 1)}));
  }
}

// Warns of each place that a branch may take and would spoil. Returns the rooms that are spoilt in
// the graph as it stands, with each branch at its first place.
inline List<RoomId> warn_of_hosts(const Graph& graph, const TemplateSet& set, int door_width,
                                  std::vector<std::string>& warnings) {
  List<RoomId> spoilt;
  const Result<List<Branch>> branches = BranchFinder(graph).run();
  if (!branches) return spoilt;
  const Hosts hosts(graph, *branches, set, door_width);
  const std::size_t most = warnings.size() + most_warnings_of_a_kind;
  for (std::size_t i = 0; i < branches->size(); ++i) {
    const Link& link = graph.links[graph.attachments[i].link];
    if (hosts.spoils(i, link.from)) spoilt.push_back(link.from);
    for (const RoomId place : (*branches)[i].places) {
      if (!hosts.spoils(i, place) || (hosts.shuns(i, place) && hosts.most_spoilt == 0) ||
          graph.attachments[i].chance == 0 || warnings.size() == most)
        continue;
      warnings.push_back(
          say({"with ", named_room(graph, link.to), " off it, ", named_room(graph, place),
               " takes a normal template: none of the role ", graph.names[graph.rooms[place].role],
               " has a doorway to spare; draw one more, or attach link ", graph.attachments[i].link,
               " elsewhere"}));
    }
  }
  return spoilt;
}

// It lays the graph out once, to see what each room gets.
template <std::same_as<FlowOptions> Options>  // So that only a caller pays to compile lay_out.
void warn_of_roles(const Options& options, std::vector<std::string>& warnings) {
  const TemplateSet& set = options.templates;
  if (!set || options.graph.rooms.empty()) return;
  Graph given = options.graph;
  const List<RoomId> spoilt = warn_of_hosts(given, set, options.layout.door_width, warnings);
  given.attachments.clear();
  wish_for_templates(given);
  std::vector<bool> named(given.rooms.size());
  for (const RoomWish& wish : given.wishes) named[wish.room] = !wish.templates.empty();
  for (RoomWish& wish : given.wishes)
    wish = {wish.room, wish.templates, wish.repeat, wish.chance, wish.floor};
  const LayOutOptions quick = {options.layout.corridor, options.layout.door_width,
                               options.layout.portals, 1};
  const Result<Layout> layout = lay_out(given, set, quick, 0);
  if (!layout) return;
  for (LinkId id = 0; id < given.links.size(); ++id)
    given.links[id].kind = layout->graph.links[id].kind;
  warn_of_loops(given, set, options.layout, warnings);
  const Graph& graph = layout->graph;
  const std::size_t most = warnings.size() + most_warnings_of_a_kind;
  for (RoomId id = 0; id < graph.rooms.size() && warnings.size() < most; ++id) {
    const std::string_view role = graph.names[graph.rooms[id].role];
    const RoomTemplate& design = *set.find(graph.names[graph.rooms[id].template_name]);
    if (named[id] || is_among(id, spoilt) || has_role(design, role)) continue;
    if (const std::string why = why_normal(role, set); !why.empty())
      warnings.push_back(say({named_room(graph, id), " takes a normal template: ", why}));
  }
}

// One warning for the roles that the graphs give and no template has. With only Warren's own rooms
// that is no surprise, nor is it for the roles that a start and a goal get unasked.
inline void warn_of_undrawn_roles(const FlowOptions& options, std::vector<std::string>& warnings) {
  bool has_own = false;
  for (const RoomTemplate& design : options.templates.rooms()) {
    has_own = has_own || (!design.feature && !is_built_in(design) &&
                          side_templates().find(design.name) == nullptr);
  }
  if (!has_own) return;
  std::vector<std::string> roles;
  for (Graph graph : graphs_of(options)) {
    wish_for_templates(graph);
    std::vector<bool> named(graph.rooms.size());
    for (const RoomWish& wish : graph.wishes) named[wish.room] = !wish.templates.empty();
    for (RoomId id = 0; id < graph.rooms.size() && roles.size() < max_template_roles; ++id) {
      const std::string role(graph.names[graph.rooms[id].role]);
      if (named[id] || role.empty() || role == "normal" || is_among(role, roles)) continue;
      // Otherwise some template has it, or warn_of_roles takes it for a misspelling.
      if (why_normal(role, options.templates).empty()) roles.push_back(role);
    }
  }
  if (roles.empty()) return;
  std::string list;
  for (const std::string& role : roles) list += say({list.empty() ? "\"" : ", \"", role, "\""});
  warnings.push_back(
      say({"no template has the role", roles.size() > 1 ? "s " : " ", list,
           ", so such rooms take normal ones; draw some, or add to a template's `roles`"}));
}

// Whether the graph has a role of this template, or names it.
inline bool asks_for(const Graph& graph, const RoomTemplate& design) {
  bool asks = false;
  for (const std::string& role : design.roles) asks |= graph.names.find(role) != Name::none;
  for (const RoomWish& wish : graph.wishes) asks |= is_among(design.name, wish.templates);
  return asks;
}

}  // namespace warren::detail
