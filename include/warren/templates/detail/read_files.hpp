// Reads the files of one set.
#pragma once

#include "warren/templates/detail/reader.hpp"

namespace warren::detail {

// Adds the rooms of the files to those that the builder has.
inline Result<TemplateSet> finish_with(TemplateBuilder& builder,
                                       std::span<const TemplateFile> files) {
  std::size_t bytes = 0;
  for (const TemplateFile& file : files) bytes += file.text.size();
  if (bytes > max_template_bytes || files.size() > max_template_files) {
    return fail(ErrorCode::too_large, {"a template set is at most ", max_template_bytes,
                                       " bytes, in at most ", max_template_files, " files"});
  }
  int moves = builder.data.moves == 8 ? 8 : 0;
  Complaints complaints;
  for (const TemplateFile& file : files) {
    TemplateReader(builder, file.name, moves, complaints).read(file.text);
    if (file.text.find_first_not_of(" \t\r\n") == file.text.npos)
      builder.data.warnings.push_back({"", say({file.name, " is empty, so it adds no rooms"})});
  }
  if (auto ok = complaints.result(); !ok) return ok.error();
  if (!builder.data.corridors.empty()) return builder.finish();
  if (builder.data.rooms.empty() && files.empty() && !builder.data.warnings.empty())
    return malformed({builder.data.warnings[0].message, ", and the set has no rooms"});
  if (builder.data.rooms.empty()) {
    return fail(ErrorCode::bad_input, {files.empty() ? "templates" : files.back().name,
                                       ": no rooms; each begins with a `room NAME` line"});
  }
  return builder.finish();
}

}  // namespace warren::detail
