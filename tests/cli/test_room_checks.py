"""What a set of rooms takes from its mapping, and what is said of rooms that will not serve."""

import json
import unittest

from editor_files import CELL, TILED, Files, text, thing, tiled_map
from test_cli import warren
from test_side_editors import ROOM, side_map

GRAVITY = {"gravity": {"jump": 4, "gap": 5, "height": 2}}
LOW = ["#########", "#       #", "#       #", "         ", "#########"]
RING = ["#############", "#...........#", "#.#########.#", *["#.#.......#.#"] * 7, "#.#########.#", "#...........#", "#############"]


def room(name, rows, words="shape free doors anywhere"):
    return f"room {name} {words}\n" + "\n".join(rows) + "\n"


class Gravity(Files):
    def figures(self, *arguments):
        gravity = self.dungeon(*arguments)["gravity"]
        return gravity["jump"], gravity["gap"], gravity["height"]

    def test_the_mapping_gives_figures_and_each_can_be_overridden(self):
        well = self.write("well.tmx", side_map(ROOM))
        self.write("warren-mapping.json", {"gravity": {"jump": 4, "gap": 5}})
        config = self.write("level.json", {"gap": 6})
        for recipe in ("flow", "platformer"):
            self.assertEqual(self.figures(recipe, "--templates", well), (4, 5, 1))
            self.assertEqual(self.figures(recipe, "--templates", well, "--config", config, "--jump", "3"), (3, 6, 1))
        saved = self.dungeon("flow", "--templates", well)
        self.assertEqual(saved, self.dungeon("flow", "--templates", well, "--jump", "4", "--gap", "5"))
        self.assertEqual(self.dungeon("--config", self.write("saved/a.json", saved))["fingerprint"], saved["fingerprint"])
        for recipe in ("temple", "delve"):
            self.refused(f"`gravity`, and {recipe} has no side view", "generate", recipe, "--templates", well)
        self.write("warren-mapping.json", {"gravity": {}})
        self.refused("needs both jump and gap", "generate", "flow", "--templates", well)

    def test_one_map_gives_them_to_all(self):
        self.write("a.tmx", side_map(ROOM))
        self.write("b.tmx", side_map(ROOM, properties=[text("gravity", '{"jump": 2, "gap": 3}')]))
        self.assertEqual(self.figures("flow", "--templates", self.folder), (2, 3, 1))
        self.write("c.tmx", side_map(ROOM, properties=[text("gravity", '{"jump": 5, "gap": 3}')]))
        self.refused("its figures differ", "templates", self.folder)

    def test_every_room_that_is_too_low_is_named_with_its_file_and_cure(self):
        rooms = [self.write(f"{name}.tmx", side_map(LOW)) for name in "ab"]
        self.write("warren-mapping.json", GRAVITY)
        for said in (self.output("templates", self.folder, "-o", self.folder / "sheet.png", status=1),
                     warren("generate", "flow", "--templates", self.folder).stderr):
            for path in rooms:
                self.assertIn(f'{path}: in room "{path.stem}" at 0,3, this doorway is lower than the body; make it 2', said)
                self.assertIn(f'"skip": ["{path.stem}"]', said)
        self.assertIn("Taken by flow", self.output("templates", self.folder, "--height", "1"))

    def test_a_room_that_misses_the_built_in_slots_is_the_one_blamed(self):
        well = self.write("well.tmx", side_map(ROOM))
        said = warren("generate", "metroidvania", "--templates", "built-in-side", "--templates", well).stderr
        self.assertRegex(said, 'room "well" is 13x9 .* since built-in-side has .* `flow` with figures')
        self.assertNotIn("shape free", said)


class Mapping(Files):
    def test_a_config_names_it_and_what_is_saved_needs_none(self):
        self.write("maps/cell.tmx", tiled_map(CELL, thing("Imp", 3, 3)))
        mapping = self.write("game/words.json", {"objects": {"Imp": "wall"}})
        plain = {"recipe": "zelda", "templates": ["../maps"]}
        config = self.write("game/warren.json", plain | {"mapping": "words.json"})
        made = self.dungeon("--config", config)
        unmapped = self.dungeon("--config", self.write("game/plain.json", plain))["fingerprint"]
        self.assertNotEqual(made["fingerprint"], unmapped)
        self.assertEqual(self.dungeon("--config", config, "--mapping", self.write("none.json", {}))["fingerprint"], unmapped)
        printed = self.output("generate", "--config", config, "--print-config")
        mapping.unlink()
        for whole in (printed, made):
            self.assertEqual(self.dungeon("--config", self.write("whole.json", whole))["fingerprint"], made["fingerprint"])
        self.refused("words.json", "generate", "--config", config)

    def test_an_error_says_where_none_was_found(self):
        cell = self.write("cell.tmx", side_map(["a"], names=("moss",)))
        self.refused(f"no mapping was found at {self.folder}/warren-mapping.json", "templates", cell)
        self.write("warren-mapping.json", {})
        self.assertNotIn("no mapping", warren("templates", cell).stderr)

    def test_water_is_named_as_the_cause_of_no_floor(self):
        pool = self.write("pool.tmx", side_map(["###", "#a#", "###"], names=("water",)))
        self.write("warren-mapping.json", {"otherwise": "floor"})
        self.refused('no floor, as "water" fills it', "templates", pool)

    def test_a_missing_tileset_matters_only_if_it_is_used(self):
        for kind in TILED:
            cell = tiled_map(CELL)
            cell["tilesets"].append({"firstgid": 5, "source": "gone.tsx"})
            self.output("templates", self.write(f"cell.{kind}", cell))
            cell["layers"][0]["data"][8] = 5
            self.refused("its tileset is missing", "templates", self.write(f"cell.{kind}", cell))


class Report(Files):
    def test_it_says_which_recipes_take_the_set(self):
        self.write("a.tmx", tiled_map(CELL))
        self.assertIn("Taken by flow, delve, temple, zelda, endless\n  - Refused by isaac", self.output("templates", self.folder))
        self.write("b.tmx", tiled_map([row[0] + row[1] * 3 + row[2:] for row in CELL]))
        self.assertRegex(self.output("templates", self.folder), 'Taken by flow, delve\n  - Refused by temple, zelda.*"b" is 9x7')

    def test_a_ring_round_a_larger_core_takes_doors(self):
        ring = room("ring", RING, "shape free doors anywhere pockets rotate")
        self.assertNotIn("Warnings", self.output("templates", "-", stdin=ring))
        level = self.output("generate", "flow", "--templates", "-", "--seed", "1", "--format", "json", stdin=ring)
        self.assertEqual({each["template"] for each in json.loads(level)["rooms"] if "template" in each}, {"ring"})
        self.output("audit", "-", stdin=level)
        sealed = self.output("templates", "-", stdin=room("ring", RING), status=1)
        self.assertIn("add `pockets`", sealed)
        self.assertNotIn("no straight outer wall", sealed)
        keyed = "spot k key\n" + ring.replace("#.#.......#.#", "#.#...k...#.#", 1)
        self.assertIn("its key or switch is shut off", self.output("templates", "-", stdin=keyed))

    def test_every_unreadable_room_is_named_with_its_cure(self):
        rooms = "spot $ loot\n" + room("round", ["-###-", "#...#", "#####"]) + room("ring", RING) + room("full", ["###", "#$#", "###"])
        first, second = warren("templates", "-", stdin=rooms).stderr.splitlines()
        self.assertRegex(first, ':4:2: in room "round", .* touches the outside to its north-west')
        self.assertRegex(second, 'in room "full", .* leave one tile of floor with no spot')


if __name__ == "__main__":
    unittest.main()
