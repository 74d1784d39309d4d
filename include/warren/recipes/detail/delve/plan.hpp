// A delve's options, checked and with nothing unset.
#pragma once

#include <charconv>
#include <system_error>

#include "warren/carve/detail/terrain/terrain.hpp"
#include "warren/locks/detail/placing/puzzle.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/delve_options.hpp"
#include "warren/recipes/detail/delve/by_floor.hpp"
#include "warren/recipes/detail/delve/floor.hpp"
#include "warren/templates/detail/built_in.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren::detail::digging {

struct Plan {
  const DelveOptions& options;
  const TemplateData& data;
  Puzzle puzzle;
  TileSet barred = {};  // With all that the ends cannot be walked to from.
  std::int64_t area = 0;
  Weights first = {};
  Weights last = {};
  std::optional<Point> entrance = options.entrance;
  std::optional<int> lair = options.lair;
  int vaults = 0;
  std::optional<int> features = options.features;
  TerrainOptions terrain = options.terrain;
  Designs designs = Designs(data);  // None is used yet.
  int least_rooms = 0;              // On all floors together, and besides junctions.
  std::vector<int> vaults_by_floor = options.vaults_by_floor;
  List<Pin> pins = {};
  int secret_doors = options.secret_doors;
  int traps = options.traps;

  [[nodiscard]] bool lists_vaults(int floor) const {
    return to_size(floor) < vaults_by_floor.size();
  }
  [[nodiscard]] int vaults_on(int floor) const {
    return lists_vaults(floor) ? vaults_by_floor[to_size(floor)] : vaults;
  }
};

// Gives each of the plan's pins a floor. A pinned vault is one of its floor's vaults, so this stops
// at the first for which too few were asked, and returns it. Which that is does not depend on luck.
inline const Pin* deal_pins(const Plan& plan, Seed seed, List<Pin>& dealt) {
  if (plan.pins.empty()) return nullptr;
  Random<> random(seed);
  const int floors = plan.options.floors;
  List<int> spare;
  for (int floor = 0; floor < floors; ++floor)
    spare.push_back(plan.options.vaults || plan.lists_vaults(floor) ? plan.vaults_on(floor)
                                                                    : INT32_MAX);
  for (const bool fixed : {true, false}) {
    for (const Pin& pin : plan.pins) {
      if (pin.floor.has_value() != fixed) continue;
      int floor = pin.floor.value_or(random.between(0, floors - 1));
      for (int left = fixed ? 0 : floors - 1; pin.is_vault() && spare[floor] == 0; --left) {
        if (left == 0) return &pin;
        floor = (floor + 1) % floors;
      }
      spare[floor] -= pin.is_vault() ? 1 : 0;
      dealt.push_back({pin.entry, pin.design, floor, pin.role});
    }
  }
  return nullptr;
}

inline const Pin* vault_too_many(const Plan& plan) {
  List<Pin> unread;
  return deal_pins(plan, 0, unread);
}

inline Result<Weights> weights_of(const std::vector<std::string>& entries, const char* option) {
  Weights weights = {};
  for (const std::string& entry : entries) {
    const std::size_t cut = lesser(entry.find(':'), entry.size());
    const auto kind = index_of(lower_case(entry.substr(0, cut)), kind_names);
    int weight = 1;
    const char* const end = entry.data() + entry.size();
    const auto read = cut == entry.size() ? std::from_chars_result{end, {}}
                                          : std::from_chars(entry.data() + cut + 1, end, weight);
    const char* const fault =
        kind == kind_names.size() ? "is not box, round, cavern, cross, hall or template"
        : read.ptr != end || read.ec != std::errc() || weight < 0 || weight > 100
            ? "has a weight that is not from 0 to 100"
            : nullptr;
    if (fault != nullptr)
      return fail(ErrorCode::bad_option, {"\"", entry.substr(0, cut), "\" ", fault,
                                          take_out(option, entries, entry.substr(0, cut))});
    weights[kind] = weight;
  }
  return weights;
}

