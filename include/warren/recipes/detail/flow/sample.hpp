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

// Without its `puzzle` it is ready for the lock stage.
inline Graph sample_flow(bool puzzle) {
  Graph graph = *make_graph({.start = "start",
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
  if (puzzle) return graph;
  graph.things.clear();
  for (Link& link : graph.links) link = {link.from, link.to};
  return graph;
}

}  // namespace warren::detail
