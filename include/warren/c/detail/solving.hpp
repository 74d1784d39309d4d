// A verdict through the C interface: from the middle of play, and by other figures.
#pragma once

#include "warren/c/detail/options.hpp"
#include "warren/c/detail/reports.hpp"
#include "warren/config/detail/side_files.hpp"
#include "warren/io/state_json.hpp"

namespace warren::detail::c {

struct Question {
  SolveOptions how;
  Figures figures = {};
};

// A saved game may be given as its text, or as the object that the text is.
inline Result<State> read_saved(const Graph& graph, JsonValue json) {
  if (json.type() == JsonType::text) return read_state(graph, json.text());
  std::string text;
  append_json(text, json);
  return read_state(graph, text);
}

inline Result<void> read_question(const char* json, const Dungeon& dungeon, Question& question) {
  const auto known = words("warp_to_start", "budget", "saved", "at", "figures", "lost_rooms");
  return read_options(json, known, [&](JsonValue root) {
    read_limits(root, question.how);
    question.how.lost_rooms = root["lost_rooms"].flag();
    if (question.how.lost_rooms && !question.how.steps)
      root["lost_rooms"].refuse("its answer is in the report, which is NULL",
                                ErrorCode::bad_option);
    question.figures = read_figures(root["figures"], {});
    if (const JsonValue at = root["at"]) {
      const auto [x, y, floor] = at.wholes<3>("[x, y, floor]", 0, max_side);
      question.how.at = Position{x, y, floor};
      if (!dungeon.gravity && question.figures == Figures{})
        at.refuse("it is only for side view, and the level has no gravity", ErrorCode::bad_option);
    }
    if (!root["saved"]) return;
    Result<State> state = read_saved(dungeon.graph, root["saved"]);
    if (!state) return root["saved"].refuse(state.error().message, state.error().code);
    question.how.from = std::move(*state);
  });
}

inline Result<SolveReport> solve_with_figures(Dungeon dungeon, const Question& question) {
  if (auto ok = config::give_figures(dungeon, question.figures); !ok) return ok.error();
  return solve(dungeon, question.how);
}

// `advised` is whether the report is to have its steps, mends and warnings.
inline Result<SolveReport> solve_as_asked(const Document& document, const char* options,
                                          bool advised) {
  const Dungeon& dungeon = document.dungeon;
  Question question = {{.steps = advised}};
  if (auto ok = read_question(options, dungeon, question); !ok) return ok.error();
  const SolveOptions& how = question.how;
  const bool as_it_is = question.figures == Figures{};
  Result<SolveReport> found =
      as_it_is ? solve(dungeon, how) : solve_with_figures(dungeon, question);
  if (!found || !advised) return found;
  found->warnings = document.warnings;
  // Advice is for the graph, as it is played from its beginning.
  if (as_it_is && !dungeon.gravity && !how.from)
    advise(dungeon.graph, *found, {how.warp_to_start, how.budget / 10});
  return found;
}

}  // namespace warren::detail::c
