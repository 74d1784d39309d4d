// Where a player stands in a puzzle, the steps that they can take, and what a solver reports.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "warren/model/graph.hpp"
#include "warren/model/gravity.hpp"

namespace warren {

// Plain lists in any order, for a game to keep as it plays. Its names belong to one graph:
// to save it, see io/state_json.hpp.
struct State {
  RoomId room = 0;                        // Where the player is.
  std::vector<Name> keys = {};            // One entry for each key in hand.
  std::vector<Name> items = {};           // One entry for each item in hand.
  std::vector<LinkId> unlocked = {};      // Links that have had their key.
  std::vector<std::uint32_t> taken = {};  // Indexes into Graph::things.
  std::vector<Name> toggles = {};         // Those that are on.

  friend bool operator==(const State&, const State&) = default;
};

// Of several, the first in this order counts.
enum class Barrier : std::uint8_t {
  none,        // The player can pass.
  wrong_side,  // The link is not at the player's room, leads only in, or is shut for good.
  item,        // It needs items that the player lacks, or has too few of.
  toggle,      // Its toggle is the other way.
  key,         // It has yet to be unlocked, whether or not the player has the keys.
};

// What a step does.
enum class Action : std::uint8_t {
  go,         // Passes a link.
  unlock,     // Spends keys on a link, and stays in the room.
  take_key,   // Picks up a key in the room.
  take_item,  // Picks up an item in the room.
  flip,       // Flips a lever in the room.
  warp        // Returns to the start; see SolveOptions::warp_to_start.
};

// One move under the rules of locks.
struct Step {
  Action action = Action::go;  // It decides which of `link` and `name` count.
  LinkId link = no_link;       // For go and unlock.
  Name name = Name::none;      // The key's kind, the item or the toggle.
  RoomId room = no_room;       // Where the player is after the step.

  friend bool operator==(const Step&, const Step&) = default;
};

// Whether a puzzle can be won, and whether it can be lost.
enum class Verdict : std::uint8_t {
  safe,        // From every state that the player can reach, they can still win.
  trap,        // They can win, but some play makes it impossible.
  unsolvable,  // No play wins.
  unknown,     // A limit was met, or there are doubts. Never a guess.
};

// What to ask of `solve`.
struct SolveOptions {
  // Whether the player may return to the start at any time, keeping everything, toggles included.
  bool warp_to_start = false;
  // States to search before giving up. Each takes at most about 200 bytes. A
  // state of a very large puzzle counts as several, so that the budget bounds memory and time.
  std::int64_t budget = 1'000'000;
  // Whether to fill in `solution` and `trap`. The verdict alone is quicker.
  bool steps = true;
  // Where to solve from, if not from the beginning.
  std::optional<State> from = {};
  // In side view, the tile that the player's feet are in. Unset, the start, or their room's `at`.
  std::optional<Position> at = {};
  // Whether to fill in the report's `lost_rooms`. It costs a solve for each room, out of the
  // budget.
  bool lost_rooms = false;
};

// A room can be lost for good if the player can come to a state, short of winning, in which they
// have not visited it and no play leads to it. With `from`, only that state's room has been
// visited.
struct LostRooms {
  Verdict verdict = Verdict::unknown;  // `safe` if no room can be lost, and `trap` if any can.
  std::vector<RoomId> rooms = {};      // Those that can be, with those that no play reaches at all.
  RoomId room = no_room;               // The one that `steps` lose, if there are any.
  std::vector<Step> steps = {};        // The last of them is the losing move.
  std::string limit = {};              // Why `rooms` may lack some. Empty if it has them all.
};

// What a Mend changes.
enum class MendKind : std::uint8_t {
  add_thing,     // One more key, item or lever.
  remove_lock,   // The link loses every condition, but stays one-way if it was.
  make_two_way,  // A drop becomes a door.
  force_room,    // What lies in the room of `thing` can no longer be left behind.
};

// One change to a graph.
struct Mend {
  MendKind kind = MendKind::add_thing;  // It decides which of the other two counts.
  LinkId link = no_link;                // For remove_lock and make_two_way.
  Thing thing = {};                     // For add_thing and force_room.

  friend bool operator==(const Mend&, const Mend&) = default;
};

// What `solve` finds.
struct SolveReport {
  Verdict verdict = Verdict::unknown;  // It says which of the other fields are filled in.
  // Steps that win, room by room, if any were found. The first is the hint.
  std::vector<Step> solution = {};
  // For a trap: steps after which no play wins. The last of them is the losing move.
  std::vector<Step> trap = {};
  // Rooms proved out of reach: at least those that would be so even if keys were never used up.
  std::vector<RoomId> unreachable = {};
  // For an unsolvable graph: the links at which play stops.
  std::vector<LinkId> blocked = {};
  // How much of the budget was used; 0 if the verdict needed no search.
  std::int64_t states = 0;
  // For `unknown`, or a verdict that lacks its steps: the limit that was met, and what in the graph
  // led to that.
  std::string limit = {};
  // These two are left to `advise`.
  std::vector<Mend> mends = {};            // Single changes that would each make it safe.
  std::vector<std::string> warnings = {};  // Likely slips, in words.
  // Why the graph may not be the truth about its level. With any, the verdict is not `safe`.
  std::vector<Doubt> doubts = {};

  // These four are of a dungeon that has gravity.
  std::vector<SideMove> route = {};       // Sure moves that win, if any do. The first is the hint.
  std::optional<Position> stuck = {};     // For a trap: a place from which the player cannot win.
  std::optional<SideMove> doubtful = {};  // For `unknown`: the jump that the verdict hangs on.
  // For `unsolvable`, if no lock is to blame: of all that might be reached, the place nearest a
  // goal.
  std::optional<Position> nearest = {};

  std::optional<LostRooms> lost_rooms = {};  // If asked for. It has no bearing on `verdict`.
};

}  // namespace warren
