// What a file of Tiled or LDtk holds, in one form for both, and with no meaning given to it yet.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <list>
#include <map>
#include <memory>
#include <set>

#include "warren/import/limits.hpp"
#include "warren/io/detail/json/text.hpp"
#include "warren/io/detail/paths.hpp"
#include "warren/io/detail/read_through.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

// The parts between any of `marks`, without spaces at their ends. Empty ones are kept.
inline std::vector<std::string_view> split_at(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> parts;
  for (text = trimmed(text); !text.empty();) {
    const std::size_t end = lesser(text.find_first_of(marks), text.size());
    parts.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(lesser(end + 1, text.size()));
  }
  return parts;
}

inline std::optional<int> number_after(std::string_view text, std::string_view prefix,
                                       int least = 0) {
  if (!text.starts_with(prefix)) return std::nullopt;
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto read = std::from_chars(text.data() + prefix.size(), end, number);
  return read.ec == std::errc() && read.ptr == end && number >= least ? std::optional(number)
                                                                      : std::nullopt;
}

struct EditorProperty {
  std::string name = {};
  std::string value = {};  // A list has an entry on each line.
  // It is set, but `value` does not tell all of it: a reference to nothing or to an object with no
  // name, a point, a list of lists, a class that no project defines, or two values for one name.
  bool unreadable = false;
  bool refers = false;       // To other objects, whose names are its value.
  bool has_members = false;  // It is of a class. It has no value, and they count as its owner's.
  std::string number = {};   // Of an enum that is kept as one.
  std::vector<std::string> targets = {};  // The ids of the objects that it refers to.
  std::optional<Point> cell = {};         // Of a point.
  bool mapped = false;                    // The mapping gave it.
};

// By name, in small letters.
using EditorProperties = std::map<std::string, EditorProperty>;

inline void set_property(EditorProperties& all, std::string_view name, std::string_view value) {
  all[folded(name)] = {std::string(name), std::string(value)};
}

// A tile's class, or the name of an IntGrid value.
struct EditorTile {
  std::string type = {};
  EditorProperties properties = {};
  bool collides = false;  // It has collision shapes.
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
  ArtLook look = {};
  double nudge = 0;  // How far its tiles lie from its cells, as a share of one.
  bool values = false;
  // Its class and properties, or those of the groups that it is in.
  std::string type = {};
  EditorProperties properties = {};
  bool snapped = false;   // Off the grid by more than its look tells.
  bool by_rules = false;  // LDtk drew it from an IntGrid, so it tells nothing that that does not.

  [[nodiscard]] Rect area() const { return rect_at(corner, cells.size()); }
};

// A box is a rectangle, an ellipse, a capsule or an entity of LDtk's.
enum class ObjectShape : std::uint8_t { point, box, tile, polygon, polyline, text };

struct EditorObject {
  std::string layer = {};
  std::string name = {};
  std::string type = {};
  Point at = {};   // The cell that it stands on.
  Rect area = {};  // The cells whose middles it covers, and at least one.
  EditorProperties properties = {};
  ObjectShape shape = ObjectShape::box;
  bool collides = false;  // It is a tile that has collision shapes.
  // The line of any shape but an upright box, in cells and their fractions.
  std::vector<std::array<double, 2>> outline = {};
  std::string layer_type = {};
  std::shared_ptr<const EditorProperties> layer_properties = {};  // The readers leave none null.
  std::string id = {};                                            // As references give it.
  std::vector<PropertyValue> typed = {};  // Its properties as the editor has them.
  std::array<double, 4> box = {};         // Round it: x, y, width and height, likewise in cells.
  ArtCell tile = {};                      // That it shows.

  // What the mapping makes of it: see mapping/translate.hpp.
  std::string meant = {};   // Warren's word for it, "ignore", or its own class in small letters.
  bool mapped = false;      // A line of the mapping says so.
  bool paints = false;      // It is terrain.
  bool holds_goal = false;  // It is a door that has become terrain for that.
  bool named_by_mapping = false;
  std::vector<std::string> explained = {};  // Its own properties that Warren has made use of.
};

// What an export no longer tells for sure.
struct ExportDoubt {
  Point at = {};
  int floor = 0;
  std::string what = {};
  std::string cure = {};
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
  std::string world = {};                  // Empty unless its project has several.
  std::vector<std::string> pictures = {};  // In words, what shows and is in no tile layer.
  std::vector<ExportDoubt> doubts = {};
};

struct EditorFile {
  std::string path = {};
  Size cell_size = {};
  std::vector<EditorTileset> tilesets = {};
  std::vector<EditorMap> maps = {};
  // The names that it defines, even where nothing has them.
  std::set<std::string> layers = {};
  std::set<std::string> classes = {};
  std::set<std::string> fields = {};
  std::set<std::string> odd_grids = {};  // IntGrids that were left out: see takes_any_grids.
  bool has_several_maps = false;         // With those that are not wanted.
  std::map<std::string, int> layer_numbers = {};  // By name: its id or uid, or 0.
};

// 0 for "terrain", 2 for "terrain 2", and nothing for a name that does not begin with the word.
inline std::optional<int> floor_in_name(std::string_view layer, std::string_view word) {
  const std::string name = folded(layer);
  if (name == word) return 0;
  const std::optional<int> floor = number_after(name, say({word, " "}));
  return floor < max_floors ? floor : std::nullopt;
}
inline std::optional<int> floor_of_terrain(const EditorLayer& layer) {
  return floor_in_name(layer.name, "terrain");
}

// Whether it is laid out as Warren writes a level.
inline bool is_export(const EditorMap& map) {
  return map.properties.contains("recipe") ||
         (std::any_of(map.layers.begin(), map.layers.end(), floor_of_terrain) &&
          std::any_of(map.objects.begin(), map.objects.end(),
                      [](const EditorObject& each) { return each.type == "room"; }));
}

