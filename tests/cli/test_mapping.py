"""What a mapping can say: selectors, meanings, references, passages, ends and levels."""

import json
import random
import unittest

from editor_files import (TILED, TWO_ROOMS, Files, entity, field, ldtk_level, ldtk_project, text, thing, tile_layer,
                          tiled_map, tileset, value)
from test_cli import warren

HALL = ["#########", "#.......#", "#.......#", "#.......#", "#########"]
PARTED = [row.replace("+", "#") for row in TWO_ROOMS]
ACROSS = ["         ", "    a    ", "    a    ", "    a    ", "         "]
CLOSETS = ["#############", "#...#...#...#", "#...+...+...#", "#...#...#...#", "#############"]
START, GOAL = ENDS = (thing("start", 1, 2), thing("goal", 7, 2))


def refs(name, *ids):
    return field(name, "Array<EntityRef>", [{"entityIid": each} for each in ids])


class Mapped(Files):
    def command(self, level, mapping, *more, name="level.tmx"):
        self.write("warren-mapping.json", mapping)
        return self.write("level.ldtk" if "defs" in level else name, level), *more

    def verdict(self, level, mapping, *more, **how):
        done = warren("solve", *self.command(level, mapping, *more, **how), "--format", "json")
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)["verdict"]

    def rows(self, level, mapping, *more):
        return json.loads(self.output("convert", *self.command(level, mapping, *more), "--format", "json"))["floors"][0]["rows"]

    def refuses(self, words, level, mapping, *more):
        self.refused(words, "solve", *self.command(level, mapping, *more))


class Selectors(Mapped):
    def test_every_form_picks_its_tiles(self):
        tiles = tileset()["tiles"] + [{"id": 3, "properties": [text("Kind", "Big rock")]}]
        level = tiled_map(HALL, *ENDS, above=(tile_layer(ACROSS, "art"),), tilesets=[tileset(tiles=tiles)])
        for selector in ("#3", "#3,9", "#3-5", "T#3", "kind=big rock", "kind=*rock", "Kind = *"):
            for form in TILED:
                self.assertEqual(self.verdict(level, {"tiles": {selector: "wall"}}, name=f"a.{form}"), "unsolvable", selector)

    def test_the_more_particular_line_counts_in_either_order(self):
        level = tiled_map(HALL, START, thing("Marker", 7, 2, text("role", "end")), thing("Marker", 5, 2, text("role", "decor")))
        lines = [("Mark*", "wall"), ("Marker", "prop"), ("Marker.role=end", "goal")]
        for order in (lines, lines[::-1]):
            self.assertEqual(self.rows(level, {"objects": dict(order)}), HALL)
            self.assertEqual(self.verdict(level, {"objects": dict(order)}), "safe")

    def test_an_id_or_a_level_singles_one_object_out(self):
        level = tiled_map(PARTED, START, thing("Flag", 2, 1, name="a"), thing("Flag", 7, 2, name="b"))
        for line in ("id=2", "name=a & level=lev*"):
            self.assertEqual(self.verdict(level, {"objects": {"Flag.name=*": "goal", line: "prop"}}), "unsolvable")

    def test_a_class_may_be_spelt_like_a_selector(self):
        self.assertEqual(self.verdict(tiled_map(HALL, START, thing("a=b#1", 7, 2)), {"objects": {"a=b#1": "goal"}}), "safe")

    def test_an_object_is_known_by_its_layer_its_id_or_its_tile(self):
        level = tiled_map(HALL, START, thing("", 7, 3, gid=4))
        for mapping in ({"objects": {"#3": "goal"}}, {"objects": {"id=2": "goal"}}, {"layers": {"things": "goal"}}):
            self.assertEqual(self.verdict(level, mapping), "safe")

    def test_a_line_that_matches_nothing_is_refused_with_the_nearest(self):
        level = tiled_map(HALL, *ENDS, thing("Lantern", 2, 1, text("colour", "red"), name="lamp"))
        for words, mapping in (
                ('no layer matches "Forest"; there are "ground", "things"', {"layers": {"Forest": "ignore"}}),
                ('did you mean "Lantern"', {"objects": {"Lanthorn": "prop"}}),
                ('did you mean "Lantern.colour=red"', {"objects": {"Lantern.color=red": "prop"}}),
                ('is written "name=lamp"', {"objects": {"lamp": "prop"}}),
                ('the field "color"; did you mean "colour"', {"objects": {"Lantern": {"is": "prop", "name": "$color"}}}),
                ("an id counts from 0", {"tiles": {"#3": "wall"}}),
                ('no level is called "levle"; did you mean "level"', {"levels": {"skip": ["levle"]}}),
                ('no level is called "attic"', {"start": "attic:1,1"}),
                ('did you mean "needs"', {"objects": {"Lantern": {"is": "door", "need": "oil"}}})):
            self.refuses(words, level, mapping)

    def test_a_line_may_be_for_another_map_of_the_project(self):
        mapping = {"objects": {"Dragon": "monster"}}
        self.refuses('no object matches "Dragon"', tiled_map(HALL, *ENDS), mapping)
        self.write("deeper/lair.tmx", tiled_map(HALL, thing("Dragon", 2, 2)))
        self.assertEqual(self.verdict(tiled_map(HALL, *ENDS), mapping), "safe")


