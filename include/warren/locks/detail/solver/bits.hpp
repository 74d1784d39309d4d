// Rows of bits, and a table that numbers the rows that it has seen.
#pragma once

#include <cstring>

#include "warren/core/detail/components.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/core/seed.hpp"

namespace warren::detail {

constexpr std::size_t words_for(std::size_t bits) { return (bits + 63) / 64; }
constexpr bool has_bit(const std::uint64_t* row, std::uint32_t bit) {
  return (row[bit / 64] >> bit % 64 & 1) != 0;
}
constexpr void put_bit(std::uint64_t* row, std::uint32_t bit, bool value = true) {
  row[bit / 64] = (row[bit / 64] & ~(std::uint64_t{1} << bit % 64)) | std::uint64_t{value}
                                                                          << bit % 64;
}

class Bits {
 public:
  Bits() = default;
  explicit Bits(std::size_t count) : words(words_for(count)) {}

  bool operator[](std::uint32_t bit) const { return (words[bit / 64] >> bit % 64 & 1) != 0; }
  void set(std::uint32_t bit, bool value = true) { put_bit(&words[bit / 64], bit % 64, value); }
  friend bool operator==(const Bits&, const Bits&) = default;

  List<std::uint64_t> words;
};

// Rows of one width, which is not 0. They are numbered in the order in which they first come.
class RowTable {
 public:
  void reset(std::size_t width) {
    width_ = width;
    size_ = 0;
    words_.clear();
    buckets_.assign(32, nothing);
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  const std::uint64_t* operator[](std::uint32_t id) const { return &words_[id * width_]; }
  [[nodiscard]] std::uint32_t find(const std::uint64_t* row) const { return buckets_[bucket(row)]; }

  // The row's number, which is size() - 1 afterwards only if it is new or came last.
  std::uint32_t intern(const std::uint64_t* row) {
    if (2 * size_ >= buckets_.size()) {
      buckets_.assign(4 * buckets_.size(), nothing);
      for (std::uint32_t id = 0; id < size_; ++id) buckets_[bucket((*this)[id])] = id;
    }
    std::uint32_t& id = buckets_[bucket(row)];
    if (id != nothing) return id;
    for (std::size_t i = 0; i < width_; ++i) words_.push_back(row[i]);
    return id = size_++;
  }

  // True if the row is new.
  bool add(const std::uint64_t* row) {
    const std::uint32_t before = size_;
    return intern(row) == before;
  }

 private:
  [[nodiscard]] std::size_t bucket(const std::uint64_t* row) const {
    std::uint64_t hash = golden_ratio;
    for (std::size_t i = 0; i < width_; ++i) hash = scramble(hash ^ row[i]);
    for (;; ++hash) {
      const std::size_t at = to_size(hash & (buckets_.size() - 1));
      const std::uint32_t id = buckets_[at];
      if (id == nothing || std::memcmp(row, (*this)[id], width_ * sizeof *row) == 0) return at;
    }
  }

  std::size_t width_ = 1;
  std::uint32_t size_ = 0;
  List<std::uint64_t> words_;
  List<std::uint32_t> buckets_;
};

// Marks that are all taken back at once.
class Marks {
 public:
  explicit Marks(std::size_t count = 0) : stamps_(count) {}

  void clear() { ++stamp_; }
  bool operator[](std::size_t index) const { return stamps_[index] == stamp_; }
  // True if it was not marked before.
  bool add(std::size_t index) { return std::exchange(stamps_[index], stamp_) != stamp_; }

 private:
  List<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 1;
};

// What a solve may spend. A unit is one small state kept, or about a thousand steps of work.
struct Budget {
  std::int64_t limit = 0;
  std::int64_t kept = 0;
  std::int64_t work = 0;

  [[nodiscard]] std::int64_t used() const { return kept + work / 1024; }
  [[nodiscard]] bool spent() const { return used() > limit; }
};

}  // namespace warren::detail
