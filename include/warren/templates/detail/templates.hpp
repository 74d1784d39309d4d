#pragma once

#include "warren/templates/detail/builder.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/read_files.hpp"
#include "warren/templates/detail/room_art.hpp"
#include "warren/templates/templates.hpp"

namespace warren {

WARREN_API Result<TemplateSet> read_templates(std::span<const TemplateFile> files) {
  detail::TemplateBuilder builder;
  return detail::finish_with(builder, files);
}

WARREN_API Result<TemplateSet> read_template_texts(const std::vector<TemplateText>& texts) {
  std::vector<TemplateFile> files;
  files.reserve(texts.size());
  for (const TemplateText& each : texts) files.push_back({each.name, each.text});
  return read_templates(files);
}

WARREN_API Result<TemplateSet> read_templates(std::string_view text, std::string_view name) {
  const TemplateFile file = {name, text};
  return read_templates({&file, 1});
}

WARREN_API Result<TemplateSet> make_templates(const std::vector<TemplateSketch>& sketches,
                                              const TemplateOptions& options) {
  if (sketches.empty()) return detail::malformed({"a template set needs a room"});
  if (options.moves != 4 && options.moves != 8)
    return detail::fail(ErrorCode::bad_option, {"moves is ", options.moves,
                                                detail::meaning({"; it must be 4 or 8"}, "moves",
                                                                options.moves < 6 ? 4 : 8)});
  if (options.legend.custom.size() > 127)
    return detail::fail(ErrorCode::too_large, {"a set has at most 127 tiles of its own"});
  detail::TemplateBuilder builder;
  builder.data.legend = options.legend;
  builder.data.moves = options.moves;
  for (const TemplateSketch& sketch : sketches) {
    if (auto ok = builder.add(sketch, {}); !ok) return ok.error();
  }
  return builder.finish();
}

WARREN_API TemplateReport audit_templates(const TemplateSet& set) {
  const detail::TemplateData& data = data_of(set);
  TemplateReport report;
  for (const TemplateFault& fault : data.faults) report.faults.push_back(fault);
  for (const TemplateFault& warning : data.warnings) report.warnings.push_back(warning);
  const auto add = [&](std::string_view role, std::size_t shape) {
    TemplateGap gap = detail::find_gap(data, role, shape, role == "normal" && shape == 0);
    if (!gap.layouts.empty()) report.gaps.push_back(std::move(gap));
  };
  if (data.slot_size == Size{} && data.rooms.size() + data.corridors.size() > 0)
    return report;  // Nothing is for slots.
  for (std::size_t shape = 0; shape < detail::footprints.size(); ++shape) add("normal", shape);
  for (const char* role : {"start", "boss", "treasure", "shop", "secret"}) {
    if (data.role_number(role) == data.roles.size()) add(role, 0);
  }
  for (std::size_t role = 1; role < data.roles.size(); ++role) add(data.roles[role], 0);
  return report;
}

WARREN_API std::optional<std::string_view> marker_property(const Dungeon& dungeon,
                                                           const TemplateSet& set,
                                                           const Marker& marker,
                                                           std::string_view name) {
  if (marker.room >= dungeon.graph.rooms.size()) return std::nullopt;
  const Room& room = dungeon.graph.rooms[marker.room];
  const detail::RoomArt* const art = detail::art_of(dungeon.graph, room, set);
  if (art == nullptr) return std::nullopt;
  for (const detail::SpotProperty& property : art->properties) {
    if (detail::tile_of(room, property) != marker.at.point()) continue;
    if (const detail::PropertyValue* const found = detail::part_named(property.value, name))
      return found->words ? *found->words : found->text;
  }
  return std::nullopt;
}

}  // namespace warren
