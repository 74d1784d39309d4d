"""Every command, flag and exit status of a release still works. WARREN names the program."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from lists import read_list

WARREN = os.path.abspath(os.environ["WARREN"])

TILES = "wall floor door arch secret_door drop stairs_up stairs_down pit water block".split()
ROOM = """room bare
######+######
#...........#
#...........#
#...........#
+...........+
#...........#
#...........#
#...........#
######+######
"""


def closets(count, keys):
    """A hall with that many keys, and locked doors to the goal and to each closet."""
    rooms = ["goal", *(f"closet {i}" for i in range(count))]
    return {
        "start": "hall",
        "goals": ["goal"],
        "rooms": [{"id": "hall", "keys": ["small"] * keys}, *({"id": room} for room in rooms)],
        "links": [{"from": "hall", "to": room, "key": "small"} for room in rooms],
    }


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.exits(0, "generate zelda --seed 7 -o dungeon.json")
        self.write("config.json", {"recipe": "zelda"})
        image = {"image": "tiles.png", "image_size": [16, 16], "tile_size": [16, 16]}
        self.write("atlas.json", {**image, "tiles": dict.fromkeys(TILES, 0)})
        (self.folder / "rooms.txt").write_text(ROOM)
        (self.folder / "mask.txt").write_text(("." * 60 + "\n") * 40)
        (self.folder / "level.txt").write_text("...\nS.G\n###\n")
        (self.folder / "patterns.txt").write_text("pattern loop S-A-G, S-B-G\n")
        self.write("graph.json", closets(1, keys=2))
        self.write("mapping.json", {"otherwise": "floor"})

    def write(self, name, value):
        (self.folder / name).write_text(json.dumps(value))

    def exits(self, status, line):
        with self.subTest(line):
            done = subprocess.run(
                [WARREN, *line.split()], cwd=self.folder, stdin=subprocess.DEVNULL,
                capture_output=True, timeout=120, check=False,
            )
            self.assertEqual(done.returncode, status, done.stderr.decode())

    def test_flags_of_commands(self):
        for command, flags in read_list("command_flags.txt").items():
            for flag in flags:
                self.exits(0, f"{command.removeprefix('warren')} {flag}")

    def test_flags_of_recipes(self):
        for recipe, flags in read_list("recipe_flags.txt").items():
            for flag in flags:
                self.exits(0, f"generate {recipe} --seed=7 {flag}")
            self.exits(0, f"sweep {recipe} --seeds=7..7 {' '.join(flags)}")

    def test_0_is_done_or_safe(self):
        self.write("safe.json", closets(1, keys=2))
        for line in ("solve safe.json", "audit dungeon.json", "templates", "templates rooms.txt"):
            self.exits(0, line)

    def test_1_is_a_trap_or_unsolvable_or_unsound(self):
        self.write("trap.json", closets(1, keys=1))
        self.write("unsolvable.json", closets(1, keys=0))
        dungeon = json.loads((self.folder / "dungeon.json").read_text())
        self.write("unsound.json", {**dungeon, "markers": []})
        (self.folder / "no_doors.txt").write_text(ROOM.replace("+.", "#."))
        self.exits(1, "solve trap.json")
        self.exits(1, "solve unsolvable.json")
        self.exits(1, "audit unsound.json")
        self.exits(1, "templates no_doors.txt")

    def test_2_is_bad_input_or_a_failed_write(self):
        self.exits(2, "")
        self.exits(2, "generate zelda --no-such-flag")
        self.exits(2, "generate zelda --rooms=0")
        self.exits(2, "generate zelda -o no/such/folder")
        self.exits(2, "solve rooms.txt")
        self.exits(2, "convert missing.json")

    def test_3_is_a_budget_that_ran_out(self):
        self.write("hard.json", closets(8, keys=4))
        self.exits(3, "solve hard.json --budget=1")


if __name__ == "__main__":
    unittest.main()
