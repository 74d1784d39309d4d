// The window and the loop.
#pragma once

#include "sim/bot.hpp"
#include "sim/screens.hpp"

namespace quest {

// Plays until the window is closed. With a bot, it does the playing.
warren::Result<void> run_window(Session& session, Bot* bot);

}  // namespace quest
