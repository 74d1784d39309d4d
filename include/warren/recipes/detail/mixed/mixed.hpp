// Plans the zones of a mixed map, and carves each in its style.
#pragma once

#include "warren/carve/detail/caves/cave.hpp"
#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/carve/detail/zones/joining.hpp"
#include "warren/carve/maze.hpp"
#include "warren/layout/bsp.hpp"
#include "warren/layout/detail/partition.hpp"
#include "warren/layout/maze_rooms.hpp"
#include "warren/recipes/detail/lock_tiles.hpp"
#include "warren/recipes/detail/mixed/zone_plan.hpp"
#include "warren/recipes/detail/stages.hpp"
#include "warren/recipes/detail/template_stages.hpp"
#include "warren/recipes/maze.hpp"
#include "warren/recipes/mixed.hpp"

namespace warren {
namespace detail {

template <RandomEngine Engine>
class Mixer {
 public:
  explicit Mixer(const MixedOptions& options) : options_(options) {}

  // All that can go wrong does so here, before any seed is read.
  Result<void> plan(const Puzzle& puzzle) {
    if (auto ok = check_options(); !ok) return ok;
    if (auto ok = fit_rows(); !ok) return ok;
    int room_zone = max_rooms;
    int crypt_zone = max_rooms;
    for (const ZoneRow& row : rows_) {
      const Size size = {least_zone + widths(row).least(), row.least.height + heights().least()};
      room_zone = lesser(room_zone, fewest_leaves({size, least_leaf(), 0}));
      crypt_zone = lesser(crypt_zone, crypt_rooms(size) + 1);
    }
    const int rooms = options_.room_zones * room_zone + options_.crypt_zones * crypt_zone +
                      options_.cave_zones + options_.maze_zones + (has_boss_ ? 1 : 0);
    if (auto ok = in_range(options_.content, rooms); !ok) return ok;
    return puzzle_fits(puzzle, rooms - 1, rooms, " rooms, the fewest that these zones can give");
  }

  Result<Dungeon> make(Seed seed) const {
    const Seed own = stream(seed, Stream::zones);
    Random<Engine> random(own);
    std::array<Style, 4 * to_size(max_zones)> all = {};
    const View<Style> styles = {all.data(), to_size(zones())};
    for (int i = 0; i < zones(); ++i) styles[i] = style_of(i);
    // The goal falls where links run deepest, among rooms. So rooms go last, far from the start.
    if (options_.room_zones > 0) std::swap(styles[0], styles.back());
    const bool has_rooms = options_.room_zones + options_.crypt_zones > 0;
    random.shuffle(View(all.data(), styles.size() - (has_rooms ? 1 : 0)));

    std::vector<MapZone> parts;
    parts.reserve(styles.size() + options_.pins.size());
    Shares down = heights();
    for (std::size_t y = 0, next = 0; y < rows_.size(); ++y) {
      const ZoneRow& row = rows_[y];
      const int height = row.least.height + down.next(random);
      Shares across = widths(row);
      for (int x = -1; x <= row.zones; ++x) {
        const bool end = x < 0 || x == row.zones;
        const std::size_t pin = row.pins[x < 0 ? 0 : 1];
        if (end && pin == ZoneRow::no_pin) continue;
        const Seed part = own.split(parts.size() + 1);
        Result<Dungeon> made =
            end ? stamp_template<Engine>(templates(), options_.pins[pin], part)
                : carve_zone(styles[next++], {least_zone + across.next(random), height}, part);
        if (!made) return made;
        parts.push_back({std::move(*made), to_int(y)});
        if (end) parts.back().doorways = pin_doorways(*templates().find(options_.pins[pin]));
      }
    }
    return join_valid<Engine>(parts, options_.loops, seed);
  }

 private:
  enum class Style : std::uint8_t { rooms, cave, maze, crypt };

  [[nodiscard]] int zones() const {
    return options_.room_zones + options_.cave_zones + options_.maze_zones + options_.crypt_zones;
  }
  [[nodiscard]] Style style_of(int zone) const {
    if (zone < options_.room_zones) return Style::rooms;
    if (zone < options_.room_zones + options_.cave_zones) return Style::cave;
    return zone < zones() - options_.crypt_zones ? Style::maze : Style::crypt;
  }
  [[nodiscard]] const TemplateSet& templates() const {
    return options_.templates ? options_.templates : default_templates();
  }
  [[nodiscard]] Shares heights() const {
    return {options_.size.height - least_map(rows_).height, to_int(rows_.size())};
  }
  [[nodiscard]] Shares widths(const ZoneRow& row) const {
    return {options_.size.width - row.least.width, row.zones};
  }
  // On the very largest maps, leaves of 8 could pass max_rooms.
  [[nodiscard]] int least_leaf() const { return options_.size.area() > max_tiles / 2 ? 9 : 8; }
  static int crypt_rooms(Size size) { return greater(2, to_int(size.area() / 200)); }

  [[nodiscard]] Result<void> check_options() const {
    const MixedOptions& o = options_;
    Result<void> ok = in_range({{"room_zones", o.room_zones, 0, max_zones},
                                {"cave_zones", o.cave_zones, 0, max_zones},
                                {"maze_zones", o.maze_zones, 0, max_zones},
                                {"crypt_zones", o.crypt_zones, 0, max_zones},
                                {"round", o.round, range::percent},
                                {"trim", o.trim, range::percent},
                                {"loops", o.loops, range::percent}});
    if (!ok) return ok;
    ok = check_pins();
    if (ok) ok = cave_in_range<Engine>(o.cave);
    return ok ? in_range(o.maze) : ok;
  }

