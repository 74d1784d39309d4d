// Importing should cost the same for each level, however many the project has.
#include <map>

#include "support/ratio.hpp"
#include "warren/import/level.hpp"
#include "warren/import/templates.hpp"

namespace {

constexpr int imported_side = 64;

// Walls round the edge and pillars within, with a gap in the middle of each side.
std::string drawn_cells(int level) {
  std::string cells;
  for (int i = 0; i < imported_side * imported_side; ++i) {
    const int x = i % imported_side;
    const int y = i / imported_side;
    const bool rim = x == 0 || y == 0 || x == imported_side - 1 || y == imported_side - 1;
    const bool pillar = x % 4 == 2 && y % 4 == 2 && (x * y + level) % 3 == 0;
    cells += i == 0 ? "" : ",";
    cells += (rim && x != 32 && y != 32) || pillar ? '1' : '0';
  }
  return cells;
}

// An LDtk project whose levels have files of their own, 50 to a row.
warren::ImportOptions project_of(int levels) {
  const auto files = std::make_shared<std::map<std::string, std::string>>();
  std::string list;
  for (int i = 0; i < levels; ++i) {
    const auto entity = [](const char* type, int cell) {
      return fmt::format(
          R"({{"__identifier":"{0}","__pivot":[0,0],"px":[{1},{1}],"width":16,"height":16}})", type,
          16 * cell);
    };
    list += fmt::format(R"({}{{"externalRelPath":"{}.ldtkl"}})", i == 0 ? "" : ",", i);
    (*files)[fmt::format("{}.ldtkl", i)] = fmt::format(
        R"({{"identifier":"L{}","worldX":{},"worldY":{},"worldDepth":0,"pxWid":1024,"pxHei":1024,"layerInstances":[)"
        R"({{"__identifier":"Things","__type":"Entities","entityInstances":[{},{}]}},)"
        R"({{"__identifier":"Walls","__type":"IntGrid","layerDefUid":1,"__cWid":64,"__cHei":64,"intGridCsv":[{}]}}]}})",
        i, i % 50 * 1'024, i / 50 * 1'024, entity(i == 0 ? "Player" : "Bat", 5),
        entity(i + 1 == levels ? "Exit" : "Chest", 9), drawn_cells(i));
  }
  (*files)["game.ldtk"] =
      R"({"jsonVersion":"1.5.3","defs":{"layers":[{"identifier":"Walls","__type":"IntGrid",)"
      R"("uid":1,"gridSize":16,"intGridValues":[{"value":1}]}]},"levels":[)" +
      list + "]}";
  (*files)["warren-mapping.json"] =
      R"({"tiles":{"1":"wall"},"otherwise":"floor","objects":{"Player":"start","Exit":"goal","Bat":"monster","Chest":"loot"}})";
  return {.files = [files](const std::string& path, std::size_t) -> warren::Result<std::string> {
    return files->at(path);
  }};
}

template <class Import>
auto importing(int levels, Import import) {
  return [=] {
    return [=, options = project_of(levels)](std::uint64_t) {
      bench::keep(*import(options));
      return levels;
    };
  };
}

}  // namespace

WARREN_BENCH {
  const auto world = [](const auto& options) { return warren::import_level("game.ldtk", options); };
  const auto rooms = [](const auto& options) {
    return warren::import_templates({"game.ldtk"}, options);
  };
  scale({.name = "import a world of 200 to 2,000 levels", .must = 1.2, .unit = "level"},
        importing(200, world), importing(2'000, world));
  scale({.name = "import 200 to 2,000 rooms", .must = 1.2, .unit = "level"}, importing(200, rooms),
        importing(2'000, rooms));
}
