"""Side-view levels and rooms from Tiled and LDtk, and their exports."""

import json
import unittest

from editor_files import (TILED, Files, entity, ldtk_level, ldtk_project, text, thing, tile_layer, tiled_map, tileset,
                          value)
from test_cli import warren

FIGURES = ("--jump", "2", "--gap", "3")
GRAVITY = {"gravity": {"jump": 2, "gap": 3}}
# a is a ladder, b a platform and c spikes. d is art.
CLIFF = ["         ",
         "    a####",
         "    a####",
         "    a####",
         "    a####",
         "#########"]
BARE_CLIFF = [row.replace("a", " ") for row in CLIFF]
FIELD = [" " * 12] * 7 + ["#" * 12]
ENDS = (thing("start", 0, 4), thing("goal", 8, 0))
FIELD_ENDS = (thing("start", 0, 6), thing("goal", 11, 6))
ROOM = ["######a######",
        "#     a     #",
        "#     a     #",
        "#  bb a     #",
        "      a      ",
        "      a      ",
        "####  a  ####",
        "####c#a######",
        "######a######"]


def side_map(rows, *objects, names=("ladder", "platform", "spikes"), **more):
    tiles = tileset()["tiles"] + [{"id": 3 + i, "type": name} for i, name in enumerate(names)]
    return tiled_map(rows, *objects, tilesets=[tileset(tiles=tiles, tilecount=8, columns=8, imagewidth=128)], **more)


