// A dungeon with its records as the flat arrays of the C interface.
#pragma once

#include <algorithm>
#include <forward_list>
#include <memory>

#include "warren/c/detail/handles.hpp"
#include "warren/io/detail/tiled/map.hpp"
#include "warren/io/detail/tiled/tileset.hpp"

namespace warren::detail::c {

// Every word here is a literal, so it ends with a zero.
template <class Enum>
const char* word_of(Words all, Enum value) {
  return all[to_size(value)].data();
}

// It cannot move, as its records point into it.
class FlatDungeon {
 public:
  explicit FlatDungeon(Document&& made) : document(std::move(made)) {
    const Dungeon& dungeon = document.dungeon;
    copy_names(dungeon.graph.names);
    for (const Grid<Tile>& tiles : dungeon.floors)
      floors_.push_back({reinterpret_cast<const std::uint8_t*>(tiles.cells().data()), tiles.width(),
                         tiles.height()});
    add_legend(dungeon.legend);
    add_rooms(dungeon.graph);
    add_links(dungeon.graph);
    markers_.reserve(dungeon.markers.size());
    for (const Marker& each : dungeon.markers) {
      markers_.push_back({word_of(marker_words, each.kind), text(each.name), text(each.own_kind),
                          to_int(each.room), each.at.x, each.at.y, each.at.floor, each.value,
                          each.blocks});
    }
  }
  FlatDungeon(const FlatDungeon&) = delete;
  FlatDungeon& operator=(const FlatDungeon&) = delete;
  ~FlatDungeon() = default;

  const Document document;

  [[nodiscard]] const char* text(Name name) const {
    const std::size_t index = to_size(name);
    return index < fixed_names.size() ? word_of(fixed_names, index)
                                      : names_.data() + starts_[index - fixed_names.size()];
  }

  [[nodiscard]] WarrenContents contents() const {
    return {floors_.data(),
            legend_.data(),
            rooms_.data(),
            links_.data(),
            doors_.data(),
            markers_.data(),
            to_int(floors_.size()),
            to_int(legend_.size()),
            to_int(rooms_.size()),
            to_int(links_.size()),
            to_int(doors_.size()),
            to_int(markers_.size()),
            to_int(document.dungeon.graph.start),
            document.dungeon.moves};
  }

 private:
  void copy_names(const Names& names) {
    starts_.reserve(names.size() - fixed_names.size());
    names_.reserve(16 * starts_.capacity());
    for (std::uint32_t i = fixed_names.size(); i < names.size(); ++i) {
      starts_.push_back(names_.size());
      names_.append(names[Name{i}]).push_back('\0');
    }
  }

  static WarrenTileKind kind_of(const Legend& legend, Tile tile) {
    return {legend.name(tile).data(), legend.symbol(tile), legend.walkable(tile),
            legend.transparent(tile), default_id(tile)};
  }

  void add_legend(const Legend& legend) {
    static const auto built_in = [] {
      std::array<WarrenTileKind, tile_names.size()> all = {};
      for (std::size_t i = 0; i < all.size(); ++i) all[i] = kind_of({}, static_cast<Tile>(i));
      return all;
    }();
    legend_ = built_in;
    if (legend.custom.empty()) return;
    own_legend_.assign(to_size(Tile::first_custom), {"", '?', 0, 0, 0});
    std::copy(built_in.begin(), built_in.end(), own_legend_.begin());
    for (std::size_t i = 0; i < legend.custom.size(); ++i)
      own_legend_.push_back(kind_of(legend, custom_tile(i)));
    legend_ = own_legend_;
  }

  void add_rooms(const Graph& graph) {
    rooms_.reserve(graph.rooms.size());
    for (const Room& room : graph.rooms) {
      const Rect box = room.bounds;
      rooms_.push_back({text(room.id), text(room.role), text(room.template_name),
                        word_of(shutter_words, room.shutter), box.x, box.y, box.width, box.height,
                        room.at.floor, room.at.x, room.at.y, room.depth, room.tier, room.intensity,
                        room.critical, 0, room.turn});
    }
    for (const RoomId goal : graph.goals) rooms_[goal].goal = 1;
  }

  template <class Entry>
  const char* lines(const Graph& graph, std::span<const Entry> items) {
    if (items.size() < 2) return items.empty() ? "" : text(item_of(items[0]));
    return lists_.emplace_front(item_lines(graph, items)).c_str();
  }

  void add_links(const Graph& graph) {
    links_.reserve(graph.links.size());
    doors_.reserve(graph.doors.size());
    for (const Link& link : graph.links) {
      for (const Door& door : graph.doors_of(link))
        doors_.push_back({word_of(side_words, door.faces), to_int(links_.size()), door.at.x,
                          door.at.y, door.at.floor});
      const bool more = link.terms.count > 0;
      links_.push_back({word_of(link_words, link.kind), text(link.key), text(link.toggle),
                        lines(graph, graph.needs_of(link)),
                        more ? lists_.emplace_front(alternative_lines(graph, link)).c_str() : "",
                        more ? lines(graph, unless_of(graph, link)) : "", to_int(link.from),
                        to_int(link.to), link.one_way, link.locked(), link.cost, link.on});
    }
  }

  std::string names_;  // Each with a zero after it.
  std::vector<std::size_t> starts_;
  std::forward_list<std::string> lists_;
  std::vector<WarrenFloor> floors_;
  std::span<const WarrenTileKind> legend_;
  std::vector<WarrenTileKind> own_legend_;
  std::vector<WarrenRoom> rooms_;
  std::vector<WarrenLink> links_;
  std::vector<WarrenDoor> doors_;
  std::vector<WarrenMarker> markers_;
};

struct DungeonHandle final : Handle {
  static constexpr Kind own_kind = Kind::dungeon;
  explicit DungeonHandle(Document&& made)
      : Handle(own_kind), flat(std::make_shared<FlatDungeon>(std::move(made))) {}

  [[nodiscard]] const Document& document() const { return flat->document; }
  [[nodiscard]] const Dungeon& dungeon() const { return flat->document.dungeon; }

  std::shared_ptr<const FlatDungeon> flat;  // With its games.
};

inline WarrenError* give(Result<Document>&& made, WarrenDungeon** out) {
  if (!made) return refusal(made.error());
  *out = for_c<WarrenDungeon>(new DungeonHandle(std::move(*made)));
  return nullptr;
}

inline WarrenError* off_the_map(const Dungeon& dungeon, Position at) {
  if (WarrenError* error = past_the_end("floor", at.floor, dungeon.floors.size())) return error;
  const Size size = tiles_on(dungeon, at.floor).size();
  return size.contains(at.point()) ? nullptr
                                   : refusal(WARREN_OUT_OF_RANGE, {"there is no tile ", at.point(),
                                                                   "; the floor is ", size});
}

}  // namespace warren::detail::c
