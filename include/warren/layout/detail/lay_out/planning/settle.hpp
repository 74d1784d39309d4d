// Decides, without the seed, whether a graph can be laid out and with which portals, or says why
// not. Then it finds the seed's own plan.
//
//     plan with fixed seeds --found--> that plan stands in, should the seed find none
//        ^           | an obstacle
//        '-- make a portal of a link at fault, or refuse if that is not allowed
#pragma once

#include <bit>

#include "warren/core/detail/retry.hpp"
#include "warren/layout/detail/lay_out/planning/crossings.hpp"
#include "warren/layout/detail/lay_out/planning/plan.hpp"

namespace warren::detail {

inline std::string named_room(const Graph& graph, RoomId room) {
  return say({"room \"", graph.label(room), "\""});
}

inline std::string named_link(const Graph& graph, LinkId link) {
  return say({"link ", link, " (", graph.label(graph.links[link].from), " to ",
              graph.label(graph.links[link].to), ")"});
}

class Settler {
 public:
  Settler(const Graph& graph, const Outlines& outlines, Menus& menus, bool portals)
      : portal(graph.links.size()),
        graph_(graph),
        outlines_(outlines),
        menus_(menus),
        portals_(portals) {
    for (LinkId link = 0; link < portal.size(); ++link) {
      if (graph.links[link].jumps()) make_portal(link);
    }
  }

  List<bool> portal;        // By link. Stairs are among them.
  RoomId anchor = no_room;  // For the seed's own plans: see Parts.

  // Finds the plan that stands in, and the portals that it takes. Each turn of the loop makes one
  // more portal, so the links bound it.
  Result<void> settle() {
    if (!menus_.shows_door_width) {
      return fail(ErrorCode::bad_option,
                  {"door_width has no effect, as no link joins two rooms that can both take a "
                   "template with `doors anywhere`; give templates that, draw doorways ",
                   outlines_.door_width, meaning({" wide, or leave it at 1"}, "door_width", 1)});
    }
    for (Random<> fixed(0); !stand_in_;) {
      Planner planner(graph_, portal, outlines_, menus_, fixed);
      Obstacle obstacle = planner.run(tries());
      if (!obstacle) obstacle = confirm(planner);
      if (stand_in_) break;
      const List<LinkId> crossing = obstacle.kind == Obstacle::Kind::crossing
                                        ? find_crossings(graph_, portal)
                                        : List<LinkId>();
      if (!portals_ || !add_portals_for(obstacle, crossing, planner.plan.parts))
        return crossing.empty() ? refusal(obstacle, planner.plan.parts) : refusal(crossing);
    }
    return {};
  }

  // The seed chooses among the plans, but whether there is one never depends on it, and nor does
  // which rooms must have a template of their role. The first round is a short one, and draws on
  // `random`. The others search as long as `settle` did.
  Result<Retried<FlowPlan>> run(Random<>& random, Seed seed) {
    if (outlines_.uniform() && menus_.shows_door_width) {
      Planner planner(graph_, portal, outlines_, menus_, random, anchor);
      if (!planner.run(1)) return Retried<FlowPlan>{std::move(planner.plan)};
    }
    if (auto ok = settle(); !ok) return ok.error();
    const auto round = [&](Seed each) -> Result<FlowPlan> {
      if (each != seed) return search(each);
      Planner own(graph_, portal, outlines_, menus_, random, anchor);
      if (own.run(2) || menus_.strict != by_role_) return Error{};
      return std::move(own.plan);
    };
    return try_own_seed<FlowPlan>(seed, round, [&] { return Result<FlowPlan>(*stand_in_); });
  }

