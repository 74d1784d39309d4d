// A graph written by hand, with rooms going by name, in the same shape as the JSON file.
#pragma once

#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/graph.hpp"

namespace warren {

struct RoomSketch {
  std::string id = {};
  std::vector<std::string> keys = {};  // The kind of each key that lies here.
  std::vector<std::string> items = {};
  std::vector<std::string> levers = {};  // The toggle that each flips.
  std::string role = "normal";
  bool forced = false;  // Its keys and items are taken on entering.
  // For laying it out; see RoomWish.
  std::vector<std::string> templates = {};
  Interval repeat = {1, 1};
  int chance = 100;
  std::optional<int> floor = {};
  std::optional<Point> pin = {};
  std::optional<Side> edge = {};
  std::optional<Side> outside = {};
  std::string north_of = {};  // A room's id, as are the next three.
  std::string east_of = {};
  std::string south_of = {};
  std::string west_of = {};
  std::vector<OwnField> fields = {};  // The game's own.
};

// See Attachment.
struct AttachmentSketch {
  bool dead_end = false;
  std::string role = {};
  std::vector<std::string> rooms = {};
  int chance = 100;
};

struct LinkSketch {
  std::string from = {};
  std::string to = {};
  std::string key = {};                 // The kind of key that it takes, if any.
  std::vector<std::string> needs = {};  // Items. One listed twice takes two.
  std::string toggle = {};              // If named, it is passable only while that equals `on`.
  bool on = false;
  bool one_way = false;
  int cost = 1;  // How many keys it takes; 1 to max_cost.
  // Besides `needs`, one of these lists of items must be held.
  std::vector<std::vector<std::string>> any_of = {};
  std::vector<std::string> unless = {};  // It is shut for good once any of these items is held.
  LinkKind kind = LinkKind::door;
  std::vector<OwnField> fields = {};            // The game's own.
  std::optional<AttachmentSketch> attach = {};  // In place of `from`.
  std::vector<std::string> templates = {};      // For `flow`: its corridor is one of these pieces.
};

struct GraphSketch {
  std::string start = {};
  std::vector<std::string> goals = {};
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
