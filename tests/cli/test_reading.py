"""A file of Tiled's or LDtk's means to Warren what it shows in its editor."""

import base64
import json
import unittest
import zlib
from pathlib import Path
from typing import Any

from editor_files import (CELL, TILED, TWO_ROOMS, Files, Json, entity, field, ldtk_level, ldtk_project, text, thing,
                          tile_layer, tiled_map, tileset, value)
from test_cli import warren


def level(*objects: Json, **more: Any) -> Json:
    """The given objects have the ids from 3."""
    return tiled_map(TWO_ROOMS, thing("start", 1, 2), thing("goal", 7, 2), *objects, **more)


def project(*types: Json) -> Json:
    return {"folders": ["."], "propertyTypes": list(types)}


def tiled_class(name: str, *members: Json, use: str = "object") -> Json:
    own = [{key.replace("propertytype", "propertyType"): each for key, each in member.items()} for member in members]
    return {"name": name, "type": "class", "useAs": [use], "members": own}


class Reading(Files):
    def read(self, path: Path, *more: Any) -> Json:
        return json.loads(self.output("convert", path, "--format", "json", *more))

    def lock(self, path: Path, *more: Any) -> Json:
        (link,) = self.read(path, *more)["links"]
        self.assertEqual(link["doors"][0][:2], [4, 2])
        return {word: link[word] for word in ("key", "needs") if link.get(word)}

    def assert_lock(self, wanted: Json, drawn: Json) -> None:
        for form in TILED:
            with self.subTest(form):
                self.assertEqual(self.lock(self.write(f"maps/level.{form}", drawn)), wanted)


class Values(Reading):
    def test_a_list_gives_an_item_on_each_line(self) -> None:
        self.assert_lock({"needs": ["hook", "raft"]},
                         level(thing("door", 4, 2, value("needs", "list", [text("", "hook"), text("", "raft")]))))

    def test_the_members_of_a_class_are_its_objects(self) -> None:
        lock = value("lock", "class", [text("key", "small")], "Lock")
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2, lock)))
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2, text("key", ""), value("a", "class", [lock], "A"))))
        self.output("solve", self.folder / "maps/level.tmx", status=1)

    def test_a_reference_gives_the_name_of_its_object(self) -> None:
        things = thing("key", 6, 1, name="small"), thing("item", 2, 1, name="hook")
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2, value("key", "object", 4)), *things))
        self.assert_lock({"needs": ["hook"]}, level(thing("door", 4, 2, value("needs", "list", [value("", "object", 5)])), *things))
        self.assert_lock({}, level(thing("door", 4, 2, value("key", "object", 0))))

    def test_a_lock_that_cannot_be_read_is_refused(self) -> None:
        for properties in ([value("key", "object", 99)], [value("key", "object", 1)], [value("key", "class", [], "Lock")],
                           [value("key", "list", [value("", "list", [text("", "small")])])],
                           [text("key", "big"), value("lock", "class", [text("key", "small")], "Lock")],
                           [text("Key", "big"), text("key", "small")]):
            for form in TILED:
                with self.subTest(properties=properties, form=form):
                    self.refused("the door at 4,2: the property", "solve", self.write(f"level.{form}", level(thing("door", 4, 2, *properties))))

    def ldtk(self, *fields: Json) -> Path:
        things = entity("Start", 1, 2), entity("Goal", 7, 2), entity("Door", 4, 2, *fields), entity("Key", 6, 1, field("name", "String", "small"))
        return self.write("level.ldtk", ldtk_project(ldtk_level(TWO_ROOMS, *things)))

    def test_the_same_in_ldtk(self) -> None:
        key = {"entityIid": "Key-6-1"}
        self.assertEqual(self.lock(self.ldtk(field("key", "EntityRef", key))), {"key": "small"})
        self.assertEqual(self.lock(self.ldtk(field("key", "Array<EntityRef>", [None, key]))), {"key": "small"})
        self.assertEqual(self.lock(self.ldtk(field("key", "EntityRef", None))), {})
        for kind, given in (("EntityRef", {"entityIid": "gone"}), ("EntityRef", {"entityIid": "Goal-7-2"}),
                            ("Point", {"cx": 6, "cy": 1}), ("Array<Point>", [{"cx": 6, "cy": 1}])):
            self.refused('the door at 4,2: the property "key"', "solve", self.ldtk(field("key", kind, given)))


