// What a dungeon keeps for the next level that is made in it. It is no part of the dungeon's value.
#pragma once

namespace warren::detail {

// Owns one object of a type that only the recipes know. A copy owns none.
class WorkingMemory {
 public:
  WorkingMemory() = default;
  WorkingMemory(const WorkingMemory&) {}
  WorkingMemory(WorkingMemory&& other) noexcept { *this = static_cast<WorkingMemory&&>(other); }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is assigned.
  WorkingMemory& operator=(const WorkingMemory&) { return *this; }
  WorkingMemory& operator=(WorkingMemory&& other) noexcept {
    if (this == &other) return *this;
    if (kept_ != nullptr) drop_(kept_);
    kept_ = other.kept_;
    drop_ = other.drop_;
    other.kept_ = nullptr;
    return *this;
  }
  ~WorkingMemory() {
    if (kept_ != nullptr) drop_(kept_);
  }

  // Made on first use. T must be the same every time.
  template <class T>
  T& as() {
    if (kept_ == nullptr) {
      kept_ = new T();
      drop_ = [](void* kept) { delete static_cast<T*>(kept); };
    }
    return *static_cast<T*>(kept_);
  }

 private:
  void* kept_ = nullptr;
  void (*drop_)(void*) = nullptr;
};

}  // namespace warren::detail