class SideView(Files):
    def solve(self, level, mapping=None, name="level.tmx"):
        self.write("warren-mapping.json", mapping or {})
        return "solve", self.write(name, level)

    def verdict(self, level, mapping=None, flags=FIGURES, name="level.tmx"):
        done = warren(*self.solve(level, mapping, name), *flags, "--format", "json")
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)["verdict"]

    def test_a_ladder_may_be_a_tile_a_layer_an_object_or_a_value(self):
        self.assertEqual(self.verdict(side_map(BARE_CLIFF, *ENDS)), "unsolvable")
        for form in TILED:
            self.assertEqual(self.verdict(side_map(CLIFF, *ENDS), name=f"level.{form}"), "safe")
        self.assertEqual(self.verdict(side_map(CLIFF, *ENDS, names=("Vines",))), "safe")
        self.assertEqual(self.verdict(side_map(CLIFF, *ENDS, names=("chain",)), {"tiles": {"chain": "rope"}}), "safe")
        layer = tile_layer([row.replace("#", " ") for row in CLIFF], "Ladders")
        self.assertEqual(self.verdict(side_map(BARE_CLIFF, *ENDS, names=(), above=(layer,))), "safe")
        self.assertEqual(self.verdict(side_map(BARE_CLIFF, *ENDS, thing("Rope", 4, 1, height=64))), "safe")
        project = ldtk_project(ldtk_level(CLIFF, entity("start", 0, 4), entity("goal", 8, 0)))
        project["defs"]["layers"][0]["intGridValues"].append({"value": 4, "identifier": "ladder"})
        self.assertEqual(self.verdict(project, name="level.ldtk"), "safe")

    def test_platforms_hold_and_spikes_kill(self):
        steps = [row.replace("a", "b" if y == 3 else " ") for y, row in enumerate(CLIFF)]
        self.assertEqual(self.verdict(side_map(steps, *ENDS, names=("ladder", "One-way"))), "safe")
        for width, verdict in ((1, "safe"), (9, "unsolvable")):
            level = side_map(FIELD, *FIELD_ENDS, thing("Hazard", 2, 7, width=16 * width))
            self.assertEqual(self.verdict(level), verdict)

    def test_flags_come_before_the_mapping_and_that_before_the_map(self):
        level = side_map(BARE_CLIFF, *ENDS, properties=[text("gravity", '{"jump": 4, "gap": 4}')])
        self.assertEqual(self.verdict(level, flags=()), "safe")
        self.assertEqual(self.verdict(level, GRAVITY, flags=()), "unsolvable")
        self.assertEqual(self.verdict(level, GRAVITY, flags=("--jump", "4")), "safe")
        self.refused("needs both jump and gap", *self.solve(side_map(CLIFF, *ENDS), {"gravity": {"jump": 2}}))
        self.refused("the property gravity", *self.solve(side_map(CLIFF, *ENDS, properties=[text("gravity", '{"jum": 4}')])))

    def test_abilities_and_own_moves(self):
        level = side_map(BARE_CLIFF, *ENDS, thing("item", 2, 4, name="boots"))
        boots = {"gravity": {"abilities": [{"item": "boots", "jump": 4}]}}
        self.assertEqual(self.verdict(level, boots), "safe")
        self.assertEqual(self.verdict(level, flags=(*FIGURES, "--ability", "boots jump 4")), "safe")
        spring = {"gravity": {"moves": [{"from": [4, 4, 0], "to": [5, 0, 0]}]}}
        self.assertEqual(self.verdict(side_map(BARE_CLIFF, *ENDS), spring), "safe")

    def test_a_lock_under_open_sky_is_a_gate_if_it_is_too_high(self):
        def gate(height, key_at):
            door = thing("door", 5, 7 - height, text("key", "iron"), height=16 * height)
            return side_map(FIELD, *FIELD_ENDS, door, thing("key", key_at, 6, name="iron"))

        self.assertEqual(self.verdict(gate(5, 2)), "safe")
        self.assertEqual(self.verdict(gate(5, 8)), "unsolvable")
        saved = json.loads(self.output("convert", self.folder / "level.tmx", *FIGURES, "--format", "json"))
        self.assertEqual([link["key"] for link in saved["links"]], ["iron"])
        self.assertEqual([doubt["kind"] for doubt in saved["doubts"]], ["gravity"])
        self.assertNotEqual(self.verdict(gate(1, 8)), "unsolvable")

    def test_objects_come_to_their_feet(self):
        on_the_line = thing("start", 0, 7, width=0, height=0, point=True)
        pole = thing("goal", 11, 0, height=7 * 16)
        self.assertEqual(self.verdict(side_map(FIELD, on_the_line, pole)), "safe")
        self.assertEqual(self.verdict(side_map(FIELD, thing("start", 0, 0), FIELD_ENDS[1])), "safe")
        for row, verdict in ((4, "safe"), (0, "unsolvable")):
            self.assertEqual(self.verdict(side_map(FIELD, FIELD_ENDS[0], thing("goal", 11, row))), verdict)

    def test_a_fall_out_of_the_map_is_no_trap_though_a_locked_goal_lies_below(self):
        rows = [" " * 9] * 5 + ["####  ###"] * 5
        level = side_map(rows, thing("start", 0, 4), thing("Exit", 8, 4), thing("key", 2, 4, name="iron"))
        self.assertEqual(self.verdict(level, {"objects": {"Exit": {"is": "goal", "key": "iron"}}}), "safe")
        well = side_map(rows + ["#" * 9], thing("start", 0, 4), thing("goal", 8, 4))
        self.assertEqual(self.verdict(well), "trap")

    def test_a_passage_is_a_way(self):
        level = side_map(BARE_CLIFF, *ENDS, thing("Warp", 3, 4))
        self.assertEqual(self.verdict(level, {"objects": {"Warp": {"is": "portal", "to": "6,0"}}}), "safe")

    def test_what_is_unread_is_doubted(self):
        self.assertEqual(self.verdict(side_map(FIELD, *FIELD_ENDS, thing("Bush", 5, 6))), "safe")
        for name, more in (("Tower", thing("Tower", 5, 2, height=80)), ("Spring", thing("Spring", 5, 6)),
                           ("SpikeBall", thing("SpikeBall", 5, 6)),
                           ("speed", thing("platform", 5, 3, value("speed", "int", 2)))):
            level = side_map(FIELD, *FIELD_ENDS, more)
            self.assertRegex(self.output(*self.solve(level), *FIGURES, status=3), f"(?s)^unknown.*{name}")
            self.assertEqual(self.verdict(level, {"harmless": [name]}), "safe")
        self.assertEqual(self.verdict(side_map(BARE_CLIFF, *ENDS, thing("Crate", 4, 3))), "unknown")
        self.refused("nothing says what the layer", *self.solve(side_map(FIELD[:-1] + ["d" * 12], *FIELD_ENDS)), *FIGURES)

    def test_a_level_with_gravity_is_not_judged_without_figures(self):
        floor = {"otherwise": "floor"}
        for name, level in (("ladder", side_map(CLIFF, *ENDS)),
                            ("Spikes", side_map(BARE_CLIFF, *ENDS, thing("Spikes", 1, 1))),
                            ("gravity", side_map(BARE_CLIFF, *ENDS, properties=[value("gravity", "float", 9.8)]))):
            self.assertRegex(self.output(*self.solve(level, floor), status=3), f'(?s)^unknown.*"{name}".*--jump and --gap')
            self.assertEqual(self.verdict(level, floor | {"harmless": [name]}, flags=()), "safe")
            self.refused("--jump and --gap", *self.solve(level))

    def test_inspect_drafts_the_words_of_side_view(self):
        level = self.write("level.tmx", side_map([row.replace("#", "b") for row in CLIFF], *ENDS, names=("ladder_top", "grass")))
        report = self.output("inspect", level)
        for words in ("looks like side view", '"ladder_top": "ladder"', '"grass": "wall"', '// "gravity"'):
            self.assertIn(words, report)
        self.output("inspect", level, "-o", self.folder / "warren-mapping.json")
        self.assertRegex(self.output("solve", level, *FIGURES), "^safe")

    def test_an_export_comes_back_safe_with_its_gravity(self):
        for recipe, form in (("platformer", "tmx"), ("metroidvania", "tmj"), ("metroidvania", "ldtk")):
            path = self.folder / f"level.{form}"
            self.output("generate", recipe, "--seed", "1", "--collision", "rectangles", "-o", path)
            self.assertRegex(self.output("solve", path), "^safe")
            self.output("audit", path)
            made = json.loads(self.output("generate", recipe, "--seed", "1", "--format", "json"))
            self.assertEqual(json.loads(self.output("convert", path, "--format", "json"))["gravity"], made["gravity"])

    def test_only_walls_and_platforms_collide(self):
        level = self.write("level.tmx", side_map(["     ", " bb a", "  c a", "#####"], thing("start", 0, 2), thing("goal", 1, 0)))
        written = json.loads(self.output("convert", level, *FIGURES, "--collision", "rectangles", "--format", "tmj"))
        tiles = {tile["type"]: tile for tile in written["tilesets"][0]["tiles"]}
        self.assertEqual([tiles[name]["id"] for name in ("platform", "ladder", "spikes")], [12, 13, 14])
        self.assertFalse("objectgroup" in tiles["ladder"] or "objectgroup" in tiles["spikes"])
        self.assertEqual(tiles["platform"]["objectgroup"]["objects"][0]["properties"], [value("one_way", "bool", True)])
        shapes = [(each["type"], each["x"], each["y"], each["width"]) for each in written["layers"][-1]["objects"]]
        self.assertEqual(shapes, [("solid", 0, 48, 80), ("platform", 16, 16, 32)])

    def test_drawn_rooms_serve_the_recipes(self):
        room = self.write("rooms/well.tmx", side_map(ROOM, thing("Vine", 10, 2, height=32), properties=[value("mirror", "bool", True)]))
        for recipe in (("platformer",), ("flow", "--jump", "3", "--gap", "4")):
            path = self.folder / "level.tmj"
            self.output("generate", *recipe, "--templates", room, "--seed", "1", "-o", path)
            self.assertRegex(self.output("solve", path), "^safe")
            self.assertNotIn("Vine", path.read_text())
            self.assertLessEqual({13, 14, 15}, set(json.loads(path.read_text())["layers"][0]["data"]))


if __name__ == "__main__":
    unittest.main()
