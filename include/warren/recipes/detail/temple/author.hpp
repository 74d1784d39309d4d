// Writes a mission chapter by chapter. Each is a ring of rooms with a prize off it.
//
//     start - hub ----- o -gate- o - prize 2    A prize opens every way into the next ring, and
//            / |        |        |              the last opens the boss's door. A ring is laid
//        boss  o -- o - o -gate- o              before the side rooms of the one before, so its
//                   '- prize 1                  gates stand on the way that the player must take.
#pragma once

#include "warren/recipes/detail/temple/keys.hpp"
#include "warren/recipes/detail/temple/new_ways.hpp"
#include "warren/recipes/detail/temple/opening.hpp"
#include "warren/recipes/detail/temple/ring_rooms.hpp"

namespace warren::detail::story {

class Author {
 public:
  Author(Draft& draft, Random<>& random) : draft_(draft), random_(random) {}

  // False if the board ran out of space, and then the draft is of no use.
  bool write(Side entrance, Motif first) {
    if (!add_opening(entrance) || !add_chapter(0, first)) return false;
    for (int chapter = 0; chapter < chapters_; ++chapter) {
      if (chapter + 1 < chapters_ && !add_chapter(chapter + 1, first)) return false;
      add_side_rooms(chapter);
    }
    if (!use_up_rooms()) return false;
    add_new_ways();
    return true;
  }

 private:
  struct Written {  // Of one chapter.
    int spare = 0;  // Rooms that it may still add.
    Ring ring = {};
    Thing prize = {};
  };

  bool add_opening(Side entrance) {
    int spare = outline_.spare;
    draft_.add_room({entrance_cell(draft_.board, entrance, random_)}, Name::start);
    const int approach = spare >= 8 && random_.chance(60) ? 1 : 0;
    if (!add_hub(draft_, entrance, approach, spare, random_)) return false;
    const bool lobby = spare >= 12 && random_.chance(50);
    if (!add_boss(draft_, entrance, lobby, spare, random_)) return false;
    // The first chapter has the large loop, and so a larger share.
    const int more = spare / (chapters_ > 2 ? 2 * chapters_ : 8);
    for (int i = 0; i < chapters_; ++i) written_[i].spare = (spare - more + i) / chapters_;
    written_[0].spare += more;
    return true;
  }

  // One that is allowed and fits in so many rooms; and has not been seen lately, if that can be.
  // Only a gated ring has a door to its prize.
  Motif choose_motif(int length, bool gated) {
    std::uint32_t fits = 0;
    for (std::uint32_t i = 0; i < pattern_names.size(); ++i)
      fits |= shape_of(static_cast<Motif>(i), gated).least() <= length ? 1U << i : 0;
    fits &= outline_.patterns & ~(seen_ & used_once) & ~(gated ? 0 : with_prize_door);
    if (fits == 0) return Motif::two_paths;
    if ((fits & bit_of(Motif::crossed_ways)) != 0 && random_.chance(gated ? 25 : 10))
      return Motif::crossed_ways;
    // A gated ring that is open both ways is soon done.
    if (gated && (fits & ~open_both_ways & ~seen_) != 0 && random_.chance(75))
      fits &= ~open_both_ways;
    if ((fits & ~seen_) == 0) seen_ &= used_once;
    return draw_motif(fits & ~seen_, random_);
  }

  bool find_ring(int chapter, Motif motif, int length) {
    const Chapter& plan = outline_.chapters[chapter];
    RingWanted wanted = shape_of(motif, chapter > 0);
    wanted.length = length;
    wanted.most = plan.ring + written_[chapter].spare;
    wanted.prize_rooms = plan.prize_rooms();
    wanted.round = chapter == 0;
    List<RoomId>& rooms = draft_.candidates;
    rooms.clear();
    for (RoomId room = 0; room < draft_.scenes.size(); ++room) {
      const int floor = draft_.scenes[room].cell / draft_.board.layer();
      if (chapter == 0 ? room == draft_.hub : floor == plan.floor) rooms.push_back(room);
    }
    // Gates are best at the hub, and else not far from where the last prize was won.
    const Cell last =
        draft_.scenes[chapter > 1 ? written_[chapter - 1].prize.room : draft_.hub].cell;
    return finder_.find(rooms, wanted, [&](RoomId room) {
      const int busy = draft_.scenes[room].links > 2 ? 3 : 0;
      return room == draft_.hub ? -8 : draft_.board.distance(draft_.scenes[room].cell, last) + busy;
    });
  }

  // The first has the motif `first` or fails. Later ones are shorter, and may have to be plain.
  bool add_main_ring(int chapter, Motif first) {
    const int least = outline_.chapters[chapter].ring;
    Written& own = written_[chapter];
    int length = least + own.spare * random_.between(40, 55) / 100;
    if (chapter > 0) length = lesser(length, greater(least, written_[0].ring.length - 1));
    Motif motif = chapter == 0 ? first : choose_motif(length, true);
    if (!find_ring(chapter, motif, length)) {
      motif = Motif::two_paths;
      if (chapter == 0 || !find_ring(chapter, motif, length)) return false;
    }
    seen_ |= bit_of(motif);
    own.ring = add_ring(draft_, finder_.found, motif, chapter, chapter > 0);
    own.spare += least - own.ring.length;
    return true;
  }

