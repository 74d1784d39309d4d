"""The command line, end to end. WARREN names the program."""

import json
import os
import pty
import re
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

WARREN = os.environ["WARREN"]

TRAP = {
    "start": "hall",
    "goals": ["lair"],
    "rooms": [{"id": "hall", "keys": ["small"]}, {"id": "closet"}, {"id": "lair"}, {"id": 40}],
    "links": [
        {"from": "hall", "to": "closet", "key": "small"},
        {"from": "hall", "to": "lair", "key": "small"},
    ],
}


def warren(*arguments, stdin=None, stdout=subprocess.PIPE, **more):
    text = stdin if isinstance(stdin, str) else json.dumps(stdin)
    return subprocess.run(
        [WARREN, *arguments], input=text, stdout=stdout, stderr=subprocess.PIPE,
        encoding="utf-8", timeout=120, check=False, **more,
    )


def recipes():
    return re.findall(r"^  (\w+) ", warren("generate", "--help").stdout.split("Recipes:")[1], re.M)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *arguments, status=0, **more):
        done = warren(*arguments, **more)
        self.assertEqual(done.returncode, status, f"{arguments}: {done.stdout}{done.stderr}")
        return done.stdout

    def refused(self, cause, *arguments, **more):
        done = warren(*arguments, **more)
        self.assertEqual(done.returncode, 2, arguments)
        self.assertIn(cause, done.stderr)
        self.assertFalse(done.stdout)

    def dungeon(self, *arguments):
        return json.loads(self.output("generate", *arguments, "--seed", "7", "--format", "json"))


