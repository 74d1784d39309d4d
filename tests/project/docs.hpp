// What extract_blocks.cmake makes of the README and docs/.
#pragma once

#include <vector>

// A ```cpp block to run, or a block to save as a file for the blocks of its page.
struct DocBlock {
  const char* page = "";
  int line = 0;
  int (*run)() = nullptr;
  const char* file = "";
  const char* text = "";
};

std::vector<DocBlock> doc_blocks();

// Calls a block's main() of either form, as if started with no arguments.
inline int call_main(int (*entry)()) { return entry(); }
inline int call_main(int (*entry)(int, char**)) {
  char name[] = "game";
  char* arguments[] = {name, nullptr};
  return entry(1, arguments);
}
