// Room templates, indexed by role, shape and door layout so that choosing one never fails by luck.
#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/gravity.hpp"
#include "warren/templates/room_template.hpp"

namespace warren {

namespace detail {
struct TemplateData;
WARREN_API const std::shared_ptr<const TemplateData>& no_templates();
}  // namespace detail

// Made by read_templates or make_templates, and never changed. Copies share their rooms, so one
// costs a pointer, and any number of threads may use them at once.
class TemplateSet {
 public:
  TemplateSet() = default;  // Unset. A recipe then takes its built-in rooms.
  // For the readers to call.
  explicit TemplateSet(std::shared_ptr<const detail::TemplateData> data) : data_(std::move(data)) {}
  // A pointer stands for a copy of its set, and a null one for unset.
  TemplateSet(const TemplateSet* set) {
    if (set != nullptr) data_ = *set ? set->data_ : detail::no_templates();
  }
  // The same for a shared pointer.
  template <class Set>
  requires std::same_as<const Set, const TemplateSet> TemplateSet(const std::shared_ptr<Set>& set)
      : TemplateSet(set.get()) {}

  explicit operator bool() const { return data_ != nullptr; }                // Whether it is set.
  friend bool operator==(const TemplateSet&, const TemplateSet&) = default;  // Whether they share.

  // Every template but the corridors. They last as long as any copy of the set.
  [[nodiscard]] WARREN_API std::span<const RoomTemplate> rooms() const;
  // Those marked `corridor`, which are not among its rooms.
  [[nodiscard]] WARREN_API std::span<const RoomTemplate> corridors() const;
  // Null if no room has that name. Linear time.
  [[nodiscard]] WARREN_API const RoomTemplate* find(std::string_view name) const;
  // Tiles to a slot, as the templates are drawn; 0x0 if all are of free shape.
  [[nodiscard]] WARREN_API Size slot_size() const;
  // The game's own tiles that its rooms use.
  [[nodiscard]] WARREN_API const Legend& legend() const;
  // Those of the `gravity` in its mapping or its maps, if it is from an editor and has one.
  // ImportOptions::figures override each.
  [[nodiscard]] WARREN_API const std::optional<Figures>& figures() const;

 private:
  friend const detail::TemplateData& data_of(const TemplateSet& set) {
    return set ? *set.data_ : *detail::no_templates();
  }

  std::shared_ptr<const detail::TemplateData> data_;
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/template_set.hpp"
#endif
