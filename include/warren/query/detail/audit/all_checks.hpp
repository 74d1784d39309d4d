// The whole of an audit, or that part of it which bears on play.
#pragma once

#include "warren/model/validate.hpp"
#include "warren/query/detail/audit/leftovers.hpp"
#include "warren/query/detail/audit/swimming.hpp"
#include "warren/query/detail/audit/tiles.hpp"
#include "warren/query/detail/audit/walk.hpp"

namespace warren::detail {

inline std::vector<Fault> audit_tiles(const Dungeon& dungeon, Survey::Scope scope) {
  if (auto ok = validate(dungeon); !ok) return {{.message = ok.error().message}};
  Survey survey(dungeon, scope);
  claim_doors(dungeon, survey);
  claim_rooms(dungeon, survey);
  claim_links(dungeon.graph, survey);
  claim_pockets(dungeon.graph, survey);
  walk_rooms(dungeon, survey);
  walk_links(dungeon.graph, survey);
  if (!dungeon.window && survey.of_all()) find_cut_off_rooms(dungeon.graph, survey);
  audit_marker_places(dungeon, survey);
  // Before `populate` there are no markers, and the graph alone says what is where.
  if (survey.of_all() || dungeon.find(MarkerKind::start) != nullptr ||
      dungeon.find(MarkerKind::goal) != nullptr)
    audit_marker_list(dungeon, survey);
  sweep_tiles(dungeon, survey);
  if (survey.of_all()) Swimmer(dungeon, survey).run();
  return std::move(survey.faults);
}

}  // namespace warren::detail
