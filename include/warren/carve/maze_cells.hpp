// Another name for maze_style.hpp.
#pragma once

#include "warren/carve/maze_style.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/random.hpp"
#include "warren/model/tile.hpp"
