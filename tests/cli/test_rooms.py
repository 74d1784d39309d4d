"""Rooms from an editor that are drawn amiss: each is read as meant, or its message has the cure."""

import json
import re
import unittest

from editor_files import CELL, PAIR, Files, entity, ldtk_level, ldtk_project, text, thing, tile_layer, tiled_map
from test_cli import warren

PIT = {"tiles": {"#3": "pit"}}
BOX = ["#########", "#.......#", "#.......#", "#.......#", "#.......#", "#.......#", "#########"]
YARD = ["####.####  ", "#.......#  ", "#.aa....#  ", "#.......#  ", "#########  "]


def open_topped(width):
    return ["#" + "." * width + "#"] * 7 + ["#" * (width + 2)]


class Rooms(Files):
    def room(self, level, mapping=None):
        """Its rows, with a door in each doorway, and all that is said of it."""
        self.write("warren-mapping.json", mapping or {})
        sheet = self.folder / "sheet.txt"
        path = self.write("room.ldtk" if "defs" in level else "room.tmx", level)
        report = self.output("templates", path, "--format", "ascii", "-o", sheet)
        return sheet.read_text(encoding="utf-8").split("\n\n")[0].splitlines(), report

    def error(self, level, mapping=None):
        self.write("warren-mapping.json", mapping or {})
        done = warren("templates", self.write("room.ldtk" if "defs" in level else "room.tmx", level))
        self.assertNotEqual(done.returncode, 0)
        return done.stdout + done.stderr

    def cured(self, level, mapping):
        """The error, and the room once the lines that it gives are in the mapping."""
        error = self.error(level, mapping)
        lines = re.search(r'"objects": (.*); to leave the room out', error)
        self.assertTrue(lines, error)
        objects = mapping.get("objects", {}) | json.loads("{" + lines[1] + "}")
        return error, self.room(level, mapping | {"objects": objects})[0]


class Doors(Rooms):
    def test_an_open_side_takes_no_door_from_another_wall(self):
        for width in (3, 4, 12):
            for kind in ("door", "doorway"):
                rows, report = self.room(tiled_map(open_topped(width), thing(kind, 1, 4), thing(kind, width, 4)))
                self.assertEqual(rows[4], "+" + "." * width + "+")
                self.assertIn(f"tile 1,0: the north side has no wall, so it is one doorway {width} wide", report)

    def test_nor_one_that_is_near_it_or_is_a_tile(self):
        self.assertEqual(self.room(tiled_map(open_topped(12), thing("door", 1, 2)))[0][2][0], "+")
        drawn = open_topped(12)
        drawn[4] = "#+" + drawn[4][2:]
        self.assertEqual(self.room(tiled_map(drawn))[0][4], "+" + "." * 12 + "#")

    def test_nor_does_the_open_side_of_a_wing(self):
        drawn = ["#........#    "] * 6 + ["#........#####", "#............#", "##############"]
        rows, report = self.room(tiled_map(drawn, thing("door", 1, 3)))
        self.assertEqual(rows[3][0], "+")
        self.assertIn("the north side has no wall", report)

    def test_a_doorway_far_from_every_wall_is_an_error(self):
        self.assertIn('"doorway" (id 1) at 6,4: a doorway must be', self.error(tiled_map(open_topped(12), thing("doorway", 6, 4))))

    def test_an_open_side_is_meant_if_a_door_covers_it_or_none_is_drawn(self):
        self.assertIn("has no wall", self.room(tiled_map(open_topped(12), thing("door", 6, 1)))[1])
        for doors in ((), (thing("door", 1, 0, width=12 * 16), thing("door", 1, 4))):
            self.assertNotIn("has no wall", self.room(tiled_map(open_topped(12), *doors))[1])

    def test_a_door_does_not_lose_its_properties_to_another(self):
        level = tiled_map(BOX, thing("door", 4, 0, text("socket", "red")), thing("door", 4, 1))
        self.assertIn("(id 2) at 4,1: it shares a doorway", self.cured(level, {})[0])

    def test_a_doorway_is_narrowed_to_what_has_floor_behind_it(self):
        drawn = BOX[:2] + ["#a......#"] + BOX[3:]
        rows, report = self.room(tiled_map(drawn, thing("door", 0, 2, height=48)), PIT)
        self.assertEqual([row[0] for row in rows], list("###++##"))
        self.assertIn("tile 0,2: this tile of a doorway has pit behind it, so the doorway is 2 wide, not 3", report)
        self.assertIn("as it has pit behind it", self.error(tiled_map(drawn, thing("door", 0, 2)), PIT))


