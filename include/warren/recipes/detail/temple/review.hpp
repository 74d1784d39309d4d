// The rooms that `temple` has no use for, and the loops that its patterns cannot serve.
#pragma once

#include "warren/recipes/detail/temple/campaign.hpp"
#include "warren/recipes/detail/temple/slots.hpp"
#include "warren/templates/built_in.hpp"

namespace warren::detail {

// Empty unless the room is large, and no room will be of its shape.
inline std::string warning_of_shape(const RoomTemplate& room, const TempleOptions& options) {
  // Warren's own set serves every recipe, so each leaves some of it unused.
  const RoomTemplate* const usual = temple_templates().find(room.name);
  if (room.shape == "1x1" || room.shape == "free" ||
      (usual != nullptr && usual->shape == room.shape))
    return "";
  const TemplateData& data = data_of(options.templates);
  constexpr std::size_t square = footprint_of(15);
  const bool own_hub = data.covers(data.role_number("hub"), square, footprints[square].all_doors());
  if (room.shape == "2x2" && has_large_hub(data) &&
      (has_role(room, "hub") || (has_role(room, "normal") && !own_hub)))
    return "";
  bool grows = false;
  for (const char* role : {"normal", "start", "boss", "miniboss", "treasure", "secret"})
    grows |= has_role(room, role);
  const bool told = !options.stories.empty() || options.content.run;
  if (grows && options.large_rooms.value_or(told ? 20 : 0) != 0) return "";
  return say({"room \"", room.name, "\" will never appear, as ",
              grows                   ? "no room will grow to its shape; set large_rooms to 20"
              : has_role(room, "hub") ? "a large hub takes a 2x2 room that allows any doors"
                                      : "a special room is one slot"});
}

// Any name after an item's colon makes a tile, so one that is nearly Warren's may be a slip.
inline void warn_of_terrains(const TempleOptions& options, std::vector<std::string>& warnings) {
  for (const std::vector<std::string>* list : {&options.items, &options.held}) {
    for (const std::string& entry : *list) {
      const std::size_t cut = entry.find(':');
      if (cut == entry.npos) continue;
      const std::string terrain = lower_case(entry.substr(cut + 1, 16));
      for (const char* meant : {"chasm", "water", "wall", "door"}) {
        if (edit_distance(terrain, meant) == 1)
          warnings.push_back(say({"\"", entry, "\" makes a new tile; did you mean ", meant, "?"}));
      }
    }
  }
}

namespace story {

// The least that Author gives to the ring of a later chapter, whatever the seed.
inline int sure_ring_rooms(const Outline& outline, int chapter) {
  const int chapters = to_int(outline.chapters.size());
  int spare = greater(0, outline.spare - 3);  // The opening takes up to so many.
  if (outline.story != Story::wings && outline.story != Story::descent)
    spare -= spare / (chapters > 2 ? 2 * chapters : 8);
  return outline.chapters[chapter].ring + (spare + chapter) / chapters * 40 / 100;
}

// Why a large loop may find no pattern, or nothing.
inline std::string lack_of_patterns(const Outline& outline) {
  const Motifs& motifs = outline.motifs;
  for (int chapter = 1; chapter < to_int(outline.chapters.size()); ++chapter) {
    const bool first = chapter == 1 && outline.story == Story::pursuit;
    const std::uint32_t left = main_motifs(outline) & ~(first ? 0 : motifs.used_once());
    if (left == 0) return "a temple has only one loop with an idol and one with a lever";
    int least = max_rooms;
    for (std::uint32_t i = 0; i < motifs.count(); ++i) {
      if ((left >> i & 1) != 0)
        least = lesser(least,
                       shape_of(motifs, static_cast<Motif>(i), outline.is_gated(chapter)).least());
    }
    if (const int sure = sure_ring_rooms(outline, chapter); least > sure)
      return say({"a later one may have only ", sure, " rooms and its pattern would take ", least});
  }
  return "";
}

}  // namespace story

// Empty if every large loop can have one of the patterns, or if the recipe refuses the options.
inline std::string warning_of_patterns(const TempleOptions& asked) {
  if (asked.patterns.empty() && !asked.pattern_file) return "";
  const Result<TempleOptions> options =
      asked.content.run ? story::temple_of_campaign(asked) : asked;
  if (!options) return "";
  MissionOptions wanted = {options->rooms,
                           options->floors,
                           {},
                           options->patterns,
                           {},
                           options->stories,
                           options->pattern_file,
                           options->needed_secrets,
                           options->lost_rooms};
  wanted.items.reserve(options->items.size());
  for (const std::string& item : options->items)
    wanted.items.push_back(item.substr(0, item.find(':')));
  const auto outlines =
      story::outlines_of(wanted, to_int(asked.specials.size() + asked.pins.size()));
  if (!outlines) return "";
  for (const story::Outline& outline : *outlines) {
    const std::string lack = story::lack_of_patterns(outline);
    if (lack.empty()) continue;
    return say(
        {asked.patterns.empty() ? "pattern_file" : "patterns",
         " cannot serve every large loop, as ", lack,
         "; such a loop is two_paths, unless you add a short pattern such as foreshadowing"});
  }
  return "";
}

}  // namespace warren::detail
