// What a file of Tiled or LDtk holds, in one form for both, and with no meaning given to it yet.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/carve/detail/templates/art.hpp"
#include "warren/import/limits.hpp"
#include "warren/io/detail/json/text.hpp"
#include "warren/io/detail/paths.hpp"
#include "warren/io/file.hpp"

namespace warren::detail {

struct EditorProperty {
  std::string name;
  std::string value;
  bool text = true;  // Or a number or a flag.
};

// By name, in small letters.
using EditorProperties = std::map<std::string, EditorProperty>;

inline std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == text.npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline void set_property(EditorProperties& all, std::string_view name, std::string_view value,
                         bool text = true) {
  all[folded(name)] = {std::string(name), std::string(value), text};
}

// A tile's class, or the name of an IntGrid value.
struct EditorTile {
  std::string type = {};
  EditorProperties properties = {};
};

struct EditorTileset {
  ArtTileset art = {};  // With no image if each tile has its own.
  std::map<int, EditorTile> tiles = {};
  bool values = false;  // Of an IntGrid.
};

struct EditorLayer {
  std::string name = {};
  Point corner = {};
  Grid<ArtCell> cells = {};
  bool visible = true;
  int opacity = 100;
  bool off_grid = false;  // Its tiles were moved to the nearest cell.
  bool values = false;

  [[nodiscard]] Rect area() const { return rect_at(corner, cells.size()); }
};

struct EditorObject {
  std::string layer = {};
  std::string name = {};
  std::string type = {};
  Point at = {};   // The cell at its middle.
  Rect area = {};  // The cells whose middles it covers, and at least that one.
  EditorProperties properties = {};
};

// A map of Tiled, or a level of LDtk.
struct EditorMap {
  std::string name = {};
  Rect area = {};
  Point in_world = {};
  int depth = 0;
  EditorProperties properties = {};
  std::vector<EditorLayer> layers = {};  // From the bottom up.
  std::vector<EditorObject> objects = {};
};

struct EditorFile {
  std::string path = {};
  Size cell_size = {};
  std::vector<EditorTileset> tilesets = {};
  std::vector<EditorMap> maps = {};
};

// Far past any map, yet small enough that sums cannot overflow.
inline constexpr int most_cells_away = 1 << 24;

inline int cell_at(double pixels, int cell) {
  return to_int(std::floor(std::clamp<double>(pixels / cell, -most_cells_away, most_cells_away)));
}

// By its box, in pixels.
inline void place_object(EditorObject& object, std::array<double, 4> box, Size cell) {
  const auto [x, y, width, height] = box;
  object.at = {cell_at(x + width / 2, cell.width), cell_at(y + height / 2, cell.height)};
  const Point first = {cell_at(x + cell.width * 0.499, cell.width),
                       cell_at(y + cell.height * 0.499, cell.height)};
  const Point end = {cell_at(x + width + cell.width * 0.499, cell.width),
                     cell_at(y + height + cell.height * 0.499, cell.height)};
  object.area = {end.x > first.x ? first.x : object.at.x, end.y > first.y ? first.y : object.at.y,
                 greater(1, end.x - first.x), greater(1, end.y - first.y)};
}

// One import's files, its limits, and its first error. After that, readers go on with defaults and
// allocate nothing, so that each is a plain list of steps with one test at the end.
class Importing {
 public:
  explicit Importing(const ImportOptions& given) : options(given) {}

  const ImportOptions& options;
  std::optional<Error> error;
  std::vector<std::string> warnings;

  void refuse(std::initializer_list<Word> words, ErrorCode code = ErrorCode::bad_input) {
    if (!error) error = fail(code, words);
  }
  void warn(std::initializer_list<Word> words) {
    std::string line = say(words);
    if (warnings.size() < 20 && std::count(warnings.begin(), warnings.end(), line) == 0)
      warnings.push_back(std::move(line));
  }

  // `by` is the file that names it, if one does.
  std::string read(const std::string& path, std::string_view by = {}) {
    if (error) return {};
    Result<std::string> text = read_through(options.files, path, max_import_file_bytes);
    if (!text) {
      refuse({by, by.empty() ? "" : ": ", printable_message(text.error().message)},
             text.error().code);
    } else if (spend_bytes(path, text->size())) {
      return std::move(*text);
    }
    return {};
  }

  // Both are false after an error.
  bool spend_bytes(std::string_view place, std::size_t bytes) {
    bytes_ += bytes;
    if (bytes > max_import_file_bytes || bytes_ > 4 * max_import_file_bytes) {
      refuse({place, ": a file is at most ", max_import_file_bytes,
              " bytes, and all together four times that"},
             ErrorCode::too_large);
    }
    return !error;
  }
  bool spend_cells(std::string_view place, Size size) {
    cells_ += size.area();
    if (size.width > max_side || size.height > max_side || cells_ > max_import_cells) {
      refuse({place, ": ", size, " is too large; the most is ", max_side, " cells a side, and ",
              max_import_cells, " over all layers"},
             ErrorCode::too_large);
    }
    return !error;
  }

 private:
  // A path in it came from a file.
  static std::string printable_message(std::string message) {
    std::replace_if(
        message.begin(), message.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; },
        '?');
    return message;
  }

  std::size_t bytes_ = 0;
  std::int64_t cells_ = 0;
};

}  // namespace warren::detail
