// Furniture in a picture: each prop over its footprint, the light of flames, and rooms' themes.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include "warren/io/detail/picture/draw_terrain.hpp"

namespace warren::detail {

inline std::string marker_tooltip(const Graph& graph, const Marker& marker) {
  return fmt::format("{}{}{}", marker_words[marker.kind], marker.name == Name::none ? "" : ": ",
                     graph.names[marker.name]);
}

// Whether a marker is drawn as the thing itself, and not as the sign of its kind.
inline bool is_furniture(const Graph& graph, const Marker& marker, bool furnished) {
  if (marker.kind != MarkerKind::prop && marker.kind != MarkerKind::loot) return false;
  if (marker.facing || marker.size != Size{1, 1}) return true;
  return furnished &&
         (marker.kind == MarkerKind::prop || art_named(graph.names[marker.name]) != nullptr);
}

class PropDrawer {
 public:
  // Scene::first_tiles says where the floors are.
  PropDrawer(const Dungeon& dungeon, Scene& scene) : dungeon_(dungeon), scene_(scene) {}

  // Those of the markers that `chosen` accepts, in their order.
  template <class Chosen>
  void draw(Chosen chosen) {
    std::vector<std::pair<std::size_t, const PropArt*>> props;
    for (std::size_t id = 0; id < dungeon_.markers.size(); ++id) {
      const Marker& marker = dungeon_.markers[id];
      if (!chosen(marker)) continue;
      const Name theme = dungeon_.graph.rooms[marker.room].theme;
      const PropArt* art = art_in_theme(art_named(name_of(marker)), dungeon_.graph.names[theme]);
      props.emplace_back(id, art);
      if (art == nullptr || art->fit < ArtFit::row) continue;
      each_tile(marker, [&](Position at) { joiners_.insert(joiner(*art, at, marker)); });
    }
    for (const auto& [id, art] : props) {
      if (art == nullptr || art->shapes.find('F') == art->shapes.npos) continue;
      const Marker& marker = dungeon_.markers[id];
      const int reach = scene_.first_tiles[to_size(marker.at.floor)].width * 5 / 4;
      stamp(firelight, {{3, 3}}, rect_at(box_of(marker).center(), {0, 0}).grown(reach));
    }
    for (const auto& [id, known] : props) {
      const Marker& marker = dungeon_.markers[id];
      const PropArt* art = known;  // A lambda cannot capture a binding in every compiler.
      scene_.group("marker", id, marker_tooltip(dungeon_.graph, marker));
      if (art == nullptr) {
        draw_unknown(marker);
      } else if (art->fit < ArtFit::row) {
        stamp(*art, {marker.size, facing_of(*art, marker)}, box_of(marker));
      } else {
        each_tile(marker, [&](Position at) { draw_tile(*art, marker, at); });
      }
      scene_.end_group();
    }
  }

 private:
  using Joiner = std::tuple<const PropArt*, int, int, int, Side>;

  template <class Visit>
  static void each_tile(const Marker& marker, Visit visit) {
    for (int y = 0; y < marker.size.height; ++y) {
      for (int x = 0; x < marker.size.width; ++x) visit(stepped(marker.at, {x, y}));
    }
  }

  [[nodiscard]] std::string_view name_of(const Marker& marker) const {
    return dungeon_.graph.names[marker.name == Name::none ? marker.own_kind : marker.name];
  }

  [[nodiscard]] bool hangs(const Marker& marker) const {
    return marker.facing && looks_walled(dungeon_.tile(marker.at));
  }

  [[nodiscard]] Rect pixels(Position at, Size size) const {
    const Rect first = scene_.first_tiles[to_size(at.floor)];
    return rect_at(first.corner() + at.point() * first.width,
                   {size.width * first.width, size.height * first.width});
  }

  // What hangs is moved out to the wall's face.
  [[nodiscard]] Rect box_of(const Marker& marker) const {
    const Rect box = pixels(marker.at, marker.size);
    if (!hangs(marker)) return box;
    const int half = box.width / marker.size.width / 2;
    return rect_at(box.corner() + direction(*marker.facing) * half, box.size());
  }

  static Side facing_of(const PropArt& art, const Marker& marker) {
    const auto [width, height] = marker.size;
    if (art.fit == ArtFit::upright || art.fit == ArtFit::patch || art.fit == ArtFit::fence)
      return Side::south;
    if (art.fit == ArtFit::track && width != height)
      return width > height ? Side::south : Side::east;
    if (marker.facing) return *marker.facing;
    if (width != height)
      return (height > width) == (art.tiles.height > art.tiles.width) ? Side::south : Side::east;
    return art.fit == ArtFit::strewn ? static_cast<Side>((marker.at.x + 3 * marker.at.y) & 3)
                                     : Side::south;
  }

  static Joiner joiner(const PropArt& art, Position at, const Marker& marker) {
    return {&art, at.floor, at.y, at.x,
            art.fit == ArtFit::row ? facing_of(art, marker) : Side::south};
  }

