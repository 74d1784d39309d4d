// Picks the variant of a kit that a piece is built from.
#pragma once

#include <algorithm>
#include <map>

#include "warren/io/detail/picture/prop_drawing.hpp"
#include "warren/io/detail/scene/roles.hpp"
#include "warren/io/kit.hpp"
#include "warren/query/autotile.hpp"

namespace warren::detail::building {

// Its footprint at turn 0.
inline Size unturned(const ScenePiece& piece) {
  return piece.turn % 2 == 0 ? piece.size : Size{piece.size.height, piece.size.width};
}

inline const KitEntry* entry_named(const std::vector<KitEntry>& entries, std::string_view name) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const KitEntry& entry) { return entry.name == name; });
  return found == entries.end() ? nullptr : &*found;
}

// By a marker's whole name; or, for a prop or loot, by the last of its words that has an entry.
inline const KitEntry* prop_entry(const Kit& kit, MarkerKind kind, std::string_view name) {
  const KitEntry* found = entry_named(kit.props, name);
  const bool by_word = kind == MarkerKind::prop || kind == MarkerKind::loot;
  for (std::string rest = by_word ? spaced_words(name) : ""; found == nullptr && !rest.empty();) {
    const std::size_t space = rest.rfind(' ');
    found = entry_named(kit.props, rest.substr(space + 1));
    rest.resize(space == rest.npos ? 0 : space);
  }
  return found;
}

class Chooser {
 public:
  Chooser(const Dungeon& dungeon, const Kit& kit, Seed seed)
      : dungeon_(dungeon), graph_(dungeon.graph), kit_(kit), seed_(seed) {
    for (std::size_t role = 0; role < role_words.size(); ++role)
      by_role_[role] = entry_named(kit.roles, role_words[role]);
  }

  // Null if the kit has nothing for it. A gate may be a door, and any marker go by its kind.
  const KitVariant* choose(const ScenePiece& piece) {
    const KitVariant* found = nullptr;
    const auto look = [&](const KitEntry* entry) {
      if (found == nullptr && entry != nullptr) found = draw(*entry, piece);
    };
    look(by_role_[piece.role]);
    if (piece.role == PieceRole::gate) look(by_role_[PieceRole::door]);
    if (piece.marker == no_marker) return found;
    const Marker& marker = dungeon_.markers[piece.marker];
    look(named(marker));
    if (piece.role == PieceRole::hung) return found;  // A stand-in would be half in the wall.
    if (marker.kind == MarkerKind::prop) look(entry_named(kit_.props, "*"));
    look(entry_named(kit_.markers, marker_words[marker.kind]));
    return found;
  }

  // What opens a link, as a variant's `keys` names it.
  [[nodiscard]] std::string_view key_of(LinkId id) const {
    if (id == no_link) return "";
    const Link& link = graph_.links[id];
    return graph_.names[link.key != Name::none ? link.key
                        : link.needs.count > 0 ? graph_.needs_of(link)[0]
                                               : link.toggle];
  }

 private:
  const KitEntry* named(const Marker& marker) {
    const auto [known, is_new] = by_name_.try_emplace({marker.kind, marker.name});
    if (is_new) known->second = prop_entry(kit_, marker.kind, graph_.names[marker.name]);
    return known->second;
  }

  // Twice the conditions that it has, and one more if it is of the piece's size; or -1.
  [[nodiscard]] int rank_of(const KitVariant& variant, const ScenePiece& piece) const {
    const Room* const room = piece.room == no_room ? nullptr : &graph_.rooms[piece.room];
    int rank = variant.size.value_or(piece.role == PieceRole::stairs ? Size{1, 2} : Size{1, 1}) ==
                       unturned(piece)
                   ? 1
                   : 0;
    const auto meets = [&](const auto& allowed, const auto& value) {
      rank += allowed.empty() ? 0 : 2;
      return allowed.empty() || is_among(value, allowed);
    };
    const bool holds =
        meets(variant.roles, room != nullptr ? graph_.names[room->role] : "corridor") &&
        meets(variant.themes, graph_.names[room != nullptr ? room->theme : Name::none]) &&
        meets(variant.tiles, dungeon_.legend.name(piece.tile)) &&
        meets(variant.keys, key_of(piece.link)) && meets(variant.floors, piece.at.floor);
    return holds ? rank : -1;
  }

  // By the tile's place in the whole, so that windows onto an endless dungeon agree.
  const KitVariant* draw(const KitEntry& entry, const ScenePiece& piece) {
    int best = 0;
    int total = 0;
    tied_.clear();
    for (const KitVariant& variant : entry.variants) {
      const int rank = rank_of(variant, piece);
      if (rank < best) continue;
      if (std::exchange(best, rank) < rank) {
        tied_.clear();
        total = 0;
      }
      tied_.push_back(&variant);
      total += variant.weight;
    }
    if (tied_.size() < 2) return tied_.empty() ? nullptr : tied_[0];
    const Coordinates window = dungeon_.window.value_or(Coordinates{});
    const auto in_whole = [](std::int64_t slot, int side, int tile) {
      return static_cast<std::int64_t>(static_cast<std::uint64_t>(slot) * to_u32(side) +
                                       static_cast<std::uint64_t>(tile));
    };
    int roll = tile_variant(seed_.split(piece.at.floor).split(4 * to_int(piece.role) + piece.turn),
                            in_whole(window.x, dungeon_.slot_size.width, piece.at.x),
                            in_whole(window.y, dungeon_.slot_size.height, piece.at.y), total);
    for (const KitVariant* const variant : tied_) {
      roll -= variant->weight;
      if (roll < 0) return variant;
    }
    return tied_.back();
  }

  const Dungeon& dungeon_;
  const Graph& graph_;
  const Kit& kit_;
  Seed seed_;
  ById<const KitEntry*, role_words.size()> by_role_ = {};
  std::map<std::pair<MarkerKind, Name>, const KitEntry*> by_name_;
  std::vector<const KitVariant*> tied_;
};

}  // namespace warren::detail::building
