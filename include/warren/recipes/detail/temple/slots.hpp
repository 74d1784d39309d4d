// Puts a mission's rooms in the slots that it was written on.
#pragma once

#include "warren/query/regions.hpp"
#include "warren/recipes/detail/temple/too_tight.hpp"
#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/templates.hpp"

namespace warren::detail {

// Whether the set has a room of 2x2 slots for a hub with any doors.
inline bool has_large_hub(const TemplateData& data) {
  constexpr std::size_t shape = footprint_of(15);
  const std::uint32_t all = footprints[shape].all_doors();
  const std::size_t hub = data.role_number("hub");
  for (std::uint32_t layout = data.has_required ? 1 : all; layout <= all; ++layout) {
    if (!data.covers(hub, shape, layout) && !data.covers(0, shape, layout)) return false;
  }
  return true;
}

// With a mask the map is the mask's size, and otherwise just the slots in use.
inline Layout layout_of(story::Draft&& draft, const Mask& mask, Size slot) {
  const story::Board& board = draft.board;
  Rect used =
      mask.bounds().empty() ? rect_at(board.place(draft.scenes[0].cell).point()) : mask.bounds();
  // A room's slots, its own first.
  List<Point> cells;
  const auto list_cells = [&](RoomId id) {
    const story::Scene& scene = draft.scenes[id];
    const std::uint32_t bits = id == draft.hub && draft.large_hub ? 15 : scene.cells;
    cells.assign(1, board.place(scene.cell).point());
    const Point corner = scene.cells == 0 ? cells[0] : board.place(scene.corner).point();
    for (const Point cell : block_cells) {
      if ((bits & cell_bit(cell)) != 0 && corner + cell != cells[0]) cells.push_back(corner + cell);
    }
    Rect box = rect_at(cells[0]);
    for (const Point cell : cells) box = box.joined(rect_at(cell));
    return box;
  };
  for (RoomId id = 0; id < draft.scenes.size(); ++id) used = used.joined(list_cells(id));
  Layout layout = {slot_tiles(used, slot).size(), draft.outline->floors, slot,
                   std::move(draft.graph)};
  Graph& graph = layout.graph;
  const auto slot_of = [&](story::Cell cell) { return board.place(cell).point() - used.corner(); };
  graph.slots.reserve(graph.rooms.size() + 3);
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Rect box = list_cells(id);
    Room& room = graph.rooms[id];
    room.bounds = slot_tiles(rect_at(box.corner() - used.corner(), box.size()), slot).grown(-1);
    room.at = on_floor(slot_center(cells[0] - used.corner(), slot),
                       board.place(draft.scenes[id].cell).floor);
    room.slots = {to_u32(graph.slots.size()), to_u32(cells.size())};
    for (const Point cell : cells) graph.slots.push_back({cell - used.corner()});
  }

  graph.doors.reserve(3 * graph.links.size());
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    Link& link = graph.links[id];
    link.doors = {to_u32(graph.doors.size()), 2};
    if (link.jumps()) {
      for (const RoomId room : {link.from, link.to}) graph.doors.push_back({graph.rooms[room].at});
      continue;
    }
    const Point from = slot_of(draft.joints[id][0]);
    Side side = Side::north;
    while (from + direction(side) != slot_of(draft.joints[id][1])) side = clockwise(side);
    for (const int step : {0, 1})
      graph.doors.push_back({on_floor(slot_door(from, side, slot) + direction(side) * step,
                                      graph.rooms[link.from].at.floor),
                             side});
  }
  graph.refresh_doors();
  return layout;
}

// All that can be known of a mask before the story is written.
inline Result<void> mask_suits(const Mask& mask, Size slot, int floors) {
  constexpr int most = 256;
  if (mask.bounds().empty()) return {};
  if (mask.width() > most || mask.height() > most)
    return fail(ErrorCode::too_large, {"the mask is ", mask.size(), " slots; the most is ",
                                       Size{most, most}, without_mask("crop")});
  const std::size_t parts =
      find_regions(map_of(mask.size(), [&](Point at) { return mask[at]; })).list.size();
  if (parts != 1)
    return fail(ErrorCode::bad_option, {"the mask's free slots are in ", parts,
                                        " parts; they must be in one", without_mask("mend")});
  const Result<void> ok = slots_in_range(mask.size(), slot, floors);
  return ok ? ok : fail(ok.error().code, {ok.error().message, without_mask("crop")});
}

// That keep the map within its limits. A mask's map has the mask's size, whatever the rooms.
inline int most_temple_rooms(const story::Grounds& grounds, Size slot, int floors) {
  const auto fits = [&](int rooms) {
    return bool(slots_in_range(story::Board::most_cells(rooms + 3, floors), slot, floors));
  };
  const int most = range::temple_rooms.most;
  return grounds.masked() || fits(most) ? most : most_that_fits(0, most, fits);
}

inline Error too_vast(const MissionOptions& options, int specials, const story::Grounds& grounds,
                      Size slot, int least, int most) {
  const std::optional<int> rooms = story::rooms_that_fit(options, specials, grounds, least, most);
  return fail(ErrorCode::too_large,
              {options.rooms, " rooms of ", slot, " tiles each make too large a map",
               rooms ? set_to("rooms", *rooms) : Advice{"; use fewer floors or items"}});
}

}  // namespace warren::detail
