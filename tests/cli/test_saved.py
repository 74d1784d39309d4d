"""What users stored with version 1 opens whole, and means the same. Never edit tests/saved/v1."""

import json
import shlex
import unittest
from pathlib import Path

from test_cli import Case

SAVED = Path(__file__).parent.parent / "saved" / "v1"


def holds(new, old):
    """A later version may add fields, but loses and changes none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def stored(name):
    return json.loads((SAVED / name).read_text(encoding="utf-8"))


class Version1(Case):
    def made(self, *arguments):
        return json.loads(self.output(*arguments, "--format", "json"))

    def test_dungeons_open_whole_and_can_be_made_again(self):
        paths = sorted(SAVED.glob("dungeon-*.json"))
        self.assertEqual(len(paths), 4)
        for path in paths:
            with self.subTest(path.name):
                self.output("audit", path)
                self.assertTrue(holds(self.made("convert", path), stored(path.name)))
                self.assertTrue(holds(self.made("generate", "--config", path), stored(path.name)))

    def test_configs_and_their_templates_give_the_same_dungeon(self):
        for name in ("config.json", "printed-config.json"):
            made = self.made("generate", "--config", SAVED / name)
            self.assertTrue(holds(made, stored("dungeon-zelda.json")), name)

    def test_a_graph_keeps_its_fields_and_its_verdict(self):
        self.assertTrue(holds(self.made("convert", SAVED / "graph.json"), stored("graph.json")))
        self.assertIn("trap", self.output("solve", SAVED / "graph.json", status=1))

    def test_an_atlas_is_used(self):
        line = ("convert", SAVED / "dungeon-bsp.json", "--atlas", SAVED / "atlas.json")
        tiled = json.loads(self.output(*line, "--format", "tmj"))
        self.assertEqual(tiled["tilesets"][0]["image"], "crypt.png")
        self.assertIn(1 + 16, tiled["layers"][0]["data"])

    def test_command_lines_give_the_same_dungeons(self):
        for line in (SAVED / "commands.list").read_text(encoding="utf-8").splitlines():
            fingerprint, *arguments = shlex.split(line)
            self.assertEqual(self.made("generate", *arguments)["fingerprint"], fingerprint, line)


if __name__ == "__main__":
    unittest.main()
