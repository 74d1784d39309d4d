// Draws what Warren read over the designer's art, so that a wrong reading is plain at a glance.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/import/detail/inspect/art.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/level/layout.hpp"
#include "warren/query/detail/jumps/terrain.hpp"
#include "warren/query/detail/zones.hpp"
#include "warren/query/regions.hpp"

namespace warren::detail {

class ReadingPicture {
 public:
  ReadingPicture(const DrawnLevel& level, const std::vector<LevelPart>& parts)
      : level_(level),
        dungeon_(level.document.dungeon),
        parts_(parts),
        size_(tiles_on(dungeon_, 0).size()),
        top_(legend_height + (parts.size() > 1 ? 2 * name_height : 0)) {}

  Result<Image> draw(const ImageReader& images) {
    const std::int64_t floors = to_int(dungeon_.floors.size());
    const auto size_at = [&](int scale) {
      return Size{greater(size_.width * scale, least_width),
                  to_int(top_ + floors * (size_.height + 1) * scale)};
    };
    const std::int64_t tiles = floors * (size_.height + 1) * size_.width;
    scale_ = tiles <= 4'096 ? 32 : 16;
    while (scale_ > 1 && size_at(scale_).area() > max_picture_pixels / 2) scale_ /= 2;
    if (size_at(scale_).area() > max_picture_pixels)
      return fail(ErrorCode::too_large,
                  {level_.path, ": it is too large for one picture; pick a level with --level"});
    image_ = Image(size_at(scale_), pixel_of(ground));
    ArtPainter art(image_, images, scale_);
    for (const LevelPart& part : parts_) wash(pixels_of(part.area(), part.floor), bare, 100);
    for (const LevelPart& part : parts_)
      art.paint(*part.file, *part.map, corner_of(part.position({})));
    find_reach();
    for (int floor = 0; floor < floors; ++floor) draw_tiles(floor);
    draw_objects();
    for (const LevelPart& part : parts_) {
      if (parts_.size() > 1) write_name(part);
    }
    draw_legend();
    return std::move(image_);
  }

 private:
  static constexpr int legend_height = 48;
  static constexpr int name_height = letter_cell.height + 1;
  static constexpr int least_width = 1'000;
  static constexpr Colour ground = 0x101214, bare = 0x606870, white = 0xffffff, wall = 0xff3030,
                          liquid = 0x30a0ff, doubted = 0xff9a00, door = 0xffe040, lock = 0xff50ff,
                          passage = 0x40ffff, other = 0xb0b0b0, footing = 0x40ff60;

  [[nodiscard]] Point corner_of(Position at) const {
    return Point{at.x, at.y + at.floor * (size_.height + 1)} * scale_ + Point{0, top_};
  }
  [[nodiscard]] Rect pixels_of(Rect area, int floor) const {
    return rect_at(corner_of(on_floor(area.corner(), floor)),
                   {area.width * scale_, area.height * scale_});
  }
  void wash(Rect box, Colour colour, std::uint32_t percent) {
    each_pixel(image_, box, [&](Pixel& pixel, Point) { blend(pixel, colour, percent, 100); });
  }
  void hatch(Rect box) {
    each_pixel(image_, box, [](Pixel& pixel, Point at) {
      blend(pixel, (at.x + at.y) % 8 < 2 ? white : 0, 40, 100);
    });
  }
  void frame(Rect box, Colour colour) {
    const int line = greater(1, scale_ / 8);
    for (const Rect side :
         {Rect{box.x, box.y, box.width, line}, Rect{box.x, box.bottom() - line, box.width, line},
          Rect{box.x, box.y, line, box.height}, Rect{box.right() - line, box.y, line, box.height}})
      wash(side, colour, 100);
  }
  // Gives where the next would begin.
  Point write(Point at, std::string_view text, Colour colour, int dot) {
    const std::string letters = in_ascii(text.substr(0, 60));
    const int width = letter_cell.width * dot * to_int(letters.size());
    wash({at.x, at.y, width + 2 * dot, letter_cell.height * dot}, 0, 75);
    paint_text(image_, at + Point{dot, dot}, letters, colour, dot);
    return at + Point{width + 8 * dot, 0};
  }

