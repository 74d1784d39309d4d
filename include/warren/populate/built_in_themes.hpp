// The themes that `furnish` uses unless given others. They are part of what a seed gives. They hold
// only props and open spots: what fills those is the game's.
#pragma once

#include "warren/core/detail/standard.hpp"

namespace warren {

// As text, to copy and make your own.
inline constexpr std::string_view built_in_theme_text = detail::literal(R"(; Warren's own themes.
spot m monster
spot $ loot
prop T table
prop c chair seat
prop s stool seat
prop o barrel
prop x crate
prop k sack
prop U statue
prop I pillar
prop Y brazier
prop i candles flat
prop t torch hung
prop b banner hung
prop rug flat
prop bones flat
prop cobweb flat
prop rubble flat
prop moss flat
prop puddle flat

theme library in rooms weight 4
  prop B bookshelf front
  prop L lectern front
  prop G globe
  prop books flat
  centre under rug
    | cTc | cTTc | -c- | L |
    | cTc | cTTc | -T- |
    | cTc |      | -c- |
  corner globe count 0..2
  wall bookshelf least 3
  rows margin 2
    | BBB | BB |
  corner candles
  scatter books by table lectern count 1

theme barracks in rooms weight 4
  prop B bed 1x2 front
  prop l locker
  prop W weapon_rack front
  wall least 2
    | Bl | B |
    | B- | B |
  centre
    | sTs | sTTs |
  wall weapon_rack count 2
  wall banner gap 3 count 2

theme dining_hall in rooms weight 4 tiles 20..
  prop H hearth 2x1 front
  prop h hearth front
  rows least 1
    | cTc | cTc | cTc | cTc | cT |
    | cTc | cTc | cTc |     | cT |
    | cTc | cTc |
    | cTc |
  focus
    | ## | # |
    | HH | h |
  corner barrel
  wall barrel count 1 per_tiles 10
  wall banner gap 2 count 4

theme kitchen in rooms weight 3 tiles ..90
  prop O oven front
  prop C counter front
  prop K cauldron
  prop M meat hung
  focus least 1
    | ##### | ###### | ### | #### | # |
    | COKOC | COKKOC | OKO | COOC | O |
  centre
    | TTT | TT | K |
  corner
    | ok | k |
    | k- |
  wall count 4 gap 2
    | CCC | CC |
  rows count 1 per_tiles 30
    | TT | T |
  wall barrel sack gap 1 count 1 per_tiles 12
  wall meat gap 1 count 4

theme storeroom in rooms weight 4
  prop S shelf front
  corner
    | xxo | xo | x |
    | xk- | k- |
    | o-- |
  rows
    | xx | xo | x |
    | xx |
  wall gap 1
    | ooo | SS | o |
  scatter sack by crate barrel count 1..2

theme forge in rooms weight 3
  prop F furnace 2x1 front
  prop f furnace front
  prop C coal
  prop A anvil
  prop q trough
  prop w workbench 2x1 front
  prop W weapon_rack front
  prop l tools hung
  focus least 1
    | #### | ### | # |
    | CFFC | CfC | f |
  rows count 1 per_tiles 28
    | A | A |
    | q |
  wall workbench count 2
  corner coal barrel count 2
  wall gap 1
    | WW | W |
  wall tools gap 2 count 2

theme shrine in rooms weight 3 tiles 16..
  prop A altar 2x1 front
  prop a altar front
  prop p pew front
  focus least 1 under rug
    | iAAi | iai | a |
    | .... | ... |
  aisle rug
  rows
    | ppp | pp | p |
  corner statue
  wall pillar gap 1 count 1 per_tiles 10
  wall torch gap 3 count 4

theme crypt in rooms weight 4
  prop C coffin 1x2 front
  prop u urn
  focus
    | iUi | iUUi |
  rows coffin count 1 per_tiles 9
  corner urn
  wall gap 1
    | C |
    | C |
  wall urn gap 1 count 1 per_tiles 12
  corner cobweb
  scatter bones by coffin count 1..2

theme prison in rooms weight 3 tiles 16..
  prop = bars
  prop ~ straw flat
  prop C cage
  prop u bucket
  prop h chains hung
  corner least 1
    | -h-- | -h- | C |
    | ~mu= | ~m= |
    | ...= | ..= |
    | =.== | =.= |
  centre
    | sTs | C |
  wall cage gap 1 count 1 per_tiles 8
  wall chains gap 2 count 4

theme laboratory in rooms weight 3
  prop P circle 4x4 flat
  prop O circle 3x3 flat
  prop Q circle 2x2 flat
  prop S still front
  prop C cabinet front
  prop K cauldron
  prop B bookshelf front
  centre
    | i---i | PPPP | OOO | QQ |
    | -OOO- | PPPP | OOO | QQ |
    | -OOO- | PPPP | OOO |
    | -OOO- | PPPP |
    | i---i |
  focus least 1
    | CSKSC | CSSC | SKS | S |
  corner cauldron count 2
  wall gap 1
    | CSSC | BCB | SC | C |
  rows count 1 per_tiles 24
    | sTT | sT |

theme throne_room in rooms roles boss miniboss
  prop K throne front
  prop A armour front
  focus least 1 under rug
    | YKY | YKKY | K |
    | ... | .... |
  aisle rug
  aisle pillar margin 1
  corner statue
  wall armour gap 1
  wall banner gap 1

theme treasury in rooms roles treasure vault secret
  prop C chest front
  prop g gold flat
  prop P pedestal
  prop u urn
  focus
    | UC$CU | UCCU | C$C | C |
  corner
    | ug | u |
    | g- |
  rows pedestal count 4 gap 2
  wall gap 1
    | CC | C |
  wall gold count 4
  rows urn gap 2 count 1 per_tiles 14

theme shop in rooms roles shop
  prop C counter
  prop S shelf front
  focus
    | SSS | SSSS | SS |
    | ... | .... |
    | CCC | CCCC |
  centre under rug
    | -T- | -TT- |
    | --- | ---- |
  corner
    | xo | o |
    | k- |
  wall shelf

theme courtyard in rooms roles normal start hub junction weight 2
  prop F fountain 2x2
  prop f fountain
  prop p plant
  prop n bench front
  centre
    | FF | f |
    | FF |
  corner
    | Up | p |
    | p- |
  rows pillar gap 2 count 1 per_tiles 14
  wall gap 1
    | pnnp | pnp | p |
  rows plant gap 1 count 1 per_tiles 12
  wall banner gap 2 count 2

theme camp in caves tiles ..300 weight 3
  prop F campfire
  prop l log
  prop A tent 2x2 front
  prop r bedroll 1x2 flat
  centre least 1
    | r-l-r | lFl | F |
    | r.F.r |
    | --l-- |
  wall tent gap 1 count 1 per_tiles 24
  corner crate barrel sack count 1 per_tiles 6
  wall bedroll gap 1 count 2

theme grotto in caves tiles ..300 weight 3
  prop M mushroom
  prop C crystal
  prop S stalagmite
  centre
    | -C- | CC | C |
    | CCC | CC |
    | -C- |
  corner mushroom count 1 per_tiles 6
  wall crystal gap 2 count 1 per_tiles 16
  wall stalagmite gap 1 count 1 per_tiles 12
  wall moss count 1 per_tiles 14

theme mine in caves tiles ..300 weight 2
  prop C cart
  prop R ore
  prop H timber
  prop rails flat
  prop lantern hung
  focus cart
  aisle rails
  aisle timber gap 2
  corner ore count 1 per_tiles 6
  wall cart crate gap 3 count 1 per_tiles 20
  wall lantern gap 4 count 1 per_tiles 24

theme den in caves tiles ..300 roles normal boss weight 2
  prop N nest 2x2
  prop n nest
  prop e eggs flat
  prop R boulder
  centre
    | eNNe | ene | n |
    | eNNe |
  corner boulder count 1 per_tiles 6
  wall nest gap 3 count 1 per_tiles 18
  corner cobweb count 1 per_tiles 16
  scatter bones by nest count 1 per_tiles 24

; A cave that is a whole level has a little of each, here and there.
theme cavern in caves tiles 301..
  prop F campfire
  prop l log
  prop A tent 2x2 front
  prop r bedroll 1x2 flat
  prop N nest 2x2
  prop e eggs flat
  prop C crystal
  prop M mushroom
  prop S stalagmite
  prop R boulder
  scatter per_tiles 900 gap 8
    | AA-AA | r-l-r |
    | AA-AA | r.F.r |
    | ..l.. | --l-- |
    | r.F.r |
    | r-l-r |
  scatter per_tiles 900 gap 8
    | eNNe |
    | eNNe |
  wall crystal mushroom stalagmite boulder loose gap 4 count 1 per_tiles 45
  scatter stalagmite boulder per_tiles 150 gap 3
  scatter crystal by crystal per_tiles 60
  scatter mushroom by mushroom per_tiles 45
  scatter stalagmite by stalagmite per_tiles 70
  scatter rubble by boulder per_tiles 70
  scatter moss by mushroom moss per_tiles 40
  scatter crate barrel by tent crate per_tiles 400
  scatter bones by nest eggs per_tiles 400
  scatter puddle per_tiles 200

theme lit_passage in corridors weight 3
  wall torch gap 5 loose count 1 per_tiles 5
  scatter rubble per_tiles 16

theme old_passage in corridors
  wall torch gap 8 loose count 1 per_tiles 14
  scatter cobweb bones rubble per_tiles 7 gap 1

theme damp_passage in corridors
  scatter moss puddle per_tiles 5
)");

}  // namespace warren