  void draw_tile(const PropArt& art, const Marker& marker, Position at) {
    PropPose pose = {.facing = facing_of(art, marker)};
    const auto like = [&](Point way) {
      return joiners_.contains(joiner(art, stepped(at, way), marker));
    };
    if (art.fit == ArtFit::track && marker.size == Size{1, 1}) {
      if (like({0, -1}) || like({0, 1})) pose.facing = Side::east;
      if (like({-1, 0}) || like({1, 0})) pose.facing = Side::south;
    }
    for (int way = 0; way < 8 && art.fit != ArtFit::track; ++way) {
      if ((art.fit == ArtFit::row && way % 4 != 2) || (art.fit == ArtFit::fence && way % 2 != 0))
        continue;
      const Point step = all_directions[to_size((way + 2 * turns_to(pose.facing)) % 8)];
      // Bars that run along a wall do not reach out to it.
      const Point across = {step.y, step.x};
      const bool wall = art.fit == ArtFit::fence &&
                        looks_walled(dungeon_.tile(stepped(at, step))) &&
                        (like(step * -1) || !(like(across) || like(across * -1)));
      if (wall || like(step)) pose.joins |= 1U << way;
    }
    const Point in = at.point() - marker.at.point();
    const Size tile = pixels(at, {1, 1}).size();
    stamp(art, pose, rect_at(box_of(marker).corner() + in * tile.width, tile));
  }

  void draw_unknown(const Marker& marker) {
    const std::string_view name = name_of(marker);
    std::size_t hash = 0;
    for (const char letter : name) hash = (hash * 31 + static_cast<unsigned char>(letter)) % 1021;
    const Rect box = box_of(marker);
    const PropArt& art = hangs(marker) ? plain_plaque : plain_furniture;
    stamp(art, {marker.size, facing_of(art, marker), 0, nth_colour(hash % 24)}, box);
    const int room = lesser(box.width, box.height);
    const int dot = greater(1, room / 24);
    const std::string letters = std::string(trimmed(spaced_words(name).substr(0, 2)));
    if (room < 16 || letters.empty()) return;
    scene_.text(letters, box.center() - Point{text_width(letters, dot) / 2, 4 * dot}, dot, paper);
  }

  void stamp(const PropArt& art, PropPose pose, Rect box) {
    // A larger footprint is this one magnified, which keeps the numbers small.
    pose.tiles = {lesser(pose.tiles.width, 16), lesser(pose.tiles.height, 16)};
    std::string id =
        fmt::format("{}{}x{}-{}-{}-{:x}", &art == &plain_plaque ? "plaque" : art.name,
                    pose.tiles.width, pose.tiles.height, to_int(pose.facing), pose.joins, pose.own);
    const auto [known, fresh] = drawn_.try_emplace(id, to_u32(scene_.drawings.size()));
    if (fresh) scene_.drawings.push_back(drawing_of(art, pose, std::move(id)));
    scene_.prop(known->second, box);
  }

  const Dungeon& dungeon_;
  Scene& scene_;
  std::set<Joiner> joiners_;
  std::map<std::string, std::uint32_t> drawn_;  // Indexes into Scene::drawings.
};

// The first of `length` tiles in a row for a room's label: above the room or else below it, as
// near its middle as hides only wall. Failing that, above the middle.
inline Position label_spot(const Dungeon& dungeon, const Room& room, int length) {
  const Rect bounds = room.bounds;
  const Position middle = {bounds.x + (bounds.width - length) / 2, bounds.y - 1, room.at.floor};
  const int reach = lesser(8, std::abs(bounds.width - length) / 2 + 2);
  for (const int down : {0, bounds.height + 1}) {
    for (int tried = 0; tried <= 2 * reach; ++tried) {
      const Position first = stepped(middle, {tried % 2 == 0 ? tried / 2 : -1 - tried / 2, down});
      int clear = 0;
      for (; clear < length; ++clear) {
        const Tile tile = dungeon.tile(stepped(first, {clear, 0}));
        if (tile != Tile::wall && tile != Tile::edge) break;
      }
      if (clear == length) return first;
    }
  }
  return middle;
}

inline void write_themes(Easel& easel) {
  const Graph& graph = easel.dungeon.graph;
  const int scale = easel.page.scale();
  const int dot = scale < 20 ? 1 : PageLayout::dot;
  for (const Room& room : graph.rooms) {
    if (room.theme == Name::none || room.role == Name::junction || scale < 8) continue;
    const std::string text = shortened(graph.names[room.theme], 24);
    const Size size = {text_width(text, dot) + 3 * dot, 10 * dot};
    const int length = (size.width + scale - 1) / scale;
    const Position spot = label_spot(easel.dungeon, room, length);
    // Clear of the wall's rim, and of what hangs there.
    Point corner = easel.page.pixels(spot).corner();
    corner.y += spot.y < room.bounds.y ? scale * 2 / 3 - size.height : scale / 3;
    corner.x = greater(0, lesser(corner.x + (length * scale - size.width) / 2,
                                 easel.page.size().width - size.width));
    easel.scene.box(rect_at(corner, size), paper, 70);
    easel.scene.text(text, corner + Point{2 * dot, dot}, dot, chalk);
  }
}

}  // namespace warren::detail
