// The moves worth trying from a position. Each rule here leaves out moves only where some that
// stays wins, or loses, whenever one of those would.
#pragma once

#include "warren/locks/detail/solver/player.hpp"
#include "warren/locks/detail/solver/relevance.hpp"

namespace warren::detail {

class MoveFinder {
 public:
  MoveFinder(const CellGraph& cells, Budget& budget)
      : cells_(cells),
        puzzle_(cells.puzzle),
        budget_(budget),
        closets_(puzzle_.doors.size()),
        all_doors_(puzzle_.keys_held.size()),
        listed_(puzzle_.doors.size()),
        offered_(puzzle_.items.size()),
        wanted_(puzzle_.items.size()),
        item_stages_(puzzle_.items.size(), nothing) {
    for (std::uint32_t door = 0; door < puzzle_.doors.size(); ++door) {
      all_doors_[puzzle_.doors[door].kind] += puzzle_.doors[door].cost;
      closets_[door] = closet_behind(puzzle_.doors[door]);
    }
    for (std::uint32_t stage = 0; stage < cells.stages.size(); ++stage) {
      for (const std::uint32_t id : cells.stages[stage].passages) {
        for (const std::uint32_t bit : puzzle_.bits(puzzle_.passages[id].needs)) {
          std::uint32_t& last = item_stages_[puzzle_.item_of_bit[bit]];
          last = lesser(last, stage);
        }
      }
    }
  }

  // The order does not depend on where in the set the player stands, so that hints hold steady.
  // Unless `reduce`, moves are left out only as `relevance` says. `on_reach(cell)` is told of each
  // cell that a move would bring in reach.
  template <class OnReach>
  void find(Player& player, const Relevance& relevance, bool reduce, OnReach on_reach) {
    player_ = &player;
    reduce = reduce && !player.plain;
    moves.clear();
    sees_goal = false;
    stuck = true;
    doors_.clear();
    listed_.clear();
    const std::uint64_t* const gates = player.gates.words.data();
    for (const std::uint32_t cell : player.set()) {
      for (const Arc arc : cells_.arcs(cell)) {
        ++budget_.work;
        if (!cells_.allows(arc, gates)) continue;
        const bool relevant = arc.passage == nothing || relevance.of_passage(arc.passage);
        const std::uint32_t door = cells_.shut_door(arc, gates);
        if (door != nothing) {
          const KeyDoor& lock = puzzle_.doors[door];
          if (player.hand[lock.kind] >= lock.cost) on_reach(arc.to);
          if (relevant && listed_.add(door)) doors_.push_back(door);
        } else if (!player.contains(arc.to)) {
          on_reach(arc.to);
          sees_goal = sees_goal || cells_.is_goal(arc.to);
          if (relevant && !cells_.is_goal(arc.to))
            moves.push_back({Move::Kind::leave, arc.to, arc.passage});
        }
      }
    }
    stuck = moves.empty() && !sees_goal;
    if (reduce && keep_only_a_gift()) return;
    order_leaves();
    if (player.plain) add_keys();
    if (add_items(relevance, reduce)) return;
    sort(doors_);
    add_doors(reduce);
  }

  List<Move> moves;
  bool sees_goal = false;
  // No move is left to a player who took no key without need. A lazy one may have further moves.
  bool stuck = false;

  // Where neighbourhoods can part, it may matter which key in reach pays for a door. Unless
  // `every_key`, the first does; `doubtful` is then set if another choice might leave someone
  // stuck.
  bool every_key = false;
  bool doubtful = false;

 private:
  // A dead end behind a plain door, that holds nothing but keys for doors like it.
  struct Closet {
    std::uint32_t outside = nothing;  // The region at the other end; nothing if it is no closet.
    int keys = 0;
  };

  [[nodiscard]] Closet closet_behind(const KeyDoor& door) const {
    const Passage& passage = puzzle_.passages[door.passage];
    if (passage.one_way || passage.toggle != nothing || passage.unless.count > 0) return {};
    if (passage.from == passage.to || !puzzle_.allows(Shortcut::closets)) return {};
    for (const std::uint32_t id : {passage.to, passage.from}) {
      const Region& region = puzzle_.regions[id];
      bool bare = region.via != nothing && !region.goal && !region.forced && !region.has_lever &&
                  puzzle_.exits.next(puzzle_.exits.first(id)) == Exits::end;
      for (const std::uint32_t pickup : cells_.pickups_in(id))
        bare = bare && puzzle_.pickups[pickup].kind == door.kind;
      if (bare) return {passage.from ^ passage.to ^ id, to_int(cells_.pickups_in(id).size())};
    }
    return {};
  }

  std::uint32_t neighbourhood_of(std::uint32_t pickup) {
    return player_->neighbourhood(puzzle_.region_of[puzzle_.pickups[pickup].room]);
  }

