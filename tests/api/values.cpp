// The enumerators, constants and macros, with their types and values.
#include <initializer_list>

#include "everything.hpp"

namespace api {

// Whether the enumerators are 0, 1, 2 and so on, in an enum of that underlying type.
template <class Underlying, class Enum>
constexpr bool counts_up(std::initializer_list<Enum> all) {
  Underlying next = 0;
  for (const Enum each : all) {
    if (each != Enum{next++}) return false;
  }
  return std::is_same_v<std::underlying_type_t<Enum>, Underlying>;
}

template <class Promised, class Declared>
constexpr bool is(const Declared& constant, const Promised& value) {
  return std::is_same_v<Declared, Promised> && constant == value;
}

static_assert(WARREN_VERSION_MAJOR == 1);
static_assert(WARREN_VERSION == 10000 + WARREN_VERSION_MINOR * 100 + WARREN_VERSION_PATCH);
static_assert(std::string_view("v" WARREN_VERSION_STRING).starts_with("v1."));
#if WARREN_VERSION < 10000
#error "WARREN_VERSION must work in the preprocessor"
#endif
static_assert([] {
  WARREN_ASSERT(max_side > 0);
  return true;
}());

// core/
static_assert(counts_up<std::uint8_t>({Side::north, Side::east, Side::south, Side::west}));
static_assert(is<std::array<Side, 4>>(all_sides,
                                      {Side::north, Side::east, Side::south, Side::west}));
static_assert(is<std::array<Point, 8>>(
    all_directions, {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}}));
