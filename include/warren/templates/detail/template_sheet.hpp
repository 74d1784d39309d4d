#pragma once

#include "warren/model/validate.hpp"
#include "warren/templates/detail/stamper.hpp"
#include "warren/templates/template_sheet.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> template_sheet(const TemplateSet& set, Seed seed) {
  const detail::TemplateData& data = data_of(set);
  constexpr int gutter = 2;
  std::int64_t area = 0;
  for (const detail::Pose& pose : data.poses)
    area += rect_at({}, detail::framed_size(data, pose)).grown(gutter / 2).size().area();
  int width = 1;
  while (std::int64_t{width} * width < 2 * area) ++width;

  detail::List<Point> corners;
  Size size;
  Point next;
  for (const detail::Pose& pose : data.poses) {
    const Size each = detail::framed_size(data, pose);
    if (next.x > 0 && next.x + each.width > width) next = {0, size.height + gutter};
    corners.push_back(next);
    size = {detail::greater(size.width, next.x + each.width),
            detail::greater(size.height, next.y + each.height)};
    next.x += each.width + gutter;
  }
  if (auto ok = detail::size_in_range(size, {1, 1}); !ok) return ok.error();

  Dungeon sheet{.floors = {Grid<Tile>(size)}, .legend = data.legend};
  Random<Engine> random(detail::stream(seed, detail::Stream::templates));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const detail::Pose& pose = data.poses[i];
    detail::stamp_alone(sheet, data, pose, corners[i], random);
    Room& room = sheet.graph.rooms[i];
    if (i == data.first_pose[pose.design]) room.id = room.template_name;
    for (const Doorway& way : pose.doorways) {
      const Rect gap = detail::tiles_of(way);
      if (!way.anywhere)
        sheet.floors[0].fill(rect_at(corners[i] + gap.corner(), gap.size()), Tile::door);
    }
  }
  sheet.graph.goals = {0};
  detail::tell_floors_the_legend(sheet);
  return sheet;
}

}  // namespace warren
