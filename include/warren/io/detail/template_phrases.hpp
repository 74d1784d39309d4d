// What a set of templates holds and lacks, in a designer's words.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "warren/io/detail/words.hpp"
#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail {

inline std::string tally(const std::map<std::string, int>& counts) {
  std::string text;
  for (const auto& [name, count] : counts) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", printable(name), count);
  }
  return text;
}

inline std::string piece_summary(const CorridorPiece& piece) {
  List<int> lengths;
  for (int length = 1; length <= max_side && lengths.size() < 3; ++length) {
    if (can_be_of_length(piece, length)) lengths.push_back(length);
  }
  return fmt::format("{}, {} wide, of length {}{}", piece.is_straight() ? "straight" : "a corner",
                     piece.width(), fmt::join(lengths, ", "), lengths.size() == 3 ? "..." : "");
}

inline std::string set_summary(const TemplateSet& set, bool usable) {
  std::map<std::string, int> shapes;
  std::map<std::string, int> roles;
  for (const RoomTemplate& room : set.rooms()) {
    ++shapes[room.shape];
    for (const std::string& role : room.roles) ++roles[role];
  }
  std::string pieces;
  for (std::size_t i = 0; i < set.corridors().size(); ++i) {
    pieces +=
        fmt::format("{}    {}: {}\n", i == 0 ? "  Corridors:\n" : "",
                    printable(set.corridors()[i].name), piece_summary(data_of(set).pieces[i]));
  }
  const Size slot = set.slot_size();
  const std::string rooms =
      set.rooms().empty() && !pieces.empty()
          ? ""
          : fmt::format("  Shapes: {}\n  Roles: {}\n", tally(shapes), tally(roles));
  return fmt::format("{}: {}{}.\n{}{}", usable ? "usable" : "unusable",
                     counted(set.rooms().size() + set.corridors().size(), "template"),
                     slot == Size{} ? "" : say({" for slots of ", slot, " tiles"}), rooms, pieces);
}

inline std::string_view heading_of(const TemplateGap& gap) {
  if (gap.fatal) return "Draw a normal room with all four doors and no `uses`. None allows these";
  if (gap.role != "normal") return "Optional: roles that will take a normal template";
  if (gap.shape == "1x1") return "Needed only for --floors above 1";
  return "Needed only for isaac's large rooms";
}

inline std::string template_report_text(const TemplateSet& set, const TemplateReport& report) {
  std::string text = set_summary(set, report.usable());
  if (!report.faults.empty()) text += "\nFaults:\n";
  for (const TemplateFault& fault : report.faults) text += "  - " + fault.message + "\n";
  if (!report.warnings.empty()) text += "\nWarnings:\n";
  for (const TemplateFault& warning : report.warnings) text += "  - " + warning.message + "\n";
  std::string_view heading;
  for (const TemplateGap& gap : report.gaps) {
    if (heading != heading_of(gap)) text += fmt::format("\n{}:\n", heading = heading_of(gap));
    bool none = true;
    bool other_shape = false;
    for (const RoomTemplate& room : set.rooms()) {
      if (!has_role(room, gap.role)) continue;
      none = none && !gap.shape.starts_with(room.shape);
      other_shape = true;
    }
    const std::string which = gap.role == "normal" ? gap.shape
                              : other_shape ? say({printable(gap.role), " of shape ", gap.shape})
                                            : printable(gap.role);
    if (none && !gap.fatal) {  // A run of these shares a line.
      if (text.ends_with(" (no template)\n")) {
        text.insert(text.rfind(" ("), ", " + which);
      } else {
        text += fmt::format("  - {} (no template)\n", which);
      }
    } else {
      text += fmt::format("  - {}, {}: {}\n", printable(gap.role), gap.shape,
                          fmt::join(gap.layouts, ", "));
    }
  }
  return text;
}

}  // namespace warren::detail
