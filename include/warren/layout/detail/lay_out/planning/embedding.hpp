// Finds an order for the links round each room in which none cross, by the method of Demoucron,
// Malgrange and Pertuiset: draw one path at a time, each inside a face of what is drawn already.
// Time is the links times the loops.
//
//     A-------B      A *piece* is undrawn links and rooms that hang together, such as x with its
//     |  .x.  |      links. Its *feet* are the ends where it meets what is drawn, here at C and D.
//     D-'---`-C      It must go in one face that borders all of them.
#pragma once

#include "warren/core/random.hpp"
#include "warren/layout/detail/lay_out/planning/parts.hpp"

namespace warren::detail {

// Each room's *ring*: its links, in clockwise order. A walk that leaves by `end` and then always
// takes the next link keeps one *face*, a space that links enclose, on its left:
//
//          | next[other_end(end)]
//    face  |
//   -------o---
//    end
struct Rings {
  List<End> next;   // By end: clockwise round its room. no_end if it is not drawn.
  List<End> first;  // By room: any of its ends, or no_end.

  Rings() = default;
  explicit Rings(const Graph& graph)
      : next(2 * graph.links.size(), no_end), first(graph.rooms.size(), no_end) {}

  [[nodiscard]] End round_face(End end) const { return next[other_end(end)]; }

  template <class Visit>
  void each_end(RoomId room, Visit visit) const {
    for (End end = first[room]; end != no_end; end = next[end] == first[room] ? no_end : next[end])
      visit(end);
  }

  // Puts `end` clockwise after `before`, or alone if that is no_end.
  void insert(RoomId room, End before, End end) {
    if (before == no_end) before = first[room] = end;
    next[end] = next[before];
    next[before] = end;
  }
};

// Says whether some template allows a room's ring as far as it is drawn.
struct AnyOrder {
  static bool allows(RoomId /*room*/, const Rings& /*rings*/) { return true; }
};

template <class Orders>
class Embedder {
 public:
  Embedder(const Graph& graph, const Parts& parts, Orders& orders, Random<>& random)
      : rings(graph), graph_(graph), parts_(parts), orders_(orders), random_(random) {}

  Rings rings;
  List<LinkId> crossing;   // What draw() left out.
  RoomId stuck = no_room;  // Where it last failed.

  // Draws the loops of one part afresh, but not its bridges. Where that cannot be done it fails at
  // once or, if `may_cut`, leaves links out. That can make new bridges, so it is then no drawing.
  bool draw(const GraphPart& part, bool may_cut = false) {
    rooms_ = parts_.rooms_of(part);
    for (const RoomId room : rooms_) {
      rings.first[room] = no_end;
      for (const End end : parts_.ends_at(room)) rings.next[end] = no_end;
    }
    origin_ = random_.pick(rooms_);
    for (;;) {
      const Piece piece = hardest_piece();
      if (piece.end == no_end) return true;
      gather(piece.end);
      stuck = room_at(graph_, piece.end);
      if (piece.faces > 0) {
        if (!draw_path(piece.face)) return false;
        continue;
      }
      if (!may_cut) return false;
      for (const End foot : feet_) {
        if (borders(room_at(graph_, foot), piece.face)) continue;
        cut_[link_of(foot)] = true;
        crossing.push_back(link_of(foot));
      }
    }
  }

 private:
  struct Piece {
    End end = no_end;                  // One of its feet.
    std::uint32_t faces = UINT32_MAX;  // How many could hold it.
    End face = no_end;                 // One of those, or else the face that comes nearest.
  };

  [[nodiscard]] bool drawn(RoomId room) const {
    return room == origin_ || rings.first[room] != no_end;
  }
  [[nodiscard]] bool to_draw(End end) const {
    return rings.next[end] == no_end && !parts_.is_bridge(end) && !cut_[link_of(end)];
  }
  // The face that lies clockwise after a drawn end.
  [[nodiscard]] End face_after(End end) const { return face_[rings.next[end]]; }

  [[nodiscard]] bool borders(RoomId room, End face) const {
    bool found = rings.first[room] == no_end;
    rings.each_end(room, [&](End end) { found |= face_after(end) == face; });
    return found;
  }

  // One with a single face to go in, if there is one, for any other choice might take that away.
  Piece hardest_piece() {
    Piece hardest;
    const std::uint32_t round = ++stamp_;
    const std::size_t from = random_.below(to_u32(rooms_.size()));
    for (std::size_t i = 0; i < rooms_.size() && hardest.faces > 1; ++i) {
      const RoomId room = rooms_[(from + i) % rooms_.size()];
      for (const End end : drawn(room) ? parts_.ends_at(room) : View<const End>()) {
        if (!to_draw(end) || seen_[end] >= round) continue;
        gather(end);
        if (feet_.size() < 2) continue;
        const Piece piece = count_faces();
        if (piece.faces < hardest.faces) hardest = piece;
      }
    }
    return hardest;
  }

