#pragma once

#include "warren/model/validate.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/free_stamping.hpp"
#include "warren/templates/detail/slot_stamping.hpp"
#include "warren/templates/read_templates.hpp"
#include "warren/templates/stamp.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> stamp_rooms(Layout layout, const TemplateSet& set, Seed seed) {
  Result<void> ok = detail::faultless(set);
  if (ok) ok = validate(layout);
  if (ok && layout.slot_size == Size{} && layout.graph.rooms[0].template_name != Name::none)
    return detail::stamp_named<Engine>(std::move(layout), set, seed);
  if (ok) ok = detail::on_slot_grid(layout);
  if (!ok) return ok.error();
  if (layout.slot_size != set.slot_size()) {
    return detail::malformed({"the layout's slot_size is ", layout.slot_size,
                              ", but the templates' is ", set.slot_size()});
  }
  return detail::stamp_valid<Engine>(std::move(layout), set, seed);
}

template <RandomEngine Engine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, int pose, Seed seed) {
  if (auto ok = detail::faultless(set); !ok) return ok.error();
  const RoomTemplate* const design = set.find(name);
  if (design == nullptr)
    return detail::fail(ErrorCode::bad_option, {"no template is named \"", name, "\""});
  if (auto ok = detail::in_range({{"pose", pose, 0, design->poses - 1}}); !ok) return ok.error();
  const detail::TemplateData& data = data_of(set);
  const detail::Pose& form = data.poses_of(detail::to_size(design - data.rooms.data()))[pose];
  Dungeon dungeon{.floors = {Grid<Tile>(detail::framed_size(data, form))}, .legend = data.legend};
  Random<Engine> random(detail::stream(seed, detail::Stream::templates));
  detail::stamp_alone(dungeon, data, form, {}, random);
  detail::tell_floors_the_legend(dungeon);
  return dungeon;
}

template <RandomEngine Engine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, Seed seed) {
  return stamp_template<Engine>(set, name, 0, seed);
}

}  // namespace warren
