#include "window.hpp"

#include "controls.hpp"
#include "view/view.hpp"

namespace quest {
namespace {

// Without a display SDL draws off screen, and the game would seem to hang.
bool has_display() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen") return true;
  SDL_SetError("there is no display; --autoplay --headless needs none");
  return false;
}

// Returns false to quit.
bool advance(Session& session, View& view, const Presses& presses, Bot* bot) {
  const bool may_go_back = session.screen != Screen::title && bot == nullptr;
  if (presses.quit || (presses.back && !may_go_back)) return false;
  if (presses.back) show_title(session);
  if (presses.boxes) view.show_boxes = !view.show_boxes;
  if (bot == nullptr) {
    step(session, presses.input);
  } else {
    const bool playing = session.screen == Screen::play;
    step(session,
         playing ? bot->decide(session.game) : Input{.use = has_next_temple(session.game)});
  }
  update_sparks(view, session.game);
  return true;
}

// The game takes whole steps of a fixed length, however fast the screen is.
void loop(Session& session, Bot* bot, SDL_Renderer* renderer, SDL_Texture* texture) {
  constexpr Uint64 most_behind = 6;  // After a stall the game goes on, and does not race.
  const auto now = [] { return SDL_GetTicks64() * steps_per_second / 1000; };
  Controls controls;
  View view(*session.data);
  for (Uint64 done = now();;) {
    while (now() == done) SDL_Delay(1);
    const Uint64 due = now();
    for (Uint64 left = std::min(due - done, most_behind); left > 0; --left) {
      if (!advance(session, view, controls.read(), bot)) return;
    }
    done = due;
    draw(view, session);
    SDL_UpdateTexture(texture, nullptr, view.canvas.pixels.cells().data(), 4 * window_size.width);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    SDL_RenderPresent(renderer);
  }
}

}  // namespace

warren::Result<void> run_window(Session& session, Bot* bot) {
  const auto [width, height] = window_size;
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_Texture* texture = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0 && has_display()) {
    window = SDL_CreateWindow("Warren Quest", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              4 * width, 4 * height, SDL_WINDOW_RESIZABLE);
  }
  if (window != nullptr) renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
  if (renderer != nullptr) {
    SDL_RenderSetLogicalSize(renderer, width, height);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                width, height);
  }
  warren::Result<void> result;
  if (texture != nullptr) {
    loop(session, bot, renderer, texture);
  } else {
    result = warren::Error{.message = std::string("cannot open a window: ") + SDL_GetError()};
  }
  if (renderer != nullptr) SDL_DestroyRenderer(renderer);
  SDL_Quit();
  return result;
}

}  // namespace quest