  // Finds the feet of a piece, nearest first, and the way to each of its rooms.
  void gather(End from) {
    const std::uint32_t mark = ++stamp_;
    feet_.assign(1, from);
    pending_.assign(1, from);
    seen_[from] = mark;
    breadth_first(pending_, [&](End leaving) {
      const End arrival = other_end(leaving);
      const RoomId room = room_at(graph_, arrival);
      if (drawn(room)) {
        if (std::exchange(seen_[arrival], mark) != mark) feet_.push_back(arrival);
      } else if (std::exchange(reached_[room], mark) != mark) {
        reached_by_[room] = arrival;
        for (const End end : parts_.ends_at(room)) {
          if (end != arrival && to_draw(end)) pending_.push_back(end);
        }
      }
    });
  }

  // Each foot of the piece just gathered votes for the faces in which it could lie.
  Piece count_faces() {
    Piece piece = {feet_[0], 0};
    if (rings.first[origin_] == no_end) return {feet_[0], 1};
    const std::uint32_t mark = ++stamp_;
    std::uint32_t most = 0;
    for (std::uint32_t i = 0; i < feet_.size(); ++i) {
      const RoomId room = room_at(graph_, feet_[i]);
      rings.each_end(room, [&](End before) {
        Votes& votes = votes_[face_after(before)];
        if (votes.mark != mark) votes = {mark, 0, UINT32_MAX};
        if (votes.last == i || !allows_after(room, before, feet_[i])) return;
        votes.last = i;
        if (++votes.count == feet_.size()) {
          if (random_.below(++piece.faces) == 0) piece.face = face_after(before);
        } else if (votes.count > most && piece.faces == 0) {
          piece.face = face_after(before);
        }
        most = greater(most, votes.count);
      });
    }
    return piece;
  }

  // Whether a room's templates allow `end` just after `before`.
  bool allows_after(RoomId room, End before, End end) {
    rings.insert(room, before, end);
    const bool allowed = orders_.allows(room, rings);
    rings.next[before] = std::exchange(rings.next[end], no_end);
    return allowed;
  }

  // The end after which `foot` can go, to lie in `face`.
  End corner_for(End foot, End face) {
    const RoomId room = room_at(graph_, foot);
    End corner = no_end;
    std::uint32_t count = 0;
    rings.each_end(room, [&](End before) {
      if (face_after(before) == face && allows_after(room, before, foot) &&
          random_.below(++count) == 0)
        corner = before;
    });
    return corner;
  }

  // Draws a path of the piece just gathered, between two rooms if it has feet at two.
  bool draw_path(End face) {
    const End start = feet_[0];
    const RoomId home = room_at(graph_, start);
    End finish = feet_[1];
    for (std::size_t i = 2; i < feet_.size() && room_at(graph_, finish) == home; ++i)
      finish = feet_[i];
    const RoomId away = room_at(graph_, finish);
    const End start_corner = corner_for(start, face);
    End finish_corner = corner_for(finish, face);
    rings.insert(home, start_corner, start);
    if (away == home) {
      const bool follows = start_corner == no_end ||
                           (allows_after(home, start, finish) &&
                            (random_.chance(50) || !allows_after(home, start_corner, finish)));
      finish_corner = follows ? start : start_corner;
    }
    rings.insert(away, finish_corner, finish);
    for (End end = other_end(finish); end != start;) {
      const RoomId room = room_at(graph_, end);
      rings.insert(room, no_end, end);
      rings.insert(room, end, reached_by_[room]);
      end = other_end(reached_by_[room]);
    }
    name_face(start);
    name_face(other_end(start));
    return orders_.allows(home, rings);
  }

  void name_face(End name) {
    face_[name] = name;
    for (End end = rings.round_face(name); end != name; end = rings.round_face(end))
      face_[end] = name;
  }

  struct Votes {
    std::uint32_t mark;
    std::uint32_t count;
    std::uint32_t last;  // The foot that voted last.
  };

  const Graph& graph_;
  const Parts& parts_;
  Orders& orders_;
  Random<>& random_;
  View<const RoomId> rooms_;
  RoomId origin_ = no_room;
  std::uint32_t stamp_ = 0;  // Each search marks with a new one, so that nothing need be cleared.
  List<End> face_ = List<End>(rings.next.size());  // By end. A face is named by one of its ends.
  List<std::uint32_t> seen_ = List<std::uint32_t>(rings.next.size());       // By end: a stamp.
  List<Votes> votes_ = List<Votes>(rings.next.size());                      // By face.
  List<std::uint32_t> reached_ = List<std::uint32_t>(graph_.rooms.size());  // By room: a stamp.
  List<End> reached_by_ = List<End>(graph_.rooms.size());
  List<bool> cut_ = List<bool>(graph_.links.size());
  List<End> feet_;
  List<End> pending_;
};

}  // namespace warren::detail
