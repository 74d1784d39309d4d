// How a game's own engine reaches stages that were compiled without it.
//
//   bsp<Mine>(...) --names Mine for this thread--> bsp<AnyEngine>(...), in the library
//                                                    '--> each AnyEngine holds a Mine
#pragma once

#include <memory>

#include "warren/warren.hpp"

namespace warren {
namespace detail {

struct EngineKind {
  void* (*make)(Seed);
  std::uint32_t (*draw)(void*);
  void (*drop)(void*);
};

inline thread_local const EngineKind* engine_in_use = nullptr;

class AnyEngine {
 public:
  explicit AnyEngine(std::uint64_t seed)
      : draw_(engine_in_use->draw), engine_(engine_in_use->make(seed), engine_in_use->drop) {}

  std::uint32_t operator()() { return draw_(engine_.get()); }
  static constexpr std::uint32_t(min)() { return 0; }
  static constexpr std::uint32_t(max)() { return UINT32_MAX; }

 private:
  std::uint32_t (*draw_)(void*);
  std::unique_ptr<void, void (*)(void*)> engine_;
};

template <class Engine>
concept OwnEngine = RandomEngine<Engine> && !std::same_as<Engine, DefaultEngine> &&
                    !std::same_as<Engine, AnyEngine>;

template <OwnEngine Engine>
class EngineInUse {
 public:
  EngineInUse() : outer_(std::exchange(engine_in_use, &kind)) {}
  EngineInUse(const EngineInUse&) = delete;
  EngineInUse& operator=(const EngineInUse&) = delete;
  ~EngineInUse() { engine_in_use = outer_; }

 private:
  using Own = Random<Engine>;
  static constexpr EngineKind kind = {[](Seed seed) -> void* { return new Own(seed); },
                                      [](void* own) { return static_cast<Own*>(own)->bits(); },
                                      [](void* own) { delete static_cast<Own*>(own); }};

  const EngineKind* outer_;
};

}  // namespace detail

// These are more constrained than the public declarations, so they are chosen.
#define WARREN_STAGE(Gives, name, parameters, arguments) \
  template <detail::OwnEngine Engine>                    \
  Gives name parameters {                                \
    const detail::EngineInUse<Engine> in_use;            \
    return name<detail::AnyEngine> arguments;            \
  }
#define WARREN_OR_NULL = nullptr
#include "warren/compiled/detail/stage_list.inc"

}  // namespace warren