class Walls(Mapped):
    def test_a_shape_covers_the_middles_of_cells(self):
        for shape, rows in (
                (thing("Rock", 3, 1, width=30, height=20), ["#..##...#", "#.......#", "#.......#"]),
                (thing("Rock", 3, 1, width=48, height=48, polygon=[{"x": 0, "y": 0}, {"x": 50, "y": 0}, {"x": 0, "y": 50}]),
                 ["#..###..#", "#..##...#", "#..#....#"])):
            self.assertEqual(self.rows(tiled_map(HALL, *ENDS, shape), {"objects": {"Rock": "wall"}})[1:4], rows)

    def test_a_seam_between_two_walls_is_no_way(self):
        for below, verdict in ((40.4, "unsolvable"), (48, "safe")):
            halves = (thing("Rock", 4, 0, height=32 if below == 48 else 39.7), thing("Rock", 4, 0, height=32) | {"y": below})
            self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, *halves), {"objects": {"Rock": "wall"}}), verdict)

    def test_no_line_is_too_thin_to_bar_the_way(self):
        luck = random.Random(1)
        for _ in range(12):
            top, bottom = luck.uniform(42, 100), luck.uniform(42, 100)
            ends = [{"x": top, "y": 0}, {"x": bottom, "y": 80}]
            for shape in ({"polyline": ends}, {"polygon": ends + [{"x": bottom + 1, "y": 80}]}):
                fence = thing("Fence", 0, 0, width=0, height=0, **shape)
                self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, fence), {"objects": {"Fence": "solid"}}), "unsolvable", shape)

    def test_a_door_cuts_only_the_wall_that_it_covers_unless_it_goes_through(self):
        thick = ["#########"] + ["#..###..#"] * 3 + ["#########"]
        self.assertEqual(self.verdict(tiled_map(thick, *ENDS, thing("Gap", 3, 2, width=48)), {"objects": {"Gap": "door"}}), "safe")
        level = tiled_map(thick, *ENDS, thing("Gap", 3, 2))
        self.assertEqual(self.verdict(level, {"objects": {"Gap": "door"}}), "unknown")
        self.assertEqual(self.rows(level, {"objects": {"Gap": {"is": "door", "through": True}}})[2], "#..+....#")

    def test_a_door_in_the_outer_wall_gives_no_way_round(self):
        rows = [" " * 11] + [" " + row.replace(".", " ") + " " for row in PARTED] + [" " * 11]
        level = tiled_map(rows, thing("start", 2, 2), thing("goal", 8, 2), thing("door", 3, 1), thing("door", 7, 1))
        self.assertEqual(self.verdict(level, {"otherwise": "floor"}), "unknown")

    def test_a_thing_on_a_wall_is_reached_only_if_the_mapping_says_so(self):
        level = tiled_map(HALL, START, thing("Exit", 7, 0))
        self.refuses('"beside": true', level, {"objects": {"Exit": "goal"}})
        beside = {"objects": {"Exit": {"is": "goal", "beside": True}}}
        self.assertEqual(self.verdict(level, beside), "safe")
        between = tiled_map(PARTED, START, thing("Exit", 4, 2))
        self.assertEqual(self.verdict(between, beside), "unknown")
        for faces, verdict in (("east", "safe"), ("west", "unsolvable")):
            beside["objects"]["Exit"]["faces"] = faces
            self.assertEqual(self.verdict(between, beside), verdict)