class Projects(Reading):
    DOOR = tiled_class("door", text("key", "small"))

    def test_a_class_gives_what_the_object_its_template_and_its_tile_do_not(self) -> None:
        self.write("game.tiled-project", project(self.DOOR))
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2)))
        self.assert_lock({}, level(thing("door", 4, 2, text("key", ""))))
        self.assert_lock({"key": "small"}, level(thing("", 4, 3, gid=3)))
        keyed = tileset()
        keyed["tiles"][2]["properties"] = [text("key", "tile")]
        self.assert_lock({"key": "tile"}, level(thing("", 4, 3, gid=3), tilesets=[keyed]))
        self.write("maps/door.tx", {"object": thing("door", 0, 0, text("key", "template"))})
        self.assert_lock({"key": "template"}, level({"template": "door.tx", "x": 64, "y": 32}))

    def test_a_property_of_a_class_has_its_defaults_and_its_types(self) -> None:
        self.write("game.tiled-project", project(
            tiled_class("Lock", text("key", "small"), use="property"), tiled_class("Wired", value("key", "object", 0), use="property"),
            tiled_class("Gate", value("lock", "class", {}, "Lock"), use="property")))
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2, value("gate", "class", [], "Gate"))))
        wired = value("lock", "class", [value("key", "object", 4)], "Wired")
        self.assert_lock({"key": "big"}, level(thing("door", 4, 2, wired), thing("key", 6, 1, name="big")))

    def test_an_enum_gives_its_words(self) -> None:
        words = {"type": "enum", "values": ["hook", "raft", "lamp"]}
        self.write("game.tiled-project", project(words | {"name": "One"}, words | {"name": "Some", "valuesAsFlags": True}))
        self.assert_lock({"key": "hook"}, level(thing("door", 4, 2, value("key", "int", 0, "One"))))
        self.assert_lock({"needs": ["hook", "lamp"]}, level(thing("door", 4, 2, value("needs", "int", 5, "Some"))))
        self.assert_lock({"needs": ["hook", "lamp"]}, level(thing("door", 4, 2, value("needs", "string", "hook,lamp", "Some"))))

    def test_maps_and_tiles_have_defaults_too(self) -> None:
        self.write("game.tiled-project", project(tiled_class("Stage", text("held", "lamp"), use="map"),
                                                 tiled_class("moss", value("walkable", "bool", True), use="tile"),
                                                 tiled_class("door", text("key", "small"), use="layer")))
        mossy = tileset()
        mossy["tiles"][1]["type"] = "moss"
        for form in TILED:
            read = self.read(self.write(f"level.{form}", level(thing("door", 4, 2), tilesets=[mossy], **{"class": "Stage"})))
            self.assertEqual(read["held"], ["lamp"])
            self.assertIn(("moss", True), [(tile["name"], tile["walkable"]) for tile in read["legend"].values()])
            self.assertNotIn("key", read["links"][0])

    def test_the_object_types_of_an_old_project(self) -> None:
        self.write("game.tiled-project", {"objectTypesFile": "types.xml"})
        self.write("types.xml", '<objecttypes><objecttype name="door"><property name="key" type="string" default="small"/></objecttype></objecttypes>')
        self.assert_lock({"key": "small"}, level(thing("door", 4, 2)))

    def test_the_nearest_project_counts_unless_one_is_named(self) -> None:
        far = self.write("game.tiled-project", project(self.DOOR))
        path = self.write("a/b/level.tmx", level(thing("door", 4, 2)))
        self.output("solve", "level.tmx", status=1, cwd=path.parent)
        self.write("a/own.tiled-project", project(tiled_class("door", text("key", "big"))))
        self.assertEqual(self.lock(path), {"key": "big"})
        self.write("a/other.tiled-project", project(self.DOOR))
        self.refused("name its own with the option project", "solve", path)
        self.assertEqual(self.lock(path, "--project", far), {"key": "small"})
        self.refused("missing.tiled-project", "solve", path, "--project", "missing.tiled-project")

    def test_a_class_that_contains_itself_is_refused(self) -> None:
        self.write("game.tiled-project", project(tiled_class("door", value("a", "class", {}, "door"), value("b", "class", {}, "door"))))
        self.refused("a class contains itself", "solve", self.write("level.tmx", level(thing("door", 4, 2))))


