// Of warren::compiled_core.
#include "warren/compiled/detail/for_default_engine.hpp"
