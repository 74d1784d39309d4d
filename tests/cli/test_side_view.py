"""Side view on the command line."""

import json
import re
import unittest

from test_cli import TRAP, Case
from test_schemas import DOCS, DUNGEON

FIGURES = ("--jump", "3", "--gap", "4")
PAGE = (DOCS / "side-view.md").read_text()
ROOMS, SKETCH = re.findall(r"```text\n(.*?)```", PAGE, re.S)

LEDGE = """\
......
....G.
....##
....##
....##
S...##
######
"""
PIT = """\
.......
.......
S.....G
##..###
##..###
##..###
##..###
#######
"""
BARE = """\
room bare mirror rotate
#####+#####
#.........#
#.........#
#.........#
#.........#
#.........#
#.........#
+.........+
#####+#####
"""


class SideView(Case):
    def verdict(self, level, *flags, status=0):
        return json.loads(self.output("solve", "-", "--format", "json", *flags, stdin=level, status=status))

    def test_the_manuals_sketch_and_rooms(self):
        report = self.verdict(SKETCH, *FIGURES)
        self.assertIn("air_jump", [move["kind"] for move in report["route"]])
        self.assertEqual([step["do"] for step in report["solution"]][:2], ["take", "unlock"])
        self.output("templates", "-", *FIGURES, stdin=ROOMS)
        self.output("generate", "platformer", "--slots", "2x2", "--seed", "1", "--templates", "-", stdin=ROOMS)

    def test_a_sketch_needs_figures(self):
        self.refused("--jump 3 --gap 4", "solve", "-", stdin=LEDGE)
        self.refused("both jump and gap", "solve", "-", "--jump", "3", stdin=LEDGE)
        self.refused("standard input:2:5", "solve", "-", *FIGURES, stdin=LEDGE.replace("G", "?"))
        self.refused("has no tiles", "solve", "-", *FIGURES, stdin=TRAP)
        self.refused("add --jump and --gap", "solve", "-", "--move", "1,1 2,2", stdin=TRAP)
        self.refused("--drop-through", "solve", "-", *FIGURES, "--drop-through=2", stdin=LEDGE)

    def test_each_verdict_names_its_place(self):
        self.assertEqual(self.verdict(LEDGE, *FIGURES, status=1)["nearest"], [3, 5, 0])
        self.assertIn("no nearer than 3,5", self.output("solve", "-", *FIGURES, stdin=LEDGE, status=1))
        self.assertEqual(self.verdict(LEDGE, *FIGURES, "--jump-max", "4", status=3)["doubtful"]["to"][1], 1)
        trap = self.verdict(PIT, *FIGURES, status=1)
        self.assertEqual(trap["stuck"][1], 6)
        self.assertFalse(trap.get("mends"))
        self.assertIn("verdict: trap, at ", self.output("convert", "-", *FIGURES, "--format", "dot", stdin=PIT))
        for level, word in (PIT, "trap"), (LEDGE, "no nearer"):
            self.output("solve", "-", *FIGURES, "--picture", self.folder / "a.svg", stdin=level, status=1)
            self.assertIn(f">{word}<", (self.folder / "a.svg").read_text())

    def test_abilities_and_moves_repeat_and_are_saved(self):
        level = "item b boots\n" + LEDGE.replace("S..", "S.b")
        self.verdict(level, *FIGURES, "--ability", "boots jump 4")
        self.verdict(level, *FIGURES, "--move", "3,5 4,1 hook", status=1)
        saved = json.loads(self.output("convert", "-", "--format", "json", *FIGURES, "--ability", "boots gap 5",
                                       "--move", "3,5 4,1 hook", "--move", "3,5 4,1 boots", stdin=level))
        DUNGEON.validate(saved)
        self.assertEqual(len(saved["gravity"]["moves"]), 2)
        self.assertEqual(self.verdict(saved)["verdict"], "safe")
        self.refused('the ability "boots"', "solve", "-", "--ability", "boots jump 2", stdin=saved)

    def test_figures_override_a_saved_levels_and_keep_its_margin(self):
        saved = self.output("convert", "-", "--format", "json", "--jump", "1", "--jump-max", "2", "--gap", "4",
                            "--drop-through", stdin=LEDGE)
        self.verdict(saved, status=1)
        self.verdict(saved, "--jump", "3", status=3)
        self.verdict(saved, "--jump", "3", "--jump-max", "3", status=1)
        changed = json.loads(self.output("convert", "-", "--format", "json", "--jump", "5", "--drop-through=0", stdin=saved))
        self.assertEqual(changed["gravity"], {**json.loads(saved)["gravity"], "jump": 5, "jump_max": 6, "drop_through": False})

    def test_a_level_with_gravity_is_not_treated_as_a_map(self):
        level = self.dungeon("platformer", "--slots", "2x1")
        self.refused("side view", "furnish", "-", "--seed", "1", stdin=level)
        self.assertIn("Side view, for jump 3, gap 4.", self.output("convert", "-", stdin=level))

    def test_templates(self):
        self.assertIn("a ladder at", self.output("templates", "-", *FIGURES, stdin=BARE))
        self.assertIn("unusable", self.output("templates", "-", *FIGURES, "--no-mend", stdin=BARE, status=1))
        self.assertIn("lower than the body", self.output("templates", "-", *FIGURES, "--height", "2", stdin=BARE, status=1))
        ledge = "tile = platform walkable\n" + BARE.replace("#.........#\n+", "#....=....#\n+")
        whole = self.output("templates", "-", *FIGURES, "--drops", "--no-mend", stdin=ledge)
        self.assertIn("No room can trap", whole)
        self.assertNotIn("isaac", whole)
        sheet = json.loads(self.output("templates", "-", *FIGURES, "--format", "json", stdin=BARE))
        self.assertEqual(len(sheet["rooms"]), 1)
        self.assertIn("H", "".join(sheet["floors"][0]["rows"]))
        self.assertIn("tile H ladder", self.output("templates", "--print", *FIGURES))


if __name__ == "__main__":
    unittest.main()
