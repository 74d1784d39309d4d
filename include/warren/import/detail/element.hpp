// One view of an XML element and a JSON object, since Tiled saves the same things as either. The
// one header that uses pugixml.
#pragma once

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

// A file, parsed. It cannot move, as its elements point to it.
struct ParsedFile {
  ParsedFile(Importing& into, std::string its_path, std::string_view by = {})
      : importing(into), path(std::move(its_path)), text(into.read(path, by)) {
    const std::string extension = extension_of(path);
    is_xml =
        extension == ".tmx" || extension == ".tsx" || extension == ".tx" || extension == ".xml";
    if (importing.error) return;
    if (!is_xml) {
      if (auto ok = parse_json(text, json); !ok)
        importing.refuse({path, ": ", ok.error().message}, ok.error().code);
    } else if (const pugi::xml_parse_result parsed = xml.load_buffer(text.data(), text.size());
               !parsed) {
      const bool at_end = text.find('>', to_size(parsed.offset) + 1) == text.npos;
      importing.refuse({path, ": ", line_and_column(text, to_size(parsed.offset)),
                        ": not valid XML: ", parsed.description(),
                        at_end ? "; is it cut short?" : ""});
    }
  }

  Importing& importing;
  std::string path;
  std::string text;
  bool is_xml = false;
  pugi::xml_document xml;
  JsonTree json;
};

class Element {
 public:
  // The root. A file that failed has an empty one.
  explicit Element(ParsedFile& file) : file_(&file), xml_(file.xml.document_element()) {
    if (!file.is_xml && !file.importing.error) json_ = JsonValue(file.json, 0);
  }

  explicit operator bool() const { return json_ ? bool(*json_) : bool(xml_); }
  [[nodiscard]] bool is_xml() const { return file_->is_xml; }
  [[nodiscard]] const std::string& file() const { return file_->path; }
  [[nodiscard]] bool is(JsonType type) const { return json_ && json_->type() == type; }
  // The element's name, or the object's "type".
  [[nodiscard]] std::string_view tag() const { return json_ ? text("type") : xml_.name(); }
  // What lies between the tags, or the spelling of a JSON value.
  [[nodiscard]] std::string_view content() const {
    return !json_ ? xml_.text().get() : *json_ ? json_->spelling() : std::string_view();
  }

  // An element within it, or a field.
  Element operator[](const char* name) const {
    return json_ ? Element(file_, {}, (*json_)[name]) : Element(file_, xml_.child(name), {});
  }

  // Visits the elements in it that have this tag, or all if that is empty; or the entries of a
  // list.
  template <class Visit>
  void each(std::string_view tag, Visit visit) const {
    if (is(JsonType::list)) {
      json_->each_child([&](JsonValue entry) {
        if (!file_->importing.error) visit(Element(file_, {}, entry));
      });
    } else if (json_ && *json_) {
      refuse({"expected a list"});
    }
    for (pugi::xml_node child = xml_.first_child(); !child.empty() && !file_->importing.error;
         child = child.next_sibling()) {
      if (child.type() == pugi::node_element && (tag.empty() || tag == child.name()))
        visit(Element(file_, child, {}));
    }
  }
  // The same, where XML has them in the element itself and JSON has a list under `key`.
  template <class Visit>
  void each(std::string_view tag, const char* key, Visit visit) const {
    (json_ ? (*this)[key] : *this).each(tag, visit);
  }

  // Visits the name and value of each field of a JSON object.
  template <class Visit>
  void each_field(Visit visit) const {
    if (is(JsonType::object))
      json_->each_child([&](JsonValue field) { visit(field.key(), Element(file_, {}, field)); });
  }

  // These read an attribute, or a field.
  [[nodiscard]] bool has(const char* name) const {
    return json_ ? bool((*json_)[name]) : !xml_.attribute(name).empty();
  }
  [[nodiscard]] std::string_view text(const char* name) const {
    return json_ ? (*this)[name].content() : xml_.attribute(name).value();
  }
  [[nodiscard]] bool flag(const char* name, bool usual) const {
    return has(name) ? text(name) == "1" || text(name) == "true" : usual;
  }
  [[nodiscard]] double real(const char* name, double usual = 0) const {
    return has(name) ? number(name, text(name)) : usual;
  }
  [[nodiscard]] int whole(const char* name, int least, int most) const {
    const double value = real(name);
    if (value >= least && value <= most && value == std::floor(value)) return to_int(value);
    refuse({name, " is ", has(name) ? in_quotes(text(name)) : "missing", "; it must be from ",
            least, " to ", most});
    return least;
  }
  // An entry of a JSON list. Messages call it `name`.
  [[nodiscard]] int as_whole(const char* name, int least, int most) const {
    return to_int(std::clamp<double>(number(name, content()), least, most));
  }
  // A field that is a list of two numbers.
  [[nodiscard]] std::array<double, 2> pair(const char* name) const {
    std::array<double, 2> both = {};
    std::size_t count = 0;
    (*this)[name].each(
        "", [&](const Element& entry) { both[count++ % 2] = number(name, entry.content()); });
    if (count != 2) refuse({name, " must be two numbers"});
    return both;
  }

  // Of a polygon or a polyline.
  [[nodiscard]] std::vector<std::array<double, 2>> points() const {
    std::vector<std::array<double, 2>> all;
    each("", [&](const Element& point) { all.push_back({point.real("x"), point.real("y")}); });
    for (std::string_view rest = trimmed(text("points")); !rest.empty();) {
      const std::string_view both = rest.substr(0, rest.find_first_of(" \t\r\n"));
      const std::size_t comma = lesser(both.find(','), both.size());
      all.push_back({number("a point's x", both.substr(0, comma)),
                     number("a point's y", both.substr(lesser(comma + 1, both.size())))});
      rest = trimmed(rest.substr(both.size()));
    }
    return all;
  }

  void refuse(std::initializer_list<Word> words) const {
    if (file_->importing.error) return;
    const std::string place =
        json_ && *json_ ? json_->path() + ": "
        : !xml_.empty() ? line_and_column(file_->text, to_size(xml_.offset_debug())) + ": "
                        : "";
    file_->importing.refuse({file_->path, ": ", place, say(words)});
  }

 private:
  Element(ParsedFile* file, pugi::xml_node xml, std::optional<JsonValue> json)
      : file_(file), xml_(xml), json_(json) {}

  // By the JSON parser, which no locale misleads.
  [[nodiscard]] double number(const char* name, std::string_view digits) const {
    const auto value =
        nlohmann::json::parse(digits.substr(0, 64), nullptr, /*allow_exceptions=*/false);
    if (value.is_number()) return std::clamp(value.get<double>(), -1e12, 1e12);
    refuse({name, " is ", in_quotes(digits), ", which is not a number"});
    return 0;
  }

  ParsedFile* file_;
  pugi::xml_node xml_;
  std::optional<JsonValue> json_;
};

inline int whole_pixels(double pixels) {
  return to_int(std::lround(std::clamp<double>(pixels, -(1 << 20), 1 << 20)));
}

inline int opacity_percent(double opacity) {
  return to_int(std::lround(100 * std::clamp(opacity, 0.0, 1.0)));
}

}  // namespace warren::detail
