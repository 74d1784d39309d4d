// Where each map of a level lies. An LDtk project or a world of Tiled's says that itself. Files
// that only passages join are set side by side, with a gap so that none touches the next.
#pragma once

#include <cmath>
#include <map>

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

struct LevelPart {
  EditorFile* file;
  EditorMap* map;
  int floor = 0;
  Point shift = {};  // From the map's cells to the level's tiles.

  [[nodiscard]] Rect area() const { return rect_at(map->area.corner() + shift, map->area.size()); }
  [[nodiscard]] Position position(Point cell) const { return on_floor(cell + shift, floor); }
};

// What keeps the places that its editor gave it.
enum class Placing : std::uint8_t { all_files, each_file, apart };

// Gives each part its floor and shift, and returns the size that holds them all. The parts of a
// file must be together.
inline Size lay_out_parts(std::vector<LevelPart>& parts, Placing placing) {
  std::map<int, int> floors;  // By depth.
  const auto depth_of = [&](const LevelPart& part) {
    return placing == Placing::apart ? 0 : part.map->depth;
  };
  std::vector<Rect> blocks;
  std::vector<std::size_t> block_of;
  for (const LevelPart& part : parts) {
    const Rect area = rect_at(part.map->area.corner() + part.map->in_world, part.map->area.size());
    if (blocks.empty() || placing == Placing::apart ||
        (placing == Placing::each_file && part.file != (&part - 1)->file))
      blocks.push_back(area);
    blocks.back() = blocks.back().joined(area);
    block_of.push_back(blocks.size() - 1);
    floors[depth_of(part)] = 0;
  }
  int count = 0;
  for (auto& entry : floors) entry.second = count++;
  // One map keeps the editor's numbers where it can.
  if (parts.size() == 1) {
    const Point zero = parts[0].map->in_world;
    blocks[0] =
        blocks[0].joined(rect_at({lesser(zero.x, blocks[0].x), lesser(zero.y, blocks[0].y)}));
  }

  std::int64_t tiles = 0;
  for (const Rect block : blocks) tiles += block.grown(1).size().area();
  const int width = to_int(lesser(1.2 * std::sqrt(static_cast<double>(tiles)), 1.0 * max_side));
  std::vector<Point> corners;
  Size size;
  Point next;
  for (const Rect block : blocks) {
    if (next.x > 0 && next.x + block.width > width) next = {0, size.height + 2};
    corners.push_back(next);
    size = {greater(size.width, next.x + block.width), greater(size.height, next.y + block.height)};
    if (size.height > max_side) return size;
    next.x += block.width + 2;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i].floor = floors[depth_of(parts[i])];
    parts[i].shift = parts[i].map->in_world - blocks[block_of[i]].corner() + corners[block_of[i]];
  }
  return size;
}

}  // namespace warren::detail
