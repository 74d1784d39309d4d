// The dungeon and config readers, and then all that a program does with what they accept.
#include <warren/io/explain.hpp>
#include <warren/io/json.hpp>

#include "fuzz.hpp"
#include "warren/config/detail/config_file.hpp"
#include "warren/config/formats.hpp"
#include "warren/config/generator.hpp"

namespace fuzz {
namespace {

void solve_and_replay(const Graph& graph, bool warp) {
  const SolveOptions how = {.warp_to_start = warp, .budget = 2'000};
  const auto report = solve(graph, how);
  if (!report) return;
  insist(!explain(graph, *report).empty(), "a report has no words");
  insist(bool(replay(graph, report->solution, how)), "a solution does not replay");
  insist(bool(replay(graph, report->trap, how)), "a trap does not replay");
}

// The stages must refuse, or cope with, whatever holds together well enough to be read.
void run_stages(Dungeon dungeon) {
  const LockOptions puzzle = {.locks = 1, .boss_key = true, .side_rooms = 50, .shortcuts = 50};
  if (const auto locked = place_locks(dungeon.graph, puzzle, 1)) insist_safe(*locked);
  if (!validate(dungeon)) return;
  insist(room_map(dungeon).size() == link_map(dungeon).size(), "the maps differ in size");
  State state = first_state(dungeon.graph);
  for (const Marker& marker : dungeon.markers) {
    state.room = marker.room;
    const bool gone = is_taken(dungeon, state, marker);
    insist(!touch(dungeon, state, marker) || !gone, "a thing was taken twice");
  }
  std::erase_if(dungeon.markers,
                [](const Marker& marker) { return marker.kind == MarkerKind::start; });
  for (const auto& made : {populate(dungeon, {.shutters = 50}, 1), trim_dead_ends(dungeon, 100, 1),
                           lock_dungeon(dungeon, puzzle, 1)}) {
    insist(!made || validate(*made), "a stage made a malformed dungeon");
  }
}

}  // namespace

void files(std::string_view input) {
  if (const auto config = tables::read_config(input); config && affordable(config->recipe)) {
    const auto no_files = [](const std::string&, std::size_t) {
      return Error{ErrorCode::file, "none"};
    };
    const auto generator = Generator::from_json(input, {.files = no_files});
    const auto made =
        generator ? generator->generate(config->seed.value_or("1")) : generator.error();
    if (made) error_or_sound(made->dungeon);
  }
  const auto document = read_json(input);
  if (!document) return insist(!document.error().message.empty(), "an error has no message");
  const Dungeon& dungeon = document->dungeon;
  solve_and_replay(dungeon.graph, input.size() % 2 == 0);
  for (const Fault& fault : audit(dungeon))
    insist(!fault.message.empty(), "a fault has no message");
  run_stages(dungeon);

  const auto text = to_json(*document);
  insist(bool(text), "what was read cannot be written");
  const auto again = read_json(*text);
  insist(again && *to_json(*again) == *text, "a file changes when it is read and written again");
  for (const char* format : {"ascii", "dot", "svg", "tmx", "tmj"}) {
    const auto bytes = to_format(*document, format);
    insist(!(bytes ? *bytes : bytes.error().message).empty(), "an export is empty");
  }
}

}  // namespace fuzz
