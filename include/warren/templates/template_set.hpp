// Room templates, indexed by role, shape and door layout so that choosing one never fails by luck.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren {

// Made by read_templates or make_templates. Build it once and keep it; any number of threads may
// use it at once.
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
  // What may not be as the designer meant. They do not stop a recipe.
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
    if (!data.has_required && data.covers(0, shape, hardest)) continue;
    const TemplateGap gap = find_gap(data, "normal", shape, stairs);
    if (gap.layouts.empty()) continue;
    std::string layouts;
    for (const std::string& layout : gap.layouts)
      layouts += say({layouts.empty() ? "" : ", ", layout});
    return fail(
        ErrorCode::does_not_fit,
        {"no uncapped template of role normal and shape ", gap.shape, " allows the doors ", layouts,
         shape > 0 ? "; draw one, or set large_rooms to 0"
         : stairs  ? "; draw one with all four doorways and a clear middle"
                   : "; draw one with all four doorways"});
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
