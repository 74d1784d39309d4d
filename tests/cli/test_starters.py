"""The starter games, and the command `init`."""

import json
import re
import resource
import shlex
import unittest
from pathlib import Path

from test_cli import Case, warren

STARTERS = Path(__file__).resolve().parents[2] / "examples" / "starters"
KINDS = ["adventure", "crawler", "metroidvania", "roguelike", "shooter"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def levels(kind):
    """The flags that choose each level of a starter's run."""
    run = re.search(r'"run": "1/(\d+)"', (STARTERS / kind / "warren.json").read_text())
    return [["--run", f"{level}/{run[1]}"] for level in range(1, int(run[1]) + 1)] if run else [[]]


class Init(Case):
    def test_it_writes_each_starter_as_it_is_in_the_checkout(self):
        self.assertEqual(sorted(path.name for path in STARTERS.iterdir()), KINDS)
        for kind in KINDS:
            with self.subTest(kind):
                folder = self.folder / "new" / kind
                self.output("init", kind, folder)
                self.assertEqual(contents(folder), contents(STARTERS / kind))

    def test_what_it_says_to_run_next_works(self):
        (self.folder / "mine.txt").write_text("mine")
        said = self.output("init", "shooter", ".", cwd=self.folder)
        self.output(*shlex.split(said.splitlines()[-1])[1:], cwd=self.folder)
        self.assertTrue((self.folder / "level.png").is_file())
        self.assertEqual((self.folder / "mine.txt").read_text(), "mine")

    def test_it_lists_the_kinds(self):
        self.refused(", ".join(KINDS), "init")
        self.refused('unknown kind "racer"; the kinds are ' + ", ".join(KINDS), "init", "racer", self.folder / "a")
        self.assertIn(", ".join(KINDS), self.output("init", "--help"))
        for folder in [], [""], ["-"]:
            self.refused("name a folder", "init", "shooter", *folder, cwd=self.folder)
        self.assertEqual(contents(self.folder), {})

    def test_it_writes_nothing_if_any_file_is_there(self):
        for name in contents(STARTERS / "shooter"):
            path = self.folder / name
            path.write_text("mine")
            self.refused(f"{name} is there already", "init", "shooter", self.folder)
            self.refused("cannot make the folder", "init", "shooter", path)
            self.assertEqual(contents(self.folder), {name: b"mine"})
            path.unlink()

    def test_a_link_to_nothing_counts_as_a_file(self):
        (self.folder / "rooms.txt").symlink_to("elsewhere.txt")
        self.refused("is there already", "init", "shooter", self.folder)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["rooms.txt"])

    def test_a_failed_write_leaves_nothing(self):
        limit = max(map(len, contents(STARTERS / "shooter").values())) - 1
        self.refused("cannot write", "init", "shooter", self.folder / "game",
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
        self.assertEqual(contents(self.folder), {})


class Starters(Case):
    def quietly(self, *arguments, **more):
        done = warren(*arguments, **more)
        self.assertEqual((done.returncode, done.stderr), (0, ""), arguments)
        self.assertNotIn("warning:", done.stdout, arguments)
        return done.stdout

    def markers(self, kind):
        """The names of the markers of each level of one run."""
        made = [self.dungeon("--config", STARTERS / kind / "warren.json", *level) for level in levels(kind)]
        return [[marker.get("name") for marker in level["markers"]] for level in made]

    def test_each_readme_names_every_file_and_its_commands_work(self):
        has_gltf = "built without" not in warren("generate", "bsp", "-o", self.folder / "a.glb").stderr
        for kind in KINDS:
            folder = self.folder / kind
            self.output("init", kind, folder)
            readme = (folder / "README.md").read_text()
            for name in contents(folder).keys() - {"README.md"}:
                self.assertIn(f"`{name}`", readme)
            self.assertTrue((STARTERS.parents[1] / re.search(r"`(docs/.*?)`", readme)[1]).is_file())
            commands = re.findall(r"^warren (.*)", readme, re.M)
            self.assertTrue(commands)
            for command in commands:
                if has_gltf or ".glb" not in command:
                    with self.subTest(kind, command=command):
                        self.quietly(*shlex.split(command.replace("1..100", "1..1"), comments=True), cwd=folder)

    def test_every_level_passes_a_sweep_with_no_warning(self):
        for kind in KINDS:
            for level in levels(kind):
                with self.subTest(kind, level=level):
                    report = json.loads(self.quietly("sweep", "--config", STARTERS / kind / "warren.json", *level,
                                                     "--seeds", "1..2", "--format", "json"))
                    self.assertEqual(report["failed"], 0)
                    self.assertFalse(report.keys() & {"stand_ins", "out_of_range"})

    def test_a_roguelike_run_has_one_sword_and_food_on_every_level(self):
        run = self.markers("roguelike")
        self.assertEqual(sum(level.count("legendary_sword") for level in run), 1)
        self.assertTrue(all("ration" in level for level in run))
        self.assertEqual([level.count("hollow_king") for level in run], [0] * 7 + [1])


if __name__ == "__main__":
    unittest.main()
