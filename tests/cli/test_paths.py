"""Each path is from the file that holds it, and no run writes over what it is made from."""

import json
import shutil
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path
from typing import Any

from editor_files import CELL, PAIR, TWO_ROOMS, Files, ldtk_level, ldtk_project, png, thing, tiled_map, tileset, value

FLOW = ("generate", "flow", "--graph", "pair.json", "--seed", "1", "--templates")
ATLAS = {"image": "a.png", "image_size": [64, 16], "tile_size": [16, 16], "tiles": {"wall": 0, "floor": 1, "door": 2, "arch": 1}}


class Project(Files):
    def setUp(self) -> None:
        super().setUp()
        self.write("pair.json", PAIR)
        self.write("art/t.png", png(64, 16))
        self.write("art/t.tsx", tileset())
        self.write("art/a.png", png(64, 16))
        self.write("art/atlas.json", ATLAS)
        self.write("rooms/elder.tx", {"object": thing("npc", 0, 0, value("says", "file", "talk.lua"), name="elder")})
        self.write("rooms/talk.lua", "hello")
        self.write("rooms/warren-mapping.json", {})
        self.write("game.tiled-project", {"propertyTypes": []})
        self.write("rooms/room.tmx", tiled_map(CELL, {"template": "elder.tx", "x": 32, "y": 32},
                                               tilesets=[{"firstgid": 1, "source": "../art/t.tsx"}]))
        (self.folder / "out/deep").mkdir(parents=True)

    def run_in(self, folder: str, *arguments: Any, **more: Any) -> str:
        return self.output(*arguments, cwd=self.folder / folder, **more)

    def images(self, name: str) -> list[str]:
        path = self.folder / name
        if path.suffix == ".tmx":
            return [each.attrib["source"] for each in xml.parse(path).iter("image")]
        read = json.loads(path.read_text())
        return [each.get("image") or each["relPath"] for each in read.get("defs", read)["tilesets"]]


class Paths(Project):
    def test_a_map_names_its_images_from_its_own_folder(self) -> None:
        for start in (Path(), self.folder):
            for name in ("out/a.tmx", "out/a.tmj", "out/a.ldtk"):
                for output in (name, self.folder / name):
                    self.run_in(".", *FLOW, start / "rooms", "--atlas", start / "art/atlas.json", "-o", output)
                    self.assertEqual(self.images(name), ["../art/a.png", "../art/t.png"])
        self.write("a.ldtk", self.run_in(".", *FLOW, self.folder / "rooms", "--format", "ldtk"))
        self.assertEqual(self.images("a.ldtk")[1], "art/t.png")

    def test_links_are_kept_unless_they_lead_astray(self) -> None:
        (self.folder / "short").symlink_to("out/deep")
        self.run_in(".", *FLOW, "rooms", "-o", "short/a.tmx")
        self.assertEqual(self.images("short/a.tmx")[1], "../../art/t.png")
        (self.folder / "art").rename(self.folder / "out/deep/shared")
        (self.folder / "art").symlink_to("out/deep/shared")
        self.run_in(".", *FLOW, "rooms", "-o", "a.tmx")
        self.assertEqual(self.images("a.tmx")[1], "art/t.png")

    def test_a_saved_dungeon_or_config_is_right_from_any_folder(self) -> None:
        self.run_in(".", *FLOW, self.folder / "rooms", "-o", "out/a.json")
        self.run_in(".", *FLOW, "rooms", "--print-config", "-o", "out/config.json")
        self.run_in("rooms", "convert", "../out/a.json", "-o", "../out/deep/b.json")
        self.assertEqual(json.loads((self.folder / "out/a.json").read_text())["version"], 3)
        shutil.copytree(self.folder / "out", self.folder / "moved/out")
        for folder, line in (("moved/out", ("convert", "a.json")), ("moved", ("convert", "out/deep/b.json")),
                             (".", ("generate", "--config", "moved/out/config.json")),
                             ("art", ("generate", "--config", "../moved/out/a.json"))):
            with self.subTest(line):
                self.run_in(folder, *line, "-o", self.folder / "moved/out/level.tmx")
                self.assertEqual(self.images("moved/out/level.tmx")[1], "../art/t.png")
                self.assertIn('type="file" value="../rooms/talk.lua"', (self.folder / "moved/out/level.tmx").read_text())

    def test_a_dungeon_that_does_not_know_its_folder_finds_its_art(self) -> None:
        saved = self.run_in(".", *FLOW, "rooms", "--format", "json")
        self.write("out/a.json", saved)
        self.write("a.json", saved)
        for folder, path in ((".", "out/a.json"), ("out", "../a.json")):
            self.run_in(folder, "convert", path, "-o", self.folder / "out/level.tmx")
            self.assertEqual(self.images("out/level.tmx")[1], "../art/t.png")

    def test_an_atlas_may_give_its_image_from_the_map(self) -> None:
        self.write("old.json", ATLAS | {"image": "../../art/a.png"})
        self.run_in(".", "generate", "bsp", "--atlas", "old.json", "-o", "out/deep/a.tmx")
        self.assertEqual(self.images("out/deep/a.tmx"), ["../../art/a.png"])


if __name__ == "__main__":
    unittest.main()
