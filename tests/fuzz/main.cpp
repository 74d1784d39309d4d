// One libFuzzer program for all the targets. WARREN_FUZZ names the one to run.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto target = [] {
    const char* const given = std::getenv("WARREN_FUZZ");  // NOLINT(concurrency-mt-unsafe)
    const std::string_view name = given != nullptr ? given : "";
    if (name == "templates") return fuzz::templates;
    if (name == "themes") return fuzz::themes;
    if (name == "patterns") return fuzz::patterns;
    if (name == "sketches") return fuzz::sketches;
    if (name == "settings") return fuzz::settings;
    if (name == "files") return fuzz::files;
    if (name == "editors") return fuzz::editors;
    if (name == "options") return fuzz::options;
    fuzz::insist(name == "stages", "WARREN_FUZZ must be one of the targets in tests/fuzz/run");
    return fuzz::stages;
  }();
  target({data, size});
  return 0;
}