  // Harmless gifts that the player can walk back from are as good as any pickup.
  bool keep_only_a_gift() {
    if (!player_->takes_all() || !puzzle_.allows(Shortcut::gifts_first)) return false;
    Move best = {Move::Kind::leave, nothing};
    for (const Move move : moves) {
      const std::uint32_t region = cells_.region(move.target);
      bool harmless = !cells_.is_one_way({move.target, move.key}) &&
                      puzzle_.passages[move.key].unless.count == 0 && player_->awaits(region);
      for (const std::uint32_t id : cells_.pickups_in(region))
        harmless = harmless && !puzzle_.harms(puzzle_.pickups[id]);
      if (harmless && (best.target == nothing || cells_.before(move.target, best.target)))
        best.target = move.target;
    }
    if (best.target != nothing) moves.assign(1, best);
    return best.target != nothing;
  }

  void order_leaves() {
    sort(moves, [&](Move a, Move b) { return cells_.before(a.target, b.target); });
    std::size_t kept = 0;
    for (const Move move : moves) {
      if (kept == 0 || moves[kept - 1].target != move.target)
        moves[kept++] = {Move::Kind::leave, move.target};
    }
    moves.resize(kept);
  }

  void add_keys() {
    for (const std::uint32_t id : player_->pickups_in_reach()) {
      if (puzzle_.pickups[id].kind == nothing || player_->has_taken(id)) continue;
      moves.push_back({Move::Kind::take, id});
      stuck = false;
    }
  }

  // True if one of them is the only move worth trying: an item that joins nothing new.
  bool add_items(const Relevance& relevance, bool reduce) {
    const std::size_t first = moves.size();
    offered_.clear();
    for (const std::uint32_t id : player_->pickups_in_reach()) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (pickup.item == nothing || player_->has_taken(id) || !relevance.of(pickup)) continue;
      const bool repeated = !offered_.add(pickup.item);
      bool twin = false;
      for (std::size_t i = first; repeated && i < moves.size() && !twin; ++i, ++budget_.work) {
        twin = puzzle_.pickups[moves[i].target].item == pickup.item &&
               neighbourhood_of(moves[i].target) == neighbourhood_of(id);
      }
      if (twin) continue;
      if (!puzzle_.harms(pickup)) {
        moves.push_back({Move::Kind::take, id});
        continue;
      }
      const std::size_t before = moves.size();
      budget_.work += to_int(player_->set().size() / 4);
      for (const std::uint32_t cell : player_->set()) {
        if (cells_.region(cell) == puzzle_.region_of[pickup.room])
          moves.push_back({Move::Kind::take, id, nothing, cell});
      }
      View<Move> added(moves.data() + before, moves.size() - before);
      sort(added, [&](Move a, Move b) { return cells_.before(a.cell, b.cell); });
    }
    if (moves.size() == first) return false;
    stuck = false;
    if (!reduce || !puzzle_.allows(Shortcut::idle_items_first)) return false;
    wanted_.clear();
    for (const std::uint32_t id : player_->stage().passages) {
      const Passage& passage = puzzle_.passages[id];
      if (passage.needs.count == 0) continue;
      const bool inside =
          player_->reaches(passage.from) && player_->reaches(passage.to) &&
          passage.door == nothing &&
          player_->neighbourhood(passage.from) == player_->neighbourhood(passage.to);
      for (std::size_t i = 0; !inside && i < passage.needs.count; ++i)
        wanted_.add(puzzle_.item_of_bit[puzzle_.bits(passage.needs)[i]]);
    }
    for (std::size_t i = first; i < moves.size(); ++i) {
      const std::uint32_t item = puzzle_.pickups[moves[i].target].item;
      if (wanted_[item] || puzzle_.items[item].harmful ||
          item_stages_[item] < cells_.stage_of(player_->cell))
        continue;
      moves.assign(1, moves[i]);
      return true;
    }
    return false;
  }

  // The keys of one kind that a lazy player has passed.
  struct Purse {
    std::uint32_t kind = nothing;
    int in_reach = 0;
    int elsewhere = 0;
    int spent_elsewhere = 0;
    List<std::uint32_t> choices;  // The ones worth paying with.
  };

  // Keys in reach go first, and those of earlier stages last: a key that the player may yet come
  // back to is the one to be rid of.
  void count_passed_keys(std::uint32_t kind) {
    Purse& purse = purse_;
    if (std::exchange(purse.kind, kind) == kind) return;
    purse.in_reach = purse.spent_elsewhere = 0;
    purse.elsewhere = player_->passed[kind];
    purse.choices.clear();
    if (!player_->lazy) return;
    const bool any_may_matter = every_key && player_->stage().splits;
    for (const bool in_reach : {true, false}) {
      for (const std::uint32_t id : player_->stage().pickups) {
        const Pickup& pickup = puzzle_.pickups[id];
        if (pickup.kind != kind || player_->reaches(puzzle_.region_of[pickup.room]) != in_reach)
          continue;
        if (!in_reach && player_->has_taken(id)) ++purse.spent_elsewhere;
        if (!player_->has_passed(id)) continue;
        bool worth_it = any_may_matter || purse.in_reach == 0;
        ++(in_reach ? purse.in_reach : purse.elsewhere);
        budget_.work += to_int(purse.choices.size());
        for (const std::uint32_t other : purse.choices)
          worth_it = worth_it && neighbourhood_of(other) != neighbourhood_of(id);
        if (worth_it) purse.choices.push_back(id);
      }
    }
    if (purse.choices.empty() && player_->passed[kind] > 0)
      purse.choices.push_back(Move::from_earlier_stage);
    budget_.work += 2 * to_int(player_->stage().pickups.size());
  }

