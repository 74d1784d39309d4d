// Reads room templates from text. docs/templates.md describes the format.
#pragma once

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

WARREN_API Result<TemplateSet> read_template_texts(const std::vector<TemplateText>& texts);

WARREN_API Result<TemplateSet> read_templates(std::string_view text,
                                              std::string_view name = "templates");

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/read_templates.hpp"
#endif
