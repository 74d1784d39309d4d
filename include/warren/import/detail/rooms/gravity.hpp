// The figures of a set of rooms: those of a map's own property, and then the mapping's.
#pragma once

#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/io/detail/imported_rooms.hpp"
#include "warren/io/detail/json/gravity.hpp"
#include "warren/model/detail/body.hpp"

namespace warren::detail {

inline void note_gravity(Importing& importing, const Mapping& mapping, const EditorFile& file,
                         const EditorMap& map, RoomGravity& all) {
  std::optional<Figures> figures;
  std::string place;
  const auto take = [&](const Gravity& gravity, const std::string& from) {
    figures = side::overridden(figures.value_or(Figures()), gravity.figures);
    place = from;
    if (!gravity.abilities.empty() || !gravity.moves.empty())
      importing.warn(
          {from, ": rooms take the figures of `gravity`, but not its abilities or moves"});
  };
  if (const std::string_view text = gravity_json_of(map); !text.empty() && !is_export(map)) {
    JsonTree tree;
    const Result<void> parsed = parse_json(text, tree);
    const Gravity own = parsed ? read_gravity({tree, 0}) : Gravity();
    if (parsed && !tree.error) {
      take(own, place_of(file, map));
    } else {
      importing.warn({place_of(file, map), ": the property gravity gives no figures: ",
                      parsed ? tree.error->message : parsed.error().message});
    }
  }
  if (mapping.gravity) take(*mapping.gravity, mapping.path);
  if (!figures || all.figures == figures) return;
  if (all.figures)
    return importing.refuse({place, ": its figures differ from those of ", all.place,
                             "; the rooms of a set share one `gravity`"});
  all.figures = figures;
  all.place = place;
}

}  // namespace warren::detail