  // A closet that pays back just what it costs can be opened at once, and to win so can one that
  // pays more. But a lazy player may keep it for later, to be rid of a key that they cannot leave
  // lying. With a key in hand for every door of its kind, to open one is no choice either.
  bool is_no_choice(std::uint32_t door, Move& move) {
    const auto [passage, kind, cost] = puzzle_.doors[door];
    const Stage& stage = player_->stage();
    const bool keep = !player_->takes_all() && (stage.gives_keys || (every_key && stage.splits));
    const Closet closet = keep ? Closet{} : closets_[door];
    const int hand = player_->hand[kind];
    move = {Move::Kind::unlock, door};
    if (hand >= cost) {
      if (closet.outside != nothing && (player_->lazy ? closet.keys == cost : closet.keys >= cost))
        return true;
      return player_->takes_all() && puzzle_.allows(Shortcut::keys_for_all_doors) &&
             hand >= all_doors_[kind] - opened_here(kind);
    }
    if (closet.outside == nothing || closet.keys != cost || hand + 1 < cost) return false;
    for (const std::uint32_t key : player_->pickups_in_reach()) {
      if (puzzle_.pickups[key].kind != kind || !player_->has_passed(key)) continue;
      move.key = key;
      if (neighbourhood_of(key) == player_->neighbourhood(closet.outside)) return true;
    }
    return false;
  }

  int opened_here(std::uint32_t kind) {
    if (std::exchange(opened_kind_, kind) == kind) return opened_;
    opened_ = 0;
    for (const std::uint32_t door : player_->stage().doors) {
      if (puzzle_.doors[door].kind == kind && player_->gates[cells_.door_bit(door)])
        opened_ += puzzle_.doors[door].cost;
    }
    budget_.work += to_int(player_->stage().doors.size());
    return opened_;
  }

  // Whether an earlier door in sight is a closet just like this one.
  bool has_twin(std::size_t index) {
    const KeyDoor& lock = puzzle_.doors[doors_[index]];
    const Closet closet = closets_[doors_[index]];
    for (std::size_t i = index; closet.outside != nothing && i-- > 0; ++budget_.work) {
      const KeyDoor& other = puzzle_.doors[doors_[i]];
      const Closet like = closets_[doors_[i]];
      if (like.outside != nothing && like.keys == closet.keys && other.kind == lock.kind &&
          other.cost == lock.cost &&
          player_->neighbourhood(like.outside) == player_->neighbourhood(closet.outside)) {
        return true;
      }
    }
    return false;
  }

  void add_doors(bool reduce) {
    purse_.kind = opened_kind_ = nothing;
    bool surely_moves = !stuck;
    for (std::size_t i = 0; i < doors_.size(); ++i) {
      const auto [passage, kind, cost] = puzzle_.doors[doors_[i]];
      if (Move only; reduce && is_no_choice(doors_[i], only)) {
        moves.assign(1, only);
        stuck = false;
        return;
      }
      count_passed_keys(kind);
      const int lack = cost - player_->hand[kind];
      stuck = stuck && lack > purse_.in_reach;
      surely_moves = surely_moves || lack <= greater(0, purse_.in_reach - purse_.spent_elsewhere);
      if (lack > purse_.in_reach + purse_.elsewhere || (reduce && has_twin(i))) continue;
      if (lack <= 0) moves.push_back({Move::Kind::unlock, doors_[i]});
      for (std::size_t j = 0; lack > 0 && j < purse_.choices.size(); ++j) {
        moves.push_back({lack == 1 ? Move::Kind::unlock : Move::Kind::borrow,
                         lack == 1 ? doors_[i] : kind, purse_.choices[j]});
      }
    }
    doubtful = doubtful || (!surely_moves && !stuck && player_->stage().splits);
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  Budget& budget_;
  Player* player_ = nullptr;
  List<Closet> closets_;  // By door.
  List<int> all_doors_;   // What they cost together, by kind.
  List<std::uint32_t> doors_;
  Marks listed_;
  Marks offered_;  // By item.
  Marks wanted_;
  List<std::uint32_t> item_stages_;  // The last that needs each item.
  Purse purse_;
  std::uint32_t opened_kind_ = nothing;
  int opened_ = 0;
};

}  // namespace warren::detail