class Generate(Case):
    def test_every_recipe_is_sound_and_survives_its_file(self):
        self.assertLessEqual({"slots", "rooms", "bsp", "zelda"}, set(recipes()))
        for recipe in recipes():
            with self.subTest(recipe):
                text = self.output("generate", recipe, "--seed", "7", "--format", "json")
                self.output("audit", "-", stdin=text)
                if json.loads(text)["goals"]:
                    self.output("solve", "-", stdin=text)
                self.assertEqual(self.output("convert", "-", "--format", "json", stdin=text), text)
                self.assertEqual(
                    self.output("convert", "-", stdin=json.dumps(json.loads(text), sort_keys=True)),
                    self.output("generate", recipe, "--seed", "7"),
                )

    def test_a_warning_says_what_is_wrong_with_a_corridor(self):
        def warned(templates, *flags):
            ring = {"start": "a", "goals": ["c"], "rooms": [{"id": each} for each in "abc"],
                    "links": [{"from": a, "to": b} for a, b in ("ab", "bc", "ca")]}
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "ring.json").write_text(json.dumps(ring), encoding="utf-8")
                Path(folder, "rooms.txt").write_text(templates, encoding="utf-8")
                return warren("generate", "flow", "--graph", "ring.json", "--templates", "rooms.txt",
                              "--seed", "1", *flags, cwd=folder).stderr

        # Three of these close no loop with straight corridors.
        room = "room box shape free\n##+##\n#...#\n+...+\n#...#\n##+##\n\n"
        self.assertRegex(warned(room, "--corridor", "1..1"), r"is \d+ long, not 1\.\.1; widen --corridor")
        self.assertIn("bends; allow that", warned(room, "--corridor", "0..60", "--no-bends"))
        piece = "room way corridor rotate\n#+#\n#.#\n#+#\n"
        self.assertIn("none of its pieces fits a bent way", warned(room + piece, "--corridor", "1..60"))

    def test_the_file_has_the_promised_fields(self):
        dungeon = self.dungeon("zelda", "--rooms", "20", "--locks", "3", "--floors", "2")
        head = [dungeon[field] for field in ("format", "version", "recipe", "seed")]
        self.assertEqual(head, ["warren", 1, "zelda", "7"])
        self.assertEqual((len(dungeon["rooms"]), len(dungeon["floors"])), (20, 2))
        self.assertEqual(sum(link.get("key") == "small" for link in dungeon["links"]), 3)
        doors = [at for link in dungeon["links"] for at in link["doors"]]
        for x, y, floor in doors + [each["at"] for each in dungeon["rooms"] + dungeon["markers"]]:
            self.assertTrue(dungeon["legend"][dungeon["floors"][floor]["rows"][y][x]]["walkable"])

    def test_the_last_of_a_flag_and_its_negative_wins(self):
        for flags, wanted in [("", True), ("--no-boss-key", False),
                              ("--no-boss-key --boss-key", True), ("--boss-key --no-boss-key", False)]:
            links = self.dungeon("zelda", *flags.split())["links"]
            self.assertEqual(any("boss_key" in link.get("needs", []) for link in links), wanted)

    def test_a_picked_seed_is_printed_and_makes_the_same_map(self):
        text = self.output("generate", "bsp")
        self.assertEqual(self.output("generate", "--seed", text.split("seed ")[-1].strip(), "bsp"), text)
        done = warren("generate", "bsp", "--format", "json")
        self.assertEqual(done.stderr, f"seed {json.loads(done.stdout)['seed']}\n")

    def test_a_seed_stays_text(self):
        seed = '<a> & "b"\n\\ caf\u00e9 \x1b[2J'
        self.assertEqual(json.loads(self.output("generate", "bsp", "--seed", seed, "--format=json"))["seed"], seed)
        self.assertNotIn("\x1b", self.output("generate", "bsp", "--seed", seed))
        self.refused("not valid UTF-8", "generate", "bsp", "--seed", b"\xff")
        self.refused("empty", "generate", "bsp", "--seed", "")

    def test_bad_options_name_their_cause(self):
        for line, cause in [
            ("generate bsp --size 0x0", "0x0"),
            ("generate bsp --size 3x3", "3x3"),
            ("generate rooms --size 99999x99999", "too large"),
            ("generate bsp --size 80", "80x50"),
            ("generate slots --rooms -4", "-4"),
            ("generate slots --rooms 4294967308", "too large"),
            ("generate slots --rooms 1.5", "not a whole number"),
            ("generate slots --rooms 257", "256"),
            ("generate slots --rooms", "--rooms"),
            ("generate rooms --rooms 900 --size 40x40", "40x40"),
            ("generate slots --room 4", 'did you mean "--rooms"'),
            ("generate bsp --slots=4x4", "belongs to slots"),
            ("generate zedla --rooms 4", 'did you mean "zelda"'),
            ("generate bsp extra", "extra"),
            ("generate bsp --format jsno", 'did you mean "json"'),
            ("generate bsp -o map.xyz", "--format"),
            ("generate", "name a recipe"),
            ("slove x", 'did you mean "solve"'),
            ("solve x --warp", 'did you mean "--warp-to-start"'),
            ("solve", "FILE"),
            ("solve missing.json", "cannot read missing.json"),
            ("", "name a command"),
        ]:
            with self.subTest(line):
                self.refused(cause, *line.split(), cwd=self.folder)

    def test_help_and_version(self):
        self.assertRegex(self.output("--version"), r"^warren \d+\.\d+\.\d+\n$")
        for recipe in recipes():
            text = self.output("generate", recipe, "--help")
            for option in self.dungeon(recipe)["options"]:
                self.assertIn("--" + option.replace("_", "-"), text)

    def test_colour_is_for_terminals_that_want_it(self):
        for no_color, wanted in [("", True), ("1", False)]:
            ours, theirs = pty.openpty()
            self.output("generate", "slots", "--rooms", "2", stdout=theirs,
                        env={**os.environ, "TERM": "xterm", "NO_COLOR": no_color})
            self.assertEqual(b"\x1b[" in os.read(ours, 4096), wanted)
            os.close(ours)
            os.close(theirs)


