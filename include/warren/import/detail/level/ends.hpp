// A start or goals that only the game's code knows, as the options or the mapping give them. They
// become objects, in place of any that were drawn.
#pragma once

#include "warren/import/detail/level/layout.hpp"
#include "warren/import/detail/mapping/idle_lines.hpp"

namespace warren::detail {

// With no level's name, the tile is one of the whole level's, as its picture counts them.
inline std::pair<const LevelPart*, Point> part_for(const GivenEnd& end,
                                                   const std::vector<LevelPart>& parts) {
  const Point at = end.at.value_or(Point{});
  for (const LevelPart& part : parts) {
    if (end.level.typed.empty() ? parts.size() == 1 : end.level.fits(part.map->name))
      return {&part, at};
    if (end.level.typed.empty() && part.area().contains(at)) return {&part, at - part.shift};
  }
  return {};
}

inline void give_ends(Importing& importing, const Mapping& mapping,
                      const std::vector<LevelPart>& parts, MarkerKind kind) {
  const std::string_view word = marker_words[kind];
  const std::string& option =
      kind == MarkerKind::start ? importing.options.start : importing.options.goal;
  const std::string& path = parts[0].file->path;
  std::vector<GivenEnd> ends = mapping.ends[kind];
  if (!option.empty()) {
    const std::optional<GivenEnd> end = parse_end(option);
    if (!end)
      return importing.refuse({word, " is ", in_quotes(option), "; it must be ", forms_of_an_end},
                              ErrorCode::bad_option);
    ends = {*end};
  }
  std::map<const LevelPart*, std::vector<EditorObject>> added;
  std::set<const LevelPart*> own;  // Whose drawn ones count.
  for (const GivenEnd& end : ends) {
    const auto [part, at] = part_for(end, parts);
    if (part == nullptr && !end.level.typed.empty() && option.empty()) continue;
    if (part == nullptr && !end.level.typed.empty()) {
      std::set<std::string> names;
      for (const LevelPart& each : parts) names.insert(each.map->name);
      return importing.refuse({path, ": the ", word, " is in no level called ",
                               in_quotes(end.level.typed), nearest_name(end.level.typed, names)},
                              ErrorCode::bad_option);
    }
    if (part == nullptr || (end.at && !part->map->area.contains(at)))
      return importing.refuse({path, ": the ", word, " at ", *end.at, " lies off the map"},
                              ErrorCode::bad_option);
    if (end.level.typed.empty() && parts.size() > 1)
      importing.warn({path, ": the ", word, " at ", *end.at, " names no level, so it is taken for ",
                      in_quotes(say({part->map->name, ":", at}))});
    if (!end.at) own.insert(part);
    if (!end.at) continue;
    EditorObject object = {.type = std::string(word), .at = at, .area = rect_at(at)};
    object.meant = word;
    object.layer_properties = std::make_shared<EditorProperties>();
    added[part].push_back(std::move(object));
  }
  if (added.empty() && own.empty()) return;
  for (const LevelPart& part : parts) {
    for (EditorObject& object : part.map->objects) {
      if (object.meant == word && !own.contains(&part)) object.meant = "ignore";
    }
    for (EditorObject& object : added[&part]) part.map->objects.push_back(std::move(object));
  }
}

}  // namespace warren::detail
