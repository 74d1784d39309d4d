// Of warren::compiled_core. Only a program that has an engine of its own links this part.
#include "warren/compiled/detail/for_any_engine.hpp"