class Locks(Mapped):
    def project(self, *entities):
        return ldtk_project(ldtk_level(CLOSETS, entity("start", 1, 2), entity("goal", 11, 2), *entities))

    def test_levers_of_one_class_open_only_their_own_doors(self):
        mapping = {"objects": {"Crank": {"is": "lever", "opens": "$targets"}}}
        doors = (entity("door", 4, 2), entity("door", 8, 2))
        for x, verdict in ((6, "safe"), (10, "unsolvable")):
            cranks = (entity("Crank", 2, 1, refs("targets", "door-4-2")), entity("Crank", x, 1, refs("targets", "door-8-2")))
            self.assertEqual(self.verdict(self.project(*doors, *cranks), mapping), verdict)

    def test_two_levers_for_one_door_must_say_if_it_takes_both(self):
        level = self.project(entity("door", 4, 2), *(entity("Crank", x, 1, refs("targets", "door-4-2")) for x in (2, 6)))
        self.refuses("make them items", level, {"objects": {"Crank": {"is": "lever", "opens": "$targets"}}})
        self.assertEqual(self.verdict(level, {"objects": {"Crank": {"is": "item", "opens": "$targets"}}}), "unsolvable")
        self.assertEqual(self.verdict(level, {"objects": {"Crank": {"is": "lever", "name": "c", "opens": "$targets"}}}), "safe")

    def test_a_door_may_name_its_switches(self):
        level = self.project(entity("Gate", 4, 2, refs("by", "Plate-2-1", "Plate-6-1")), entity("Plate", 2, 1), entity("Plate", 6, 1))
        for rule, verdict in (("needs", "unsolvable"), ("any_of", "safe")):
            self.assertEqual(self.verdict(level, {"objects": {"Plate": "item", "Gate": {"is": "door", rule: "$by"}}}), verdict)
        self.refuses("it has one toggle", level, {"objects": {"Plate": "lever", "Gate": {"is": "door", "toggle": "$by"}}})
        self.refuses("keys, items or levers", level, {"objects": {"Gate": {"is": "door", "needs": "$by"}}})

    def test_to_open_what_is_no_door_is_doubted(self):
        level = self.project(entity("Crank", 2, 1, refs("targets", "Lamp-2-3")), entity("Lamp", 2, 3))
        mapping = {"objects": {"Crank": {"is": "lever", "opens": "$targets"}}}
        self.assertEqual(self.verdict(level, mapping), "unknown")
        self.assertEqual(self.verdict(level, mapping | {"harmless": ["Lamp"]}), "safe")

    def test_a_value_that_the_words_leave_out_is_refused(self):
        level = tiled_map(TWO_ROOMS, *ENDS, thing("Gate", 4, 2, text("hue", "R")), thing("key", 2, 1, name="red"))
        def mapping(**words):
            return {"objects": {"Gate": {"is": "door", "key": {"from": "hue"} | words}}}
        self.assertEqual(self.verdict(level, mapping(R="red")), "safe")
        self.refuses('does not say what "R" stands for', level, mapping(B="blue"))

    def test_a_goal_or_a_chest_may_be_locked(self):
        mapping = {"objects": {"Gem": {"is": "item", "opens": "Exit"}, "Exit": "goal"}}
        for x, verdict in ((3, "safe"), (7, "unsolvable")):
            level = tiled_map(PARTED, START, thing("Exit", 2, 3), thing("Gem", 1, 1), thing("Gem", x, 1))
            self.assertEqual(self.verdict(level, mapping), verdict)
        chest = {"objects": {"Chest": {"is": "item", "name": "map", "key": "tin"}}, "harmless": ["map"]}
        level = tiled_map(TWO_ROOMS, *ENDS, thing("key", 2, 1, name="tin"), thing("door", 4, 2, text("key", "tin")), thing("Chest", 1, 3))
        self.assertEqual(self.verdict(level, chest), "trap")
        self.output("audit", self.folder / "level.tmx")

    def test_a_door_that_is_given_to_a_lever_is_shut_at_first(self):
        level = tiled_map(TWO_ROOMS, *ENDS, thing("Gate", 4, 2))
        for more, verdict in (({}, "unsolvable"), ({"on": False}, "safe")):
            self.assertEqual(self.verdict(level, {"objects": {"Gate": {"is": "door", "toggle": "dam"} | more}}), verdict)

    def test_a_goal_takes_the_lock_of_the_door_that_it_lies_in(self):
        for x, verdict in ((2, "safe"), (6, "unsolvable")):
            level = tiled_map(PARTED, START, thing("goal", 3, 1), thing("door", 3, 1, text("key", "tin")), thing("key", x, 3, name="tin"))
            self.assertEqual(self.verdict(level, {}), verdict)
        plate = self.project(entity("Plate", 2, 1), entity("goal", 2, 3, refs("depends", "Plate-2-1")))
        self.assertIn('"needs": "$depends"', self.output("solve", *self.command(plate, {}), status=3))

    def test_a_door_may_stand_in_a_corner_or_in_a_wide_gap(self):
        corner = ["#########", "#..######", "#.....###", "#####...#", "#########"]
        for key, verdict in (((thing("key", 1, 1, name="tin"),), "unknown"), ((), "unsolvable")):
            level = tiled_map(corner, START, thing("goal", 7, 3), thing("door", 5, 2, text("key", "tin")), *key)
            self.assertEqual(self.verdict(level, {}), verdict)
        gate = tiled_map(HALL, *ENDS, thing("Gate", 4, 2))
        for more, verdict in (({}, "unknown"), ({"fills": True}, "unsolvable"), ({"shortcut": True}, "safe")):
            self.assertEqual(self.verdict(gate, {"objects": {"Gate": {"is": "door", "key": "tin"} | more}}), verdict)

    def test_a_lock_with_a_line_of_its_own_is_not_lost_with_its_layer(self):
        level = tiled_map(TWO_ROOMS, thing("", 4, 2, name="bars"))
        mapping = {"layers": {"things": "ignore"}, "objects": {"name=bars": {"is": "door", "key": "tin"}}, "start": "1,2", "goal": "7,2"}
        self.assertEqual(self.verdict(level, mapping), "unsolvable")


