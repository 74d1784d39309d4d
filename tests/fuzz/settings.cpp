// The readers of small files: kits, atlases, masks, saved games and mappings. Each is given the
// input, and what it accepts is put to use.
#include <warren/config/generator.hpp>
#include <warren/io/file.hpp>
#include <warren/io/kit.hpp>
#include <warren/io/state_json.hpp>
#include <warren/io/tileset.hpp>

#include "fuzz.hpp"
#include "warren/config/formats.hpp"

namespace fuzz {
namespace {

template <class Value>
bool accepted(const Result<Value>& result) {
  insist(result || !result.error().message.empty(), "an error has no message");
  return bool(result);
}

void use_as_mapping(std::string_view input) {
  const FileReader files = [&](const std::string& name, std::size_t) -> Result<std::string> {
    if (name == "mapping") return std::string(input);
    return read_file(WARREN_SOURCE_DIR "/tests/editor-cases/" + name);
  };
  for (const char* name : {"kind-by-name.tmx", "lever-by-reference.ldtk"}) {
    const auto level = load_document(name, {.mapping = "mapping", .files = files});
    if (accepted(level)) accepted(solve(level->dungeon, {.budget = 2'000}));
    accepted(load_templates({name}, {.mapping = "mapping", .files = files}));
  }
}

}  // namespace

void settings(std::string_view input) {
  static const Document level = {*zelda({.rooms = 8}, 1)};
  const Graph& graph = level.dungeon.graph;
  if (const auto kit = read_kit(input); accepted(kit))
    accepted(pieces_of(level.dungeon, kit->pieces));
  if (const auto atlas = read_atlas(input); accepted(atlas))
    accepted(to_format(level, "tmj", {.atlas = *atlas}));
  if (const auto mask = read_mask(input); accepted(mask))
    error_or_sound(temple({.rooms = 12, .mask = *mask}, 1));
  if (const auto state = read_state(graph, input); accepted(state)) {
    insist(bool(to_json(graph, *state)), "what was read cannot be written");
    accepted(solve(graph, {.from = *state}));
  }
  use_as_mapping(input);
}

}  // namespace fuzz
