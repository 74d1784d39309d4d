// Room templates drawn at random, with every word of the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <warren/warren.hpp>

namespace support {

inline constexpr std::string_view room_words = R"(tile L lava solid transparent
tile _ reeds walkable opaque
kind npc
spot m monster
spot c loot
spot k key
spot s switch chance 30
spot n npc elder blocks
spot t prop torch on wall
spot P prop pot blocks chance 50
chance r 50 block
chance w 50 water
chance a 30 floor wall
chance b 70 pit
chance o 50 lava
together r w
one_of a b P
one_of o
doorway R required
doorway E entrance
doorway X exit socket sewer
doorway Y socket sewer
)";

class RandomRoom {
 public:
  RandomRoom(warren::Size size, warren::Random<>& random)
      : rows_(static_cast<std::size_t>(size.height),
              std::string(static_cast<std::size_t>(size.width), '.')),
        size_(size),
        random_(random) {}

  char& at(int x, int y) { return rows_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; }

  void cut_corner() {
    const int width = random_.between(1, size_.width / 2);
    const int height = random_.between(1, size_.height / 2);
    const bool east = random_.chance(50);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) at(east ? size_.width - 1 - x : x, y) = '-';
    }
  }

  void add_walls() {
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x) {
        for (const warren::Point step : warren::all_directions) {
          const warren::Point next = warren::Point{x, y} + step;
          if (at(x, y) == '.' && (!size_.contains(next) || at(next.x, next.y) == '-'))
            at(x, y) = random_.chance(4) ? 't' : '#';
        }
      }
    }
  }

  void add_clutter() {
    const int density = random_.between(0, 45);
    for (std::string& row : rows_) {
      for (char& tile : row) {
        if (tile == '.' && random_.chance(density)) tile = pick("#####%~:L_+mmccksnPrwabo");
      }
    }
  }

  // From `first` on, along a side.
  void add_doorway(warren::Side side, int first, int width, char symbol) {
    const warren::Point out = warren::direction(side);
    for (int i = first; i < first + width; ++i) {
      const int x = out.x == 0 ? i : out.x < 0 ? 0 : size_.width - 1;
      const int y = out.y == 0 ? i : out.y < 0 ? 0 : size_.height - 1;
      if (!size_.contains({x, y}) || at(x, y) == '-') continue;
      at(x, y) = symbol;
      if (random_.chance(97)) at(x - out.x, y - out.y) = '.';
    }
  }

  char pick(std::string_view symbols) {
    return symbols[random_.below(static_cast<std::uint32_t>(symbols.size()))];
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (const std::string& row : rows_) all += row + "\n";
    return all;
  }

 private:
  std::vector<std::string> rows_;
  warren::Size size_;
  warren::Random<>& random_;
};

inline std::string random_properties(warren::Random<>& random) {
  std::string words;
  for (const char* word : {" mirror", " rotate", " pockets"})
    words += random.chance(55) ? word : "";
  return words;
}

// One room named "it", of free shape or a feature.
inline std::string random_free_room(warren::Random<>& random) {
  const int width = random.between(5, 14);
  RandomRoom room({width, random.between(5, 12)}, random);
  const bool feature = random.chance(15);
  if (random.chance(50)) room.cut_corner();
  if (!feature) room.add_walls();
  room.add_clutter();
  for (const warren::Side side : warren::all_sides) {
    if (feature || random.chance(50)) continue;
    const int first = random.between(1, 3);
    const int tiles = random.between(1, 2);
    room.add_doorway(side, first, tiles, room.pick("++++++REXY"));
  }
  std::string text = std::string(room_words) + (random.chance(40) ? "moves 8\n" : "");
  text += feature             ? "room it feature"
          : random.chance(30) ? "room it shape free doors anywhere"
                              : "room it shape free";
  return text + random_properties(random) + "\n" + room.text();
}

// Slot rooms whose doors line up, the first of which is bare and fits anywhere.
inline std::string random_slot_rooms(warren::Random<>& random) {
  const int width = random.between(8, 14);
  const warren::Size size = {width, random.chance(40) ? width : random.between(8, 12)};
  const int wide = random.between(1, 3);
  const int across = random.chance(50) ? (size.width - wide) / 2 : random.between(1, 4);
  const int down = random.chance(50) ? (size.height - wide) / 2 : random.between(1, 4);
  std::string text = std::string(room_words) + (random.chance(50) ? "moves 8\n" : "");
  for (int i = 0; i < 3; ++i) {
    RandomRoom room(size, random);
    room.add_walls();
    if (i > 0) room.add_clutter();
    const bool anywhere = i > 0 && random.chance(25);
    for (const warren::Side side : warren::all_sides) {
      if (i > 0 && random.chance(anywhere ? 80 : 10)) continue;
      const char symbol = i > 0 ? room.pick("++++R") : '+';
      room.add_doorway(side, warren::direction(side).x == 0 ? across : down, wide, symbol);
    }
    text += "room r" + std::to_string(i) + (i > 0 ? " weight 20" : "");
    text += (anywhere ? " doors anywhere" : "") + random_properties(random) + "\n" + room.text();
  }
  return text;
}

}  // namespace support
