// The puzzle with its toggles unfolded, and cut into stages at the links that never lead back.
//
// A cell is a region with a state of the toggles that matter there. A stage is a set of regions
// that would all reach each other with every lock open. A player who leaves one is done with its
// doors and pickups, so each stage numbers its own from the same bit, and a long chain costs no
// width.
#pragma once

#include "warren/core/detail/components.hpp"
#include "warren/locks/detail/solver/toggles.hpp"

namespace warren::detail {

struct Arc {
  std::uint32_t to = 0;
  std::uint32_t passage = nothing;  // Nothing for a warp.
};

struct Stage {
  List<std::uint32_t> passages;  // The live ones that leave its regions.
  List<std::uint32_t> doors;
  List<std::uint32_t> pickups;
  std::uint32_t gate_bits = 0;  // Its doors, and its forced regions.
  bool gives_keys = false;      // A forced room in it holds one.
  bool fragile = false;         // An item can shut one of its passages.
  bool strands = false;         // Some move in it, or out of it, may have no way back.
  bool splits = false;          // Regions that reach each other now may not do so later.
};

class CellGraph {
 public:
  // Words of toggles over all cells, and arcs.
  static constexpr std::size_t most_words = 1U << 21;

  // Unless complete(), there are too many cells, and nothing else holds.
  CellGraph(const PuzzleGraph& of, const ToggleScopes& scopes)
      : puzzle(of), scopes_(scopes), row_(1 + scopes.width()) {
    table_.reset(row_.size());
    List<std::uint64_t> toggles = puzzle.toggles_on.words;
    toggles.resize(scopes.width());
    table_.intern(row_of(puzzle.first_region(), toggles.data()));
    for (std::uint32_t cell = 0; cell < table_.size() && complete_; ++cell) {
      first_arc_.push_back(to_u32(arcs_.size()));
      for (std::size_t i = 0; i < toggles.size(); ++i) toggles[i] = table_[cell][1 + i];
      add_arcs(region(cell), toggles);
    }
    first_arc_.push_back(to_u32(arcs_.size()));
    if (complete_) find_stages();
  }

  [[nodiscard]] bool complete() const { return complete_; }
  [[nodiscard]] std::uint32_t size() const { return table_.size(); }  // The player is in cell 0.
  [[nodiscard]] std::uint32_t region(std::uint32_t cell) const { return to_u32(table_[cell][0]); }
  [[nodiscard]] bool is_goal(std::uint32_t cell) const { return puzzle.regions[region(cell)].goal; }
  [[nodiscard]] View<const Arc> arcs(std::uint32_t cell) const {
    return {arcs_.data() + first_arc_[cell], first_arc_[cell + 1] - first_arc_[cell]};
  }
  std::uint32_t find(std::uint32_t region, const std::uint64_t* toggles) const {
    return table_.find(row_of(region, toggles));
  }
  // An order of cells that does not depend on where the player stands.
  [[nodiscard]] bool before(std::uint32_t a, std::uint32_t b) const {
    std::size_t i = 0;
    while (i + 1 < row_.size() && table_[a][i] == table_[b][i]) ++i;
    return table_[a][i] < table_[b][i];
  }

  [[nodiscard]] std::uint32_t stage_of(std::uint32_t cell) const {
    return parts_[region(cell)].stage;
  }
  [[nodiscard]] std::uint32_t stage_of_region(std::uint32_t region) const {
    return parts_[region].stage;
  }
  // Its first, and each further cell of the same region. A stage that never splits has just the
  // one.
  [[nodiscard]] std::uint32_t a_cell_of(std::uint32_t region) const { return parts_[region].cell; }
  [[nodiscard]] std::uint32_t next_twin(std::uint32_t cell) const { return next_twins_[cell]; }
  [[nodiscard]] View<const std::uint32_t> pickups_in(std::uint32_t region) const {
    return parts_[region].pickups;
  }

