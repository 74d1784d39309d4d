// Compiles all that warren.hpp declares, with each stage for the default engine.
#pragma once

#include "warren/carve/detail/dig_wall.hpp"
#include "warren/carve/detail/from_tiles.hpp"
#include "warren/carve/detail/mending/room_traps.hpp"
#include "warren/carve/detail/sketch.hpp"
#include "warren/compiled/detail/default_engine.hpp"
#include "warren/compiled/detail/stage_definitions.hpp"
#include "warren/layout/detail/add_corridor.hpp"
#include "warren/locks/detail/advise.hpp"
#include "warren/locks/detail/hints.hpp"
#include "warren/locks/detail/measures.hpp"
#include "warren/locks/detail/play.hpp"
#include "warren/locks/detail/purposes.hpp"
#include "warren/locks/detail/solve.hpp"
#include "warren/model/detail/fingerprint.hpp"
#include "warren/model/detail/graph.hpp"
#include "warren/model/detail/make_graph.hpp"
#include "warren/model/detail/mask.hpp"
#include "warren/model/detail/pacing.hpp"
#include "warren/model/detail/validate.hpp"
#include "warren/play/detail/walker.hpp"
#include "warren/populate/detail/samples.hpp"
#include "warren/populate/detail/spawn_tables.hpp"
#include "warren/populate/detail/theme_sheet.hpp"
#include "warren/populate/detail/themes/themes.hpp"
#include "warren/query/detail/audit/audit.hpp"
#include "warren/query/detail/diggable.hpp"
#include "warren/query/detail/jumps/jumps.hpp"
#include "warren/query/detail/link_map.hpp"
#include "warren/query/detail/room_map.hpp"
#include "warren/recipes/detail/review.hpp"
#include "warren/recipes/detail/solve_dungeon.hpp"
#include "warren/recipes/detail/temple/pattern_files/read.hpp"
#include "warren/scene/detail/pieces.hpp"
#include "warren/templates/detail/built_in_sets.hpp"
#include "warren/templates/detail/template_set.hpp"
#include "warren/templates/detail/templates.hpp"

namespace warren {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name.
#define WARREN_STAGE(Gives, name, parameters, arguments) \
  template Gives name<DefaultEngine> parameters;
// NOLINTEND(bugprone-macro-parentheses)
#define WARREN_OR_NULL
#include "warren/compiled/detail/stage_list.inc"

template class Result<Dungeon>;
template Result<Grid<Tile>> smooth(const Grid<Tile>&, CaveRule, int);

template Result<std::vector<std::string>> review(const BspOptions&);
template Result<std::vector<std::string>> review(const CavesOptions&);
template Result<std::vector<std::string>> review(const DelveOptions&);
template Result<std::vector<std::string>> review(const EndlessOptions&);
template Result<std::vector<std::string>> review(const FlowOptions&);
template Result<std::vector<std::string>> review(const IsaacOptions&);
template Result<std::vector<std::string>> review(const MazeOptions&);
template Result<std::vector<std::string>> review(const MetroidvaniaOptions&);
template Result<std::vector<std::string>> review(const MixedOptions&);
template Result<std::vector<std::string>> review(const PlatformerOptions&);
template Result<std::vector<std::string>> review(const RoomsOptions&);
template Result<std::vector<std::string>> review(const SlotsOptions&);
template Result<std::vector<std::string>> review(const TempleOptions&);
template Result<std::vector<std::string>> review(const ZeldaOptions&);

}  // namespace warren
