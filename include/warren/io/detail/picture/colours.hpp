// The colours of pictures. A key has the colour of its locks.
#pragma once

#include "warren/io/detail/words.hpp"
#include "warren/io/picture_options.hpp"
#include "warren/locks/detail/placing/puzzle.hpp"

namespace warren::detail {

inline constexpr auto tint_words = words("role", "tier", "intensity", "none");

using Colour = std::uint32_t;  // 0xRRGGBB.

inline constexpr Colour paper = 0x12141c;
inline constexpr Colour chalk = 0xf2f0e6;
inline constexpr Colour faded = 0xa9b0c6;
inline constexpr Colour wood = 0xb98a55;
inline constexpr Colour plain_room = 0x3f496b;
inline constexpr Colour dark_wall = 0x242838;    // A wall behind its lit rim.
inline constexpr Colour lost_colour = 0xff7a1a;  // Not red, which is the boss's.
inline constexpr Colour won_colour = 0x6fe58f;

inline std::string css(Colour colour) { return fmt::format("#{:06x}", colour); }

// `parts` of `whole` of the way from one to the other.
constexpr Colour mix(Colour from, Colour to, std::uint32_t parts, std::uint32_t whole) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const std::uint32_t sum = (from >> shift & 255) * (whole - parts) + (to >> shift & 255) * parts;
    mixed |= (sum + whole / 2) / whole << shift;
  }
  return mixed;
}

// Bright colours, each far from those before it. Every further round is a little paler.
constexpr Colour nth_colour(std::size_t index) {
  constexpr std::array<Colour, 8> hues = {0xf07be0, 0xa4e04a, 0xff9440, 0xa98bff,
                                          0x2fc48d, 0xffb0b8, 0x7fdcff, 0xc9b27c};
  return mix(hues[index % 8], 0xffffff, to_u32(index / 8 % 16) * 7 % 16, 24);
}

constexpr Colour tile_colour(Tile tile) {
  constexpr ById<Colour, 12> colours = {paper,    0x939cbe, 0x323a55, 0x323a55, 0x323a55, 0x939cbe,
                                        0x323a55, 0x323a55, 0x323a55, 0x0a0b11, 0x3584d6, 0x7982a3};
  if (tile < Tile::first_custom) return colours[tile];
  return mix(nth_colour(to_size(tile) - to_size(Tile::first_custom) + 2), paper, 1, 4);
}

// Terrain with one of the names that Warren gives looks the part. 0 for any other, and for a chasm.
inline Colour tile_colour(std::string_view name) {
  static constexpr auto names =
      words("deep_water", "cracked_wall", "portal", "lava", "bridge", "shallows", "grass", "rubble",
            "platform", "ladder", "spikes");
  constexpr std::array<Colour, names.size() + 1> colours = {0x1f5fb8, 0x8a7460, 0x9a6bff, 0xc93c1a,
                                                            0xb08a55, 0x4a78ad, 0x3f6b50, 0x5d6078,
                                                            0xc9a26b, 0xe0b84c, 0xe8596a, 0};
  return colours[index_of(name, names)];
}

inline Colour tile_colour(const Legend& legend, Tile tile) {
  const Colour own = tile_colour(legend.name(tile));
  return tile >= Tile::first_custom && (own != 0 || legend.name(tile) == "chasm")
             ? own
             : tile_colour(tile);
}

inline bool is_shortcut(const Graph& graph, Name item) {
  return graph.names[item].starts_with(shortcut_prefix);
}

// Gives out colours in the order of asking. The usual names have theirs on every map.
class Palette {
 public:
  explicit Palette(const Graph& graph) : graph_(graph), by_name_(graph.names.size()) {
    by_name_[Name::small_key][0] = 0xffd23f;
    by_name_[Name::silver_key][0] = 0xd5e2f0;
    by_name_[graph.names.find("gold")][0] = 0xf5a623;  // If absent, that is Name::none.
    by_name_[Name::boss_key][1] = 0xff5566;
    by_name_[Name::crystal][2] = 0x5aa9ff;
    by_name_[Name::normal][role] = plain_room;
    by_name_[Name::junction][role] = tile_colour(Tile::floor);
    by_name_[Name::start][role] = 0x2c7055;
    by_name_[Name::boss][role] = 0x853146;
    by_name_[Name::treasure][role] = 0x7f682b;
    by_name_[Name::shop][role] = 0x226c85;
    by_name_[Name::secret][role] = 0x604391;
  }

  Colour of(ThingKind kind, Name name) {
    if (kind == ThingKind::item && is_shortcut(graph_, name)) return 0x45e0d0;
    Colour& known = by_name_[name][kind];
    if (known == 0) known = nth_colour(things_++);
    return known;
  }

  Colour of(const Room& room, Tint tint) {
    if (tint == Tint::none) return plain_room;
    if (tint == Tint::tier) return of_tier(room.tier);
    if (tint == Tint::intensity) return of_intensity(room.intensity);
    Colour& known = by_name_[room.role][role];
    if (known == 0) known = mix(nth_colour(roles_++), paper, 5, 8);
    return known;
  }

  static Colour of_tier(int tier) {
    constexpr std::array<Colour, 10> tiers = {0x2c7055, 0x226880, 0x3d4f94, 0x63428f, 0x84396c,
                                              0x8b423a, 0x84622e, 0x60702e, 0x485865, 0x5c4a48};
    return tiers[to_size(tier) % tiers.size()];
  }

  static Colour of_intensity(int percent) {
    const std::uint32_t level = to_u32(lesser(percent, 100));
    return level < 50 ? mix(0x22385c, 0x6b3a6e, level, 50)
                      : mix(0x6b3a6e, 0xb8502e, level - 50, 50);
  }

 private:
  static constexpr std::size_t role = 3;

  const Graph& graph_;
  List<ById<Colour, 4>> by_name_;  // By Name, then by ThingKind or as a role.
  std::size_t things_ = 0;
  std::size_t roles_ = 0;
};

// Such as "small key", "hookshot" or "crystal lever".
inline std::string thing_label(const Graph& graph, ThingKind kind, Name name) {
  if (kind == ThingKind::item && name == Name::boss_key) return "boss key";
  return fmt::format("{}{}", graph.names[name], words(" key", "", " lever")[kind]);
}

// Such as "zelda, seed 7".
inline std::string caption_of(const Document& document) {
  const Graph& graph = document.dungeon.graph;
  std::string caption = document.recipe;
  const auto add = [&](std::string_view part) {
    caption += fmt::format("{}{}", caption.empty() ? "" : ", ", part);
  };
  if (!document.seed.empty()) add("seed " + document.seed);
  if (graph.story != Name::none) add(graph.names[graph.story]);
  if (!graph.patterns.empty()) add(graph.names[graph.patterns[0].name]);
  return caption;
}

}  // namespace warren::detail
