// The readers of Tiled and LDtk. The input is the map, and after a zero byte any file that it
// names.
#include <warren/config/generator.hpp>
#include <warren/io/explain.hpp>
#include <warren/warren.hpp>

#include "fuzz.hpp"
#include "warren/config/formats.hpp"

namespace fuzz {

void editors(std::string_view input) {
  const std::string_view map = input.substr(0, input.find('\0'));
  const std::string path = map.starts_with('<')                  ? "a.tmx"
                           : map.find("jsonVersion") != map.npos ? "a.ldtk"
                                                                 : "a.tmj";
  const FileReader files = [&](const std::string& name, std::size_t) -> Result<std::string> {
    if (name == "warren-mapping.json")
      return std::string(R"({"tiles": {"lava": "liquid"}, "layers": {"walls": "wall"}})");
    return std::string(
        name == path ? map : input.substr(map.size() + (map.size() < input.size() ? 1 : 0)));
  };
  const auto write_out = [](const Document& document) {
    for (const char* format : {"json", "tmx", "tmj", "ldtk"}) {
      const auto bytes = to_format(document, format);
      insist(!(bytes ? *bytes : bytes.error().message).empty(), "an export is empty");
    }
  };
  const auto level = load_document(path, {.files = files});
  insist(level || !level.error().message.empty(), "an error has no message");
  if (level && level->dungeon.floors[0].size().area() < 20'000) {
    for (const Fault& fault : audit(level->dungeon))
      insist(fault.kind != FaultKind::malformed, fault.message);
    const auto report = solve(level->dungeon.graph, {.budget = 2'000});
    insist(!report || !explain(level->dungeon.graph, *report).empty(), "a report has no words");
    write_out(*level);
  }
  const auto generator = Generator::from_json(
      R"({"recipe": "zelda", "rooms": 8, "templates": [")" + path + "\"]}", {.files = files});
  const auto made = generator ? generator->generate(1) : generator.error();
  if (made && error_or_sound(made->dungeon)) write_out(*made);
}

}  // namespace fuzz
