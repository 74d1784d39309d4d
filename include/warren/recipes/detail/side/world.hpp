// Grows a metroidvania on the slot grid, one region after another.
//
// A region ends in its prize, and the next begins behind that prize's gate, off a room that the
// player has already passed. Nothing else leads into a region, but for shortcuts that open from
// inside it, so items and keys can only be had in order:
//
//     S - . - . - K - (1)        (1): the first item, behind a key's door (K)
//     |   |
//     k   . = 1 = . - . - (2)    = 1 =: its gate, and k the key
//         |           |
//         . - latch - .
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/model/detail/pace_tree.hpp"
#include "warren/model/detail/slot_tiles.hpp"
#include "warren/recipes/detail/side/powers.hpp"

namespace warren::detail::side {

struct WorldPlan {
  const MetroidvaniaOptions& options;
  View<const Power> powers;
  Size slot;
  int locks;
  bool halls;   // Whether there are rooms of 2x1,
  bool shafts;  // and of 1x2.
};

template <RandomEngine Engine>
class World {
 public:
  World(const WorldPlan& plan, Seed seed)
      : plan_(plan), random_(seed), regions_(to_int(plan.powers.size()) + 1) {
    int side = 4;
    while (side * side < plan.options.rooms) ++side;
    owners_ = Grid<RoomId>({6 * side, 4 * side}, no_room);
    layout_.slot_size = plan.slot;
  }

  // With `choosy`, a world that is large enough for them fails unless it has a loop and a shortcut.
  Result<Layout> grow(bool choosy) {
    const MetroidvaniaOptions& options = plan_.options;
    const int hoards = options.rooms >= 6 * regions_ ? regions_ - 1 : 0;
    const int plain = options.rooms - regions_ - hoards;
    List<int> locked;
    for (int region = 0; region < regions_; ++region)
      locked.push_back(region < plan_.locks ? 1 : 0);
    random_.shuffle(locked);
    bool grown = true;
    for (region_ = 0; region_ < regions_ && grown; ++region_) {
      first_ = to_u32(graph_.rooms.size());
      grown = region_ == 0 ? add_room(rect_at(owners_.bounds().center()), Name::start) == 0
                           : add_gated(region_ - 1, region_, Name::normal);
      const int count = (plain + regions_ - 1 - region_) / regions_;
      for (int i = 1; i < count && grown; ++i) grown = add_plain(3 * i <= 2 * count);
      if (grown) add_doors(false, options.loops);
      grown = grown && add_prize(locked[region_] != 0);
    }
    for (int power = 0; power < hoards && grown; ++power)
      grown = add_gated(power, power + 1, Name::treasure);
    first_ = 0;
    if (grown) add_doors(true, options.shortcuts);
    const bool dull =
        plain >= 5 * regions_ && ((options.loops > 0 && loops_ == 0) ||
                                  (options.shortcuts > 0 && latches_ == 0 && regions_ > 1));
    if (!grown || (choosy && dull))
      return fail(ErrorCode::does_not_fit, {"the rooms found no place"});
    pace();
    crop_to_slots(layout_);
    return std::move(layout_);
  }

 private:
  static constexpr RoomId gate_slot = no_room - 1;

  struct Exit {
    RoomId room = no_room;
    Point cell = {};
    Side side = Side::east;

    [[nodiscard]] Point ahead(int slots) const { return cell + direction(side) * slots; }
  };

  [[nodiscard]] bool is_free(Rect cells) const {
    return all_over(cells, [&](Point cell) { return owners_.get(cell, 0) == no_room; });
  }
  // One that doors may be added to.
  [[nodiscard]] bool is_plain(RoomId room) const {
    return room < graph_.rooms.size() && graph_.rooms[room].role <= Name::normal;
  }

  RoomId add_room(Rect cells, Name role) {
    const std::array<Point, 2> both = {cells.corner(),
                                       Point{cells.right() - 1, cells.bottom() - 1}};
    const RoomId id = add_slot_room(layout_, {both.data(), to_size(cells.size().area())}, 0);
    graph_.rooms[id].role = role;
    graph_.rooms[id].tier = region_;
    owners_.fill(cells, id);
    return id;
  }

