// Graphs that can be drawn flat, and sets of rooms to lay them out with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <warren/templates/detail/coverage.hpp>
#include <warren/warren.hpp>

#include "random_rooms.hpp"

namespace support {

struct PlanarMix {
  int rooms = 10;
  int loops = 0;
  int most_links = 4;  // At one room.
  bool parallel = false;
};

// Each new room or link goes inside one face of the drawing so far. A face is the rooms round it.
inline warren::Graph planar_graph(const PlanarMix& mix, warren::Random<>& random) {
  using warren::RoomId;
  warren::Graph graph;
  std::vector<std::vector<RoomId>> faces = {{graph.add_room({})}};
  std::vector<int> links(static_cast<std::size_t>(mix.rooms));
  const auto join = [&](RoomId from, RoomId to) {
    graph.add_link({from, to});
    ++links[from];
    ++links[to];
  };
  int loops = 0;
  for (int tries = 0; tries < 1'000 * mix.rooms; ++tries) {
    const int rooms = static_cast<int>(graph.rooms.size());
    if (rooms == mix.rooms && loops == mix.loops) break;
    std::vector<RoomId>& face = random.pick(faces);
    const int corners = static_cast<int>(face.size());
    const int at = random.between(0, corners - 1);
    const RoomId from = face[static_cast<std::size_t>(at)];
    if (links[from] >= mix.most_links) continue;
    if (rooms < mix.rooms && (loops * mix.rooms >= mix.loops * rooms || random.chance(50))) {
      const RoomId room = graph.add_room({});
      join(from, room);
      face.insert(face.begin() + at, {from, room});
      continue;
    }
    const int end = at + random.between(1, 8);
    if (loops == mix.loops || end >= corners) continue;
    const RoomId to = face[static_cast<std::size_t>(end)];
    const bool twin = graph.link_between(from, to) != warren::no_link;
    if (links[to] >= mix.most_links || (twin && !mix.parallel) || from == to) continue;
    join(from, to);
    ++loops;
    const std::vector<RoomId> inside(face.begin() + at, face.begin() + end + 1);
    face.erase(face.begin() + at + 1, face.begin() + end);
    faces.push_back(inside);
  }
  graph.goals = {static_cast<RoomId>(graph.rooms.size() - 1)};
  return graph;
}

// Up to five rooms with doorways of many kinds. Most sets also have a hall with plenty of them.
inline std::string random_free_rooms(warren::Random<>& random) {
  const int widest = random.between(1, 3);
  const char* const symbols = random.chance(40) ? "+" : random.chance(50) ? "+++Y" : "+++++YYREX";
  const auto draw = [&](int number, bool hall) {
    const int width = hall ? 19 : random.between(6, 15);
    const warren::Size size = {width, hall ? 19 : random.between(6, 13)};
    RandomRoom room(size, random);
    if (!hall && random.chance(50)) room.cut_corner();
    room.add_walls();
    if (!hall && random.chance(40)) room.add_clutter();
    const bool anywhere = random.chance(hall ? 50 : 25);
    for (const warren::Side side : warren::all_sides) {
      const int length = warren::direction(side).x == 0 ? size.width : size.height;
      for (int at = random.between(1, 3); at + widest < length; at += widest + (hall ? 1 : 3)) {
        const int tiles = random.between(1, widest);
        const char symbol = room.pick(hall ? std::string_view(symbols).substr(0, 7) : symbols);
        if (random.chance(anywhere ? 25 : hall ? 100 : 60))
          room.add_doorway(side, at, tiles, symbol);
      }
    }
    const std::string properties = random_properties(random);
    return "room r" + std::to_string(number) + " shape free" + (anywhere ? " doors anywhere" : "") +
           (!hall && random.chance(15) ? " uses 1" : "") + properties + "\n" + room.text();
  };
  std::string text(room_words);
  const int count = random.between(1, 5);
  const bool hall = random.chance(85);
  for (int number = 0; number < count + (hall ? 1 : 0);) {
    const std::string room = draw(number, number == count);
    const auto alone = warren::read_templates(std::string(room_words) + room);
    if (!alone || !warren::detail::faultless(*alone)) continue;
    text += room;
    ++number;
  }
  return text;
}

inline warren::TemplateSet random_free_set(warren::Random<>& random) {
  return *warren::read_templates(random_free_rooms(random));
}

// Plain rooms that take a door anywhere.
inline const warren::TemplateSet& plain_outlines() {
  static const warren::TemplateSet set = *warren::read_templates(R"(
room cell shape free doors anywhere
########
#......#
#......#
#......#
#......#
#......#
#......#
########
room aisle shape free doors anywhere rotate
###########
#.........#
#.........#
#.........#
#.........#
###########
room step shape free doors anywhere rotate mirror
######---
#....#---
#....####
#.......#
#.......#
####....#
---######
room spur shape free doors anywhere rotate
--#####--
--#...#--
###...###
#.......#
#.......#
#.......#
#########
)");
  return set;
}

}  // namespace support
