"""The playground against the command line, which WARREN names."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.common.keys import Keys

from browser import ROOT, Browser

WARREN = Path(os.environ["WARREN"]).resolve()
AWKWARD = "<img src=x onerror=alert(1)>&amp; \"it's\" $HOME \\\nÿ洞"


def warren(*arguments, stdin=None):
    return subprocess.run([WARREN, *arguments], input=stdin, capture_output=True, check=False).stdout


RECIPES = re.findall(r"^  (\w+) ", warren("generate", "--help").decode().split("Recipes:")[1], re.M)
TEMPLATE = re.search(r"^room (\w+)", warren("templates", "--print").decode(), re.M)[1]
# Other numbers are raised by one, and other blanks become 1.
CHOSEN = {"rooms": "20", "slots": "7x5", "items": "raft", "held": "lamp", "specials": "shrine:bone", "pins": TEMPLATE}
CHOSEN_FOR = {
    "zelda": {"specials": "shrine"},
    "temple": {"rooms": "40", "specials": "shrine", "patterns": "gambit"},
    "delve": {"size": "70x44", "entrance": "5,5", "exit": "60,30", "deep_kinds": "cavern", "liquids": "lava",
              "patches": "moss"},
}
FILES = ("templates", "graph", "mask")
# An end of a delve is on a tile or on a side.
SIDES = ("entrance_side", "exit_side")
TILES = ("entrance", "exit")
# Each cave method refuses a change to the other's options.
WALK = ("method", "dig")
AUTOMATON = ("fill", "birth", "survival", "steps", "tunnels", "least_cavern")


def setUpModule():
    global page, folder
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
    page = Browser(folder)
    unittest.addModuleCleanup(page.driver.quit)


class Build(unittest.TestCase):
    def test_all_that_the_worker_uses_is_exported(self):
        """Debian's Emscripten exports the heap unasked, but 4.0.7 and later do not."""
        worker, build = ((ROOT / "examples/playground" / name).read_text() for name in ("worker.js", "build"))
        exported = ",".join(re.findall(r"-sEXPORTED_\w+=(\S+)", build)).split(",")
        self.assertEqual(set(re.findall(r"\blibrary\.(\w+)", worker)) - set(exported), set())


