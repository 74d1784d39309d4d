"""Themes and runs as options, and the commands `themes` and `furnish`."""

import json
import unittest

from test_cli import TRAP, Case, recipes, warren

STORE = "theme store\n  prop keg\n  corner keg\n"


class Furnishing(Case):
    def file(self, name, text):
        path = self.folder / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def themes_in(self, dungeon):
        return {room["theme"] for room in dungeon["rooms"] if "theme" in room}


class Options(Furnishing):
    def test_every_recipe_is_furnished_and_made_again_without_the_file(self):
        for recipe in recipes():
            with self.subTest(recipe):
                path = self.file("store.txt", STORE)
                if recipe in ("platformer", "metroidvania"):
                    self.refused("not in side view", "generate", recipe, "--themes", path, "--seed", "7")
                    continue
                rooms = ("--rooms", "4") if recipe == "maze" else ()
                made = self.dungeon(recipe, *rooms, "--themes", path, "--run", "2/3")
                self.assertEqual(self.themes_in(made), {"store"})
                path.unlink()
                again = self.output("generate", "--config", "-", "--format", "json", stdin=made)
                self.assertEqual(json.loads(again), made)

    def test_a_plain_dungeon_names_none_of_them(self):
        self.assertFalse({"furnish", "themes", "run"} & self.dungeon("bsp")["options"].keys())

    def test_themes_imply_furnish_and_join(self):
        path = self.file("store.txt", STORE.replace("store", "my_store per_level 1.."))
        own = self.dungeon("bsp", "--furnish")
        self.assertEqual(self.dungeon("bsp", "--themes", "built-in")["markers"], own["markers"])
        both = self.themes_in(self.dungeon("bsp", "--themes", "built-in", "--themes", path))
        self.assertGreater(both, {"my_store"})
        bare = self.dungeon("bsp", "--no-furnish", "--themes", path)
        self.assertEqual(bare["fingerprint"], self.dungeon("bsp")["fingerprint"])

    def test_a_config_finds_its_themes_and_flags_override_it(self):
        path = self.file("store.txt", STORE)
        config = self.file("a.json", '{"recipe": "bsp", "themes": ["store.txt"], "run": "1/2"}')
        self.assertEqual(self.themes_in(self.dungeon("--config", config)), {"store"})
        config = self.file("b.json", '{"recipe": "bsp", "furnish": false}')
        self.assertEqual(self.themes_in(self.dungeon("--config", config, "--themes", path)), {"store"})

    def test_bad_themes_and_runs_are_refused(self):
        path = self.file("store.txt", STORE)
        bsp = ("generate", "bsp")
        self.refused("plain text, and not a .json", *bsp, "--themes", self.file("t.json", "{}"))
        self.refused('"store" is in', *bsp, "--themes", path, "--themes", path)
        self.refused("will not write over", *bsp, "--themes", path, "-o", path)
        self.refused("such as 3/10", *bsp, "--run", "3")
        self.refused("from 1 to 3", *bsp, "--run", "4/3")
        self.assertEqual(path.read_text(), STORE)

    def test_a_count_may_be_open_and_holds_over_a_run(self):
        def config(count):
            spawns = [{"name": "sword", "per_run": count}, {"name": "coin"}]
            return {"recipe": "bsp", "seed": 5, "spawns": [{"kind": "loot", "spawns": spawns}]}

        for given, printed in (("1..", [1, None]), ([1, None], [1, None]), ("..3", [0, 3]), (2, [2, 2])):
            text = self.output("generate", "--config", "-", "--print-config", stdin=config(given))
            self.assertEqual(json.loads(text)["spawns"][0]["spawns"][0]["per_run"], printed)
        self.refused("per_run: expected", "generate", "--config", "-", stdin=config("some"))
        line = ("generate", "bsp", "--config", "-", "--format", "json", "--run")
        levels = [json.loads(self.output(*line, f"{k}/4", stdin=config(1))) for k in range(1, 5)]
        names = [marker.get("name") for level in levels for marker in level["markers"]]
        self.assertEqual(names.count("sword"), 1)


