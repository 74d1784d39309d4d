// Makes a set of room templates from text or from data, and checks it. docs/templates.md has the
// format.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "warren/core/result.hpp"
#include "warren/templates/template_set.hpp"
#include "warren/templates/template_sketch.hpp"

namespace warren {

// One set from several files. An error gives the file, the line and the column. A room that reads
// well but has parts cut off is no error here: audit_templates lists those, and stamping refuses
// them. Linear time.
WARREN_API Result<TemplateSet> read_templates(std::span<const TemplateFile> files);

// The same, from files that own their texts.
WARREN_API Result<TemplateSet> read_template_texts(const std::vector<TemplateText>& texts);

// The same, from one text, which errors call `name`.
WARREN_API Result<TemplateSet> read_templates(std::string_view text,
                                              std::string_view name = "templates");

// What holds for all the rooms of a set that is made from data.
struct TemplateOptions {
  Legend legend = {};  // For the game's own tiles.
  int moves = 4;       // 8 if the game has diagonal steps.
};

// It makes the same checks as read_templates, and an error names the room and the tile. Linear
// time.
WARREN_API Result<TemplateSet> make_templates(const std::vector<TemplateSketch>& sketches,
                                              const TemplateOptions& options = {});

// What is wrong with a set, and what it lacks, before any seed runs.
WARREN_API TemplateReport audit_templates(const TemplateSet& set);

// The value as text, such as "3" or "true", which lasts as long as the set. None if the marker's
// spot has no property of that name, in that letter case. The dungeon must have been made from this
// set. Linear in the room's properties.
//
// A list has an entry on each line, a reference gives its object's name, and the member `hp` of the
// class `stats` is "stats.hp".
WARREN_API std::optional<std::string_view> marker_property(const Dungeon& dungeon,
                                                           const TemplateSet& set,
                                                           const Marker& marker,
                                                           std::string_view name);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/templates.hpp"
#endif