  // A row of gates holds the item bits, and then the present stage's.
  [[nodiscard]] std::size_t gate_bits() const { return gate_bits_; }
  [[nodiscard]] std::uint32_t door_bit(std::uint32_t door) const { return door_bits_[door]; }
  [[nodiscard]] std::uint32_t entered_bit(std::uint32_t forced_region) const {
    return parts_[forced_region].entered_bit;
  }
  // A pickup's number within its stage, and the most that any stage has.
  [[nodiscard]] std::uint32_t place_of(std::uint32_t pickup) const {
    return pickup_places_[pickup];
  }
  [[nodiscard]] std::size_t most_pickups() const { return most_pickups_; }

  // Whether items let the arc be walked, and whether it is then unlocked too.
  [[nodiscard]] bool allows(Arc arc, const std::uint64_t* gates) const {
    return arc.passage == nothing || puzzle.items_allow(puzzle.passages[arc.passage], gates);
  }
  [[nodiscard]] std::uint32_t shut_door(Arc arc, const std::uint64_t* gates) const {
    const std::uint32_t door = arc.passage == nothing ? nothing : puzzle.passages[arc.passage].door;
    return door == nothing || has_bit(gates, door_bits_[door]) ? nothing : door;
  }
  [[nodiscard]] bool is_open(Arc arc, const std::uint64_t* gates) const {
    return allows(arc, gates) && shut_door(arc, gates) == nothing;
  }
  [[nodiscard]] bool is_one_way(Arc arc) const {
    return arc.passage == nothing || puzzle.passages[arc.passage].one_way;
  }

  const PuzzleGraph& puzzle;
  List<Stage> stages;  // Play leads only to lower numbers. Each goal is one.

 private:
  struct Part {
    std::uint32_t stage = nothing;
    std::uint32_t cell = nothing;
    std::uint32_t entered_bit = nothing;
    List<std::uint32_t> pickups;
  };

  const std::uint64_t* row_of(std::uint32_t region, const std::uint64_t* toggles) const {
    row_[0] = region;
    for (std::size_t i = 1; i < row_.size(); ++i)
      row_[i] = toggles[i - 1] & scopes_.matter_in(region)[i - 1];
    return row_.data();
  }

  void add_arcs(std::uint32_t from, List<std::uint64_t>& toggles) {
    if (puzzle.regions[from].goal) return;
    const Exits& exits = puzzle.exits;
    for (auto exit = exits.first(from); exit != Exits::end; exit = exits.next(exit)) {
      const Passage& passage = puzzle.passages[Exits::link(exit)];
      if (!puzzle.leads_on(exit)) continue;
      if (passage.toggle != nothing) {
        if (has_bit(scopes_.levers_in(from), passage.toggle))
          put_bit(toggles.data(), passage.toggle, passage.on);
        if (has_bit(toggles.data(), passage.toggle) != passage.on) continue;
      }
      add_choices(from, exits.beyond(exit), Exits::link(exit), toggles);
    }
    if (puzzle.warp_room != no_room) add_choices(from, puzzle.warp_region(), nothing, toggles);
  }

  // One arc for each way that the player could leave the levers behind them.
  void add_choices(std::uint32_t from, std::uint32_t to, std::uint32_t passage,
                   List<std::uint64_t>& toggles) {
    const std::uint32_t fixed = passage == nothing ? nothing : puzzle.passages[passage].toggle;
    free_.clear();
    for (std::size_t i = 0; puzzle.regions[from].has_lever && i < toggles.size(); ++i) {
      std::uint64_t word = scopes_.levers_in(from)[i] & scopes_.matter_in(to)[i];
      for (std::uint32_t toggle = to_u32(64 * i); word != 0; word >>= 1, ++toggle) {
        if ((word & 1) != 0 && toggle != fixed) free_.push_back(toggle);
      }
    }
    complete_ = complete_ && free_.size() < 20;
    for (std::uint32_t choice = 0; complete_ && choice >> free_.size() == 0; ++choice) {
      for (std::size_t i = 0; i < free_.size(); ++i)
        put_bit(toggles.data(), free_[i], (choice >> i & 1) != 0);
      arcs_.push_back({table_.intern(row_of(to, toggles.data())), passage});
      const std::size_t plain =
          4 * (puzzle.regions.size() + puzzle.passages.size());  // Of any size.
      complete_ = table_.size() * row_.size() + arcs_.size() <= most_words + 4 * plain;
    }
  }