static_assert(is<int>(max_side, 16'384));
static_assert(is<std::int64_t>(max_tiles, 64 * 1'048'576LL));
static_assert(is<int>(max_rooms, 1'000'000));
static_assert(is<int>(max_floors, 256));
static_assert(is<int>(max_corridor_width, 8));
static_assert(is<int>(max_flow_rooms, 2'000));
static_assert(is<int>(max_flow_links, 4'000));
static_assert(counts_up<std::uint8_t>({ErrorCode::bad_option, ErrorCode::does_not_fit,
                                       ErrorCode::too_large, ErrorCode::bad_input,
                                       ErrorCode::file}));

// model/
static_assert(counts_up<std::uint8_t>({MarkerKind::start, MarkerKind::goal, MarkerKind::key,
                                       MarkerKind::item, MarkerKind::lever, MarkerKind::monster,
                                       MarkerKind::loot, MarkerKind::prop,
                                       MarkerKind::floor_switch}));
static_assert(counts_up<std::uint32_t>({Name::none, Name::start, Name::normal, Name::boss,
                                        Name::treasure, Name::shop, Name::secret, Name::junction,
                                        Name::small_key, Name::silver_key, Name::boss_key,
                                        Name::crystal}));
static_assert(counts_up<std::uint8_t>({RoomShape::box, RoomShape::round, RoomShape::cave,
                                       RoomShape::cross, RoomShape::hall}));
static_assert(counts_up<std::uint8_t>({Shutter::none, Shutter::floor_switch, Shutter::monsters}));
static_assert(counts_up<std::uint8_t>({LinkKind::door, LinkKind::arch, LinkKind::secret,
                                       LinkKind::drop, LinkKind::stairs, LinkKind::portal}));
static_assert(counts_up<std::uint8_t>({ThingKind::key, ThingKind::item, ThingKind::lever}));
static_assert(is<RoomId>(no_room, UINT32_MAX));
static_assert(is<LinkId>(no_link, UINT32_MAX));
static_assert(is<Size>(default_slot_size, {13, 9}));
static_assert(counts_up<std::uint8_t>({Tile::edge, Tile::wall, Tile::floor, Tile::door, Tile::arch,
                                       Tile::secret_door, Tile::drop, Tile::stairs_up,
                                       Tile::stairs_down, Tile::pit, Tile::water, Tile::block}));
static_assert(Tile::first_custom == Tile{128});
static_assert(is<std::uint32_t>(Term::unless, 0));

// layout/
static_assert(counts_up<std::uint8_t>({Placement::farthest, Placement::nearest,
                                       Placement::anywhere}));

// locks/
static_assert(counts_up<std::uint8_t>({Barrier::none, Barrier::wrong_side, Barrier::item,
                                       Barrier::toggle, Barrier::key}));
static_assert(counts_up<std::uint8_t>({Action::go, Action::unlock, Action::take_key,
                                       Action::take_item, Action::flip, Action::warp}));
static_assert(counts_up<std::uint8_t>({Verdict::safe, Verdict::trap, Verdict::unsolvable,
                                       Verdict::unknown}));
static_assert(counts_up<std::uint8_t>({MendKind::add_thing, MendKind::remove_lock,
                                       MendKind::make_two_way, MendKind::force_room}));

// mission/

// query/
static_assert(counts_up<std::uint8_t>({WallPiece::none,
                                       WallPiece::solid,
                                       WallPiece::north,
                                       WallPiece::east,
                                       WallPiece::south,
                                       WallPiece::west,
                                       WallPiece::inner_north_east,
                                       WallPiece::inner_south_east,
                                       WallPiece::inner_south_west,
                                       WallPiece::inner_north_west,
                                       WallPiece::outer_north_east,
                                       WallPiece::outer_south_east,
                                       WallPiece::outer_south_west,
                                       WallPiece::outer_north_west,
                                       WallPiece::north_end,
                                       WallPiece::east_end,
                                       WallPiece::south_end,
                                       WallPiece::west_end,
                                       WallPiece::thin_horizontal,
                                       WallPiece::thin_vertical,
                                       WallPiece::junction,
                                       WallPiece::pillar}));
static_assert(is<std::array<std::uint8_t, 47>>(
    masks_47, {0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,  68,
               69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119, 124,
               125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255}));
static_assert(
    counts_up<std::uint8_t>({FaultKind::malformed, FaultKind::open_wall, FaultKind::rooms_joined,
                             FaultKind::stray_floor, FaultKind::bad_link, FaultKind::door_in_corner,
                             FaultKind::doors_touch, FaultKind::out_of_reach, FaultKind::bad_marker,
                             FaultKind::lake_joins_rooms, FaultKind::unread}));
static_assert(counts_up<std::uint8_t>({Neighbours::four, Neighbours::eight,
                                       Neighbours::eight_skirting}));
static_assert(is<int>(no_region, -1));
static_assert(is<int>(no_distance, INT32_MAX));
static_assert(is<int>(max_distance, INT32_MAX - 1));

// carve/
static_assert(counts_up<std::uint8_t>({CaveMethod::automaton, CaveMethod::walk}));
static_assert(std::is_same_v<decltype(default_template_text), const std::string_view>);
static_assert(std::is_same_v<decltype(free_template_text), const std::string_view>);
static_assert(counts_up<std::uint8_t>({DoorwayUse::either, DoorwayUse::entrance,
                                       DoorwayUse::exit}));

// recipes/

// io/
static_assert(counts_up<std::uint8_t>({Tint::role, Tint::tier, Tint::intensity, Tint::none}));
static_assert(is<std::int64_t>(max_picture_pixels, 32 * 1'048'576LL));
static_assert(counts_up<std::uint8_t>({Collision::none, Collision::rectangles,
                                       Collision::outlines}));
static_assert(counts_up<std::uint8_t>({LockLabel::Form::key, LockLabel::Form::need,
                                       LockLabel::Form::alternatives, LockLabel::Form::unless,
                                       LockLabel::Form::toggle}));

// import/

// config/
static_assert(counts_up<std::uint8_t>({FormatKind::text, FormatKind::picture, FormatKind::tiled}));
static_assert(counts_up<std::uint8_t>({OptionKind::number, OptionKind::flag, OptionKind::size,
                                       OptionKind::place, OptionKind::choice, OptionKind::text,
                                       OptionKind::list, OptionKind::files, OptionKind::file,
                                       OptionKind::interval}));

}  // namespace api
