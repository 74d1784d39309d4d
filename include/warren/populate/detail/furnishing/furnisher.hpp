// Furnishes one room at a time, and dresses the corridors that lead from it.
#pragma once

#include "warren/populate/detail/furnishing/arranger.hpp"
#include "warren/populate/detail/furnishing/dealing.hpp"

namespace warren::detail::furnishing {

class Furnisher {
 public:
  // `given` are the markers that the rooms will begin with, and `seed` is the level's. A window is
  // dealt nothing, since it may show a room without the rest.
  Furnisher(Dungeon& dungeon, View<const Marker> given, const ThemeSet& set,
            std::optional<RunLevel> run, Seed seed)
      : dungeon_(dungeon),
        graph_(dungeon.graph),
        data_(*ThemeData::of(set)),
        dealer_(data_, graph_, run.value_or(RunLevel{})),
        seed_(seed),
        lots_(graph_.rooms.size()),
        ways_in_(graph_.rooms.size(), no_link) {
    for (RoomId id = 0; id < lots_.size(); ++id) {
      const Room& room = graph_.rooms[id];
      lots_[id].tiles = to_int(room.bounds.size().area());
      if (room.slots.count > 0 || is_plain_box(room)) continue;
      ground_.survey(dungeon, room.bounds, room.at);
      lots_[id] = {ground_.habitat_of(room), to_int(ground_.floor.size())};
    }
    if (dungeon.window) return;
    for (LinkId id = 0; id < graph_.links.size(); ++id) note_link(id);
    dealer_.deal(lots_, seed, run_seed(run, seed),
                 [&](std::size_t theme, RoomId id) { return is_likely_to_fit(theme, id, given); });
    sort(corridors_,
         [&](LinkId a, LinkId b) { return graph_.links[a].from < graph_.links[b].from; });
  }

  // Adds to the dungeon's markers and to `spots`, and may move the room's `at`. Nothing comes on
  // the room's markers so far, which are `own`, on its `spots`, or on the start and goals.
  void furnish(RoomId id, View<const Marker> ends, View<const Marker> own, List<Marker>& spots,
               Seed seed) {
    Room& room = graph_.rooms[id];
    ground_.survey(dungeon_, room.bounds, room.at, own);
    if (ground_.floor.empty()) return;
    bool holds_middle = false;
    begin(room.at.floor);
    for (const View<const Marker>& some : {ends, own, View<const Marker>(spots)}) {
      for (const Marker& marker : some) {
        if (marker.room == id) reserve(marker);
        holds_middle = holds_middle || marker.at == room.at;
      }
    }
    arranger_.begin(side_of_way_in(id));
    const std::size_t theme = arrange(id, lots_[id], room.rerolls > 0 || dungeon_.window, seed);
    if (theme == Lot::bare) return;
    room.theme = graph_.names.intern(data_.themes[theme].name);
    if (!holds_middle) room.at = on_floor(nearest_free(room.at.point()), room.at.floor);
    add_markers(theme, id, spots);
  }

  // Calls `keep(tile)` for each that must not be blocked later, in the room that was last
  // furnished.
  template <class Keep>
  void each_kept(Keep keep) const {
    for (const Point at : ground_.floor) {
      if ((ground_[at] & (is::kept | is::route)) != 0) keep(at);
    }
  }

  // To be called for the rooms in order.
  void dress_corridors(RoomId id) {
    for (; dressed_ < corridors_.size(); ++dressed_) {
      const LinkId link = corridors_[dressed_];
      if (graph_.links[link].from != id) return;
      const Door& door = graph_.doors_of(graph_.links[link])[0];
      const Position first = stepped(door.at, direction(door.faces));
      const Rect box = corridor_from(first, graph_.links[link]);
      if (box.empty()) continue;
      ground_.survey(dungeon_, box, first);
      begin(first.floor);
      arranger_.begin(opposite(door.faces));
      const Lot lot = {Habitat::passage, to_int(ground_.floor.size())};
      const std::size_t theme = arrange(id, lot, true, stream(seed_, Stream::dressing).split(link));
      List<Marker> no_spots;
      if (theme != Lot::bare) add_markers(theme, id, no_spots);
    }
  }

 private:
  static constexpr std::size_t most_tries = 6;

  [[nodiscard]] bool is_plain_box(const Room& room) const {
    const Grid<Tile>& tiles = tiles_on(dungeon_, room.at.floor);
    return room.shape == RoomShape::box && lesser(room.bounds.width, room.bounds.height) > 1 &&
           all_over(room.bounds, [&](Point at) { return tiles[at] == Tile::floor; });
  }

