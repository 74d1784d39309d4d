#pragma once

#include "warren/templates/audit_templates.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren {

WARREN_API TemplateReport audit_templates(const TemplateSet& set) {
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
