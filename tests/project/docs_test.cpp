#include "project/docs.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <string>

TEST_CASE("every C++ block of the README, the docs and the snippets runs and returns 0") {
  namespace fs = std::filesystem;
  const fs::path home = fs::current_path();
  const fs::path scratch = fs::path(WARREN_SCRATCH_DIR) / "pages";
  fs::remove_all(scratch);

  const std::vector<DocBlock> blocks = doc_blocks();
  REQUIRE(!blocks.empty());
  for (const DocBlock& block : blocks) {
    const fs::path path = scratch / block.page / block.file;
    fs::create_directories(path.parent_path());
    if (!block.run) REQUIRE((std::ofstream(path, std::ios::binary) << block.text).good());
  }
  for (const DocBlock& block : blocks) {
    if (!block.run) continue;
    INFO(std::string(block.page), ":", block.line);
    fs::current_path(scratch / block.page);
    CHECK(block.run() == 0);
  }
  fs::current_path(home);
}
