// The pattern reader, and then temples with whatever it accepts.
#include "fuzz.hpp"

void fuzz::patterns(std::string_view input) {
  const auto set = read_patterns(input);
  if (!set) return insist(set.error().message.starts_with("patterns"), "an error has no place");
  const std::string story(story_names[input.size() % story_names.size()]);
  const TempleOptions options = {.rooms = 36, .stories = {story}, .pattern_file = *set};
  insist(error_or_sound(temple(options, input.size())) == error_or_sound(temple(options, 0)),
         "whether the patterns are refused depends on the seed");
}
