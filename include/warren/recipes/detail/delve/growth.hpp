// Grows rooms against each other, as Brogue does. Each site that is tried has the space before it
// measured, and gets a room made to fit, so few tries fail and the map fills.
#pragma once

#include "warren/model/detail/pace_tree.hpp"
#include "warren/recipes/detail/delve/kinds.hpp"
#include "warren/recipes/detail/delve/pins.hpp"
#include "warren/recipes/detail/delve/tunnels.hpp"

namespace warren::detail::digging {

// A few places round a room for doors, and one at least on each side.
inline void list_sites(const Shape& shape, Point corner, List<Site>& sites, Random<>& random,
                       int spacing = 3) {
  for (const Side side : all_sides) {
    const int lines = shape.lines(side);
    for (int line = random.between(0, lesser(spacing, lines) - 1); line < lines; line += spacing) {
      if (const std::optional<Point> at = shape.rim(side, line))
        sites.push_back({corner + *at, side});
    }
  }
}

class Grower {
 public:
  // Each floor has a manner of its own, drawn here.
  Grower(Level& level, Designs& designs, const Weights& weights, Random<>& random)
      : level_(level),
        designs_(designs),
        random_(random),
        weights_(weights),
        corridors_(random.between(26, 45)),
        scale_(random.between(85, 120)),
        great_caverns_(random.between(-1, 1)) {
    if (designs.rooms.designs.empty()) weights_[drawn_kind] = 0;
    // Boxes take the scraps of space that nothing else fits, so they need no favour.
    for (int& weight : weights_)
      total_ += weight *= random.between(2, &weight == weights_.data() ? 3 : 7);
    open.reserve(256);
    passed.reserve(512);
  }

  List<Site> open;    // Yet to be tried.
  List<Site> passed;  // Those that got nothing.
  List<Pin> pins;     // Yet to be placed.
  int vaults = 0;     // Besides those.
  Point entrance;
  Interval progress;  // Percent of the whole delve, at the entrance and at the floor's far corner.

  // Until no site is left. The vaults are spread over the first half of `area`, while there is
  // space, and the pins come in its first third.
  void grow(int wanted_vaults, std::int64_t area) {
    const int early = random_.between(10, 90);
    while (!open.empty()) {
      // One of the latest, so that the work on a large map stays in the cache.
      std::swap(open.back(),
                open[open.size() - 1 - random_.below(lesser(to_u32(open.size()), 400U))]);
      const Site site = open.back();
      open.pop_back();
      const bool vault_due = vaults < wanted_vaults &&
                             200 * level_.area * wanted_vaults >= (100 * vaults + early) * area;
      const bool pin_due = !pins.empty() && 300 * level_.area * to_int(pins.size()) >= early * area;
      if (!use(site, vault_due, pin_due)) passed.push_back(site);
    }
  }

  [[nodiscard]] std::size_t draw_kind() {
    for (int tries = 0;; ++tries) {
      std::size_t kind = 0;
      for (int roll = total_ == 0 ? -1 : random_.between(0, total_ - 1);
           (roll -= weights_[kind]) >= 0;)
        ++kind;
      if (tries == 4 || !has_too_many(kind)) return kind;
    }
  }

 private:
  // Small kinds fit more often, so each is held to about its share.
  [[nodiscard]] bool has_too_many(std::size_t kind) const {
    return std::int64_t{counts_[kind] - 2} * total_ >
           std::int64_t{rooms_} * (weights_[kind] + total_ / 12);
  }

  bool use(Site site, bool vault_due, bool pin_due) {
    if (!level_.is_clear(site.ahead(2)) || !level_.can_pierce(site.ahead(1), site.side))
      return false;
    if (pin_due && add_pin(site)) return true;
    const bool in_corridor = level_.pieces[level_.owner(site.at)].corridor;
    const Size space = space_before(site);
    for (int tries = 0; vault_due && tries < 3; ++tries) {
      if (!add_drawn(site, draw(designs_.vaults, site, {Shape::most, Shape::most}), true)) continue;
      ++vaults;
      return true;
    }
    if (random_.chance(in_corridor ? corridors_ / 2 : corridors_) && add_corridor(site))
      return true;
    return add_any(site, space);
  }