  // Clear of the outer rows, where doorways are: above the map, or within it if another lies there.
  void write_name(const LevelPart& part) {
    const Rect box = pixels_of(part.area(), part.floor);
    const int width = letter_cell.width * to_int(part.map->name.size()) + 2;
    const int dot = scale_ >= 16 && 2 * width <= box.width - 2 * scale_ ? 2 : 1;
    const Rect above = {box.x, box.y - name_height * dot, width * dot, name_height * dot};
    const bool taken = std::any_of(parts_.begin(), parts_.end(), [&](const LevelPart& each) {
      return !pixels_of(each.area(), each.floor).clipped(above).empty();
    });
    write(taken ? box.corner() + Point{scale_, scale_} : above.corner(), part.map->name, white,
          dot);
  }

  // With every door open, and every passage leading both ways.
  void find_reach() {
    std::size_t count = 0;
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor) {
      regions_.push_back(find_regions(
          map_of(size_, [&](Point at) { return dungeon_.walkable(on_floor(at, floor)); }),
          {dungeon_.moves == 8 ? Neighbours::eight : Neighbours::four}));
      firsts_.push_back(1 + std::exchange(count, count + regions_.back().list.size()));
    }
    joined_ = DisjointSets(count + 1);
    const auto join = [&](Position a, Position b) {
      if (dungeon_.walkable(a) && dungeon_.walkable(b)) joined_.join(region_at(a), region_at(b));
    };
    std::map<int, Position> ends;
    for (const DrawnDoor& each : level_.doors) {
      if (each.kind >= LinkKind::stairs && each.link >= 0)
        join(ends.emplace(each.link, each.at()).first->second, each.at());
    }
    for (const DrawnMarker& each : level_.markers) {
      if (each.marker.kind != MarkerKind::start || !dungeon_.walkable(each.marker.at)) continue;
      joined_.join(0, region_at(each.marker.at));
      has_start_ = true;
    }
  }
  [[nodiscard]] std::size_t region_at(Position at) const {
    return firsts_[to_size(at.floor)] + to_size(regions_[to_size(at.floor)][at.point()]);
  }

  void draw_tiles(int floor) {
    const TileTest is_liquid = TileTest::liquid(dungeon_.legend);
    const auto suspects = level_.suspects.find(floor);
    const side::Stuffs stuffs(dungeon_.legend);
    for (const Point point : points_in(size_)) {
      const Position at = on_floor(point, floor);
      const Rect box = pixels_of(rect_at(point), floor);
      const Tile tile = dungeon_.tile(at);
      if (dungeon_.walkable(at)) {
        if (has_start_ && joined_.find(region_at(at)) != 0) hatch(box);
        if (is_threshold(tile)) frame(box, door);
        draw_side_tile(box, stuffs[tile]);
        if (suspects != level_.suspects.end() && suspects->second[point] != 0 &&
            !level_.underfoot.contains(suspects->second[point]))
          wash(box, doubted, 45);
        continue;
      }
      const Colour colour = tile == Tile::edge ? ground : is_liquid(tile) ? liquid : wall;
      wash(box, colour, tile == Tile::edge ? 75 : 30);
      const int line = greater(1, scale_ / 8);
      const std::array<Rect, 4> sides = {
          Rect{box.x, box.y, scale_, line}, Rect{box.right() - line, box.y, line, scale_},
          Rect{box.x, box.bottom() - line, scale_, line}, Rect{box.x, box.y, line, scale_}};
      for (const Side side : all_sides) {
        if (tile != Tile::edge && dungeon_.walkable(stepped(at, direction(side))))
          wash(sides[to_size(side)], colour, 100);
      }
    }
  }