class Passages(Mapped):
    def test_a_passage_leads_one_way_unless_another_leads_back(self):
        there = thing("Warp", 2, 1, text("where", "pad"))
        mapping = {"objects": {"Warp": {"is": "portal", "to": "$where"}}}
        ends = (START, thing("goal", 2, 3))
        self.assertEqual(self.verdict(tiled_map(PARTED, *ends, there, thing("", 6, 2, name="pad")), mapping), "unknown")
        self.assertEqual(self.verdict(tiled_map(CLOSETS[:2] + ["#...#...+...#"] + CLOSETS[3:], thing("start", 6, 3), thing("goal", 11, 2),
                                                there | {"x": 96}, thing("", 2, 2, name="pad")), mapping), "trap")
        self.assertEqual(self.verdict(tiled_map(PARTED, *ENDS, there, thing("", 6, 2, name="pad")), mapping), "safe")
        self.assertEqual(self.verdict(tiled_map(PARTED, *ENDS, there), mapping), "unknown")

    def test_a_passage_may_lead_to_a_tile(self):
        level = tiled_map(PARTED, *ENDS, thing("Warp", 2, 1, value("x", "int", 100), value("y", "int", 20)))
        self.assertEqual(self.verdict(level, {"objects": {"Warp": {"is": "portal", "to": "6,1"}}}), "safe")
        self.assertEqual(self.verdict(level, {"objects": {"Warp": {"is": "portal", "to": "$x,$y", "pixels": True}}}), "safe")
        self.assertEqual(self.verdict(level, {"objects": {"Warp": {"is": "portal", "to": "$x,$y"}}}), "unknown")
        point = entity("Warp", 2, 1, field("exit", "Point", {"cx": 6, "cy": 1}))
        project = ldtk_project(ldtk_level(PARTED, entity("start", 1, 2), entity("goal", 7, 2), point))
        self.assertEqual(self.verdict(project, {"objects": {"Warp": {"is": "portal", "to": "$exit"}}}), "safe")

    def test_a_passage_that_the_player_must_cross_is_doubted(self):
        level = tiled_map(HALL, *ENDS, thing("Warp", 4, 1, height=48))
        mapping = {"objects": {"Warp": {"is": "portal", "to": "2,3"}}}
        self.assertIn("may carry off", self.output("solve", *self.command(level, mapping), status=3))

    def test_maps_are_joined_by_their_passages_or_by_a_world(self):
        self.write("warren-mapping.json", {"objects": {"Stair": {"is": "portal", "map": "$to"}}})
        self.write("yard.tmx", tiled_map(HALL, START, thing("Stair", 4, 0, text("to", "maps/hut.tmx"))))
        self.write("hut.tmj", tiled_map(HALL, GOAL, thing("Stair", 6, 4, text("to", "Yard"))))
        self.assertIn("walk to hut", self.output("solve", self.folder))
        self.output("audit", self.folder)
        self.assertIn("no passage leads", self.output("solve", self.folder, "--mapping", self.write("none.txt", "{}"), status=3))
        self.assertIn("name the folder", self.output("solve", self.folder / "yard.tmx", "--goal", "7,2", status=3))

        self.write("world/west.tmx", tiled_map([HALL[0], HALL[1], "#........", *HALL[3:]], START))
        self.write("world/east.tmx", tiled_map([HALL[0], HALL[1], "........#", *HALL[3:]], GOAL))
        for y, status in ((0, 0), (32, 1)):
            world = {"maps": [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 144, "y": y}]}
            self.output("solve", self.write("world/all.world", world), status=status)


