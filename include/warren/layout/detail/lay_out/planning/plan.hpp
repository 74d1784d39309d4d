// All that is settled before any room is placed. A plan can always be built. The planner
//
//   1. checks that each room, taken alone, has a template with doors for its links;
//   2. draws the loops of each part flat, and chooses which face is the outside;
//   3. gives each link a kind of door;
//   4. puts the bridges into the rings, and gives each room its menu;
//   5. reserves a template for each room;
//   6. gives each link its turn to be built.
#pragma once

#include "warren/layout/detail/lay_out/planning/door_kinds.hpp"
#include "warren/layout/detail/lay_out/planning/reservations.hpp"

namespace warren::detail {

struct FlowPlan {
  Parts parts;
  Rings rings = {};
  List<DoorKinds> kinds = {};     // By link: just one.
  List<std::uint32_t> menu = {};  // By room: an index into Menus::menus.
  Reservations reserved = {};
  List<bool> outer = {};          // By end: whether it has the outside of its part on its left.
  List<std::uint32_t> turn = {};  // By end: lower ones are built first.

  [[nodiscard]] Want want(End end) const { return {kinds[link_of(end)], end % 2 == 0}; }
};

// What stood in the way of a plan.
struct Obstacle {
  enum class Kind : std::uint8_t {
    none,
    doors,     // No template of the room has doors for its links.
    meeting,   // The link's two rooms have no kind of door in common.
    order,     // The room has the doors, but in no order that works.
    crossing,  // Links would cross.
    uses       // Other rooms have used up the room's templates.
  };
  Kind kind = Kind::none;
  RoomId room = no_room;
  LinkId link = no_link;
  int lacking = 0;  // These two are as in Reservations.
  int shared = 0;

  explicit operator bool() const { return kind != Kind::none; }
};

class Planner {
 public:
  Planner(const Graph& graph, const List<bool>& portal, const Outlines& outlines, Menus& menus,
          Random<>& random, RoomId anchor = no_room)
      : plan{Parts(graph, portal, anchor)},
        graph_(graph),
        portal_(portal),
        outlines_(outlines),
        menus_(menus),
        random_(random) {}

  FlowPlan plan;
  bool kept_roles = false;  // Whether each room that can has a template of its role.

  // Where all doors are alike, one try is exact. Otherwise each try is with another drawing. It
  // keeps the roles if it can, or just as `keep_roles` says.
  Obstacle run(int tries, std::optional<bool> keep_roles = {}) {
    const Rings blank(graph_);
    Obstacle obstacle;
    for (const bool by_role : {true, false}) {
      if (by_role != keep_roles.value_or(by_role)) continue;
      kept_roles = by_role;
      chooser_.reset();
      obstacle = examine_rooms(blank, by_role);
      if (obstacle) continue;
      const List<DoorKinds> possible = chooser_.kinds;
      for (int left = outlines_.uniform() ? 1 : tries; left > 0; --left) {
        chooser_.kinds = possible;
        obstacle = attempt(tries);
        if (!obstacle) return obstacle;
        if (obstacle.kind == Obstacle::Kind::crossing) break;
      }
      if (outlines_.uniform()) break;
    }
    return obstacle;
  }

 private:
  Obstacle examine_rooms(const Rings& blank, bool by_role) {
    for (RoomId room = 0; room < graph_.rooms.size(); ++room) {
      menus_.strict[room] = by_role;
      if (chooser_.fits(room, blank)) continue;
      menus_.strict[room] = false;
      if (!chooser_.fits(room, blank)) return {Obstacle::Kind::doors, room};
    }
    if (outlines_.uniform()) return {};
    for (LinkId link = 0; link < graph_.links.size(); ++link) {
      if (!portal_[link] &&
          (chooser_.offered(2 * link, blank) & chooser_.offered(2 * link + 1, blank)) == 0)
        return {Obstacle::Kind::meeting, no_room, link};
    }
    return chooser_.narrow_all(blank) ? Obstacle{}
                                      : Obstacle{Obstacle::Kind::order, chooser_.stuck};
  }

