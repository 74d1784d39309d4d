// Tries a template in side view, in every form that it can be stamped in.
#pragma once

#include "warren/carve/detail/mending/doorsteps.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/core/seed.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail::side {

class RoomTrials {
 public:
  static constexpr std::int64_t most_forms = 1'024;

  RoomTrials(const TemplateData& data, const Body& body, bool drops)
      : data_(data), body_(body), drops_(drops), stuffs_(data.legend), mender_(body) {}

  // What no ladder can mend: water, or too little space for the body with all that chance may add.
  [[nodiscard]] std::optional<RoomTrap> find_misfit(std::size_t design) const {
    if (data_.rooms[design].feature) return {};
    return find_misfit(data_.rooms[design], data_.poses_of(design)[0]);
  }

  // The same for a corridor, in each way that it may lie.
  [[nodiscard]] std::optional<RoomTrap> find_corridor_misfit(std::size_t piece) const {
    for (const Pose& pose : data_.pieces[piece].poses) {
      std::optional<RoomTrap> trap = find_misfit(data_.corridors[piece], pose);
      if (trap && pose.turn != 0) trap->message += ", once it is turned";
      if (trap) return trap;
    }
    return {};
  }

  // A corridor is as wide as its doors, and may turn to run level.
  [[nodiscard]] std::optional<RoomTrap> find_narrow_doorway(std::size_t design) const {
    const RoomTemplate& room = data_.rooms[design];
    for (const Doorway& way : room.doorways) {
      if (!way.anywhere && way.width < body_.height)
        return misfit(room, way.at,
                      "this doorway is narrower than the body is tall, so its corridor could be "
                      "too low; widen it");
    }
    return {};
  }

  // With how to do without the room, if nothing would mend it.
  [[nodiscard]] RoomTrap with_way_out(RoomTrap trap) const {
    if (trap.fatal) trap.message += data_.origin_of(trap.room).way_out;
    return trap;
  }

  // Where the body can come to, and stands. Doors may take all the ground of a room that has `doors
  // anywhere`, so its pads may hang, and get a platform.
  [[nodiscard]] Grid<bool> places_for_pads(const Pose& pose) const {
    Grid<bool> places;
    find_cut_off(pose, places);
    for (const Point at :
         points_in(data_.rooms[pose.design].doors_anywhere ? Size{} : places.size())) {
      const Stuff under = stuffs_[pose.tiles.get(at + Point{0, 1})];
      places[at] = places[at] && (under == Stuff::solid || under == Stuff::platform);
    }
    return places;
  }

  // One that cannot be tried in every form is reported too.
  std::optional<RoomTrap> find_trap(std::size_t index) {
    const RoomTemplate& design = data_.rooms[index];
    const Pose& pose = data_.poses_of(index)[0];
    if (design.feature) return {};
    list_choices(pose);
    std::int64_t forms = 1;
    for (const List<std::uint32_t>& choice : choices_)
      forms = lesser(forms * to_int(choice.size()), most_forms + 1);
    for (std::int64_t form = 0; form < lesser(forms, most_forms); ++form) {
      picks_.clear();
      std::uint64_t rest =
          forms <= most_forms || form == 0 ? to_size(form) : scramble(to_size(form));
      for (const List<std::uint32_t>& choice : choices_) {
        picks_.push_back(choice[rest % choice.size()]);
        rest = forms <= most_forms ? rest / choice.size() : scramble(rest);
      }
      if (auto trap = try_form(design, pose, false)) return trap;
      if (auto trap = may_hang(pose) ? try_form(design, pose, true) : std::nullopt) return trap;
    }
    if (forms <= most_forms && !design.doors_anywhere) return {};
    return RoomTrap{design.name,
                    say({data_.origin_of(design.name).place, "room \"", design.name,
                         "\" has `doors anywhere`, or more than ", most_forms,
                         " forms, so it cannot be proved to need no mending"}),
                    pose.middle};
  }

  // With `drops`: the most rows from a rim down to a hole, and from a hole down to its landing.
  int deepest_rim = 0;
  int deepest_landing = 0;

 private:
  static constexpr std::uint32_t walled_up = UINT32_MAX;

  [[nodiscard]] RoomTrap misfit(const RoomTemplate& design, Point at, std::string_view why) const {
    const RoomOrigin origin = data_.origin_of(design.name);
    const std::string& name = design.name;
    return {
        .room = name,
        .message = say({origin.place, "in room \"", name, "\" at ", origin.corner + at, ", ", why}),
        .at = at,
        .fatal = true};
  }

