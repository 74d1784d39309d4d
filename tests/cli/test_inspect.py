"""`warren inspect`: its report, the mapping that it drafts, and its picture."""

import re
import struct
import unittest
import zlib

from editor_files import CELL, TWO_ROOMS, Files, entity, field, ldtk_level, ldtk_project, png, text, thing, tile_layer, tiled_map, tileset
from test_cli import warren
from test_drawn_levels import CASES


def pixels(path):
    """Rows of RGBA bytes."""
    data = path.read_bytes()
    width, height = struct.unpack(">II", data[16:24])
    raw, stride, rows = zlib.decompress(data[41:]), 4 * width, [bytes(4 * width)]
    for y in range(height):
        kind, row = raw[y * (stride + 1)], bytearray(raw[y * (stride + 1) + 1:(y + 1) * (stride + 1)])
        for i in range(stride if kind else 0):
            left, up, corner = (row[i - 4], rows[-1][i], rows[-1][i - 4]) if i >= 4 else (0, rows[-1][i], 0)
            nearest = min((left, up, corner), key=lambda each: abs(left + up - corner - each))
            row[i] = (row[i] + (0, left, up, (left + up) // 2, nearest)[kind]) & 255
        rows.append(row)
    return rows[1:]


class Inspect(Files):
    def draft(self, *paths):
        path = self.folder / "draft.json"
        path.unlink(missing_ok=True)
        self.output("inspect", *paths, "-o", path)
        return path

    def test_the_draft_alone_reads_these_rightly(self):
        for verdict, names in {
                "unsolvable": "no-goal.tmx walls-as-objects.tmx tile-property.tmx tile-shape.tmx art-over-walls.tmx misspelt-layer.tmx "
                              "lock-by-field.ldtk lever-by-reference.ldtk kind-by-field.ldtk",
                "trap": "lock-by-class.ldtk key-without-name.ldtk",
                "safe": "teleporters.ldtk paired-doors.tmx two-maps"}.items():
            for name in names.split():
                with self.subTest(name):
                    done = warren("solve", CASES / name, "--mapping", self.draft(CASES / name))
                    self.assertTrue(done.stdout.startswith(verdict), done.stdout + done.stderr)

    def test_no_draft_calls_a_bad_level_safe(self):
        for name in "tile-ids.tmx walls-as-entities.ldtk kind-by-name.tmx things-as-tiles.tmx two-stages.ldtk".split():
            self.assertNotEqual(warren("solve", CASES / name, "--mapping", self.draft(CASES / name)).returncode, 0, name)

    def test_what_cannot_be_guessed_is_asked_and_can_be_taken_up(self):
        level = self.write("level.tmx", tiled_map(TWO_ROOMS, thing("Hero", 1, 2), thing("Urn", 2, 1), tilesets=[tileset(tiles=[])]))
        draft = self.draft(level)
        for question in ("Nothing says what is a wall", "Nothing looks like a goal", "Is any of Urn"):
            self.assertIn(question, draft.read_text())
        draft.write_text(re.sub(r'// (")', r"\1", draft.read_text()).replace("3,4", "7,2"))
        self.output("solve", level, "--mapping", draft)

    def test_the_report_counts_what_is_there_and_names_stay_text(self):
        name = 'Bat"\n// x\x1b'
        bats = [entity(name, x, 1, field("mood", "String", "as cross as two sticks")) for x in (1, 2)]
        project = self.write("a.ldtk", ldtk_project(ldtk_level(TWO_ROOMS, *bats, entity("start", 1, 2), entity("goal", 7, 2))))
        report = self.output("inspect", project)
        self.assertIn("1 level of 9x5 tiles: Crypt", report)
        self.assertIn("2 in 1 level; mood (as cross as two sticks)", report)
        self.assertNotIn("\x1b", report)
        self.output("solve", project, "--mapping", self.draft(project))

    def test_a_map_that_cannot_be_read_is_reported_and_skipped(self):
        self.write("maps/good.tmx", tiled_map(CELL))
        maps = self.write("maps/torn.tmx", "<map").parent
        self.assertRegex(self.output("inspect", maps, "--picture", self.folder / "read.png"), "cannot be read:\n.*torn.tmx")
        draft = self.draft(maps)
        self.output("templates", maps, "--mapping", draft)
        self.assertNotIn("torn.tmx", self.output("inspect", maps, "--mapping", draft))
        self.refused("not valid XML", "inspect", maps / "torn.tmx")

    def test_a_ground_layer_with_obstacles_above_is_guessed(self):
        for name, rows in (("CaveEntrance", CELL), ("DeadEnd", CELL), ("Entrance", [row + row[-1] for row in CELL])):
            above = tile_layer([row.replace(".", " ") for row in rows], "Layer 2")
            self.write(f"maps/{name}.tmx", tiled_map(["." * len(rows[0])] * 7, above=(above,), tilesets=[tileset(tiles=[])]))
        maps = self.folder / "maps"
        self.assertIn("3 levels, 7 to 8 tiles wide and 7 high", self.output("inspect", maps))
        self.assertIn("Roles: normal 2, start 1", self.output("templates", maps, "--mapping", self.draft(maps)))

    def test_the_draft_for_side_view_rooms_accounts_for_everything(self):
        tiles = [tileset(tiles=tileset()["tiles"] + [{"id": 3, "type": "water"}])]
        things = ([thing("Player", 1, 1), thing("Item", 2, 1), thing("Item", 4, 1)], [thing("Exit", 2, 2)], [thing("Ladder", 3, 1, height=48)])
        for name, own in zip(("start", "boss", "shaft"), things):
            self.write(f"maps/{name}.tmx", tiled_map([*CELL[:5], "#aaaaa#", CELL[6]], *own, tilesets=tiles, properties=[text("kind", name)]))
        said = self.output("inspect", self.folder / "maps")
        for line in ('// "water": "floor"', '"Player": "ignore"', '"Item": "loot"', "Is any of Exit", "to `warren solve`"):
            self.assertIn(line, said)

    def test_a_name_in_the_picture_leaves_the_top_row_clear(self):
        def top_row(name):
            maps = [self.write(f"{name}/{name}{i}.tmx", tiled_map(CELL)) for i in (1, 2)]
            self.output("inspect", *maps, "--picture", self.folder / "read.png")
            rows = pixels(self.folder / "read.png")
            return rows[48:-16 * 32 - 32], rows[-17 * 32:-16 * 32]
        (name, row), (other_name, other_row) = top_row("a"), top_row("longer")
        self.assertNotEqual(name, other_name)
        self.assertEqual(row, other_row)

    def test_a_mapping_is_never_written_over(self):
        level = self.write("level.tmx", tiled_map(TWO_ROOMS))
        mapping = self.write("warren-mapping.json", "{} // Mine.")
        self.refused("will not write over", "inspect", level, "-o", mapping)
        self.assertEqual(mapping.read_text(), "{} // Mine.")
        self.write("t.png", png(64, 16))
        self.assertIn("will not write over", warren("inspect", level, "--picture", self.folder / "t.png").stderr)

    def test_an_unexplained_class_points_to_it(self):
        tiles = [tileset(tiles=tileset()["tiles"] + [{"id": 3, "type": "moss"}])]
        self.refused("`warren inspect`", "solve", self.write("level.tmx", tiled_map(["a"], tilesets=tiles)))

    def test_the_picture_shows_the_art_and_follows_the_mapping(self):
        self.write("t.png", png(64, 16))
        rug = tile_layer(["   ", " a ", "   "], "rug")
        level = self.write("level.tmx", tiled_map(["###", "#.#", "###"], above=(rug,), properties=[text("a", "b")]))
        def middle():
            self.output("inspect", level, "--picture", self.folder / "read.png")
            return tuple(pixels(self.folder / "read.png")[48 + 32 + 16][4 * 48:4 * 48 + 3])
        self.assertEqual(middle(), (56 * 3, 8 * 5, 200))
        self.write("warren-mapping.json", {"layers": {"rug": "wall"}})
        self.assertGreater(middle()[0], 56 * 3)


if __name__ == "__main__":
    unittest.main()
