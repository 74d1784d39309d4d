#pragma once

#include "warren/templates/built_in.hpp"
#include "warren/templates/templates.hpp"

namespace warren {

WARREN_API const TemplateSet& default_templates() {
  static const TemplateSet set = *read_templates(default_template_text, "default templates");
  return set;
}

WARREN_API const TemplateSet& free_templates() {
  static const TemplateSet set = *read_templates(free_template_text, "free templates");
  return set;
}

WARREN_API const TemplateSet& side_templates() {
  static const TemplateSet set = *read_templates(side_template_text, "side templates");
  return set;
}

WARREN_API const TemplateSet& temple_templates() {
  static constexpr std::array<TemplateFile, 2> files = {
      {{"default templates", default_template_text}, {"temple templates", temple_template_text}}};
  static const TemplateSet set = *read_templates(files);
  return set;
}

}  // namespace warren
