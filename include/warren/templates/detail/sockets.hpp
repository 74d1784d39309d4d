// Finds doorways that no other in the set could ever meet.
#pragma once

#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

// Whether one of the rooms `among` has doorways with no socket, and so have others, but of no width
// that it has.
inline bool has_odd_width(View<const RoomTemplate> rooms, View<const std::uint32_t> among) {
  if (among.empty()) return false;
  struct Takers {
    int count = 0;
    const RoomTemplate* last = nullptr;
  };
  List<Takers> by_width;
  Takers all;
  for (const RoomTemplate& room : rooms) {
    for (const Doorway& way : room.doorways) {
      if (way.anywhere) return false;
      if (!way.socket.empty()) continue;
      by_width.resize(greater(by_width.size(), to_size(way.width + 1)));
      for (Takers* takers : {&all, &by_width[way.width]})
        takers->count += std::exchange(takers->last, &room) != &room ? 1 : 0;
    }
  }
  for (const std::uint32_t design : among) {
    int most = 0;
    for (const Doorway& way : rooms[design].doorways)
      most = greater(most, way.socket.empty() ? by_width[way.width].count : 0);
    if (most == 1 && all.count > 1) return true;
  }
  return false;
}

class Sockets {
 public:
  // `place()` begins the message, should there be one.
  template <class Place>
  void add(const Doorway& way, std::uint32_t design, Place place) {
    if (way.socket.empty()) return;
    const std::size_t kind = to_size(kinds_.intern(say({way.width, " ", way.socket})));
    partners_.resize(kinds_.size());
    for (const DoorwayUse use : {DoorwayUse::either, DoorwayUse::entrance, DoorwayUse::exit}) {
      if (use == way.use && use != DoorwayUse::either) continue;
      Partners& partners = partners_[kind][use];
      partners = {lesser(partners.first, design), design};
    }
    Partners& own = partners_[kind][3 + to_size(way.use)];
    if (std::exchange(own.last, design) != design) plugs_.push_back({way, kind, design, place()});
  }

  // A socket that only another copy of its own room has is likely a slip of the pen.
  void report(TemplateData& data) const {
    for (const auto& [way, kind, design, place] : plugs_) {
      const Partners partners = partners_[kind][way.use];
      const bool none = partners.first == Partners().first;
      if (!none && (partners.first != design || partners.last != design)) continue;
      const RoomTemplate& room = data.rooms[design];
      const char* const wanted = way.use == DoorwayUse::entrance ? "exit"
                                 : way.use == DoorwayUse::exit   ? "entrance"
                                                                 : "doorway";
      const bool never = none || room.uses == 1;
      (never ? data.faults : data.warnings)
          .push_back({room.name,
                      say({place, "the socket \"", way.socket, "\" can ",
                           never ? "never meet its like" : "meet only a copy of this room",
                           "; no other room has a matching ", wanted, ", ", way.width, " wide"})});
    }
  }

 private:
  // The first and the last template of some sort.
  struct Partners {
    std::uint32_t first = UINT32_MAX;
    std::uint32_t last = UINT32_MAX;
  };
  struct Plug {
    Doorway way;
    std::size_t kind;
    std::uint32_t design;
    std::string place;
  };

  Names kinds_;  // Each a width and a socket.
  // By kind. The first three could meet a doorway of each use, and the last three have one.
  List<ById<Partners, 6>> partners_;
  List<Plug> plugs_;
};

}  // namespace warren::detail
