// Templates that a delve must have, read from NAME or NAME:FLOOR.
#pragma once

#include <charconv>
#include <system_error>

#include "warren/core/detail/advice.hpp"
#include "warren/recipes/detail/delve/designs.hpp"

namespace warren::detail::digging {

struct Pin {
  std::uint32_t entry = 0;  // In the option's list.
  std::uint32_t design = 0;
  std::optional<int> floor = {};
  std::string_view role = {};

  [[nodiscard]] bool is_vault() const { return role == "vault"; }
};

// Nothing unless the entry names this template, and else what follows the name.
inline std::optional<std::string_view> after_name(std::string_view entry, std::string_view name) {
  if (entry != name && entry.substr(0, entry.rfind(':')) != name) return std::nullopt;
  return entry.substr(name.size());
}

// Without that entry, or any later copy of it.
inline Advice without_pin(const std::vector<std::string>& given, std::size_t entry) {
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (i < entry || given[i] != given[entry]) entries.push_back(given[i]);
  }
  return meaning({"; take it out of pins"}, "pins", listed(entries.data(), entries.size()));
}

// Fills in the pin, or says what is wrong with it.
inline std::string read_pin(std::string_view entry, const TemplateData& data, int floors,
                            Pin& pin) {
  std::optional<std::string_view> rest;
  for (std::uint32_t design = 0; design < data.rooms.size(); ++design) {
    const std::optional<std::string_view> after = after_name(entry, data.rooms[design].name);
    if (!after || (rest && rest->empty())) continue;
    rest = after;
    pin.design = design;
  }
  if (!rest) return "names no template";
  if (!rest->empty()) {
    int floor = -1;
    const char* const end = rest->data() + rest->size();
    if (std::from_chars(rest->data() + 1, end, floor).ptr != end || floor < 0 || floor >= floors)
      return say({"has a floor that is not from 0 to ", floors - 1});
    pin.floor = floor;
  }
  const RoomTemplate& room = data.rooms[pin.design];
  if (room.feature || room.corridor) return "is no room";
  for (const std::string& role : room.roles) {
    if (pin.role.empty() && role != "start" && role != "boss" && role != "junction")
      pin.role = role;
  }
  if (pin.role.empty()) return "is a start, a boss's room or a junction, which a delve digs itself";
  const char* const why = misshapen(room);
  return why == nullptr ? "" : say({"cannot be placed, as ", why});
}

inline Result<List<Pin>> pins_of(const std::vector<std::string>& entries, const TemplateData& data,
                                 int floors) {
  List<Pin> pins;
  List<int> times(data.rooms.size());
  for (const std::string& entry : entries) {
    Pin pin = {to_u32(pins.size())};
    std::string fault = read_pin(entry, data, floors, pin);
    if (fault.empty() && data.rooms[pin.design].uses > 0 &&
        ++times[pin.design] > data.rooms[pin.design].uses)
      fault = "is named more often than its `uses` allows";
    if (!fault.empty())
      return fail(ErrorCode::bad_option,
                  {"the pin \"", entry, "\" ", fault, without_pin(entries, pin.entry)});
    pins.push_back(pin);
  }
  return pins;
}

}  // namespace warren::detail::digging
