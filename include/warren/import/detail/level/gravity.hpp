// A level's gravity: that of its maps' own property, then the mapping's, then the options' figures.
#pragma once

#include "warren/import/detail/level/layout.hpp"
#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/io/detail/json/gravity.hpp"
#include "warren/model/detail/body.hpp"

namespace warren::detail {

// The tiles of the moves of `more` are counted from `origin`.
inline void add_gravity(Gravity& all, const Gravity& more, Position origin) {
  all.figures = side::overridden(all.figures, more.figures);
  for (const Ability& ability : more.abilities)
    std::erase_if(all.abilities, [&](const Ability& old) { return old.item == ability.item; });
  all.abilities.insert(all.abilities.end(), more.abilities.begin(), more.abilities.end());
  const auto moved = [&](Position at) {
    return on_floor(at.point() + origin.point(), at.floor + origin.floor);
  };
  for (const OwnMove& move : more.moves)
    all.moves.push_back({moved(move.from), moved(move.to), move.needs});
}

// Nothing for a level that is seen from above. The parts must have been laid out.
inline std::optional<Gravity> gravity_of(Importing& importing, const Mapping& mapping,
                                         const std::vector<LevelPart>& parts, bool exported) {
  std::optional<Gravity> all;
  for (const LevelPart& part : parts) {
    const std::string_view text = gravity_json_of(*part.map);
    if (text.empty() || (exported && all)) continue;
    JsonTree tree;
    const Result<void> parsed = parse_json(text, tree);
    const Gravity own = parsed ? read_gravity({tree, 0}) : Gravity();
    const std::string place = say({place_of(*part.file, *part.map), ": the property gravity: "});
    if (!parsed || tree.error)
      importing.refuse({place, parsed ? tree.error->message : parsed.error().message});
    if (all && all->figures != Figures() && own.figures != Figures() && all->figures != own.figures)
      importing.refuse({place, "its figures differ from those of another map of this level"});
    add_gravity(all ? *all : all.emplace(), own, part.position({}));
  }
  if (!all && !mapping.gravity && importing.options.figures == Figures()) return all;
  if (!all) all.emplace();
  if (mapping.gravity)
    add_gravity(*all, *mapping.gravity, parts.size() == 1 ? parts[0].position({}) : Position());
  all->figures = side::overridden(all->figures, importing.options.figures);
  if (auto ok = side::validate_gravity(*all); !ok && !importing.error)
    importing.error = fail(ok.error().code, {parts[0].file->path, ": ", ok.error()});
  return importing.error ? std::nullopt : all;
}

}  // namespace warren::detail
