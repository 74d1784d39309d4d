// Sets of templates and masks as users might draw them: small, partial and tight.
#pragma once

#include <string>

#include <warren/templates/detail/coverage.hpp>
#include <warren/templates/detail/template_data.hpp>
#include <warren/warren.hpp>

#include "support/random_rooms.hpp"

namespace support {

// Empty, with a door in each side of each slot.
inline std::string bare_drawing(warren::Size slot, warren::Size slots,
                                warren::detail::DoorSpan across, warren::detail::DoorSpan down,
                                warren::Random<>& random) {
  using warren::Side;
  RandomRoom room({slot.width * slots.width, slot.height * slots.height}, random);
  room.add_walls();
  for (const Side side : warren::all_sides) {
    const bool level = warren::direction(side).x == 0;
    for (int i = 0; i < (level ? slots.width : slots.height); ++i) {
      room.add_doorway(side, level ? i * slot.width + across.first : i * slot.height + down.first,
                       level ? across.width : down.width, '+');
    }
  }
  std::string text = room.text();
  for (char& tile : text) tile = tile == 't' ? '#' : tile;
  return text;
}

inline std::string bare_drawing(warren::Size slot, warren::Size slots, warren::Random<>& random) {
  return bare_drawing(slot, slots, {slot.width / 2, 1}, {slot.height / 2, 1}, random);
}

// The rest of a `room` line.
inline std::string any_words(warren::Random<>& random) {
  std::string words;
  if (random.chance(25)) words += " uses " + std::to_string(random.between(1, 3));
  if (random.chance(30)) words += " difficulty " + std::to_string(random.between(0, 100));
  if (random.chance(50)) return words;
  words += " roles";
  do {
    constexpr const char* roles[] = {"normal", "normal", "vault", "boss", "start", "hub", "a"};
    words += std::string(" ") + roles[random.below(7)];
  } while (random.chance(30));
  return words;
}

inline std::string any_slot_set(warren::Random<>& random) {
  if (random.chance(35)) return random_slot_rooms(random);
  const int width = random.between(5, 14);
  const warren::Size slot = {width, random.between(5, 11)};
  std::string text = "room r0" + (random.chance(15) ? any_words(random) : "") + "\n";
  text += bare_drawing(slot, {1, 1}, random);
  for (int i = 1; i < 4 && random.chance(45); ++i) {
    const int across = random.between(1, 2);
    const warren::Size slots = {across, random.between(1, 2)};
    text += warren::detail::say({"room r", i, " shape ", slots, any_words(random), "\n"});
    text += bare_drawing(slot, slots, random);
  }
  return text;
}

inline std::string any_free_set(warren::Random<>& random) {
  std::string text(room_words);
  if (random.chance(30)) text += "moves 8\n";
  for (int i = 0, count = random.between(1, 3); i < count; ++i) {
    std::string room = random_free_room(random);
    room.erase(0, room.find("room it") + 7);
    if (random.chance(30)) {
      const int most = random.chance(20) ? 64 : 9;
      const int width = random.between(5, most);
      const warren::Size size = {width, random.between(5, most)};
      room = " shape free rotate\n" + bare_drawing(size, {1, 1}, random);
    } else if (random.chance(15)) {
      room = " feature\n--.--\n-.P.-\n--.--\n";
    }
    text += "room r" + std::to_string(i) + room.insert(room.find('\n'), any_words(random));
  }
  return text;
}

// Its rooms are named r0, r1 and so on. It has no fault, but may lack what a recipe needs.
inline std::string any_users_set(bool on_slots, warren::Random<>& random) {
  for (int tries = 0; tries < 100; ++tries) {
    std::string text = on_slots ? any_slot_set(random) : any_free_set(random);
    const auto set = warren::read_templates(text);
    if (set && warren::detail::faultless(*set)) return text;
  }
  return "room r0\n" + bare_drawing({7, 7}, {1, 1}, random);
}

// Boxes and bars that mostly meet, with bites taken out. `grain` is the least that one is thick.
inline std::string any_users_mask(warren::Size size, int grain, warren::Random<>& random) {
  warren::Mask mask(size, random.chance(25));
  const auto any_box = [&](warren::Point through, int part) {
    const int width = random.between(grain, warren::detail::greater(grain, size.width / part));
    const int height = random.between(grain, warren::detail::greater(grain, size.height / part));
    const int x = through.x - random.between(0, width - 1);
    return warren::Rect{x, through.y - random.between(0, height - 1), width, height};
  };
  const auto any_point = [&](warren::Rect box) {
    const int x = random.between(box.x, box.right() - 1);
    return warren::Point{x, random.between(box.y, box.bottom() - 1)};
  };
  warren::Rect last = mask.bounds();
  for (int boxes = random.between(1, 8); boxes > 0; --boxes) {
    last = any_box(any_point(last), 1).clipped(mask.bounds());
    mask.fill(last, true);
  }
  while (random.chance(50)) mask.fill(any_box(any_point(mask.bounds()), 3), false);
  std::string text;
  for (int y = 0; y < size.height; ++y) {
    for (const bool free : mask.row(y)) text += free ? '.' : '#';
    text += '\n';
  }
  return text;
}

}  // namespace support
