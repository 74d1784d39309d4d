// The numbers in a layer's cells, from any of Tiled's encodings. The one header that uses zlib and
// Zstandard.
#pragma once

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "warren/import/detail/element.hpp"

namespace warren::detail {

inline std::optional<std::string> from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int held = 0;
  for (const char c : text) {
    if (c == '=' || c == ' ' || c == '\t' || c == '\r' || c == '\n') continue;
    if (digits.find(c) == digits.npos) return std::nullopt;
    bits = bits << 6 | to_u32(digits.find(c));
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held & 0xff);
  }
  return bytes;
}

// Both stop at `most` bytes, and give nothing for damaged data.
inline std::optional<std::string> from_zlib_or_gzip(std::string packed, std::size_t most) {
  std::string bytes(most, '\0');
  z_stream stream = {};
  if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return std::nullopt;
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = to_u32(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = to_u32(most);
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
  bytes.resize(most - stream.avail_out);
  inflateEnd(&stream);
  return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

inline std::optional<std::string> from_zstd(const std::string& packed, std::size_t most) {
  std::string bytes(most, '\0');
  const std::size_t count = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
  if (ZSTD_getErrorCode(count) == ZSTD_error_dstSize_tooSmall) return bytes;
  if (ZSTD_isError(count) != 0) return std::nullopt;
  bytes.resize(count);
  return bytes;
}

// Takes the cells of one layer or chunk, in reading order. No more are kept than its size holds.
class CellData {
 public:
  CellData(const Element& place, Size size) : place_(place), size_(size) {}

  // `form` has the encoding and the compression.
  void read(const Element& form, const Element& data) {
    const std::string_view encoding = form.text("encoding");
    if (encoding == "base64") return read_base64(data.content(), form.text("compression"));
    if (!encoding.empty() && encoding != "csv")
      return place_.refuse({"the encoding ", in_quotes(encoding), " is not supported"});
    if (!data.is_xml()) return read_list(data);
    if (encoding.empty())
      return data.each("tile",
                       [&](const Element& tile) { add(tile.has("gid") ? tile.text("gid") : "0"); });
    for (std::string_view rest = trimmed(data.content()); !rest.empty() && !full();) {
      const std::size_t comma = lesser(rest.find(','), rest.size());
      add(trimmed(rest.substr(0, comma)));
      rest.remove_prefix(lesser(comma + 1, rest.size()));
    }
  }

  void read_list(const Element& list) {
    list.each("", [&](const Element& entry) { add(entry.content()); });
  }

  // Empty after an error.
  std::vector<std::uint32_t> finish() {
    if (numbers_.size() == to_size(size_.area())) return std::move(numbers_);
    place_.refuse({"the size is ", size_, ", but the data has ", full() ? "more than " : "",
                   lesser(numbers_.size(), to_size(size_.area())), " cells"});
    return {};
  }

 private:
  [[nodiscard]] bool full() const { return numbers_.size() > to_size(size_.area()); }

  void add(std::string_view digits) {
    std::uint32_t number = 0;
    const char* const end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, number);
    if (read.ec != std::errc() || read.ptr != end)
      place_.refuse({in_quotes(digits), " is not the number of a tile"});
    if (!full()) numbers_.push_back(number);
  }

  void read_base64(std::string_view text, std::string_view compression) {
    const std::size_t most = 4 * to_size(size_.area()) + 1;
    std::optional<std::string> bytes = from_base64(text);
    if (!bytes) return place_.refuse({"the data is not base64"});
    if (compression == "zlib" || compression == "gzip") {
      bytes = from_zlib_or_gzip(std::move(*bytes), most);
    } else if (compression == "zstd") {
      bytes = from_zstd(*bytes, most);
    } else if (!compression.empty()) {
      return place_.refuse({"the compression ", in_quotes(compression), " is not supported"});
    }
    if (!bytes) return place_.refuse({"the ", compression, " data is damaged or cut short"});
    if (bytes->size() >= most)
      return place_.refuse({"the size is ", size_, ", but the data inflates past that"});
    numbers_.resize(bytes->size() / 4);
    for (std::size_t i = 0; i < 4 * numbers_.size(); ++i)
      numbers_[i / 4] |= to_u32(static_cast<unsigned char>((*bytes)[i])) << i % 4 * 8;
  }

  Element place_;
  Size size_;
  std::vector<std::uint32_t> numbers_;
};

}  // namespace warren::detail
