// Writes a mission chapter by chapter. Each is a ring of rooms with a prize off it.
//
//     start - hub ----- o -gate- o - prize 2    A prize opens every way into the next ring, and
//            / |        |        |              the last opens the boss's door. A ring is laid
//        boss  o -- o - o -gate- o              before the side rooms of the one before, so its
//                   '- prize 1                  gates stand on the way that the player must take.
//
// That is the classic story. The others differ in what gates a ring, and in where the boss is:
//
//   wings        No ring has a gate. Each holds a seal, and the boss's door takes them all.
//   item_first   The item is off the hub, and gates the first ring too.
//   switch       The hub's lever opens one end of each ring and shuts the other. Every move in a
//                ring can be taken back, so the player can always return to the lever.
//   descent      Each ring begins below a drop that takes the last prize, and holds its own keys.
//   pursuit      The first ring begins with a drop, holds its own keys, and is left by its prize.
#pragma once

#include "warren/recipes/detail/temple/keys.hpp"
#include "warren/recipes/detail/temple/new_ways.hpp"
#include "warren/recipes/detail/temple/opening.hpp"
#include "warren/recipes/detail/temple/pattern_files/apply.hpp"
#include "warren/recipes/detail/temple/ring_rooms.hpp"

namespace warren::detail::story {

class Author {
 public:
  Author(Draft& draft, Random<>& random) : draft_(draft), random_(random) {}

  // False if the board ran out of space, and then the draft is of no use.
  bool write(Side entrance, Motif first) {
    entrance_ = entrance;
    if (!add_opening() || !add_chapter(0, first)) return false;
    for (int chapter = 0; chapter < chapters_; ++chapter) {
      if (chapter + 1 < chapters_ && !add_chapter(chapter + 1, first)) return false;
      add_side_rooms(chapter);
    }
    if (!use_up_rooms()) return false;
    add_new_ways();
    return true;
  }

 private:
  static constexpr int flight = 2;  // Rooms.

  struct Written {  // Of one chapter.
    int spare = 0;  // Rooms that it may still add.
    Ring ring = {};
    Thing prize = {};
  };

  bool add_opening() {
    const Side entrance = entrance_;
    int spare = outline_.spare;
    draft_.add_room({entrance_cell(draft_.board, entrance, random_)}, Name::start);
    const int approach = spare >= 8 && random_.chance(60) ? 1 : 0;
    if (!add_hub(draft_, entrance, approach, spare, random_)) return false;
    const bool lobby = story_ == Story::wings ? spare >= 4 : spare >= 12 && random_.chance(50);
    if (story_ != Story::descent && !add_boss(draft_, draft_.hub, entrance, lobby, spare, random_))
      return false;
    if (story_ == Story::item_first && !add_first_item()) return false;
    if (story_ == Story::central_switch) {
      draft_.put(draft_.hub, ThingKind::lever, Name::crystal);
      draft_.follow_lever(draft_.boss_door, chapters_ % 2 == 0);
      seen_ |= motifs_.with_lever;
    }
    // The first chapter has the large loop, and so a larger share.
    const int more = story_ == Story::wings || story_ == Story::descent
                         ? 0
                         : spare / (chapters_ > 2 ? 2 * chapters_ : 8);
    for (int i = 0; i < chapters_; ++i) written_[i].spare = (spare - more + i) / chapters_;
    written_[0].spare += more;
    return true;
  }

  bool add_first_item() {
    const RoomId room = add_closet(draft_, 0, draft_.hub + 1, random_);
    if (room == no_room) return false;
    draft_.graph.rooms[room].role = Name::treasure;
    draft_.put(room, ThingKind::item, draft_.graph.names.intern(outline_.items[0]));
    draft_.needed.push_back(room);
    draft_.passes.push_back(draft_.newest_link());
    return true;
  }

  void note(Motif motif) {
    for (const std::uint32_t kin : {bit_of(motif), motifs_.with_lever, motifs_.with_idol})
      seen_ |= (kin & bit_of(motif)) != 0 ? kin : 0;
  }

  // One that is allowed and fits in so many rooms; and has not been seen lately, if that can be.
  // Only a chapter's `main` ring has a door to its prize.
  Motif choose_motif(int length, bool gated, bool main) {
    const std::uint32_t used_once = motifs_.used_once();
    const std::uint32_t open_both_ways = motifs_.open_both_ways;
    std::uint32_t fits = 0;
    for (std::uint32_t i = 0; i < motifs_.count(); ++i)
      fits |= shape_of(motifs_, static_cast<Motif>(i), gated).least() <= length ? 1U << i : 0;
    fits &= (main ? main_motifs(outline_) : motifs_.allowed & ~motifs_.with_prize_door) &
            ~(seen_ & used_once);
    if (keys_.doors_left() <= 0) fits &= ~motifs_.with_key;
    if (fits == 0) return Motif::two_paths;
    if ((fits & bit_of(Motif::crossed_ways)) != 0 && random_.chance(main ? 25 : 10))
      return Motif::crossed_ways;
    // A main ring that is open both ways is soon done.
    if (main && (fits & ~open_both_ways & ~seen_) != 0 && random_.chance(75))
      fits &= ~open_both_ways;
    if ((fits & ~seen_) == 0) seen_ &= used_once;
    return draw_motif(fits & ~seen_, random_);
  }