  Obstacle attempt(int tries) {
    plan.rings = Rings(graph_);
    plan.outer.assign(2 * graph_.links.size(), false);
    outside_.assign(plan.parts.all.size(), no_end);
    Embedder embedder(graph_, plan.parts, chooser_, random_);
    for (std::uint32_t id = 0; id < plan.parts.all.size(); ++id) {
      if (!draw_part(id, embedder, outlines_.uniform() ? 1 : tries))
        return {Obstacle::Kind::crossing, embedder.stuck};
    }
    if (!outlines_.uniform() && !chooser_.choose(plan.rings, portal_, random_))
      return {Obstacle::Kind::order, chooser_.stuck};
    plan.kinds = chooser_.kinds;
    plan.menu.resize(graph_.rooms.size());
    for (RoomId room = 0; room < graph_.rooms.size(); ++room) {
      add_bridges(room);
      plan.menu[room] = menus_.menu_for(room, chooser_.requests_at(room, plan.rings));
    }
    if (const RoomId room = plan.reserved.make(outlines_.data, menus_.menus, plan.menu);
        room != no_room)
      return {Obstacle::Kind::uses, room, no_link, plan.reserved.lacking, plan.reserved.shared};
    give_turns();
    return {};
  }

  // A branch inside a loop makes the loop go round it, so the best drawing has most on the outside.
  bool draw_part(std::uint32_t id, Embedder<KindChooser>& embedder, int tries) {
    const GraphPart& part = plan.parts.all[id];
    const View<const RoomId> rooms = plan.parts.rooms_of(part);
    std::size_t ends = 0;
    for (const RoomId room : rooms) {
      for (const End end : plan.parts.ends_at(room)) ends += plan.parts.is_bridge(end) ? 0U : 1U;
    }
    if (ends == 0) return true;
    const std::size_t loops = ends / 2 - rooms.size() + 1;
    const std::size_t most = loops == 1 ? 1 : lesser<std::size_t>(4 * loops, 16);
    auto wanted = clamped<std::size_t>(20'000 / (ends * loops), 1, most);  // Drawings to compare.
    std::int64_t best = -1;
    while (wanted > 0 && tries > 0) {
      if (!embedder.draw(part)) {
        --tries;
        continue;
      }
      --wanted;
      const auto [merit, outside] = best_face(part, embedder.rings);
      if (merit <= best) continue;
      best = merit;
      outside_[id] = outside;
      for (const RoomId room : rooms) {
        plan.rings.first[room] = embedder.rings.first[room];
        for (const End end : plan.parts.ends_at(room))
          plan.rings.next[end] = embedder.rings.next[end];
      }
    }
    mark_outside(outside_[id], true);
    return best >= 0;
  }

  // The face to have outside, and its merit. The way into the part counts above all else.
  std::pair<std::int64_t, End> best_face(const GraphPart& part, const Rings& rings) {
    std::pair<std::int64_t, End> best = {-1, no_end};
    List<bool> seen(rings.next.size());
    List<End> counted(graph_.rooms.size(), no_end);
    for (const RoomId room : plan.parts.rooms_of(part)) {
      rings.each_end(room, [&](End face) {
        std::int64_t merit = 0;
        for (End end = face; !std::exchange(seen[end], true); end = rings.round_face(end)) {
          const RoomId on = room_at(graph_, end);
          if (std::exchange(counted[on], face) == face) continue;
          ++merit;
          for (const End branch : plan.parts.ends_at(on)) {
            if (branch == part.entry) {
              merit += std::int64_t{1} << 32;
            } else if (plan.parts.is_bridge(branch)) {
              merit += 8 + 4 * plan.parts.weight_beyond(branch);
            }
          }
        }
        if (merit > best.first) best = {merit, face};
      });
    }
    return best;
  }

  void mark_outside(End face, bool outer) {
    for (End end = face; end != no_end && plan.outer[end] != outer;
         end = next_on_loop(other_end(end)))
      plan.outer[end] = outer;
  }

  [[nodiscard]] End next_on_loop(End end) const {
    do {
      end = plan.rings.next[end];
    } while (plan.parts.is_bridge(end));
    return end;
  }

  // They go on the outside, in any order, if the room's doors allow that. If not, the ring becomes
  // one that they do allow.
  void add_bridges(RoomId room) {
    Rings& rings = plan.rings;
    const View<const DoorRequest> requests = chooser_.requests_at(room, rings);
    order_.clear();
    if (!outlines_.uniform() && menus_.find_order(room, requests, chooser_.ordered)) {
      for (const DoorRequest& request : menus_.found_order) order_.push_back(request.end);
    }
    End corner = rings.first[room];
    rings.each_end(room, [&](End end) { corner = plan.outer[rings.next[end]] ? end : corner; });
    bridges_.clear();
    for (std::size_t i = chooser_.ordered; i < requests.size(); ++i)
      bridges_.push_back(requests[i].end);
    random_.shuffle(bridges_);
    for (const End end : bridges_) {
      rings.insert(room, corner, end);
      corner = end;
    }
    if (chooser_.allows(room, rings)) return;
    for (std::size_t i = 0; i < order_.size(); ++i)
      rings.insert(room, i == 0 ? no_end : order_[i - 1], order_[i]);
  }

  // What lies inside a part's loops comes before the loops. Then each room next to it is placed,
  // and then their branches are finished, lightest first. So few links are ever left waiting.
  void give_turns() {
    const Parts& parts = plan.parts;
    plan.turn.assign(plan.outer.size(), 0);
    List<std::pair<std::uint32_t, bool>> jobs;  // A part, and whether its inside is done.
    for (const std::uint32_t root : parts.roots) jobs.push_back({root, false});
    for (std::uint32_t turn = 0; !jobs.empty();) {
      const std::uint32_t id = jobs.back().first;
      const bool inside_done = jobs.back().second;
      jobs.pop_back();
      const GraphPart& part = parts.all[id];
      if (!inside_done) {
        enter(id, ++turn);
        jobs.push_back({id, true});
      }
      ++turn;
      bridges_.clear();
      parts.each_branch(part, [&](End end) {
        if (plan.outer[end] == inside_done) bridges_.push_back(end);
      });
      sort(bridges_, [&](End a, End b) { return parts.weight_beyond(a) > parts.weight_beyond(b); });
      for (const RoomId room : inside_done ? parts.rooms_of(part) : View<const RoomId>()) {
        for (const End end : parts.ends_at(room))
          plan.turn[end] = parts.is_bridge(end) ? plan.turn[end] : turn;
      }
      for (const End end : bridges_) {
        if (inside_done && outside_[parts.beyond(end)] == no_end) plan.turn[end] = ++turn;
        jobs.push_back({parts.beyond(end), false});
      }
    }
  }

  // The way in is on the outside, wherever the doors had it put.
  void enter(std::uint32_t id, std::uint32_t turn) {
    const GraphPart& part = plan.parts.all[id];
    const bool lone = outside_[id] == no_end;
    if (part.entry != no_end) {
      if (plan.turn[other_end(part.entry)] == 0) plan.turn[other_end(part.entry)] = turn;
      mark_outside(outside_[id], false);
      if (!lone) mark_outside(next_on_loop(part.entry), true);
    }
    plan.parts.each_branch(
        part, [&](End end) { plan.outer[end] = lone || plan.outer[next_on_loop(end)]; });
  }

  const Graph& graph_;
  const List<bool>& portal_;
  const Outlines& outlines_;
  Menus& menus_;
  Random<>& random_;
  KindChooser chooser_{graph_, plan.parts, outlines_, menus_};
  List<End> outside_;  // By part: an end on its outer face, or no_end if it has no loop.
  List<End> order_;
  List<End> bridges_;
};

}  // namespace warren::detail
