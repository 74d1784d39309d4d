// The rooms of the side-view recipes. They are part of what a seed gives.
#pragma once

#include "warren/core/detail/standard.hpp"

namespace warren {

// As text, to copy and make your own.
inline constexpr std::string_view side_template_text =
    detail::literal(R"(; Warren's rooms for side view.
tile = platform walkable
tile H ladder walkable
tile x spikes walkable
spot m monster
spot c loot
spot p prop
spot k key

room stepping_stones mirror upright
###########+++###########
#####.......H.......#####
###.........H.........###
##.......=======.......##
#...c...............c...#
#..====...........====..#
#.......................#
#.......===...===.......#
+.......................+
+.....m.........m.......+
+....###.......###......+
########..k....####..####
##########.....####xx####
###########+++###########

room camp mirror upright roles start boss treasure
###########+++###########
######......H......######
####........H........####
###.......=====.......###
##.....................##
#.....===.......===.....#
#.......................#
#..........===..........#
+.......................+
+.....k...........c.....+
+....####.......####....+
##########.....##########
###########...###########
###########+++###########
)");

}  // namespace warren
