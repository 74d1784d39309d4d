// Makes a level in the memory of the one before.
#pragma once

#include "warren/locks/options.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

// What a dungeon keeps from one level to the next.
struct Leftovers {
  Spares spares;
  Layout layout;
  LoopReport loops;
  // Emptying is done by copying these, since a move would drop the memory.
  const Layout no_layout = {};
  const LoopReport no_loops = {};
};

// While it lasts, lists borrow the dungeon's spare blocks. It is a template so that only its users
// compile it.
template <class Kept = Leftovers>
class Reuse {
 public:
  explicit Reuse(Dungeon& dungeon)
      : dungeon_(dungeon),
        kept_(dungeon.working_memory.as<Kept>()),
        outer_(std::exchange(spares_in_use, &kept_.spares)) {}
  Reuse(const Reuse&) = delete;
  Reuse& operator=(const Reuse&) = delete;
  ~Reuse() {
    kept_.spares.write_off_loans();
    spares_in_use = outer_;
  }

  // For all that can fail, so that an error leaves the dungeon as it was. Its graph and the
  // dungeon's take turns.
  Layout& empty_layout() {
    auto& layout = kept_.layout;
    const Graph& last = dungeon_.graph;
    leave_slack(layout.graph.rooms, last.rooms.size());
    leave_slack(layout.graph.links, last.links.size());
    leave_slack(layout.graph.doors, last.doors.size());
    leave_slack(layout.graph.things, last.things.size());
    leave_slack(layout.graph.needs, last.needs.size());
    leave_slack(layout.corridors, layout.corridors.size() + 32);
    return layout = kept_.no_layout;
  }

  LoopReport& empty_loops() {
    auto& loops = kept_.loops;
    const std::size_t count =
        loops.shortcuts.size() + loops.drops.size() + loops.gated.size() + loops.removed.size();
    for (auto* links : {&loops.shortcuts, &loops.drops, &loops.gated}) leave_slack(*links, count);
    leave_slack(loops.removed, count);
    return loops = kept_.no_loops;
  }

  // Leaves the dungeon nothing but its grids, and space for about that many markers.
  void empty_dungeon(std::size_t markers) {
    Dungeon empty = {.floors = std::move(dungeon_.floors),
                     .graph = std::move(dungeon_.graph),
                     .markers = std::move(dungeon_.markers),
                     .working_memory = std::move(dungeon_.working_memory)};
    empty.graph = kept_.no_layout.graph;
    leave_slack(empty.markers, greater(markers, empty.markers.size()));
    dungeon_ = std::move(empty);
  }

 private:
  // Empties a list, with space for a level that needs somewhat more than `count`.
  template <class T>
  static void leave_slack(std::vector<T>& list, std::size_t count) {
    list.clear();
    if (list.capacity() < count + count / 2 + 8) list.reserve(3 * count + 32);
  }

  Dungeon& dungeon_;
  Kept& kept_;
  Spares* outer_;
};

}  // namespace warren::detail
