"""Each path is from the file that holds it, and no run writes over what it is made from."""

import json
import os
import shutil
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path
from typing import Any

from editor_files import CELL, PAIR, TWO_ROOMS, Files, ldtk_level, ldtk_project, png, thing, tiled_map, tileset, value
from test_cli import TRAP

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


class Inputs(Project):
    def assert_kept(self, name: str, *arguments: Any, **more: Any) -> None:
        before = (self.folder / name).read_bytes()
        with self.subTest(arguments):
            self.refused("will not write over", *arguments, cwd=self.folder, **more)
            self.assertEqual((self.folder / name).read_bytes(), before)

    def test_nothing_that_a_run_reads_or_names_is_written_over(self) -> None:
        self.write("config.json", {"recipe": "flow"})
        for name in ("rooms/room.tmx", "rooms/elder.tx", "rooms/talk.lua", "rooms/warren-mapping.json", "art/t.tsx", "art/t.png",
                     "art/atlas.json", "art/a.png", "pair.json", "game.tiled-project", "config.json"):
            self.assert_kept(name, *FLOW, "rooms", "--config", "config.json", "--atlas", "art/atlas.json", "--format", "tmx", "-o", name)
        self.assert_kept("art/t.png", "templates", "rooms", "-o", "art/t.png")
        self.assert_kept("pair.json", *FLOW, "rooms", "--print-config", "-o", "pair.json")
        self.write("own.txt", self.output("templates", "--print"))
        self.assert_kept("own.txt", "generate", "zelda", "--templates", "own.txt", "-o", "own.txt")
        self.write("mask.txt", "........\n" * 8)
        self.assert_kept("mask.txt", "generate", "temple", "--mask", "mask.txt", "-o", "mask.txt")
        self.run_in(".", *FLOW, "rooms", "-o", "out/a.json")
        self.assert_kept("art/t.png", "convert", "out/a.json", "-o", "art/t.png")
        self.assert_kept("rooms/room.tmx", "generate", "--config", "out/a.json", "-o", "rooms/room.tmx")

    def test_nor_a_level_or_its_pictures(self) -> None:
        ends = thing("start", 1, 2), thing("goal", 7, 2)
        sky = {"type": "imagelayer", "image": "a.png", "imagewidth": 64, "imageheight": 16}
        for name in ("art/level.tmx", "art/level.tmj"):
            self.write(name, tiled_map(TWO_ROOMS, *ends, above=(sky,)))
            self.assert_kept(name, "convert", name, "-o", name)
            self.assert_kept(name, "convert", name, "--format", "json", "-o", name)
            self.assert_kept("art/t.png", "solve", name, "--picture", "art/t.png")
            self.assert_kept("art/a.png", "audit", name, "--picture", "art/a.png")
        self.write("room.ldtk", ldtk_project(ldtk_level(CELL, bgRelPath="art/a.png")))
        self.assert_kept("art/a.png", "templates", "room.ldtk", "-o", "art/a.png")

    def test_by_whatever_name(self) -> None:
        (self.folder / "soft.tmx").symlink_to("rooms/room.tmx")
        (self.folder / "alias").symlink_to("rooms")
        os.link(self.folder / "rooms/room.tmx", self.folder / "hard.tmx")
        for name in ("soft.tmx", "hard.tmx", "alias/room.tmx", "out/../rooms/./room.tmx", self.folder / "rooms/room.tmx"):
            self.assert_kept("rooms/room.tmx", *FLOW, "rooms/room.tmx", "-o", name)

    def test_an_export_among_the_rooms_may_be_made_again(self) -> None:
        for seed in "12":
            self.run_in("rooms", "generate", "flow", "--graph", "../pair.json", "--templates", ".", "--seed", seed, "-o", "level.tmx")
        self.assertIn('name="seed" type="string" value="2"', (self.folder / "rooms/level.tmx").read_text())

    def test_json_is_rewritten_in_place_only_if_nothing_is_lost(self) -> None:
        convert = ("convert", "a.json", "-o", "a.json")
        again = ("generate", "--config", "a.json", "--seed", "2", "-o", "a.json")
        self.run_in(".", *FLOW, "rooms", "-o", "a.json")
        saved = (self.folder / "a.json").read_text()
        self.run_in(".", *convert)
        self.assertEqual((self.folder / "a.json").read_text(), saved)
        self.assert_kept("a.json", *again, "--print-config")
        self.assert_kept("a.json", *convert, "--format", "svg")
        self.run_in(".", *again)
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["seed"], "2")
        self.write("a.json", saved.replace('"name": "elder"', '"name": "hermit"'))
        self.assert_kept("a.json", *again)
        for noted in ("// Mine.\n" + json.dumps(TRAP), json.dumps(TRAP).replace('"id": 40', '"id": 40, "_why": "later"')):
            self.write("a.json", noted)
            self.assert_kept("a.json", *convert)
        self.write("a.json", {"recipe": "bsp"})
        self.assert_kept("a.json", *again)
        self.run_in(".", *again, "--print-config")
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["seed"], "2")


class Flags(Project):
    def test_a_flag_with_two_values_is_refused(self) -> None:
        self.refused('--corridor is given twice, as "1" and as "2"', *FLOW[:2], "--corridor", "1", "--corridor", "2")
        self.refused("--seed is given twice", "generate", "--seed", "1", "bsp", "--seed", "2")
        self.refused("--output is given twice", "generate", "bsp", "-o", "a.txt", "--output", "b.txt", cwd=self.folder)
        self.refused("--budget is given twice", "solve", "-", "--budget", "1", "--budget", "2")
        self.assertEqual(self.output("generate", "--seed", "1", "bsp", "--seed", "1"), self.output("generate", "bsp", "--seed", "1"))

    def test_a_config_takes_no_flag_of_a_map(self) -> None:
        for flags in (("--format", "tmx"), ("--atlas", "a.json"), ("--scale", "3"), ("--fingerprint",)):
            self.refused("--print-config writes no dungeon", "generate", "bsp", "--print-config", *flags)


if __name__ == "__main__":
    unittest.main()
