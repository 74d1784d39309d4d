// Template sets for the random rows. They count as options, so the drawings are frozen too.
#pragma once

#include <string>

#include "hash.hpp"

namespace golden {

// Square slots, so that rooms turn by quarters. Every shape, and free ones to pin.
inline const TemplateSet& square_rooms() {
  static const TemplateSet set = made(read_templates(R"(
tile L lava solid
tile i ice walkable
chance r 50 block
chance f 30 lava ice
spot m monster
spot c loot
spot p prop
spot k key
spot s switch
spot P prop pot blocks chance 60 value 3
spot B monster bat chance 80
spot G loot gem value -2

room hall mirror rotate weight 3
####+####
#P.....r#
#.m...c.#
#.......#
+.......+
#.......#
#.p..k..#
#f.....G#
####+####
room pillar uses 2 weight 9 difficulty 20
####+####
#c.....c#
#..iii..#
#..i%i..#
+..%L%..+
#..i%i..#
#..iii..#
#s.....m#
####+####
room bend mirror rotate difficulty 80
####+####
#~~....k#
#~~.....#
#~......#
#:.m....+
#:.B....#
#:..P...#
#::s..rr#
#########
room nook rotate roles boss treasure shop library
#########
#k.G.c.k#
#.P.B.P.#
#..m.m..#
#.......#
#.......#
#.......#
#%.....%#
####+####
room porch uses 1 roles start Secret
####+####
#p.....p#
#.......#
#.......#
+.......+
#.......#
#.......#
#s.....B#
####+####
room gallery shape 2x1 mirror rotate
####+########+####
#P......rr......k#
#.......m........#
#......B..m......#
+.......ff.......+
#........c.......#
#.......p........#
#G......~~......s#
####+########+####
room gorge shape 2x1 rotate uses 2 weight 5
####+#############
#.......::::::::k#
#.......::::::::.#
#........m.......#
+................+
#.......m........#
#::::::::::......#
#::::::::::......#
#############+####
room wing shape L mirror rotate
####+########+####
#P..............k#
#.......m........#
#........B.......#
+.......r........+
#......m.........#
#................#
#.......c.......G#
#.......#####+####
#.......#---------
#..m.f..#---------
#.......#---------
#.......#---------
+.......+---------
#.......#---------
#.......#---------
#p.....p#---------
####+####---------
room court shape 2x2 mirror
####+########+####
#P..............k#
#................#
#.......m........#
+................+
#.....r....r.....#
#......~~~~......#
#..m...~~~~...B..#
#......~~~~......#
#..c...~~~~...m..#
#......ffff......#
#................#
#................#
+.......p........+
#................#
#................#
#G..............s#
####+########+####
room gate shape free roles start
###+###
#.....#
+.....+
#....p#
###+###
room throne shape free roles boss
#####+#####
#.........#
#.........#
+....B....+
#...m.m...#
#P.......G#
#####+#####
room attic shape free
##+##
#...#
#.m.#
#####
room crypt shape free roles shop
######
#....#
#....+
#c...#
######
room cell shape free roles treasure
#####
#G.k#
#.r.#
#...#
##+##
)"));
  return set;
}

// Small slots with even sides, and no large shapes.
inline const TemplateSet& cramped_rooms() {
  static const TemplateSet set = made(read_templates(R"(
spot m monster
spot k key
room closet
###+##
#m...#
#....#
+....+
#....#
###+##
room passage weight 4
###+##
#%..k#
#%..%#
#%..%#
#%..%#
###+##
)"));
  return set;
}

// More rooms than the stamper's 64-bit shortcuts cover, in the smallest slots.
inline const TemplateSet& many_rooms() {
  static const TemplateSet set = [] {
    std::string text;
    for (int i = 0; i < 90; ++i) {
      text += "room r" + std::to_string(i) + " weight " + std::to_string(1 + i * i / 50);
      text += i % 7 == 3 ? " uses 1" : "";
      text += "\n##+##\n#...#\n+...+\n#...#\n##+##\n";
    }
    return made(read_templates(text));
  }();
  return set;
}

}  // namespace golden