  LinkId join(Exit exit, RoomId to, LinkKind kind, int slots = 1) {
    const std::array<Door, 2> doors = {
        {{on_floor(slot_door(exit.cell, exit.side, plan_.slot), 0), exit.side},
         {on_floor(slot_door(exit.ahead(slots), opposite(exit.side), plan_.slot), 0), exit.side}}};
    return graph_.add_link({.from = exit.room, .to = to, .kind = kind},
                           {doors.data(), doors.size()});
  }

  template <class Visit>
  void each_exit(RoomId room, Visit visit) {
    const Range slots = graph_.rooms[room].slots;
    for (std::uint32_t i = 0; i < slots.count; ++i) {
      for (const Side side : all_sides) visit(Exit{room, graph_.slots[slots.first + i].cell, side});
    }
  }

  // Of the exits of the plain rooms from `first` on, the one with the highest score above 0.
  template <class Score>
  Exit best_exit(RoomId first, Score score) {
    Exit best;
    int most = 0;
    for (RoomId room = first; room < graph_.rooms.size(); ++room) {
      if (!is_plain(room)) continue;
      each_exit(room, [&](Exit exit) {
        if (const int own = score(exit); own > most) {
          most = own;
          best = exit;
        }
      });
    }
    return best;
  }

  [[nodiscard]] int free_round(Point cell, int reach) const {
    int count = 0;
    for (const Point each : points_in(rect_at(cell).grown(reach)))
      count += is_free(rect_at(each)) ? 1 : 0;
    return count;
  }

  // The spine goes on from the last room, and the rest branch off it. Both keep close to what is
  // there, so that walls are shared, and mostly level, since each door in a floor is a ladder.
  bool add_plain(bool spine) {
    const RoomId last = to_u32(graph_.rooms.size() - 1);
    const Exit exit = best_exit(greater(first_ + 24, last) - 24, [&](Exit each) {
      if (!is_free(rect_at(each.ahead(1))) || free_round(each.ahead(1), 1) < 3) return 0;
      const bool level = direction(each.side).y == 0;
      const int luck = random_.between(1, 12);
      return 20 + luck + (level ? 3 : 0) + (spine == (each.room == last) ? 12 : 0) -
             free_round(each.ahead(1), 1);
    });
    if (exit.room == no_room) return false;
    Rect cells = rect_at(exit.ahead(1));
    if (random_.chance(plan_.options.large_rooms)) {
      const bool tall =
          plan_.shafts && (!plan_.halls || random_.chance(direction(exit.side).y == 0 ? 65 : 30));
      const Point way = direction(exit.side);
      const int turn = random_.chance(50) ? 1 : -1;
      const Point more =
          tall ? Point{0, way.y != 0 ? way.y : turn} : Point{way.x != 0 ? way.x : turn, 0};
      const Rect large = cells.joined(rect_at(cells.corner() + more));
      if ((tall || plan_.halls) && is_free(large)) cells = large;
    }
    join(exit, add_room(cells, Name::normal), LinkKind::arch);
    return true;
  }

  // Between neighbours that have none: loops within the region in hand, or shortcuts between any
  // two. The first of all is always made.
  void add_doors(bool shortcuts, int percent) {
    int& made = shortcuts ? latches_ : loops_;
    for (RoomId room = first_; room < graph_.rooms.size() && percent > 0; ++room) {
      if (!is_plain(room)) continue;
      each_exit(room, [&](Exit exit) {
        const RoomId other = owners_.get(exit.ahead(1), no_room);
        if (other >= room || !is_plain(other) ||
            (graph_.rooms[other].tier != graph_.rooms[room].tier) != shortcuts ||
            (shortcuts && (direction(exit.side).y != 0 || !graph_.things_in(room).empty())) ||
            graph_.link_between(room, other) != no_link || (!random_.chance(percent) && made > 0))
          return;
        const LinkId link = join(exit, other, shortcuts ? LinkKind::door : LinkKind::arch);
        ++made;
        if (!shortcuts) return;
        const Name latch = graph_.names.intern(say({shortcut_prefix, made}));
        graph_.add_need(link, latch);
        graph_.add_thing({room, ThingKind::item, latch});
      });
    }
  }

  [[nodiscard]] Tree tree_from(RoomId room) {
    const RoomId start = std::exchange(graph_.start, room);
    Tree tree = grow_tree(graph_);
    graph_.start = start;
    return tree;
  }

