// Reads room templates from text. docs/templates.md describes the format.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/templates/detail/reader.hpp"
#include "warren/templates/make_templates.hpp"

namespace warren {

inline constexpr std::size_t max_template_bytes = 4 * 1'048'576;  // Over all the files of a set.
inline constexpr int max_template_files = 256;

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

// Adds the rooms of the files to those that the builder has.
inline Result<TemplateSet> finish_with(TemplateBuilder& builder,
                                       std::span<const TemplateFile> files) {
  std::size_t bytes = 0;
  for (const TemplateFile& file : files) bytes += file.text.size();
  if (bytes > max_template_bytes || files.size() > to_size(max_template_files)) {
    return fail(ErrorCode::too_large, {"a template set is at most ", max_template_bytes,
                                       " bytes, in at most ", max_template_files, " files"});
  }
  int moves = builder.data.moves == 8 ? 8 : 0;
  for (const TemplateFile& file : files) {
    if (auto ok = TemplateReader(builder, file.name, moves).read(file.text); !ok) return ok.error();
    if (file.text.find_first_not_of(" \t\r\n") == file.text.npos)
      builder.data.warnings.push_back({"", say({file.name, " is empty, so it adds no rooms"})});
  }
  if (builder.data.rooms.empty()) {
    return fail(ErrorCode::bad_input, {files.empty() ? "templates" : files.back().name,
                                       ": no rooms; each begins with a `room NAME` line"});
  }
  return builder.finish();
}

}  // namespace detail

// One set from several files. An error gives the file, the line and the column. A room that reads
// well but has parts cut off is no error here: audit_templates lists those, and stamping refuses
// them. Linear time.
inline Result<TemplateSet> read_templates(std::span<const TemplateFile> files) {
  detail::TemplateBuilder builder;
  return detail::finish_with(builder, files);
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