  void draw_side_tile(Rect box, side::Stuff stuff) {
    const int line = greater(1, scale_ / 8);
    if (stuff == side::Stuff::platform) wash({box.x, box.y, scale_, 2 * line}, footing, 100);
    if (stuff == side::Stuff::ladder) frame(box, footing);
    if (stuff == side::Stuff::spikes) wash(box, liquid, 60);
    has_side_tiles_ |= stuff != side::Stuff::air;
  }

  void draw_objects() {
    const auto mark = [&](Rect area, int floor, Colour colour, std::string_view label) {
      const Rect box = pixels_of(area, floor);
      frame(box, colour);
      if (!label.empty() && scale_ >= 8) write(box.corner() + Point{2, 2}, label, colour, 1);
    };
    for (const DrawnObject& each : level_.objects) {
      if (each.sort == ObjectSort::unknown) mark(each.area, each.at.floor, other, "");
    }
    for (const DrawnPassage& each : level_.passages) {
      const Point from = pixels_of(rect_at(each.from.at.point()), each.from.at.floor).center();
      const Point step = pixels_of(rect_at(each.to.at.point()), each.to.at.floor).center() - from;
      const std::int64_t length = greater(1, chebyshev({}, step));
      for (std::int64_t i = 0; i < length && level_.passages.size() <= 500; i += 4)
        wash(
            rect_at(from + Point{to_int(step.x * i / length), to_int(step.y * i / length)}, {2, 2}),
            passage, 100);
      mark(each.from.area, each.from.at.floor, each.lock.locked() ? lock : passage, "");
    }
    for (const DrawnDoor& each : level_.doors) {
      const DrawnLock& has = each.lock;
      const std::string_view wants = !has.key.empty()      ? has.key
                                     : !has.toggle.empty() ? has.toggle
                                     : !has.needs.empty()  ? has.needs[0]
                                     : !has.any_of.empty() ? has.any_of[0]
                                                           : "";
      mark(each.area, each.floor,
           has.locked()                    ? lock
           : each.kind == LinkKind::portal ? passage
                                           : door,
           say({wants.substr(0, 12), !has.key.empty() || has.toggle.empty() ? ""
                                     : has.on                               ? " on"
                                                                            : " off"}));
    }
    for (const DrawnMarker& each : level_.markers) {
      const Marker& marker = each.marker;
      if (marker.kind > MarkerKind::lever) {
        wash(pixels_of(marker.area(), marker.at.floor).grown(-scale_ * 3 / 8), other, 100);
        continue;
      }
      const bool end = marker.kind <= MarkerKind::goal;
      const std::string label = say({marker_words[marker.kind], end ? "" : " ",
                                     end ? "" : dungeon_.graph.names[marker.name].substr(0, 12)});
      mark(rect_at(marker.at.point()), marker.at.floor, end ? white : lock, label);
    }
  }

  void draw_legend() {
    wash({0, 0, image_.width(), legend_height}, 0, 100);
    Point at = {4, 2};
    for (const auto& [text, colour] :
         {std::pair("wall", wall),
          {has_side_tiles_ ? "deadly or water" : "water or pit", liquid},
          {"hatched: floor that no start reaches", white},
          {"may bar the way", doubted}})
      at = write(at, text, colour, 2);
    if (has_side_tiles_) write(at, "footing", footing, 2);
    at = {4, 24};
    for (const auto& [text, colour] : {std::pair("door", door),
                                       {"lock, key or lever", lock},
                                       {"passage", passage},
                                       {"object with no meaning", other},
                                       {"dark: outside", white}})
      at = write(at, text, colour, 2);
  }

  const DrawnLevel& level_;
  const Dungeon& dungeon_;
  const std::vector<LevelPart>& parts_;
  Size size_;
  int top_;  // Pixels above the first row of tiles.
  int scale_ = 1;
  bool has_start_ = false;
  bool has_side_tiles_ = false;
  Image image_;
  std::vector<Regions> regions_;     // By floor.
  std::vector<std::size_t> firsts_;  // The number of each floor's first region. 0 is the starts'.
  DisjointSets joined_{1};
};

}  // namespace warren::detail
