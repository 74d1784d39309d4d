// Writes a mission chapter by chapter. Each chapter's ring is laid before the side rooms of the one
// before, so its gates stand on the way that the player has to take.
#pragma once

#include "warren/recipes/detail/temple/keys.hpp"
#include "warren/recipes/detail/temple/new_ways.hpp"
#include "warren/recipes/detail/temple/opening.hpp"

namespace warren::detail::story {

class Author {
 public:
  Author(Draft& draft, Side entrance, Random<>& random)
      : draft_(draft),
        graph_(draft.graph),
        outline_(*draft.outline),
        entrance_(entrance),
        random_(random),
        finder_(draft, random),
        keys_(draft, random),
        works_(outline_.chapters.size()) {}

  // False if the board ran out of space, and then the draft is of no use.
  bool write(Motif first) {
    if (!open()) return false;
    const int chapters = to_int(works_.size());
    for (int chapter = 0; chapter <= chapters; ++chapter) {
      if (chapter < chapters && !lay_chapter(chapter, first)) return false;
      if (chapter > 0) furnish(chapter - 1);
    }
    if (!use_up_rooms()) return false;
    WayMaker ways(draft_, random_);
    const auto has_item = [&](int chapter) {
      return outline_.chapters[chapter].prize == Prize::item;
    };
    for (int chapter = 0; chapter < chapters; ++chapter)
      ways.add_shortcut(chapter, has_item(chapter) ? no_room : works_[chapter].prize_room);
    for (int chapter = 0; chapter < chapters; ++chapter) {
      const Work& work = works_[chapter];
      if (has_item(chapter)) ways.add_gates(work.prize, chapter, work.prize_room, work.gates);
    }
    return true;
  }

 private:
  struct Work {
    int spare = 0;  // Rooms that it may still add.
    Ring ring = {};
    Name prize = Name::none;
    RoomId prize_room = no_room;
    int gates = 0;  // That its prize opens.
  };

  bool open() {
    int spare = outline_.spare;
    draft_.add_room({entrance_cell(draft_.board, entrance_, random_)}, Name::start);
    if (!add_hub(draft_, entrance_, spare >= 8 && random_.chance(60) ? 1 : 0, spare, random_))
      return false;
    const bool lobby = spare >= 12 && random_.chance(50);
    if (!add_boss(draft_, entrance_, lobby, spare, random_)) return false;
    // The first chapter has the large loop, and so a larger share.
    const int chapters = to_int(works_.size());
    const int more = spare / (chapters > 2 ? 2 * chapters : 8);
    for (int i = 0; i < chapters; ++i) works_[i].spare = (spare - more + i) / chapters;
    works_[0].spare += more;
    return true;
  }

  // One that is allowed and fits in so many rooms; and has not been seen lately, if that can be.
  Motif choose_motif(int length, bool gated, bool has_prize) {
    std::uint32_t fits = 0;
    for (std::uint32_t i = 0; i < pattern_names.size(); ++i)
      fits |= shape_of(static_cast<Motif>(i), gated).least() <= length ? 1U << i : 0;
    fits &= outline_.patterns & ~(seen_ & used_once) & ~(has_prize ? 0 : with_prize_door);
    if (fits == 0) return Motif::two_paths;
    if ((fits & bit_of(Motif::crossed_ways)) != 0 && random_.chance(has_prize ? 25 : 10))
      return Motif::crossed_ways;
    // A gated ring that is open both ways is soon done.
    if (has_prize && (fits & ~open_both_ways & ~seen_) != 0 && random_.chance(75))
      fits &= ~open_both_ways;
    if ((fits & ~seen_) == 0) seen_ &= used_once;
    return draw_motif(fits & ~seen_, random_);
  }

  // Makes rooms of the cells that the finder has found.
  Ring add_ring(Motif motif, int chapter, bool gated) {
    const RingCells& found = finder_.found;
    const Ring ring = {motif,
                       to_u32(draft_.scenes.size()),
                       to_u32(graph_.links.size()),
                       to_int(found.cells.size()),
                       to_int(found.prize),
                       no_link,
                       gated};
    Pattern pattern = {graph_.names.intern(pattern_names[to_size(motif)])};
    pattern.rooms.reserve(found.cells.size() + 2);
    pattern.rooms.push_back(found.from.room);
    Cell last = found.from.cell;
    for (const Cell cell : found.cells) {
      pattern.rooms.push_back(draft_.add_room({cell, chapter, 0, pattern.rooms.back()}));
      draft_.join(std::exchange(last, cell), cell);
    }
    draft_.join(last, found.to.cell);
    pattern.rooms.push_back(found.to.room);
    graph_.patterns.push_back(std::move(pattern));
    seen_ |= bit_of(motif);
    return ring;
  }

