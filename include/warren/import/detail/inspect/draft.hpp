// A mapping that is being written: lines that hold, and questions that are left as comments.
#pragma once

#include "warren/import/detail/inspect/report.hpp"

namespace warren::detail {

class MappingDraft {
 public:
  enum class Section : std::uint8_t { layers, tiles, objects, properties, top };

  // `meaning` is JSON.
  void add(Section section, std::string_view name, std::string_view meaning,
           std::string note = {}) {
    if (names_.emplace(section, folded(name)).second)
      lines_[section].push_back({say({json_string(name), ": ", meaning}), std::move(note)});
  }
  // A line that is a comment until the user takes it up.
  void offer(Section section, std::string_view name, std::string_view meaning,
             std::string question) {
    offers_[section].push_back({say({json_string(name), ": ", meaning}), std::move(question)});
  }
  [[nodiscard]] bool has(Section section, std::string_view name) const {
    return names_.contains({section, folded(name)});
  }
  void ask(std::string question) { questions_.push_back(std::move(question)); }

  // Offers come before the lines that hold, so that each can be taken up with its comma.
  [[nodiscard]] std::string text() const {
    constexpr auto names = words("layers", "tiles", "objects", "properties");
    std::string out;
    for (const std::string& question : questions_) out += "// " + question + "\n";
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (lines_[i].size() + offers_[i].size() > 0)
        parts.push_back(say({"  \"", names[i], "\": {\n", written(i, "    "), "  }"}));
    }
    out += "{\n";
    for (const std::string& part : parts)
      out += part + (&part != &parts.back() || !lines_[Section::top].empty() ? ",\n" : "\n");
    return out + written(names.size(), "  ") + "}\n";
  }

 private:
  struct Line {
    std::string json;
    std::string note;
  };

  [[nodiscard]] std::string written(std::size_t section, std::string_view indent) const {
    std::string out;
    std::size_t left = offers_[section].size() + lines_[section].size();
    const auto write = [&](const Line& line, std::string_view lead) {
      out += say({indent, lead, line.json, --left > 0 ? "," : "", line.note.empty() ? "" : "  // ",
                  line.note, "\n"});
    };
    for (const Line& line : offers_[section]) write(line, "// ");
    for (const Line& line : lines_[section]) write(line, "");
    return out;
  }

  ById<std::vector<Line>, 5> lines_;
  ById<std::vector<Line>, 5> offers_;
  std::set<std::pair<Section, std::string>> names_;
  std::vector<std::string> questions_;
};

}  // namespace warren::detail
