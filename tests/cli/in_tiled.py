"""Tiled itself saves what Warren wrote, and draws the designer's rooms. Run by .ci/checks/exports."""

import base64
import json
import re
import shutil
import unittest
import zlib

from other_tools import WithTools
from PIL import Image
from test_cli import recipes, warren
from test_editors import ROOMS, Editors


def empty_layer(cells, encoding, compression):
    """Tiled saves every layer as the last that it read, so this one chooses the encoding."""
    zeros = bytes(4 * cells)
    blocks = [zeros[at:at + 1024] for at in range(0, len(zeros), 1024)]
    packed = {
        "": zeros, "zlib": zlib.compress(zeros), "gzip": zlib.compress(zeros, wbits=31),
        "zstd": b"\x28\xb5\x2f\xfd\x00\x00" + b"".join((len(each) << 3).to_bytes(3, "little") + each for each in blocks) + b"\x01\0\0",
    }[compression]
    text = {"": "<tile/>" * cells, "csv": ",".join("0" * cells), "base64": base64.b64encode(packed).decode()}[encoding]
    return f'<data encoding="{encoding}" compression="{compression}">{text}</data>'


class InTiled(WithTools, Editors):
    def test_every_recipe_survives_every_encoding(self):
        more = {"zelda": ("--floors", "2", "--rooms", "12"), "delve": ("--locks", "2"), "bsp": ("--locks", "2")}
        for recipe in recipes():
            dungeon = self.dungeon(recipe, *more.get(recipe, ()))
            self.output("convert", "-", "-o", self.folder / "ours.tmx", stdin=dungeon)
            text = (self.folder / "ours.tmx").read_text()
            verdict = warren("solve", "-", stdin=dungeon).stdout.split(":")[0]
            width, height = re.search(r'width="(\d+)" height="(\d+)"', text).groups()
            forms = [("", ""), ("csv", ""), *(("base64", each) for each in ("", "zlib", "gzip", "zstd"))]
            for infinite, (encoding, compression) in [*(("0", each) for each in forms), ("1", forms[1]), ("1", forms[3])]:
                data = empty_layer(int(width) * int(height), encoding, compression)
                extra = f'<layer name="notes" width="{width}" height="{height}">{data}</layer></map>'
                self.write("in.tmx", text.replace("</map>", extra).replace('infinite="0"', f'infinite="{infinite}"'))
                for form, name in (("tmx", "out.tmx"), ("json", "out.tmj")):
                    with self.subTest(recipe=recipe, encoding=encoding, compression=compression, infinite=infinite, name=name):
                        self.tool("tiled", "--export-map", form, "in.tmx", name)
                        saved = (self.folder / name).read_text()
                        self.assertEqual("base64" in saved, encoding == "base64")
                        self.assertIn(compression, saved)
                        self.assertEqual("chunk" in saved, infinite == "1")
                        self.assert_same_level(self.folder / name, dungeon)
                        self.assertEqual(warren("solve", self.folder / name).stdout.split(":")[0], verdict)

    def drawn(self, name, *layers):
        self.tool("tmxrasterizer", "--no-smoothing", *(word for layer in layers for word in ("--show-layer", layer)), name, "drawn.png")
        return self.image("drawn.png")

    def test_each_room_is_drawn_as_its_own_map_is_turned(self):
        shutil.copytree(ROOMS, self.folder / "rooms")
        (self.folder / "levels").mkdir()
        for name in ("cistern", "library"):  # As JSON, with a tileset of that kind too.
            self.tool("tiled", "--export-map", "json", f"rooms/{name}.tmx", f"rooms/{name}.tmj")
            self.tool("tiled", "--export-tileset", "json", "rooms/crypt.tsx", "rooms/crypt.tsj")
            (self.folder / f"rooms/{name}.tmx").unlink()
            self.write(f"rooms/{name}.tmj", (self.folder / f"rooms/{name}.tmj").read_text().replace(".tsx", ".tsj"))
        atlas = self.write("atlas.json", (ROOMS / "atlas.json").read_text().replace("crypt.png", "../rooms/crypt.png"))
        pictures = {path.stem: (self.drawn(path, "ground"), self.drawn(path, "ground", "decor")) for path in (self.folder / "rooms").glob("*.tm?")}
        turns, sealed = set(), 0
        for seed, name in (("1", "levels/a.tmx"), ("2", "levels/b.tmj"), ("3", "levels/c.tmx")):
            flow = ("generate", "flow", "--templates", "rooms", "--seed", seed)
            dungeon = json.loads(self.output(*flow, "--format", "json", cwd=self.folder))
            self.output(*flow, "--atlas", atlas, "-o", name, cwd=self.folder)
            wanted = self.drawn(name, "terrain")
            rows = dungeon["floors"][0]["rows"]
            for room in dungeon["rooms"]:
                (ground, picture), turn = pictures[room["template"]], room.get("turn", 0)
                turns.add(turn)
                for bit, how in ((4, Image.TRANSPOSE), (1, Image.FLIP_LEFT_RIGHT), (2, Image.FLIP_TOP_BOTTOM)):
                    ground, picture = (each.transpose(how) if turn & bit else each for each in (ground, picture))
                for y in range(picture.height // 16):
                    for x in range(picture.width // 16):
                        cell = picture.crop((x * 16, y * 16, x * 16 + 16, y * 16 + 16))
                        i, j = room["bounds"][0] - 1 + x, room["bounds"][1] - 1 + y
                        red, _, blue, alpha = ground.getpixel((x * 16 + 8, y * 16 + 8))
                        if rows[j][i] in "#?+^" and alpha and red > blue:  # Floor in the drawing: a gap, sealed or with a door.
                            sealed += rows[j][i] in "#?"
                        else:
                            wanted.alpha_composite(cell, (i * 16, j * 16))
            self.assertTrue(self.drawn(name, "terrain", "ground", "decor").tobytes() == wanted.tobytes(), name)
        self.assertEqual(turns, set(range(8)))
        self.assertGreater(sealed, 20)


if __name__ == "__main__":
    unittest.main()
