// Carries out a theme's steps in one room: each kind of place, in the order that looks best.
#pragma once

#include "warren/core/random.hpp"
#include "warren/populate/detail/furnishing/rows.hpp"

namespace warren::detail::furnishing {

class Arranger {
 public:
  // A marker that was there before, for props to go by.
  struct Landmark {
    std::string_view name;
    MarkerKind kind;
    Rect box;
  };

  explicit Arranger(Stage& stage) : stage_(stage), rows_(stage, axis_) {}

  // For ground that is newly surveyed. `way_in` is the side that the player comes from.
  void begin(Side way_in) {
    way_in_ = way_in;
    axis_.survey(stage_.ground);
  }

  // False if a step gets less than its least. With `insist`, one prop stands for what did not fit.
  bool arrange(const Theme& theme, View<const StepData> steps, Seed seed, bool insist) {
    theme_ = &theme;
    random_ = Random<>(seed);
    focus_ = aisle_ = {};
    axis_.face(direction(way_in_));
    for (std::size_t i = 0; i < steps.size(); ++i) {
      step_ = &theme.steps[i];
      if (!random_.chance(step_->chance)) continue;
      groups_ = steps[i].groups;
      stage_.step = to_u32(i + 1);
      stage_.carpet = steps[i].carpet;
      const int count = left_ = draw_count();
      run_step();
      if (count - left_ >= step_->least) continue;
      if (!insist) return false;
      if (count == left_) lacking.push_back(groups_.empty() ? *stage_.carpet : main_prop());
    }
    return true;
  }

  List<Landmark> landmarks;
  List<std::size_t> lacking;  // Props that had to come, and found no place.

 private:
  struct Choice {
    int worth;
    std::size_t group;
    std::size_t way;
  };

  [[nodiscard]] std::size_t main_prop() const {
    const Group::Item* main = &groups_.back().items[0];
    for (const Group::Item& item : groups_.back().items) {
      if (theme_->props[item.prop].layer < theme_->props[main->prop].layer) main = &item;
    }
    return main->prop;
  }

  int draw_count() {
    const ThemePlace place = step_->place;
    const bool many =
        place == ThemePlace::wall || place == ThemePlace::rows || place == ThemePlace::aisle;
    const int usual = step_->per_tiles > 0          ? 1
                      : many                        ? INT32_MAX
                      : place == ThemePlace::corner ? 4
                                                    : 1;
    std::int64_t count =
        step_->count ? random_.between(step_->count->least, step_->count->most) : usual;
    const auto tiles = static_cast<std::int64_t>(stage_.ground.floor.size());
    if (step_->per_tiles > 0)
      count = (count * tiles + random_.below(to_u32(step_->per_tiles))) / step_->per_tiles;
    return greater(step_->least, to_int(lesser(count, tiles)));
  }

  void run_step() {
    const int spacing = step_->gap.value_or(0);
    stage_.gap = step_->place == ThemePlace::wall      ? Point{spacing, 0}
                 : step_->place == ThemePlace::scatter ? Point{spacing, spacing}
                                                       : Point{};
    if (left_ == 0) return;
    const ThemePlace place = step_->place;
    if (place <= ThemePlace::rows && !step_->props.empty() && !groups_.empty())
      groups_ = {&random_.pick(groups_), 1};
    switch (place) {
      case ThemePlace::focus: return put_at_focus();
      case ThemePlace::aisle: return put_down_aisle();
      case ThemePlace::centre: return put_in_centre();
      case ThemePlace::rows: return put_in_rows();
      case ThemePlace::wall:
      case ThemePlace::corner: return put_by_walls(place == ThemePlace::corner);
      case ThemePlace::scatter: return scatter();
    }
  }

  bool put(const Group& group, const Stance& stance, bool backed) {
    if (left_ == 0 || !stage_.stand(group, stance, backed)) return false;
    --left_;
    return true;
  }

