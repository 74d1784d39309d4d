#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/mask.hpp"

namespace warren {

WARREN_API Result<Mask> read_mask(std::string_view text) {
  using namespace detail;
  constexpr std::string_view space = " \t";
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  List<std::string_view> rows;
  for (int line = 1; !text.empty(); ++line) {
    std::string_view row = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(row.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : lesser<std::size_t>(1, text.size()));
    const std::size_t indent = row.find_first_not_of(space);
    if (indent == row.npos) continue;
    row = row.substr(indent, row.find_last_not_of(space) + 1 - indent);
    if (const std::size_t at = row.find_first_not_of(".#"); at != row.npos) {
      return fail(ErrorCode::bad_input,
                  {line, ":", indent + at + 1,
                   ": a mask is UTF-8 text of '.' for free and '#' for out of bounds"});
    }
    if (!rows.empty() && row.size() != rows[0].size()) {
      return fail(ErrorCode::bad_input, {line, ":1: this row of the mask is ", row.size(),
                                         " long, but the first is ", rows[0].size()});
    }
    rows.push_back(row);
    if (greater(rows.size(), row.size()) > max_side || rows.size() * row.size() > max_tiles)
      return fail(ErrorCode::too_large,
                  {line, ":1: a mask is at most ", max_side, " a side and ", max_tiles, " in all"});
  }
  if (rows.empty()) return fail(ErrorCode::bad_input, {"1:1: the mask has no rows"});
  Mask mask({to_int(rows[0].size()), to_int(rows.size())});
  for (const Point at : detail::points_in(mask.size())) mask[at] = rows[at.y][to_size(at.x)] == '.';
  return mask;
}

}  // namespace warren
