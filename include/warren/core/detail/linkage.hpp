// The public headers of config/ declare their functions, and end by including the definitions. With
// WARREN_COMPILED defined they leave those out, for the one file that includes implementation.hpp.
#pragma once

#ifdef WARREN_COMPILED
#define WARREN_LINKAGE
#else
#define WARREN_LINKAGE inline
#endif
