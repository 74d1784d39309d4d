# What is downloaded where it is not installed: a GitHub repository, a revision, and the SHA-256 of
# its .tar.gz. Most are the versions in Debian 12, which the tests run against.

# Later than its last release, which needs RTTI.
set(pin_pcg imneme/pcg-cpp 428802d1a5634f96bcd0705fab379ff0113bcf13
  79f23706ed0cbc1bb57ea35d50d0abed66898b8f7b0bcf2aaecdfd234863b060)
set(pin_fmt fmtlib/fmt 9.1.0
  5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
set(pin_json nlohmann/json v3.11.2
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
set(pin_cli11 CLIUtils/CLI11 v2.1.2
  26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
set(pin_stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55
  c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503)
set(pin_doctest doctest/doctest v2.4.9
  19b2df757f2f3703a5e63cee553d85596875f06d91a3333acd80a969ef210856)
set(pin_pugixml zeux/pugixml v1.13
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
set(pin_zlib madler/zlib v1.3.1
  17e88863f3600672ab49182f217281b6fc4d3c762bde361935e436a95214d05c)
set(pin_zstd facebook/zstd v1.5.4
  35ad983197f8f8eb0c963877bf8be50490a0b3df54b4edeb8399ba8a8b2f60a4)
set(pin_tinygltf syoyo/tinygltf v2.9.7
  bf92fe53b86302f9415e77504ecd81a58659292ed04dffec873f5c71665046a0)
set(pin_benchmark google/benchmark v1.7.1
  6430e4092653380d9dc4ccb45a1e2dc9259d581f4866dc0759713126056bc1d7)
# Later than Debian's version, which cannot be built without SDL and zlib.
# 2.1.0 does not compile with g++ 12, and those after it need more than CMake 3.21.
set(pin_tcod libtcod/libtcod 2.0.0
  86e87fa5ae5da3936fcbf8178dd044aad717c0f610eb9e24da09072bae34f917)
# Later than Debian's version, which CMake 4 refuses.
set(pin_sdl2 libsdl-org/SDL release-2.30.12
  560da2e54dd8af933e35bd08fb1b6cf80d4f6938c67710fecf13b7e9bdd6c47e)