class Objects(Rooms):
    def test_one_message_cures_every_misplaced_object_and_no_other(self):
        level = tiled_map(YARD, *(thing("Bat", x, y) for x, y in ((10, 1), (10, 3), (2, 2), (6, 3))))
        for line in ("Bat", "Bat & layer=things", "id=1"):
            error, rows = self.cured(level, PIT | {"objects": {"Bat": "monster", line: "monster"}})
            self.assertIn('the object "Bat" (id 1) at 10,1, and id 2 at 10,3: it lies outside the room', error)
            self.assertIn('(id 3) at 2,2: it is on pit', error)
            self.assertIn('"id=3 & level=room": {"is": "prop", "name": "Bat"}', error)
            self.assertEqual(rows[3], "#.....m.#")

    def test_the_cure_holds_for_an_object_with_a_level_and_an_id_of_its_own(self):
        self.cured(tiled_map(YARD, thing("monster", 10, 1, text("level", "3"), text("id", "bat"))), PIT)

    def test_and_in_ldtk(self):
        level = ldtk_project(ldtk_level([row + "  " for row in CELL], entity("monster", 8, 1)))
        self.assertIn('"id=monster-8-1 & level=Crypt": "ignore"', self.cured(level, {})[0])

    def test_stacked_objects_are_one_if_they_are_alike(self):
        chest = thing("loot", 3, 3, text("holds", "gold"), name="chest")
        rows, report = self.room(tiled_map(CELL, chest, chest))
        self.assertEqual(rows[3][3], "$")
        self.assertIn("(id 2) at 3,3: it lies on another just like it", report)
        error, _ = self.cured(tiled_map(CELL, chest, chest | {"properties": [text("holds", "gems")]}), {})
        self.assertIn('(id 2) at 3,3: it shares a tile with the loot "chest" (id 1)', error)

    def test_any_other_fault_of_a_spot_has_its_cure_too(self):
        self.assertIn("(id 1) at 3,0", self.cured(tiled_map(CELL, thing("loot", 3, 0, name="coin")), {})[0])


