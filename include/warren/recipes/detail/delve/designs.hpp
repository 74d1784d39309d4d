// The templates that a delve can use, and how it chooses among them.
#pragma once

#include "warren/recipes/detail/delve/shapes.hpp"
#include "warren/templates/detail/stamper.hpp"

namespace warren::detail::digging {

inline constexpr int farthest_look = 24;  // How far the space before a site is measured, each way.

inline int required_doorways(View<const Doorway> ways) {
  int required = 0;
  for (const Doorway& way : ways) required += way.required ? 1 : 0;
  return required;
}

// Only the door that a room is grown from is certain, so that must be the required one.
inline bool leads_in(const Doorway& way, int required) {
  return way.socket.empty() && way.use != DoorwayUse::exit && required == (way.required ? 1 : 0);
}

// Why this room cannot be grown from a door, or null.
inline const char* misshapen(const RoomTemplate& room) {
  if (greater(room.size.width, room.size.height) > Shape::most) return "it is over 60 tiles a side";
  const int required = required_doorways(room.doorways);
  if (required > 1) return "it requires more than one doorway";
  for (const Doorway& way : room.doorways) {
    if (leads_in(way, required)) return nullptr;
  }
  return required == 0 ? "it has no doorway that is free of a socket and is not an exit"
                       : "its required doorway has a socket, or is an exit";
}

// Why no delve has a place for this room unless it is pinned, or null.
inline const char* misfit(const RoomTemplate& room) {
  if (room.feature || (!has_role(room, "normal") && !has_role(room, "vault")))
    return "a delve takes only rooms of the roles normal and vault";
  return misshapen(room);
}

class Designs {
 public:
  struct Shelf {
    List<std::uint32_t> designs;
    bool graded = false;  // Whether difficulty has a say.
  };

  explicit Designs(const TemplateData& its_data) : data(its_data), used_(data.rooms.size()) {
    for (std::uint32_t design = 0; design < data.rooms.size(); ++design) {
      const RoomTemplate& room = data.rooms[design];
      bool has_door = false;
      for (const Doorway& way : room.doorways) has_door |= way.socket.empty();
      if (room.feature || !has_door || required_doorways(room.doorways) > 1 ||
          greater(room.size.width, room.size.height) > Shape::most)
        continue;
      for (const std::string& role : room.roles) {
        if (role == "vault") vaults.designs.push_back(design);
        if (role == "normal") rooms.designs.push_back(design);
      }
    }
  }

  const TemplateData& data;
  Shelf rooms;
  Shelf vaults;

  // The difficulties of Warren's own rooms are meant for other recipes. So they count only beside
  // one that the game has given, which `is_built_in(room)` tells.
  template <class Test>
  void grade(Test is_built_in) {
    for (Shelf* shelf : {&rooms, &vaults}) {
      bool given = false;
      bool differ = false;
      for (const std::uint32_t design : shelf->designs) {
        const RoomTemplate& room = data.rooms[design];
        given = given || (room.difficulty >= 0 && !is_built_in(room));
        differ |= room.difficulty != data.rooms[shelf->designs[0]].difficulty;
      }
      shelf->graded = given && differ;
    }
  }

  // By weight, among a few that are drawn. On a graded shelf it is among all, and also by how well
  // each suits `intensity`. Null if none of those is small enough.
  const Pose* draw(const Shelf& shelf, Size space, int intensity, Random<>& random) const {
    const Pose* chosen = nullptr;
    std::uint32_t total = 0;
    const std::size_t count = shelf.graded || shelf.designs.empty() ? shelf.designs.size() : 4;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t design = shelf.graded ? shelf.designs[i] : random.pick(shelf.designs);
      const RoomTemplate& room = data.rooms[design];
      const View<const Pose> poses = data.poses_of(design);
      const Pose& pose = random.pick(poses);
      if (!may_fit(pose, space) || (room.uses > 0 && used_[design] >= room.uses)) continue;
      const std::uint32_t odds =
          to_u32(room.weight) * (shelf.graded ? appeal(room.difficulty, intensity) : 1);
      total += odds;
      if (random.below(total) < odds) chosen = &pose;
    }
    return chosen;
  }
  void use(const Pose& pose, int times) { used_[pose.design] += times; }
  // So that it is never drawn.
  void withhold(std::uint32_t design) {
    for (Shelf* shelf : {&rooms, &vaults})
      shelf->designs.erase_if([&](std::uint32_t each) { return each == design; });
  }

 private:
  // One that is larger than any space that is measured is worth a try where that found no end.
  [[nodiscard]] bool may_fit(const Pose& pose, Size space) const {
    const Size inside = pose.tiles.bounds().grown(-1).size();
    if (inside.width <= space.width && inside.height <= space.height) return true;
    if (lesser(space.width, space.height) < farthest_look ||
        greater(inside.width, inside.height) <= farthest_look)
      return false;
    const int required = required_doorways(pose.doorways);
    for (const Pose& each : data.poses_of(pose.design)) {
      const Size size = each.tiles.bounds().grown(-1).size();
      for (const Doorway& way : each.doorways) {
        const Size ahead = direction(way.side).x == 0 ? size : Size{size.height, size.width};
        if (leads_in(way, required) && ahead.height <= farthest_look &&
            ahead.width < 2 * farthest_look)
          return false;
      }
    }
    return true;
  }

  List<int> used_;
};

}  // namespace warren::detail::digging
