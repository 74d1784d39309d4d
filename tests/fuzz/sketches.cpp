// The sketch reader, and then the judge of side view with whatever it accepts.
#include <warren/io/explain.hpp>
#include <warren/io/json.hpp>

#include "fuzz.hpp"

void fuzz::sketches(std::string_view input) {
  const int pick = static_cast<int>(input.size() % 12);
  const Figures figures = {.jump = 2 + pick % 3, .gap = 3 + pick % 4, .height = 1 + pick / 6};
  const auto level = read_sketch(input, figures);
  if (!level) return insist(!level.error().message.empty(), "an error has no message");
  const auto report = solve(*level, {.budget = 2'000});
  if (!report) return insist(!report.error().message.empty(), "an error has no message");
  insist(!explain(level->graph, *report).empty(), "a report has no words");

  const auto text = to_json(Document{*level});
  insist(bool(text), "what was read cannot be written");
  const auto again = read_json(*text);
  insist(bool(again), "what was written cannot be read");
  const auto second = solve(again->dungeon, {.budget = 2'000});
  insist(second && second->verdict == report->verdict, "saving a level changes its verdict");
}