  // A pinned room has one door, one tile wide, which the player goes through both ways.
  static std::vector<Doorway> pin_doorways(const RoomTemplate& design) {
    int required = 0;
    for (const Doorway& way : design.doorways) required += way.required ? 1 : 0;
    const DoorwayUse use = design.roles[0] == "start" ? DoorwayUse::exit : DoorwayUse::entrance;
    std::vector<Doorway> ways;
    for (const Doorway& way : design.doorways) {
      const bool suits = way.socket.empty() && (way.use == use || way.use == DoorwayUse::either);
      if (suits && required == (way.required ? 1 : 0))
        ways.push_back({.at = tiles_of(way).center(),
                        .side = way.side,
                        .anywhere = way.anywhere,
                        .depth = way.depth});
    }
    return ways;
  }

  [[nodiscard]] Result<void> check_pins() const {
    for (const std::string& name : options_.pins) {
      const RoomTemplate* const design = templates().find(name);
      int times = 0;
      for (const std::string& other : options_.pins) times += other == name ? 1 : 0;
      const bool overused = design != nullptr && design->uses != 0 && times > design->uses;
      if (design != nullptr && !overused && !pin_doorways(*design).empty()) continue;
      return fail(ErrorCode::bad_option,
                  {"the pin \"", name,
                   design == nullptr ? "\" names no template"
                   : overused        ? "\" is named more often than its `uses` allows"
                   : design->doorways.empty()
                       ? "\" has no doorway"
                       : "\" has no doorway that can be its only door, on a plain corridor",
                   take_out("pins", options_.pins, name)});
    }
    const int pins = to_int(options_.pins.size());
    if (const int least = pins == 0 ? 2 : 1; zones() < least) {
      return fail(ErrorCode::bad_option,
                  {"the number of zones is ", zones(), ", and a mix takes ", least,
                   set_to("room_zones", options_.room_zones + least - zones())});
    }
    if (pins <= 2 * zones()) return {};
    return fail(ErrorCode::bad_option, {"the number of pins is ", pins, ", and a zone takes two",
                                        take_last("pins", options_.pins, to_size(2 * zones()))});
  }

  // Plans the rows for a map of this size, and gives the least that they take. The start goes
  // first, at the top left, and the boss at the bottom right.
  Size plan_for(Size size) {
    rows_ = plan_rows(size, zones(), to_int(options_.pins.size()));
    for (const bool ends : {true, false}) {
      for (std::size_t pin = 0; pin < options_.pins.size(); ++pin) {
        const RoomTemplate& design = *templates().find(options_.pins[pin]);
        const std::string& role = design.roles.front();
        if (ends != (role == "start" || role == "boss")) continue;
        has_boss_ = has_boss_ || role == "boss";
        add_pin(rows_, pin, rect_at({}, design.size).grown(pin_margin).size(), role != "boss");
      }
    }
    return least_map(rows_);
  }

  // Another size may have other rows, so the one to advise is grown until it holds its own.
  Result<void> fit_rows() {
    const Size given = options_.size;
    Size size = nearest_size(given, {least_zone, least_zone});
    for (Size before; size != before;) {
      before = size;
      const Size least = plan_for(size);
      size = {greater(size.width, least.width), greater(size.height, least.height)};
    }
    if (size == given) return {};
    if (nearest_size(size, {}) != size) size = {max_square, max_square};
    const bool over = given.width > max_side || given.height > max_side ||
                      (given.width > 0 && given.area() > max_tiles);
    return fail(over ? ErrorCode::too_large : ErrorCode::does_not_fit,
                {"size ", given, over ? " is too large" : " is too small for the zones",
                 over || options_.pins.empty() ? "" : " and pins", set_to("size", size)});
  }

  [[nodiscard]] Result<Dungeon> carve_zone(Style style, Size size, Seed seed) const {
    if (style == Style::cave) return carve_cave<Engine>(size, options_.cave, seed);
    if (style == Style::maze) return carve_maze<Engine>(size, options_.maze, seed);
    Result<Layout> layout =
        style == Style::crypt
            ? place_maze_rooms<Engine>({size, crypt_rooms(size), 3, 7}, seed)
            : place_bsp<Engine>(
                  {size, least_leaf(), 0, {.round = options_.round}, 1, options_.loops}, seed);
    if (!layout) return layout.error();
    if (style == Style::rooms) return carve_valid<Engine>(std::move(*layout), seed);
    auto crypt = carve_maze_round<Engine>(std::move(*layout), options_.maze, options_.loops, seed);
    if (crypt) trim_valid<Engine>(*crypt, options_.trim, seed);
    return crypt;
  }

  const MixedOptions& options_;
  List<ZoneRow> rows_;
  bool has_boss_ = false;
};

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> mixed(const MixedOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  detail::Mixer<Engine> mixer(options);
  Result<void> ok = mixer.plan(*puzzle);
  if (!ok) return ok.error();
  Result<Dungeon> dungeon = mixer.make(seed);
  if (!dungeon) return dungeon;
  LoopReport unread;
  if (!puzzle->empty()) ok = detail::lock_tiles<Engine>(*dungeon, *puzzle, seed, unread);
  if (!ok) return ok.error();
  detail::populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace warren
