// A public header declares, and ends by including its definitions. With WARREN_COMPILED it leaves
// them out, and the library has them: see compiled/implementation.hpp.
#pragma once

#ifdef WARREN_COMPILED
#define WARREN_API
#else
#define WARREN_API inline
#endif
