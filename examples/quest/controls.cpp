#include "controls.hpp"

namespace quest {
namespace {

struct Steer {
  Point way;
  SDL_Scancode arrow, letter;
  SDL_GameControllerButton button;
};

constexpr std::array<Steer, 4> steers = {
    {{{0, -1}, SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP},
     {{1, 0}, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
     {{0, 1}, SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
     {{-1, 0}, SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT}}};

constexpr int dead_zone = 12'000;

// Steering goes by a key's place, and the rest by its letter, since the screen names them.
void press_key(const SDL_Keysym& key, Presses& presses) {
  Input& input = presses.input;
  input.attack |= key.sym == SDLK_z || key.sym == SDLK_SPACE || key.sym == SDLK_RETURN;
  input.use |= key.sym == SDLK_x || key.sym == SDLK_e;
  input.hint |= key.sym == SDLK_h;
  presses.boxes |= key.sym == SDLK_F1;
  presses.back |= key.sym == SDLK_ESCAPE;
  for (const Steer& steer : steers) {
    if (key.scancode == steer.arrow || key.scancode == steer.letter) input.move = steer.way;
  }
}

void press_button(int button, Presses& presses) {
  presses.input.attack |= button == SDL_CONTROLLER_BUTTON_A;
  presses.input.use |= button == SDL_CONTROLLER_BUTTON_B || button == SDL_CONTROLLER_BUTTON_X;
  presses.input.hint |= button == SDL_CONTROLLER_BUTTON_Y;
  presses.back |= button == SDL_CONTROLLER_BUTTON_BACK;
}

}  // namespace

void Controls::handle(const SDL_Event& event, Presses& presses) {
  if (event.type == SDL_QUIT) presses.quit = true;
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press_key(event.key.keysym, presses);
  if (event.type == SDL_CONTROLLERBUTTONDOWN) press_button(event.cbutton.button, presses);
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    pads_.emplace_back(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose);
  }
  std::erase_if(pads_, [](const auto& pad) { return !SDL_GameControllerGetAttached(pad.get()); });
}

Presses Controls::read() {
  Presses presses;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, presses);
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  Point move;
  for (const Steer& steer : steers) {
    bool held = keys[steer.arrow] != 0 || keys[steer.letter] != 0;
    for (const auto& pad : pads_) {
      const int tilt =
          steer.way.x * SDL_GameControllerGetAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTX) +
          steer.way.y * SDL_GameControllerGetAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTY);
      held = held || tilt > dead_zone || SDL_GameControllerGetButton(pad.get(), steer.button) != 0;
    }
    if (held) move = move + steer.way;
  }
  if (move != Point{}) presses.input.move = move;
  return presses;
}

}  // namespace quest