  // The region's item, or the boss, in a dead end as far in as can be. Its key is far from it.
  bool add_prize(bool locked) {
    const Tree inward = tree_from(first_);
    const Exit exit = best_exit(first_, [&](Exit each) {
      if (direction(each.side).y != 0 || !is_free(rect_at(each.ahead(1)))) return 0;
      return 4 * inward.nodes[each.room].depth + random_.between(1, 5);
    });
    if (exit.room == no_room || exit.room == first_) return false;
    const bool boss = region_ + 1 == regions_;
    prize_ = add_room(rect_at(exit.ahead(1)), boss ? Name::boss : Name::treasure);
    const LinkId door = join(exit, prize_, locked || boss ? LinkKind::door : LinkKind::arch);
    if (locked) {
      graph_.links[door].key = Name::small_key;
      const Tree back = tree_from(prize_);
      RoomId hidden = exit.room;
      const auto score = [&](RoomId room) {
        return back.nodes[room].depth + inward.nodes[room].depth;
      };
      for (RoomId room = first_ + 1; room < prize_; ++room) {
        if (hidden == exit.room || (room != exit.room && score(room) > score(hidden)))
          hidden = room;
      }
      graph_.add_thing({hidden, ThingKind::key, Name::small_key});
    }
    if (boss) {
      graph_.goals.push_back(prize_);
      return true;
    }
    graph_.add_thing({prize_, ThingKind::item, graph_.names.intern(plan_.powers[region_].name)});
    // If it can, the way on is a first use of the item.
    const Exit on = {prize_, exit.ahead(1), exit.side};
    const int slots = slots_of_gate(region_);
    const RoomId beyond = owners_.get(on.ahead(slots), no_room);
    if (is_plain(beyond) && (slots == 1 || is_free(rect_at(on.ahead(1)))))
      add_gate(on, beyond, region_);
    return true;
  }

  [[nodiscard]] int slots_of_gate(int power) const { return plan_.powers[power].piece ? 2 : 1; }

  void add_gate(Exit exit, RoomId to, int power) {
    const int slots = slots_of_gate(power);
    if (slots == 2) owners_[exit.ahead(1)] = gate_slot;
    const LinkId link = join(exit, to, slots == 2 ? LinkKind::arch : LinkKind::door, slots);
    graph_.add_need(link, graph_.names.intern(plan_.powers[power].name));
  }

  // A room behind a power's gate, off one that was seen before the power was won. A region wants
  // space and a short way back to it, and a hoard wants neither.
  bool add_gated(int power, int tier, Name role) {
    const int slots = slots_of_gate(power);
    const Tree back = tree_from(prize_);
    const Exit exit = best_exit(0, [&](Exit each) {
      if (direction(each.side).y != 0 || graph_.rooms[each.room].tier > power ||
          !is_free(rect_at(each.ahead(1)).joined(rect_at(each.ahead(slots)))))
        return 0;
      const int space = free_round(each.ahead(slots), 2);
      const int luck = random_.between(1, 8);
      if (role != Name::normal) return 40 + luck - space / 2;
      return greater(1, 40 + luck + lesser(space, 17) - greater(0, space - 19) -
                            2 * gap(back.nodes[each.room].depth, 4));
    });
    if (exit.room == no_room) return false;
    const RoomId room = add_room(rect_at(exit.ahead(slots)), role);
    graph_.rooms[room].tier = tier;
    add_gate(exit, room, power);
    return true;
  }

  void pace() {
    const Tree tree = grow_tree(graph_);
    pace_tree(graph_, tree);
    for (const Thing& thing : graph_.things) {
      if (!graph_.names[thing.name].starts_with(shortcut_prefix))
        mark_critical(graph_, tree, thing.room);
    }
    for (Room& room : graph_.rooms) {
      if (room.role == Name::normal)
        room.intensity = intensity_at(100 * room.tier / greater(1, regions_ - 1), room.depth + 3);
    }
  }

  const WorldPlan& plan_;
  Random<Engine> random_;
  int regions_;
  Layout layout_;
  Graph& graph_ = layout_.graph;
  Grid<RoomId> owners_;
  int region_ = 0;
  RoomId first_ = 0;  // Of the region in hand.
  RoomId prize_ = 0;  // The last.
  int loops_ = 0;
  int latches_ = 0;
};

}  // namespace warren::detail::side