// These three begin messages, and are in the designer's words.
inline std::string described(const EditorObject& object) {
  const std::string_view type = trimmed(object.type);
  const std::string_view name = object.named_by_mapping ? "" : trimmed(object.name);
  if (name.empty() && folded(type) == object.meant && !object.mapped &&
      is_among(object.meant, link_words))
    return "the " + object.meant;
  if (!type.empty() && !name.empty()) return say({"the ", printable(type), " ", in_quotes(name)});
  if (!type.empty() || !name.empty()) return "the object " + in_quotes(type.empty() ? name : type);
  return "an object of the layer " + in_quotes(object.layer);
}
inline std::string place_of(const EditorFile& file, const EditorMap& map) {
  return file.has_several_maps ? say({file.path, ": ", printable(map.name)}) : file.path;
}
inline std::string place_of(const EditorFile& file, const EditorMap& map,
                            const EditorObject& object) {
  return say({place_of(file, map), ": ", described(object), " at ", object.at});
}

// Far past any map, yet small enough that sums cannot overflow.
inline constexpr int most_cells_away = 1 << 24;

inline int cell_at(double pixels, int cell) {
  return to_int(std::floor(std::clamp<double>(pixels / cell, -most_cells_away, most_cells_away)));
}

// By its box, in pixels.
inline void place_object(EditorObject& object, std::array<double, 4> box, Size cell) {
  const auto [x, y, width, height] = box;
  object.box = {x / cell.width, y / cell.height, width / cell.width, height / cell.height};
  object.at = {cell_at(x + width / 2, cell.width), cell_at(y + height / 2, cell.height)};
  const Point first = {cell_at(x + cell.width * 0.499, cell.width),
                       cell_at(y + cell.height * 0.499, cell.height)};
  const Point end = {cell_at(x + width + cell.width * 0.499, cell.width),
                     cell_at(y + height + cell.height * 0.499, cell.height)};
  object.area = {end.x > first.x ? first.x : object.at.x, end.y > first.y ? first.y : object.at.y,
                 greater(1, end.x - first.x), greater(1, end.y - first.y)};
}

class TiledTypes;
struct Mapping;

// Each has a limit of its own, so that no cell is counted twice.
enum class CellUse : std::uint8_t { layers, chunks, maps, made };

// One import's files, its limits, and its first error. After that, readers go on with defaults and
// allocate nothing, so that each is a plain list of steps with one test at the end.
class Importing {
 public:
  explicit Importing(const ImportOptions& given) : options(given) {}

  const ImportOptions& options;
  std::optional<Error> error;
  std::vector<std::string> warnings;
  std::map<std::string, std::shared_ptr<const TiledTypes>> tiled_types;  // By the maps' folder.
  std::map<std::string, std::shared_ptr<Mapping>> mappings;              // By path.
  std::set<std::string> maps_read;                                       // Paths.
  std::vector<std::string> levels_seen;                                  // Names, wanted or not.
  std::set<std::string> classless_layers;  // That have been warned of.
  std::list<std::string> texts;            // For views of what no file spells out.
  bool takes_any_grids =
      false;  // Of IntGrids of two sizes, one is picked, where else it is an error.
  bool reads_a_level = false;  // And not rooms.
  std::string in_doubt;  // A map that may yet be passed over, so that to read it is no use of it.
  std::string no_mapping_at;  // Where one was looked for in vain, for the maps in hand.
  // If set, a map that cannot be read is passed over and listed here, with its path.
  std::optional<std::vector<std::pair<std::string, Error>>> unread;

  // The first error whose cure is in the mapping says if there is none.
  void refuse(std::initializer_list<Word> words, ErrorCode code = ErrorCode::bad_input) {
    if (error) return;
    error = fail(code, words);
    if (no_mapping_at.empty() || error->message.find("the mapping") == std::string::npos ||
        std::exchange(told_of_no_mapping_, true))
      return;
    error->message += say({" (no mapping was found at ", no_mapping_at,
                           R"(; --mapping, or "mapping" in a config, names one elsewhere))"});
  }
  void warn(std::initializer_list<Word> words) {
    std::string line = say(words);
    if (warnings.size() < 20 && !is_among(line, warnings)) warnings.push_back(std::move(line));
  }

  // The result stands on this file, or names it.
  void use(const std::string& path) const {
    if (options.uses && path != in_doubt) options.uses(path);
  }
  // The same for a path that the file `by` gives. It is returned as the importer would open it.
  std::string named_by(const std::string& by, std::string_view path) const {
    if (path.empty()) return {};
    std::string found = path_within(folder_of(by), std::string(path));
    use(found);
    return found;
  }

  // `by` is the file that names it, if one does.
  std::string read(const std::string& path, std::string_view by = {}) {
    if (error) return {};
    use(path);
    Result<std::string> text = read_through(options.files, path, max_import_file_bytes);
    if (!text) {
      refuse({by, by.empty() ? "" : ": ", printable_message(text.error().message)},
             text.error().code);
    } else if (spend_bytes(path, text->size())) {
      return std::move(*text);
    }
    return {};
  }

  [[nodiscard]] std::size_t bytes_spent() const { return bytes_; }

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
  bool spend_cells(std::string_view place, Size size, CellUse use = CellUse::made) {
    const std::int64_t cells = cells_[use] += size.area();
    if (size.width > max_side || size.height > max_side || cells > max_import_cells) {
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

  bool told_of_no_mapping_ = false;
  std::size_t bytes_ = 0;
  ById<std::int64_t, 4> cells_ = {};
};

}  // namespace warren::detail
