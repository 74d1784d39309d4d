// Reads one file of templates into sketches, and hands each to the builder.
#pragma once

#include <initializer_list>

#include "warren/templates/detail/complaints.hpp"
#include "warren/templates/detail/symbols.hpp"

namespace warren::detail {

class TemplateReader {
 public:
  // `moves` is what an earlier file of the set has said, or 0.
  TemplateReader(TemplateBuilder& builder, std::string_view file, int& moves,
                 Complaints& complaints)
      : builder_(builder),
        source_{file},
        symbols_(builder.data.legend),
        moves_(moves),
        complaints_(complaints) {}

  // It goes on after a drawing that it refuses, but not after any other line.
  void read(std::string_view text) {
    const auto ok = each_line(source_.file, text, [&](TextLine& line) { return read_line(line); });
    ok ? end_room() : complaints_.add(ok.error());
  }

 private:
  using Row = SketchSource::Row;

  [[nodiscard]] Error refuse(int line, std::size_t column,
                             std::initializer_list<Word> words) const {
    return fail(ErrorCode::bad_input, {place_in(source_.file, line, column), say(words)});
  }
  void warn(int line, std::size_t column, std::initializer_list<Word> words) {
    builder_.data.warnings.push_back({room_.name, refuse(line, column, words).message});
  }

  [[nodiscard]] bool in_room() const { return source_.line > 0; }

  // A row may begin with a letter if all its characters are defined.
  [[nodiscard]] bool is_row(std::string_view text) const {
    const std::string lower = lower_case(text);
    if (lower[0] < 'a' || lower[0] > 'z') return true;
    for (const char symbol : text) {
      if (!symbols_.knows(symbol)) return false;
    }
    return in_room() && (room_.feature || !is_among(lower, {"mirror", "rotate", "upright",
                                                            "pockets", "feature", "corridor"}));
  }

  Result<void> read_line(TextLine& line) {
    if (complaints_.full()) return {};
    if (is_row(line.rest())) {
      if (!in_room()) {
        return refuse(line.number(), line.column(),
                      {"a drawing must follow a `room NAME` line; comments begin with ';'"});
      }
      source_.rows.push_back({line.number(), line.column(), line.rest()});
      return {};
    }
    const std::string word = line.keyword("");
    // A drawing is whole before a rule of the next could change what it means.
    if (word == "room" ||
        (is_among(word, {"moves", "together", "one_of"}) && !source_.rows.empty())) {
      end_room();
    }
    if (word == "room") {
      begin_room(line);
    } else if (word == "moves") {
      const int moves = line.one_of({"4", "8"}, "4 or 8") == 0 ? 4 : 8;
      if (moves_ != 0 && moves_ != moves) line.refuse({"the set has `moves ", moves_, "` already"});
      builder_.data.moves = moves_ = moves;
    } else if (!symbols_.define(word, line) && (!in_room() || !read_property(word, line))) {
      line.refuse({"unknown word \"", word, "\"; expected tile, chance, spot, doorway, kind, ",
                   "together, one_of, moves, room or, after room, shape, roles, weight, ",
                   "difficulty, uses, mirror, rotate, upright, doors, pockets, feature, corridor ",
                   "or stretch"});
    }
    line.finish();
    return line.status;
  }

  void begin_room(TextLine& line) {
    room_ = RoomTemplate{.name = std::string(line.word("the room's name"))};
    source_.line = line.number();
    source_.gives_roles = false;
    given_.clear();
    if (const std::string problem = builder_.name_problem(room_.name); !problem.empty())
      line.refuse({problem});
    while (line.more()) {  // Its properties may share its line.
      const std::string word = line.keyword("");
      if (!read_property(word, line))
        line.refuse({"unknown word \"", word, "\"; a name is one word"});
    }
  }