  bool find_ring(int chapter, Motif motif, int length) {
    const Chapter& plan = outline_.chapters[chapter];
    RingWanted wanted = shape_of(motifs_, motif, outline_.is_gated(chapter));
    if (is_flight(chapter)) wanted = {.before = flight + 1, .aim = 70};
    // With no gate, the player may enter at the far end, and see doors there. So if the ring cannot
    // be walked back from that end, its beginning and its keys must not lie behind a lock.
    wanted.one_zone |= story_ == Story::wings && motif == Motif::foreshadowing;
    wanted.length = length;
    wanted.most = plan.ring + written_[chapter].spare;
    wanted.prize_rooms = plan.prize_rooms();
    wanted.round = chapter == 0 && story_ != Story::wings;
    List<RoomId>& rooms = draft_.candidates;
    rooms.clear();
    for (RoomId room = 0; room < draft_.scenes.size(); ++room) {
      const int floor = draft_.scenes[room].cell / draft_.board.layer();
      const bool own = story_ != Story::descent || draft_.scenes[room].chapter == chapter;
      if (chapter == 0 ? room == draft_.hub : floor == plan.floor && own) rooms.push_back(room);
    }
    // A wing leaves the hub and comes back to it, if it can.
    if (chapter > 0 && plan.floor == 0 &&
        (story_ == Story::wings || story_ == Story::central_switch)) {
      const auto near_hub = [&](RoomId room) { return room == draft_.hub ? 0 : 8; };
      if (finder_.find({rooms.data(), draft_.hub + 1}, wanted, near_hub) &&
          finder_.found.cells.size() * 3 >= to_size(2 * length))
        return true;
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
    if (chapter > 0 && story_ != Story::wings)
      length = lesser(length, greater(least, written_[0].ring.length - 1));
    const bool gated = outline_.is_gated(chapter);
    const bool chosen = chapter > 1 || (chapter == 1 && story_ != Story::pursuit) ||
                        (chapter == 1 && shape_of(motifs_, first, true).least() > length);
    Motif motif = is_flight(chapter) ? Motif::two_paths
                  : chosen           ? choose_motif(length, gated, true)
                                     : first;
    if (!find_ring(chapter, motif, length)) {
      motif = Motif::two_paths;
      if (chapter == 0 || !find_ring(chapter, motif, length)) return false;
    }
    note(motif);
    own.ring = add_ring(draft_, finder_.found, motif, chapter, gated);
    own.spare += least - own.ring.length;
    return true;
  }

  bool add_chapter(int chapter, Motif first) {
    const Chapter& plan = outline_.chapters[chapter];
    auto& [spare, ring, prize] = written_[chapter];
    const Name last = chapter > 0                   ? written_[chapter - 1].prize.name
                      : story_ == Story::item_first ? draft_.graph.names.intern(outline_.items[0])
                                                    : Name::none;
    if (plan.landing &&
        !(story_ == Story::descent ? add_descent(draft_, chapter, last, entrance_, random_)
                                   : add_landing(draft_, plan.floor, random_)))
      return false;
    if (!add_main_ring(chapter, first)) return false;
    prize = add_prize(draft_, plan, ring, spare, random_);
    apply_pattern(ring, spare);
    if (ring.gated) gate(ring, chapter, last);
    if (is_flight(chapter)) add_flight(ring, prize.name);
    if (story_ == Story::wings) add_seal(prize, plan);
    const bool may_lock =
        story_ == Story::classic || story_ == Story::descent || story_ == Story::wings;
    if (chapter == 0 && may_lock && spare > 1 && keys_.lock_first_ring(ring)) {
      --spare;
      seen_ |= motifs_.with_lever;  // Behind such doors a lever is slow to prove safe.
    }
    set_zones(draft_, ring);
    if (story_ == Story::descent && chapter + 1 == chapters_)
      return add_boss(draft_, draft_.members[chapter][0], entrance_, false, spare, random_) &&
             draft_.moves_between(draft_.at_boss, prize.room, 2) == 2;
    if (chapter == 0 && spare > 2 && add_glimpse(ring)) --spare;
    return true;
  }

  void apply_pattern(const Ring& ring, int& spare) {
    const DrawnPattern* const own = motifs_.drawing(ring.motif);
    own != nullptr ? apply_drawn(draft_, ring, *own, spare, random_)
                   : Patterner(draft_, ring, spare, random_).apply();
  }

  // A drop or a latch is no way in.
  void gate(const Ring& ring, int chapter, Name item) {
    const bool on = chapter % 2 == 0;
    for (const LinkId end : {ring.first_link, ring.last_link()}) {
      if (!draft_.is_plain(end)) continue;
      if (item != Name::none) draft_.graph.add_need(end, item);
      if (story_ == Story::central_switch) draft_.follow_lever(end, on == (end == ring.first_link));
    }
  }

  [[nodiscard]] bool is_flight(int chapter) const {
    return story_ == Story::pursuit && chapter == 0;
  }

  // Down from the hub, through fierce rooms and down again. The prize opens the way back.
  void add_flight(const Ring& ring, Name prize) {
    draft_.graph.patterns.back().name = draft_.graph.names.intern("flight");
    for (int at = 0; at <= flight; ++at) draft_.drop(ring.link(at));
    for (int at = 0; at < flight; ++at) {
      draft_.scenes[ring.room(at)].heat = 70;
      draft_.scenes[ring.room(at)].open = false;
    }
    draft_.graph.add_need(ring.last_link(), prize);
    keys_.keep_inside(ring);
  }

  // The wing with an item has a seal too, and the item is for the last door.
  void add_seal(const Thing& prize, const Chapter& plan) {
    const bool item = plan.prize == Prize::item;
    const Name seal = item ? draft_.new_token() : prize.name;
    if (item) draft_.put(prize.room, ThingKind::item, seal);
    draft_.graph.add_need(draft_.boss_door, seal);
    if (item) draft_.graph.add_need(draft_.only_link(draft_.graph.goals[0]), prize.name);
  }

  // A treasure behind a gate, in the first rooms, so the player knows early what they lack.
  bool add_glimpse(const Ring& ring) {
    const RoomId room = story_ == Story::item_first ? add_closet(draft_, 0, draft_.hub + 1, random_)
                        : random_.chance(40)
                            ? add_closet(draft_, 0, draft_.hub, random_)
                            : add_closet(draft_, draft_.hub, ring.room(ring.prize), random_);
    if (room == no_room) return false;
    draft_.graph.add_need(draft_.newest_link(), draft_.graph.names.intern(outline_.items[0]));
    return true;
  }

  // A small ring off one zone, whose prize room gets a key or a treasure.
  Ring add_side_ring(int chapter, int& spare) {
    const int length = lesser(spare - 1, random_.between(3, 4));
    const Motif motif = random_.chance(45) ? Motif::two_paths : choose_motif(length, false, false);
    RingWanted wanted = shape_of(motifs_, motif, false);
    wanted.after = greater(wanted.after, wanted.before == 0 ? 1 : 0);
    wanted.length = length;
    wanted.most = spare;
    wanted.one_zone = true;
    const auto cost = [&](RoomId room) {
      return room == draft_.graph.start ? 8 : draft_.scenes[room].links > 2 ? 4 : 0;
    };
    if (!finder_.find(draft_.members[chapter], wanted, cost)) return {};
    note(motif);
    const Ring ring = add_ring(draft_, finder_.found, motif, chapter, false);
    spare -= ring.length;
    draft_.scenes[ring.room(ring.prize)].reward =
        motif != Motif::gambit && motif != Motif::altered_return;
    int none = 0;
    apply_pattern(ring, none);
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
    if (story_ == Story::central_switch) draft_.follow_lever(own.ring.prize_door, chapter % 2 == 0);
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
    for (int i = is_flight(0) ? 1 : 0; i < chapters_; ++i)
      ways.add_shortcut(i, has_item(i) ? no_room : written_[i].prize.room);
    if (story_ == Story::item_first)
      ways.add_trials(draft_.graph.names.intern(outline_.items[0]), written_[0].ring.first_room,
                      written_[0].ring.room(written_[0].ring.length));
    for (int i = 0; i < chapters_; ++i) {
      if (has_item(i)) ways.add_gates(written_[i].prize.name, i, written_[i].prize.room);
    }
  }

  Draft& draft_;
  Random<>& random_;
  const Outline& outline_ = *draft_.outline;
  const Motifs& motifs_ = outline_.motifs;
  Story story_ = outline_.story;
  Side entrance_ = Side::south;
  int chapters_ = to_int(outline_.chapters.size());
  RingFinder finder_{draft_, random_};
  Keymaker keys_{draft_, random_};
  List<Written> written_{outline_.chapters.size()};
  std::uint32_t seen_ = 0;  // Motifs.
};

}  // namespace warren::detail::story
