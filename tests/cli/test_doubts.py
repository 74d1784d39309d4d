"""A level is safe only if it has both ends, nothing that may bar the way was left unread, and its tiles agree."""

import json
import unittest

from editor_files import (TILED, TWO_ROOMS, Files, entity, field, ldtk_level, ldtk_project, text, thing, tile_layer,
                          tiled_map, tileset, value)
from test_cli import warren

HALL = ["#########", "#.......#", "#.......#", "#.......#", "#########"]
ACROSS = ["         ", "    a    ", "    a    ", "    a    ", "         "]
PILLAR = ["         ", "         ", "    a    ", "         ", "         "]
THREE_ROOMS = ["#############", "#...#...#...#", "#...+...+...#", "#...#...#...#", "#############"]
ENDS = (thing("start", 1, 2), thing("goal", 7, 2))


def with_tile(**more):
    return [tileset(tiles=tileset()["tiles"] + [{"id": 3} | more])]


class Doubts(Files):
    def solve(self, level, mapping=None, name="level.tmx"):
        self.write("warren-mapping.json", mapping or {})
        return "solve", self.write(name, level)

    def verdict(self, level, mapping=None, name="level.tmx"):
        done = warren(*self.solve(level, mapping, name), "--format", "json")
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)["verdict"]

    def assert_doubted(self, words, level, mapping=None, forms=TILED):
        for form in forms:
            report = self.output(*self.solve(level, mapping, f"level.{form}"), status=3)
            self.assertRegex(report, f"(?s)^unknown.*Doubts:.*{words}")

    def test_a_level_needs_both_ends_for_a_verdict(self):
        for ends, lacking in ((ENDS[:1], "goal"), (ENDS[1:], "start"), ((), "start")):
            self.refused(f"no object has the class {lacking}", *self.solve(tiled_map(HALL, *ends)))
        self.output("audit", self.folder / "level.tmx")
        self.refused("no verdict", "solve", "-", stdin=self.output("convert", self.folder / "level.tmx", "--format", "json"))
        own = tiled_map(TWO_ROOMS, ENDS[0], thing("Way_Out", 7, 2))
        self.assertEqual(self.verdict(own, {"objects": {"way_out": "goal"}}), "safe")

    def test_starts_count_as_one_only_if_the_player_can_walk_between_them(self):
        near = (thing("start", 1, 2), thing("goal", 2, 2), thing("start", 7, 2))
        self.assertEqual(self.verdict(tiled_map(HALL, *near)), "safe")
        self.assert_doubted('"Crate" may bar the way', tiled_map(HALL, *near, thing("Crate", 4, 1, height=48)))
        statues = [thing("prop", 4, y, value("blocks", "bool", True)) for y in (1, 2, 3)]
        self.refused("two starts, at 1,2 on floor 0 and 7,2", *self.solve(tiled_map(HALL, *near, *statues)))
        corridor = ["###########", "#...###...#", "#...+.+...#", "#...###...#", "###########"]
        doors = [thing("door", x, 2, value("link", "int", 0), text("needs", "idol")) for x in (4, 6)]
        for x in (1, 9):
            level = (thing("start", x, 2), thing("item", x, 1, name="idol"), thing("goal", 10 - x, 2), *doors)
            self.assertEqual(self.verdict(tiled_map(corridor, *level)), "safe")
            self.refused("two starts", *self.solve(tiled_map(corridor, *level, thing("start", 5, 2))))

    def test_what_may_be_a_wall_is_doubted_only_where_it_would_bar_the_way(self):
        shape = {"type": "objectgroup", "objects": [{"id": 1, "x": 0, "y": 0, "width": 16, "height": 16}]}
        for words, harmless, layer, more in (
                ('the property "collides"', "collides", "art", {"tilesets": with_tile(properties=[value("collides", "bool", True)])}),
                ('the property "passable"', "passable", "art", {"tilesets": with_tile(properties=[value("passable", "bool", False)])}),
                ("a collision shape", "@shape", "art", {"tilesets": with_tile(objectgroup=shape)}),
                ('the layer "Obstacles"', "obstacles", "Obstacles", {})):
            with self.subTest(words):
                barred = tiled_map(HALL, *ENDS, above=(tile_layer(ACROSS, layer),), **more)
                self.assert_doubted(f"{words}.* at 4,2 on floor 0", barred)
                self.assertEqual(self.verdict(barred, {"harmless": [harmless]}), "safe")
                self.assertEqual(self.verdict(barred, {"tiles": {"#3": "wall"}}), "unsolvable")
                self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, above=(tile_layer(PILLAR, layer),), **more)), "safe")
        rug = tiled_map(HALL, *ENDS, above=(tile_layer(ACROSS, "art"),), tilesets=with_tile(properties=[text("sound", "soft")]))
        self.assertEqual(self.verdict(rug), "safe")

    def test_art_that_rules_drew_is_no_wall(self):
        art = {"identifier": "Art", "uid": 2, "relPath": "t.png", "pxWid": 64, "pxHei": 16, "tileGridSize": 16, "__cWid": 4, "__cHei": 1}
        for tiles, verdict in (("autoLayerTiles", "safe"), ("gridTiles", "unknown")):
            shade = {"__identifier": "Wall_shade", "__type": "Tiles", "__tilesetDefUid": 2, "__gridSize": 16, "__cWid": 9, "__cHei": 5,
                     tiles: [{"px": [64, y * 16], "src": [0, 0], "t": 0, "f": 0} for y in (1, 2, 3)]}
            level = ldtk_level(HALL, entity("start", 1, 2), entity("goal", 7, 2), above=(shade,))
            self.assertEqual(self.verdict(ldtk_project(level, tilesets=(art,)), name="a.ldtk"), verdict)

    def test_a_level_that_is_all_floor_is_doubted(self):
        bare = tiled_map(HALL, *ENDS, tilesets=[tileset(tiles=[])])
        self.assert_doubted('no tile is a wall.*"ground"', bare, {"otherwise": "floor"})
        self.assertEqual(self.verdict(bare, {"otherwise": "floor", "tiles": {"#0": "wall"}}), "safe")

    def test_an_object_across_the_way_is_doubted(self):
        for kind in ("", "Crate"):
            self.assert_doubted("the way at 4,2", tiled_map(HALL, *ENDS, thing(kind, 4, 1, height=48)))
            self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, thing(kind, 4, 1, height=32))), "safe")
        self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, thing("Crate", 4, 1, height=48)), {"harmless": ["crate"]}), "safe")
        fence = thing("", 4, 1, width=0, height=0, polyline=[{"x": 0, "y": 0}, {"x": 8, "y": 48}])
        self.assert_doubted("may bar the way", tiled_map(HALL, *ENDS, fence))
        self.assertEqual(self.verdict(tiled_map(HALL, *ENDS, thing("Music", 0, 0, width=144, height=80))), "safe")
        in_ldtk = ldtk_project(ldtk_level(HALL, entity("start", 1, 2), entity("goal", 7, 2), entity("Fence", 4, 1, height=48)))
        self.assert_doubted('"Fence" may bar the way', in_ldtk, forms=("ldtk",))

    def test_what_may_be_a_lock_is_doubted(self):
        for words, harmless, objects in (
                ('the property "locked"', "locked", [thing("door", 4, 2, value("locked", "bool", True))]),
                ('the property "kye"', "kye", [thing("door", 4, 2, text("kye", "brass"))]),
                ('"BronzeGate" may be a lock', "bronzegate", [thing("BronzeGate", 2, 1)]),
                ('no door asks for the key "brass"', "brass", [thing("key", 2, 1, name="brass")]),
                ('the reference "raises"', "raises", [thing("door", 4, 2), thing("Winch", 2, 1, value("raises", "object", 3))])):
            with self.subTest(words):
                self.assert_doubted(words, tiled_map(TWO_ROOMS, *ENDS, *objects))
                self.assertEqual(self.verdict(tiled_map(TWO_ROOMS, *ENDS, *objects), {"harmless": [harmless]}), "safe")
        creaking = thing("door", 4, 2, value("locked", "bool", False), text("sound", "creak"))
        self.assertEqual(self.verdict(tiled_map(TWO_ROOMS, *ENDS, creaking)), "safe")

    def test_what_may_be_a_way_withholds_every_verdict(self):
        parted = [row.replace("+", "#") for row in TWO_ROOMS]
        self.assertEqual(self.verdict(tiled_map(parted, *ENDS)), "unsolvable")
        self.assert_doubted("may lead somewhere", tiled_map(parted, *ENDS, thing("WarpPad", 2, 1)))
        self.assert_doubted("on no door", tiled_map(parted, *ENDS, thing("door", 2, 0)))

    def test_the_tiles_must_bear_out_the_graph(self):
        statue = tiled_map(TWO_ROOMS, *ENDS, thing("prop", 3, 2, value("blocks", "bool", True)))
        self.assert_doubted("cannot be walked.* at 4,2", statue)
        slanted = ["#########", "#...#####", "#...#...#", "####....#", "#########"]
        self.assertEqual(self.verdict(tiled_map(slanted, *ENDS)), "unsolvable")
        self.assertEqual(self.verdict(tiled_map(slanted, *ENDS, properties=[text("moves", "8")])), "safe")

        dungeon = self.dungeon("bsp", "--locks", "1")
        key = next(marker for marker in dungeon["markers"] if marker["kind"] == "key")
        x, y = key["at"][:2]
        row = dungeon["floors"][0]["rows"][y]
        dungeon["floors"][0]["rows"][y] = row[:x] + "#" + row[x + 1:]
        del dungeon["fingerprint"]
        self.assertIn(f"at {x},{y} on floor 0", self.output("solve", "-", stdin=dungeon, status=3))

    def test_a_doubt_survives_every_format(self):
        _, path = self.solve(tiled_map(TWO_ROOMS, *ENDS, thing("door", 4, 2, value("locked", "bool", True))))
        self.assertIn("may be a lock", self.output("audit", path, status=1))
        for form in ("json", "tmx", "tmj", "ldtk"):
            self.output("convert", path, "-o", self.folder / f"copy.{form}")
            self.assertIn("may be a lock", self.output("solve", self.folder / f"copy.{form}", status=3))
        self.assertIn("unknown", self.output("convert", path, "--format", "dot"))
        self.refused("could not be proved safe", "generate", "flow", "--graph", self.folder / "copy.json", "--seed", "1")

    def test_a_pasted_lock_is_a_lock_of_its_own(self):
        def lock(x):
            return thing("door", x, 2, text("key", "tin"), value("link", "int", 7))

        objects = (thing("start", 1, 2), thing("goal", 11, 2), thing("key", 2, 1, name="tin"), lock(4), lock(8))
        self.assertEqual(self.verdict(tiled_map(THREE_ROOMS, *objects)), "unsolvable")
        self.assertEqual(self.verdict(tiled_map(THREE_ROOMS, *objects, thing("key", 2, 3, name="tin"))), "safe")

    def test_the_player_may_walk_past_the_goal(self):
        ends = (thing("start", 1, 2), thing("goal", 6, 1))
        self.assert_doubted("walking past the goal", tiled_map(THREE_ROOMS, *ends, thing("drop", 8, 2, text("faces", "east"))))
        self.assertEqual(self.verdict(tiled_map(THREE_ROOMS, *ends)), "safe")

    def test_a_mapping_that_misses_is_refused(self):
        walled = tiled_map(HALL, *ENDS, above=(tile_layer(ACROSS, "Rocks"),))
        self.refused('did you mean "Rocks"', *self.solve(walled, {"layers": {"rock": "wall"}}))
        bare = tiled_map(HALL, *ENDS, tilesets=[tileset(tiles=[])])
        self.refused('is written "#0"', *self.solve(bare, {"tiles": {"0": "wall"}, "otherwise": "floor"}))

    def test_floor_that_is_painted_over_a_wall_is_doubted(self):
        walls = tile_layer([row.replace("a", "#") for row in ACROSS], "rocks")
        paint = tile_layer([row.replace("#", " ").replace(".", "a") for row in HALL], "paint")
        self.assert_doubted('"paint".* hides a wall', tiled_map(HALL, *ENDS, above=(walls, paint)), {"layers": {"paint": "floor"}})

    def test_a_layer_called_terrain_mutes_no_other(self):
        level = tiled_map(HALL, *ENDS, above=(tile_layer([row.replace("a", "#") for row in ACROSS], "upper"),))
        level["layers"][0]["name"] = "Terrain"
        self.assertEqual(self.verdict(level), "unsolvable")
        room = tiled_map(["####+####"] + ["#.......#"] * 3 + ["####+####"], above=(tile_layer([row.replace("a", "#") for row in PILLAR], "upper"),))
        sheets = []
        for name in ("Terrain", "ground"):
            room["layers"][0]["name"] = name
            sheets.append(self.output("templates", self.write("room.tmx", room), "--format", "ascii"))
        self.assertEqual(sheets[0], sheets[1])
        self.assertIn("#...#...#", sheets[0])

    def test_a_level_is_one_world(self):
        def world(name, *entities):
            return {"identifier": name, "worldLayout": "Free", "levels": [ldtk_level(TWO_ROOMS, *entities)]}

        vault = world("Vault", entity("start", 1, 2), entity("goal", 7, 2), entity("door", 4, 2, field("key", "String", "tin")))
        project = ldtk_project() | {"worlds": [vault, world("Market", entity("key", 2, 2, field("name", "String", "tin")))]}
        self.refused('2 worlds ("Vault", "Market")', *self.solve(project, name="a.ldtk"))
        self.assertEqual(self.verdict(project, {"world": "vault"}, "a.ldtk"), "unsolvable")
        stacked = ldtk_project(ldtk_level(TWO_ROOMS), ldtk_level(HALL, identifier="Attic"))
        self.refused('"Crypt" and "Attic" overlap', *self.solve(stacked, name="a.ldtk"))

    def test_the_name_that_tiled_gives_a_layer_tells_no_floor(self):
        level = json.loads(self.output("generate", "zelda", "--floors", "2", "--seed", "7", "--format", "tmj"))
        markers = next(layer for layer in level["layers"] if layer["name"] == "markers 1")
        for name in ("Object Layer 1", "Object Layer 7", "Objektebene 1"):
            markers["name"] = name
            self.refused(f'"{name}" does not tell its floor', "solve", self.write("level.tmj", json.dumps(level)))


if __name__ == "__main__":
    unittest.main()
