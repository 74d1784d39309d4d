// Checks one theme, from text or from code, and adds it to a set.
#pragma once

#include "warren/model/detail/edit_distance.hpp"
#include "warren/populate/detail/themes/data.hpp"

namespace warren::detail::furnishing {

// Where a theme is at fault: in itself, in a step, or on a tile of one of its drawings.
struct ThemeFlaw {
  std::string problem;
  std::optional<std::size_t> step = {};
  std::optional<std::size_t> drawing = {};
  Point at = {};
};

inline bool is_symbol(char symbol) {
  return symbol > ' ' && symbol <= '~' && !is_among(symbol, std::string_view("|.-#;,"));
}

// Empty if it is sound.
inline std::string problem_of(const ThemeProp& prop) {
  const Result<void> ok = in_range({{"its width", prop.size.width, 1, max_theme_group_side},
                                    {"its height", prop.size.height, 1, max_theme_group_side}});
  if (!ok) return ok.error().message;
  const bool solid = prop.layer == PropLayer::solid;
  const bool lone = prop.size == Size{1, 1};
  if (prop.symbol != 0 && !is_symbol(prop.symbol))
    return "a symbol is one ASCII character, and not a blank or one of | . - # ; ,";
  if (!is_spawn(prop.kind) || prop.layer > PropLayer::hung || prop.front > Side::west)
    return "it must be a prop, loot or a monster, with a known layer and front";
  if (prop.name.empty() && (prop.layer != PropLayer::flat || !lone || prop.symbol == 0))
    return "an open spot is flat, of one tile, and has a symbol";
  if (prop.kind == MarkerKind::monster && prop.layer != PropLayer::flat)
    return "a monster's layer must be flat";
  if (prop.layer == PropLayer::hung &&
      (prop.size.height > 1 || prop.front.value_or(Side::south) != Side::south))
    return "what is hung is one tile deep, and faces into the room";
  if (prop.seat && (!solid || !lone || prop.front))
    return "a seat is solid, of one tile, and finds its own front";
  return "";
}

class ThemeChecker {
 public:
  ThemeChecker(ThemeData& data, Theme theme) : data_(data), theme_(std::move(theme)) {}