  // A trial before the room has its things. A screen's template may be rerolled, so it has no say.
  bool is_likely_to_fit(std::size_t theme, RoomId id, View<const Marker> given) {
    const Room& room = graph_.rooms[id];
    if (room.slots.count > 0 && room.template_name != Name::none) return true;
    List<Marker> own;
    for (const Marker& marker : given) {
      if (marker.room == id) own.push_back(marker);
    }
    ground_.survey(dungeon_, room.bounds, room.at, own);
    begin(room.at.floor);
    for (const Marker& marker : own) reserve(marker);
    bool holds = id == graph_.start || is_among(id, graph_.goals);
    for (const Thing& thing : graph_.things) holds = holds || thing.room == id;
    if (holds)
      reserve({.kind = id == graph_.start ? MarkerKind::start : MarkerKind::goal, .at = room.at});
    arranger_.begin(side_of_way_in(id));
    stage_.stood.clear();
    return !ground_.floor.empty() && try_theme(theme, seed_, false);
  }

  bool try_theme(std::size_t theme, Seed seed, bool insist) {
    const Theme& each = data_.themes[theme];
    stage_.spare = static_cast<std::int64_t>(ground_.floor.size()) * each.cover / 100;
    stage_.ways.allow(each.detour);
    return arranger_.arrange(each, data_.steps[theme], seed, insist) &&
           (insist || each.steps.empty() || !stage_.stood.empty());
  }

  // The way in is from the neighbour of least depth. A corridor has doors at both of its ends.
  void note_link(LinkId id) {
    const Link& link = graph_.links[id];
    if (link.doors.count == 0) return;
    for (const RoomId room : {link.from, link.to}) {
      const auto depth = [&](LinkId by) {
        return graph_.rooms[graph_.links[by].other(room)].depth;
      };
      if (ways_in_[room] == no_link || depth(id) < depth(ways_in_[room])) ways_in_[room] = id;
    }
    const Door& first = graph_.doors_of(link).front();
    const Door& last = graph_.doors_of(link).back();
    const int ahead = dot(last.at.point() - first.at.point(), direction(first.faces));
    if (!link.jumps() && (first.faces != last.faces || ahead > 1)) corridors_.push_back(id);
  }

  // With no door in a wall to go by, it is an end of the room's longer side.
  [[nodiscard]] Side side_of_way_in(RoomId id) const {
    const Rect box = graph_.rooms[id].bounds;
    if (ways_in_[id] == no_link || graph_.links[ways_in_[id]].jumps())
      return box.width > box.height ? Side::west : Side::south;
    const Link& link = graph_.links[ways_in_[id]];
    return link.from == id ? graph_.doors_of(link).front().faces
                           : opposite(graph_.doors_of(link).back().faces);
  }

  // The box round it. Empty if the floor there turns out to be a room's.
  Rect corridor_from(Position first, const Link& link) {
    seen_.resize(dungeon_.floors.size());
    const Grid<Tile>& tiles = tiles_on(dungeon_, first.floor);
    Grid<bool>& seen = seen_[first.floor];
    if (seen.bounds().empty()) seen.reset(tiles.size(), false);
    Rect box = rect_at(first.point());
    bool strays = false;
    pending_.clear();
    const auto enter = [&](Point at) {
      const Tile tile = tiles.get(at);
      if (is_threshold(tile) || !dungeon_.legend.walkable(tile) || seen[at]) return;
      seen[at] = true;
      pending_.push_back(at);
      box = box.joined(rect_at(at));
      for (const RoomId room : {link.from, link.to})
        strays = strays || graph_.rooms[room].at == on_floor(at, first.floor);
    };
    enter(first.point());
    breadth_first(pending_, [&](Point at) {
      for (const Point step : all_directions) enter(at + step);
    });
    return strays || pending_.empty() ? Rect{} : box;
  }

  // The tile inside a door stays clear, and so does the ring round a pad. A stair also has room for
  // its steps, which in 3D take two tiles in some direction.
  void begin(int floor) {
    arranger_.landmarks.clear();
    for (const Point door : ground_.doors) {
      const Tile tile = dungeon_.tile(on_floor(door, floor));
      const bool stair = tile == Tile::stairs_up || tile == Tile::stairs_down;
      int sides = 0;
      for (const Side side : all_sides) {
        sides += (ground_[door + direction(side)] & is::open) != 0 ? 1 : 0;
        for (int far_off = stair ? 2 : 1; far_off > 0; --far_off)
          ground_.fill(rect_at(door + direction(side) * far_off),
                       is::kept | is::clear | (stair ? is::carpet : 0));
      }
      if (sides != 1 || stair) ground_.fill(rect_at(door).grown(1), is::kept | is::clear);
      ground_.fill(rect_at(door).grown(door_clearance), is::no_monster);
    }
    stage_.ways.begin();
  }

