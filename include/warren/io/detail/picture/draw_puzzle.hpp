// What stands on the ground of a picture: doors, locks, stairs and markers.
#pragma once

#include "warren/io/detail/phrases.hpp"
#include "warren/io/detail/picture/draw_props.hpp"
#include "warren/io/lock_labels.hpp"

namespace warren::detail {

struct Badge {
  Icon icon = Icon::lock;
  Colour colour = chalk;
  std::string text = {};
  Name name = Name::none;  // Keeps a key and its lock together in the legend.
};

inline void note_badge(Easel& easel, Captions::Part part, const Badge& sign) {
  easel.captions.note(part, to_int(sign.name), sign.icon, sign.colour, sign.text);
}

// One for each thing that has a say in passing a link.
inline std::vector<Badge> badges_of(Easel& easel, const Link& link) {
  const Graph& graph = easel.dungeon.graph;
  std::vector<Badge> signs;
  for (const auto& [form, kind, name, text] : lock_labels(graph, link)) {
    using Form = LockLabel::Form;
    Badge sign = {form == Form::unless ? Icon::shuts : Icon::gate, easel.palette.of(kind, name),
                  text, name};
    if (form == Form::key) {
      sign.icon = Icon::lock;
      sign.text = fmt::format("{} lock", graph.names[name]);
      if (link.cost > 1) sign.text += fmt::format(" for {} keys", to_int(link.cost));
    } else if (form == Form::toggle) {
      sign.icon = link.on ? Icon::open_when_on : Icon::open_when_off;
      sign.text = link.on ? "open when on" : "open when off";
    } else if (form == Form::need && is_shortcut(graph, name)) {
      sign = {Icon::shortcut, sign.colour, "shortcut"};
    } else if (form == Form::need && name == Name::boss_key) {
      sign = {Icon::boss_lock, sign.colour, "boss door", name};
    }
    signs.push_back(sign);
  }
  for (const Badge& sign : signs) note_badge(easel, Captions::Part::locks, sign);
  const auto add_way = [&](const Badge& sign) {
    signs.push_back(sign);
    note_badge(easel, Captions::Part::ways, sign);
  };
  if (link.one_way) add_way({Icon::one_way, chalk, "one way"});
  if (link.kind == LinkKind::secret) add_way({Icon::secret, 0xc5a8ff, "secret door"});
  return signs;
}

// A number on a disc.
inline void draw_tag(Scene& scene, Point middle, int scale, std::size_t number, Colour colour) {
  if (scale < 6) return;
  const int dot = scale < 12 ? 1 : scale / 6;
  const std::string digits = std::to_string(number);
  const int width = text_width(digits, dot) - dot;
  scene.icon(Icon::disc, middle, greater(11 * dot, width + 5 * dot), colour);
  scene.text(digits, middle - Point{width / 2, 7 * dot / 2}, dot, paper);
}

// The two ends of a stair or a portal bear the same number.
inline void draw_stairs(Easel& easel, const Link& link, std::size_t number) {
  for (const Door& door : easel.dungeon.graph.doors_of(link)) {
    const bool up = easel.dungeon.tile(door.at) == Tile::stairs_up;
    Badge sign = {up ? Icon::stairs_up : Icon::stairs_down, faded,
                  up ? "stairs up" : "stairs down"};
    if (link.kind == LinkKind::portal) sign = {Icon::disc, 0x9a6bff, "portal"};
    note_badge(easel, Captions::Part::ways, sign);
    const Point middle = easel.page.middle(door.at);
    easel.scene.icon(sign.icon, middle, easel.badge(), sign.colour);
    draw_tag(easel.scene, middle + Point{-3, 2} * (easel.badge() / 4), easel.page.scale(), number,
             faded);
  }
}

inline void draw_links(Easel& easel) {
  const Graph& graph = easel.dungeon.graph;
  const int inset = easel.page.scale() / 3;
  std::size_t stairs = 0;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    const std::span<const Door> doors = graph.doors_of(link);
    if (doors.empty() || (link.kind == LinkKind::arch && !link.locked() && !link.one_way)) continue;
    const std::vector<Badge> signs = badges_of(easel, link);
    easel.scene.group("link", id,
                      door_words(graph, id) + (link.locked() ? " " : "") + lock_words(graph, link));
    Point middle = easel.page.middle(doors.front().at);
    int size = easel.badge();
    if (link.jumps()) {
      draw_stairs(easel, link, ++stairs);
      middle.y -= easel.badge();
    } else {
      // Terrain is left as it is, with a smaller sign.
      const bool open = easel.dungeon.gravity &&
                        (link.kind == LinkKind::arch || link.kind == LinkKind::drop) &&
                        link.key == Name::none;
      const bool terrain = open || is_terrain(easel.dungeon, link);
      if (terrain && !open) size = size * 2 / 3;
      for (const Door& door : doors.first(terrain ? 0 : doors.size())) {
        const Rect tile = easel.page.pixels(door.at);
        const Rect leaf = direction(door.faces).x == 0
                              ? Rect{tile.x, tile.y + inset, tile.width, tile.height - 2 * inset}
                              : Rect{tile.x + inset, tile.y, tile.width - 2 * inset, tile.height};
        easel.scene.box(signs.empty() ? leaf : tile, signs.empty() ? wood : signs[0].colour);
      }
      // Doors that are close share their signs, which otherwise go on the first.
      const Position last = doors.back().at;
      if (last.floor == doors[0].at.floor && chebyshev(doors[0].at.point(), last.point()) <= 3) {
        middle = easel.page.pixels(doors[0].at).joined(easel.page.pixels(last)).center();
      }
    }
    // Several stand in a row along the wall.
    const Point along = direction(clockwise(doors[0].faces));
    int place = 1 - to_int(signs.size());
    for (const Badge& sign : signs) {
      easel.scene.icon(sign.icon, middle + along * (place * (size / 2)), size, sign.colour,
                       sign.icon == Icon::one_way ? doors[0].faces : Side::north);
      place += 2;
    }
    easel.scene.end_group();
  }
}

