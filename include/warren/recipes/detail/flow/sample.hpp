// The graph that `flow` lays out when it is given none. It is part of what a seed gives.
//
//     study - library - gallery            boss
//                |         |                |
//            cloister --- hub --[key]-- guardroom
//                        /   |
//        start ------ hall  cellar
//                    /  ^      |
//                shop  crypt - cistern - treasure
#pragma once

#include "warren/model/make_graph.hpp"

namespace warren::detail {

inline Graph full_sample() {
  return *make_graph({.start = "start",
                      .goals = {"boss"},
                      .rooms = {{"start"},
                                {"hall"},
                                {.id = "shop", .role = "shop", .chance = 60},
                                {.id = "hub", .role = "hub"},
                                {.id = "gallery", .repeat = {1, 2}},
                                {"library"},
                                {.id = "study", .keys = {"small"}},
                                {"cloister"},
                                {.id = "cellar", .repeat = {1, 2}},
                                {"cistern"},
                                {.id = "treasure", .role = "treasure"},
                                {"crypt"},
                                {"guardroom"},
                                {"boss"}},
                      .links = {{"start", "hall"},
                                {"hall", "shop"},
                                {"hall", "hub"},
                                {"hub", "gallery"},
                                {"gallery", "library"},
                                {"library", "study"},
                                {"library", "cloister"},
                                {"cloister", "hub"},
                                {"hub", "cellar"},
                                {"cellar", "cistern"},
                                {"cistern", "treasure"},
                                {"cistern", "crypt"},
                                {.from = "crypt", .to = "hall", .one_way = true},
                                {.from = "hub", .to = "guardroom", .key = "small"},
                                {"guardroom", "boss"}}});
}

// For templates with fewer doorways. No room has over three links, and without the `loop`, two.
//
//     start - hall - gallery - library - study
//              |                  |        :  only without the loop
//              '---- cloister ----'        :
//                       '--[key]-- guardroom - boss
inline Graph small_sample(bool loop) {
  GraphSketch sketch = {.start = "start",
                        .goals = {"boss"},
                        .rooms = {{"start"},
                                  {"hall"},
                                  {.id = "gallery", .repeat = {1, 2}},
                                  {"library"},
                                  {.id = "study", .keys = {"small"}},
                                  {"guardroom"},
                                  {"boss"}},
                        .links = {{"start", "hall"},
                                  {"hall", "gallery"},
                                  {"gallery", "library"},
                                  {"library", "study"},
                                  {loop ? "cloister" : "study", "guardroom", "small"},
                                  {"guardroom", "boss"}}};
  if (loop) {
    sketch.rooms.push_back({"cloister"});
    sketch.links.push_back({"library", "cloister"});
    sketch.links.push_back({"cloister", "hall"});
  }
  return *make_graph(sketch);
}

inline constexpr int flow_samples = 3;

// Each asks less of the templates than the one before. Without its `puzzle` it is ready for the
// lock stage.
inline Graph sample_flow(bool puzzle, int number = 0) {
  Graph graph = number == 0 ? full_sample() : small_sample(number == 1);
  if (puzzle) return graph;
  graph.things.clear();
  for (Link& link : graph.links) link = {link.from, link.to};
  return graph;
}

}  // namespace warren::detail
