"""What users stored with a release opens whole, and means the same. Never edit tests/saved/."""

import json
import shlex
import unittest
from pathlib import Path

from test_cli import Case, warren

SAVED = Path(__file__).parent.parent / "saved"


def holds(new, old):
    """A later version may add fields, but loses and changes none."""
    if isinstance(old, dict):
        if "version" in old and new.keys() > old.keys():  # An added field may take a later version.
            old = {**old, "version": max(old["version"], new["version"])}
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


class Saved:
    """What holds for each folder."""

    def stored(self, name):
        return json.loads((self.saved / name).read_text(encoding="utf-8"))

    def gives(self, name, *arguments, **more):
        made = json.loads(self.output(*arguments, "--format", "json", **more))
        self.assertTrue(holds(made, self.stored(name)), arguments)

    def test_dungeons_open_whole_and_can_be_made_again(self):
        paths = sorted(self.saved.glob("dungeon-*.json"))
        self.assertEqual(len(paths), 4)
        for path in paths:
            with self.subTest(path.name):
                self.output("audit", path)
                self.gives(path.name, "convert", path)
                self.gives(path.name, "generate", "--config", path)

    def test_command_lines_give_the_same_dungeons(self):
        for line in (self.saved / "commands.list").read_text(encoding="utf-8").splitlines():
            fingerprint, *arguments = shlex.split(line)
            made = json.loads(self.output("generate", *arguments, "--format", "json"))
            self.assertEqual(made["fingerprint"], fingerprint, line)


class Version1(Saved, Case):
    saved = SAVED / "v1"

    def test_configs_and_their_templates_give_the_same_dungeon(self):
        for name in ("config.json", "printed-config.json"):
            self.gives("dungeon-zelda.json", "generate", "--config", self.saved / name)

    def test_a_graph_keeps_its_fields_and_its_verdict(self):
        self.gives("graph.json", "convert", self.saved / "graph.json")
        self.assertIn("trap", self.output("solve", self.saved / "graph.json", status=1))

    def test_an_atlas_is_used(self):
        line = ("convert", self.saved / "dungeon-bsp.json", "--atlas", self.saved / "atlas.json")
        tiled = json.loads(self.output(*line, "--format", "tmj"))
        self.assertEqual(tiled["tilesets"][0]["image"], "crypt.png")
        self.assertIn(1 + 16, tiled["layers"][0]["data"])


class Version2(Saved, Case):
    """Saved by 1.1. tests/io/state.cpp reads its saved game."""

    saved = SAVED / "v2"

    def test_configs_and_the_files_that_they_name_give_the_same_dungeons(self):
        for name in ("temple", "delve"):
            config = self.saved / f"config-{name}.json"
            self.gives(f"dungeon-{name}.json", "generate", "--config", config)
        # That flow had a corridor out of its range, so it takes the one try that 1.1 made.
        line = ("generate", "--config", self.saved / "config-flow.json")
        self.gives("dungeon-flow.json", *line, "--tries", "1")
        self.assertIn("out_of_range", self.output(*line, "--tries", "1", "--format", "json"))
        self.assertNotIn("out_of_range", self.output(*line, "--format", "json"))
        # A dungeon holds the paths of an editor's files as the command found them.
        line = ("generate", "--config", "config-editor.json")
        self.gives("dungeon-editor.json", *line, cwd=self.saved)

    def test_a_graph_keeps_its_fields_and_its_verdict(self):
        self.gives("graph.json", "convert", self.saved / "graph.json")
        self.assertIn("safe", self.output("solve", self.saved / "graph.json"))

    def test_exports_are_read_back(self):
        for name in ("level.tmx", "level.tmj", "level.ldtk"):
            self.gives("level.json", "convert", self.saved / name)


class Version3(Saved, Case):
    """Saved by 1.2. tests/io/state.cpp reads its saved game."""

    saved = SAVED / "v3"

    def test_configs_and_the_files_that_they_name_give_the_same_dungeons(self):
        for name in ("delve", "flow", "metroidvania", "temple"):
            self.gives(f"dungeon-{name}.json", "generate", "--config", self.saved / f"config-{name}.json")

    def test_a_sketch_keeps_its_level_and_its_verdict(self):
        line = (self.saved / "sketch.txt", "--jump", "3", "--gap", "4")
        self.gives("sketch.json", "convert", *line)
        self.assertTrue(self.output("solve", *line).startswith("safe"))

    def test_exports_are_read_back(self):
        for name in ("furnished.tmx", "furnished.tmj", "furnished.ldtk", "side.tmx", "side.tmj"):
            self.gives(name.split(".")[0] + ".json", "convert", self.saved / name)
        self.gives("side-ldtk.json", "convert", self.saved / "side.ldtk")  # LDtk keeps no tile's symbol.

    def test_a_kit_is_read(self):
        result = warren("kit", self.saved / "kit.json")
        if "built without tinygltf" in result.stderr:
            self.skipTest("this program has no 3D")
        self.assertIn("Every mesh opens. 0 warnings.", result.stdout)

    def test_a_mapping_reads_the_same_level(self):
        self.gives("drawn.json", "convert", self.saved / "editor" / "drawn.ldtk")


if __name__ == "__main__":
    unittest.main()
