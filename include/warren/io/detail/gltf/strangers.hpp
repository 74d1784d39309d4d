// The names in a kit that Warren does not use. Each may be the game's own, or a slip.
#pragma once

#include <fmt/ranges.h>
#include <set>

#include "warren/io/detail/scene/choosing.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/themes.hpp"

namespace warren::detail::gltf {

class Strangers {
 public:
  explicit Strangers(const Kit& kit) {
    Known roles = {"start",    "normal", "boss", "treasure", "shop",   "secret",
                   "junction", "vault",  "hub",  "miniboss", "ambush", "corridor"};
    Known tiles = {"shallows", "lava",       "bridge",       "grass",  "rubble",
                   "chasm",    "deep_water", "cracked_wall", "portal", "inner_door"};
    tiles.insert(tile_names.begin(), tile_names.end());
    const Known keys = {"small",    "silver", "boss_key", "crystal", "vault", "hookshot", "bombs",
                        "flippers", "bow",    "lantern",  "hammer",  "boots", "mirror"};
    Known themes;
    Known props = keys;
    props.insert({"*", "trap"});
    for (const Theme& theme : built_in_themes().themes()) {
      themes.insert(theme.name);
      for (const ThemeProp& prop : theme.props) {
        props.insert(prop.name);
        if (const KitEntry* const entry = building::prop_entry(kit, prop.kind, prop.name))
          props.insert(entry->name);
      }
    }
    for (const std::vector<KitEntry>* const entries : {&kit.roles, &kit.props, &kit.markers}) {
      for (const KitEntry& entry : *entries) {
        for (const KitVariant& variant : entry.variants) {
          for (const std::string& name : variant.themes) judge("theme", name, themes);
          for (const std::string& name : variant.roles) judge("role", name, roles);
          for (const std::string& name : variant.tiles) judge("tile", name, tiles);
          for (const std::string& name : variant.keys) {
            if (!name.starts_with(shortcut_prefix) && !name.starts_with(token_prefix))
              judge("key", name, keys);
          }
        }
      }
    }
    for (const KitEntry& entry : kit.props) {
      if (is_among(entry.name, marker_words) && !props.contains(entry.name)) {
        slips.insert(
            say({in_quotes(entry.name), R"( is a kind of marker; put it under "markers")"}));
      } else if (!entry.name.ends_with("_trap")) {
        judge("prop", entry.name, props);
      }
    }
  }

  std::set<std::string> slips;  // A sentence for each that is like a name of Warren's.
  std::set<std::string> own;    // The rest.

 private:
  using Known = std::set<std::string_view>;

  void judge(std::string_view what, std::string_view name, const Known& known) {
    if (known.contains(name)) return;
    const std::string start = lower_case(name) + "_";
    std::string_view meant;
    std::size_t least = name.size() < 7 ? 2 : 3;
    for (const std::string_view each : known) {
      const std::size_t distance =
          each.starts_with(start) ? 1 : edit_distance(name.substr(0, 32), each);
      if (distance >= lesser(least, each.size())) continue;
      least = distance;
      meant = each;
    }
    if (meant.empty()) {
      own.insert(say({what, " ", in_quotes(name)}));
    } else {
      slips.insert(say({"Warren has no ", what, " ", in_quotes(name), "; did you mean ",
                        in_quotes(meant), "?"}));
    }
  }
};

}  // namespace warren::detail::gltf