  bool read_property(const std::string& word, TextLine& line) {
    if (!source_.rows.empty()) {
      line.refuse({"\"", word, "\" comes after a drawing; is a `room` line missing, or one of its ",
                   "characters not defined?"});
    }
    if (given_.find(" " + word + " ") != std::string::npos) line.refuse({word, " is given twice"});
    given_ += " " + word + " ";
    if (word == "shape") {
      constexpr ById<const char*, 6> shapes = {"1x1", "2x1", "1x2", "2x2", "L", "free"};
      room_.shape = shapes[line.one_of({"1x1", "2x1", "1x2", "2x2", "l", "free"},
                                       "1x1, 2x1, 1x2, 2x2, L or free")];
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
    } else if (word == "pockets" || word == "feature") {
      (word == "pockets" ? room_.pockets : room_.feature) = true;
    } else if (word == "upright" || word == "corridor") {
      (word == "upright" ? room_.upright : room_.corridor) = true;
    } else if (word == "stretch") {
      room_.stretch = line.whole(0, TemplateBuilder::longest_side, "a number of rows");
    } else if (word == "doors") {
      room_.doors_anywhere = line.one_of({"anywhere"}, "anywhere") == 0;
    } else {
      return false;
    }
    return true;
  }

  // The rest of the line. The newer words stay roles there, since a saved file may use them so.
  void read_roles(TextLine& line) {
    room_.roles.clear();
    source_.gives_roles = true;
    do {
      const std::size_t column = line.column();
      const std::string role(line.word("a role"));
      const std::string lower = lower_case(role);
      if (is_among(lower, {"shape", "weight", "difficulty", "uses", "mirror", "rotate"}))
        line.refuse({"roles take the rest of the line; put ", lower, " before them"});
      if (is_among(lower, {"upright", "doors", "pockets", "feature"})) {
        warn(line.number(), column,
             {"\"", role, "\" is read as a role; if it is the property, put it before `roles`"});
      }
      if (role.find(',') != std::string::npos)
        line.refuse({"put spaces between roles, not commas"});
      room_.roles.push_back(role);
      if (room_.roles.size() > max_template_roles)
        line.refuse({"a set has at most ", max_template_roles, " roles"});
    } while (line.more());
  }

  Result<void> check_rows() {
    const List<Row>& rows = source_.rows;
    if (rows.empty()) return refuse(source_.line, 1, {"room \"", room_.name, "\" has no drawing"});
    const std::size_t width = rows[0].text.size();
    const Row* leaning = nullptr;
    for (const Row& row : rows) {
      for (std::size_t x = 0; x < row.text.size(); ++x) {
        if (symbols_.knows(row.text[x])) continue;
        const bool plain = row.text[x] >= ' ' && row.text[x] <= '~';
        return refuse(row.line, row.column + x,
                      {"unknown character '",
                       plain                 ? row.text.substr(x, 1)
                       : row.text[x] == '\t' ? "(a tab)"
                                             : "(not ASCII)",
                       row.text[x] == ' ' ? "'; the outside is drawn as '-'"
                                          : "'; define it with tile, chance, spot or doorway"});
      }
      if (leaning == nullptr && row.column != rows[0].column) leaning = &row;
      if (row.text.size() == width) continue;
      return refuse(row.line, row.column + lesser(width, row.text.size()),
                    {"this row is ", row.text.size(), " wide, but the room's first is ", width,
                     "; the outside is drawn as '-'"});
    }
    if (greater(width, rows.size()) > TemplateBuilder::longest_side) {
      return refuse(source_.line, 1,
                    {"a drawing is at most ", TemplateBuilder::longest_side, " tiles a side"});
    }
    if (leaning == nullptr) return {};
    warn(leaning->line, leaning->column,
         {"in room \"", room_.name, "\", the rows' indents differ and were dropped; ",
          "the outside is drawn as '-'"});
    return {};
  }

  void end_room() {
    if (!in_room() || complaints_.full()) return;
    if (auto ok = add_room(); !ok) complaints_.add(ok.error());
    source_.line = 0;
    source_.rows.clear();
  }

  Result<void> add_room() {
    if (auto ok = check_rows(); !ok) return ok;
    TemplateSketch sketch = {room_};
    if (const auto flaw = symbols_.draw(source_.rows, sketch)) {
      const Row& row = source_.rows[flaw->at.y];
      return refuse(row.line, row.column + to_size(flaw->at.x), {flaw->problem});
    }
    return builder_.add(std::move(sketch), source_);
  }

  TemplateBuilder& builder_;
  SketchSource source_;
  Symbols symbols_;
  int& moves_;
  Complaints& complaints_;
  // The room being read.
  RoomTemplate room_;
  std::string given_;  // Its properties so far, each between spaces.
};

}  // namespace warren::detail