  void reserve(const Marker& marker) {
    const Rect box = marker.area();
    ground_.fill(box, is::taken | is::kept);
    if (marker.kind == MarkerKind::start) ground_.fill(ground_.bounds, is::no_monster);
    if (marker.kind <= MarkerKind::goal || (marker.blocks && marker.kind != MarkerKind::prop))
      ground_.fill(box.grown(1), is::kept | (marker.blocks ? 0 : is::clear));
    if (marker.facing)
      ground_.fill(rect_at(box.corner() + direction(*marker.facing), box.size()), is::kept);
    arranger_.landmarks.push_back({graph_.names[marker.name], marker.kind, box});
  }

  // The theme that it got. With `draws`, or where the dealt one does not fit, it draws another.
  std::size_t arrange(RoomId id, const Lot& lot, bool draws, Seed seed) {
    Random<> random(seed);
    const bool counted = lot.theme != Lot::bare && !count_of(data_.themes[lot.theme]).is_free();
    stage_.stood.clear();
    arranger_.lacking.clear();
    tried_.clear();
    const Stage::Mark before = stage_.mark();
    std::size_t theme = draws && !counted ? dealer_.draw(id, lot, tried_, random) : lot.theme;
    while (theme != Lot::bare && tried_.size() < most_tries) {
      if (try_theme(theme, random.bits64(), lot.needed)) return theme;
      stage_.undo(before);
      tried_.push_back(theme);
      theme = dealer_.draw(id, lot, tried_, random);
    }
    return Lot::bare;
  }

  [[nodiscard]] Point nearest_free(Point to) const {
    Point best = to;
    int least = INT32_MAX;
    for (const Point at : ground_.floor) {
      const std::uint32_t flags = ground_[at];
      const int cost =
          manhattan(at, to) + ((flags & (is::taken | is::plain)) == is::plain ? 0 : 2 * max_side);
      if ((flags & is::open) == 0 || cost >= least) continue;
      best = at;
      least = cost;
      if (cost == 0) break;
    }
    return best;
  }

  // Carpets come first, so that what is drawn in order stands on them.
  void add_markers(std::size_t theme, RoomId id, List<Marker>& spots) {
    const std::vector<ThemeProp>& props = data_.themes[theme].props;
    const Room& room = graph_.rooms[id];
    names_.assign(props.size(), Name::none);
    const auto add = [&](const Stood& each, bool blocks) {
      const ThemeProp& prop = props[each.prop];
      if (names_[each.prop] == Name::none) names_[each.prop] = graph_.names.intern(prop.name);
      const Marker marker = {.kind = prop.kind,
                             .blocks = blocks,
                             .name = names_[each.prop],
                             .room = id,
                             .at = on_floor(each.box.corner(), room.at.floor),
                             .value = prop.value,
                             .size = each.box.size(),
                             .facing = each.facing};
      prop.name.empty() ? spots.push_back(marker) : dungeon_.markers.push_back(marker);
    };
    for (const bool carpets : {true, false}) {
      for (const Stood& each : stage_.stood) {
        if (each.is_carpet == carpets) add(each, props[each.prop].layer == PropLayer::solid);
      }
    }
    for (const std::size_t prop : arranger_.lacking) {
      const Rect box = rect_at(nearest_free(room.at.point()));
      ground_.fill(box, is::taken | is::kept);
      add({prop, box}, false);
    }
  }

  Dungeon& dungeon_;
  Graph& graph_;
  const ThemeData& data_;
  Dealer dealer_;
  Seed seed_;
  List<Lot> lots_;
  List<LinkId> ways_in_;
  List<LinkId> corridors_;  // In order of the room that they lead from.
  std::size_t dressed_ = 0;
  Stage stage_;
  Ground& ground_ = stage_.ground;
  Arranger arranger_ = Arranger(stage_);
  List<std::size_t> tried_;
  List<Name> names_;
  List<Grid<bool>> seen_;
  List<Point> pending_;
};

}  // namespace warren::detail::furnishing
