// A room drawn by a designer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "warren/model/dungeon.hpp"

namespace warren {

// Which end of a link a doorway may serve.
enum class DoorwayUse : std::uint8_t {
  either,    // Any.
  entrance,  // Only where the room is the link's `to`.
  exit       // Only where the room is the link's `from`.
};

// A gap in a template's outer wall where a door may go.
struct Doorway {
  Point at = {};                        // Its westmost or northmost tile.
  Side side = Side::north;              // The way out.
  int width = 1;                        // Tiles along the wall.
  std::string socket = {};              // It joins only a doorway with the same.
  DoorwayUse use = DoorwayUse::either;  // Which end of a link it may serve.
  bool required = false;                // The template serves only rooms that have a door here.
  bool anywhere = false;  // A stretch of wall from `doors anywhere`: any part of it may be a door.
  int depth = 1;  // Of the wall. A door goes in its outer face, and has floor dug behind it.
};

// What is known of one room of a TemplateSet, besides its tiles.
struct RoomTemplate {
  std::string name = {};  // It becomes Room::template_name.
  // "1x1", "2x1", "1x2", "2x2", "L", or "free" for one off the slot grid.
  std::string shape = "1x1";
  std::vector<std::string> roles = detail::list_of("normal");  // Those of the rooms that it serves.
  int weight = 1;                                              // 1 to 1,000.
  int difficulty = -1;  // 0 to 100: it favours rooms of about that intensity. -1 for any.
  int uses = 0;         // The most times that it appears in a finite dungeon; 0 for no cap.
  bool mirror = false;  // It may be flipped either way, with its doors and spots.
  // It may be turned by quarters, or only by a half on slots that are not square.
  bool rotate = false;
  Size size = {};                      // As drawn, walls included.
  std::vector<Doorway> doorways = {};  // As drawn.
  bool doors_anywhere = false;         // Any straight outer wall with floor behind it may open.
  bool pockets = false;                // Some of its floor may be out of reach.
  bool feature = false;                // It has no walls, and is dropped onto open floor.
  bool upright = false;   // It is never upside down or on its side: `mirror` is left to right.
  int poses = 1;          // The ways round that it can be stamped.
  bool corridor = false;  // It is no room, but lies between the two doors of a link of `flow`.
  int stretch = 1;        // Of a corridor: the rows in its middle that repeat. 0 for none.
};

// Something wrong with a template that reads well enough. The message begins with the place.
struct TemplateFault {
  std::string room = {};     // The template's name.
  std::string message = {};  // Where it is, and what is wrong.
};

// What would trap the player in side view. Tiles count from the room's north-west corner, as drawn.
struct RoomTrap {
  std::string room = {};     // The template's name.
  std::string message = {};  // What is wrong, where, and what would mend it.
  Point at = {};             // The tile to look at.
  // These three are what a recipe would draw to mend it: ladders, a platform under a door, and air
  // for spikes.
  std::vector<Point> ladders = {};
  std::vector<Point> platforms = {};
  std::vector<Point> cleared = {};
  bool fatal = false;  // Nothing would, so a recipe refuses the set.
};

// The door layouts of one role and shape that no uncapped template allows.
struct TemplateGap {
  // These two are as in RoomTemplate.
  std::string role = {};
  std::string shape = {};
  // Such as "north+west". For a large shape, or with stairs, only those that hold no shorter one.
  std::vector<std::string> layouts = {};
  // Whether recipes cannot use the set at all. Otherwise rooms of the role take "normal" templates,
  // or the gap matters only with large rooms or several floors.
  bool fatal = false;
};

// What audit_templates finds.
struct TemplateReport {
  std::vector<TemplateFault> faults = {};  // With any, the set is not usable.
  std::vector<TemplateGap> gaps = {};      // The rooms that it has no template for.
  // What may not be as the designer meant. They do not stop a recipe.
  std::vector<TemplateFault> warnings = {};

  // Whether `zelda` and `endless` can use the set.
  [[nodiscard]] bool usable() const {
    for (const TemplateGap& gap : gaps) {
      if (gap.fatal) return false;
    }
    return faults.empty();
  }
};

}  // namespace warren