  // With its mirror image, unless it is its own.
  void put_pair(const Group& group, const Stance& stance, bool backed) {
    if (left_ == 0 || !stage_.fits(group, stance, backed)) return;
    const Stance twin = axis_.mirrored(stance);
    const Rect box = stance.box(group);
    const Rect twins_box = twin.box(group);
    if (twins_box == box) {
      put(group, stance, backed);
    } else if (left_ > 1 && !twins_box.overlaps(box) && stage_.fits(group, twin, backed)) {
      const Stage::Mark before = stage_.mark();
      if (!put(group, stance, backed) || put(group, twin, backed)) return;
      stage_.undo(before);
      ++left_;
    }
  }

  static Stance against(const Back& back, const Group& group) {
    return facing(back.out, back.at - facing(back.out).along * (group.size.width / 2));
  }

  // Calls `attempt(group, way)` until it is true: for each group and each way to place it, in order
  // of the group's size times the way's worth. So a much larger drawing wins over a better place.
  template <class Attempt>
  void by_worth(std::initializer_list<int> worths, Attempt attempt) {
    choices_.clear();
    int size = INT32_MAX;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      size = lesser(size, groups_[group].filled);
      for (std::size_t way = 0; way < worths.size(); ++way)
        choices_.push_back({size * worths.begin()[way], group, way});
    }
    sort(choices_, [](const Choice& a, const Choice& b) { return a.worth > b.worth; });
    for (const Choice& choice : choices_) {
      if (attempt(groups_[choice.group], choice.way)) return;
    }
  }

  // In the middle of the far wall, or of a side; half a tile off; free on the axis; by any wall.
  void put_at_focus() {
    by_worth({100, 85, 62, 50, 40}, [&](const Group& group, std::size_t way) {
      return way == 3 ? focus_free(group)
                      : focus_on_wall(group,
                                      way == 0  ? 1
                                      : way < 3 ? 0
                                                : -1,
                                      way < 2    ? 0
                                      : way == 2 ? 1
                                                 : INT32_MAX);
    });
  }

  bool focus_free(const Group& group) {
    const Stance turn = facing(axis_.front);
    const Size size = turn.box(group).size();
    for (int from = group.size.height - axis_.span(turn.out); from <= 0; ++from) {
      const auto corner = axis_.corner_at(size, turn.way({0, from}));
      if (corner && focus_on(group, facing(turn.out, group, *corner), false)) return true;
    }
    return false;
  }

  // `walls` is 1 for the far one alone, 0 for the sides too, and -1 for all.
  bool focus_on_wall(const Group& group, int walls, int slack) {
    for (const Back& back : axis_.backs) {
      if (dot(back.out, axis_.front) < walls) break;
      const Stance stance = against(back, group);
      if (gap(dot(axis_.offset(stance.box(group)), stance.along), 0) <= slack &&
          focus_on(group, stance, true))
        return true;
    }
    return false;
  }

  bool focus_on(const Group& group, const Stance& stance, bool backed) {
    if (!put(group, stance, backed)) return false;
    if (!focus_.empty() || !aisle_.empty()) return true;
    focus_ = stance.box(group);
    if (stance.out != axis_.front) axis_.face(stance.out);
    return true;
  }

  // A strip from the focus, or through the middle, as far as it is free.
  void open_aisle() {
    const Stance turn = facing(axis_.front);
    const Rect from = focus_.empty() ? stage_.ground.bounds : focus_;
    const Size size = turn.out.x != 0 ? Size{1, 2 - from.height % 2} : Size{2 - from.width % 2, 1};
    Rect row = rect_at(from.center() - Point{size.width / 2, size.height / 2}, size);
    const auto moved = [](Rect box, Point by) { return rect_at(box.corner() + by, box.size()); };
    const auto is_free = [&](Rect box) {
      for (const Point at : points_in(box)) {
        if ((stage_.ground[at] & (is::plain | is::open | is::carpet)) != (is::plain | is::open))
          return false;
      }
      return true;
    };
    while (row.overlaps(focus_)) row = moved(row, turn.out);
    if (!is_free(row)) return;
    aisle_ = row;
    for (const Point way : {turn.out, turn.out * -1}) {
      for (Rect next = moved(row, way); is_free(next) && !next.overlaps(focus_);
           next = moved(next, way))
        aisle_ = aisle_.joined(next);
    }
    stage_.ground.fill(aisle_, is::kept | is::clear);
  }

