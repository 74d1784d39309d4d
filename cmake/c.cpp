// The one source file of warren::c, beside that of warren::compiled.
#include "warren/c/implementation.hpp"
