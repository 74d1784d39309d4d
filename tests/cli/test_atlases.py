"""The atlas shows what the rooms' art does not, and an export is read back as the same level."""

import json
import re
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from editor_files import CELL, PAIR, TILED, Files, entity, ldtk_level, ldtk_project, numbers, text, thing, tile_layer, tiled_map
from test_cli import recipes, warren
from test_editors import locks, tiles

FORMS = (*TILED, "ldtk")
MANUAL = (Path(__file__).resolve().parents[2] / "docs/exports.md").read_text(encoding="utf-8")
IDS = {name: i for i, name in enumerate(("wall", "floor", "door", "arch", "drop", "platform", "ladder", "spikes", "pit", "water", "block",
                                         "secret_door", "stairs_up", "stairs_down"))}
LOCKED = PAIR | {"rooms": [{"id": "a", "keys": ["iron"]}, {"id": "b"}], "links": [{"from": "a", "to": "b", "key": "iron"}]}


class Atlases(Files):
    def atlas(self, ids=IDS, **other):
        return self.write("atlas.json", {"image": "a.png", "image_size": [256, 64], "tile_size": [16, 16], "tiles": ids | other})

    def read(self, path):
        return json.loads(self.output("convert", path, "--format", "json"))

    def edit(self, path, change):
        level = json.loads(path.read_text())
        change(level)
        return self.write("edited" + path.suffix, level)


class SharedIds(Atlases):
    def export(self, dungeon, form, *more, **ids):
        path = self.folder / f"level.{form}"
        done = warren("convert", "-", "--atlas", self.atlas(**ids), *more, "-o", path, stdin=dungeon)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings = done.stderr
        return path

    def assert_comes_back(self, dungeon, **ids):
        for form in FORMS:
            with self.subTest(form=form, ids=ids):
                path = self.export(dungeon, form, **ids)
                again = self.read(path)
                self.assertTrue(tiles(again) == tiles(dungeon))
                self.assertEqual(locks(again)[0], locks(dungeon)[0])
                self.assertRegex(self.output("solve", path), "^safe")

    def test_in_side_view(self):
        dungeon = self.dungeon("platformer")
        for ids in ({"spikes": 1}, {"ladder": 3, "platform": 0}, {"floor": None, "arch": None, "spikes": None}):
            self.assert_comes_back(dungeon, **ids)

    def test_from_above(self):
        dungeon = self.dungeon("zelda", "--floors", "2", "--rooms", "12")
        for ids in ({"water": 1, "pit": 1, "block": 1, "arch": 1, "stairs_down": 12}, dict.fromkeys([*IDS, "edge"], 0),
                    {"wall": [*range(20, 35), None], "edge": 20}):
            self.assert_comes_back(dungeon, **ids)

    def test_side_view_warns_in_any_map(self):
        dungeon = self.dungeon("platformer")
        for form, more in (("tmx", ()), ("tmj", ("--no-portable",)), ("ldtk", ())):
            self.export(dungeon, form, *more, spikes=1)
            self.assertIn('"floor" and "spikes" share id 1', self.warnings)
            self.export(dungeon, form, *more, arch=1)
            self.assertEqual(self.warnings, "")

    def test_a_picture_that_was_painted_since_may_be_either(self):
        def paint(level):
            cells = level["layers"][0]["data"]
            cells[cells.index(1 + IDS["platform"])] = 1 + IDS["floor"]

        path = self.edit(self.export(self.dungeon("platformer"), "tmj", spikes=1), paint)
        self.assertIn('"spikes" shares the id 1 with "floor"', self.output("solve", path, status=3))

    def test_a_map_that_does_not_say_which_is_where(self):
        def forget(level):
            level["properties"] = [each for each in level["properties"] if each["name"] != "shared_tiles"]

        for recipe, ids in (("platformer", {"spikes": 1}), ("zelda", {"water": 1, "pit": 1})):
            path = self.edit(self.export(self.dungeon(recipe), "tmj", **ids), forget)
            self.assertIn('"floor" shares the id 1', self.output("solve", path, status=3))
        self.assertRegex(self.output("solve", self.edit(self.export(self.dungeon("zelda"), "tmj", door=1), forget)), "^safe")

    def test_a_damaged_record_is_refused(self):
        path = self.export(self.dungeon("platformer"), "tmj", spikes=1)
        for record in ("[", '[{"name": "spikes", "id": 1, "runs": [[-1, 0, 0, 1]]}]'):
            damaged = self.edit(path, lambda level: level.update(properties=[text("recipe", "platformer"), text("shared_tiles", record)]))
            self.refused("the property shared_tiles", "solve", damaged)