class Roles(Rooms):
    def generated(self, roles, *flags):
        rooms = [{"id": "a"}, *({"id": f"r{i}"} | role for i, role in enumerate(roles)), {"id": "b"}]
        links = [{"from": one["id"], "to": other["id"]} for one, other in zip(rooms, rooms[1:])]
        graph = self.write("graph.json", PAIR | {"rooms": rooms, "links": links})
        done = warren("generate", "flow", "--graph", graph, "--seed", "1", *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def test_one_warning_names_the_roles_that_no_template_has(self):
        own = ("--templates", self.write("cell.tmx", tiled_map(CELL)))
        roles = [{"role": role} for role in ("shop", "forge", "shop")]
        said = self.generated(roles, *own, "--graph", self.write("pair.json", PAIR))
        self.assertEqual(said.count("warning"), 1, said)
        self.assertIn('no template has the roles "shop", "forge"', said)
        self.assertEqual(self.generated([{}, {"role": "shop", "template": "cell"}], *own), "")
        self.assertEqual(self.generated(roles), "")
        self.assertEqual(self.generated(roles, "--templates", "built-in-free"), "")
        self.assertEqual(warren("generate", "flow", *own, "--seed", "1").stderr, "")

    def test_a_fields_value_may_stand_for_a_list(self):
        self.write("warren-mapping.json", {"properties": {"roles": {"from": "name", "c*": ["normal", "shop", "forge"]}}})
        own = ("--templates", self.write("cell.tmx", tiled_map(CELL)))
        self.assertEqual(self.generated([{"role": "shop"}, {"role": "forge"}], *own), "")

    def test_a_placed_monster_is_in_the_first_wave_and_costs_nothing(self):
        table = {"kind": "monster", "least_budget": 2, "most_budget": 2, "waves": [2, 2], "spawns": [{"name": "rat"}]}
        hall = ["#######.#######", *["#" + "." * 13 + "#"] * 4, "." * 15, *["#" + "." * 13 + "#"] * 4, "#######.#######"]
        self.write("hall.tmx", tiled_map(hall, thing("monster", 5, 5, name="ogre")))
        graph = PAIR | {"rooms": [{"id": each} for each in "amb"], "links": [{"from": "a", "to": "m"}, {"from": "m", "to": "b"}]}
        config = self.write("c.json", {"recipe": "flow", "graph": graph, "templates": ["hall.tmx"], "spawns": [table]})
        markers = self.dungeon("--config", config)["markers"]
        monsters = [(each["name"], each.get("wave", 0)) for each in markers if each["kind"] == "monster" and each["room"] == "m"]
        self.assertEqual(sorted(monsters), [("ogre", 0), ("rat", 0), ("rat", 0), ("rat", 1), ("rat", 1)])


class Art(Files):
    def export(self, *flags):
        path = self.folder / "level.tmj"
        done = warren("generate", "flow", "--graph", self.write("pair.json", PAIR), "--templates", self.folder / "room.tmx",
                      "--seed", "1", *flags, "-o", path)
        self.assertEqual(done.returncode, 0, done.stderr)
        return {each["name"]: each for each in json.loads(path.read_text())["layers"]}, done.stderr

    def test_a_layer_may_give_its_meaning_and_no_art(self):
        marks = tile_layer([" " * 7] * 2 + ["  a    "] + [" " * 7] * 4, "marks")
        self.write("room.tmx", tiled_map(CELL, above=(marks,)))
        terrain = []
        for art in (True, False):
            self.write("warren-mapping.json", {"layers": {"marks": {"is": "pit", "art": art}}})
            layers = self.export()[0]
            self.assertEqual("marks" in layers, art)
            terrain.append(layers["terrain"]["data"])
        self.assertEqual(*terrain)
        self.write("warren-mapping.json", {"tiles": {"#3": {"is": "pit", "art": False}}})
        self.refused('unknown field "art"', "templates", self.folder / "room.tmx")

    def test_art_past_the_edge_gets_a_warning_and_a_size_holds_it(self):
        eaves = tile_layer(["aa     "] * 2 + [" " * 7] * 7, "eaves")
        self.write("room.tmx", tiled_map([" " * 7] * 2 + CELL, above=(eaves,)))
        self.write("warren-mapping.json", {"otherwise": "edge"})
        self.assertRegex(self.export()[1], r"art reaches 2 tiles past the map's edge.* a size well above \d+x\d+")
        layers, said = self.export("--size", "40x40")
        self.assertNotIn("past the map's edge", said)
        self.assertIn("eaves", layers)


class ReplacedFiles(Files):
    def test_no_file_that_a_flag_replaces_is_read(self):
        patterns = self.write("patterns.txt", self.output("patterns", "--print"))
        cases = (("flow", "templates", ["gone"], "built-in-free"), ("flow", "themes", ["gone"], "built-in"),
                 ("flow", "graph", "gone", self.write("pair.json", PAIR)), ("temple", "pattern_file", "gone", patterns),
                 ("delve", "mask", "gone", self.write("mask.txt", ("." * 40 + "\n") * 30)))
        for recipe, option, lost, given in cases:
            with self.subTest(option):
                config = self.write("c.json", {"recipe": recipe, option: lost})
                flags = ("--config", config, "--" + option.replace("_", "-"), given)
                self.assertEqual(self.dungeon(*flags), self.dungeon(recipe, *flags))
                self.output("sweep", *flags, "--seeds", "1..1")
                self.refused("gone", "generate", "--config", config, "--shutters", "0")


if __name__ == "__main__":
    unittest.main()
