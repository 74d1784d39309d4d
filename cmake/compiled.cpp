// The one source file of warren::compiled. A build without CMake can compile it as it is, with
// WARREN_COMPILED and WARREN_WITH_PNG defined.
#define STB_IMAGE_WRITE_STATIC  // So that a game may have its own copy.
#define STBI_WRITE_NO_STDIO
#include "warren/config/implementation.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
