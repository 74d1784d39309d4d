// A pattern as its designer drew it: one way round a loop, from S through G and back to S.
//
//     S  passage 0  stop 0  passage 1  stop 1 ... passage n  S
#pragma once

#include "warren/core/detail/list.hpp"
#include "warren/recipes/mission_options.hpp"

namespace warren::detail::story {

struct Stop {
  // The first four may stand for several rooms in a row.
  enum class Kind : std::uint8_t {
    plain,
    calm,
    fierce,
    secret,
    room,
    treasure,
    key,
    lever,
    idol,
    half
  };

  Kind kind = Kind::room;
  std::string word = {};
  std::uint32_t half = 0;  // Its bit, if it holds one.
  bool open = false;       // Whether more may be joined to it. The proof decides.

  [[nodiscard]] bool stretches() const { return kind < Kind::room; }
};

// Each pair is by direction: 0 on round the loop, and 1 back.
struct Passage {
  std::array<bool, 2> leads = {true, true};
  std::optional<std::size_t> latch = {};  // The direction in which it is opened.
  std::optional<bool> lever = {};         // It is open only while that is so.
  bool secret = false;
  bool key = false;
  bool needs_idol = false;
  bool shut_by_idol = false;
  std::uint32_t halves = 0;

  [[nodiscard]] bool is_plain() const {
    return leads[0] && leads[1] && !latch && !lever && !secret && !key && !needs_idol &&
           !shut_by_idol && halves == 0;
  }
  // Whether it can first be passed only in that direction.
  [[nodiscard]] bool only_leads(std::size_t way) const { return !leads[1 - way] || latch == way; }
};

struct DrawnPattern {
  std::string name = {};
  List<Stop> stops = {};
  List<Passage> passages = {};
  std::size_t goal = 0;  // The stop that is G.
  Passage prize = {};    // From G.

  // What the proof finds.
  bool needs_secret = false;
  bool loses_rooms = false;

  [[nodiscard]] int count(Stop::Kind kind) const {
    int found = 0;
    for (const Stop& stop : stops) found += stop.kind == kind ? 1 : 0;
    return found;
  }
  // Whether every move in it can be taken back, and no door of its loop takes a key.
  [[nodiscard]] bool is_reversible() const {
    bool all = count(Stop::Kind::lever) + count(Stop::Kind::idol) == 0;
    for (const Passage& each : passages) all = all && each.leads[0] && each.leads[1] && !each.key;
    return all;
  }
};

struct PatternData {
  std::uint32_t built_in = 0;  // Bit i is set for an unchanged copy of pattern_names[i].
  List<DrawnPattern> own;
};

}  // namespace warren::detail::story
