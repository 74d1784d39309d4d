"""An export keeps what the designer drew and wrote, or says what its format cannot hold."""

import json
import unittest
import xml.etree.ElementTree as xml
from typing import Any

from editor_files import (CELL, PAIR, TILED, Files, Json, entity, field, ldtk_level, ldtk_project, png, text, thing, tile_layer,
                          tiled_map, tileset, value)
from test_cli import warren

RUG = [" " * 7, " " * 7, "  a    ", *[" " * 7] * 4]


def named(parts: list[Json], key: str = "name") -> dict[str, Json]:
    return {each[key]: each for each in parts}


class Exports(Files):
    def export(self, form: str, *rooms: str, graph: Json = PAIR, more: tuple[str, ...] = ()) -> Any:
        """By way of a saved dungeon too, which must come to the same."""
        self.write("graph.json", graph)
        line = ["generate", "flow", "--graph", "graph.json", "--seed", "1", "--no-spawns", *(f"--templates={each}" for each in rooms)]
        path = self.folder / f"out/a.{form}"
        path.parent.mkdir(exist_ok=True)
        done = warren(*line, *more, "-o", path, cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings, direct = done.stderr, path.read_text()
        self.output(*line, "-o", "saved.json", cwd=self.folder)
        self.output("convert", "saved.json", *more, "-o", path, cwd=self.folder)
        self.assertEqual(path.read_text(), direct)
        return xml.fromstring(direct) if form == "tmx" else json.loads(direct)

    def ldtk_layers(self, project: Json) -> dict[str, Json]:
        return named(project["levels"][0]["layerInstances"], "__identifier")


class ThickWalls(Exports):
    def test_art_gives_way_just_where_a_doorway_is_used(self) -> None:
        rows = ["#########"] * 3 + ["##.....##"] * 4 + ["#########"] * 2
        doors = [thing("doorway", 4, 2), thing("door", 4, 7), thing("doorway", 2, 4), thing("door", 8, 4)]
        self.write("thick.tmx", tiled_map(rows, *doors))
        layers = named(self.export("tmj", "thick.tmx")["layers"])
        saved = json.loads((self.folder / "saved.json").read_text())
        self.assertEqual(saved["version"], 3)
        tiles = "".join(saved["floors"][0]["rows"])
        art = [gid and gid - min(filter(None, layers["ground"]["data"])) + 1 for gid in layers["ground"]["data"]]
        self.assertEqual({tile for tile, gid in zip(tiles, art) if gid == 1}, {"#"})
        self.assertEqual({tile for tile, gid in zip(tiles, art) if gid == 2}, {"."})
        self.assertEqual(art.count(2), 2 * 20)
        self.assertIn(2 * 61 - art.count(1), (4, 5, 6))

    def test_a_reference_follows_its_door_through_the_wall(self) -> None:
        rows = ["#######"] * 2 + ["#.....#"] * 5 + ["#######"]
        plate = thing("plate", 1, 6, value("opens_with", "object", 2))
        self.write("room.tmx", tiled_map(rows, plate, thing("doorway", 3, 2)))
        objects = {each["id"]: each for layer in self.export("tmj", "room.tmx")["layers"] for each in layer.get("objects", [])}
        targets = [field["value"] for each in objects.values() for field in each.get("properties", []) if field["name"] == "opens_with"]
        self.assertEqual([objects[target]["type"] for target in targets], ["door", "door"])

    def test_a_saved_dungeon_remakes_its_redrawn_rooms(self) -> None:
        self.write("necks.tmx", tiled_map([" #.# ", "##.##", "#...#", "#...#", "#...#", "##.##", " #.# "], thing("door", 2, 1), thing("doorway", 2, 5)))
        self.export("tmj", "necks.tmx")
        (self.folder / "necks.tmx").unlink()
        self.output("generate", "--config", "saved.json", "-o", "again.json", cwd=self.folder)
        self.assertEqual((self.folder / "again.json").read_text(), (self.folder / "saved.json").read_text())

    def test_the_bad_rooms_of_several_files_are_named_together(self) -> None:
        paths = [self.write(f"{name}.tmx", tiled_map(CELL, thing("doorway", 0, 0))) for name in ("hall", "den")]
        for name in ("hall", "den"):
            self.refused(f'{{"levels": {{"skip": ["{name}"]}}}}', "templates", *paths)
        self.write("warren-mapping.json", {"levels": {"skip": ["hall", "den"]}})
        self.assertIn("usable: 1 template", self.output("templates", *paths, self.write("cell.tmx", tiled_map(CELL))))


class Art(Exports):
    def wide_room(self, *tiles: Json, **more: Any) -> None:
        """LDtk cuts its image into 5 columns, and Tiled into 4."""
        sheet = {"identifier": "wide", "uid": 7, "relPath": "wide.png", "pxWid": 72, "pxHei": 32, "tileGridSize": 16, "__cWid": 5, "__cHei": 2}
        rug = {"__identifier": "rug", "__type": "Tiles", "__tilesetDefUid": 7, "gridTiles": list(tiles)} | more
        self.write("room.ldtk", ldtk_project(ldtk_level(CELL, above=(rug,)), tilesets=(sheet,)))

    def test_an_atlas_goes_into_ldtk_by_its_count_of_columns(self) -> None:
        atlas = self.write("atlas.json", {"image": "a.png", "image_size": [72, 32], "tile_size": [16, 16],
                                          "tiles": {"wall": 0, "floor": 4, "door": 5, "arch": 4}})
        project = json.loads(self.output("generate", "bsp", "--seed", "1", "--atlas", atlas, "--format", "ldtk"))
        self.assertEqual(project["defs"]["tilesets"][0]["__cWid"], 5)
        self.assertEqual({(each["t"], *each["src"]) for each in self.ldtk_layers(project)["tiles"]["gridTiles"]},
                         {(0, 0, 0), (5, 0, 16), (6, 16, 16)})

    def test_a_tile_keeps_its_picture_between_the_editors(self) -> None:
        self.wide_room({"px": [32, 32], "t": 5, "f": 0})
        self.assertEqual({(each["t"], *each["src"]) for each in self.ldtk_layers(self.export("ldtk", "room.ldtk"))["rug"]["gridTiles"]}, {(5, 0, 16)})
        tiled = self.export("tmj", "room.ldtk")
        sheet = tiled["tilesets"][1]
        self.assertEqual((sheet["columns"], sheet["tilecount"]), (4, 8))
        self.assertEqual(set(named(tiled["layers"])["rug"]["data"]), {0, sheet["firstgid"] + 4})

        saved = (self.folder / "saved.json").read_text()
        old = self.write("old.json", saved.replace(r',\"ldtk_ids\":true', "").replace(r'\":2,\"from_this_file\":true', r'\":1'))
        self.assertNotEqual(old.read_text(), saved)
        self.assertEqual(json.loads(self.output("convert", old, "--format", "tmj"))["layers"], tiled["layers"])

        self.write("room.tmx", tiled_map(CELL, above=(tile_layer([row.replace("a", "b") for row in RUG], "rug"),),
                                         tilesets=[tileset(imagewidth=72, imageheight=32, tilecount=8)]))
        self.assertEqual({(each["t"], *each["src"]) for each in self.ldtk_layers(self.export("ldtk", "room.tmx"))["rug"]["gridTiles"]}, {(5, 0, 16)})

    def test_a_sliver_is_a_tile_to_ldtk_alone(self) -> None:
        self.wide_room({"px": [32, 32], "t": 4, "f": 0})
        self.assertEqual({each["t"] for each in self.ldtk_layers(self.export("ldtk", "room.ldtk"))["rug"]["gridTiles"]}, {4})
        self.assertEqual(set(named(self.export("tmj", "room.ldtk")["layers"])["rug"]["data"]), {0})
        self.assertIn("tiles that Tiled cannot cut", self.warnings)

    def test_each_of_ldtks_tiles_keeps_its_opacity_and_its_place_in_the_stack(self) -> None:
        self.wide_room(*({"px": [32, 32], "t": t, "f": 0, "a": a} for t, a in ((0, 1), (1, 0.5), (2, 1))), __opacity=0.5, __pxTotalOffsetX=3)
        layers = [each for each in self.export("ldtk", "room.ldtk")["levels"][0]["layerInstances"] if each["__identifier"].startswith("rug")]
        self.assertEqual([(each["gridTiles"][0]["t"], each["gridTiles"][0]["a"], each["__opacity"], each["__pxTotalOffsetX"]) for each in layers],
                         [(2, 1, 0.5, 3), (1, 0.5, 0.5, 3), (0, 1, 0.5, 3)])
        self.assertEqual([(each["opacity"], each["offsetx"]) for each in self.export("tmj", "room.ldtk")["layers"][1:4]], [(0.5, 3), (0.25, 3), (0.5, 3)])

    def test_offsets_tints_shapes_and_animations_are_carried(self) -> None:
        sheet = tileset(tileoffset={"x": 0, "y": 4})
        wedge = [{"x": 0, "y": 0}, {"x": 7.5, "y": 0}, {"x": 0, "y": 8}]
        sheet["tiles"][0]["objectgroup"] = {"objects": [{"x": 0, "y": 8, "width": 16, "height": 8}, {"x": 1, "y": 2, "polygon": wedge}]}
        sheet["tiles"][1]["animation"] = [{"tileid": 1, "duration": 90}, {"tileid": 3, "duration": 10}]
        group = {"type": "group", "tintcolor": "#80ff80ff", "layers": [tile_layer(RUG, "rug", tintcolor="#ff8080", offsetx=2)]}
        for form in TILED:
            self.write(f"room.{form}", tiled_map(CELL, above=(group,), tilesets=[sheet]))
            tiled = self.export("tmj", f"room.{form}")
            art, rug = tiled["tilesets"][1], named(tiled["layers"])["rug"]
            self.assertEqual((art["tileoffset"], rug["tintcolor"], rug["offsetx"]), ({"x": 0, "y": 4}, "#80ff4080", 2))
            box, polygon = art["tiles"][0]["objectgroup"]["objects"]
            self.assertEqual((box["y"], box["height"], polygon["polygon"]), (8, 8, wedge))
            self.assertEqual(art["tiles"][1]["animation"], sheet["tiles"][1]["animation"])
        tmx = self.export("tmx", "room.tmx")
        for path in ("tileset/tileoffset[@y='4']", "layer[@tintcolor='#80ff4080'][@offsetx='2']", ".//polygon[@points='0,0 7.5,0 0,8']", ".//frame[@duration='90']"):
            self.assertIsNotNone(tmx.find(path), path)
        self.assertEqual(self.warnings, "")
        rug = self.ldtk_layers(self.export("ldtk", "room.tmx"))["rug"]
        self.assertEqual((rug["__pxTotalOffsetX"], rug["__pxTotalOffsetY"]), (2, 4))
        self.assertIn("cannot tint", self.warnings)
        self.assertIn("no collision shapes", self.warnings)

    def test_rooms_may_differ_in_a_layers_opacity(self) -> None:
        for name, opacity in (("plain", 1), ("faint", 0.3)):
            self.write(f"{name}.tmx", tiled_map(CELL, above=(tile_layer(RUG, "rug", opacity=opacity),)))
        graph = PAIR | {"rooms": [{"id": "a", "templates": ["faint"]}, {"id": "b", "templates": ["plain"]}]}
        tiled = self.export("tmj", "plain.tmx", "faint.tmx", graph=graph)
        rugs = [each for each in tiled["layers"] if each["name"].startswith("rug")]
        self.assertEqual([(each["name"], each["opacity"], sum(map(bool, each["data"]))) for each in rugs], [("rug", 1, 1), ("rug +1", 0.3, 1)])
        faint = named(named(tiled["layers"])["rooms"]["objects"])["a"]
        self.assertTrue(rugs[1]["data"][(faint["y"] // 16 + 1) * tiled["width"] + faint["x"] // 16 + 1])

    def test_a_collection_of_images_is_carried(self) -> None:
        things = {"firstgid": 5, "name": "things", "tilewidth": 16, "tileheight": 40, "tilecount": 1,
                  "tiles": [{"id": 2, "image": "tree.png", "imagewidth": 16, "imageheight": 40}]}
        self.write("room.tmx", tiled_map(CELL, above=(tile_layer([row.replace("a", "d") for row in RUG], "rug"),), tilesets=[tileset(), things]))
        tiled = self.export("tmj", "room.tmx")
        self.assertEqual(tiled["tilesets"][2]["tiles"], [things["tiles"][0] | {"image": "../tree.png"}])
        self.assertEqual(set(named(tiled["layers"])["rug"]["data"]), {0, tiled["tilesets"][2]["firstgid"] + 2})
        self.export("ldtk", "room.tmx")
        self.assertIn("LDtk cannot cut from one image", self.warnings)

    def test_an_image_that_grew_is_measured(self) -> None:
        self.write("t.png", png(64, 32))
        self.write("room.tmx", tiled_map(CELL, above=(tile_layer([row.replace("a", "c") for row in RUG], "rug"),)))
        sheet = self.export("tmj", "room.tmx")["tilesets"][1]
        self.assertEqual((sheet["imageheight"], sheet["tilecount"]), (32, 8))
        self.assertEqual({tuple(each["src"]) for each in self.ldtk_layers(self.export("ldtk", "room.tmx"))["rug"]["gridTiles"]}, {(16, 16)})


class Properties(Exports):
    OWN = [value("glow", "color", "#ffff8000"), value("script", "file", "talk/elder.lua"), value("friend", "object", 2),
           value("speed", "float", 2), value("mood", "string", "calm", "Mood"), value("age", "int", 80), text("code", "007"),
           value("stats", "class", [value("hp", "int", 9)], "Stats"), value("gifts", "list", [value("", "int", 1), value("", "int", 2)])]

    def tiled_room(self, form: str, *properties: Json) -> str:
        self.write(f"rooms/room.{form}", tiled_map(CELL, thing("npc", 2, 2, *properties, name="elder"), thing("npc", 4, 4, name="cat")))
        return f"rooms/room.{form}"

    def elders(self, tiled: Json) -> list[tuple[Json, dict[str, Json]]]:
        found = [(each, named(each["properties"])) for each in named(tiled["layers"])["markers"]["objects"] if each["name"] == "elder"]
        self.assertEqual(len(found), 2)
        return found

    def entities(self, project: Json) -> list[tuple[Json, dict[str, Json]]]:
        markers = self.ldtk_layers(project)["markers"]["entityInstances"]
        found = [(each, named(each["fieldInstances"], "__identifier")) for each in markers]
        found = [(each, has) for each, has in found if has.get("name", {}).get("__value") == "elder"]
        self.assertEqual(len(found), 2)
        return found

    def test_each_keeps_its_type_in_tiled(self) -> None:
        for form in TILED:
            tiled = self.export("tmj", self.tiled_room(form, *self.OWN), more=("--collision", "rectangles"))
            objects = named(named(tiled["layers"])["markers"]["objects"], "id")
            for elder, has in self.elders(tiled):
                friend = objects[has["friend"]["value"]]
                self.assertEqual((friend["name"], friend["x"] - elder["x"], friend["y"] - elder["y"]), ("cat", 32, 32))
                wanted = named(self.OWN)
                for name, now in (("script", "../rooms/talk/elder.lua"), ("friend", friend["id"]), ("stats", {"hp": 9}),
                                  ("gifts", [{"type": "int", "value": 1}, {"type": "int", "value": 2}])):
                    wanted[name] = wanted[name] | {"value": now}
                self.assertEqual({name: has[name] for name in wanted}, wanted)
        elder = self.export("tmx", "rooms/room.tmx").find(".//object[@name='elder']/properties")
        for path in ("*[@name='speed'][@type='float'][@value='2']", "*[@name='mood'][@propertytype='Mood']", "*[@type='color']",
                     "*[@type='class'][@propertytype='Stats']/properties/property[@type='int'][@value='9']", "*[@type='list']/item[@value='2']"):
            self.assertIsNotNone(elder.find(path), path)
        self.assertEqual(self.warnings, "")

    def test_and_in_ldtk_where_it_has_one(self) -> None:
        project = self.export("ldtk", self.tiled_room("tmx", *self.OWN), more=("--collision", "rectangles"))
        markers = self.ldtk_layers(project)["markers"]
        for elder, has in self.entities(project):
            self.assertEqual([(has[name]["__type"], has[name]["__value"]) for name in ("glow", "script", "speed", "mood", "stats_hp", "gifts")],
                             [("Color", "#FF8000"), ("FilePath", "../rooms/talk/elder.lua"), ("Float", 2), ("LocalEnum.Mood", "calm"), ("Int", 9), ("Array<Int>", [1, 2])])
            friend = has["friend"]["__value"]
            self.assertEqual(named(markers["entityInstances"], "iid")[friend["entityIid"]]["px"], [at + 32 for at in elder["px"]])
            self.assertEqual([friend[f"{part}Iid"] for part in ("layer", "level", "world")], [markers["iid"], project["levels"][0]["iid"], project["dummyWorldIid"]])
        self.assertEqual([(each["identifier"], each["values"][0]["id"]) for each in project["defs"]["enums"]], [("Mood", "calm")])
        self.assertIn('each part of "stats"', self.warnings)

    def test_a_point_moves_with_its_room(self) -> None:
        path = field("path", "Array<Point>", [{"cx": 4, "cy": 3}, {"cx": 2, "cy": 2}])
        self.write("room.ldtk", ldtk_project(ldtk_level(CELL, entity("Npc", 2, 2, field("name", "String", "elder"), path))))
        for elder, has in self.entities(self.export("ldtk", "room.ldtk")):
            self.assertEqual(has["path"]["__value"], [{"cx": elder["__grid"][0] + 2, "cy": elder["__grid"][1] + 1},
                                                      {"cx": elder["__grid"][0], "cy": elder["__grid"][1]}])
        self.assertEqual(self.warnings, "")
        for elder, has in self.elders(self.export("tmj", "room.ldtk")):
            x, y = elder["x"] // 16, elder["y"] // 16
            self.assertEqual(has["path"], {"name": "path", "type": "string", "value": f"{x + 2},{y + 1}\n{x},{y}"})

    def test_what_cannot_be_kept_is_warned_of(self) -> None:
        for _, has in self.elders(self.export("tmj", self.tiled_room("tmx", value("friend", "object", 99), value("width", "int", 3)))):
            self.assertEqual((has["friend"]["value"], has["own_width"]["value"]), (0, 3))
        self.assertIn('"friend" refers to no spot', self.warnings)
        self.assertIn('"width" is written as "own_width"', self.warnings)


class Names(Files):
    def dungeon_with(self, *items: str) -> Json:
        graph = {"start": "a", "goals": ["c"], "held": [items[-1]], "rooms": [{"id": "a", "items": [items[0]]}, {"id": "b"}, {"id": "c"}],
                 "links": [{"from": "a", "to": "b", "needs": [items[0]], "unless": ["a\nb"]},
                           {"from": "b", "to": "c", "any_of": [[items[0]], ["x", "x\n\ny"]]}]}
        return self.dungeon("flow", "--unchecked", "--graph", self.write("graph.json", graph))

    def test_a_newline_in_a_name_comes_back(self) -> None:
        dungeon = self.dungeon_with("old\nlamp", "new\nrope")
        for form in (*TILED, "ldtk"):
            self.output("convert", "-", "-o", self.folder / f"a.{form}", stdin=dungeon)
            again = json.loads(self.output("convert", self.folder / f"a.{form}", "--format", "json"))
            for word in ("needs", "unless", "any_of"):
                self.assertEqual([link.get(word) for link in again["links"]], [link.get(word) for link in dungeon["links"]])
            self.assertEqual((again["held"], again["rooms"][0]["items"]), (["new\nrope"], ["old\nlamp"]))

    def test_names_that_would_come_back_as_one_are_refused(self) -> None:
        self.refused("a map cannot tell", "convert", "-", "--format", "tmx", stdin=self.dungeon_with("lamp", "lamp\t"))

    def test_a_map_is_portable_unless_told_not_to_be(self) -> None:
        zelda = ("generate", "zelda", "--seed", "7", "--format", "tmx")
        self.assertEqual(self.output(*zelda), self.output(*zelda, "--portable"))
        self.assertNotIn('name="template"', self.output(*zelda))
        self.assertIn('name="template"', self.output(*zelda, "--no-portable"))


if __name__ == "__main__":
    unittest.main()
