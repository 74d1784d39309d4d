// Reads room templates from text. docs/templates.md describes the format.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "warren/carve/detail/templates/symbols.hpp"
#include "warren/core/detail/list.hpp"

namespace warren {

inline constexpr std::size_t max_template_bytes = 4 * 1'048'576;  // Over all the files of a set.
inline constexpr int max_template_files = 256;
inline constexpr int max_templates = 4'096;
inline constexpr int max_template_roles = 64;

// It owns nothing, so its texts must outlive it. TemplateText is safer to keep.
struct TemplateFile {
  std::string_view name = {};  // For messages.
  std::string_view text = {};
};

struct TemplateText {
  std::string name = {};  // For messages.
  std::string text = {};
};

namespace detail {

class TemplateReader {
 public:
  TemplateReader(TemplateData& data, Names& names, std::string_view file)
      : data_(data), names_(names), file_(file), symbols_(data) {}

  Result<void> read(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (text.substr(0, 4).find('\0') != std::string_view::npos) {
      return refuse(1, 1, {"the file is not UTF-8 text; save it as UTF-8"});
    }
    for (int number = 1; !text.empty(); ++number) {
      const std::size_t end = lesser(text.size(), text.find_first_of("\r\n"));
      TemplateLine line(file_, number, text.substr(0, end));
      text.remove_prefix(lesser(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
      if (!line.more()) continue;
      if (auto ok = read_line(line); !ok) return ok;
    }
    return end_room();
  }

 private:
  struct Row {
    int line;
    std::size_t column;
    std::string_view text;
  };

  [[nodiscard]] Error refuse(int line, std::size_t column,
                             std::initializer_list<Word> words) const {
    return fail(ErrorCode::bad_input, {place_in(file_, line, column), say(words)});
  }
  [[nodiscard]] Error refuse(Flaw flaw) const {
    const Row& row = rows_[to_size(flaw.at.y)];
    return refuse(row.line, row.column + to_size(flaw.at.x),
                  {"in room \"", room_.name, "\", ", flaw.problem});
  }

  [[nodiscard]] bool in_room() const { return room_line_ > 0; }

  Result<void> read_line(TemplateLine& line) {
    if (const char first = lower_case(line.rest().substr(0, 1))[0]; first < 'a' || first > 'z') {
      if (!in_room())
        return refuse(line.number(), line.column(),
                      {"a drawing must follow a `room NAME` line; comments begin with ';'"});
      rows_.push_back({line.number(), line.column(), line.rest()});
      return {};
    }
    const std::string word = line.keyword("");
    if (word == "tile") {
      symbols_.define_tile(line);
    } else if (word == "chance") {
      symbols_.define_chance(line);
    } else if (word == "spot") {
      symbols_.define_spot(line);
    } else if (word == "room") {
      if (auto ok = end_room(); !ok) return ok;
      begin_room(line);
    } else if (!in_room() || !read_property(word, line)) {
      line.refuse({"unknown word \"", word,
                   "\"; expected tile, chance, spot, room or, after room, ",
                   "shape, roles, weight, difficulty, uses, mirror or rotate"});
    }
    line.finish();
    return line.status;
  }

  void begin_room(TemplateLine& line) {
    room_ = RoomTemplate{.name = std::string(line.word("the room's name"))};
    room_line_ = line.number();
    given_.clear();
    const std::size_t before = names_.size();
    names_.intern("room " + room_.name);
    if (names_.size() == before)
      line.refuse(
          {"two rooms are named \"", room_.name, "\", in this file or an earlier one of the set"});
    if (to_int(data_.rooms.size()) == max_templates) {
      line.refuse({"a set holds at most ", max_templates, " rooms"});
    }
    while (line.more()) {  // Its properties may share its line.
      const std::string word = line.keyword("");
      if (!read_property(word, line))
        line.refuse({"unknown word \"", word, "\"; a name is one word"});
    }
  }

  bool read_property(const std::string& word, TemplateLine& line) {
    if (!rows_.empty())
      line.refuse({"\"", word, "\" comes after a drawing; is a `room` line missing?"});
    if (given_.find(" " + word + " ") != std::string::npos) line.refuse({word, " is given twice"});
    given_ += " " + word + " ";
    if (word == "shape") {
      constexpr std::array<const char*, 6> shapes = {"1x1", "2x1", "1x2", "2x2", "L", "free"};
      room_.shape = shapes[to_size(
          line.one_of({"1x1", "2x1", "1x2", "2x2", "l", "free"}, "1x1, 2x1, 1x2, 2x2, L or free"))];
    } else if (word == "roles" || word == "role") {
      read_roles(line);
    } else if (word == "weight") {
      room_.weight = line.whole(1, 1000, "a weight");
    } else if (word == "difficulty") {
      room_.difficulty = line.whole(0, 100, "a difficulty");
    } else if (word == "uses") {
      room_.uses = line.whole(1, max_rooms, "a number of uses");
    } else if (word == "mirror" || word == "rotate") {
      (word == "mirror" ? room_.mirror : room_.rotate) = true;
    } else {
      return false;
    }
    return true;
  }

  // The rest of the line.
  void read_roles(TemplateLine& line) {
    room_.roles.clear();
    do {
      std::string role = role_named(line.word("a role"));
      const std::string lower = lower_case(role);
      for (const char* word : {"shape", "weight", "difficulty", "uses", "mirror", "rotate"}) {
        if (lower == word)
          line.refuse({"roles take the rest of the line; put ", word, " before them"});
      }
      if (role.find(',') != std::string::npos)
        line.refuse({"put spaces between roles, not commas"});
      if (data_.role_number(role) == data_.roles.size()) data_.roles.push_back(role);
      room_.roles.push_back(std::move(role));
      if (greater(data_.roles.size(), room_.roles.size()) > to_size(max_template_roles)) {
        line.refuse({"a set has at most ", max_template_roles, " roles"});
      }
    } while (line.more());
  }

  [[nodiscard]] Result<Grid<GlyphId>> draw() const {
    if (rows_.empty()) return refuse(room_line_, 1, {"room \"", room_.name, "\" has no drawing"});
    const std::size_t width = rows_[0].text.size();
    for (const Row& row : rows_) {
      for (std::size_t x = 0; x < row.text.size(); ++x) {
        if (symbols_[row.text[x]] != Symbols::unknown) continue;
        const bool plain = row.text[x] >= ' ' && row.text[x] <= '~';
        return refuse(row.line, row.column + x,
                      {"unknown character '",
                       plain                 ? row.text.substr(x, 1)
                       : row.text[x] == '\t' ? "(a tab)"
                                             : "(not ASCII)",
                       "'; define it with tile, chance or spot"});
      }
      if (row.text.size() == width) continue;
      return refuse(row.line, row.column + lesser(width, row.text.size()),
                    {"this row is ", row.text.size(), " wide, but the room's first is ", width});
    }
    if (greater(width, rows_.size()) > 510) {
      return refuse(room_line_, 1, {"a drawing is at most 510 tiles a side"});
    }
    Grid<GlyphId> cells({to_int(width), to_int(rows_.size())});
    for (int y = 0; y < cells.height(); ++y) {
      for (int x = 0; x < cells.width(); ++x)
        cells[{x, y}] = symbols_[rows_[to_size(y)].text[to_size(x)]];
    }
    return cells;
  }

  // The first room on the slot grid sets the size of a slot for the whole set.
  Result<void> fit_slots(const Grid<GlyphId>& cells) {
    const std::string& shape = room_.shape;
    const Size slots = shape == "L" ? Size{2, 2} : Size{shape[0] - '0', shape[2] - '0'};
    Size& slot = data_.slot_size;
    if (slot == Size{}) slot = {cells.width() / slots.width, cells.height() / slots.height};
    const auto refuse_room = [&](std::initializer_list<Word> words) {
      return refuse(room_line_, 1, {"room \"", room_.name, "\" ", say(words)});
    };
    if (lesser(slot.width, slot.height) < 5 || greater(slot.width, slot.height) > 255) {
      return refuse_room({"has slots of ", slot, " tiles; they must be from 5x5 to 255x255"});
    }
    if (const Size wanted = slot_tiles(rect_at({}, slots), slot).size(); cells.size() != wanted) {
      return refuse_room(
          {"is ", cells.size(), " tiles, but shape ", shape, " takes ", wanted,
           data_.rooms.empty() ? "" : say({", since the set's first room has slots of ", slot})});
    }
    if ((room_.mirror || room_.rotate) && slot.area() % 2 == 0) {
      return refuse_room(
          {"cannot mirror or rotate: doors stay in place only if a slot's sides are odd"});
    }
    const std::size_t footprint = footprint_of(drawn_cells(cells, slot));
    if (footprint == footprints.size() || !footprints[footprint].name.starts_with(shape)) {
      return refuse_room({"is not drawn as shape ", shape, "; an L has one slot filled with '-'"});
    }
    if (const auto flaw = fit_to_slots(cells, slot, room_.doorways)) return refuse(*flaw);
    return {};
  }

  Result<void> end_room() {
    if (!in_room()) return {};
    const auto cells = draw();
    if (!cells) return cells.error();
    room_.size = cells->size();
    const Drawing drawing(*cells, data_.glyphs, data_.legend);
    if (const auto flaw = drawing.find_doorways(room_.doorways)) return refuse(*flaw);
    const bool free = room_.shape == "free";
    if (auto ok = free ? Result<void>() : fit_slots(*cells); !ok) return ok;
    const std::optional<Point> middle = drawing.middle();
    if (!middle) return refuse({{}, "no tile is sure to be free floor"});
    if (const auto flaw = drawing.find_cut_off(*middle, room_.doorways)) {
      data_.faults.push_back({room_.name, refuse(*flaw).message});
    }
    bool starts = false;
    for (const std::string& role : room_.roles) starts = starts || role == "start";
    if (const auto flaw =
            drawing.find_crowded_spot(room_.doorways, starts ? middle : std::nullopt)) {
      data_.warnings.push_back({room_.name, refuse(*flaw).message});
    }
    data_.first_pose.push_back(to_u32(data_.poses.size()));
    const bool square = data_.slot_size.width == data_.slot_size.height;
    const std::uint32_t turns = free ? 1 : allowed_turns(room_.mirror, room_.rotate, square);
    for (std::uint32_t turn = 0; turn < 8; ++turn) {
      if ((turns >> turn & 1) == 0) continue;
      data_.poses.push_back(make_pose(turned(*cells, turn), data_, free));
    }
    data_.rooms.push_back(std::move(room_));
    room_line_ = 0;
    rows_.clear();
    return {};
  }

  TemplateData& data_;
  Names& names_;
  std::string_view file_;
  Symbols symbols_;
  // The room being read.
  RoomTemplate room_;
  int room_line_ = 0;
  std::string given_;  // Its properties so far, each between spaces.
  List<Row> rows_;
};

}  // namespace detail

// One set from several files. An error gives the file, the line and the column. A room that reads
// well but has parts cut off is no error here: audit_templates lists those, and stamping refuses
// them. Linear time.
inline Result<TemplateSet> read_templates(std::span<const TemplateFile> files) {
  std::size_t bytes = 0;
  for (const TemplateFile& file : files) bytes += file.text.size();
  if (bytes > max_template_bytes || files.size() > detail::to_size(max_template_files)) {
    return detail::fail(ErrorCode::too_large,
                        {"a template set is at most ", max_template_bytes, " bytes, in at most ",
                         max_template_files, " files"});
  }
  detail::TemplateData data;
  Names names;
  for (const TemplateFile& file : files) {
    if (auto ok = detail::TemplateReader(data, names, file.name).read(file.text); !ok)
      return ok.error();
  }
  if (data.rooms.empty()) {
    return detail::fail(ErrorCode::bad_input, {files.empty() ? "templates" : files.back().name,
                                               ": no rooms; each begins with a `room NAME` line"});
  }
  data.build_index();
  return TemplateSet(std::move(data));
}

inline Result<TemplateSet> read_template_texts(const std::vector<TemplateText>& texts) {
  std::vector<TemplateFile> files;
  files.reserve(texts.size());
  for (const TemplateText& each : texts) files.push_back({each.name, each.text});
  return read_templates(files);
}

inline Result<TemplateSet> read_templates(std::string_view text,
                                          std::string_view name = "templates") {
  const TemplateFile file = {name, text};
  return read_templates({&file, 1});
}

}  // namespace warren
