// The rooms of a `flow`, and what side view asks of them.
#pragma once

#include "warren/recipes/detail/side/stages.hpp"
#include "warren/recipes/flow_options.hpp"

namespace warren::detail {

inline Result<TemplateSet> rooms_of(const FlowOptions& options) {
  if (options.figures == Figures() && options.templates.figures())
    return fail(ErrorCode::bad_option,
                {"the rooms have `gravity`; set figures, as from templates.figures()"});
  if (options.figures == Figures() && !options.mend)
    return options.templates ? options.templates : free_templates();
  const Result<side::Body> body = side::body_of(options.figures);
  if (!body) return body.error();
  TemplateSet set = side::upright(options.templates ? options.templates : side_templates());
  Result<void> ok = side::suits_side_view(options.content);
  if (ok)
    ok = side::rooms_serve(set, *body, {.mend = options.mend.value_or(true), .corridors = true});
  if (!ok) return ok.error();
  const side::RoomTrials trials(data_of(set), *body, false);
  for (const RoomTemplate& room : set.rooms()) {
    for (const Doorway& way : room.doorways) {
      if (way.anywhere && options.layout.door_width < body->height)
        return fail(ErrorCode::does_not_fit,
                    {"doors are lower than the body", set_to("door_width", body->height)});
    }
  }
  bool pads = options.layout.portals;
  for (const Graph& graph : options.graphs.empty() ? View<const Graph>(&options.graph, 1)
                                                   : View<const Graph>(options.graphs)) {
    for (const Link& link : graph.links) pads = pads || link.jumps();
    for (const RoomWish& wish : graph.wishes) pads = pads || wish.floor.value_or(0) > 0;
    for (const Thing& thing : graph.things) {
      if (graph.rooms.size() > thing.room && graph.rooms[thing.room].forced &&
          thing.kind != ThingKind::lever)
        return fail(ErrorCode::does_not_fit,
                    {"in side view nothing is handed over; take `forced` off room ",
                     graph.label(thing.room)});
    }
  }
  if (pads && !options.mend.value_or(true))
    return fail(
        ErrorCode::does_not_fit,
        {"stairs and portals may lie anywhere in a room, so it may need mending to reach them",
         set_to("mend", "true")});
  if (!pads) return set;
  TemplateData own = data_of(set);
  for (Pose& pose : own.poses) {
    if (!own.rooms[pose.design].feature) pose.takes_pad = trials.places_for_pads(pose);
  }
  return TemplateSet(std::make_shared<const TemplateData>(std::move(own)));
}

}  // namespace warren::detail
