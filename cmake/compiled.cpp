// What warren::compiled adds to warren::compiled_core.
#define STB_IMAGE_WRITE_STATIC  // So that a game may have its own copy.
#define STBI_WRITE_NO_STDIO
#include "warren/config/detail/definitions.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
