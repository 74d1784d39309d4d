#pragma once

#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

WARREN_API const std::shared_ptr<const detail::TemplateData>& detail::no_templates() {
  static const auto none = std::make_shared<const TemplateData>();
  return none;
}

WARREN_API std::span<const RoomTemplate> TemplateSet::rooms() const {
  return {data_of(*this).rooms.data(), data_of(*this).rooms.size()};
}

WARREN_API std::span<const RoomTemplate> TemplateSet::corridors() const {
  return {data_of(*this).corridors.data(), data_of(*this).corridors.size()};
}

WARREN_API const RoomTemplate* TemplateSet::find(std::string_view name) const {
  for (const RoomTemplate& room : rooms()) {
    if (room.name == name) return &room;
  }
  return nullptr;
}

WARREN_API Size TemplateSet::slot_size() const { return data_of(*this).slot_size; }
WARREN_API const std::optional<Figures>& TemplateSet::figures() const {
  return data_of(*this).figures;
}

WARREN_API const Legend& TemplateSet::legend() const { return data_of(*this).legend; }

}  // namespace warren
