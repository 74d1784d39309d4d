// Whether a set has a template for whatever may come up.
#pragma once

#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail {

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
  Error error = malformed({faults[0].message});
  for (std::size_t i = 1; i < lesser<std::size_t>(faults.size(), 10); ++i)
    error.message += "\n" + faults[i].message;
  return error;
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
         shape > 0 ? set_to("large_rooms", 0, "; draw one, or set ")
                   : Advice{"; draw one with all four doorways"},
         shape == 0 && stairs ? " and a clear middle" : ""});
  }
  return {};
}

}  // namespace warren::detail