  [[nodiscard]] std::optional<RoomTrap> find_misfit(const RoomTemplate& design,
                                                    const Pose& pose) const {
    for (const Point at : points_in(pose.tiles.size())) {
      if (stuffs_.is_unmodelled(pose.tiles[at]))
        return misfit(design, at,
                      "side view does not model water; draw it as air, solid or spikes");
    }
    for (const auto& [at, glyph] : pose.specials) {
      if (stuffs_.is_unmodelled(data_.glyphs[glyph].tile))
        return misfit(design, at,
                      "side view does not model water; draw it as air, solid or spikes");
    }
    for (const Doorway& way : pose.doorways) {
      if (!way.anywhere && direction(way.side).y == 0 && way.width < body_.height)
        return misfit(
            design, way.at,
            say({"this doorway is lower than the body; make it ", body_.height, " tiles high"}));
    }
    Grid<bool> reached;
    if (const std::optional<Point> at = find_cut_off(pose, reached))
      return misfit(design, *at,
                    "the body may not fit its way from this doorway to the rest of the room; clear "
                    "a higher way");
    return {};
  }

  // The first tile behind a doorway that the body cannot cover, coming from the first of them all,
  // with all that chance may add. `reached` is then where its feet can be.
  std::optional<Point> find_cut_off(const Pose& pose, Grid<bool>& reached) const {
    Grid<Tile> tiles = pose.tiles;
    for (const auto& [at, index] : pose.specials) {
      const Glyph& glyph = data_.glyphs[index];
      if (glyph.blocks || stuffs_[glyph.tile] == Stuff::solid)
        tiles.fill(area_of(glyph, at, pose), Tile::wall);
    }
    const auto is_open = [&](Point at) { return stuffs_[tiles.get(at)] != Stuff::solid; };
    const auto fits = [&](Point at) {
      return is_open(at) && is_open(at - Point{0, body_.height - 1});
    };
    reached.reset(tiles.size(), false);
    List<Point> order;
    const auto covers = [&](Point at) {
      const Point feet = fits(at) ? at : at + Point{0, body_.height - 1};
      if (!fits(feet)) return false;
      if (order.empty()) {
        order.push_back(feet);
        reached[feet] = true;
        flood(order,
              [&](Point next, Point) { return fits(next) && !std::exchange(reached[next], true); });
      }
      return reached[feet];
    };
    for (const Doorway& way : pose.doorways) {
      for (const Point outer : points_in(tiles_of(way))) {
        Point at = outer;
        while (pose.tiles.get(at) == Tile::wall) at = at - direction(way.side);
        if (!covers(at)) return outer;
      }
    }
    if (order.empty() && !covers(pose.middle)) return pose.middle;
    return {};
  }

  // One for each doorway, which is the column of its ladder or walled_up; then one for each roll.
  void list_choices(const Pose& pose) {
    choices_.clear();
    for (const Doorway& way : pose.doorways) {
      List<std::uint32_t> choice;
      for (int i = 0; !way.anywhere && i < (way.side == Side::south && !drops_ ? way.width : 1);
           ++i)
        choice.push_back(to_u32((way.width / 2 + i) % way.width));
      // Any other doorway is as good as wall while it is shut.
      if (way.anywhere || (!way.required && (way.side == Side::south || way.depth > 1)))
        choice.push_back(walled_up);
      choices_.push_back(std::move(choice));
    }
    rolls_.clear();
    std::uint32_t group = 0;
    for (const auto& [at, index] : pose.specials) {
      const Glyph& glyph = data_.glyphs[index];
      const bool matters =
          (glyph.least > 0 || glyph.limit < glyph.sides) && (!glyph.spot || glyph.blocks);
      if (matters && (glyph.group == 0 || std::exchange(group, glyph.group) != glyph.group))
        choices_.push_back(List<std::uint32_t>(1, 0));
      rolls_.push_back(matters ? choices_.size() - 1 : SIZE_MAX);
      if (!matters) continue;
      choices_.back().push_back(glyph.least);
      choices_.back().push_back(glyph.limit % glyph.sides);
      sort_unique(choices_.back());
    }
  }

  // Whether the form in hand may have doors only in its ceiling. Such a room needs ground of its
  // own.
  [[nodiscard]] bool may_hang(const Pose& pose) const {
    bool above = false;
    for (std::size_t i = 0; i < pose.doorways.size(); ++i) {
      const Doorway& way = pose.doorways[i];
      if (picks_[i] == walled_up) continue;
      if (way.side == Side::south || (way.side != Side::north && way.required)) return false;
      above = above || way.side == Side::north;
    }
    return above;
  }

