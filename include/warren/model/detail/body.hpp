// Figures with every default filled in, and whether they make sense.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/gravity.hpp"

namespace warren::detail::side {

inline constexpr int any_fall = 1'000'000;

struct Body {
  int jump = 3;
  int gap = 4;
  int jump_max = 3;
  int gap_max = 4;
  int height = 1;
  int fall = any_fall;
  bool drop_through = false;
  bool air_jump = false;

  [[nodiscard]] Figures figures() const {
    const std::optional<int> limit = fall == any_fall ? std::nullopt : std::optional(fall);
    return {jump, gap, jump_max, gap_max, height, limit, drop_through, air_jump ? 1 : 0};
  }
  friend bool operator==(const Body&, const Body&) = default;
};

// The better of each figure. A longer jump or gap keeps its margin of doubt.
inline Body improved(Body body, const Figures& by) {
  const Body old = body;
  body.jump = greater(old.jump, by.jump.value_or(0));
  body.gap = greater(old.gap, by.gap.value_or(0));
  body.jump_max = greater(greater(old.jump_max, body.jump),
                          by.jump_max.value_or(old.jump_max + body.jump - old.jump));
  body.gap_max = greater(greater(old.gap_max, body.gap),
                         by.gap_max.value_or(old.gap_max + body.gap - old.gap));
  body.fall = greater(old.fall, by.fall.value_or(0));
  body.drop_through = old.drop_through || by.drop_through.value_or(false);
  body.air_jump = old.air_jump || by.air_jumps.value_or(0) > 0;
  return body;
}

// Each that is given takes the place of its own. A new jump or gap keeps its margin of doubt.
inline Figures overridden(Figures own, const Figures& given) {
  const auto shift = [](std::optional<int>& most, std::optional<int> from, std::optional<int> to,
                        std::int64_t limit) {
    if (most && from && to)
      most = to_int(lesser(std::int64_t{*most} - *from + greater(*to, 0), limit));
  };
  shift(own.jump_max, own.jump, given.jump, range::jump_max.most);
  shift(own.gap_max, own.gap, given.gap, range::gap_max.most);
  for (const auto number : {&Figures::jump, &Figures::gap, &Figures::jump_max, &Figures::gap_max,
                            &Figures::height, &Figures::fall, &Figures::air_jumps}) {
    if (given.*number) own.*number = given.*number;
  }
  if (given.drop_through) own.drop_through = given.drop_through;
  return own;
}

inline Result<Body> body_of(const Figures& given) {
  if (!given.jump || !given.gap) {
    Advice both;
    if (!given.jump) both.set("jump", Body().jump);
    if (!given.gap) both.set("gap", Body().gap);
    return fail(ErrorCode::bad_option,
                {"side view needs both jump and gap, as measured in the game", both, ", say"});
  }
  const Body body = {*given.jump,
                     *given.gap,
                     given.jump_max.value_or(*given.jump),
                     given.gap_max.value_or(*given.gap),
                     given.height.value_or(1),
                     given.fall.value_or(any_fall),
                     given.drop_through.value_or(false),
                     given.air_jumps.value_or(0) > 0};
  Result<void> ok = in_range({{"jump", body.jump, range::jump},
                              {"gap", body.gap, range::gap},
                              {"height", body.height, range::height},
                              {"air_jumps", given.air_jumps.value_or(0), range::air_jumps},
                              {"jump_max", body.jump_max, range::jump_max.from(body.jump)},
                              {"gap_max", body.gap_max, range::gap_max.from(body.gap)}});
  if (ok && given.fall && body.fall <= body.jump_max) {
    ok = fail(ErrorCode::bad_option,
              {"fall is ", body.fall, ", so a full jump on the flat might kill",
               set_to("fall", body.jump_max + 1), " or more"});
  }
  if (ok && given.fall) ok = in_range({{"fall", body.fall, range::fall}});
  if (!ok) return ok.error();
  return body;
}

inline Result<void> validate_ability(const Body& body, const Ability& ability) {
  const Figures& own = ability.figures;
  if (ability.item.empty()) return malformed({"it names no item"});
  if (own == Figures()) return malformed({"it changes no figure"});
  if (own.height.value_or(body.height) != body.height)
    return malformed({"the body's height cannot change"});
  const int jump = own.jump.value_or(body.jump);
  const int across = own.gap.value_or(body.gap);
  if (!own.drop_through.value_or(true) && body.drop_through)
    return malformed({"drop_through cannot be lost"});
  return in_range(
      {{"its jump", jump, range::jump.from(body.jump)},
       {"its gap", across, range::gap.from(body.gap)},
       {"its jump_max", own.jump_max.value_or(32),
        range::jump_max.from(greater(jump, body.jump_max))},
       {"its gap_max", own.gap_max.value_or(64),
        range::gap_max.from(greater(across, body.gap_max))},
       {"its fall", own.fall.value_or(body.fall), body.fall, greater(body.fall, max_side)},
       {"its air_jumps", own.air_jumps.value_or(1), body.air_jump ? 1 : 0, 1}});
}

// The items that change how the player moves, each once.
inline List<std::string_view> moving_items(const Gravity& gravity) {
  List<std::string_view> items;
  const auto add = [&](const std::string& item) {
    if (!item.empty() && to_int(items.size()) <= max_abilities && !is_among(item, items))
      items.push_back(item);
  };
  for (const Ability& ability : gravity.abilities) add(ability.item);
  for (const OwnMove& move : gravity.moves) add(move.needs);
  return items;
}

inline Result<void> validate_gravity(const Gravity& gravity) {
  const Result<Body> body = body_of(gravity.figures);
  if (!body) return body.error();
  for (const Ability& ability : gravity.abilities) {
    if (auto ok = validate_ability(*body, ability); !ok)
      return fail(ErrorCode::bad_option,
                  {"the ability \"", ability.item, "\": ", ok.error().message});
  }
  if (to_int(moving_items(gravity).size()) <= max_abilities) return {};
  return fail(ErrorCode::too_large,
              {"abilities and own moves may name at most ", max_abilities, " items"});
}

}  // namespace warren::detail::side
