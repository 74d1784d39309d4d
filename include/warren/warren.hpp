// Everything but io/. Needs only pcg-cpp.
#pragma once

#include "warren/core/assert.hpp"
#include "warren/core/disjoint_sets.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/geometry.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/limits.hpp"
#include "warren/core/message.hpp"
#include "warren/core/numbers.hpp"
#include "warren/core/random.hpp"
#include "warren/core/result.hpp"
#include "warren/core/seed.hpp"
#include "warren/core/version.hpp"
#include "warren/core/weighted_table.hpp"

#include "warren/model/dungeon.hpp"
#include "warren/model/fingerprint.hpp"
#include "warren/model/graph.hpp"
#include "warren/model/layout.hpp"
#include "warren/model/make_graph.hpp"
#include "warren/model/names.hpp"
#include "warren/model/records.hpp"
#include "warren/model/tile.hpp"
#include "warren/model/validate.hpp"

#include "warren/locks/state.hpp"

#include "warren/query/fault.hpp"