  std::optional<ThemeFlaw> add() && {
    for (std::string& role : theme_.roles) role = role_named(role);
    if (std::string problem = check_theme(); !problem.empty()) return ThemeFlaw{problem};
    List<StepData> steps(theme_.steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
      std::optional<ThemeFlaw> flaw = make_step(theme_.steps[i], steps[i]);
      if (!flaw) continue;
      flaw->step = i;
      return flaw;
    }
    data_.steps.push_back(std::move(steps));
    data_.themes.push_back(std::move(theme_));
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string check_theme() const {
    const Theme& theme = theme_;
    if (theme.name.empty()) return "it needs a name";
    for (const Theme& other : data_.themes) {
      if (other.name == theme.name) return "an earlier theme has the same name";
    }
    Result<void> ok =
        in_range({{"the number of themes", to_int(data_.themes.size()) + 1, 1, max_themes},
                  {"its number of props", to_int(theme.props.size()), 0, max_theme_props},
                  {"its number of steps", to_int(theme.steps.size()), 0, max_theme_steps},
                  {"its weight", theme.weight, 1, 1'000},
                  {"its cover", theme.cover, 0, 60},
                  {"its detour", theme.detour, 0, 1'000}});
    if (ok) ok = in_range("per_level", theme.per_level);
    if (ok) ok = in_range("per_run", theme.per_run);
    if (!ok) return ok.error().message;
    for (const Interval bounds :
         {theme.depth, theme.floor, theme.intensity, theme.tiles, theme.level}) {
      if (bounds.least < 0 || bounds.least > bounds.most)
        return say({"no room is within ", bounds.least, "..", bounds.most});
    }
    if (theme.intensity.least > 100 || theme.level.most < 1)
      return "an intensity is at most 100, and levels count from 1";
    if (theme.in_corridors == (theme.in_rooms || theme.in_caves))
      return "it must be for rooms, caves or both, or else for corridors alone";
    if (theme.in_corridors && !count_of(theme).is_free()) return "corridors are not counted";
    for (const ThemeProp& prop : theme.props) {
      if (const std::string problem = problem_of(prop); !problem.empty())
        return say({"prop \"", prop.name, "\": ", problem});
    }
    return "";
  }

  // The word that this step has and its place cannot use, or nothing.
  static const char* idle_word(const ThemeStep& step) {
    const ThemePlace place = step.place;
    const bool lined = place == ThemePlace::rows || place == ThemePlace::aisle;
    const bool single = place == ThemePlace::focus || place == ThemePlace::centre;
    return step.gap && !lined && place != ThemePlace::wall && place != ThemePlace::scatter ? "gap"
           : step.margin && !lined                                                  ? "margin"
           : step.loose && place != ThemePlace::wall && place != ThemePlace::corner ? "loose"
           : !step.by.empty() && place != ThemePlace::scatter                       ? "by"
           : single && (step.count || step.per_tiles != 0)                          ? "count"
                                                                                    : nullptr;
  }

  [[nodiscard]] std::string check_step(const ThemeStep& step) const {
    if (step.place > ThemePlace::scatter) return "it has no known place";
    if (const char* const word = idle_word(step))
      return say({"`", place_words[step.place], "` takes no `", word, "`"});
    if (step.props.empty() == step.drawings.empty())
      return "a step takes either the names of props or drawings, whose rows begin with |";
    const bool single = step.place == ThemePlace::focus || step.place == ThemePlace::centre;
    const int most = single ? 1 : step.count && step.per_tiles == 0 ? step.count->most : INT32_MAX;
    Result<void> ok =
        in_range({{"its number of props or drawings",
                   to_int(step.props.size() + step.drawings.size()), 1, max_theme_groups},
                  {"its number of names to go by", to_int(step.by.size()), 0, max_theme_groups},
                  {"its per_tiles", step.per_tiles, range::per_tiles},
                  {"its least", step.least, 0, lesser(greater(0, most), 1'000)},
                  {"its chance", step.chance, range::percent},
                  {"its gap", step.gap.value_or(0), 0, max_theme_group_side},
                  {"its margin", step.margin.value_or(0), 0, max_theme_group_side}});
    if (ok && step.count) {
      ok = in_range({{"its least count", step.count->least, range::count},
                     {"its count", step.count->most, range::count.from(step.count->least)}});
    }
    if (!ok) return ok.error().message;
    for (const std::string& name : step.by) {
      if (find(name) == theme_.props.size() && !is_among(name, marker_words)) return lacks(name);
    }
    return "";
  }

  [[nodiscard]] std::size_t find(const std::string& name) const {
    for (std::size_t i = theme_.props.size(); i-- > 0 && !name.empty();) {
      if (theme_.props[i].name == name) return i;
    }
    return theme_.props.size();
  }

  [[nodiscard]] std::string lacks(const std::string& name) const {
    for (const ThemeProp& prop : theme_.props) {
      const std::string typed = lower_case(name.substr(0, 32));
      if (!prop.name.empty() && edit_distance(typed, lower_case(prop.name.substr(0, 32))) <= 1)
        return say({"no prop is named \"", name, "\"; did you mean \"", prop.name, "\"?"});
    }
    return say({"no prop is named \"", name, "\"; define it first, as in `prop ", name, "`"});
  }

  std::string take_carpet(const std::string& name, StepData& made) const {
    made.carpet = find(name);
    if (made.carpet == theme_.props.size()) return lacks(name);
    const ThemeProp& prop = theme_.props[*made.carpet];
    if (prop.layer == PropLayer::flat && prop.kind == MarkerKind::prop) return "";
    return say({"only a flat prop can lie under others, and \"", name, "\" is not one"});
  }

  std::optional<ThemeFlaw> make_step(const ThemeStep& step, StepData& made) const {
    std::string problem = check_step(step);
    if (problem.empty() && !step.under.empty()) problem = take_carpet(step.under, made);
    for (const std::string& name : step.props) {
      if (problem.empty() && find(name) == theme_.props.size()) problem = lacks(name);
    }
    if (!problem.empty()) return ThemeFlaw{problem};
    if (step.place == ThemePlace::aisle && step.props.size() == 1 && !made.carpet) {
      if (take_carpet(step.props[0], made).empty()) return check_carpet(step);
      made.carpet.reset();
    }
    made.groups.resize(step.props.size() + step.drawings.size());
    for (std::size_t i = 0; i < made.groups.size(); ++i) {
      GroupMaker maker(theme_.props, made.groups[i]);
      if (step.drawings.empty()) {
        maker.make_single(find(step.props[i]));
      } else if (const std::optional<DrawingFlaw> flaw = maker.make(step.drawings[i])) {
        return ThemeFlaw{flaw->problem, {}, i, flaw->at};
      }
      if (const char* const misfit = misfit_of(step, made.groups[i])) return ThemeFlaw{misfit};
    }
    return std::nullopt;
  }

  static std::optional<ThemeFlaw> check_carpet(const ThemeStep& step) {
    if (!step.count && !step.gap && !step.margin && step.per_tiles == 0 && step.least < 2)
      return std::nullopt;
    return ThemeFlaw{
        "a flat prop is one carpet down the aisle, so it takes no count, gap or margin"};
  }

  [[nodiscard]] const char* misfit_of(const ThemeStep& step, const Group& group) const {
    if (group.has_wall && step.place >= ThemePlace::aisle && step.place <= ThemePlace::rows)
      return "this step stands free of the walls, so nothing of it can hang on one";
    for (const Group::Cell cell : group.cells) {
      if (theme_.in_corridors && (cell.need == Need::solid || cell.need == Need::spot))
        return "a corridor takes nothing solid and no open spot; make its props flat or hung";
      const bool backed = step.place == ThemePlace::wall || step.place == ThemePlace::corner;
      if (cell.need == Need::free &&
          ((backed && cell.at.y < 0) ||
           (step.place == ThemePlace::corner && cell.at == Point{-1, 0})))
        return "a prop's front would be against the wall";
    }
    return nullptr;
  }

  ThemeData& data_;
  Theme theme_;
};

}  // namespace warren::detail::furnishing