class Output(Case):
    def test_the_extension_names_the_format(self):
        path = self.folder / "map.JSON"
        self.assertEqual(self.output("generate", "bsp", "--seed", "7", "-o", path), "")
        self.assertEqual(json.loads(path.read_text()), self.dungeon("bsp"))

    def test_a_failed_run_leaves_the_old_file(self):
        path = self.folder / "map.json"
        path.write_text("old")
        self.refused("3x3", "generate", "bsp", "--size", "3x3", "-o", path)
        self.refused("no map", "convert", "-", "--format", "ascii", "-o", path, stdin=TRAP)
        self.refused("cannot write", "generate", "bsp", "-o", path,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(path.read_text(), "old")
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_pipe_is_written_in_place(self):
        path = self.folder / "pipe"
        os.mkfifo(path)
        reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.output("generate", "slots", "--rooms", "2", "--seed", "7", "-o", path)
        self.assertIn(b"seed 7", os.read(reader, 4096))
        self.assertTrue(path.is_fifo())

    def test_a_link_to_standard_output_is_written_in_place(self):
        log, link = self.folder / "log", self.folder / "stdout"
        link.symlink_to("/dev/fd/1")
        log.write_text("before\n")
        with log.open("a") as stdout:
            self.output("generate", "bsp", "--seed", "7", "-o", link, stdout=stdout)
        self.assertEqual(log.read_text(), "before\n" + self.output("generate", "bsp", "--seed", "7"))

    def test_a_failed_write_to_standard_output_is_an_error(self):
        path = self.folder / "read-only"
        path.touch()
        with path.open() as stdout:
            self.refused("cannot write standard output", "generate", "bsp", stdout=stdout)
            self.refused("cannot write standard output", "solve", "-", stdin=TRAP, stdout=stdout)


class Judge(Case):
    def report(self, graph, status, *flags):
        return json.loads(self.output("solve", "-", "--format", "json", *flags, stdin=graph, status=status))

    def test_a_trap(self):
        report = self.report(TRAP, 1)
        self.assertEqual((report["verdict"], report["unreachable"]), ("trap", [40]))
        self.assertEqual(report["trap"], [{"do": "take", "key": "small"}, {"do": "unlock", "link": 0}])
        self.assertEqual(report["solution"][-1], {"do": "go", "link": 1})
        self.assertIn("between hall and closet", self.output("solve", "-", stdin=TRAP, status=1))

    def test_unsolvable(self):
        graph = {**TRAP, "links": [{"from": "hall", "to": "lair", "needs": ["raft"]}]}
        self.assertNotIn("solution", self.report(graph, 1))
        self.assertIn("needs raft", self.output("solve", "-", stdin=graph, status=1))

    def test_warp_to_start(self):
        links = [{"from": "hall", "to": "closet", "one_way": True}, {"from": "hall", "to": "lair"}]
        self.assertEqual(self.report({**TRAP, "links": links}, 1)["verdict"], "trap")
        self.assertEqual(self.report({**TRAP, "links": links}, 0, "--warp-to-start")["verdict"], "safe")

    def test_lost_rooms(self):
        graph = {"start": "hall", "goals": ["lair"], "rooms": [{"id": name} for name in ("hall", "closet", "pit", "lair")],
                 "links": [{"from": "hall", "to": "closet"}, {"from": "hall", "to": "pit", "one_way": True}, {"from": "pit", "to": "lair"}]}
        self.assertNotIn("lost_rooms", self.report(graph, 0))
        self.assertEqual(self.report(graph, 1, "--lost-rooms")["lost_rooms"],
                         {"verdict": "trap", "rooms": ["closet"], "room": "closet", "steps": [{"do": "go", "link": 1}]})
        self.assertIn("How to lose closet:", self.output("solve", "-", "--lost-rooms", stdin=graph, status=1))
        self.assertIn("No room can be lost", self.output("solve", "-", "--lost-rooms", "--warp-to-start", stdin=graph))

    def test_the_budget(self):
        self.assertEqual(self.report(TRAP, 3, "--budget", "1")["verdict"], "unknown")
        self.refused("budget", "solve", "-", "--budget", "-1", stdin=TRAP)

    def test_only_the_promised_fields_are_needed(self):
        dungeon = self.dungeon("zelda", "--floors", "2")
        for part, fields in [("rooms", "id keys items levers role at bounds slots"),
                             ("links", "from to key needs toggle one_way kind doors")]:
            dungeon[part] = [{k: v for k, v in each.items() if k in fields.split()} for each in dungeon[part]]
        del dungeon["fingerprint"], dungeon["slot_size"]
        self.output("audit", "-", stdin=dungeon)
        self.output("solve", "-", stdin=dungeon)

    def test_a_broken_dungeon_fails_the_audit(self):
        def wall_up_the_start(dungeon):
            x, y, _ = dungeon["markers"][0]["at"]
            rows = dungeon["floors"][0]["rows"]
            rows[y] = rows[y][:x] + "#" + rows[y][x + 1:]

        for spoil in [wall_up_the_start, lambda d: d["links"].pop(), lambda d: d["links"][0].pop("doors"),
                      lambda d: d["markers"][0].update(at=[0, 0, 0]), lambda d: d.pop("markers")]:
            dungeon = self.dungeon("zelda")
            spoil(dungeon)
            self.assertIn("unsound", self.output("audit", "-", stdin=dungeon, status=1))

    def test_an_inconsistent_file_is_bad_input(self):
        dungeon = self.dungeon("bsp")
        for command in ("solve", "audit", "convert"):
            self.refused("line 1", command, "-", stdin=json.dumps(dungeon)[:2000])
            self.refused("start: unknown room", command, "-", stdin={**dungeon, "start": 999})
        self.refused("no tiles", "audit", "-", stdin=TRAP)


if __name__ == "__main__":
    unittest.main()