  void find_stages() {
    constexpr std::uint32_t finished = Exits::end - 1;
    const Exits& exits = puzzle.exits;
    Components components(puzzle.regions.size());
    components.label(
        puzzle.first_region(),
        [&](std::uint32_t region) {
          return puzzle.regions[region].goal ? finished : exits.first(region);
        },
        [&](std::uint32_t, std::uint32_t& exit) {
          while (exit < finished && !puzzle.leads_on(exit)) exit = exits.next(exit);
          if (exit < finished) return exits.beyond(std::exchange(exit, exits.next(exit)));
          return std::exchange(exit, finished) == finished ? nothing : puzzle.warp_region();
        });
    stages.resize(components.count());
    parts_.resize(puzzle.regions.size());
    for (const std::uint32_t region : puzzle.order) parts_[region].stage = components.of(region);
    for (std::uint32_t cell = 0; cell < size(); ++cell) {
      Stage& stage = stages[stage_of(cell)];
      next_twins_.push_back(std::exchange(parts_[region(cell)].cell, cell));
      if (next_twins_.back() != nothing) stage.splits = true;
      for (const Arc arc : arcs(cell))
        stage.strands = stage.strands || (is_one_way(arc) && !is_goal(arc.to));
    }
    number_within_stages();
  }

  void number_within_stages() {
    const std::uint32_t first = to_u32(puzzle.item_of_bit.size());
    door_bits_.resize(puzzle.doors.size(), nothing);
    for (std::uint32_t id = 0; id < puzzle.passages.size(); ++id) {
      const Passage& passage = puzzle.passages[id];
      if (!passage.live) continue;
      Stage& stage =
          stages[parts_[puzzle.regions[passage.from].goal ? passage.to : passage.from].stage];
      stage.passages.push_back(id);
      if (passage.unless.count > 0) stage.fragile = stage.strands = stage.splits = true;
      if (passage.door == nothing || door_bits_[passage.door] != nothing) continue;
      stage.doors.push_back(passage.door);
      door_bits_[passage.door] = first + stage.gate_bits++;
    }
    for (std::uint32_t id = 0; id < puzzle.pickups.size(); ++id) {
      const std::uint32_t region = puzzle.region_of[puzzle.pickups[id].room];
      Part& part = parts_[region];
      Stage& stage = stages[part.stage];
      if (puzzle.regions[region].forced && part.pickups.empty())
        part.entered_bit = first + stage.gate_bits++;
      if (puzzle.regions[region].forced && puzzle.pickups[id].kind != nothing)
        stage.gives_keys = true;
      pickup_places_.push_back(to_u32(stage.pickups.size()));
      stage.pickups.push_back(id);
      part.pickups.push_back(id);
    }
    for (const Stage& stage : stages) {
      gate_bits_ = greater<std::size_t>(gate_bits_, first + stage.gate_bits);
      most_pickups_ = greater(most_pickups_, stage.pickups.size());
    }
  }

  const ToggleScopes& scopes_;
  mutable List<std::uint64_t> row_;  // A region, and its toggles.
  RowTable table_;
  List<std::uint32_t> first_arc_;
  List<Arc> arcs_;
  List<std::uint32_t> free_;
  bool complete_ = true;
  List<Part> parts_;  // By region.
  List<std::uint32_t> next_twins_;
  List<std::uint32_t> door_bits_;
  List<std::uint32_t> pickup_places_;
  std::size_t gate_bits_ = 1;
  std::size_t most_pickups_ = 0;
};

}  // namespace warren::detail