  // Any one of them, in any pose that fits.
  bool add_pin(Site site) {
    std::swap(pins.back(), pins[random_.below(to_u32(pins.size()))]);
    const View<const Pose> poses = designs_.data.poses_of(pins.back().design);
    const std::size_t first = random_.below(to_u32(poses.size()));
    for (std::size_t i = 0; i < poses.size(); ++i) {
      if (!add_drawn(site, &poses[(first + i) % poses.size()], pins.back().is_vault())) continue;
      level_.pieces.back().role = pins.back().role;
      pins.pop_back();
      return true;
    }
    return false;
  }

  // A room's intensity is known only when all are dug, so this goes by how far it is from the way
  // in.
  const Pose* draw(const Designs::Shelf& shelf, Site site, Size space) {
    if (!shelf.graded) return designs_.draw(shelf, space, 0, random_);
    const int farthest = greater(entrance.x, level_.tiles.width() - entrance.x) +
                         greater(entrance.y, level_.tiles.height() - entrance.y);
    const int come =
        progress.least + (progress.most - progress.least) * manhattan(site.at, entrance) / farthest;
    return designs_.draw(shelf, space, (intensity_at(come, 0) + intensity_at(come, 3)) / 2,
                         random_);
  }

  // About the largest box that lies before a site.
  [[nodiscard]] Size space_before(Site site) const {
    const auto run = [&](Point from, Side way) {
      return level_.clear_toward(from, way, farthest_look);
    };
    const int depth = run(site.ahead(2), site.side);
    const Point middle = site.ahead(2 + lesser(depth / 2, 3));
    const int width =
        run(middle, clockwise(site.side)) + run(middle, opposite(clockwise(site.side))) - 1;
    return direction(site.side).x == 0 ? Size{width, depth} : Size{depth, width};
  }

  bool add_any(Site site, Size space) {
    for (int tries = 0; tries < 4 && lesser(space.width, space.height) >= 3; ++tries) {
      const std::size_t kind = draw_kind();
      if (kind == drawn_kind) {
        if (add_drawn(site, draw(designs_.rooms, site, space), false)) return true;
        continue;
      }
      const Size least = least_size(static_cast<RoomShape>(kind));
      if (least.width > space.width || least.height > space.height || has_too_many(kind)) continue;
      const bool great = great_caverns_ >= 0 && kind == to_size(RoomShape::cave) && tries == 0 &&
                         space.area() > 500;
      if (add_shape(site, any_shape(static_cast<RoomShape>(kind), great ? Size{40, 28} : space,
                                    great ? 190 : scale_, random_))) {
        great_caverns_ -= great && level_.pieces.size() < 64 ? 1 : 0;
        return true;
      }
      space = {space.width * 3 / 4, space.height * 3 / 4};
    }
    return false;
  }

  bool add_shape(Site site, const Shape& shape) {
    const Side facing = opposite(site.side);
    const int lines = shape.lines(facing);
    const int first = shape.kind == RoomShape::box || shape.kind == RoomShape::cave
                          ? random_.between(0, lines - 1)
                          : lines / 2;
    const Point inside = site.ahead(2);
    for (int i = 0; i < lines; ++i) {
      const int line = first + (i % 2 == 0 ? i / 2 : lines - 1 - i / 2);
      const std::optional<Point> door = shape.rim(facing, line < lines ? line : line - lines);
      if (!door || !level_.fits(shape, inside - *door)) continue;
      const Rect box = rect_at(inside - *door, shape.size);
      enter(site, level_.add_room(shape, box.corner(), {box.center(), shape.kind}),
            to_size(shape.kind));
      if (!shape.has(box.center() - box.corner())) level_.pieces.back().at = inside;
      if (shape.kind == RoomShape::hall) add_pillars(level_.tiles, box, random_);
      list_sites(shape, box.corner(), open, random_);
      return true;
    }
    return false;
  }