  std::optional<RoomTrap> try_form(const RoomTemplate& design, const Pose& pose, bool hangs) {
    Grid<Tile> tiles = pose.tiles;
    List<Marker> markers;
    for (std::size_t i = 0; i < pose.specials.size(); ++i) {
      const auto [at, index] = pose.specials[i];
      const Glyph& glyph = data_.glyphs[index];
      if (rolls_[i] != SIZE_MAX &&
          (picks_[rolls_[i]] < glyph.least || picks_[rolls_[i]] >= glyph.limit))
        continue;
      tiles[at] = glyph.tile;
      if (glyph.spot)
        markers.push_back({glyph.kind, glyph.blocks, glyph.name, 0, on_floor(at, 0), 0,
                           glyph.own_kind, glyph.size});
    }
    List<Doorstep> steps;
    for (std::size_t i = 0; i < pose.doorways.size(); ++i) {
      const Doorway& way = pose.doorways[i];
      if (picks_[i] == walled_up || (hangs && way.side != Side::north)) continue;
      dig_passage(pose, tiles_of(way), tiles, {});
      Doorstep step = {tiles_of(way), opposite(way.side)};
      if (!step.is_upright() && !drops_) step.ladder = way.at.x + to_int(picks_[i]);
      for (const Point at :
           points_in(step.ladder && way.side == Side::north ? step.tiles : Rect{})) {
        if (stuffs_[tiles[at + Point{0, 1}]] == Stuff::ladder) step.ladder = at.x;
      }
      steps.push_back(step);
    }
    const auto draw = [&] {
      mender_.begin(tiles.bounds());
      for (const Point at : points_in(tiles.size())) mender_.draw(at, stuffs_[tiles[at]], true);
    };
    if (drops_) {
      draw();
      if (auto trap = measure_drops(design, steps)) return trap;
    }
    draw();
    const bool whole = mend_room(mender_, tiles.bounds().grown(-1), steps, markers);
    if (!whole && drops_ && mender_.trap)
      return needs_ladder(design, mender_.trap->at, "a hole in the floor parts the room");
    if (!whole)
      return misfit(design, mender_.trap ? mender_.trap->at : pose.middle,
                    "there is no ground from which the doorways can be reached");
    return mender_.edits.empty() ? std::nullopt : std::optional(describe(design));
  }

  std::optional<RoomTrap> measure_drops(const RoomTemplate& design, List<Doorstep>& steps) {
    const Terrain& map = mender_.map;
    for (const Doorstep& step : steps) draw_door(mender_, step);
    mender_.map.settle();
    for (Doorstep& step : steps) {
      int rim = 0;
      for (const Point at : points_in(step.is_upright() ? Rect{} : step.tiles)) {
        const int door = mender_.cell(at);
        const int below = door + body_.height * map.down();
        const Stuff top = map.stuff(door + map.down());
        const bool ledge =
            body_.height > 1 && (map.stuff(below) == Stuff::platform ||
                                 (map.stuff(below) == Stuff::ladder && top != Stuff::ladder));
        if (step.inward == Side::north) {
          rim = rim != 0 ? rim : rim_over(map, door);
        } else if (!ledge && map.clear(below) && map.holds(map.rest(below))) {
          deepest_landing = greater(deepest_landing, map.drop(below) + body_.height);
        } else {
          return needs_ladder(design, at, "a fall through this doorway has no safe landing");
        }
      }
      if (step.inward != Side::north) continue;
      if (rim == 0)
        return needs_ladder(design, step.tiles.corner(),
                            "this doorway has no ground beside it to step off");
      step.rim = mender_.point(rim);
      deepest_rim = greater(deepest_rim, step.tiles.y - step.rim.y);
    }
    return {};
  }

  [[nodiscard]] RoomTrap needs_ladder(const RoomTemplate& design, Point at,
                                      std::string_view why) const {
    RoomTrap trap = misfit(design, at, say({why, "; it would get a ladder"}));
    trap.fatal = false;
    trap.ladders.push_back(at);
    return trap;
  }

  [[nodiscard]] RoomTrap describe(const RoomTemplate& design) const {
    const Point first = mender_.point(mender_.edits[0].cell);
    const Point corner = data_.origin_of(design.name).corner;
    RoomTrap trap =
        mender_.trap
            ? misfit(design, mender_.trap->at,
                     say({"the player cannot surely get to ", corner + mender_.trap->from_which}))
            : misfit(design, first, "a doorway has no ground or ladder");
    trap.fatal = false;
    std::string cures;
    for (std::size_t i = 0; i < mender_.edits.size(); ++i) {
      const auto [cell, was, now] = mender_.edits[i];
      const Point at = mender_.point(cell);
      (now == Stuff::ladder     ? trap.ladders
       : now == Stuff::platform ? trap.platforms
                                : trap.cleared)
          .push_back(at);
      const auto continues = [&](std::size_t next) {
        return next > 0 && next < mender_.edits.size() &&
               mender_.edits[next].now == Stuff::ladder &&
               mender_.edits[next - 1].now == Stuff::ladder &&
               mender_.edits[next].cell == mender_.edits[next - 1].cell + mender_.map.down();
      };
      if (continues(i) && !continues(i + 1)) cures += say({" down to ", corner + at});
      if (continues(i)) continue;
      cures += say({cures.empty() ? "" : ", ",
                    now == Stuff::ladder     ? "a ladder at "
                    : now == Stuff::platform ? "a platform at "
                                             : "no spikes at ",
                    corner + at});
    }
    trap.message += "; it would be mended by " + cures;
    return trap;
  }

  const TemplateData& data_;
  Body body_;
  bool drops_;
  Stuffs stuffs_;
  Mender mender_;
  List<List<std::uint32_t>> choices_;
  List<std::size_t> rolls_;  // By special: its choice, if it has one.
  List<std::uint32_t> picks_;
};

}  // namespace warren::detail::side
