// Shares a map out between zones, in rows, with a lane one tile wide between any two.
#pragma once

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

inline constexpr int least_zone = 12;  // Tiles each way. Every style fits in this.

// Hands out a length in parts that vary by up to a third of their share of the slack.
class Shares {
 public:
  Shares(int slack, int parts) : slack_(slack), parts_(parts) {}

  [[nodiscard]] int least() const { return slack_ / parts_ - 2 * sway(); }

  template <RandomEngine Engine>
  int next(Random<Engine>& random) {
    const int before = given_;
    given_ = slack_ * ++made_ / parts_;
    if (made_ < parts_) given_ += random.between(-sway(), sway());
    return given_ - before;
  }

 private:
  [[nodiscard]] int sway() const { return slack_ / parts_ / 6; }

  int slack_;
  int parts_;
  int made_ = 0;
  int given_ = 0;
};

struct ZoneRow {
  static constexpr std::size_t no_pin = SIZE_MAX;

  int zones = 0;                                       // Besides pins.
  std::array<std::size_t, 2> pins = {no_pin, no_pin};  // At its west and east ends.
  Size least = {};
};

// So that zones come out about square, with an end of a row for each pin if that can be. The
// options alone decide the rows; the seed only moves the borders.
inline List<ZoneRow> plan_rows(Size map, int zones, int pins) {
  int count = 1;
  while (count < zones && (2 * count < pins || std::int64_t{4} * count * count * map.width <
                                                   std::int64_t{3} * zones * map.height)) {
    ++count;
  }
  List<ZoneRow> rows(to_size(count));
  for (int i = 0; i < count; ++i) {
    ZoneRow& row = rows[i];
    row.zones = divide_up(zones * (i + 1), count) - divide_up(zones * i, count);
    row.least = {row.zones * (least_zone + 1) - 1, least_zone};
  }
  return rows;
}

// At the first free end counting from the top left, or else from the bottom right.
inline void add_pin(View<ZoneRow> rows, std::size_t pin, Size size, bool from_top) {
  for (std::size_t i = 0; i < 2 * rows.size(); ++i) {
    const std::size_t end = i / rows.size();  // Each row gets one before any gets two.
    const std::size_t down = i % rows.size();
    ZoneRow& row = rows[from_top ? down : rows.size() - 1 - down];
    std::size_t& place = row.pins[from_top ? end : 1 - end];
    if (place != ZoneRow::no_pin) continue;
    place = pin;
    row.least = {row.least.width + size.width + 1, greater(row.least.height, size.height)};
    return;
  }
}

inline Size least_map(View<const ZoneRow> rows) {
  Size least = {0, -1};
  for (const ZoneRow& row : rows) {
    least = {greater(least.width, row.least.width), least.height + row.least.height + 1};
  }
  return least;
}

}  // namespace warren::detail
