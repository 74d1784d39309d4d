// A graph written by hand, with rooms going by name, in the same shape as the JSON file.
#pragma once

#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/graph.hpp"

namespace warren {

// A room of a GraphSketch, with the things that lie in it.
struct RoomSketch {
  std::string id = {};                   // What links call it. No two may be the same.
  std::vector<std::string> keys = {};    // The kind of each key that lies here.
  std::vector<std::string> items = {};   // Those that lie here, one entry for each.
  std::vector<std::string> levers = {};  // The toggle that each flips.
  std::string role = "normal";           // Such as "boss" or "shop", or one of the game's own.
  bool forced = false;                   // Its keys and items are taken on entering.
  // These seven are for laying it out, and are described in RoomWish.
  std::vector<std::string> templates = {};
  Interval repeat = {1, 1};
  int chance = 100;
  std::optional<int> floor = {};
  std::optional<Point> pin = {};
  std::optional<Side> edge = {};
  std::optional<Side> outside = {};
  // These four are each the id of a room that it lies wholly to that side of, or empty.
  std::string north_of = {};
  std::string east_of = {};
  std::string south_of = {};
  std::string west_of = {};
  std::vector<OwnField> fields = {};  // The game's own.
};

// An Attachment, with its rooms going by id.
struct AttachmentSketch {
  // These four are described in Attachment.
  bool dead_end = false;
  std::string role = {};
  std::vector<std::string> rooms = {};
  int chance = 100;
};

// A link of a GraphSketch, with its conditions.
struct LinkSketch {
  // These two are the ids of rooms.
  std::string from = {};
  std::string to = {};
  std::string key = {};                 // The kind of key that it takes, if any.
  std::vector<std::string> needs = {};  // Items. One listed twice takes two.
  std::string toggle = {};              // If named, it is passable only while that equals `on`.
  bool on = false;                      // The state that `toggle` must be in.
  bool one_way = false;                 // Only from `from` to `to`.
  int cost = 1;                         // How many keys it takes; 1 to max_cost.
  // Besides `needs`, one of these lists of items must be held.
  std::vector<std::vector<std::string>> any_of = {};
  std::vector<std::string> unless = {};  // It is shut for good once any of these items is held.
  LinkKind kind = LinkKind::door;        // What it looks like on the map.
  std::vector<OwnField> fields = {};     // The game's own.
  std::optional<AttachmentSketch> attach = {};  // In place of `from`.
  std::vector<std::string> templates = {};      // For `flow`: its corridor is one of these pieces.
};

// What make_graph takes.
struct GraphSketch {
  std::string start = {};               // A room's id.
  std::vector<std::string> goals = {};  // The ids of one or more rooms. Entering any of them wins.
  // These two keep their order in the graph.
  std::vector<RoomSketch> rooms = {};
  std::vector<LinkSketch> links = {};
  std::vector<std::string> held = {};  // Items that the player arrives with.
  int weight = 1;                      // Its odds among the graphs of a `flow`.
};

// Rooms and links keep their order, so their ids are their places in the sketch. An unknown room,
// a repeated id or the lack of a goal is an error. Linear time.
WARREN_API Result<Graph> make_graph(const GraphSketch& sketch);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/make_graph.hpp"
#endif
