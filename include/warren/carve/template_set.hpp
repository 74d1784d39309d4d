// Room templates, indexed by role, shape and door layout so that choosing one never fails by luck.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/carve/detail/templates/drawing.hpp"
#include "warren/core/detail/list.hpp"

namespace warren {
namespace detail {

// A template that suits some door layout, and which of its poses do.
struct Fit {
  std::uint32_t design;
  std::uint32_t poses;  // Bit i is its pose number i.
  int weight;           // These three are copied from the template, to be near at hand.
  int difficulty;
  int uses;
};

struct TemplateData {
  static constexpr std::size_t layouts = 2 * stairs_bit;

  List<RoomTemplate> rooms;
  List<std::uint32_t> first_pose;  // By template.
  List<Pose> poses;
  List<Glyph> glyphs;
  List<TemplateFault> faults;
  List<TemplateFault> warnings;
  Legend legend;
  Size slot_size;
  List<std::string> roles = List<std::string>(1, "normal");
  List<Range> index;  // Into `fits`, by role, footprint and layout.
  List<Fit> fits;

  // roles.size() for one that no template has.
  [[nodiscard]] std::size_t role_number(std::string_view role) const {
    std::size_t number = 0;
    while (number < roles.size() && roles[number] != role) ++number;
    return number;
  }

  [[nodiscard]] View<const Fit> look_up(std::size_t role, std::size_t footprint,
                                        std::uint32_t layout) const {
    const std::size_t at = (role * footprints.size() + footprint) * layouts + layout;
    if (at >= index.size()) return {};
    return {fits.data() + index[at].first, index[at].count};
  }

  // Whether the layout has a template that no cap can use up.
  [[nodiscard]] bool covers(std::size_t role, std::size_t footprint, std::uint32_t layout) const {
    for (const Fit& fit : look_up(role, footprint, layout)) {
      if (fit.uses == 0) return true;
    }
    return false;
  }

  void build_index() {
    index.resize(roles.size() * footprints.size() * layouts);
    List<std::uint32_t> group;  // The poses of one role and footprint.
    for (std::size_t at = 0; at < index.size(); at += layouts) {
      const std::size_t footprint = at / layouts % footprints.size();
      group.clear();
      for (std::uint32_t id = 0; id < poses.size(); ++id) {
        if (poses[id].footprint != footprint) continue;
        for (const std::string& role : rooms[poses[id].design].roles) {
          if (role == roles[at / layouts / footprints.size()]) group.push_back(id);
        }
      }
      const std::uint32_t possible = footprints[footprint].all_doors() | stairs_bit;
      for (std::uint32_t layout = 0; layout < layouts && !group.empty(); ++layout) {
        if ((layout & ~possible) == 0) index[at + layout] = add_fits(group, layout);
      }
    }
  }

 private:
  Range add_fits(View<const std::uint32_t> group, std::uint32_t layout) {
    const std::size_t first = fits.size();
    for (const std::uint32_t id : group) {
      const std::uint32_t design = poses[id].design;
      if ((layout & ~poses[id].allows) != 0) continue;
      const RoomTemplate& room = rooms[design];
      if (fits.size() == first || fits.back().design != design) {
        fits.push_back({design, 0, room.weight, room.difficulty, room.uses});
      }
      fits.back().poses |= 1U << (id - first_pose[design]);
    }
    return {to_u32(first), to_u32(fits.size() - first)};
  }
};

// The pose of the set's next template that `cells` shows. The drawing must have passed its checks.
inline Pose make_pose(const Grid<GlyphId>& cells, const TemplateData& data, bool free) {
  const Drawing drawing(cells, data.glyphs, data.legend);
  Pose pose = {to_u32(data.rooms.size()), footprints.size(), 0, drawing.middle().value_or(Point{}),
               Grid<Tile>(cells.size())};
  for (Point at; at.y < cells.height(); ++at.y) {
    for (at.x = 0; at.x < cells.width(); ++at.x) {
      const Glyph& glyph = data.glyphs[cells[at]];
      pose.tiles[at] = glyph.otherwise;
      if (glyph.spot || glyph.tile != glyph.otherwise) pose.specials.push_back({at, cells[at]});
    }
  }
  if (free) return pose;
  pose.footprint = footprint_of(drawn_cells(cells, data.slot_size));
  footprints[pose.footprint].each_side([&](Point cell, Side side, std::uint32_t bit) {
    if (cells[slot_door(cell, side, data.slot_size)] == doorway_glyph) pose.allows |= bit;
  });
  if (pose.footprint == 0 && drawing.roomy(cells.bounds().center())) pose.allows |= stairs_bit;
  return pose;
}

}  // namespace detail

// Made by read_templates. Build it once and keep it; any number of threads may use it at once.
class TemplateSet {
 public:
  TemplateSet() = default;
  explicit TemplateSet(detail::TemplateData&& data) : data_(std::move(data)) {}

