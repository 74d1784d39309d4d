// What a recipe will not do with a set of templates, though its designer may expect it.
#pragma once

#include <algorithm>

#include "warren/layout/special_rooms.hpp"
#include "warren/recipes/delve.hpp"
#include "warren/recipes/detail/delve/designs.hpp"
#include "warren/recipes/flow.hpp"
#include "warren/recipes/mixed.hpp"
#include "warren/recipes/temple.hpp"
#include "warren/templates/detail/built_in.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail::config {

template <class Options>
concept HasSpecials = requires(Options options) {
  options.specials;
};

// Whether the recipe could give a room this role.
template <class Options>
bool may_have_role(const Options& options, const std::string& role) {
  const Names names;
  bool may = false;
  for (auto usual = to_u32(Name::start); Name{usual} <= Name::junction; ++usual)
    may = may || names[Name{usual}] == role;
  if constexpr (HasSpecials<Options>) {
    for (const SpecialRoom& special : options.specials)
      may = may || role_named(special.role) == role;
  }
  if constexpr (std::same_as<Options, TempleOptions>)
    may = may || role == "hub" || role == "miniboss";
  if constexpr (std::same_as<Options, FlowOptions>) {
    may = may || options.graph.names.find(role) != Name::none;
  }
  return may;
}

// Why a delve will never have this room or feature, or null.
inline const char* idle_in_delve(const RoomTemplate& room) {
  if (!room.feature) return digging::misfit(room);
  for (const char* role : {"normal", "start", "boss", "junction"}) {
    if (has_role(room, role)) return nullptr;
  }
  return "a delve puts features only in rooms of the roles normal, start, boss and junction";
}

template <class Options>
std::vector<std::string> template_warnings(const Options& options, const TemplateSet& set) {
  std::vector<std::string> warnings;
  for (const TemplateFault& warning : data_of(set).warnings) warnings.push_back(warning.message);
  for (const RoomTemplate& room : set.rooms()) {
    bool pinned = false;
    if constexpr (requires { options.pins; }) {
      pinned = std::find(options.pins.begin(), options.pins.end(), room.name) != options.pins.end();
    }
    if constexpr (std::same_as<Options, FlowOptions>) {
      for (const RoomWish& wish : options.graph.wishes)
        pinned |= std::find(wish.templates.begin(), wish.templates.end(), room.name) !=
                  wish.templates.end();
    }
    if constexpr (std::same_as<Options, MixedOptions>) {
      if (!pinned || room.poses == 1 || room.shape != "free") continue;
      warnings.push_back(say({"the pin \"", room.name, "\" is never mirrored or rotated: mixed ",
                              "takes a room as it is drawn"}));
    } else if constexpr (std::same_as<Options, DelveOptions>) {
      const char* const why = idle_in_delve(room);
      if (why == nullptr || is_built_in(room)) continue;
      warnings.push_back(say({"room \"", room.name, "\" will never appear, as ", why}));
    } else {
      bool wanted = pinned || room.shape == "free";
      for (const std::string& role : room.roles) wanted = wanted || may_have_role(options, role);
      if (wanted) continue;
      warnings.push_back(
          say({"room \"", room.name, "\" will never appear, as no room will have the role \"",
               room.roles[0], "\"", HasSpecials<Options> ? "; add it to specials" : ""}));
    }
  }
  return warnings;
}

}  // namespace warren::detail::config
