#pragma once

#include "warren/templates/detail/read_files.hpp"
#include "warren/templates/make_templates.hpp"
#include "warren/templates/read_templates.hpp"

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

}  // namespace warren
