// A whole picture of a dungeon as a scene, with the solution if it is asked for.
#pragma once

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/picture/draw_side_view.hpp"
#include "warren/io/detail/picture/draw_solution.hpp"

namespace warren::detail {

// At the scale asked for, or else the usual one or the largest below it that fits.
inline Result<PageLayout> page_for(View<const Rect> shown, std::optional<int> asked, int usual,
                                   std::int64_t most_pixels) {
  const PageLayout wanted(shown, asked.value_or(usual));
  PageLayout page = wanted;
  while (page.size().area() > most_pixels && page.scale() > 1)
    page = PageLayout(shown, page.scale() - 1);
  if (page.size().area() > most_pixels) {
    return fail(ErrorCode::too_large,
                {"the picture is ", page.size(), " pixels even at scale 1, and the most is ",
                 most_pixels, "; svg has no limit"});
  }
  if (!asked || page.scale() == *asked) return page;
  return fail(ErrorCode::too_large,
              {"scale ", *asked, " makes a picture of ", wanted.size(), " pixels, and the most is ",
               most_pixels, "; scale ", page.scale(), " fits, and svg has no limit"});
}

// A frame round each, which leaves the tile itself in sight.
inline void draw_marks(Easel& easel) {
  constexpr Colour alarm = 0xff4d5a;
  const int scale = easel.page.scale();
  const int thick = greater(1, scale / 4);
  std::size_t number = 0;
  for (const Position at : easel.options.marks) {
    ++number;
    if (!is_on_map(easel.dungeon, at)) continue;
    const Rect frame = easel.page.pixels(rect_at(at.point()), at.floor).grown(thick);
    easel.scene.group("mark", number - 1, say({"tile ", at.point()}));
    for (const Point far_side : {Point{}, Point{frame.width - thick, frame.height - thick}}) {
      easel.scene.box({frame.x, frame.y + far_side.y, frame.width, thick}, alarm);
      easel.scene.box({frame.x + far_side.x, frame.y, thick, frame.height}, alarm);
    }
    draw_tag(easel.scene, {frame.right() + scale * 2 / 3, frame.y - scale / 2}, scale, number,
             alarm);
    easel.scene.end_group();
  }
}

// The floors take at most `most_pixels`, and the legend at most as many again.
inline Result<Scene> draw_scene(const Document& document, const PictureOptions& options,
                                std::int64_t most_pixels = INT64_MAX) {
  if (auto ok = in_range({{"scale", options.scale.value_or(1), range::picture_scale},
                          {"tint", to_int(options.tint), 0, 3}});
      !ok) {
    return ok.error();
  }
  if (auto ok = validate_with_tiles(document); !ok) return ok.error();
  const Dungeon& dungeon = document.dungeon;
  List<Rect> shown;
  for (const Grid<Tile>& floor : dungeon.floors) shown.push_back(used_part(floor));
  const Result<PageLayout> fitted =
      page_for(shown, options.scale, is_furnished(dungeon.graph) ? 24 : 12, most_pixels);
  if (!fitted) return fitted.error();
  const PageLayout& page = *fitted;

  Easel easel = {dungeon, options, page};
  easel.scene.size = page.size();
  for (int floor = 0; floor < to_int(shown.size()); ++floor) {
    draw_terrain(easel, floor, shown[floor]);
    if (dungeon.gravity) draw_side_tiles(easel, floor, shown[floor]);
    easel.scene.first_tiles.push_back(page.pixels(Position{0, 0, floor}));
    if (shown.size() == 1) continue;
    const Point corner = page.pixels(shown[floor], floor).corner();
    easel.scene.text(fmt::format("Floor {}", floor), corner - Point{0, PageLayout::line},
                     PageLayout::dot, chalk);
  }
  PropDrawer(dungeon, easel.scene).draw([&](const Marker& marker) {
    return is_furniture(dungeon.graph, marker, easel.furnished);
  });
  draw_markers(easel, false);
  const auto deeds = !options.solution ? std::vector<Position>()
                     : dungeon.gravity ? draw_route(easel)
                                       : draw_solution(easel);
  if (!deeds) return deeds.error();
  draw_links(easel);
  if (options.legend) write_themes(easel);
  draw_markers(easel, true);
  number_deeds(easel, *deeds);
  for (const Room& room : dungeon.graph.rooms) {
    if (!options.ids || room.id == Name::none) continue;
    const Point corner = page.pixels(room.bounds.grown(1), room.at.floor).corner();
    easel.scene.text(std::string(dungeon.graph.names[room.id]),
                     corner - Point{0, 8 * PageLayout::dot}, PageLayout::dot, chalk);
  }
  draw_marks(easel);
  if (options.legend) easel.captions.draw(easel.scene, page.margin(), caption_of(document));
  if (easel.scene.size.area() / 2 > most_pixels) {  // It has widened a tall, thin map.
    return fail(ErrorCode::too_large, {"the legend makes the picture ", easel.scene.size,
                                       " pixels; leave it out, or lower the scale"});
  }
  return std::move(easel.scene);
}

}  // namespace warren::detail