class Page(unittest.TestCase):
    def setUp(self):
        page.run("document.getElementById('map').hidden = true")  # Painting it would take much of the time.

    def tearDown(self):
        self.assertEqual(page.driver.get_log("browser"), [])

    def agreed_fingerprint(self):
        """The page's, once the command that it offers has given the same in a real shell."""
        self.assertEqual(page.text("#error"), "")
        line = page.text("#command").removesuffix("-o dungeon.svg") + "--format json"
        path = {"PATH": f"{WARREN.parent}:{os.defpath}"}
        saved = json.loads(subprocess.check_output(line, shell=True, env=path))
        self.assertEqual(page.text("#fingerprint"), saved["fingerprint"], line)
        return saved["fingerprint"]

    def change_every_option(self, recipe, but):
        names = list(json.loads(warren("generate", recipe, "--print-config")))
        names = [name for name in names if name not in ("recipe", "seed", *FILES, *but)]
        page.run("""const [names, chosen] = arguments;
            for (const name of names) {
              const field = document.getElementById('option-' + name);
              if (field.type === 'checkbox') field.checked = !field.checked;
              else if (field.options) field.selectedIndex = 1;
              else field.value = chosen[name] ?? (field.value.replace(/\\d+/g, n => n == 100 ? 99 : +n + 1) || '1');
              field.dispatchEvent(new Event('input'));
            }""", names, CHOSEN | CHOSEN_FOR.get(recipe, {}))
        page.settle()
        self.assertEqual(len(page.each(".reset:not([hidden])")), len(names), recipe)

    def test_every_option_of_every_recipe_agrees_with_its_command_and_its_cpp(self):
        self.assertEqual(page.each("#recipes button"), RECIPES)
        programs = []

        def record():
            programs.append((page.text("#source"), self.agreed_fingerprint()))

        for recipe in RECIPES:
            page.open(recipe=recipe, seed=7)
            record()
            self.change_every_option(recipe, but=WALK + (SIDES if recipe == "delve" else ()))
            record()
        for recipe in ("caves", "mixed", "delve"):
            page.open(recipe=recipe, seed=7)
            self.change_every_option(recipe, but=AUTOMATON + TILES)
            record()
        for state in [{"seed": AWKWARD, "items": AWKWARD}, {"seed": "-007", "items": ""}, {"seed": 2**64 - 1},
                      {"recipe": "endless", "at": f"{-2**63},{2**53 + 1}"}]:
            page.open(**state)
            record()

        # As one file, so that the library is compiled once.
        source = "".join(text.replace("samples()", f"samples{i}()").replace("int main()", f"int main{i}()")
                         .replace("\n}\n", "\n  return 0;\n}\n", 1) for i, (text, _) in enumerate(programs))
        source += "int main() {" + "".join(f"main{i}();" for i in range(len(programs))) + "}"
        subprocess.run(["c++", "-std=c++20", "-Wall", "-Wextra", "-Werror", "-I", ROOT / "include", "-xc++", "-",
                        "-o", folder / "copied"], input=source.encode(), check=True)
        printed = subprocess.check_output(folder / "copied", text=True).split()
        self.assertEqual([each.zfill(16) for each in printed], [each for _, each in programs])

    def test_a_slider_redraws_and_the_url_brings_it_back(self):
        page.open(recipe="bsp")
        page.click("#recipes [value=zelda]")
        page.find("#option-rooms ~ .sliders input").send_keys(Keys.RIGHT * 5)
        page.settle()
        self.assertEqual(len(page.each("#map .room")), 30)
        page.enter("#seed", AWKWARD)
        page.enter("#step", 4)
        before = self.agreed_fingerprint(), page.text("#deed")
        page.until(lambda: "step=4" in page.driver.current_url)
        page.reload()
        self.assertEqual((page.text("#fingerprint"), page.text("#deed")), before)
        self.assertEqual(page.each("#seed, #option-rooms", "value"), [AWKWARD, "30"])

    def test_the_steps_are_the_solvers(self):
        page.open(recipe="zelda", seed=3)
        saved = warren("generate", "zelda", "--seed", "3", "--format", "json")
        steps = json.loads(warren("solve", "-", "--format", "json", stdin=saved))["solution"]
        first_key = next(i for i, step in enumerate(steps) if "key" in step)
        page.enter("#step", first_key)
        page.click("#forward")
        self.assertIn(f"{steps[first_key]['key']} key", page.each("#pack li"))
        self.assertEqual(len(page.each("#map .step.walked")), first_key + 1)
        page.enter("#step", len(steps) - 2)
        page.click("#play")
        page.until(lambda: "won" in page.text("#deed"))
        self.assertEqual(page.text("#count"), f"{len(steps)} / {len(steps)}")
        self.assertEqual([int(page.find(".room.here").get_attribute("data-room"))], json.loads(saved)["goals"])

    def test_downloads_are_the_command_lines_files(self):
        page.open(recipe="isaac", seed=AWKWARD)
        (folder / "made").mkdir()
        for name in page.each("#formats button", "value"):
            file = "isaac." + name.replace("ascii", "txt")
            warren("generate", "isaac", "--seed", AWKWARD, "-o", folder / "made" / file)
            page.click(f"#formats [value={name}]")
            for made in (folder / "made").iterdir():
                page.until((folder / made.name).exists)
        self.assertEqual(len(list((folder / "made").iterdir())), 8)  # With the tileset.
        for made in (folder / "made").iterdir():
            self.assertEqual((folder / made.name).read_bytes(), made.read_bytes(), made.name)

    def test_a_pasted_graph_shows_its_trap_and_its_names_as_text(self):
        page.open()
        page.click("#mode-check")
        self.assertEqual((page.text("#verdict"), page.text(".link.here")), ("trap", "small lock"))
        graph = json.dumps({
            "start": "hall", "goals": ["lair"],
            "rooms": [{"id": "hall", "keys": [AWKWARD]}, {"id": AWKWARD}, {"id": "lair"}],
            "links": [{"from": "hall", "to": to, "key": AWKWARD} for to in ("lair", AWKWARD)]})
        page.enter("#graph", graph)
        self.assertEqual(page.text("#report"), warren("solve", "-", stdin=graph.encode()).decode())
        self.assertEqual(page.find(".link.here").get_attribute("data-link"), "1")
        self.assertIn(AWKWARD, page.each(".room title"))
        page.click("#back")
        self.assertEqual(page.each("#pack li"), [AWKWARD + " key"])
        self.assertEqual(page.each("img"), [])

    def test_a_saved_dungeon_is_drawn_with_its_seed_and_names_as_text(self):
        saved = warren("generate", "zelda", "--seed", AWKWARD, "--items", AWKWARD, "--format", "json").decode()
        for state in ({"seed": AWKWARD, "items": AWKWARD}, {"graph": saved}):
            page.open(**state)
            self.assertEqual(page.text("#fingerprint"), json.loads(saved)["fingerprint"])
            self.assertLessEqual({f"zelda, seed {AWKWARD}", f"item: {AWKWARD}"}, set(page.each("#map title")))
            self.assertEqual(page.each("img"), [])

    def test_bad_input_names_its_cause_and_the_page_goes_on(self):
        for state, cause in [({"rooms": 0}, "rooms"), ({"rooms": "<img>"}, '"<img>" is not a whole number'),
                             ({"recipe": "zeld"}, 'did you mean "zelda"'), ({"room": 4}, 'unknown option "room"'),
                             ({"seed": ""}, "empty"), ({"seed": "a\0"}, "zero byte"), ({"graph": "{"}, "line 1")]:
            page.open(**state)
            self.assertIn(cause, page.text("#error"))
        page.open()
        self.agreed_fingerprint()

    def test_a_huge_map_gives_way_to_the_next_change(self):
        page.open(recipe="bsp")
        page.run("location.hash = 'recipe=bsp&size=8000x8000'")
        page.until(lambda: page.each("#option-size", "value") == ["8000x8000"])
        page.enter("#option-size", "60x40")
        self.agreed_fingerprint()

    def test_nothing_spills_sideways(self):
        self.addCleanup(page.resize, 1440, 900)
        page.open(seed=AWKWARD * 3)
        page.run("document.getElementById('map').hidden = false")
        for width in (360, 800, 1440):
            page.resize(width, 800)
            self.assertLessEqual(page.run("return document.documentElement.scrollWidth"), width)


if __name__ == "__main__":
    unittest.main()
