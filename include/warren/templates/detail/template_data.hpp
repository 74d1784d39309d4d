// All that a set of templates holds, with its index by role, shape and door layout.
#pragma once

#include "warren/model/detail/footprint.hpp"
#include "warren/model/detail/slot_tiles.hpp"
#include "warren/model/gravity.hpp"
#include "warren/templates/detail/art.hpp"
#include "warren/templates/detail/piece.hpp"

namespace warren::detail {

inline bool has_role(const RoomTemplate& room, std::string_view role) {
  return is_among(role, room.roles);
}

// A template that suits some door layout, and which of its poses do.
struct Fit {
  std::uint32_t design;
  std::uint32_t poses;  // Bit i is its pose number i.
  int weight;           // These three are copied from the template, to be near at hand.
  int difficulty;
  int uses;
};

// Where the doors lie in a side of every slot.
struct DoorSpan {
  int first = 0;
  int width = 0;

  friend bool operator==(DoorSpan, DoorSpan) = default;
};

// Where a template was drawn, for what is found wrong with it later.
struct RoomOrigin {
  std::string room = {};
  std::string place = {};    // Begins a message.
  Point corner = {};         // Where its editor has its first tile.
  std::string way_out = {};  // Ends the message of a fault.
};

struct TemplateData {
  static constexpr std::size_t layouts = 2 * stairs_bit;

  List<RoomTemplate> rooms;
  List<std::uint32_t> first_pose;  // By template.
  List<bool> names_roles;          // By template: whether they were given, and are not the default.
  List<Pose> poses;
  List<Glyph> glyphs;
  List<TemplateFault> faults;
  List<TemplateFault> warnings;
  Legend legend;
  Names names;  // Of spots.
  int moves = 4;
  Size slot_size;
  DoorSpan across;  // In the north and south sides.
  DoorSpan down;
  bool has_required = false;  // If not, a template that allows some doors also allows fewer.
  // A doorway with no socket also takes narrower doors, or some room could meet no other.
  bool narrows = false;
  List<std::string> roles = List<std::string>(1, "normal");
  List<Range> index;  // Into `fits`, by role, footprint and layout.
  List<Fit> fits;
  SetArt art;
  List<RoomTemplate> corridors;
  List<CorridorPiece> pieces;  // By corridor.
  List<RoomOrigin> origins;
  std::optional<Figures> figures;

  [[nodiscard]] RoomOrigin origin_of(std::string_view room) const {
    for (const RoomOrigin& origin : origins) {
      if (origin.room == room) return origin;
    }
    return {};
  }

  [[nodiscard]] const CorridorPiece* piece_named(std::string_view name) const {
    for (std::size_t i = 0; i < corridors.size(); ++i) {
      if (corridors[i].name == name) return &pieces[i];
    }
    return nullptr;
  }

  // The tiles of the door in one side of a slot.
  [[nodiscard]] Rect door_tiles(Point cell, Side side) const {
    const Point corner = slot_tiles(rect_at(cell), slot_size).corner();
    const Point middle = slot_door(cell, side, slot_size);
    return direction(side).x == 0 ? Rect{corner.x + across.first, middle.y, across.width, 1}
                                  : Rect{middle.x, corner.y + down.first, 1, down.width};
  }

  [[nodiscard]] View<const Pose> poses_of(std::size_t design) const {
    return {poses.data() + first_pose[design], to_size(rooms[design].poses)};
  }

  // roles.size() for one that no template has.
  [[nodiscard]] std::size_t role_number(std::string_view role) const {
    std::size_t number = 0;
    while (number < roles.size() && roles[number] != role) ++number;
    return number;
  }

  [[nodiscard]] View<const Fit> look_up(std::size_t role, std::size_t footprint,
                                        std::uint32_t layout) const {
    const std::size_t at = (role * footprints.size() + footprint) * layouts + layout;
    if (at >= index.size()) return {};
    return {fits.data() + index[at].first, index[at].count};
  }

  // Whether the layout has a template that no cap can use up.
  [[nodiscard]] bool covers(std::size_t role, std::size_t footprint, std::uint32_t layout) const {
    for (const Fit& fit : look_up(role, footprint, layout)) {
      if (fit.uses == 0) return true;
    }
    return false;
  }

  void build_index() {
    index.resize(roles.size() * footprints.size() * layouts);
    List<std::uint32_t> group;  // The poses of one role and footprint.
    for (std::size_t at = 0; at < index.size(); at += layouts) {
      const std::size_t footprint = at / layouts % footprints.size();
      group.clear();
      for (std::uint32_t id = 0; id < poses.size(); ++id) {
        if (poses[id].footprint != footprint) continue;
        for (const std::string& role : rooms[poses[id].design].roles) {
          if (role == roles[at / layouts / footprints.size()]) group.push_back(id);
        }
      }
      const std::uint32_t possible = footprints[footprint].all_doors() | stairs_bit;
      for (std::uint32_t layout = 0; layout < layouts && !group.empty(); ++layout) {
        if ((layout & ~possible) == 0) index[at + layout] = add_fits(group, layout);
      }
    }
  }

 private:
  Range add_fits(View<const std::uint32_t> group, std::uint32_t layout) {
    const std::size_t first = fits.size();
    for (const std::uint32_t id : group) {
      const std::uint32_t design = poses[id].design;
      if ((layout & ~poses[id].allows) != 0 || (poses[id].needs & ~layout) != 0) continue;
      const RoomTemplate& room = rooms[design];
      if (fits.size() == first || fits.back().design != design) {
        fits.push_back({design, 0, room.weight, room.difficulty, room.uses});
      }
      fits.back().poses |= 1U << (id - first_pose[design]);
    }
    return {to_u32(first), to_u32(fits.size() - first)};
  }
};

}  // namespace warren::detail
