// A dungeon's nodes:
//
//   dungeon - floor_0 - room_3 - its pieces, and marker_12 with its own
//                     - link_5 - its frame; link_5_shut and link_5_open; its colliders
//                     - floor_0_corridors
//                     - floor_0_collision - floor_0_wall-colonly, ...
#pragma once

#include "warren/io/detail/gltf/stage.hpp"
#include "warren/io/detail/json/records.hpp"
#include "warren/io/detail/scene/roles.hpp"

namespace warren::detail::gltf {

struct Hull {
  Floats positions = {};
  std::vector<std::uint32_t> corners = {};

  // Its corners are numbered by bits: 1 east, 2 up, 4 south.
  void add(const Solid& solid, const Collider& collider) {
    static constexpr std::array<std::uint8_t, 36> box = {0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3,
                                                         0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
                                                         0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    // A ramp is a box whose two top corners at its foot are those under them.
    const auto lowered = [&](std::uint32_t corner) {
      const bool high_side = (corner & (collider.turn % 2 == 0 ? 4U : 1U)) != 0;
      const bool at_foot = high_side == (collider.turn == 0 || collider.turn == 3);
      return collider.kind == ColliderKind::ramp && at_foot ? corner & 5U : corner;
    };
    const std::uint32_t first = to_u32(positions.size() / 3);
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
      const auto end = [&](std::uint32_t bit) {
        return (lowered(corner) & bit) != 0 ? solid.most : solid.least;
      };
      append(positions, {end(1).x, end(2).y, end(4).z});
    }
    for (std::size_t i = 0; i < box.size(); i += 3) {
      const std::uint32_t a = lowered(box[i]);
      const std::uint32_t b = lowered(box[i + 1]);
      const std::uint32_t c = lowered(box[i + 2]);
      if (a != b && b != c && c != a)
        corners.insert(corners.end(), {first + a, first + b, first + c});
    }
  }
};

class LevelNodes {
 public:
  LevelNodes(const Document& document, const Kit& kit, const Scene3d& scene, Stage& stage)
      : document_(document), dungeon_(document.dungeon), kit_(kit), scene_(scene), stage_(stage) {}

  Result<void> add_all() {
    if (auto ok = out_.quote_names(); !ok) return ok;
    add_floors();
    for (RoomId id = 0; id < dungeon_.graph.rooms.size(); ++id) {
      const Position at = dungeon_.graph.rooms[id].at;
      write_room(out_, dungeon_, id);
      rooms_.push_back(add_record("room", id, floor_at(at.floor), {middle_of(at)}));
    }
    add_links();
    add_markers();
    for (const PlacedMesh& placed : scene_.placements) add_mesh(placed);
    add_collision();
    return {};
  }

 private:
  struct Group {
    NodeId node = no_node;
    Pose pose = {};  // In the scene.
    int floor = 0;
  };

  struct LinkGroup {
    Group whole = {};
    NodeId shut = no_node;
    NodeId open = no_node;
  };

  [[nodiscard]] SceneVector middle_of(Position at, Size size = {1, 1}) const {
    return {(at.x + size.width / 2.0) * kit_.tile, -at.floor * kit_.storey,
            (at.y + size.height / 2.0) * kit_.tile};
  }

  [[nodiscard]] const Group& floor_at(int floor) const {
    return floors_[std::clamp(floor, 0, to_int(floors_.size()) - 1)];
  }

  [[nodiscard]] const Group& room_or_corridors(RoomId room, int floor) const {
    if (room < rooms_.size() && rooms_[room].floor == floor) return rooms_[room];
    return corridors_[floor_at(floor).floor];
  }

  Group add_group(const Group& parent, const std::string& name, const Pose& pose,
                  std::string_view extras) {
    return {stage_.add(parent.node, name, within(parent.pose, pose), extras), pose, parent.floor};
  }

  // Its extras are the object that has just been written.
  Group add_record(std::string_view kind, std::uint32_t index, const Group& parent,
                   const Pose& pose) {
    out_.flush();
    const std::string record = std::exchange(record_, {});
    return add_group(parent, fmt::format("{}_{}", kind, index), pose,
                     fmt::format(R"("warren": "{}", "index": {}, {})", kind, index,
                                 record.substr(1, record.size() - 2)));
  }

  void add_floors() {
    const Graph& graph = dungeon_.graph;
    out_.print(R"("warren": "dungeon", "tile": {}, "height": {}, "storey": {}, "start": {})",
               kit_.tile, kit_.height, kit_.storey, out_.id(graph.start));
    out_.list("goals", graph.goals, [&](RoomId goal) { out_.put(out_.id(goal)); });
    out_.list("held", graph.held, [&](Name item) { out_.put(out_.name(item)); });
    if (!document_.recipe.empty()) out_.print(", \"recipe\": {}", json_string(document_.recipe));
    if (!document_.seed.empty()) out_.print(", \"seed\": {}", json_string(document_.seed));
    out_.flush();
    const Group root = add_group({}, "dungeon", {}, std::exchange(record_, {}));
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor) {
      floors_.push_back(add_group(root, fmt::format("floor_{}", floor),
                                  {{0, -floor * kit_.storey, 0}},
                                  fmt::format(R"("warren": "floor", "index": {})", floor)));
      Group& added = floors_.back();
      added.floor = floor;
      corridors_.push_back(
          add_group(added, fmt::format("floor_{}_corridors", floor), added.pose, ""));
    }
  }

