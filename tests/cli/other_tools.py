"""Tiled, Graphviz and librsvg open what Warren writes. Run by .ci/checks/exports.

Tiled exits with 0 on a missing image or a tile out of range, so its cells and pixels are compared.
"""

import csv
import json
import os
import subprocess
import unittest
import xml.etree.ElementTree as xml

from PIL import Image, ImageChops, ImageStat
from test_cli import TRAP, Case
from test_formats import AWKWARD

ZELDA = ("generate", "zelda", "--rooms", "20", "--floors", "2", "--seed", AWKWARD, "--items", AWKWARD)


class WithTools(Case):
    def tool(self, *command):
        home = {name: str(self.folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
        done = subprocess.run(
            command, cwd=self.folder, env={**os.environ, **home, "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"},
            capture_output=True, encoding="utf-8", timeout=60, check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def image(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGBA")


class Tools(WithTools):
    def reopened(self, name):
        """The map as Tiled understood it."""
        self.tool("tiled", "--export-map", "json", name, "reopened.json")
        return json.loads((self.folder / "reopened.json").read_text(encoding="utf-8"))

    def assert_rendered(self, name, ids, tile_of):
        """Tiled draws each cell of `ids`, rows of places in the tileset, as tile_of(id)."""
        hidden = [word for layer in ("rooms", "doors", "markers") for word in ("--hide-layer", layer)]
        self.tool("tmxrasterizer", *hidden, name, "drawn.png")
        width, height = tile_of(0).size
        wanted = Image.new("RGBA", (len(ids[0]) * width, len(ids) * height))
        for y, row in enumerate(ids):
            for x, each in enumerate(row):
                if each >= 0:
                    wanted.paste(tile_of(each), (x * width, y * height))
        drawn = self.image("drawn.png")
        self.assertEqual(drawn.size, wanted.size)
        self.assertTrue(drawn.tobytes() == wanted.tobytes(), f"the pixels of {name} differ")

    def test_tiled_has_the_tiles_objects_and_pixels_of_the_dungeon(self):
        dungeon = json.loads(self.output(*ZELDA, "--format", "json"))
        for name in ("map.tmx", "map.tmj"):
            with self.subTest(name):
                self.output(*ZELDA, "-o", self.folder / name)
                tiled = self.reopened(name)
                self.assertIn(AWKWARD, [each["value"] for each in tiled["properties"]])
                types = {tile["id"]: tile["type"] for tile in tiled["tilesets"][0]["tiles"]}
                terrains = [layer for layer in tiled["layers"] if layer["type"] == "tilelayer"]
                self.assertEqual(len(terrains), 2)
                for layer, floor in zip(terrains, dungeon["floors"]):
                    names = [dungeon["legend"][symbol]["name"] for symbol in "".join(floor["rows"])]
                    self.assertEqual([types[gid - 1] for gid in layer["data"]], names)

                objects = [each for layer in tiled["layers"] for each in layer.get("objects", [])]
                doors = sum(len(link["doors"]) for link in dungeon["links"])
                self.assertEqual(
                    len({each["id"] for each in objects}), len(dungeon["rooms"]) + doors + len(dungeon["markers"])
                )
                self.assertLessEqual(
                    {(each["kind"], each["name"], *each["at"][:2]) for each in dungeon["markers"]},
                    {(each["type"], each["name"], each["x"] / 16, each["y"] / 16) for each in objects},
                )
                needs = [it["value"] for each in objects for it in each["properties"] if it["name"] == "needs"]
                self.assertIn(AWKWARD.replace("\n", "\u240a"), needs)

                tileset = self.image("warren-tiles.png")

                def tile_of(i, tileset=tileset):
                    return tileset.crop((i % 16 * 16, i // 16 * 16, i % 16 * 16 + 16, i // 16 * 16 + 16))

                place = {kind: i for i, kind in types.items()}
                ids = [[place[dungeon["legend"][c]["name"]] for c in row] for row in dungeon["floors"][0]["rows"]]
                self.assert_rendered(name, ids, tile_of)
                looks = [tile_of(place[kind]).tobytes() for kind in ("edge", "wall", "floor", "door", "water")]
                self.assertEqual(len(set(looks)), len(looks))

    def test_tiled_draws_from_ones_own_atlas(self):
        def tile_of(i):
            return Image.new("RGBA", (6, 4), (i * 12, 255 - i * 12, 99, 255))

        art = Image.new("RGBA", (2 + 5 * 7 - 1 + 2, 2 + 4 * 5 - 1 + 2))
        for i in range(20):
            art.paste(tile_of(i), (2 + i % 5 * 7, 2 + i // 5 * 5))
        art.save(self.folder / "a & é.png")
        atlas = self.folder / "atlas.json"
        atlas.write_text(json.dumps({
            "image": "a & é.png", "image_size": art.size, "tile_size": [6, 4], "margin": 2, "spacing": 1,
            "tiles": {"wall": list(range(16)), "floor": 16, "door": 19, "arch": 18},
        }))
        bsp = ("generate", "bsp", "--size", "40x30", "--seed", "7")
        rows = json.loads(self.output(*bsp, "--format", "json"))["floors"][0]["rows"]

        def id_at(x, y):
            if rows[y][x] != "#":
                return {" ": -1, ".": 16, "+": 19, "'": 18}[rows[y][x]]
            sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            solid = [not (0 <= i < 40 and 0 <= j < 30) or rows[j][i] in "# " for i, j in sides]
            return sum(1 << bit for bit in range(4) if solid[bit])

        ids = [[id_at(x, y) for x in range(40)] for y in range(30)]
        for name in ("map.tmx", "map.tmj"):
            with self.subTest(name):
                self.output(*bsp, "--atlas", atlas, "-o", self.folder / name)
                self.tool("tiled", "--export-map", "csv", name, "cells.csv")
                cells = csv.reader((self.folder / "cells.csv").read_text().splitlines())
                self.assertEqual([[int(cell) for cell in row] for row in cells], ids)
                self.assert_rendered(name, ids, tile_of)
        self.assertFalse((self.folder / "warren-tiles.png").exists())

    def test_tiled_keeps_the_collision_shapes_of_a_portable_map(self):
        for name in ("map.tmx", "map.tmj"):
            self.output(*ZELDA, "--portable", "-o", self.folder / name)
            tiles = self.reopened(name)["tilesets"][0]["tiles"]
            solid = {tile["type"] for tile in tiles if "objectgroup" in tile}
            self.assertEqual(solid, {"edge", "wall", "pit", "water", "block"})

    def test_tiled_reads_collision_shapes_as_large_as_the_solid_tiles(self):
        delve = ("generate", "delve", "--seed", "7", "--floors", "2")
        dungeon = json.loads(self.output(*delve, "--format", "json"))
        solid = sum(not dungeon["legend"][tile]["walkable"] for row in dungeon["floors"][1]["rows"] for tile in row)

        def area(shape):
            line = shape.get("polyline", [])
            twice = sum(a["x"] * b["y"] - b["x"] * a["y"] for a, b in zip(line, line[1:], strict=False))
            return shape["width"] * shape["height"] + twice / 2

        for name in ("map.tmx", "map.tmj"):
            for shapes in ("rectangles", "Outlines"):
                self.output(*delve, "--collision", shapes, "-o", self.folder / name)
                saved = self.reopened(name)
                self.assertEqual([layer["id"] for layer in saved["layers"]], list(range(1, 11)))
                self.assertEqual(saved["layers"][-1]["name"], "collision 1")
                self.assertEqual(sum(map(area, saved["layers"][-1]["objects"])), solid * saved["tilewidth"] ** 2)

    def graphviz(self, *arguments, **more):
        self.output(*arguments, "-o", self.folder / "graph.dot", **more)
        done = self.tool("dot", "-Tsvg", "graph.dot")
        self.assertEqual(done.stderr, "")
        svg = xml.fromstring(done.stdout)
        return svg, [each.text for each in svg.iterfind(".//{*}text")]

    def test_graphviz_draws_every_room_link_and_name(self):
        dungeon = json.loads(self.output(*ZELDA, "--format", "json"))
        svg, lines = self.graphviz(*ZELDA, "--solution")
        self.assertEqual(len(svg.findall(".//*[@class='node']")), len(dungeon["rooms"]))
        self.assertEqual(len(svg.findall(".//*[@class='edge']")), len(dungeon["links"]))
        for line in AWKWARD.replace("\t", "\u2409").split("\n"):
            self.assertIn(line, lines)
        self.assertIn("2. unlock: the losing move", self.graphviz("convert", "-", stdin=TRAP)[1])

    def test_the_svg_looks_like_the_png(self):
        for name in ("map.svg", "map.png"):
            self.output(*ZELDA, "--solution", "--no-legend", "-o", self.folder / name)
        self.tool("rsvg-convert", "map.svg", "-o", "rendered.png")
        ours, theirs = self.image("map.png"), self.image("rendered.png")
        self.assertEqual(ours.size, theirs.size)
        far = ImageChops.difference(ours, theirs).convert("L").point(lambda level: level > 24)
        self.assertLess(ImageStat.Stat(far).mean[0], 0.005)  # The lettering differs.

    def test_librsvg_draws_a_very_wide_svg_when_told_a_width(self):
        self.output("generate", "bsp", "--size", "3000x12", "--seed", "7", "-o", self.folder / "map.svg")
        self.assertGreater(int(xml.parse(self.folder / "map.svg").getroot().get("width")), 32767)
        self.tool("rsvg-convert", "--width", "8000", "map.svg", "-o", "rendered.png")
        self.assertEqual(self.image("rendered.png").width, 8000)


if __name__ == "__main__":
    unittest.main()