class RoomsArt(Atlases):
    """In the rooms' tileset, 0 is wall, 1 is floor and 2 is a door."""

    def room(self, form, rows=CELL, *things, layer="Collisions"):
        if form != "ldtk":
            layers = [tile_layer(["." * len(rows[0])] * len(rows), "grass"), tile_layer([row.replace(".", " ") for row in rows], layer)]
            level = tiled_map(rows, *(thing(*each) for each in things))
            return self.write(f"rooms/room.{form}", level | {"layers": layers + level["layers"][1:]})
        sheet = {"identifier": "t", "uid": 7, "relPath": "t.png", "pxWid": 64, "pxHei": 16, "tileGridSize": 16}
        width = len(rows[0])

        def art(name, cells):
            return {"__identifier": name, "__type": "Tiles", "__tilesetDefUid": 7,
                    "gridTiles": [{"px": [i % width * 16, i // width * 16], "t": t - 1, "f": 0} for i, t in enumerate(cells) if t]}

        above = (art(layer, [t if t != 2 else 0 for t in numbers(rows)]), art("grass", [2] * width * len(rows)))
        self.write("rooms/warren-mapping.json", {"otherwise": "floor"})
        return self.write("rooms/room.ldtk", ldtk_project(ldtk_level(rows, *(entity(*each) for each in things), above=above), tilesets=(sheet,)))

    def export(self, room, form, *more):
        path = self.folder / f"level.{form}"
        self.output("generate", "flow", "--graph", self.write("graph.json", LOCKED), "--seed", "1", "--no-spawns", "--templates", room,
                    "--atlas", self.atlas(), *more, "-o", path)
        return path

    def stacks(self, path):
        """For each cell, its pictures from the bottom up: the atlas's by name, and the rooms' by id."""
        names = list(IDS)
        if path.suffix == ".ldtk":
            cells = {}
            for layer in reversed(json.loads(path.read_text())["levels"][0]["layerInstances"]):
                for tile in layer["gridTiles"]:
                    cells.setdefault(tile["d"][0], []).append(names[tile["t"]] if layer["__tilesetDefUid"] == 1 else tile["t"])
            return [tuple(each) for each in cells.values()]
        if path.suffix == ".tmx":
            layers = [json.loads(f"[{each.text}]") for each in xml.parse(path).iter("data")]
        else:
            layers = [each["data"] for each in json.loads(path.read_text())["layers"] if "data" in each]
        return [tuple(names[gid - 1] if gid <= 64 else gid - 65 for gid in cell if gid) for cell in zip(*layers)]

    def test_a_door_in_a_gap_and_a_sealed_gap_stand_on_the_ground(self):
        for source, form in zip(FORMS * 2, FORMS + FORMS[::-1]):
            with self.subTest(source=source, form=form):
                path = self.export(self.room(source), form)
                stacks = self.stacks(path)
                self.assertEqual({each for each in stacks if "door" in each}, {("door", 1, "door")})
                self.assertEqual(stacks.count(("wall", 1, "wall")), 6)
                done = warren("solve", path)
                self.assertEqual((done.stdout[:4], done.stderr), ("safe", ""))

    def test_a_door_that_was_drawn_keeps_its_art_unless_it_is_sealed(self):
        rows = ["###+###", *CELL[1:3], "+.....+", *CELL[4:6], "###+###"]
        for form in FORMS:
            stacks = self.stacks(self.export(self.room(form, rows), form))
            self.assertEqual({each for each in stacks if 2 in each or "door" in each}, {("door", 1, 2)})
            self.assertEqual(stacks.count(("wall", 1, "wall")), 6)

    def test_a_wall_that_is_dug_leaves_only_its_ground(self):
        rows = ["#######"] * 2 + ["##...##"] * 3 + ["#######"] * 2
        for form in FORMS:
            stacks = self.stacks(self.export(self.room(form, rows, *(("doorway", *at) for at in ((3, 1), (3, 5), (1, 3), (5, 3)))), form))
            self.assertEqual({each for each in stacks if "door" in each}, {("door", 1, "door")})
            self.assertNotIn(("floor", 1, 0), stacks)

    def test_a_tile_that_was_only_an_object_is_drawn(self):
        rows = ["#######", "#.....#", "#.....#", ".......", "#######"]
        mapping = self.write("mapping.json", {"objects": {"Rungs": "ladder", "Crate": "block"}, "otherwise": "floor"})
        for form in FORMS:
            room = self.room(form, rows, ("Rungs", 2, 2), ("Rungs", 2, 3), ("Crate", 5, 1))
            path = self.export(room, form, "--mapping", mapping, "--jump", "3", "--gap", "4")
            self.assertEqual([self.stacks(path).count((name, 1, name)) for name in ("ladder", "block")], [4, 2])
            self.assertRegex(self.output("solve", path), "^safe")

    def add_layer(self, path, name):
        """Over all of the floor, just above the terrain."""
        def add(level):
            if path.suffix == ".ldtk":
                layers = level["levels"][0]["layerInstances"]
                return layers.insert(-1, next(each for each in layers if each["__identifier"] == "grass") | {"__identifier": name})
            return level["layers"].insert(1, level["layers"][1] | {"name": name, "id": level["nextlayerid"]})
        return self.edit(path, add)

    def test_its_own_layers_are_art_and_an_added_one_is_doubted(self):
        room = self.write("room.tmx", tiled_map(CELL, above=(tile_layer(CELL, "Collisions"),)))
        for form in FORMS:
            path = self.export(room, form)
            self.assertRegex(self.output("solve", path), "^safe")
            unlisted = self.write(f"old.{form}", path.read_text().replace("art_layers", "notes").replace("terrain_top", "top"))
            self.assertRegex(self.output("solve", unlisted), "^safe")
        for form in ("tmj", "ldtk"):
            path = self.add_layer(self.export(self.room("tmx"), form), "Obstacles")
            self.assertIn('"Obstacles" may be walls', self.output("solve", path, status=3))

    def test_the_top_layer_must_agree_with_the_terrain(self):
        def paint(level):
            top = next(each for each in level["layers"] if each["name"] == "terrain_top")["data"]
            top[top.index(1 + IDS["door"])] = 1 + IDS["wall"]

        path = self.edit(self.export(self.room("tmx"), "tmj"), paint)
        self.assertIn('"terrain_top" and "terrain" differ', self.output("solve", path, status=3))

    def test_a_mapping_beside_an_export_speaks_only_of_what_was_added(self):
        paths = [self.export(self.room("tmx"), form) for form in FORMS]
        wanted = [self.read(path) for path in paths]
        rooms = {"layers": {"grass": "floor", "Notes": "ignore"}, "tiles": {"#0": "pit"}, "objects": {"Door": "ignore"},
                 "levels": {"only": ["hall"]}, "gravity": {"jump": 1, "gap": 1}}
        mapping = self.write("warren-mapping.json", rooms)
        self.assertEqual([self.read(path) for path in paths], wanted)
        self.refused("warren-mapping.json", "solve", paths[0], "--mapping", self.write("warren-mapping.json", {"layers": rooms["layers"]}))
        added = self.add_layer(paths[1], "Obstacles")
        self.write(mapping.name, {"layers": rooms["layers"] | {"Obstacles": "ignore"}})
        self.assertRegex(self.output("solve", added), "^safe")
        paths[2].unlink()
        self.assertRegex(self.output("solve", self.folder, "--level", "edited"), "^safe")
        self.write(mapping.name, {"tiles": {"#1": "wall"}, "harmless": ["Obstacles"]})
        self.assertIn("name the mapping with --mapping", self.output("solve", added, status=3))


class Manual(Atlases):
    def test_it_lists_the_tiles_of_each_recipe(self):
        rows = re.findall(r"^\| (.*) \| (.*) \|$", MANUAL.split("### The tiles of each recipe")[1].split("###")[0], re.M)
        for recipe in recipes():
            listed = {name for who, names in rows if who == "Every recipe" or f"`{recipe}`" in who for name in re.findall(r"`(\w+)`", names)}
            used = {name for floor in tiles(self.dungeon(recipe)) for row in floor for name, _ in row}
            self.assertLessEqual(used - {"edge"}, listed, recipe)
        self.refused('"The tiles of each recipe"', "generate", "bsp", "--format", "tmx", "--atlas", self.atlas({"wall": 0}))

    def test_its_side_view_atlas_is_whole(self):
        atlas = self.write("side.json", MANUAL.split("side-atlas.json -->\n```json")[1].split("```")[0])
        for recipe in ("platformer", "metroidvania"):
            done = warren("generate", recipe, "--seed", "1", "--atlas", atlas, "--format", "tmx")
            self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