class Places(Reading):
    KEY = text("key", "small")

    def test_each_alignment_of_a_tile_object(self) -> None:
        words = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"]
        for word, place in [*zip(words, range(9)), ("unspecified", 6)]:
            door = thing("", 0, 0, self.KEY, gid=3) | {"x": 64 + place % 3 * 8, "y": 32 + place // 3 * 8}
            with self.subTest(word):
                self.assert_lock({"key": "small"}, level(door, tilesets=[tileset(objectalignment=word)]))
        self.assert_lock({"key": "small"}, level(thing("", 5, 3, self.KEY, gid=3, rotation=180), tilesets=[tileset(objectalignment="topleft")]))

    def test_a_polygon_lies_where_its_points_do(self) -> None:
        square = [{"x": x, "y": y} for x, y in ((0, 0), (-16, 0), (-16, -16), (0, -16))]
        for form in ("polygon", "polyline"):
            door = {"type": "door", "properties": [self.KEY], form: square}
            self.assert_lock({"key": "small"}, level(door | {"x": 80, "y": 48}))
            self.assert_lock({"key": "small"}, level(door | {"x": 64, "y": 48, "rotation": 90}))
            self.write("maps/door.tx", {"object": door})
            self.assert_lock({"key": "small"}, level({"template": "door.tx", "x": 80, "y": 48}))
        walled = [*CELL[:3], "......#", *CELL[4:]]
        for form in TILED:
            drawn = self.write(f"room.{form}", tiled_map(walled, {"type": "doorway", "x": 112, "y": 64, "polygon": square}))
            open_ = self.write(f"open/room.{form}", tiled_map(CELL))
            self.assertEqual(self.output("templates", drawn, "--format", "ascii"), self.output("templates", open_, "--format", "ascii"))

    def test_a_tall_figure_stands_on_its_feet(self) -> None:
        paths = [self.write(f"level.{form}", tiled_map(TWO_ROOMS, thing("start", 1, 2, gid=4, height=40), thing("goal", 7, 2))) for form in TILED]
        for pivot, px in (([0.5, 1], [24, 32]), ([0, 1], [16, 32]), ([1, 1], [32, 32]), ([0, 0], [16, 16])):
            start = entity("Start", 0, 0, height=40, px=px) | {"__pivot": pivot}
            paths.append(self.write(f"{px}.ldtk", ldtk_project(ldtk_level(TWO_ROOMS, start, entity("Goal", 7, 2)))))
        for path in paths:
            self.assertEqual([each["at"][:2] for each in self.read(path)["markers"] if each["kind"] == "start"], [[1, 1]], path)


class Sizes(Reading):
    def test_an_image_may_have_grown(self) -> None:
        rug = tile_layer([" " * 9, "  c      ", *[" " * 9] * 3], "rug")
        for form in TILED:
            self.output("solve", self.write(f"level.{form}", level(above=(rug,))))

    def test_a_cell_counts_once_against_the_limit(self) -> None:
        def empty(layers: int) -> Path:
            data = base64.b64encode(zlib.compress(bytes(4 * 3000 * 3000))).decode()
            layer = {"type": "tilelayer", "width": 3000, "height": 3000, "encoding": "base64", "compression": "zlib", "data": data}
            return self.write("large.tmj", tiled_map(CELL, width=3000, height=3000, layers=[layer] * layers))

        self.refused("nothing is drawn in it", "templates", empty(1))
        self.refused("over all layers", "templates", empty(2))


class Slips(Files):
    def test_json_that_is_not_valid_is_told_its_cure(self) -> None:
        for written, cure in ((b'{"rooms": [1,\n]}', "delete the comma before it"), (b'{"start": 1, }', "delete the comma before it"),
                              (b"{'start': 1}", 'go without ""'), (b'{"start": NaN}', 'go without ""'),
                              (b'{"start": "cl\xe9"}', "save the file as UTF-8"), (b"", "the file is empty")):
            (self.folder / "a.json").write_bytes(written)
            self.refused(cure, "solve", self.folder / "a.json")

    def test_a_mask_may_end_its_lines_in_any_way(self) -> None:
        path = self.folder / "mask.txt"
        made = set()
        for end in (b"\n", b"\r\n", b"\r"):
            path.write_bytes(end.join([b"..........", b"..##......"] + [b".........."] * 4))
            made.add(self.output("generate", "temple", "--rooms", "20", "--seed", "1", "--mask", path))
            path.write_bytes(end.join([b"..", b"", b".x"]))
            self.refused("mask.txt:3:2:", "generate", "temple", "--mask", path)
        self.assertEqual(len(made), 1)

    def test_an_empty_file_among_the_templates_is_warned_of(self) -> None:
        done = warren("generate", "zelda", "--seed", "1", "--templates", "built-in", "--templates", self.write("bosses.txt", ""))
        self.assertIn("bosses.txt is empty", done.stderr)


if __name__ == "__main__":
    unittest.main()
