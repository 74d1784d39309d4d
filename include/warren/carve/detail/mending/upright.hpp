#pragma once

#include <memory>

#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail::side {

// The same rooms, but never upside down or on their sides. Turn 1 is the mirror image.
inline TemplateSet upright(const TemplateSet& set, int last_turn = 1) {
  const TemplateData& data = data_of(set);
  bool turns = false;
  for (const Pose& pose : data.poses) turns = turns || pose.turn > last_turn;
  if (!turns) return set;
  TemplateData own = data;
  own.poses.clear();
  for (std::size_t design = 0; design < data.rooms.size(); ++design) {
    own.first_pose[design] = to_u32(own.poses.size());
    for (const Pose& pose : data.poses_of(design)) {
      if (pose.turn <= last_turn) own.poses.push_back(pose);
    }
    own.rooms[design].poses = to_int(own.poses.size() - own.first_pose[design]);
  }
  own.index.clear();
  own.fits.clear();
  own.build_index();
  return TemplateSet(std::make_shared<const TemplateData>(std::move(own)));
}

}  // namespace warren::detail::side
