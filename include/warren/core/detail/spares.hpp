// Where List and Scratch get their memory: from `new`, or from blocks kept since an earlier level.
#pragma once

#include <new>

#include "warren/core/detail/standard.hpp"

namespace warren::detail {

// Each block is one that `new` gave, so a borrower that outlives the loan just keeps it. There are
// as many as were ever on loan at once, and they only grow.
class Spares {
 public:
  Spares() = default;
  Spares(const Spares&) = delete;
  Spares& operator=(const Spares&) = delete;
  ~Spares() {
    for (const Block& block : blocks_) ::operator delete(block.at);
  }

  // The smallest idle block that is large enough. Failing that, the largest is replaced by one of
  // twice the size asked, since the next seed may ask for a little more. Raises `bytes` to its
  // size.
  void* lend(std::size_t& bytes) {
    std::size_t best = lent_;
    for (std::size_t i = lent_; i < count_; ++i) {
      const std::size_t size = blocks_[i].bytes;
      const std::size_t so_far = blocks_[best].bytes;
      if (so_far < bytes ? size > so_far : size >= bytes && size < so_far) best = i;
    }
    if (best == blocks_.size()) return ::operator new(bytes);
    if (Block& block = blocks_[best]; block.at == nullptr || block.bytes < bytes) {
      const std::size_t size = bytes < too_large_to_double ? 2 * bytes : bytes;
      void* const larger = ::operator new(size);
      ::operator delete(block.at);
      block = {larger, size};
      count_ += best == count_ ? 1 : 0;
    }
    bytes = blocks_[best].bytes;
    std::swap(blocks_[best], blocks_[lent_]);
    return blocks_[lent_++].at;
  }

  // False if it was not on loan.
  bool take_back(const void* memory) {
    for (std::size_t i = lent_; i-- > 0;) {
      if (blocks_[i].at != memory) continue;
      std::swap(blocks_[i], blocks_[--lent_]);
      return true;
    }
    return false;
  }

  // What is still on loan now belongs to its borrowers.
  void write_off_loans() {
    while (lent_ > 0) {
      blocks_[--lent_] = {};
      std::swap(blocks_[lent_], blocks_[--count_]);
    }
  }

 private:
  struct Block {
    void* at;
    std::size_t bytes;
  };
  static constexpr std::size_t too_large_to_double = std::size_t{1} << 28;

  std::array<Block, 64> blocks_ = {};  // Those on loan, then the idle ones, then empty places.
  std::size_t lent_ = 0;
  std::size_t count_ = 0;
};

// Set only while this thread is in one of the `_into` recipes.
inline thread_local Spares* spares_in_use = nullptr;

// May give more than was asked, and then raises `bytes`.
inline void* allocate(std::size_t& bytes) {
  return spares_in_use != nullptr ? spares_in_use->lend(bytes) : ::operator new(bytes);
}

inline void deallocate(void* memory) {
  if (spares_in_use == nullptr || !spares_in_use->take_back(memory)) ::operator delete(memory);
}

}  // namespace warren::detail