  [[nodiscard]] std::span<const RoomTemplate> rooms() const {
    return {data_.rooms.data(), data_.rooms.size()};
  }
  // Null if there is none of that name.
  [[nodiscard]] const RoomTemplate* find(std::string_view name) const {
    for (const RoomTemplate& room : data_.rooms) {
      if (room.name == name) return &room;
    }
    return nullptr;
  }
  // Tiles to a slot, as the templates are drawn; 0x0 if all are of free shape.
  [[nodiscard]] Size slot_size() const { return data_.slot_size; }
  [[nodiscard]] const Legend& legend() const { return data_.legend; }

  friend const detail::TemplateData& data_of(const TemplateSet& set) { return set.data_; }

 private:
  detail::TemplateData data_;
};

// The door layouts of one role and shape that no uncapped template allows.
struct TemplateGap {
  std::string role = {};
  std::string shape = {};
  // Such as "north+west". For a large shape, or with stairs, only those that hold no shorter one.
  std::vector<std::string> layouts = {};
  // Whether recipes cannot use the set at all. Otherwise rooms of the role take "normal" templates,
  // or the gap matters only with large rooms or several floors.
  bool fatal = false;
};

struct TemplateReport {
  std::vector<TemplateFault> faults = {};
  std::vector<TemplateGap> gaps = {};
  // Named spots that will at times be left empty. They do not stop a recipe.
  std::vector<TemplateFault> warnings = {};

  // Whether `zelda` and `endless` can use the set.
  [[nodiscard]] bool usable() const {
    for (const TemplateGap& gap : gaps) {
      if (gap.fatal) return false;
    }
    return faults.empty();
  }
};

namespace detail {

inline TemplateGap find_gap(const TemplateData& data, std::string_view role, std::size_t shape,
                            bool stairs) {
  const Footprint& footprint = footprints[shape];
  const std::size_t number = data.role_number(role);
  TemplateGap gap = {std::string(role), std::string(footprint.name)};
  const std::uint32_t possible = footprint.all_doors() | (stairs ? stairs_bit : 0);
  for (std::uint32_t layout = 1; layout <= possible; ++layout) {
    if ((layout & ~possible) != 0 || data.covers(number, shape, layout)) continue;
    bool least = true;
    for (std::uint32_t bit = 1; bit <= layout; bit <<= 1) {
      if ((layout & bit) != 0 && layout != bit) least &= data.covers(number, shape, layout ^ bit);
    }
    const bool plain = shape == 0 && layout < stairs_bit;
    if (plain || least) gap.layouts.push_back(layout_name(footprint, layout));
    gap.fatal |= plain && number == 0;
  }
  return gap;
}

inline Result<void> faultless(const TemplateSet& set) {
  const List<TemplateFault>& faults = data_of(set).faults;
  if (faults.empty()) return {};
  return fail(ErrorCode::bad_input, {faults[0].message});
}

// What a recipe asks before any seed runs: a "normal" template for whatever may come up.
inline Result<void> templates_cover(const TemplateSet& set, bool stairs, bool large) {
  const TemplateData& data = data_of(set);
  if (auto ok = faultless(set); !ok) return ok;
  for (std::size_t shape = 0; shape < (large ? footprints.size() : 1); ++shape) {
    const std::uint32_t hardest = footprints[shape].all_doors() | (stairs ? stairs_bit : 0);
    if (data.covers(0, shape, hardest)) continue;
    const TemplateGap gap = find_gap(data, "normal", shape, stairs);
    std::string layouts;
    for (const std::string& layout : gap.layouts)
      layouts += say({layouts.empty() ? "" : ", ", layout});
    return fail(ErrorCode::does_not_fit,
                {"no uncapped template of role normal and shape ", gap.shape, " allows the doors ",
                 layouts, shape > 0 ? "; draw one, or set large_rooms to 0" : ""});
  }
  return {};
}

}  // namespace detail

// What is wrong with a set, and what it lacks, before any seed runs.
inline TemplateReport audit_templates(const TemplateSet& set) {
  const detail::TemplateData& data = data_of(set);
  TemplateReport report;
  for (const TemplateFault& fault : data.faults) report.faults.push_back(fault);
  for (const TemplateFault& warning : data.warnings) report.warnings.push_back(warning);
  const auto add = [&](std::string_view role, std::size_t shape) {
    TemplateGap gap = detail::find_gap(data, role, shape, role == "normal" && shape == 0);
    if (!gap.layouts.empty()) report.gaps.push_back(std::move(gap));
  };
  if (data.slot_size == Size{} && !data.rooms.empty()) return report;  // Only rooms to pin.
  for (std::size_t shape = 0; shape < detail::footprints.size(); ++shape) add("normal", shape);
  for (const char* role : {"start", "boss", "treasure", "shop", "secret"}) {
    if (data.role_number(role) == data.roles.size()) add(role, 0);
  }
  for (std::size_t role = 1; role < data.roles.size(); ++role) add(data.roles[role], 0);
  return report;
}

}  // namespace warren
