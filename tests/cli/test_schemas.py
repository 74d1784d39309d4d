"""The schemas under docs/, against what the program writes and refuses."""

import json
import re
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

from test_cli import TRAP, Case, recipes
from test_config import ROOM

DOCS = Path(__file__).parents[2] / "docs"
DUNGEON, CONFIG = (
    Draft202012Validator(json.loads((DOCS / f"{name}.schema.json").read_text())) for name in ("dungeon", "config")
)


class Schemas(Case):
    def test_they_are_schemas(self):
        for validator in (DUNGEON, CONFIG):
            validator.check_schema(validator.schema)

    def test_real_output(self):
        rooms = self.folder / "rooms.txt"
        rooms.write_text("tile , moss walkable\n" + ROOM.replace("#m.", "#m,"))
        patterns = self.folder / "patterns.txt"
        patterns.write_text("pattern loop S-A-G, S-B-G\n")
        for line in [(recipe, "--spawns") for recipe in recipes()] + [
            ("zelda", "--floors", "2", "--rooms", "40", "--held", "raft", "--rerolls", "1", "--shutters", "90"),
            ("temple", "--run", "2/3", "--held", "raft", "--no-lost-rooms", "--pattern-file", patterns),
            ("rooms", "--round", "50", "--caves", "30", "--locks", "2"),
            ("endless", "--at", "-9000000000,4", "--templates", rooms),
        ]:
            with self.subTest(line):
                dungeon = self.dungeon(*line)
                DUNGEON.validate(dungeon)
                CONFIG.validate({"recipe": line[0], **dungeon["options"]})
                CONFIG.validate(json.loads(self.output("generate", *line, "--print-config")))

    def test_the_examples_in_the_docs(self):
        graph, config = (re.findall(r"```jsonc?\n(.*?)```", (DOCS / page).read_text(), re.S)[0]
                         for page in ("files.md", "config.md"))
        DUNGEON.validate(json.loads(graph))
        CONFIG.validate(json.loads(re.sub("//.*", "", config)))
        (self.folder / "rooms.txt").write_text(self.output("templates", "--print"))
        self.output("generate", "--config", "-", stdin=config, cwd=self.folder)

    def test_they_refuse_what_the_program_does(self):
        DUNGEON.validate(TRAP)
        for change in [{"goal": "lair"}, {"rooms": [{}]}, {"links": [{"from": "hall", "to": 40, "oneway": True}]},
                       {"links": [{"from": "hall", "to": 40, "kind": "gate"}]}, {"version": 4}]:
            self.assertFalse(DUNGEON.is_valid({**TRAP, **change}), change)
            self.refused("warren: ", "solve", "-", stdin={**TRAP, **change})
        for change in [{"room": 5}, {"loops": 101}, {"slots": [4]}, {"depth": 2}, {"spawns": [{"kind": "pet"}]}]:
            self.assertFalse(CONFIG.is_valid({"recipe": "zelda", **change}), change)
            self.refused("warren: ", "generate", "--config", "-", stdin={"recipe": "zelda", **change})


if __name__ == "__main__":
    unittest.main()
