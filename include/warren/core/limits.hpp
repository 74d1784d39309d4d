// The most that Warren makes or reads. Each is checked before anything is allocated.
#pragma once

#include <cstdint>

namespace warren {

inline constexpr int max_side = 16'384;                      // Tiles along one side of a floor.
inline constexpr std::int64_t max_tiles = 64 * 1'048'576LL;  // Tiles over all floors.
inline constexpr int max_rooms = 1'000'000;                  // In one graph, over all floors.
inline constexpr int max_floors = 256;                       // In one dungeon.
inline constexpr int max_corridor_width = 8;                 // Tiles.
inline constexpr int max_cost = 255;                         // Keys that one door takes.
inline constexpr int max_repeat = 100;              // Rooms that one room of a graph becomes.
inline constexpr int max_flow_rooms = 2'000;        // In a graph to be laid out.
inline constexpr int max_flow_links = 4'000;        // In a graph to be laid out.
inline constexpr int max_flow_graphs = 256;         // For the seed to pick from.
inline constexpr int max_graph_weight = 1'000'000;  // Of Graph::weight.
inline constexpr int max_attachments = 64;          // In one graph.

}  // namespace warren