  void put_down_aisle() {
    if (aisle_.empty()) open_aisle();
    if (aisle_.empty()) return;
    if (groups_.empty()) {
      stage_.lay(*stage_.carpet, aisle_);
      --left_;
      return;
    }
    const Stance turn = facing(axis_.front);
    const int length = turn.out.x != 0 ? aisle_.width : aisle_.height;
    const int width = turn.out.x != 0 ? aisle_.height : aisle_.width;
    const Point head = aisle_.corner() - turn.box({0, 0, width, length}).corner();
    const int margin = step_->margin.value_or(0);
    for (const Group& group : groups_) {
      const int before = left_;
      const int reach = margin + group.size.height;
      for (int far_in = 0; far_in + group.size.width <= length && left_ > 0; ++far_in) {
        const Stance left = {head + turn.way({-reach, far_in}), turn.out, turn.along};
        const Stance right = {head + turn.way({width - 1 + reach, far_in}), turn.out,
                              turn.along * -1};
        const Stage::Mark mark = stage_.mark();
        if (!stage_.fits(group, right, false) || !put(group, left, false)) continue;
        if (left_ == 0 || put(group, right, false)) {
          far_in += group.size.width + step_->gap.value_or(1) - 1;
        } else {
          stage_.undo(mark);
          ++left_;
        }
      }
      if (left_ < before) return;
    }
  }

  // A drawing's long side goes along the room's, unless there is a focus to face.
  void put_in_centre() {
    const Stance turn = facing(axis_.front);
    by_worth({100, 62, 30}, [&](const Group& group, std::size_t way) {
      const Point reach = way == 0 ? Point{0, 1} : way == 1 ? Point{1, 5} : Point{9, 9};
      const bool wide = group.size.width > group.size.height;
      const bool turned = group.size.width != group.size.height && focus_.empty() &&
                          wide != (axis_.span(turn.along) > axis_.span(turn.out));
      return put_near_middle(group, turned ? turn.along : turn.out, reach) ||
             put_near_middle(group, turned ? turn.out : turn.along, reach);
    });
  }

  // Within `reach` half tiles across the axis and along it.
  bool put_near_middle(const Group& group, Point out, Point reach) {
    const Size size = facing(out).box(group).size();
    const Stance turn = facing(axis_.front);
    const Point odd = axis_.offset(rect_at({}, size));
    const Point first = {dot(odd, turn.along) & 1, dot(odd, turn.out) & 1};
    const Point origin = facing(out, group, {}).origin;
    const auto next = [](int by) { return by > 0 ? -by : 2 - by; };
    for (int across = first.x; across <= reach.x; across = next(across)) {
      for (int down = first.y; down <= reach.y; down = next(down)) {
        const Point corner = *axis_.corner_at(size, turn.way({across, down}));
        if (put(group, facing(out, origin + corner), false)) return true;
      }
    }
    return false;
  }

  // If the ways through the room refuse all of the best lattice, the later groups have a turn.
  void put_in_rows() {
    for (const int before = left_; left_ == before && !groups_.empty();) {
      rows_.choose(groups_, step_->gap.value_or(1), step_->margin.value_or(1), left_,
                   focus_.empty());
      for (const Stance& stance : rows_.stances) put_pair(*rows_.group, stance, false);
      for (const Stance& stance : rows_.stances) put(*rows_.group, stance, false);
      if (rows_.stances.empty() || rows_.group == &groups_.back()) return;
      groups_ = {rows_.group + 1, to_size(groups_.end() - rows_.group - 1)};
    }
  }