  bool add_chapter(int chapter, Motif first) {
    const Chapter& plan = outline_.chapters[chapter];
    auto& [spare, ring, prize] = written_[chapter];
    if (plan.landing && !add_landing(draft_, plan.floor, random_)) return false;
    if (!add_main_ring(chapter, first)) return false;
    prize = add_prize(draft_, plan, ring, spare, random_);
    Patterner(draft_, ring, spare, random_).apply();
    for (const LinkId end : {ring.first_link, ring.last_link()}) {  // A drop or latch is no way in.
      if (ring.gated && draft_.is_plain(end))
        draft_.graph.add_need(end, written_[chapter - 1].prize.name);
    }
    if (chapter == 0 && spare > 1 && keys_.lock_first_ring(ring)) {
      --spare;
      seen_ |= bit_of(Motif::crossed_ways);  // Behind such doors a lever is slow to prove safe.
    }
    set_zones(draft_, ring);
    if (chapter == 0 && spare > 2 && add_glimpse(ring)) --spare;
    return true;
  }

  // A treasure behind a gate, in the first rooms, so the player knows early what they lack.
  bool add_glimpse(const Ring& ring) {
    const RoomId room = random_.chance(40)
                            ? add_closet(draft_, 0, draft_.hub, random_)
                            : add_closet(draft_, draft_.hub, ring.room(ring.prize), random_);
    if (room == no_room) return false;
    draft_.graph.add_need(draft_.newest_link(), draft_.graph.names.intern(outline_.items[0]));
    return true;
  }

  // A small ring off one zone, whose prize room gets a key or a treasure.
  Ring add_side_ring(int chapter, int& spare) {
    const int length = lesser(spare - 1, random_.between(3, 4));
    const Motif motif = random_.chance(45) ? Motif::two_paths : choose_motif(length, false);
    RingWanted wanted = shape_of(motif, false);
    wanted.after = greater(wanted.after, wanted.before == 0 ? 1 : 0);
    wanted.length = length;
    wanted.most = spare;
    wanted.one_zone = true;
    const auto cost = [&](RoomId room) {
      return room == draft_.graph.start ? 8 : draft_.scenes[room].links > 2 ? 4 : 0;
    };
    if (!finder_.find(draft_.members[chapter], wanted, cost)) return {};
    seen_ |= bit_of(motif);
    const Ring ring = add_ring(draft_, finder_.found, motif, chapter, false);
    spare -= ring.length;
    draft_.scenes[ring.room(ring.prize)].reward =
        motif != Motif::gambit && motif != Motif::altered_return;
    int none = 0;
    Patterner(draft_, ring, none, random_).apply();
    set_zones(draft_, ring);
    return ring;
  }

  // Small rings, dead ends and keys. What finds no place goes to the next chapter.
  void add_side_rooms(int chapter) {
    Written& own = written_[chapter];
    Ring plain;
    for (int left = (own.spare + random_.between(1, 4)) / 6; left > 0 && own.spare >= 3; --left) {
      const Ring ring = add_side_ring(chapter, own.spare);
      if (ring.motif != Motif::two_paths || ring.length < 3 || plain.length > 0) continue;
      plain = ring;  // Nothing more is joined to it, so that it can be locked.
      for (int at = 0; at < ring.length; ++at) draft_.scenes[ring.room(at)].open = false;
    }
    while (own.spare > 0 && add_dead_end(draft_, draft_.members[chapter], random_) != no_room)
      --own.spare;
    keys_.lock_chapter(chapter, own.ring, plain);
    if (chapter + 1 < chapters_) written_[chapter + 1].spare += std::exchange(own.spare, 0);
  }

  bool use_up_rooms() {
    for (const bool anywhere : {false, true}) {
      for (bool grew = true; grew;) {
        grew = false;
        for (int chapter = chapters_; chapter-- > 0;) {
          if (to_int(draft_.scenes.size()) == outline_.rooms) return true;
          grew |= add_dead_end(draft_, draft_.members[chapter], random_, anywhere) != no_room;
        }
      }
    }
    return false;
  }

  void add_new_ways() {
    WayMaker ways(draft_, random_);
    const auto has_item = [&](int i) { return outline_.chapters[i].prize == Prize::item; };
    for (int i = 0; i < chapters_; ++i)
      ways.add_shortcut(i, has_item(i) ? no_room : written_[i].prize.room);
    for (int i = 0; i < chapters_; ++i) {
      if (has_item(i)) ways.add_gates(written_[i].prize.name, i, written_[i].prize.room);
    }
  }

  Draft& draft_;
  Random<>& random_;
  const Outline& outline_ = *draft_.outline;
  int chapters_ = to_int(outline_.chapters.size());
  RingFinder finder_{draft_, random_};
  Keymaker keys_{draft_, random_};
  List<Written> written_{outline_.chapters.size()};
  std::uint32_t seen_ = 0;  // Motifs.
};

}  // namespace warren::detail::story