// Some kind must be able to make rooms.
inline Result<void> check_kinds(const Plan& plan, const Weights& weights, const char* option) {
  for (std::size_t kind = 0; kind < drawn_kind; ++kind) {
    if (weights[kind] > 0) return {};
  }
  if (weights[drawn_kind] == 0)
    return fail(ErrorCode::bad_option,
                {option, " gives no kind of room a weight", set_to(option, "box")});
  const Size map = plan.barred.area().size();
  Designs unpinned = plan.designs;
  for (const Pin& pin : plan.pins) unpinned.withhold(pin.design);
  for (const std::uint32_t design : unpinned.rooms.designs) {
    for (const Pose& pose : plan.data.poses_of(design)) {
      if (misfit(plan.data.rooms[design]) == nullptr && pose.tiles.width() <= map.width &&
          pose.tiles.height() <= map.height)
        return {};
    }
  }
  return fail(ErrorCode::does_not_fit,
              {option, " has only template, and no template is usable: one must have the role ",
               "normal, fit the map, be at most ", Shape::most, " tiles a side, require at most ",
               "one doorway, and have one with no socket that is not an exit",
               plan.pins.empty() ? "" : ", and not be pinned",
               set_to(option, "box", "; draw one, or set ")});
}

inline constexpr int least_between_ends = 6;

// The nearest to `from` that can be floor, and has space for a room between it and `other`.
inline std::optional<Point> usable_tile(const Plan& plan, Point from, std::optional<Point> other) {
  std::optional<Point> best;
  for (const Point at : points_in(plan.barred.area())) {
    if (plan.barred.has(at) || (other && chebyshev(at, *other) < least_between_ends + 2)) continue;
    if (!best || manhattan(at, from) < manhattan(*best, from)) best = at;
  }
  return best;
}

// `other` is the end that it must keep away from, if there is one.
inline Result<void> check_end(const Plan& plan, const char* name, std::optional<Point> at,
                              std::optional<Side> side, std::optional<Point> other) {
  if (side && *side > Side::west) return fail(ErrorCode::bad_option, {name, "_side is no side"});
  if (!at) return {};
  const Size size = plan.barred.area().size();
  if (side)
    return fail(ErrorCode::does_not_fit,
                {name, " is a tile already", set_to(say({name, "_side"}), "none")});
  const std::string x = say({"the x of ", name});
  const std::string y = say({"the y of ", name});
  if (auto ok = in_range(name, {x.c_str(), at->x, 0, size.width - 1}, ",",
                         {y.c_str(), at->y, 0, size.height - 1});
      !ok)
    return ok;
  const bool inside = plan.options.mask.get(*at, true) && doorstep_at(plan.barred, *at);
  if (inside && (!other || chebyshev(*at, *other) >= least_between_ends)) return {};
  const std::optional<Point> better = usable_tile(plan, *at, other);
  return fail(
      ErrorCode::does_not_fit,
      {inside ? say({"entrance and exit are under ", least_between_ends,
                     " tiles apart, and each needs a room"})
              : say({name, " ", *at, " is out of bounds, or in a corner of the outer wall"}),
       better ? set_to(name, *better) : without_mask("widen")});
}

// A neck under three tiles wide has no space for a corridor, so only one part of a mask may be
// usable.
inline Result<void> keep_to_one_part(Plan& plan) {
  const DelveOptions& options = plan.options;
  const Size size = plan.barred.area().size();
  const Regions parts = find_regions(map_of(size, [&](Point at) { return !plan.barred.has(at); }));
  if (parts.list.empty())
    return fail(ErrorCode::does_not_fit,
                {"the mask is nowhere three tiles wide, so it has no space for floor and walls",
                 without_mask("widen")});
  const auto part_of = [&](std::optional<Point> end, int otherwise) {
    return end ? parts[doorstep_at(plan.barred, *end)->inside] : otherwise;
  };
  const int part = part_of(options.entrance, part_of(options.exit, parts.largest()));
  if (part_of(options.exit, part) != part)
    return fail(ErrorCode::does_not_fit,
                {"the mask has no way three tiles wide from the entrance to the exit",
                 without_mask("widen")});
  plan.area = parts.list[to_size(part)].tiles;
  for (const Point at : points_in(parts.list.size() > 1 ? size : Size{})) {
    if (parts[at] != part && parts[at] != no_region) plan.barred.add(rect_at(at));
  }
  return {};
}