  // Once its links have their locks. The rooms that were added after it follow their parents.
  void set_zones(const Ring& ring) {
    List<Scene>& scenes = draft_.scenes;
    const LinkId out = ring.link(ring.length);
    int tail = ring.length;  // From here on it is one with the room that it leads to.
    while (tail > 0 && draft_.is_plain(ring.link(tail))) --tail;
    for (RoomId room = ring.first_room; room < scenes.size(); ++room) {
      const int at = to_int(room - ring.first_room);
      if (at >= tail && at < ring.length) {
        scenes[room].zone = scenes[graph_.links[out].to].zone;
      } else {
        const bool plain = draft_.is_plain(
            at < ring.length ? ring.link(at) : graph_.link_between(room, scenes[room].parent));
        scenes[room].zone = plain ? scenes[scenes[room].parent].zone : draft_.zones++;
      }
    }
  }

  bool add_landing(int floor) {
    Cheapest<Port> choice;
    const Board& board = draft_.board;
    for (RoomId room = 0; room < draft_.scenes.size(); ++room) {
      const Scene& scene = draft_.scenes[room];
      const Position at = board.place(scene.cell);
      if (at.floor != floor - 1 || !scene.open || scene.stairs ||
          graph_.rooms[room].role != Name::normal)
        continue;
      const Cell below = scene.cell + board.layer();
      choice.offer({room, scene.cell, below}, manhattan(at.point(), board.middle()) -
                                                  3 * board.free_sides(below) +
                                                  random_.between(0, 3));
    }
    if (choice) draft_.extend(choice.best);
    return bool(choice);
  }

  bool find_ring(int chapter, Motif motif, int length, int most) {
    const Chapter& plan = outline_.chapters[chapter];
    RingWanted wanted = shape_of(motif, chapter > 0);
    wanted.length = length;
    wanted.most = most;
    wanted.prize_rooms = plan.prize_rooms();
    wanted.round = chapter == 0;
    rooms_.clear();
    for (RoomId room = 0; room < draft_.scenes.size(); ++room) {
      const int floor = draft_.scenes[room].cell / draft_.board.layer();
      if (chapter == 0 ? room == draft_.hub : floor == plan.floor) rooms_.push_back(room);
    }
    // Gates are best at the hub, and else not far from where the last prize was won.
    const Cell last = draft_.scenes[chapter > 1 ? works_[chapter - 1].prize_room : draft_.hub].cell;
    return finder_.find(rooms_, wanted, [&](RoomId room) {
      const int busy = draft_.scenes[room].links > 2 ? 3 : 0;
      return room == draft_.hub ? -8 : draft_.board.distance(draft_.scenes[room].cell, last) + busy;
    });
  }

  bool lay_chapter(int chapter, Motif first) {
    const Chapter& plan = outline_.chapters[chapter];
    Work& work = works_[chapter];
    if (plan.landing && !add_landing(plan.floor)) return false;
    int length = plan.ring + work.spare * random_.between(40, 55) / 100;
    if (chapter > 0) length = lesser(length, greater(plan.ring, works_[0].ring.length - 1));
    Motif motif = chapter == 0 ? first : choose_motif(length, true, true);
    if (!find_ring(chapter, motif, length, plan.ring + work.spare)) {
      motif = Motif::two_paths;
      if (chapter == 0 || !find_ring(chapter, motif, length, plan.ring + work.spare)) return false;
    }
    Ring& ring = work.ring = add_ring(motif, chapter, chapter > 0);
    work.spare += plan.ring - ring.length;
    add_prize(plan, work);
    Patterner(draft_, ring, work.spare, random_).apply();
    if (chapter > 0) {
      add_gates(ring, works_[chapter - 1]);
    } else if (work.spare > 1 && draft_.is_plain(ring.link(0)) &&
               draft_.is_plain(ring.link(ring.length)) &&
               (motif <= Motif::dangerous_route || motif == Motif::two_keys) &&
               random_.chance(70)) {
      if (keys_.bar_both_ways(ring)) {
        --work.spare;
        seen_ |= bit_of(Motif::crossed_ways);  // Behind such doors a lever is slow to prove safe.
      }
    }
    set_zones(ring);
    if (chapter == 0 && work.spare > 2) add_glimpse();
    return true;
  }

  // On each way into a ring. A drop or a latch at its end is only a way out.
  void add_gates(const Ring& ring, Work& before) {
    for (const LinkId link : {ring.link(0), ring.link(ring.length)}) {
      if (!draft_.is_plain(link)) continue;
      graph_.add_need(link, before.prize);
      ++before.gates;
    }
  }