  bool add_drawn(Site site, const Pose* pose, bool vault) {
    if (pose == nullptr) return false;
    const Shape shape = inside_of(*pose, designs_.data.rooms[pose->design].pockets);
    const int required = required_doorways(pose->doorways);
    for (const Doorway& way : pose->doorways) {
      if (way.side != opposite(site.side) || !leads_in(way, required)) continue;
      const Point corner =
          site.ahead(1) - (way.at + along(way.side) * random_.between(0, way.width - 1));
      if (!shape.has(site.ahead(2) - corner) || shape.has(site.ahead(1) - corner) ||
          !level_.fits(shape, corner))
        continue;
      const PieceId id = level_.add_room(
          shape, corner, {corner + pose->middle, RoomShape::box, false, true, vault, pose, corner});
      copy_pose(designs_.data, *pose, level_.tiles, corner);
      // Stamping walls up again those that get no door.
      dig_passage(*pose, pose->tiles.bounds(), level_.tiles, corner);
      enter(site, id, drawn_kind);
      designs_.use(*pose, 1);
      for (const Doorway& other : vault ? View<const Doorway>() : pose->doorways) {
        if (other.socket.empty() && other.use != DoorwayUse::entrance)
          open.push_back(
              {corner + other.at + along(other.side) * (other.width / 2) - direction(other.side),
               other.side});
      }
      return true;
    }
    return false;
  }

  void enter(Site site, PieceId room, std::size_t kind) {
    level_.pierce(site.ahead(1), site.side, room, true);
    level_.join(level_.owner(site.at), room);
    ++counts_[kind];
    ++rooms_;
  }

  // Straight or with one bend, and with a room at its end if one fits. One that forks from another
  // may go on across it.
  bool add_corridor(Site site) {
    int length = random_.between(3, 10);
    for (int step = 2; step <= length + 4; ++step) {
      if (!level_.is_clear(site.ahead(step))) length = lesser(length, step - 5);
    }
    if (length < 3) return false;
    const PieceId from = level_.owner(site.at);
    const bool forks = level_.pieces[from].corridor;
    const PieceId id = level_.add_corridor(from);
    forks_ += forks ? 1 : 0;
    const Side turn = random_.chance(50) ? clockwise(site.side) : opposite(clockwise(site.side));
    const Site bend = {site.ahead(length), turn};
    const int more = random_.chance(35) ? random_.between(2, 6) : 0;
    const bool bends =
        more > 0 && level_.is_clear(rect_at(bend.at).joined(rect_at(bend.ahead(more + 4))));
    level_.pierce(site.ahead(1), site.side, id, !forks);
    for (int step = 2; step <= length; ++step) level_.dig(site.ahead(step), id);
    for (int step = 1; bends && step <= more; ++step) level_.dig(bend.ahead(step), id);
    const Site end = bends ? Site{bend.ahead(more), turn} : Site{bend.at, site.side};
    level_.loose_ends.push_back(end.at);
    if (!level_.can_pierce(end.ahead(1), end.side) || !add_any(end, space_before(end)))
      open.push_back(end);

    const Site across = {site.at, opposite(site.side)};
    if (forks && level_.is_clear(across.ahead(2)) &&
        level_.can_pierce(across.ahead(1), across.side) && random_.chance(60))
      add_corridor(across);
    const Point middle = site.ahead(random_.between(2, length));
    const Site branch = {middle, opposite(turn)};
    if (random_.chance(forks        ? 15
                       : forks_ < 3 ? 90
                                    : 40) &&
        level_.is_clear(branch.ahead(2)) && level_.can_pierce(branch.ahead(1), branch.side))
      add_corridor(branch);
    for (const Side side : {turn, opposite(turn)}) open.push_back({middle, side});
    return true;
  }

  Level& level_;
  Designs& designs_;
  Random<>& random_;
  Weights weights_;
  int total_ = 0;
  int corridors_;  // Percent of sites.
  int scale_;
  int great_caverns_;  // One fewer than it may still have, while it is small.
  Weights counts_ = {};
  int rooms_ = 0;
  int forks_ = 0;
};

}  // namespace warren::detail::digging
