// The most that the importers read.
#pragma once

#include <cstddef>
#include <cstdint>

namespace warren {

// In one file. All the files of one import may hold four times as much.
inline constexpr std::size_t max_import_file_bytes = 32 * 1'048'576;
inline constexpr std::int64_t max_import_cells = 16 * 1'048'576LL;  // Over all layers and maps.

}  // namespace warren