  // An item lies behind a miniboss. The last room is best beside older ones, since a new way may
  // then lead out of it.
  void add_prize(const Chapter& plan, Work& work) {
    const Board& board = draft_.board;
    const RoomId fork = work.ring.room(work.ring.prize);
    const Cell cell = draft_.scenes[fork].cell;
    const bool guarded =
        plan.prize == Prize::item || (plan.prize == Prize::boss_key && work.spare >= 4);
    const auto cost = [&](Cell end) {
      int sum = 2 * board.price(end) + random_.between(0, 2);
      for (const int step : board.steps) {
        const RoomId beside = board.room_in(end + step);
        if (beside != no_room && draft_.scenes[beside].open)
          sum -= beside < work.ring.first_room ? 5 : 1;
      }
      return sum;
    };
    Cheapest<std::array<Cell, 2>> choice;
    for (const int out : board.steps) {
      if (!board.is_free(cell + out)) continue;
      if (plan.prize != Prize::item)
        choice.offer({cell + out, 0}, cost(cell + out) + (guarded ? 12 : 0));
      for (const int on : board.steps) {
        const Cell end = cell + out + on;
        if (guarded && board.is_free(end))
          choice.offer({cell + out, end}, 2 * board.price(cell + out) + cost(end));
      }
    }
    RoomId room = draft_.extend({fork, cell, choice.best[0]});
    work.ring.prize_door = draft_.newest_link();
    if (choice.best[1] != 0) {
      if (plan.prize == Prize::item) graph_.rooms[room].role = graph_.names.intern("miniboss");
      work.spare -= plan.prize == Prize::item ? 0 : 1;
      draft_.scenes[room].open = false;
      draft_.scenes[room].heat = 50;
      room = draft_.extend({room, choice.best[0], choice.best[1]});
    }
    work.prize = plan.prize == Prize::item   ? graph_.names.intern(outline_.items[plan.act])
                 : plan.prize == Prize::seal ? draft_.new_token()
                                             : Name::boss_key;
    work.prize_room = room;
    graph_.rooms[room].role = Name::treasure;
    draft_.scenes[room].open = false;
    draft_.put(room, ThingKind::item, work.prize);
    draft_.needed.push_back(room);
  }

  // A treasure behind a gate, in the first rooms, so the player knows early what they lack.
  void add_glimpse() {
    rooms_.clear();
    const RoomId end = random_.chance(40) ? draft_.hub : works_[0].ring.room(works_[0].ring.prize);
    for (RoomId room = end == draft_.hub ? 0 : draft_.hub; room < end; ++room)
      rooms_.push_back(room);
    const RoomId room = add_dead_end(draft_, rooms_, random_);
    if (room == no_room) return;
    graph_.add_need(draft_.newest_link(), graph_.names.intern(outline_.items[0]));
    draft_.scenes[room].open = false;
    --works_[0].spare;
    for (std::size_t i = 0; i < works_.size(); ++i) {
      if (outline_.chapters[i].prize == Prize::item && outline_.chapters[i].act == 0)
        ++works_[i].gates;
    }
  }

  // A small ring off one zone, whose prize room gets a key or a treasure.
  Ring nest_ring(int chapter, int& spare) {
    const int length = lesser(spare - 1, random_.between(3, 4));
    const Motif motif = random_.chance(45) ? Motif::two_paths : choose_motif(length, false, false);
    RingWanted wanted = shape_of(motif, false);
    wanted.after = greater(wanted.after, wanted.before == 0 ? 1 : 0);
    wanted.length = length;
    wanted.most = spare;
    wanted.one_zone = true;
    const auto cost = [&](RoomId room) {
      return room == graph_.start ? 8 : draft_.scenes[room].links > 2 ? 4 : 0;
    };
    if (!finder_.find(draft_.members[chapter], wanted, cost)) return {};
    const Ring ring = add_ring(motif, chapter, false);
    spare -= ring.length;
    draft_.scenes[ring.room(ring.prize)].reward =
        motif != Motif::gambit && motif != Motif::altered_return;
    int none = 0;
    Patterner(draft_, ring, none, random_).apply();
    set_zones(ring);
    return ring;
  }

  // Small rings, dead ends and keys. What finds no place goes to the next chapter.
  void furnish(int chapter) {
    Work& work = works_[chapter];
    Ring plain;
    for (int rings = (work.spare + random_.between(1, 4)) / 6; rings > 0 && work.spare >= 3;
         --rings) {
      const Ring ring = nest_ring(chapter, work.spare);
      if (ring.motif != Motif::two_paths || ring.length < 3 || plain.length > 0) continue;
      plain = ring;  // Nothing more is joined to it, so that it can be locked.
      for (int at = 0; at < ring.length; ++at) draft_.scenes[ring.room(at)].open = false;
    }
    while (work.spare > 0 && add_dead_end(draft_, draft_.members[chapter], random_) != no_room)
      --work.spare;
    keys_.lock_chapter(chapter, work.ring, plain);
    if (to_size(chapter + 1) < works_.size())
      works_[chapter + 1].spare += std::exchange(work.spare, 0);
  }

  bool use_up_rooms() {
    for (const bool anywhere : {false, true}) {
      for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t chapter = works_.size(); chapter-- > 0;) {
          if (to_int(draft_.scenes.size()) == outline_.rooms) return true;
          grew |= add_dead_end(draft_, draft_.members[chapter], random_, anywhere) != no_room;
        }
      }
    }
    return false;
  }

  Draft& draft_;
  Graph& graph_;
  const Outline& outline_;
  Side entrance_;
  Random<>& random_;
  RingFinder finder_;
  Keymaker keys_;
  List<Work> works_;        // By chapter.
  std::uint32_t seen_ = 0;  // Patterns.
  List<RoomId> rooms_;
};

}  // namespace warren::detail::story