class Themes(Furnishing):
    def test_the_printed_set_is_the_built_in_one(self):
        path = self.file("all.txt", self.output("themes", "--print"))
        mine, own = self.dungeon("bsp", "--themes", path), self.dungeon("bsp", "--furnish")
        self.assertEqual(mine["fingerprint"], own["fingerprint"])

    def test_the_report_says_what_fits_and_what_is_never_placed(self):
        text = STORE + "  prop ship 30x30\n  centre ship\n"
        text += "theme dock in rooms roles boss tiles 40..\n  prop ship 30x30\n  centre ship least 1\n"
        report = self.output("themes", self.file("t.txt", text))
        self.assertIn("store: for rooms and caves; fits 6 of the 6 sample rooms\n  never placed: ship\n", report)
        self.assertIn("dock: for rooms, roles boss, tiles 40..; fits 0 of the 6", report)

    def test_a_fault_has_its_line_and_column(self):
        self.refused("t.txt:4:3: unknown word", "themes", self.file("t.txt", STORE + "  wal keg\n"))

    def test_a_file_reads_the_same_however_it_was_typed(self):
        def made(text):
            return self.dungeon("bsp", "--themes", self.file("t.txt", text))["fingerprint"]

        plain = STORE + "  prop k crate\n  centre\n    | k...k |\n    | -kkk- |\n"
        expected = made(plain)
        swaps = [(" ", each) for each in "\t\u00a0\u202f\u3000"] + [("...", "\u2026"), ("-", "\u2013")]
        for swap in swaps + [("\n", "\r\n"), ("\n", "\n\ufeff"), ("keg\n", "keg\u200b\n")]:
            self.assertEqual(made(plain.replace(*swap)), expected, swap)
        self.assertEqual(made(b"; caf\xe9\n" + plain.encode()), expected)

    def test_names_are_utf8_text(self):
        name = "caf\u00e9\u5eab\U0001f37a"
        text = STORE.replace("store", name)
        self.assertIn(name, self.output("themes", self.file("t.txt", text)))
        for data, cause in (
            (text.encode("utf-16"), "1:1: the file is not UTF-8"),
            (text.encode("cp1252", "ignore"), "1:10: the file is not UTF-8"),
            (STORE.replace("keg", "k\x1beg"), "2:9: delete this control character"),
        ):
            self.refused(cause, "themes", self.file("t.txt", data))

    def test_a_sheet_is_drawn_but_not_over_the_themes(self):
        path = self.file("store.txt", STORE)
        self.output("themes", path, "-o", self.folder / "sheet.svg")
        self.assertIn("keg", (self.folder / "sheet.svg").read_text())
        self.refused("will not write over", "themes", path, "-o", path)


class Furnish(Furnishing):
    def test_a_level_keeps_what_it_had_and_claims_no_recipe(self):
        for name in ("bare.json", "bare.tmx", "bare.ldtk"):
            with self.subTest(name):
                path = self.folder / name
                self.output("generate", "bsp", "--locks", "2", "--seed", "7", "-o", path)
                before = json.loads(self.output("convert", path, "--format", "json"))
                after = json.loads(self.output("furnish", path, "--seed", "3", "--format", "json"))
                self.assertTrue(self.themes_in(after))
                self.assertFalse({"recipe", "options", "seed"} & after.keys())
                self.assertEqual((after["floors"], after["links"]), (before["floors"], before["links"]))
                self.assertEqual([each for each in before["markers"] if each not in after["markers"]], [])
                self.output("audit", "-", stdin=after)
                self.output("solve", "-", stdin=after)

    def test_a_seed_that_is_picked_is_printed(self):
        bare = self.dungeon("bsp")
        done = warren("furnish", "-", stdin=bare)
        self.assertEqual(self.output("furnish", "-", "--seed", done.stderr.split()[1], stdin=bare), done.stdout)

    def test_what_cannot_be_furnished_is_refused(self):
        path = self.file("bare.json", json.dumps(self.dungeon("bsp")))
        self.refused("will not write over", "furnish", path, "-o", path)
        self.refused("such as 3/10", "furnish", path, "--run", "x")
        self.refused("no tiles to furnish", "furnish", "-", stdin=TRAP)
        self.refused("furnished already", "furnish", "-", stdin=self.dungeon("bsp", "--furnish"))


if __name__ == "__main__":
    unittest.main()
