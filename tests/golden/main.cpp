// Prints the table of fingerprints, for comparing with fingerprints.txt. It needs no test library,
// so that it builds for any platform. With THREADS defined, that many work the table out at once.
#ifdef THREADS
#include <thread>
#endif
#include "taken_names.hpp"

// Only after those.
#include "table.hpp"

#if !defined(min) || !defined(max) || !defined(check) || defined(typeid)
#error "warren.hpp must leave the game's macros as it found them"
#endif

namespace {

std::vector<std::uint64_t> fingerprints() {
  std::vector<std::uint64_t> all;
  for (const golden::Row& row : golden::table()) {
    golden::Hash hash;
    for (const warren::Seed seed : {warren::Seed(0), warren::Seed(7), warren::Seed(UINT64_MAX),
                                    warren::Seed("4294967296"), warren::Seed("h\xC3\xB6hle")}) {
      hash.add(row.hash(seed));
    }
    all.push_back(hash.value);
  }
  return all;
}

}  // namespace

int main() {
#ifdef THREADS
  std::array<std::vector<std::uint64_t>, THREADS> results;
  std::vector<std::thread> threads;
  for (auto& result : results) threads.emplace_back([&result] { result = fingerprints(); });
  for (std::thread& thread : threads) thread.join();
  const std::vector<std::uint64_t>& all = results[0];
  if (std::count(results.begin(), results.end(), all) != THREADS) return 1;
#else
  const std::vector<std::uint64_t> all = fingerprints();
#endif
  const std::vector<golden::Row> rows = golden::table();
  for (std::size_t i = 0; i < all.size(); ++i) {
    std::printf("%016" PRIx64 " %s\n", all[i], rows[i].name);
  }
}
