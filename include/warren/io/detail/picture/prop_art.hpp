// What each prop looks like from above, facing south, on 24 units to a tile.
#pragma once

#include "warren/io/detail/picture/colours.hpp"

namespace warren::detail {

// How a drawing fills a footprint.
enum class ArtFit : std::uint8_t {
  turned,   // Stretched over it, and turned by the facing.
  upright,  // It has no front, and is best known from one side.
  strewn,   // With no facing, each is turned its own way.
  // The rest are drawn on every tile of it.
  row,    // Joins its like to the left and the right.
  patch,  // Joins its like all round.
  fence,  // Joins walls too.
  track,  // Runs the long way.
};

// Shapes go from back to front, each ended by a semicolon. A shape is a form, an ink and numbers.
// A form in capitals has a dark outline.
//
//   r  rectangles: left top right bottom ...       o  discs: radius x y x y ...
//   j  a rectangle that reaches what it joins      l  a line: width x y x y ...
//   p  a polygon: x y x y ...                      s  strokes: width, then x y x y for each
//
// Before the form, | adds the mirror image and + all four turns. With < or > the shape is only at
// a free left or right end, and with ^ it is on each side that is joined, drawn as for the north.
struct PropArt {
  std::string_view name;
  std::string_view shapes;
  ArtFit fit = ArtFit::turned;
  Size tiles = {1, 1};
};

// Whatever has the ink F sheds light. The ink * is that light, and ? is a colour from the name.
inline constexpr std::string_view prop_inks = "kdwtiGgsmcyhnuprRbaeElvVfF*";
inline constexpr std::array<Colour, prop_inks.size()> prop_colours = {
    0x1b1a22, 0x5f3d23, 0x9a6636, 0xd2a263,                      // Black, and three woods.
    0x596070, 0x6f6d74, 0x9799a3, 0xc3ccd9, 0xd3d0c8, 0xf6f1e1,  // Iron, stones, steel, marble.
    0xf5c542, 0xd9bb62, 0xc7ad84, 0xc4693a, 0xeb9f98,            // Gold, hay, linen, clay, pink.
    0xbb343c, 0x822433, 0x3f78c8, 0x93e0f2,                      // Reds and blues.
    0x55a44e, 0x356e40, 0xa5ec68, 0x7d49bd, 0xd7aeff,            // Greens and violets.
    0xff8324, 0xffe98a, 0xffb450};

inline constexpr PropArt plain_furniture = {"", "Rw 2 3 22 21;r? 4 5 20 19;"};
inline constexpr PropArt plain_plaque = {"", "Rw 3 6 21 18;r? 4 7 20 17;"};
inline constexpr PropArt firelight = {"", "o* 12 12 12;o* 10 12 12;o* 8 12 12;o* 6 12 12;"};

// For what hangs, the wall's face runs across the middle.
inline constexpr PropArt prop_arts[] = {
    {"altar",
     "Rg 1 3 23 21;rc 2 4 22 18;rr 8 3 16 22;ry 8 20 16 22;sy 2 12 7 12 16 10 10 14 10;"
     "|Oy 2 5 10;|oF 1 5 10;"},
    {"anvil",
     "Od 9 12 14;Pi 9 10 17 10 16 15 20 20 6 20 10 15;Ps 1 6 23 5 23 10 18 12 8 12;sc 1 5 7 21 6;",
     ArtFit::upright},
    {"armour",
     "Rd 5 20 19 23;|Lg 3 10 15 9 20;|Lg 3 6 10 5 16;Ps 7 9 17 9 15 17 9 17;|Os 3 6 10;Os 4 12 6;"
     "sk 1 9 6 15 6 12 6 12 9;lr 3 12 2 15 2;Pb 15 12 23 12 23 17 19 21 15 17;oy 1 19 15;"},
    {"banner", "Pb 5 6 19 6 19 23 12 18 5 23;py 12 8 16 12 12 16 8 12;Ly 2 3 5 21 5;"},
    {"barrel", "Ow 10 12 12;oi 9 12 12;ot 7 12 12;sw 1 9 6 9 18 12 5 12 19 15 6 15 18;od 1 14 10;"},
    {"bars", "Js 10 10 14 14;Oi 3 12 12;^Oi 2 12 4;os 1 12 12;", ArtFit::fence},
    {"bed",
     "Rw 2 1 22 46;rc 4 4 20 20;Rc 6 6 18 12;Rb 3 17 21 43;ra 3 17 21 21;Rd 2 1 22 3 2 44 22 46;",
     ArtFit::turned,
     {1, 2}},
    {"bedroll",
     "RE 4 8 20 44;re 5 19 19 43;rn 4 17 20 21;Ln 7 7 8 17 8;sE 1 5 29 19 29 5 36 19 36;",
     ArtFit::turned,
     {1, 2}},
    {"bench", "|Rd 3 6 5 18;Rt 1 8 23 16;sw 1 1 12 23 12;"},
    {"bones",
     "Sn 2 4 20 19 14 7 13 19 21;on 2 3 20 20 14 20 21;Om 5 10 7;rm 7 10 13 14;ok 1 8 8 12 8;"
     "sk 1 9 12 9 13 11 12 11 13;",
     ArtFit::upright},
    {"books",
     "Pr 3 5 11 2 14 11 6 14;Pe 14 4 21 6 19 13 12 11;Pb 6 13 21 13 21 22 6 22;"
     "rc 7 13 13 21 14 13 20 21;sg 1 9 16 11 16 9 18 11 18 16 16 18 16 16 18 18 18;",
     ArtFit::strewn},
    {"bookshelf",
     "Jw 1 1 23 19;rk 1 3 23 16;rr 2 5 5 16 16 7 19 16;rb 5 7 8 16 19 4 22 16;ry 8 4 10 16;"
     "re 10 6 13 16;rc 13 5 16 16;ry 2 8 5 9 19 7 22 8 10 12 13 13;rt 0 16 24 18;",
     ArtFit::row},
    {"boulder", "PG 2 10 7 3 16 2 22 9 21 18 14 22 5 20;pg 4 10 8 4 15 3 19 9 13 14 7 15;",
     ArtFit::strewn},
    {"brazier",
     "+Ly 2 5 5 8 8;Oi 9 12 12;ok 7 12 12;pf 12 3 14 9 17 7 18 14 15 18 9 18 6 14 8 8 10 10;"
     "pF 12 9 15 15 12 18 9 15;",
     ArtFit::upright},
    {"bucket", "Ow 6 12 13;ob 4 12 13;oa 1 11 12;ls 1 5 13 7 6 12 4 17 6 19 13;"},
    {"cabinet",
     "Rd 1 1 23 19;rk 3 3 21 16;sc 2 6 6 6 10 12 5 12 10 18 6 18 10;ol 3 6 12;oV 3 12 12;"
     "oa 3 18 12;rw 1 16 23 19;"},
    {"cage",
     "Rk 3 3 21 21;rh 5 16 19 20;oc 3 12 13;ss 1 7 3 7 21 10 3 10 21 14 3 14 21 17 3 17 21;"
     "+Lg 2 3 3 21 3;"},
    {"campfire",
     "+Og 2 12 3 18 5 6 5;ok 7 12 12;|Lw 3 6 17 18 9;pf 12 3 14 9 17 7 17 14 12 18 7 14 8 8 10 10;"
     "pF 12 9 15 14 12 17 9 14;",
     ArtFit::upright},
    {"candles",
     "Rc 5 13 8 20 11 9 14 18 16 14 19 21;sf 3 6 9 6 10 12 5 12 6 17 10 17 11;"
     "oF 1 6 10 12 6 17 11;",
     ArtFit::upright},
    {"cart",
     "|Rk 4 2 9 22;Rg 1 4 23 20;rd 3 6 21 18;OG 3 7 10 12 14 17 10 7 14 17 14 12 9;"
     "oy 2 9 11 16 13;oy 1 13 8 6 15;"},
    {"cauldron",
     "+of 3 6 6;|Ri 1 10 4 14;Oi 9 12 12;ok 8 12 12;oe 6 12 12;ol 2 10 10;ol 1 15 13 11 15;"},
    {"chains", "|Ri 4 8 10 12;|sg 2 7 11 7 17;|os 1 7 11 7 14;|Os 3 7 19;|ok 2 7 19;"},
    {"chair", "Rw 6 7 18 19;rt 8 9 16 17;Ld 3 6 6 18 6;"},
    {"chest", "Rw 3 5 21 19;rt 3 7 21 10;sd 1 3 14 21 14;|ry 5 5 7 19;Ry 10 13 14 18;ok 1 12 15;"},
    {"circle",
     "+lV 1 24 2 30 3 35 5 40 8 43 13 45 18 46 24;+lv 2 24 6 31 7 37 11 41 17 42 24;"
     "la 1 24 6 35 39 7 18 41 18 13 39 24 6;+oV 2 24 3 39 9;oV 2 24 24;",
     ArtFit::upright,
     {2, 2}},
    {"coal",
     "Pk 2 19 5 10 11 4 18 8 22 18 13 22;pi 7 11 11 7 12 12;pi 14 10 18 12 15 15;"
     "pi 5 17 9 14 11 19;pG 13 17 18 16 16 20;of 1 12 14;",
     ArtFit::strewn},
    {"cobweb",
     "+sm 1 12 12 12 1 12 12 21 3;+lg 1 12 3 15 6 18 6 18 9 21 12;+lg 1 12 7 15 9 17 12;"},
    {"coffin",
     "Pg 8 2 16 2 22 13 18 46 6 46 2 13;pm 9 4 15 4 20 13 16 44 8 44 4 13;"
     "sG 2 12 10 12 32 7 16 17 16;",
     ArtFit::turned,
     {1, 2}},
    {"counter", "Jd 2 4 22 20;jt 4 6 20 18;jw 8 10 16 14;Oy 2 10 11 14 13;", ArtFit::patch},
    {"crate", "Rt 2 2 22 22;rw 5 5 19 19;|St 3 6 6 18 18;+od 1 4 4;"},
    {"crystal",
     "Pv 2 9 7 11 11 21 6 21;Pb 22 7 21 14 17 21 12 21 17 10;Pa 12 1 16 7 14 22 10 22 8 7;"
     "pc 12 1 12 20 10 7;sV 1 4 11 8 19;",
     ArtFit::upright},
    {"desk",
     "Rw 2 3 46 21;rE 11 5 36 19;Rc 15 7 23 17 24 7 32 17;"
     "sg 1 17 10 21 10 17 13 21 13 26 10 30 10 26 13 30 13;ok 2 40 15;lc 2 40 14 43 7;Oc 2 6 9;"
     "oF 1 6 9;",
     ArtFit::turned,
     {2, 1}},
    {"dummy",
     "Sw 2 2 11 22 11 12 12 12 22 8 22 16 22;Lh 8 12 12 12 15;On 4 12 5;or 3 12 14;oc 1 12 14;",
     ArtFit::upright},
    {"eggs", "Oc 4 8 9 16 11 10 17;oc 3 8 7 16 9 10 15;oe 1 7 8 17 12 11 17 15 9;",
     ArtFit::upright},
    {"fountain",
     "Om 22 24 24;og 19 24 24;ob 18 24 24;+la 1 17 11 24 9 31 11;+sa 2 24 24 32 16;Om 6 24 24;"
     "oa 4 24 24;oc 2 24 24;",
     ArtFit::upright,
     {2, 2}},
    {"furnace",
     "RG 1 1 23 22;sk 1 1 5 23 5 6 1 6 5 18 1 18 5 12 1 12 5;pk 4 22 4 11 8 7 16 7 20 11 20 22;"
     "pr 5 22 5 12 9 8 15 8 19 12 19 22;pf 6 22 7 13 10 15 12 10 14 15 17 13 18 22;"
     "pF 9 22 12 15 15 22;si 1 8 17 8 22 12 17 12 22 16 17 16 22 4 17 20 17;"},
    {"globe",
     "Sw 2 12 17 12 21 8 22 16 22;Oy 8 12 10;ob 7 12 10;pe 7 7 12 4 13 8 10 10 11 14 8 12;"
     "pe 15 9 18 9 16 15 14 13;",
     ArtFit::upright},
    {"gold",
     "Py 3 17 8 9 13 6 18 11 21 18 12 20;Oy 2 4 7 20 6 20 20 5 20 10 14 15 13 12 9;"
     "oc 1 12 8 9 13;or 2 14 17;oa 1 7 16;",
     ArtFit::strewn},
    {"hearth",
     "Rg 1 1 23 20;rk 5 6 19 20;|su 2 3 8 3 10 3 14 3 17;Lw 3 7 18 17 18;"
     "pf 7 17 8 10 10 12 12 7 14 12 16 9 17 17;pF 10 17 12 12 14 17;Rw 1 1 23 4;"},
    {"keg",
     "Rd 2 6 22 15;Pw 7 2 17 2 20 7 20 14 17 19 7 19 4 14 4 7;st 1 9 3 9 18 15 3 15 18 12 3 12 18;"
     "si 2 5 6 19 6 5 15 19 15;Sy 2 12 20 12 22;"},
    {"lantern", "Si 2 12 8 12 13;Pi 9 12 15 12 17 15 16 22 8 22 7 15;rF 9 15 15 21;of 1 12 18;"},
    {"lectern",
     "Rd 9 14 15 22;Pw 3 4 21 4 19 18 5 18;|Pc 5 6 12 7 12 16 6 15;|sg 1 7 9 10 9 8 12 10 12;"
     "sr 1 12 7 12 20;"},
    {"locker", "RE 4 4 20 17;re 4 6 20 9;|rg 6 4 8 17;Rs 11 13 13 16;"},
    {"log", "Lw 9 6 12 18 12;sd 1 4 10 12 10 8 14 15 14;Ot 4 18 12;ow 2 18 12;ot 1 18 12;"},
    {"meat",
     "Li 2 2 8 22 8;sc 2 7 8 7 14;Pr 7 12 11 18 10 22 4 22 3 18;op 2 7 19;"
     "Su 3 15 11 15 14 15 17 15 21 20 11 20 17;"},
    {"moss", "oE 5 8 9 15 14;oE 3 17 6 6 18;oe 2 8 8 14 15 17 12;oe 1 17 6 6 18 11 11 21 20;",
     ArtFit::strewn},
    {"mushroom",
     "Sc 3 9 12 9 20;Sc 2 18 17 18 21;Pr 1 12 3 6 9 3 15 6 17 12;oc 1 6 8 10 6 13 10;"
     "PV 13 17 15 13 18 12 21 13 23 17;oc 1 18 15;",
     ArtFit::upright},
    {"nest", "Ow 10 12 12;+sh 1 4 7 14 2 8 3 21 7 5 8 10 5;od 6 12 12;Oc 2 10 10 14 11 11 14;"},
    {"ore",
     "PG 2 17 5 7 12 3 20 7 22 18 12 22;pg 6 8 12 4 17 8 11 12;Py 6 14 9 12 10 16 7 17;"
     "Py 14 9 18 10 16 13;Py 13 16 17 16 16 19 13 19;",
     ArtFit::strewn},
    {"oven",
     "Ri 1 1 23 21;ok 4 7 8 17 8;Ou 4 7 8;oh 3 7 8;Os 3 17 8;sk 2 19 10 22 13;rk 5 15 19 21;"
     "rf 6 17 18 21;rF 9 19 15 21;"},
    {"pedestal", "Rg 4 4 20 20;Rm 6 6 18 18;Pa 12 6 17 11 12 18 7 11;pc 12 6 12 11 7 11;",
     ArtFit::upright},
    {"pew", "Jw 1 6 23 17;jr 3 10 21 16;Jd 1 5 23 8;<Rt 1 5 3 18;>Rt 21 5 23 18;", ArtFit::row},
    {"pillar", "Rg 2 2 22 22;Om 9 12 12;+sg 1 12 4 12 6 17 7 16 8;oc 5 12 12;"},
    {"plant",
     "Ou 7 12 12;+PE 12 12 14 4 21 3 20 10;+Pe 12 12 9 6 12 1 15 6;op 2 12 12;oy 1 12 12;"},
    {"puddle", "lb 9 8 11 15 14;ob 4 14 9;ob 2 5 19;sa 1 7 10 11 9 13 15 17 14;", ArtFit::strewn},
    {"rails", "Rw 3 3 5 21 11 3 13 21 19 3 21 21;rk 0 6 24 9 0 16 24 19;rs 0 6 24 8 0 16 24 18;",
     ArtFit::track},
    {"rubble",
     "Pg 4 8 9 5 12 9 7 12;PG 13 13 19 12 20 18 15 19;Pg 5 17 9 16 9 20 6 20;og 1 17 6 12 21 20 9;",
     ArtFit::strewn},
    {"rug", "jR 1 1 23 23;jh 3 3 21 21;jR 4 4 20 20;pr 12 7 17 12 12 17 7 12;", ArtFit::patch},
    {"sack",
     "Pn 8 2 16 2 14 7 10 7;Pn 10 7 14 7 19 12 20 19 17 22 7 22 4 19 5 12;sd 2 9 7 15 7;"
     "st 1 9 11 8 17 15 12 16 18;",
     ArtFit::upright},
    {"shelf",
     "Jw 1 1 23 19;rd 1 3 23 16;Ou 3 5 11;Rn 10 6 15 14;Le 4 19 10 19 13;sc 2 19 5 19 7;"
     "oy 1 5 11;rt 0 16 24 18;",
     ArtFit::row},
    {"stalagmite",
     "PG 14 20 19 8 23 20;PG 1 21 4 12 8 21;Pg 5 21 11 1 18 21 12 23;pm 6 20 11 2 11 22;",
     ArtFit::upright},
    {"statue",
     "RG 2 2 22 22;|Pm 11 10 3 4 4 12 9 16;Pc 9 9 15 9 17 21 7 21;Oc 3 12 6;sg 1 12 12 12 20;"},
    {"still",
     "Rw 1 3 23 21;la 1 7 9 7 5 17 5 17 11;Oa 5 7 14;ol 4 7 14;oc 1 6 12;Pa 16 9 18 9 22 19 12 19;"
     "pv 15 13 19 13 21 18 13 18;"},
    {"stool", "+od 2 8 8;Ot 5 12 12;ow 2 12 12;"},
    {"straw",
     "pw 3 9 12 4 21 8 20 18 10 21 4 17;"
     "sh 2 3 9 15 5 5 13 20 8 3 17 17 12 9 20 21 15 8 5 12 18 15 8 19 19;",
     ArtFit::strewn},
    {"table", "Jw 2 2 22 22;jt 3 3 21 21;Oc 4 11 13;ou 2 11 13;Os 2 18 7;oR 1 18 7;",
     ArtFit::patch},
    {"target", "|Ld 2 5 22 10 12;Oh 10 12 11;oc 8 12 11;or 6 12 11;oc 4 12 11;or 2 12 11;"},
    {"tent",
     "|sn 1 2 2 8 8 2 46 8 38;Pn 6 5 24 2 42 5 42 42 24 36 6 42;pt 24 2 42 5 42 42 24 36;"
     "Pw 6 42 24 33 42 42 24 45;pk 18 44 24 34 30 44;sd 2 24 2 24 33;|su 2 14 5 14 37;",
     ArtFit::turned,
     {2, 2}},
    {"throne",
     "Py 2 1 7 4 12 1 17 4 22 1 21 22 3 22;Rv 7 7 17 11;Rv 7 13 17 21;rV 9 15 15 19;|Oy 2 4 20;or "
     "1 12 4;"},
    {"timber", "+Ld 3 3 3 9 9;Rw 6 6 18 18;rt 8 8 16 16;ow 2 12 12;"},
    {"tools",
     "Rd 2 7 22 11;Lt 2 6 9 6 20;Rs 3 17 10 21;Ss 1 12 9 15 22 15 9 12 22;Lt 2 20 9 20 15;"
     "Ps 18 15 22 15 20 22;"},
    {"torch", "Ri 9 8 15 11;Lw 3 12 10 12 14;Of 4 12 17;oF 2 12 17;"},
    {"trap", "Ri 3 3 21 21;rk 5 5 19 19;|ps 6 11 9 5 11 11;|ps 6 18 9 12 11 18;", ArtFit::upright},
    {"trough", "Rw 1 5 23 19;rb 3 7 21 17;sa 1 6 10 12 10 12 14 18 14;"},
    {"urn",
     "Pu 8 3 16 3 14 7 19 11 18 17 15 22 9 22 6 17 5 11 10 7;sk 2 7 13 17 13;sy 1 7 13 17 13;"
     "sk 1 10 4 14 4;",
     ArtFit::upright},
    {"weapon_rack",
     "Rd 1 3 23 8;Ls 2 5 9 5 21;Sy 2 3 8 7 8;sw 2 5 3 5 7;Lt 1 12 2 12 17;Ps 10 16 14 16 12 23;"
     "Lt 1 18 2 18 21;Ps 18 15 23 12 23 22 18 19;"},
    {"workbench",
     "Rw 2 3 46 21;rt 3 4 45 18;Ld 2 8 16 16 9;Li 4 14 6 19 11;Ps 25 7 37 7 37 14 25 10;"
     "Rr 37 7 41 13;Ri 27 17 35 22;oi 1 21 16 42 16;",
     ArtFit::turned,
     {2, 1}},
};

// What a prop is like in a room of one theme, where the usual one would mislead. Each is named for
// the theme and then the prop.
inline constexpr PropArt themed_arts[] = {
    {"kitchen-cauldron",
     "+of 3 6 6;|Ri 1 10 4 14;Oi 9 12 12;ok 8 12 12;ou 6 12 12;oh 1 9 11 14 15;oe 1 10 15;"
     "Lt 2 13 11 20 3;"},
    {"kitchen-counter",
     "Jg 2 3 22 21;jm 3 4 21 20;Lh 4 6 9 11 7;Or 2 18 8;Oe 2 18 15;Pf 5 14 13 16 5 18;",
     ArtFit::patch},
    {"kitchen-table",
     "Jw 2 2 22 22;jt 3 3 21 21;Or 4 10 11;op 2 10 11;Lc 2 13 14 15 17;Ps 18 4 21 4 "
     "21 13 18 13;sd 2 20 14 20 18;",
     ArtFit::patch},
    {"library-table",
     "Jd 2 2 22 22;jE 4 4 20 20;|Pc 6 8 12 9 12 17 6 16;|sg 1 8 11 10 11 8 14 10 14;",
     ArtFit::patch},
};

}  // namespace warren::detail