  // Each is where its first collider is, or else its first door.
  void add_links() {
    const Graph& graph = dungeon_.graph;
    std::vector<const Collider*> firsts(graph.links.size());
    for (const Collider& collider : scene_.colliders) {
      if (is_of_link(collider) && firsts[collider.link] == nullptr)
        firsts[collider.link] = &collider;
    }
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      const auto doors = graph.doors_of(graph.links[id]);
      const Collider* const first = firsts[id];
      const Position at = first != nullptr ? Position{first->area.x, first->area.y, first->floor}
                          : doors.empty()  ? graph.rooms[graph.links[id].from].at
                                           : doors[0].at;
      write_link(out_, graph, id);
      links_.push_back(
          {add_record("link", id, floor_at(at.floor),
                      {middle_of(at, first != nullptr ? first->area.size() : Size{1, 1})})});
    }
  }

  void add_markers() {
    std::vector<Pose> poses;
    poses.reserve(dungeon_.markers.size());
    for (const Marker& marker : dungeon_.markers)
      poses.push_back({middle_of(marker.at, marker.size)});
    for (std::size_t i = 0; i < scene_.pieces.size(); ++i) {
      const ScenePiece& piece = scene_.pieces[i];
      if (piece.marker != no_marker) poses[piece.marker] = {scene_.origins[i], piece.turn};
    }
    for (std::uint32_t id = 0; id < poses.size(); ++id) {
      const Marker& marker = dungeon_.markers[id];
      write_marker(out_, marker);
      markers_.push_back(
          add_record("marker", id, room_or_corridors(marker.room, marker.at.floor), poses[id]));
    }
  }

  Group group_of(const ScenePiece& piece) {
    if (piece.marker != no_marker) return markers_[piece.marker];
    if (piece.link == no_link) return room_or_corridors(piece.room, piece.at.floor);
    LinkGroup& link = links_[piece.link];
    const bool shut = building::is_leaf(piece.role);
    if (!shut && piece.role != PieceRole::bridge)
      return link.whole.floor == piece.at.floor ? link.whole
                                                : room_or_corridors(piece.room, piece.at.floor);
    NodeId& node = shut ? link.shut : link.open;
    const std::string_view state = shut ? "shut" : "open";
    if (node == no_node)
      node = stage_.add(link.whole.node, fmt::format("link_{}_{}", piece.link, state), {},
                        fmt::format(R"("warren": "{}", "link": {})", state, piece.link));
    return {node, link.whole.pose};
  }

  void add_mesh(const PlacedMesh& placed) {
    const ScenePiece& piece = scene_.pieces[placed.piece];
    const Group group = group_of(piece);
    const std::string_view role = name_of(piece.role);
    std::string extras;
    if (piece.link != no_link) {
      extras = fmt::format(R"("piece": "{}", "link": {})", role, piece.link);
    } else if (piece.role == PieceRole::frame || piece.role == PieceRole::door) {
      extras = fmt::format(R"("piece": "{}")", role);
    }
    stage_.place(group.node, role, placed.mesh,
                 within(group.pose, {placed.at, placed.turn, placed.scale}), extras);
  }

  static bool is_of_link(const Collider& collider) {
    return collider.kind == ColliderKind::door || collider.kind == ColliderKind::hatch;
  }

  // Godot makes a body only of one that is named so: not where the way is free and nothing shows.
  void add_door(const Collider& collider, const Solid& solid, std::size_t index) {
    const Link& link = dungeon_.graph.links[collider.link];
    const LinkGroup& group = links_[collider.link];
    const bool bars = group.shut != no_node || link.locked() || link.one_way;
    const SceneVector at =
        middle_of({collider.area.x, collider.area.y, collider.floor}, collider.area.size());
    const auto [known, is_new] =
        doors_.try_emplace({to_int(collider.kind), collider.area.width, collider.area.height});
    if (is_new) {
      Hull hull;
      hull.add({within({at}, {solid.least}).at, within({at}, {solid.most}).at}, collider);
      known->second = stage_.assets.add_unseen(hull.positions, hull.corners);
    }
    stage_.add(group.whole.node,
               fmt::format("link_{}_collider_{}{}", collider.link, index, bars ? "-colonly" : ""),
               within(group.whole.pose, {at}),
               fmt::format(R"("collider": "{}", "link": {}, "solid": {})", name_of(collider.kind),
                           collider.link, bars),
               known->second);
  }

  void add_collision() {
    std::map<std::pair<int, ColliderKind>, Hull> hulls;
    for (std::size_t i = 0; i < scene_.colliders.size(); ++i) {
      const Collider& collider = scene_.colliders[i];
      const Solid& solid = scene_.solids[i];
      if (is_of_link(collider)) {
        add_door(collider, solid, i);
        continue;
      }
      const Group& floor = floor_at(collider.floor);
      hulls[{floor.floor, collider.kind}].add(
          {within(floor.pose, {solid.least}).at, within(floor.pose, {solid.most}).at}, collider);
    }
    List<NodeId> parents;
    for (const Group& floor : floors_)
      parents.push_back(stage_.add(floor.node, fmt::format("floor_{}_collision", floor.floor)));
    for (const auto& [key, hull] : hulls) {
      const std::string_view kind = name_of(key.second);
      stage_.add(parents[key.first], fmt::format("floor_{}_{}-colonly", key.first, kind), {},
                 fmt::format(R"("collider": "{}")", kind),
                 stage_.assets.add_unseen(hull.positions, hull.corners));
    }
  }

  const Document& document_;
  const Dungeon& dungeon_;
  const Kit& kit_;
  const Scene3d& scene_;
  Stage& stage_;
  std::string record_;
  Sink to_record_ = [this](std::string_view text) { record_ += text; };
  JsonOutput out_{dungeon_.graph, to_record_};
  List<Group> floors_;
  List<Group> corridors_;  // By floor.
  List<Group> rooms_;
  List<LinkGroup> links_;
  List<Group> markers_;
  std::map<std::array<int, 3>, int> doors_;  // Meshes, by kind and size.
};

}  // namespace warren::detail::gltf
