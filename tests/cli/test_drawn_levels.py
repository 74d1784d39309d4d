"""The levels of tests/editor-cases, each drawn in a way that some game draws them."""

import json
import unittest
from pathlib import Path

from test_cli import Case, warren

CASES = Path(__file__).resolve().parents[1] / "editor-cases"
STATUS = {"safe": 0, "sound": 0, "trap": 1, "unsolvable": 1}


def with_mapping(name):
    mapping = CASES / f"{Path(name).stem}.mapping.json"
    return (CASES / name, "--mapping", mapping) if mapping.exists() else (CASES / name,)


class DrawnLevels(Case):
    def judged(self, verdict, *arguments):
        report = self.output("audit" if verdict == "sound" else "solve", *arguments, status=STATUS[verdict])
        self.assertTrue(report.startswith(verdict), report)
        return report

    def test_each_gets_the_verdict_of_what_was_drawn(self):
        for verdict, names in {
                "unsolvable": "no-goal.tmx walls-as-objects.tmx walls-as-entities.ldtk tile-ids.tmx tile-property.tmx "
                              "tile-shape.tmx art-over-walls.tmx layer-named-terrain.tmx gaps-that-miss.ldtk "
                              "lock-by-field.ldtk lever-by-reference.ldtk kind-by-field.ldtk kind-by-name.tmx",
                "trap": "copied-lock.tmx lock-by-class.ldtk key-without-name.ldtk things-as-tiles.tmx saved-as.json "
                        "nudged-layer.tmx door-on-wall.tmx",
                "safe": "teleporters.ldtk paired-doors.tmx two-maps",
                "sound": "own-export.tmx empty-both-ways.ldtk exit-at-edge.tmx teleporters.ldtk paired-doors.tmx "
                         "two-maps door-on-wall.tmx"}.items():
            for name in names.split():
                with self.subTest(name):
                    self.judged(verdict, *with_mapping(name))

    def test_none_that_needs_a_mapping_is_safe_with_a_bare_one(self):
        bare = self.folder / "bare.json"
        bare.write_text('{"otherwise": "floor"}')
        for mapping in CASES.glob("*.mapping.json"):
            for level in CASES.glob(mapping.name.replace("mapping.json", "[lt]*")):
                if level.stem not in ("own-export", "empty-both-ways"):
                    self.assertNotEqual(warren("solve", level, "--mapping", bare).returncode, 0, level)

    def test_what_is_missing_is_named(self):
        self.refused("no object has the class goal", "solve", CASES / "no-goal.tmx")
        self.refused('no layer is called "Wall"; did you mean "Walls"?', "solve", *with_mapping("misspelt-layer.tmx"))
        self.refused("no verdict", "solve", CASES / "two-maps/porch.tmx", *with_mapping("two-maps")[1:])
        self.assertIn("a little off the grid", self.judged("trap", CASES / "nudged-layer.tmx"))

    def test_messages_use_the_designers_words(self):
        report = self.judged("unsolvable", CASES / "room-names.ldtk")
        self.assertIn("between Kitchen and Pantry", report)
        self.assertRegex(report, r"stops play is at \d,\d in (Kitchen|Pantry)")
        self.assertIn("Ruby key", self.judged("unsolvable", *with_mapping("lock-by-field.ldtk")))

    def test_empty_cells_are_floor_only_inside_the_walls(self):
        level = json.loads(self.output("convert", *with_mapping("empty-both-ways.ldtk"), "--format", "json"))
        self.assertEqual((len(level["rooms"]), len(level["links"])), (2, 1))

    def test_stages_are_judged_apart(self):
        stages = CASES / "two-stages.ldtk"
        self.refused("--each-level", "solve", stages)
        self.judged("safe", stages, "--level", "stage_1")
        self.judged("unsolvable", stages, "--level", "Stage_2")
        self.refused('did you mean "Stage_1"', "solve", stages, "--level", "Stag_1")
        self.assertRegex(self.output("solve", stages, "--each-level", status=1), "^Stage_1: safe.*\nStage_2: unsolvable")
        each = json.loads(self.output("solve", stages, "--each-level", "--format", "json", status=1))
        self.assertEqual([(it["level"], it["verdict"]) for it in each], [("Stage_1", "safe"), ("Stage_2", "unsolvable")])

    def test_levels_can_be_skipped_and_have_their_roles_in_a_field(self):
        self.assertIn("2 templates", self.output("templates", *with_mapping("scratch-level.ldtk")))
        pair = self.folder / "graph.json"
        pair.write_text(json.dumps({
            "rooms": [{"id": "a", "role": "start"}, {"id": "b"}, {"id": "c", "role": "boss"}], "start": "a", "goals": ["c"],
            "links": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]}))
        level = self.dungeon("flow", "--graph", pair, "--templates", *with_mapping("roles-by-field.ldtk"))
        self.assertEqual([room["template"] for room in level["rooms"]], ["Gatehouse", "Gallery", "Throne"])


if __name__ == "__main__":
    unittest.main()