 private:
  [[nodiscard]] int tries() const {
    return to_int(clamped<std::size_t>(4'000 / (graph_.links.size() + 1), 4, 200));
  }

  Result<FlowPlan> search(Seed seed) {
    Random<> random(stream(seed, Stream::flow));
    Planner planner(graph_, portal, outlines_, menus_, random, anchor);
    const Obstacle obstacle = planner.run(tries(), keep_roles_);
    if (!obstacle) return std::move(planner.plan);
    last_obstacle_ = obstacle;
    return Error{};
  }

  // A plan that only luck finds would stand in for most seeds, so it counts as none.
  Obstacle confirm(Planner& found) {
    const auto round = [&](Seed each) { return search(each); };
    keep_roles_ = found.kept_roles;
    Result<FlowPlan> plan =
        outlines_.uniform() ? Result<FlowPlan>(std::move(found.plan)) : try_fixed_seeds(round);
    if (!plan && std::exchange(keep_roles_, false)) plan = try_fixed_seeds(round, 2);
    if (!plan) return last_obstacle_;
    stand_in_.emplace(std::move(*plan));
    by_role_ = menus_.strict;
    return {};
  }

  void make_portal(LinkId link) {
    portal[link] = true;
    ++menus_.pads[graph_.links[link].from];
    ++menus_.pads[graph_.links[link].to];
  }

  // Of a room's links, one on a loop is missed least, and one to a crowded room helps most.
  bool add_portals_for(Obstacle obstacle, const List<LinkId>& crossing, const Parts& parts) {
    for (const LinkId link : crossing) make_portal(link);
    if (!crossing.empty()) return true;
    if (obstacle.kind == Obstacle::Kind::uses) return false;
    std::size_t best = 0;
    for (const End end :
         obstacle.room == no_room ? View<const End>() : parts.ends_at(obstacle.room)) {
      const std::size_t merit = parts.ends_at(room_at(graph_, other_end(end))).size() +
                                (parts.is_bridge(end) ? 0 : 1'000);
      if (merit > best) obstacle.link = link_of(end);
      best = greater(best, merit);
    }
    if (obstacle.link != no_link) make_portal(obstacle.link);
    return obstacle.link != no_link;
  }

  [[nodiscard]] Error refusal(const List<LinkId>& crossing) const {
    std::string list;
    for (std::size_t i = 0; i < lesser<std::size_t>(crossing.size(), 8); ++i)
      list += say({i == 0 ? "" : ", ", named_link(graph_, crossing[i])});
    if (crossing.size() > 8) list += say({" and ", crossing.size() - 8, " more"});
    return fail(ErrorCode::does_not_fit,
                {"the graph cannot be drawn flat: ", list, " would cross other links; take ",
                 crossing.size() == 1 ? "it" : "them", set_to("portals", "true", " out, or set ")});
  }

  Error refusal(Obstacle obstacle, const Parts& parts) {
    constexpr ErrorCode code = ErrorCode::does_not_fit;
    const Error remedy =
        fail(code, {portals_ ? Advice() : set_to("portals", "true", ", or set "),
                    outlines_.has_door_width() ? Advice() : set_to("door_width", 1, ", or set "),
                    outlines_.data.pieces.empty() || outlines_.uniform()
                        ? ""
                        : "; only doorways as wide as a link's corridor pieces count"});
    if (obstacle.kind == Obstacle::Kind::meeting) {
      return fail(code, {named_link(graph_, obstacle.link),
                         " has no doors that can meet: ", offer(2 * obstacle.link, parts), ", and ",
                         offer(2 * obstacle.link + 1, parts), "; draw a doorway to match", remedy});
    }
    const RoomId id = obstacle.room;
    const std::string room = named_room(graph_, id);
    if (menus_.candidates(id).empty()) {
      return fail(code, {room, " has the role ", graph_.names[graph_.rooms[id].role],
                         ", and the set has no template of that role, nor a normal one"});
    }
    if (obstacle.kind == Obstacle::Kind::uses) {
      return fail(code, {"the templates that suit ", room,
                         " are used up by other rooms: ", obstacle.shared + obstacle.lacking,
                         " rooms share ", obstacle.shared, obstacle.shared == 1 ? " use" : " uses",
                         "; draw ", obstacle.lacking, " more, or raise their `uses`"});
    }
    if (obstacle.kind != Obstacle::Kind::doors) {
      return fail(code,
                  {"no order was found for the links of ", room,
                   " in which its doors meet its neighbours' and no links cross; let its templates "
                   "mirror, draw more doorways",
                   remedy});
    }
    int leaving = 0;
    for (const End end : parts.ends_at(id)) leaving += end % 2 == 0 ? 1 : 0;
    const int doors = to_int(parts.ends_at(id).size());
    return fail(
        code, {room, " takes ", doors, doors == 1 ? " door" : " doors",
               outlines_.directed ? say({" (", doors - leaving, " in and ", leaving, " out)"}) : "",
               menus_.pads[id] > 0 ? say({" and floor for ", menus_.pads[id], " portals"}) : "",
               ", and none of its templates allows just that: ", names_of(id),
               "; draw one that does", remedy});
  }

  [[nodiscard]] std::string names_of(RoomId room) const {
    const View<const DesignId> designs = menus_.candidates(room);
    std::string list;
    for (std::size_t i = 0; i < lesser<std::size_t>(designs.size(), 4); ++i)
      list += say({i == 0 ? "" : ", ", outlines_.data.rooms[designs[i]].name});
    return designs.size() > 4 ? say({list, " and ", designs.size() - 4, " more"}) : list;
  }

  std::string offer(End end, const Parts& parts) {
    KindChooser chooser(graph_, parts, outlines_, menus_);
    std::string list;
    for (DoorKinds left = chooser.offered(end, Rings(graph_)); left != 0; left &= left - 1) {
      const DoorKind& kind = outlines_.kinds[std::countr_zero(left)];
      list += say({list.empty() ? "" : " or ", kind.width, " wide",
                   kind.socket.empty() ? "" : say({" with the socket \"", kind.socket, "\""})});
    }
    return say({named_room(graph_, room_at(graph_, end)), " can give it one ", list});
  }

  const Graph& graph_;
  const Outlines& outlines_;
  Menus& menus_;
  bool portals_;
  std::optional<FlowPlan> stand_in_;
  List<bool> by_role_;       // Menus::strict, as it was for `stand_in_`.
  bool keep_roles_ = false;  // Planner::kept_roles, likewise.
  Obstacle last_obstacle_;
};

}  // namespace warren::detail
