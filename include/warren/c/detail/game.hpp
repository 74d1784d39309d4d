// A game in progress: the state of its locks, and a player who may walk tile by tile.
#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include "warren/c/detail/reports.hpp"
#include "warren/io/lock_labels.hpp"
#include "warren/layout/detail/lay_out/door_place.hpp"
#include "warren/locks/hints.hpp"
#include "warren/locks/play.hpp"
#include "warren/query/link_map.hpp"
#include "warren/query/room_map.hpp"
#include "warren/recipes/detail/as_built.hpp"

namespace warren::detail::c {

class GameHandle final : public Handle {
 public:
  static constexpr Kind own_kind = Kind::game;

  GameHandle(std::shared_ptr<const FlatDungeon> flat, State saved, bool resumed,
             SolveOptions options)
      : Handle(own_kind),
        dungeon(flat->document.dungeon),
        state(std::move(saved)),
        flat_(std::move(flat)),
        graph_(dungeon.graph),
        options_(std::move(options)) {
    const Marker* const start = dungeon.find(MarkerKind::start);
    at_ = start != nullptr && !resumed ? start->at : graph_.rooms[state.room].at;
  }

  const Dungeon& dungeon;
  State state;

  WarrenStatus status() {
    const auto lines = [&](std::size_t slot, const std::vector<Name>& names) {
      return lend(slot, item_lines(graph_, std::span<const Name>(names)));
    };
    const bool won =
        std::find(graph_.goals.begin(), graph_.goals.end(), state.room) != graph_.goals.end();
    return {lines(0, state.keys),
            lines(1, state.items),
            lines(2, state.toggles),
            to_int(state.room),
            at_.x,
            at_.y,
            at_.floor,
            won};
  }

  Result<WarrenHint> hint() {
    if (!solver_) {
      options_.from = state;
      Result<Solver> made = Solver::make(graph_as_built(dungeon), options_);
      if (!made) return made.error();
      solver_ = std::move(*made);
    }
    const Result<Hint> found = solver_->hint(state);
    if (!found) return found.error();
    const char* const verdict = word_of(verdict_words, found->verdict);
    if (!found->step || !found->errand) return WarrenHint{verdict, "", "", "", "", -1, -1};
    const Step& step = *found->step;
    return WarrenHint{verdict,
                      word_of(action_words, step.action),
                      flat_->text(step.name),
                      lend(0, explain(graph_, step)),
                      lend(1, explain(graph_, *found->errand)),
                      to_int(step.link),
                      to_int(step.room)};
  }

  Result<void> make(const Step& step) {
    if (step.action == Action::warp && !options_.warp_to_start)
      return malformed({"a warp needs the option warp_to_start"});
    Result<void> ok = play(graph_, state, step);
    if (ok && (step.action == Action::go || step.action == Action::warp)) {
      at_ = graph_.rooms[state.room].at;
      inside_ = no_link;
    }
    return ok;
  }

  // The dungeon must have tiles.
  WarrenMove walk(Side side) {
    news_.clear();
    const bool moved = step_onto(on_floor(at_.point() + direction(side), at_.floor));
    return {news_.c_str(), moved};
  }

 private:
  struct FloorMaps {
    Grid<RoomId> rooms;
    Grid<LinkId> links;
  };

  const char* lend(std::size_t slot, std::string text) {
    return (lent_[slot] = std::move(text)).c_str();
  }
  void tell(const std::string& words) { news_ += (news_.empty() ? "" : "; ") + words; }

  const FloorMaps& maps_of(int floor) {
    const auto [found, added] = maps_.try_emplace(floor);
    if (added) found->second = {room_map(dungeon, floor), link_map(dungeon, floor)};
    return found->second;
  }

  // Spends keys if that is all that it takes.
  bool opens(LinkId id) {
    const Link& link = graph_.links[id];
    const Barrier why = barrier(graph_, state, id, state.room);
    if (why == Barrier::none) return true;
    if (const Step unlock = {Action::unlock, id, Name::none, state.room};
        why == Barrier::key && play(graph_, state, unlock)) {
      tell(explain(graph_, unlock));
      return true;
    }
    std::vector<std::string> labels;
    for (LockLabel& label : lock_labels(graph_, link)) labels.push_back(std::move(label.text));
    tell(labels.empty() || (link.one_way && link.from != state.room)
             ? "it does not open from this side"
             : fmt::format("it is shut: {}", fmt::join(labels, ", ")));
    return false;
  }

  // A link is passed on the step into the room beyond it, so that the player can turn back.
  bool step_onto(Position to) {
    if (!dungeon.walkable(to)) return false;
    for (const Marker& marker : dungeon.markers) {
      if (marker.at != to || !marker.blocks) continue;
      touch_all(to);
      return false;
    }
    const LinkId link = maps_of(to.floor).links[to.point()];
    const RoomId room = maps_of(to.floor).rooms[to.point()];
    if (room != no_room && room != state.room) {
      const bool through = inside_ != no_link && graph_.links[inside_].other(state.room) == room &&
                           play(graph_, state, {Action::go, inside_});
      if (!through) tell("the graph has no way through here");
      if (!through) return false;
    }
    if (room != no_room) inside_ = no_link;
    if (link != no_link && graph_.links[link].jumps()) {
      const std::span<const Door> ends = graph_.doors_of(graph_.links[link]);
      if (opens(link) && play(graph_, state, {Action::go, link}))
        to = ends.front().at == to ? ends.back().at : ends.front().at;
    } else if (link != no_link && link != inside_) {
      if (!opens(link)) return false;
      inside_ = link;
    }
    at_ = to;
    touch_all(to);
    return true;
  }

  void touch_all(Position at) {
    for (const Marker& marker : dungeon.markers) {
      if (marker.at != at || !touch(dungeon, state, marker)) continue;
      const Action action = marker.kind == MarkerKind::key    ? Action::take_key
                            : marker.kind == MarkerKind::item ? Action::take_item
                                                              : Action::flip;
      tell(explain(graph_, {action, no_link, marker.name, state.room}));
    }
  }

  std::shared_ptr<const FlatDungeon> flat_;
  const Graph& graph_;
  SolveOptions options_;
  Position at_;
  LinkId inside_ = no_link;  // The link whose doors or corridor the player is on.
  std::optional<Solver> solver_;
  std::map<int, FloorMaps> maps_;
  std::array<std::string, 3> lent_;
  std::string news_;
};

}  // namespace warren::detail::c