inline Badge badge_of(Easel& easel, const Marker& marker) {
  const Graph& graph = easel.dungeon.graph;
  const auto icon = static_cast<Icon>(marker.kind);
  for (const ThingKind kind : {ThingKind::key, ThingKind::item, ThingKind::lever}) {
    if (marker.kind != marker_of(kind)) continue;
    const Colour colour = easel.palette.of(kind, marker.name);
    const bool item = kind == ThingKind::item;
    if (item && is_shortcut(graph, marker.name)) return {Icon::latch, colour, "latch"};
    return {item && marker.name == Name::boss_key ? Icon::boss_key : icon, colour,
            thing_label(graph, kind, marker.name), marker.name};
  }
  constexpr ById<Colour, 9> colours = {won_colour, chalk,    0,        0,       0,
                                       0xf08a7c,   0xe3b84f, 0x8fa08a, 0x9fdcec};
  return {icon, colours[marker.kind], std::string(marker_words[marker.kind])};
}

// Markers of the puzzle are large, and the others fill one tile. Those in `front` go over the
// trail. Monsters are among them, so that the goal's sign does not hide the boss.
inline void draw_markers(Easel& easel, bool front) {
  for (std::size_t id = 0; id < easel.dungeon.markers.size(); ++id) {
    const Marker& marker = easel.dungeon.markers[id];
    if ((marker.kind <= MarkerKind::monster) != front) continue;
    if (is_furniture(easel.dungeon.graph, marker, easel.furnished)) continue;
    const bool puzzle = marker.kind <= MarkerKind::lever;
    const Badge sign = badge_of(easel, marker);
    using Part = Captions::Part;
    const bool end = marker.kind <= MarkerKind::goal;
    note_badge(easel, end ? Part::ends : puzzle ? Part::locks : Part::contents, sign);
    easel.scene.group("marker", id, marker_tooltip(easel.dungeon.graph, marker));
    easel.scene.icon(sign.icon, easel.page.pixels(marker.area(), marker.at.floor).center(),
                     puzzle ? easel.badge() : easel.page.scale(), sign.colour);
    easel.scene.end_group();
  }
}

}  // namespace warren::detail
