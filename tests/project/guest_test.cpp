#include <doctest/doctest.h>

#include <cstdint>

// guest.cpp, compiled twice. Each gives a dungeon's fingerprint, or 0 for an error.
std::uint64_t generate_as_cxx20(std::uint64_t seed);
std::uint64_t generate_as_cxx23(std::uint64_t seed);

TEST_CASE("a build without exceptions or RTTI, among hostile macros, makes dungeons") {
  CHECK(generate_as_cxx20(7) != 0);
  CHECK(generate_as_cxx20(7) == generate_as_cxx23(7));
  CHECK(generate_as_cxx20(7) != generate_as_cxx23(8));
}
