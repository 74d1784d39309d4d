// Says what would work, where hard rules cannot be kept. Each thing that it advises has been tried.
#pragma once

#include "warren/layout/detail/lay_out/planning/settle.hpp"
#include "warren/layout/detail/lay_out/rules.hpp"

namespace warren::detail {

// `lay(graph, options, probing)` must fail on every seed or on none. See Doubts.
template <class Lay>
class Relaxer {
 public:
  Relaxer(const Graph& graph, const LayOutOptions& options, Lay lay)
      : graph_(graph), given_(options), lay_(lay) {}

  Error refusal(const Error& cause) {
    LayOutOptions looser = given_;
    looser.size.reset();
    if (given_.size && lay_(graph_, looser, true)) {
      if (const std::optional<Size> size = size_that_works(given_))
        return refuse(cause, {" within ", *given_.size, set_to("size", *size)});
    }
    looser = given_;
    looser.corridor.most = lesser(to_int(range::corridor.most),
                                  2 * (given_.corridor.most + given_.wall + given_.spacing));
    if (looser.corridor != given_.corridor && lay_(graph_, looser, true))
      return refuse(cause,
                    {set_to("corridor", say({looser.corridor.least, "..", looser.corridor.most}))});
    looser = given_;
    looser.spacing = 0;
    looser.wall = 1;
    Advice thinner;
    thinner.change("spacing", given_.spacing, 0);
    thinner.change("wall", given_.wall, 1);
    if (!thinner.text.empty() && lay_(graph_, looser, true))
      return refuse(cause, {" with so much space round it", thinner});
    // A second stair between two floors is as hard to meet as a second pin.
    for (std::size_t i = graph_.wishes.size(), tried = 0; i-- > 0 && tried < 4;) {
      if (!asks_a_place(graph_.wishes[i])) continue;
      ++tried;
      Graph freer = graph_;
      RoomWish& wish = freer.wishes[i];
      wish = {wish.room, wish.templates, wish.repeat, wish.chance, wish.floor};
      if (lay_(freer, given_, true))
        return refuse(
            cause, {"; it works if ", named_room(graph_, wish.room),
                    " may lie anywhere, so move it, or give it more rooms to reach its place by"});
    }
    if (const std::optional<Advice> all = all_at_once()) return refuse(cause, {*all});
    return refuse(cause, {"; ask less of size, spacing, wall, places and stairs, or draw templates "
                          "with more doorways"});
  }

 private:
  static Error refuse(const Error& cause, std::initializer_list<Word> words) {
    Error error = {ErrorCode::does_not_fit, cause.message};
    for (const Word& word : words) word.append_to(error);
    return error;
  }

  // Where no one change is enough.
  std::optional<Advice> all_at_once() {
    LayOutOptions looser = given_;
    looser.spacing = 0;
    looser.wall = 1;
    looser.corridor.most = lesser(to_int(range::corridor.most), 2 * given_.corridor.most + 8);
    looser.size.reset();
    if (!lay_(graph_, looser, true)) return std::nullopt;
    Advice advice;
    advice.change("spacing", given_.spacing, 0);
    advice.change("wall", given_.wall, 1);
    if (looser.corridor != given_.corridor)
      advice.set("corridor", say({looser.corridor.least, "..", looser.corridor.most}));
    looser.size = given_.size;
    if (!looser.size || lay_(graph_, looser, true)) return advice;
    const std::optional<Size> size = size_that_works(looser);
    if (size) advice.set("size", *size);
    return size ? std::optional(advice) : std::nullopt;
  }

  std::optional<Size> size_that_works(LayOutOptions larger) {
    for (int step = 0; step < 12; ++step) {
      const int more =
          greater(8, greater(larger.size->width, larger.size->height) * (1 + step) / 8);
      larger.size = {larger.size->width + more, larger.size->height + more};
      if (greater(larger.size->width, larger.size->height) > max_square) break;
      if (lay_(graph_, larger, true)) return larger.size;
    }
    return std::nullopt;
  }

  const Graph& graph_;
  LayOutOptions given_;
  Lay lay_;
};

template <class Lay>
Result<Layout> with_advice(const Graph& graph, const LayOutOptions& options, Lay lay) {
  Result<Layout> layout = lay(graph, options, false);
  if (layout || layout.error().code != ErrorCode::too_large || !has_hard_rules(graph, options))
    return layout;
  return Relaxer(graph, options, lay).refusal(layout.error());
}

}  // namespace warren::detail