inline Result<void> check_numbers(const DelveOptions& options, Size size) {
  Result<void> ok = in_range({{"floors", options.floors, range::floors},
                              {"loops", options.loops, range::percent},
                              {"arches", options.arches, range::percent},
                              {"lair", options.lair.value_or(1), range::lair},
                              {"vaults", options.vaults.value_or(0), range::per_floor},
                              {"features", options.features.value_or(0), range::per_floor},
                              {"vault_keys", options.vault_keys, range::percent},
                              {"secret_doors", options.secret_doors, range::per_floor},
                              {"traps", options.traps, range::per_floor}});
  if (ok && options.traps > 0 &&
      (options.trap_names.empty() || is_among(std::string(), options.trap_names)))
    return fail(ErrorCode::bad_option, {"each trap needs a name", set_to("trap_names", "trap")});
  if (ok) ok = in_range(options.terrain);
  if (ok) ok = in_range(options.content);
  constexpr Size least = {24, 16};
  if (!ok) return ok;
  if (options.mask.bounds().empty()) return size_in_range(size, least, "level", options.floors);
  const Size drawn = options.mask.size();
  if (drawn.width < least.width || drawn.height < least.height)
    return fail(ErrorCode::does_not_fit,
                {"the mask is ", drawn, ", and a level takes ", least, without_mask("widen")});
  if (!size_in_range(drawn, least, "level", options.floors))
    return fail(ErrorCode::too_large, {options.floors, " floors of ", drawn, " are over ",
                                       max_tiles, " tiles", without_mask("crop")});
  if (size == drawn) return {};
  return fail(ErrorCode::does_not_fit,
              {"size is ", size, ", but the mask is ", drawn, set_to("size", drawn)});
}

inline Result<Plan> plan_of(const DelveOptions& options, const TemplateSet& set) {
  const bool masked = !options.mask.bounds().empty();
  const Size size = options.size.value_or(masked ? options.mask.size() : Size{80, 50});
  Result<void> ok = check_numbers(options, size);
  if (ok) ok = faultless(set);
  if (ok) ok = check_by_floor(options, data_of(set).legend);
  if (!ok) return ok.error();
  const Result<Puzzle> puzzle = puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const Result<Weights> first = weights_of(options.kinds, "kinds");
  const Result<Weights> last =
      options.deep_kinds.empty() ? first : weights_of(options.deep_kinds, "deep_kinds");
  if (!first || !last) return first ? last.error() : first.error();
  Plan plan = {options,
               data_of(set),
               *puzzle,
               out_of_bounds(size, options.mask),
               Size{size.width - 2, size.height - 2}.area(),
               *first,
               *last};
  plan.least_rooms = rooms_for_themes(options.content);
  if (options.templates) plan.designs.grade(is_built_in);
  Result<List<Pin>> pins = pins_of(options.pins, plan.data, options.floors);
  if (!pins) return pins.error();
  plan.pins = std::move(*pins);
  ok = check_kinds(plan, plan.first, "kinds");
  if (ok && options.floors > 1) ok = check_kinds(plan, plan.last, "deep_kinds");
  if (ok) ok = check_end(plan, "entrance", options.entrance, options.entrance_side, {});
  if (ok)
    ok = check_end(plan, "exit", options.exit, options.exit_side,
                   options.floors == 1 ? options.entrance : std::nullopt);
  if (ok && masked) ok = keep_to_one_part(plan);
  if (!ok) return ok.error();
  plan.vaults = options.vaults.value_or(to_int(greater<std::int64_t>(1, plan.area / 3'700)));
  if (const Pin* const pin = vault_too_many(plan))
    return fail(ErrorCode::does_not_fit,
                {"the pin \"", options.pins[pin->entry], "\" is one vault more than was asked for",
                 without_pin(options.pins, pin->entry)});
  return plan;
}

}  // namespace warren::detail::digging
