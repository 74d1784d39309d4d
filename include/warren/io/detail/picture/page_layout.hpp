// The page that a picture is drawn on: where each floor lies, and the legend under them.
#pragma once

#include <set>
#include <tuple>

#include "warren/io/detail/picture/scene.hpp"

namespace warren::detail {

// The part of a floor that is not untouched rock.
inline Rect used_part(const Grid<Tile>& tiles) {
  Rect used = {};
  for (int y = 0; y < tiles.height(); ++y) {
    const View<const Tile> row = tiles.row(y);
    int first = 0;
    int end = tiles.width();
    while (first < end && row[first] == Tile::edge) ++first;
    while (first < end && row[end - 1] == Tile::edge) --end;
    if (first == end) continue;
    const Rect run = {first, y, end - first, 1};
    used = used.empty() ? run : used.joined(run);
  }
  return used;
}

// Floors go side by side: up to four in a row, or in a square if there are over sixteen.
class PageLayout {
 public:
  static constexpr int dot = 2;  // Of the lettering.
  static constexpr int line = 32;

  PageLayout(View<const Rect> shown, int scale) : scale_(scale), margin_(greater(24, 2 * scale)) {
    std::size_t across = 4;
    while (across * across < shown.size()) ++across;
    const int heading = shown.size() > 1 ? line : 0;
    Point pen = {margin_, margin_};
    for (std::size_t floor = 0; floor < shown.size(); ++floor) {
      if (floor > 0 && floor % across == 0) pen = {margin_, size_.height};
      const Rect part = shown[floor];
      origins_.push_back(pen + Point{0, heading} - part.corner() * scale);
      pen.x += greater(part.width * scale, heading * 4) + margin_;
      size_.width = greater(size_.width, pen.x);
      size_.height = greater(size_.height, pen.y + heading + part.height * scale + margin_);
      pen.x += margin_;
    }
  }

  [[nodiscard]] Size size() const { return size_; }  // Without the legend.
  [[nodiscard]] int scale() const { return scale_; }
  [[nodiscard]] int margin() const { return margin_; }

  [[nodiscard]] Rect pixels(Rect tiles, int floor) const {
    return rect_at(origins_[floor] + tiles.corner() * scale_,
                   {tiles.width * scale_, tiles.height * scale_});
  }
  [[nodiscard]] Rect pixels(Position at) const { return pixels(rect_at(at.point()), at.floor); }
  [[nodiscard]] Point middle(Position at) const { return pixels(at).center(); }

 private:
  int scale_;
  int margin_;
  Size size_;
  List<Point> origins_;
};

// At most `most` bytes of UTF-8, ending between letters.
inline std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  while (most > 0 && (text[most] & 0xc0) == 0x80) --most;
  return fmt::format("{}...", text.substr(0, most));
}

// Collects what a picture turns out to show, and lists it.
class Captions {
 public:
  enum class Part : std::uint8_t { ends, locks, ways, contents, rooms };

  // Entries are listed by part, then by `order`, then by icon.
  void note(Part part, std::int64_t order, Icon icon, Colour colour, std::string_view text) {
    entries_.emplace(part, order, icon, colour, shortened(text, 48));
  }

  // Adds to the foot of the scene, and widens it if it must.
  void draw(Scene& scene, int margin, std::string_view caption) const {
    constexpr std::size_t most = 60;
    constexpr int sign = 24;
    scene.size.width = greater(scene.size.width, 640);
    Point pen = {margin, scene.size.height};
    const auto place = [&](int width) {
      if (pen.x > margin && pen.x + width + margin > scene.size.width) {
        pen = {margin, pen.y + PageLayout::line};
      }
      scene.size.width = greater(scene.size.width, pen.x + width + margin);
      return std::exchange(pen, pen + Point{width + sign, 0});
    };
    const auto write = [&](const std::string& text, Colour colour) {
      scene.text(text, place(text_width(text, PageLayout::dot)) + Point{0, 5}, PageLayout::dot,
                 colour);
    };
    std::size_t count = 0;
    for (const auto& [part, order, icon, colour, text] : entries_) {
      if (count++ == most) {
        write(fmt::format("and {} more", entries_.size() - most), faded);
        break;
      }
      const Point at = place(sign + 8 + text_width(text, PageLayout::dot));
      scene.icon(icon, at + Point{sign / 2, sign / 2}, sign, colour);
      scene.text(text, at + Point{sign + 8, 5}, PageLayout::dot, faded);
    }
    if (!caption.empty()) write(shortened(caption, 120), tile_colour(Tile::wall));
    scene.size.height = pen.y + sign + margin;
  }

 private:
  std::set<std::tuple<Part, std::int64_t, Icon, Colour, std::string>> entries_;
};

}  // namespace warren::detail