  // Mirrored pairs first, and then singles where a door or the outline left room for no twin.
  void put_by_walls(bool in_corners) {
    find_places(in_corners);
    const bool mixed = !step_->props.empty();
    for (const bool pairs : {true, false}) {
      for (std::size_t i = 0; i < (mixed ? 1 : groups_.size()) && !(pairs && step_->loose); ++i) {
        for (Stance stance : places_) {
          if (left_ == 0) return;
          if ((stage_.ground[stage_.ground.index(stance.origin)] & is::open) == 0) continue;
          const Group& group = mixed && groups_.size() > 1 ? random_.pick(groups_) : groups_[i];
          if (!in_corners) stance = against({stance.origin, stance.out}, group);
          pairs ? put_pair(group, stance, true) : void(put(group, stance, true));
        }
      }
    }
  }

  void find_places(bool in_corners) {
    places_.clear();
    for (const Back& back : axis_.backs) {
      const Stance stance = facing(back.out, back.at);
      const auto try_corner = [&](Point along) {
        if ((stage_.ground[stage_.ground.index(back.at - along)] & is::wall) != 0)
          places_.push_back({back.at, along, back.out});
      };
      if (in_corners) {
        try_corner(stance.along);
        try_corner(stance.along * -1);
      } else {
        places_.push_back(stance);
      }
    }
    if (step_->loose) return random_.shuffle(places_);
    if (!in_corners) return;
    const auto distance = [&](const Stance& stance) {
      return manhattan(axis_.offset(rect_at(stance.origin)), {});
    };
    sort(places_, [&](const Stance& a, const Stance& b) { return distance(a) > distance(b); });
  }

  // What goes by other things has a few tries at a nook, and then takes any tile beside them.
  void scatter() {
    const Ground& ground = stage_.ground;
    hosts_.clear();
    const auto add_host = [&](std::string_view name, MarkerKind kind, Rect box) {
      if (is_among(name, step_->by) || is_among(marker_words[kind], step_->by))
        hosts_.push_back(box);
    };
    for (const Landmark& each : landmarks) add_host(each.name, each.kind, each.box);
    std::size_t known = 0;
    for (int misses = 0; left_ > 0 && misses < 16; ++misses) {
      for (; !step_->by.empty() && known < stage_.stood.size(); ++known) {
        const ThemeProp& prop = theme_->props[stage_.stood[known].prop];
        add_host(prop.name, prop.kind, stage_.stood[known].box);
      }
      if (hosts_.empty() && !step_->by.empty()) return;
      const Point out = direction(random_.pick(all_sides));
      Point at = random_.pick(ground.floor);
      if (!hosts_.empty()) {
        const Rect host = random_.pick(hosts_);
        Dice dice(random_.bits());
        at.x = host.x + dice.below(host.width);
        at.y = host.y + dice.below(host.height);
        while (host.contains(at)) at = at + out;
        int closed = 0;
        for (const Side side : all_sides)
          closed += (ground[at + direction(side)] & is::open) == 0 ? 1 : 0;
        if (misses < 8 && closed < 2) continue;
      }
      const std::size_t index = step_->props.empty() ? to_size(misses) * groups_.size() / 16
                                                     : random_.below(to_u32(groups_.size()));
      if (put(groups_[index], facing(out, at), false)) misses = -1;
    }
  }

  Stage& stage_;
  Axis axis_;
  Rows rows_;
  Side way_in_ = Side::south;
  List<Stance> places_;
  List<Choice> choices_;
  List<Rect> hosts_;
  // Of the theme in hand, and of its step.
  const Theme* theme_ = nullptr;
  Random<> random_ = Random<>(0);
  Rect focus_;
  Rect aisle_;
  const ThemeStep* step_ = nullptr;
  View<const Group> groups_;
  int left_ = 0;
};

}  // namespace warren::detail::furnishing
