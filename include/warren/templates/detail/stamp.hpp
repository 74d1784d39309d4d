#pragma once

#include "warren/model/validate.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/free_stamping.hpp"
#include "warren/templates/detail/slot_stamping.hpp"
#include "warren/templates/detail/stamper.hpp"
#include "warren/templates/stamp.hpp"
#include "warren/templates/templates.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> stamp_rooms(Layout layout, const TemplateSet& set, Seed seed) {
  Result<void> ok = detail::faultless(set);
  if (ok) ok = validate(layout);
  if (ok && layout.slot_size == Size{} && layout.graph.rooms[0].template_name != Name::none)
    return detail::stamp_named<Engine>(std::move(layout), set, seed);
  if (ok) ok = detail::on_slot_grid(layout);
  if (!ok) return ok.error();
  if (layout.slot_size != set.slot_size()) {
    return detail::malformed({"the layout's slot_size is ", layout.slot_size,
                              ", but the templates' is ", set.slot_size()});
  }
  return detail::stamp_valid<Engine>(std::move(layout), set, seed);
}

template <RandomEngine Engine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, int pose, Seed seed) {
  if (auto ok = detail::faultless(set); !ok) return ok.error();
  const RoomTemplate* const design = set.find(name);
  if (design == nullptr)
    return detail::fail(ErrorCode::bad_option, {"no template is named \"", name, "\""});
  if (auto ok = detail::in_range({{"pose", pose, 0, design->poses - 1}}); !ok) return ok.error();
  const detail::TemplateData& data = data_of(set);
  const detail::Pose& form = data.poses_of(detail::to_size(design - data.rooms.data()))[pose];
  Dungeon dungeon{.floors = {Grid<Tile>(detail::framed_size(data, form))}, .legend = data.legend};
  Random<Engine> random(detail::stream(seed, detail::Stream::templates));
  detail::stamp_alone(dungeon, data, form, {}, random);
  detail::tell_floors_the_legend(dungeon);
  return dungeon;
}

template <RandomEngine Engine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, Seed seed) {
  return stamp_template<Engine>(set, name, 0, seed);
}

template <RandomEngine Engine>
Result<Dungeon> template_sheet(const TemplateSet& set, Seed seed) {
  const detail::TemplateData& data = data_of(set);
  constexpr int gutter = 2;
  std::int64_t area = 0;
  detail::List<Size> sizes;
  for (const detail::Pose& pose : data.poses) sizes.push_back(detail::framed_size(data, pose));
  for (const detail::CorridorPiece& piece : data.pieces) {
    for (const detail::Pose& pose : piece.poses)
      sizes.push_back(pose.tiles.bounds().grown(1).size());
  }
  for (const Size each : sizes) area += rect_at({}, each).grown(gutter / 2).size().area();
  int width = 1;
  while (std::int64_t{width} * width < 2 * area) ++width;

  detail::List<Point> corners;
  Size size;
  Point next;
  for (const Size each : sizes) {
    if (next.x > 0 && next.x + each.width > width) next = {0, size.height + gutter};
    corners.push_back(next);
    size = {detail::greater(size.width, next.x + each.width),
            detail::greater(size.height, next.y + each.height)};
    next.x += each.width + gutter;
  }
  if (auto ok = detail::size_in_range(size, {1, 1}); !ok) return ok.error();

  Dungeon sheet{.floors = {Grid<Tile>(size)}, .legend = data.legend};
  Random<Engine> random(detail::stream(seed, detail::Stream::templates));
  for (std::size_t i = 0; i < data.poses.size(); ++i) {
    const detail::Pose& pose = data.poses[i];
    detail::stamp_alone(sheet, data, pose, corners[i], random);
    Room& room = sheet.graph.rooms[i];
    if (i == data.first_pose[pose.design]) room.id = room.template_name;
    for (const Doorway& way : pose.doorways) {
      const Rect gap = detail::tiles_of(way);
      if (way.anywhere) continue;
      sheet.floors[0].fill(rect_at(corners[i] + gap.corner(), gap.size()), Tile::door);
      detail::dig_passage(pose, gap, sheet.floors[0], corners[i]);
    }
  }
  for (std::size_t i = 0; i < data.pieces.size(); ++i) {
    const Name name = sheet.graph.names.intern(data.corridors[i].name);
    for (const detail::Pose& pose : data.pieces[i].poses) {
      const Rect box = rect_at(corners[sheet.graph.rooms.size()] + Point{1, 1}, pose.tiles.size());
      detail::Mouths mouths = detail::mouths_of(pose);
      for (detail::Mouth& mouth : mouths)
        mouth.tiles = rect_at(box.corner() + mouth.tiles.corner(), mouth.tiles.size());
      detail::stamp_piece(sheet.floors[0], data, {&data.pieces[i], pose.turn, box, mouths}, random);
      sheet.graph.add_room({.id = pose.turn == 0 ? name : Name::none,
                            .role = sheet.graph.names.intern("corridor"),
                            .bounds = box,
                            .at = on_floor(mouths[0].tiles.corner(), 0),
                            .template_name = name,
                            .turn = pose.turn});
    }
  }
  sheet.graph.goals = {0};
  detail::tell_floors_the_legend(sheet);
  return sheet;
}

}  // namespace warren