class Ends(Mapped):
    def test_a_flag_or_the_mapping_gives_what_only_the_game_knows(self):
        level = tiled_map(PARTED, *ENDS)
        self.assertEqual(self.verdict(level, {}, "--start", "5,1"), "safe")
        self.assertEqual(self.verdict(level, {"goal": "level:3,3"}), "safe")
        self.assertEqual(self.verdict(level, {"goal": "3,3"}, "--goal", " 6, 3"), "unsolvable")
        self.refuses("lies off the map", level, {}, "--start", "40,1")
        self.refuses("is not on a room's floor", level, {}, "--goal", "0,0")
        self.refuses('as in "3,4"', level, {}, "--start", "3,4,5")
        self.refused("only for an editor's file", "solve", "-", "--start", "1,1", stdin=self.dungeon("bsp"))

    def test_a_tile_is_counted_in_its_own_level(self):
        far = ldtk_level(PARTED, entity("start", 1, 2), entity("goal", 7, 2), identifier="Attic", worldX=320, worldY=-160)
        project = ldtk_project(ldtk_level(HALL, entity("start", 1, 1)), far)
        self.refuses("two starts, at 1,1 in Crypt and 1,2 in Attic", project, {})
        self.assertEqual(self.verdict(project, {}, "--start", "Attic"), "unsolvable")
        self.assertEqual(self.verdict(project, {}, "--start", "attic:5,1"), "safe")
        self.assertEqual(self.verdict(project, {"levels": {"only": "Cr*"}, "goal": ["Crypt:7,1", "Attic:7,1"]}), "safe")


if __name__ == "__main__":
    unittest.main()
