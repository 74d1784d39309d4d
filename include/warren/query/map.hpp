// What queries ask of a map, and views that make one of a grid, a dungeon or a function.
// Views copy no tiles and allocate nothing, so what they show must outlive them.
//
// Every query takes the map, then where, then its options, and last any result to reuse.
#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

#include "warren/model/dungeon.hpp"

namespace warren {

// A Grid<Tile>, or any type with size() and walkable(Point). It may also have transparent(Point),
// for sight and autotiling, and cost(Point), for routes. Only points on the map are asked about.
template <class M>
concept TileMap = std::same_as<M, Grid<Tile>> || requires(const M& map, Point at) {
  { map.size() } -> std::convertible_to<Size>;
  static_cast<bool>(map.walkable(at));
};

// The steps that a walker may take.
enum class Neighbours : std::uint8_t {
  four,            // No diagonal steps.
  eight,           // Any diagonal step, even between two walls.
  eight_skirting,  // A diagonal step only if both tiles beside it are walkable.
};

inline constexpr int no_distance = INT32_MAX;       // Not walkable, cut off, or off the map.
inline constexpr int max_distance = INT32_MAX - 1;  // Sums of costs stop growing here.

// A step costs `straight` or `diagonal`, times the map's cost for the tile that it enters.
struct StepOptions {
  Neighbours neighbours = Neighbours::four;  // Whether there are diagonal steps.
  int straight = 1;                          // 1 or more; less counts as 1.
  int diagonal = 1;  // The same. 5 straight and 7 diagonal is close to the true lengths.
};

namespace detail {

template <class M>
concept HasCosts = requires(const M& map, Point at) {
  { map.cost(at) } -> std::integral;
};

template <TileMap Map>
Size size_of(const Map& map) {
  static_assert(
      HasCosts<Map> || !requires(Map & any, Point at) { any.cost(at); },
      "a map's cost(Point) must be const, and return an integer");
  const Size size = map.size();
  WARREN_ASSERT((size.width + std::int64_t{2}) * (size.height + std::int64_t{2}) <= INT32_MAX);
  return size.width > 0 && size.height > 0 ? size : Size{};
}

// These two take a point on the map.
template <TileMap Map>
bool walkable_at(const Map& map, Point at) {
  if constexpr (std::same_as<Map, Grid<Tile>>) {
    return facts_of(map).walkable(map[at]);
  } else {
    return static_cast<bool>(map.walkable(at));
  }
}

template <TileMap Map>
bool transparent_at(const Map& map, Point at) {
  if constexpr (std::same_as<Map, Grid<Tile>>) {
    return facts_of(map).transparent(map[at]);
  } else if constexpr (requires { map.transparent(at); }) {
    return static_cast<bool>(map.transparent(at));
  } else {
    static_assert(
        !requires(Map & any) { any.transparent(at); }, "a map's transparent(Point) must be const");
    return walkable_at(map, at);
  }
}

// These two take any point.
template <TileMap Map>
bool can_stand(const Map& map, Point at) {
  return Size(map.size()).contains(at) && walkable_at(map, at);
}

template <TileMap Map>
bool can_see_through(const Map& map, Point at) {
  return Size(map.size()).contains(at) && transparent_at(map, at);
}

// Someone who stands in a curtain or a doorway sees out of it.
template <TileMap Map>
bool can_see_from(const Map& map, Point at) {
  return can_see_through(map, at) || can_stand(map, at);
}

template <class Test>
struct FunctionMap {
  Size extent;
  Test test;

  [[nodiscard]] Size size() const { return extent; }
  [[nodiscard]] bool walkable(Point at) const { return static_cast<bool>(test(at)); }
};

struct FloorMap {
  const Grid<Tile>* tiles;
  const Legend* legend;

  [[nodiscard]] Size size() const { return tiles->size(); }
  [[nodiscard]] bool walkable(Point at) const {
    const Tile tile = (*tiles)[at];
    return tile < Tile::first_custom ? is_walkable(tile) : legend->walkable(tile);
  }
  [[nodiscard]] bool transparent(Point at) const {
    const Tile tile = (*tiles)[at];
    return tile < Tile::first_custom ? is_transparent(tile) : legend->transparent(tile);
  }
};

// `Map` is a reference unless the map was a temporary.
template <class Map, class Cost>
struct CostedMap {
  Map map;
  Cost cost;

  [[nodiscard]] Size size() const { return map.size(); }
  [[nodiscard]] bool walkable(Point at) const { return walkable_at(map, at); }
  [[nodiscard]] bool transparent(Point at) const { return transparent_at(map, at); }
};

}  // namespace detail

// A map whose walkable points are those that pass `test`.
template <std::invocable<Point> Test>
auto map_of(Size size, Test test) {
  return detail::FunctionMap<Test>{size, std::move(test)};
}

// A map whose walkable cells are those that pass `test`.
template <class T, std::invocable<const T&> Test>
auto map_of(const Grid<T>& grid, Test test) {
  return map_of(grid.size(), [&grid, test = std::move(test)](Point at) { return test(grid[at]); });
}

// One floor, with the game's own tiles as the legend describes them. Markers are not consulted.
inline auto map_of(const Dungeon& dungeon, int floor = 0) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  return detail::FloorMap{&detail::tiles_on(dungeon, floor), &dungeon.legend};
}

template <class T, class Test>
void map_of(const Grid<T>&&, Test) = delete;
void map_of(const Dungeon&&, int = 0) = delete;

// `map`, where entering a tile costs `cost(point)`, an integer. Less than 1 counts as 1.
template <class Map, std::invocable<Point> Cost>
auto with_costs(Map&& map, Cost cost) {
  static_assert(detail::HasCosts<detail::CostedMap<Map, Cost>>, "a cost must be an integer");
  return detail::CostedMap<Map, Cost>{std::forward<Map>(map), std::move(cost)};
}

}  // namespace warren
