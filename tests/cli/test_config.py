"""Configs, templates and spawns, end to end."""

import json
import unittest

from test_cli import Case, recipes, warren

ROOM = """\
spot m monster
room den
####+####
#m......#
#.......#
+.......+
#.......#
#......m#
####+####
"""

TABLES = [{"kind": "monster", "most_budget": 3, "spawns": [{"name": '<b>"café"', "value": 9}]}]


def named(dungeon, kind):
    return [marker for marker in dungeon["markers"] if marker["kind"] == kind]


class Files(Case):
    def save(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        return path


class Config(Files):
    def test_flags_override_a_config_that_names_the_recipe(self):
        config = self.save("level.json", {"recipe": "zelda", "locks": 4})
        line = ("--seed", "7", "--locks", "2", "--format", "json")
        self.assertEqual(self.output("generate", "--config", config, *line), self.output("generate", "zelda", *line))
        self.refused("--locks", "generate", "--config", config, "--lokcs", "2")

    def test_a_printed_config_and_a_saved_dungeon_give_the_same_bytes_again(self):
        for recipe in recipes():
            with self.subTest(recipe):
                line = ("generate", recipe, "--spawns", "--seed", "crypt")
                saved = self.output(*line, "--format", "json")
                printed = self.output(*line, "--print-config")
                head = {key: json.loads(saved)[key] for key in ("recipe", "options", "seed")}
                for config in (saved, printed, head):
                    self.assertEqual(self.output("generate", "--config", "-", "--format", "json", stdin=config), saved)
                self.assertEqual(self.output("generate", recipe, "--config", "-", "--print-config", stdin=printed), printed)

    def test_a_saved_dungeon_needs_none_of_the_files_that_made_it(self):
        rooms = self.save("game/rooms.txt", ROOM)
        config = self.save("game/level.json", {"templates": ["rooms.txt"], "spawns": TABLES, "rerolls": [2]})
        saved = self.output("generate", "zelda", "--config", config, "--format", "json")
        rooms.unlink()
        self.assertEqual(self.output("generate", "--config", "-", "--format", "json", stdin=saved), saved)
        dungeon = json.loads(saved)
        self.assertEqual({room["template"] for room in dungeon["rooms"]}, {"den"})
        self.assertEqual({(m["name"], m["value"]) for m in named(dungeon, "monster")}, {('<b>"café"', 9)})

    def test_flags_override_it_wherever_they_stand(self):
        self.save("mine, 2.txt", ROOM)
        config = self.save("game/level.json", '\ufeff// Level 1\r\n{"rooms": 9, /* two */ "floors": 2, "seed": 5,\r\n'
                           '"templates": ["missing.txt"]}')
        dungeon = json.loads(self.output("generate", "zelda", "--rooms", "11", "--config", config, "--format", "json",
                                         "--templates", "mine, 2.txt", cwd=self.folder))
        self.assertEqual((len(dungeon["rooms"]), len(dungeon["floors"]), dungeon["seed"]), (11, 2, "5"))
        self.assertEqual(self.dungeon("zelda", "--config", config, "--templates", "")["seed"], "7")

    def test_an_option_of_the_other_cave_method_is_refused(self):
        for recipe in ("caves", "mixed"):
            self.refused("set method to walk", "generate", recipe, "--dig", "60")
            self.refused("set method to automaton", "generate", recipe, "--method", "walk", "--fill", "50")
            self.dungeon(recipe, "--method", "walk", "--dig", "60")

    def test_a_slip_in_a_role_is_refused_unless_a_room_has_that_role(self):
        def config(role):
            return self.save("c.json", {"spawns": [{"roles": [role], "spawns": [{"name": "rat"}]}]})

        self.refused('did you mean "shop"', "generate", "isaac", "--config", config("shops"))
        for role, flags in (("Boss", ()), ("shops", ("--specials", "shops"))):
            self.assertTrue(named(self.dungeon("isaac", "--config", config(role), *flags), "monster"))
        self.assertFalse(named(self.dungeon("isaac", "--config", config("shrine")), "monster"))

    def test_a_dungeon_without_its_options_is_no_config(self):
        saved = self.dungeon("bsp")
        del saved["options"]
        self.refused('no "options"', "generate", "--config", self.save("d.json", saved))

    def test_special_rooms(self):
        config = self.save("c.json", {"specials": [{"role": "shrine", "key": "bone", "placement": "nearest"}]})
        for flags in (("--config", config), ("--specials", "shrine:bone")):
            dungeon = self.dungeon("isaac", "--rooms", "8", "--no-secret-room", *flags)
            self.assertEqual({room["role"] for room in dungeon["rooms"]}, {"start", "normal", "boss", "shrine"})
            self.assertEqual([link["key"] for link in dungeon["links"] if "key" in link], ["bone"])

    def test_a_bad_config_names_its_cause(self):
        for config, cause in [
            ({"room": 5}, 'did you mean "rooms"'),
            ({"recipe": "isaac"}, 'for the recipe "isaac", not zelda'),
            ({"rooms": "5"}, "rooms: expected a whole number"),
            ({"options": {}, "rooms": 5}, 'unknown field "rooms"'),
            ({"spawns": [{"spawns": [{"name": "rat", "wieght": 2}]}]}, 'spawns[0].spawns[0]: unknown field "wieght"'),
            ({"spawns": [{"chance": 101}]}, "spawns[0].chance: expected a number from 0 to 100"),
            ({"spawns": [{"spawns": [{"cost": 2}]}]}, 'spawns[0].spawns[0]: "name" is missing'),
            ({"spawns": [{"spawns": [{"name": ""}]}]}, "spawns[0].spawns[0].name: expected a name"),
            ({"spawns": [{}]}, "at least one spawn"),
            ({"spawns": "yes"}, "true, false or a list"),
            ({"templates": ["nowhere.txt"]}, "cannot read nowhere.txt"),
            ({"templates": [{"name": "a"}]}, '"text" is missing'),
            ({"seed": ""}, "empty"),
            ([], "expected an object"),
            ("", "line 1"),
            ('{"rooms": 5, "rooms": 6}', "twice"),
            ("[" * 100_000, "32 levels"),
        ]:
            with self.subTest(cause):
                self.refused(cause, "generate", "zelda", "--config", "-", stdin=config, cwd=self.folder)
        self.refused("name one", "generate", "--config", "-", stdin={})
        huge = self.save("huge.json", "")
        with huge.open("wb") as file:
            file.truncate(64 * 2**20 + 1)
        self.refused("too large", "generate", "zelda", "--config", huge)


class Content(Files):
    def test_spawns_are_on_for_the_furnished_recipes_and_change_no_tile(self):
        for recipe in recipes():
            with self.subTest(recipe):
                full, bare = (self.dungeon(recipe, flag) for flag in ("--spawns", "--no-spawns"))
                self.assertEqual(self.dungeon(recipe), bare if recipe in ("slots", "rooms", "bsp", "caves", "maze", "mixed") else full)
                self.assertEqual(full["floors"], bare["floors"])
                self.assertTrue(named(full, "monster"))
                self.assertFalse(named(bare, "monster"))
                self.output("audit", "-", stdin=full)

    def test_the_samples_suit_their_rooms(self):
        dungeon = self.dungeon("isaac", "--rooms", "60")
        found = {(dungeon["rooms"][m["room"]]["role"], m["kind"]) for m in dungeon["markers"]}
        self.assertLessEqual({("boss", "monster"), ("shop", "loot"), ("treasure", "loot"), ("secret", "loot")}, found)
        self.assertIn("gold_key", [marker["name"] for marker in named(dungeon, "loot")])
        self.assertTrue(any(marker["blocks"] for marker in named(dungeon, "prop")))
        self.assertEqual({room.get("shutter") for room in dungeon["rooms"]} - {"switch"}, {None, "monsters"})
        for entry in ("M boss", "g gold key"):
            self.assertIn(entry, self.output("convert", "-", stdin=dungeon))

    def test_a_reroll_changes_only_its_rooms(self):
        before, after = self.dungeon("zelda"), self.dungeon("zelda", "--rerolls", "3", "--rerolls", "5,5")
        self.assertEqual([a["id"] for a, b in zip(before["rooms"], after["rooms"]) if a != b], [3, 5])
        others = [[m for m in each["markers"] if m["room"] not in (3, 5)] for each in (before, after)]
        self.assertEqual(*others)

    def test_an_endless_window_anywhere(self):
        for x, y in [(-5, -3), (-2**63, 2**63 - 2), (2**53 + 1, 0)]:
            text = self.output("generate", "endless", "--at", f"{x},{y}", "--slots", "3x2", "--format", "json")
            slot = [str(n) if abs(n) >= 2**53 else n for n in (x + 1, y + 1)]
            self.assertEqual(json.loads(text)["rooms"][4]["slots"], [slot])
            self.assertEqual(self.output("convert", "-", "--format", "json", stdin=text), text)
            self.assertEqual(self.output("generate", "--config", "-", "--format", "json", stdin=text), text)
            self.output("audit", "-", stdin=text)
        self.refused("too large", "generate", "endless", "--at", f"{2**63},0")
        self.refused("the x of at", "generate", "endless", "--at", f"{2**63 - 1},0")


class Templates(Files):
    def test_the_printed_set_is_the_built_in_one(self):
        path = self.save("rooms.txt", self.output("templates", "--print"))
        self.assertEqual(self.output("templates", path), self.output("templates"))
        self.assertEqual(self.dungeon("isaac", "--templates", path)["fingerprint"], self.dungeon("isaac")["fingerprint"])

    def test_files_make_one_set(self):
        first, second = self.save("a.txt", ROOM), self.save("b.txt", ROOM.replace("den", "lodge"))
        self.assertIn("usable: 2 templates", self.output("templates", first, second))
        rooms = self.dungeon("endless", "--templates", first, "--templates", second)["rooms"]
        self.assertEqual({room["template"] for room in rooms}, {"den", "lodge"})

    def test_a_sheet_shows_every_pose(self):
        self.assertIn("usable", self.output("templates", "built-in-free", "-o", self.folder / "sheet.svg"))
        self.assertIn("basilica", (self.folder / "sheet.svg").read_text())
        hook = "room hook shape free mirror rotate\n#####\n#~..#\n+...#\n#####\n"
        sheet = json.loads(self.output("templates", "-", "--format", "json", stdin=hook))
        self.assertEqual([room["template"] for room in sheet["rooms"]], ["hook"] * 8)

    def test_a_recipe_warns_of_what_it_will_not_do(self):
        def warnings(*arguments):
            done = warren("generate", *arguments, "--seed", "1", "--templates", path)
            self.assertEqual(done.returncode, 0, done.stderr)
            return done.stderr

        path = self.save("a.txt", ROOM + ROOM[ROOM.index("room den"):].replace("room den", "room books roles library")
                         + "room hook shape free rotate\n#####\n#...#\n+...#\n#####\n")
        self.assertIn('no room will have the role "library"', warnings("zelda"))
        self.assertEqual(warnings("zelda", "--specials", "library"), "")
        self.assertIn("never mirrored or rotated", warnings("mixed", "--pins", "hook"))

    def test_gaps_faults_and_unreadable_files(self):
        no_north = ROOM.replace("####+####", "#########", 1)
        self.assertIn("normal, 1x1: north,", self.output("templates", "-", stdin=no_north, status=1))
        self.refused("north", "generate", "zelda", "--templates", "-", stdin=no_north)
        walled = ROOM.replace("+.......+", "+%......+").replace("#.......#", "#%......#")
        self.assertIn("Faults:", self.output("templates", "-", stdin=walled, status=1))
        self.refused("bad.txt:4:3", "templates", self.save("bad.txt", ROOM.replace("#m.", "#m?")))
        self.refused("cannot read", "templates", self.folder / "none.txt")


if __name__ == "__main__":
    unittest.main()
