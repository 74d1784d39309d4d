#include "controls.hpp"
#include "quest/arena.hpp"

namespace quest {

TEST_CASE("a gamepad steers by stick and by pad, and a button counts once a press") {
  REQUIRE(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0);
  {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    REQUIRE(index >= 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    Controls controls;
    CHECK(controls.read().input.move == Point{});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 3000);
    CHECK(controls.read().input.move == Point{-1, 0});
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    CHECK(controls.read().input.attack);
    CHECK(!controls.read().input.attack);
    CHECK(controls.read().input.move == Point{-1, -1});
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    CHECK(controls.read().input.move == Point{});
  }
  SDL_Quit();
}

}  // namespace quest
