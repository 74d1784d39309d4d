// warren-quest: a small action game on Warren's dungeons. docs/examples.md is its guide.
#include <CLI/CLI.hpp>
#include <cstdio>

#include <warren/io/json_read.hpp>

#include "window.hpp"

namespace {

int fail(const std::string& why) {
  std::fprintf(stderr, "warren-quest: %s\n", why.c_str());
  return 2;
}

int play_headless(quest::Game& game, quest::Bot& bot) {
  const bool won = quest::autoplay(game, bot) == quest::Outcome::won;
  std::printf("%s after %d steps: %zu of %zu rooms visited, %zu doors unlocked\n",
              won ? "won" : "stuck", game.steps, game.memory.visited.size(),
              game.graph().rooms.size(), game.state.unlocked.size());
  if (!won || !quest::has_next_temple(game)) return won ? 0 : 1;
  auto next = quest::go_on(game);
  return next ? play_headless(*next, bot) : fail(next.error().message);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> worlds(quest::world_names.begin(), quest::world_names.end());
  quest::Setup setup = {.furnish = true};
  std::string world = worlds[0];
  std::string seed = "1";
  std::string rules = quest::data_folder() + "/quest.json";
  std::string art = quest::data_folder() + "/art.json";
  std::string graph;
  bool autoplay = false;
  bool careless = false;
  bool headless = false;

  CLI::App app("A small action game on Warren's dungeons", "warren-quest");
  app.add_option("--world", world, "The kind of dungeon")->check(CLI::IsMember(worlds));
  app.add_option("--seed", seed, "A number or any text");
  app.add_option("--rooms", setup.rooms, "Rooms of a zelda, a temple or a campaign's first");
  app.add_option("--floors", setup.floors, "Floors of a zelda, a temple or a delve");
  app.add_flag("--furnish,!--no-furnish", setup.furnish, "Furnish the rooms; on by default");
  app.add_option("--graph", graph, "A graph of your own, for the world flow");
  app.add_option("--data", rules, "A file to use in place of quest.json");
  app.add_option("--art", art, "A file to use in place of art.json");
  CLI::Option* bot_flag = app.add_flag("--autoplay", autoplay, "Let an invulnerable bot play");
  app.add_flag("--random-keys", careless, "The bot spends keys in random order")->needs(bot_flag);
  app.add_flag("--headless", headless, "No window; exit 0 only if the bot wins")->needs(bot_flag);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  setup.world =
      static_cast<quest::World>(std::find(worlds.begin(), worlds.end(), world) - worlds.begin());
  if (!graph.empty()) {
    const auto file = quest::read_text(graph);
    const auto document = file ? warren::read_json(file->text) : file.error();
    if (!document)
      return fail(file ? graph + ": " + document.error().message : file.error().message);
    setup.graph = document->dungeon.graph;
    setup.world = quest::World::flow;
  }
  setup.seed = seed;
  setup.invulnerable = autoplay;
  if (autoplay && setup.world == quest::World::endless) {
    return fail("--autoplay needs a goal, and an endless dungeon has none");
  }

  const auto data = quest::load_data(rules, art);
  if (!data) return fail(data.error().message);
  auto session = quest::new_session(*data, setup);
  if (!session) return fail(session.error().message);
  quest::Bot bot(careless, setup.seed.split(1));
  if (headless) return play_headless(session->game, bot);

  if (autoplay) session->screen = quest::Screen::play;
  const auto shown = quest::run_window(*session, autoplay ? &bot : nullptr);
  return shown ? 0 : fail(shown.error().message);
}
