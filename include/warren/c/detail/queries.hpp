// The queries of the C interface, by name.
#pragma once

#include "warren/c/detail/contents.hpp"
#include "warren/query/collision.hpp"
#include "warren/query/distance_map.hpp"
#include "warren/query/link_map.hpp"
#include "warren/query/path.hpp"
#include "warren/query/room_map.hpp"
#include "warren/query/sight.hpp"

namespace warren::detail::c {

struct Query {
  const Dungeon& dungeon;
  int floor;
  std::span<const std::int32_t> given;
  std::vector<std::int32_t> answer = {};

  [[nodiscard]] auto map() const { return map_of(dungeon, floor); }
  [[nodiscard]] Point point(std::size_t index) const {
    return {given[2 * index], given[2 * index + 1]};
  }
  [[nodiscard]] StepOptions steps(std::size_t index) const {
    return {index < given.size() && given[index] == 8 ? Neighbours::eight : Neighbours::four};
  }

  void add(const std::vector<Point>& points) {
    for (const Point at : points) answer.insert(answer.end(), {at.x, at.y});
  }
  template <class Value>
  void add_each_tile(Value value) {
    const Size size = tiles_on(dungeon, floor).size();
    answer.reserve(to_size(size.area()));
    for (const Point at : points_in(size)) answer.push_back(to_int(value(at)));
  }
};

struct QueryKind {
  std::string_view name;
  std::size_t points;  // They come first. One more argument may follow.
  std::array<int, 2>
      choices;  // For that one: either of these, any if both are -1, or none if both are 0.
  void (*run)(Query&);
};

inline constexpr QueryKind query_kinds[] = {
    {"path",
     2,
     {4, 8},
     [](Query& q) { q.add(find_path(q.map(), q.point(0), q.point(1), q.steps(4)).tiles()); }},
    {"distances",
     1,
     {4, 8},
     [](Query& q) {
       const DistanceMap steps = distance_map(q.map(), q.point(0), q.steps(2));
       q.add_each_tile([&](Point at) { return steps.reaches(at) ? steps[at] : -1; });
     }},
    {"sight",
     1,
     {-1, -1},
     [](Query& q) {
       q.add(field_of_view(q.map(), q.point(0), {q.given.size() > 2 ? q.given[2] : INT32_MAX})
                 .tiles());
     }},
    {"rooms",
     0,
     {},
     [](Query& q) {
       q.add_each_tile([rooms = room_map(q.dungeon, q.floor)](Point at) { return rooms[at]; });
     }},
    {"links",
     0,
     {},
     [](Query& q) {
       q.add_each_tile([links = link_map(q.dungeon, q.floor)](Point at) { return links[at]; });
     }},
    {"autotiles",
     0,
     {16, 47},
     [](Query& q) {
       const bool corners = !q.given.empty() && q.given[0] == 47;
       q.add_each_tile([&](Point at) {
         return (corners ? autotile_47(q.map(), at) : autotile_16(q.map(), at)).rank;
       });
     }},
    {"solid",
     0,
     {},
     [](Query& q) {
       for (const Rect box : solid_rects(q.map()))
         q.answer.insert(q.answer.end(), {box.x, box.y, box.width, box.height});
     }},
};

inline WarrenError* run_query(std::string_view name, Query& query) {
  std::vector<std::string_view> names;
  for (const QueryKind& kind : query_kinds) {
    names.push_back(kind.name);
    if (kind.name != name) continue;
    const std::size_t least = 2 * kind.points;
    const std::size_t count = query.given.size();
    const auto [one, other] = kind.choices;
    if (count != least && (count != least + 1 || one == 0))
      return refusal(WARREN_BAD_ARGUMENT,
                     {name, " takes ", least, one == 0 ? "" : say({" or ", least + 1}),
                      " arguments, not ", count});
    if (count > least && one > 0 && query.given[least] != one && query.given[least] != other)
      return refusal(WARREN_BAD_ARGUMENT,
                     {"the last argument of ", name, " must be ", one, " or ", other});
    for (std::size_t i = 0; i < greater<std::size_t>(kind.points, 1); ++i) {
      if (WarrenError* error = off_the_map(
              query.dungeon, on_floor(i < kind.points ? query.point(i) : Point{}, query.floor)))
        return error;
    }
    kind.run(query);
    return nullptr;
  }
  return refusal(WARREN_BAD_ARGUMENT,
                 {"unknown query ", in_quotes(name), "; ", suggestion(name, names)});
}

}  // namespace warren::detail::c
