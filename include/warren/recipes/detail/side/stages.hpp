// The steps that every side-view recipe begins and ends with.
#pragma once

#include "warren/carve/detail/mending/level.hpp"
#include "warren/carve/detail/mending/room_trials.hpp"
#include "warren/carve/detail/mending/upright.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/complaints.hpp"

namespace warren::detail::side {

// The rooms' own figures where none are given, and failing those a jump of 3 and a gap of 4.
inline Result<Body> body_for_recipe(const Figures& given, const TemplateSet& rooms) {
  Figures figures = overridden(rooms.figures().value_or(Figures()), given);
  figures.jump = figures.jump.value_or(Body().jump);
  figures.gap = figures.gap.value_or(Body().gap);
  return body_of(figures);
}

inline Result<void> suits_side_view(const PopulateOptions& content) {
  if (themes_of(content)) {
    Advice bare = set_to("furnish", "false");
    return fail(ErrorCode::does_not_fit,
                {"themes furnish rooms that are seen from above, and not in side view", bare});
  }
  for (const SpawnTable& table : content.spawns.tables()) {
    for (const Spawn& spawn : table.spawns) {
      if (!spawn.blocks) continue;
      return fail(ErrorCode::does_not_fit, {"the spawn \"", spawn.name,
                                            "\" blocks, which in side view could spoil a jump; "
                                            "take `blocks` off it, or draw it in a template",
                                            set_to("spawns", "false", ", or set ")});
    }
  }
  return {};
}

struct Serving {
  bool mend = true;
  bool drops = false;      // The player only ever falls in through a ceiling.
  bool corridors = false;  // They join the rooms.
};

// Whether a door in a floor may have to be stood on.
inline bool may_shut(const TemplateSet& set, const PopulateOptions& content) {
  bool shuts = content.shutters > 0;
  for (const Glyph& glyph : data_of(set).glyphs)
    shuts = shuts || (glyph.spot && glyph.kind == MarkerKind::floor_switch);
  return shuts;
}

// Refuses rooms that could fail on any seed.
inline Result<void> rooms_serve(const TemplateSet& set, const Body& body, Serving serving) {
  if (set == side_templates() && serving.mend) return {};  // The tests show that these do.
  Legend legend = set.legend();
  if (const Result<SideTiles> tiles = side_tiles(legend); !tiles) return tiles.error();
  RoomTrials trials(data_of(set), body, serving.drops);
  const Advice mend = set_to("mend", "true", "; redraw it, or set ");
  Complaints misfits;
  const auto note = [&](const std::optional<RoomTrap>& trap) {
    if (trap) misfits.add(fail(ErrorCode::does_not_fit, {trials.with_way_out(*trap).message}));
    return trap.has_value();
  };
  for (std::size_t design = 0; design < set.rooms().size() && !misfits.full(); ++design) {
    if (!note(trials.find_misfit(design)) && serving.corridors)
      note(trials.find_narrow_doorway(design));
  }
  for (std::size_t piece = 0; serving.corridors && piece < set.corridors().size(); ++piece)
    note(trials.find_corridor_misfit(piece));
  if (auto ok = misfits.result(); !ok) return ok;
  for (std::size_t design = 0; !serving.mend && design < set.rooms().size(); ++design) {
    if (const auto trap = trials.find_trap(design))
      return fail(ErrorCode::does_not_fit,
                  {trials.with_way_out(*trap).message, trap->fatal ? Advice() : mend});
  }
  const int longest = trials.deepest_rim + 1 + trials.deepest_landing;
  if (serving.mend || longest <= body.fall) return {};
  return fail(ErrorCode::does_not_fit, {"a drop between two of the rooms may be ", longest,
                                        " tiles, and fall is ", body.fall, mend});
}

// Ladders and markers, for a stamped dungeon.
template <RandomEngine Engine>
Result<void> finish(Dungeon& dungeon, Gravity gravity, LevelMender::Rules rules,
                    const PopulateOptions& content, Seed seed) {
  const Result<SideTiles> tiles = side_tiles(dungeon.legend);
  if (!tiles) return tiles.error();
  const Body body = *body_of(gravity.figures);
  dungeon.gravity = std::move(gravity);
  // Nothing may be drawn over a hole, so one can part a room for good. Every drop then gets a
  // ladder.
  std::optional<Dungeon> stamped;
  if (rules.may_mend && !rules.may_shut) stamped = dungeon;
  Result<List<List<Point>>> ground = LevelMender(dungeon, body, *tiles, rules).run();
  if (!ground && stamped) {
    dungeon = std::move(*stamped);
    ground = LevelMender(dungeon, body, *tiles, {.may_shut = true}).run();
  }
  if (!ground) return ground.error();
  populate_valid<Engine>(dungeon, content, seed, false, *ground);
  return {};
}

}  // namespace warren::detail::side
