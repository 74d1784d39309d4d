// Guesses whether a project is seen from the side.
#pragma once

#include "warren/import/detail/inspect/draft.hpp"

namespace warren::detail {

struct ViewGuess {
  std::set<std::string> signs;  // The names for which a level with no figures is doubted.
  bool side_view = false;

  // Games that are seen from above have spikes too, and a ladder for a way out.
  ViewGuess(const Census& census, bool has_figures) : side_view(has_figures) {
    const auto look = [&](const std::string& name, bool may_be_climbed) {
      if (has_clue(name, gravity_clues)) signs.insert(name);
      side_view |=
          has_clue(name, words("platform")) || (may_be_climbed && has_clue(name, words("ladder")));
    };
    for (const auto& [name, layer] : census.layers) {
      if (!layer.by_rules && layer.cells > 0) look(name, true);
    }
    for (const auto& entry : census.named_tiles) look(entry.first, true);
    for (const auto& entry : census.kinds) look(entry.second.word, entry.second.tall);
    for (const auto& [name, field] : census.level_fields) {
      for (const std::string& value : field.values) {
        if (!is_gravity({name, value})) continue;
        side_view = true;
        has_figures = has_figures || value.starts_with('{');
        signs.insert(name);
      }
    }
    lacks_figures_ = !has_figures;
  }

  [[nodiscard]] std::string words_for_report() const {
    if (!side_view || signs.empty()) return {};
    return say({"\nIt looks like side view, by ", some_of(signs, 6), ".",
                lacks_figures_ ? " To judge it, give --jump and --gap to `warren solve`, or for "
                                 "rooms to `warren templates`."
                               : "",
                "\n"});
  }

  void write(MappingDraft& draft) const {
    if (side_view) draft.ask("This looks like side view, so floor is air.");
    if (!lacks_figures_ || signs.empty()) return;
    draft.offer(MappingDraft::Section::top, "gravity", R"({"jump": 3, "gap": 4})",
                side_view ? "Measure these in your game." : "Is it seen from the side?");
    if (side_view) return;
    std::string list;
    for (const std::string& name : signs)
      list += say({list.empty() ? "" : ", ", json_string(name)});
    draft.offer(MappingDraft::Section::top, "harmless", "[" + list + "]", "Or from above?");
  }

 private:
  bool lacks_figures_ = false;
};

}  // namespace warren::detail
