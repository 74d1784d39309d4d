// What a file holds, and where writers send their text.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/query/fault.hpp"

namespace warren {

// The most that is read. Rooms, tiles and floors are also held to core/limits.hpp.
inline constexpr std::size_t max_file_bytes = 2'000'000'000;
inline constexpr std::size_t max_json_depth = 32;      // Lists and objects within each other.
inline constexpr std::size_t max_json_fields = 1'000;  // In one object.
// In one room, link, marker or floor, together with all that lies outside those four lists.
inline constexpr std::size_t max_json_values = 4'000'000;
inline constexpr int max_item_count = 1'000;  // In {"item": ..., "count": ...}.

// Where a map of Tiled's, or a level of LDtk's, lies in a level that was imported.
struct ImportedMap {
  std::string name = {};  // Empty if it is the only one.
  // These two are in the dungeon's tiles and floors.
  Rect area = {};
  int floor = 0;
  Point shift = {};  // Add it to the editor's tile to get the dungeon's.
};

// A dungeon with what is known of its origin. Readers give one, and writers take one.
struct Document {
  Dungeon dungeon = {};  // A hand-written graph has no floors.
  // How it was made. Each is empty if unknown.
  std::string recipe = {};
  std::string options = {};  // A JSON object, as text.
  std::string seed = {};     // As it was typed.
  // What the reader took as it stood, though it may be a slip. Each begins with its place.
  std::vector<std::string> warnings = {};
  // In a level from an editor: ways round its locks, which the graph has taken in, so that `audit`
  // cannot see them.
  std::vector<Fault> faults = {};
  std::vector<ImportedMap> maps = {};  // Of a level that was drawn in an editor.
};

// Takes a writer's output, piece by piece.
using Sink = std::function<void(std::string_view)>;

// Sends some text to a sink, or says why it cannot.
using Source = std::function<Result<void>(const Sink&)>;

// Gives a whole file, or an error. One of more than `limit` bytes need not be read.
using FileReader = std::function<Result<std::string>(const std::string& path, std::size_t limit)>;

// Gives the names of the files in a folder, or nothing if the path is not one.
using FolderReader =
    std::function<std::optional<std::vector<std::string>>(const std::string& path)>;

// How the files of Tiled and LDtk are read.
struct ImportOptions {
  // The path of a mapping. If empty, warren-mapping.json is used where it lies beside a map.
  std::string mapping = {};
  // For a game that reads from an archive. Unset, the disk.
  FileReader files = {};
  FolderReader folders = {};  // Lists the folders of that archive. Unset, the disk.
  // The .tiled-project that defines the maps' classes. If empty, the nearest in or above a map's
  // folder.
  std::string project = {};
  // Is told the path of each file that the result is made from or that those name, such as an
  // image.
  Sink uses = {};
  // The levels or maps to take, by name, in place of the mapping's choice. `*` is any text.
  std::vector<std::string> levels = {};
  // These two take the place of the one that is drawn: "3,4", "Cellar:3,4", or "Cellar" for the one
  // drawn there.
  std::string start = {};
  std::string goal = {};
  // If any is set, a level is read in side view. Each takes the place of the mapping's or the
  // file's own.
  Figures figures = {};
  // More for the mapping's "harmless", such as an item that the caller will give an ability.
  std::vector<std::string> harmless = {};
};

// The text must outlive the source.
inline Source source_of(std::string_view text) {
  return [text](const Sink& sink) -> Result<void> {
    sink(text);
    return {};
  };
}

namespace detail {

inline Result<std::string> collect(const Source& source) {
  std::string all;
  if (auto ok = source([&](std::string_view piece) { all += piece; }); !ok) return ok.error();
  return all;
}

}  // namespace detail
}  // namespace warren
