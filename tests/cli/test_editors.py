"""Rooms and levels from Tiled and LDtk, as far as that can be tested without the editors."""

import base64
import gzip
import json
import resource
import shutil
import struct
import unittest
import xml.etree.ElementTree as xml
import zlib
from pathlib import Path

from test_cli import Case, recipes, warren
from test_formats import AWKWARD

ROOMS = Path(__file__).resolve().parents[2] / "examples/tiled"

TILESET = """<tileset name="t" tilewidth="8" tileheight="8" tilecount="6" columns="6">
<image source="t.png" width="48" height="8"/><tile id="0" type="wall"/><tile id="1" class="Floor"/>
<tile id="2" type="door"/><tile id="3" type="lava"/></tileset>"""
CELL = ["###.###", "#.....#", "#.....#", ".......", "#.....#", "#.....#", "###.###"]
TWO_ROOMS = ["#########", "#...#...#", "#...+...#", "#...#...#", "#...#...#", "#########"]


def gids(rows):
    return [" #.+La".index(c) for row in rows for c in row]


def layer(rows, name="ground", more="", data=None):
    data = data or '<data encoding="csv">' + ",".join(map(str, gids(rows))) + "</data>"
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {more}>{data}</layer>'


def properties(**all):
    return "<properties>" + "".join(f'<property name="{k}" value="{v}"/>' for k, v in all.items()) + "</properties>"


def thing(kind, x, y, name="", **more):
    return f'<object type="{kind}" name="{name}" x="{x * 8}" y="{y * 8}" width="8" height="8">{properties(**more)}</object>'


def locks(dungeon):
    """All that bears on the verdict, by the tile."""
    words = ("kind", "key", "cost", "needs", "any_of", "unless", "toggle", "one_way", "from", "to")
    links = [(sorted(link["doors"]), [link.get(word) for word in words]) for link in dungeon["links"]]
    rooms = [[room.get(word) for word in ("id", "role", "forced", "bounds")] +
             [sorted(room.get(word, [])) for word in ("keys", "items", "levers")] for room in dungeon["rooms"]]
    return links, rooms, dungeon["start"], dungeon["goals"], dungeon.get("held")


def tiles(dungeon):
    legend = {symbol: (tile["name"], tile["walkable"]) for symbol, tile in dungeon["legend"].items()}
    return [[[legend[c] for c in row] for row in floor["rows"]] for floor in dungeon["floors"]]


class Editors(Case):
    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.folder / name

    def tmx(self, rows, *objects, name="map.tmx", body=None, head='orientation="orthogonal"', **more):
        self.write("sets/t.tsx", TILESET)
        return self.write(name, f'''<map {head} width="{len(rows[0])}" height="{len(rows)}" tilewidth="8" tileheight="8">
{properties(**more)}<tileset firstgid="1" source="sets/t.tsx"/>
{layer(rows) if body is None else body}
<objectgroup name="things">{"".join(objects)}</objectgroup></map>''')

    def read(self, path, *more):
        return json.loads(self.output("convert", path, "--format", "json", *more))

    def assert_same_level(self, path, dungeon):
        again = self.read(path)
        self.assertEqual(tiles(again), tiles(dungeon))
        self.assertEqual(locks(again), locks(dungeon))
        return again


class Levels(Editors):
    def test_every_recipe_comes_back_as_it_went_out(self):
        more = {"zelda": ("--floors", "2", "--items", "raft,hookshot"), "temple": ("--floors", "2"), "bsp": ("--locks", "2"),
                "delve": ("--floors", "2", "--locks", "2"), "flow": ("--corridor", "0..3"), "rooms": ("--locks", "2")}
        for recipe in recipes():
            dungeon = self.dungeon(recipe, *more.get(recipe, ()))
            saved = self.write("dungeon.json", json.dumps(dungeon))
            for name, flags in (("a.tmx", ("--no-portable",)), ("b.tmj", ("--portable", "--collision", "outlines")), ("c.ldtk", ())):
                with self.subTest(recipe=recipe, name=name):
                    self.output("convert", saved, "-o", self.folder / name, *flags)
                    again = self.assert_same_level(self.folder / name, dungeon)
                    self.assertCountEqual(again["markers"], dungeon["markers"])
                    self.assertIn("sound", self.output("audit", self.folder / name))

    def test_every_rule_of_locks_and_awkward_names_come_back(self):
        name = AWKWARD.replace("\n", " ").strip()
        graph = {"start": name, "goals": ["7"], "held": ["gem", "gem"],
                 "rooms": [{"id": name, "keys": ["small"] * 2}, {"id": "b", "items": [name], "forced": True},
                           {"id": "c", "levers": ["dam"]}, {"id": "7"}],
                 "links": [{"from": name, "to": "b", "key": "small", "cost": 2},
                           {"from": "b", "to": "c", "needs": ["gem", "gem"], "any_of": [[name], ["x", "y"]]},
                           {"from": "c", "to": name, "unless": ["idol"], "kind": "drop", "one_way": True},
                           {"from": "7", "to": "b", "kind": "portal", "one_way": True},
                           {"from": "c", "to": "7", "toggle": {"name": "dam", "on": True}, "kind": "secret"}]}
        dungeon = self.dungeon("flow", "--unchecked", "--graph", self.write("graph.json", json.dumps(graph)))
        for file, flags in (("a.tmx", ("--no-portable",)), ("b.tmx", ("--portable",)), ("c.ldtk", ()), ("d.tmx", ("--atlas", self.atlas()))):
            with self.subTest(file):
                self.output("convert", "-", "-o", self.folder / file, *flags, stdin=dungeon)
                self.assertEqual(locks(self.read(self.folder / file)), locks(dungeon))

    def atlas(self):
        ids = {"wall": 0, "secret_door": 0, "floor": 1, "door": 1, "arch": 1, "drop": 1, "portal": 1, "pit": 2, "water": 2, "block": 2}
        return self.write("atlas.json", json.dumps({"image": "t.png", "image_size": [48, 8], "tile_size": [8, 8], "tiles": ids}))

    def exported(self, *arguments):
        self.output("generate", *arguments, "-o", self.folder / "level.tmj")
        level = json.loads((self.folder / "level.tmj").read_text())
        return level, {each["name"]: each for each in level["layers"]}

    def test_a_key_moved_behind_its_door_changes_the_verdict(self):
        level, layers = self.exported("bsp", "--locks", "1", "--seed", "7")
        self.assertTrue(self.output("solve", self.folder / "level.tmj").startswith("safe"))
        of_type = {each["type"]: each for each in layers["markers"]["objects"]}
        of_type["key"].update(x=of_type["goal"]["x"] + 19.5, y=of_type["goal"]["y"] - 3)
        report = self.output("solve", self.write("level.tmj", json.dumps(level)), "--picture", self.folder / "why.svg", status=1)
        self.assertRegex(report, r"(?s)^unsolvable.*A door that stops play is at \d+,\d+ on floor 0")
        self.assertIn('class="mark"', (self.folder / "why.svg").read_text())

    def test_a_hole_beside_a_lock_is_reported_at_its_tile(self):
        for recipe in (("zelda",), ("temple",), ("bsp", "--locks", "2"), ("flow",), ("delve", "--locks", "2")):
            level, layers = self.exported(*recipe, "--seed", "7")
            for door in layers["doors"]["objects"]:
                has = {each["name"]: each["value"] for each in door["properties"]}
                if "key" in has:
                    break
            x, y = door["x"] // 16, door["y"] // 16
            step = (0, 1) if has["faces"] in ("east", "west") else (1, 0)
            while layers["terrain"]["data"][y * level["width"] + x] != 2:
                x, y = x + step[0], y + step[1]
            layers["terrain"]["data"][y * level["width"] + x] = 3
            report = self.output("audit", self.write("level.tmj", json.dumps(level)), status=1)
            self.assertRegex(report.split("\n")[1], f"the lock at .* at {x},{y} on floor 0", recipe)

    def test_a_hole_between_rooms_is_a_fault_only_if_a_lock_kept_them_apart(self):
        level, layers = self.exported("zelda", "--seed", "7")
        dungeon = self.dungeon("zelda")
        zone = {room["id"]: {room["id"]} for room in dungeon["rooms"]}
        for link in dungeon["links"]:
            if not {"key", "needs", "toggle", "one_way"} & {word for word in link if link[word]}:
                both = zone[link["from"]] | zone[link["to"]]
                zone.update(dict.fromkeys(both, both))
        at = {tuple(room["slots"][0]): room["id"] for room in dungeon["rooms"]}
        seen = set()
        for (column, row), room in at.items():
            other, x, y = at.get((column + 1, row)), column * 13 + 12, row * 9 + 2
            cells = slice(y * level["width"] + x - 1, y * level["width"] + x + 3)
            if other is None or layers["terrain"]["data"][cells] != [3, 2, 2, 3]:
                continue
            layers["terrain"]["data"][cells] = [3] * 4
            report = warren("audit", self.write("level.tmj", json.dumps(level))).stdout
            layers["terrain"]["data"][cells] = [3, 2, 2, 3]
            seen.add(other in zone[room])
            if other in zone[room]:
                self.assertNotIn("way round", report)
            else:
                self.assertRegex(report, f"a lock has a way round it: .* at ({x}|{x + 1}),{y} on")
        self.assertEqual(seen, {True, False})

    def test_a_lock_whose_corridor_is_changed_still_takes_one_key(self):
        rows = ["###########", "#...#######", "#...+...+.#", "#...#####.#", "#...#####.#", "###########"]
        objects = (thing("start", 1, 1), thing("key", 1, 2, "iron"), thing("goal", 9, 4), thing("room", 3, 2, "a"), thing("room", 9, 2, "b"),
                   *(thing("door", x, 2, key="iron", link=0, to="b", faces="east", **{"from": "a"}) for x in (4, 8)))
        self.output("audit", self.tmx(rows, *objects, thing("loot", 6, 2)))
        parted = self.tmx([row.replace("+...+", "+.+.+") for row in rows], *objects)
        self.assertEqual(self.output("solve", parted).count("spend an iron key"), 1)
        self.output("audit", parted)
        looped = self.tmx([*rows[:2], "#...+.+.+.#", rows[3], "#...+...+.#", rows[5]], *objects, thing("door", 4, 4, needs="raft"))
        self.assertIn("may be one lock or several", self.output("solve", looped, status=3))
        tunnel = self.tmx(rows[:3] + ["#...##.##.#", "#......##.#"] + rows[5:], *objects)
        self.assertIn("the lock at 4,2 has a way round it", self.output("solve", tunnel, status=3))
        self.assertIn("the lock at 4,2 has a way round it", self.output("audit", tunnel, status=1))

    def test_a_new_layer_of_objects_must_tell_its_floor(self):
        level, layers = self.exported("zelda", "--floors", "2", "--seed", "7")
        layers["markers 1"]["name"] = "my keys"
        self.refused('"my keys" does not tell its floor', "solve", self.write("level.tmj", json.dumps(level)))
        layers["markers 1"]["name"] = "my keys 1"
        self.output("solve", self.write("level.tmj", json.dumps(level)))

    def test_stale_objects_make_no_link(self):
        level, layers = self.exported("bsp", "--locks", "1", "--seed", "7")
        locked = [each for each in layers["doors"]["objects"] if any(it["name"] == "key" for it in each["properties"])]
        for gid, status, words in ((2, 1, "No lock is to blame"), (3, 3, "a lock has lost its door")):
            for door in locked:
                layers["terrain"]["data"][door["y"] // 16 * level["width"] + door["x"] // 16] = gid
            self.assertIn(words, self.output("solve", self.write("level.tmj", json.dumps(level)), status=status))

    def test_a_level_made_by_hand(self):
        ends = (thing("Start", 1, 1), thing("goal", 7, 4))
        door = thing("door", 4, 2, Key=" brass ")
        self.assertIn("take a brass key in @1,1", self.output("solve", self.tmx(TWO_ROOMS, *ends, door, thing("key", 2, 3, "brass"))).replace("room ", ""))
        self.output("audit", self.folder / "map.tmx")
        self.output("solve", self.tmx(TWO_ROOMS, *ends, door, thing("key", 6, 3, "brass")), status=1)
        holed = TWO_ROOMS[:4] + ["#.......#"] + TWO_ROOMS[5:]
        self.assertIn("way round it at 4,4 on", self.output("audit", self.tmx(holed, *ends, door), status=1))
        self.assertIn('did you mean "key"', self.output("solve", self.tmx(TWO_ROOMS, *ends, thing("door", 4, 2, kye="brass")), status=3))
        self.refused("no object has the class start", "solve", self.tmx(TWO_ROOMS, door))
        self.refused("needs a name", "solve", self.tmx(TWO_ROOMS, *ends, thing("key", 2, 3)))
        self.refused("their locks differ", "solve", self.tmx(TWO_ROOMS, *ends, door, thing("door", 4, 2, key="iron")))
        self.refused("needs the property faces", "solve", self.tmx(TWO_ROOMS, *ends, thing("drop", 4, 2)))
        self.output("solve", self.tmx(TWO_ROOMS, *ends, thing("drop", 4, 2, faces="East")))
        self.output("solve", self.tmx(TWO_ROOMS, *ends, thing("drop", 4, 2, faces="west")), status=1)

    def test_every_way_to_save_the_cells_gives_the_same_level(self):
        wanted = self.read(self.tmx(TWO_ROOMS))
        packed = struct.pack(f"<{len(gids(TWO_ROOMS))}I", *(gid | i % 8 << 29 for i, gid in enumerate(gids(TWO_ROOMS))))
        forms = [f'<data encoding="base64" {how}>\r\n  {base64.encodebytes(data).decode()} </data>' for how, data in (
            ("", packed), ('compression="zlib"', zlib.compress(packed)), ('compression="gzip"', gzip.compress(packed)))]
        forms.append("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids(TWO_ROOMS)) + "</data>")
        for data in forms:
            self.assertEqual(self.read(self.tmx(TWO_ROOMS, body=f"<group><group>{layer(TWO_ROOMS, data=data)}</group></group>")), wanted)
        chunks = "".join(f'<chunk x="-16" y="{y}" width="9" height="3">{",".join(map(str, gids(TWO_ROOMS[y + 3:y + 6])))}</chunk>' for y in (-3, 0))
        body = layer(TWO_ROOMS, data=f'<data encoding="csv">{chunks}</data>')
        self.assertEqual(self.read(self.tmx(TWO_ROOMS, body=body, head='orientation="orthogonal" infinite="1"')), wanted)
        text = self.tmx(TWO_ROOMS).read_text()
        for form in ("\ufeff" + text.replace("\n", " \r\n\r\n"), text.encode("utf-16")):
            self.assertEqual(self.read(self.write("MAP.TMX", form)), wanted)

    def test_ldtk_levels_may_have_files_of_their_own(self):
        dungeon = self.dungeon("zelda", "--floors", "2")
        project = json.loads(self.output("convert", "-", "--format", "ldtk", stdin=dungeon))
        for i, level in enumerate(project["levels"]):
            self.write(f"world/{i}.ldtkl", json.dumps(level))
            level.update(layerInstances=None, externalRelPath=f"world/{i}.ldtkl")
        self.assert_same_level(self.write("world.ldtk", json.dumps(project)), dungeon)
        (self.folder / "world/1.ldtkl").unlink()
        self.refused("a level's file is missing", "audit", self.folder / "world.ldtk")

    def test_bad_files_are_refused_by_name_under_a_cap_on_memory(self):
        def refused(cause, path):
            self.refused(cause, "audit", path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (200 << 20,) * 2))

        def with_data(how, data):
            return self.tmx(CELL, body=layer(CELL, data=f'<data encoding="base64" compression="{how}">{base64.b64encode(data).decode()}</data>'))

        text = self.tmx(CELL).read_text()
        refused("is it cut short?", self.write("cut.tmx", text[:-90]))
        refused("is it cut short?", self.write("cut.tmj", self.output("generate", "bsp", "--seed", "1", "--format", "tmj")[:-90]))
        refused("its tileset is missing", self.write("lost.tmx", text.replace("t.tsx", "u.tsx")))
        refused("line 3, column", self.write("short.tmx", text.replace("1,1,1,2,", "1,1,2,", 1)))
        refused("the size is 7x7, but the data has 48 cells", self.folder / "short.tmx")
        refused("the layer's size is 7x7, but the map's is 7x8", self.write("tall.tmx", text.replace('height="7"', 'height="8"', 1)))
        refused("is too large", self.write("huge.tmx", text.replace('"7"', '"16000"')))
        refused("no tileset has the tile numbered 9000000", self.write("id.tmx", text.replace("1,1,1,2,", "9000000,1,1,2,", 1)))
        packer = zlib.compressobj(1)
        refused("inflates past", with_data("zlib", b"".join(packer.compress(bytes(1 << 20)) for _ in range(300)) + packer.flush()))
        # A frame of Zstandard with 4,000 blocks that each repeat one byte 128 Ki times.
        refused("inflates past", with_data("zstd", b"\x28\xb5\x2f\xfd\x00\x38" + b"\x02\x00\x10\x00" * 3999 + b"\x03\x00\x10\x00"))
        refused("damaged or cut short", with_data("gzip", gzip.compress(bytes(range(196)))[:-30]))
        refused('"brotli" is not supported', with_data("brotli", b"1"))
        refused("groups are more than 32 deep", self.tmx(CELL, body="<group>" * 100_000 + "</group>" * 100_000))
        for kind in ("hexagonal", "isometric", "staggered"):
            refused(f"{kind} maps are not supported", self.tmx(CELL, head=f'orientation="{kind}"'))


class Rooms(Editors):
    def test_nothing_is_guessed(self):
        lava = [row.replace("#.....#", "#L....#") for row in CELL]
        self.refused('tile 1,1: nothing says what the tile class "lava" is', "templates", self.tmx(lava))
        self.write("warren-mapping.json", '{"tiles": {"LAVA": "liquid"}}')
        legend = self.dungeon("zelda", "--templates", self.folder)["legend"]
        self.assertEqual([(tile["walkable"], tile["transparent"]) for tile in legend.values() if tile["name"] == "lava"], [(False, True)])

        walls = layer([row.replace(".", " ").replace("#", "a") for row in CELL], "Walls", 'visible="0"')
        room = self.tmx(CELL, body=walls + layer(["a" * 7] * 7, "paint"))
        self.refused('nothing says what the layer "Walls" is', "templates", room)
        mapping = self.write("m.json", '{"layers": {"walls": "wall"}, "otherwise": "floor"}')
        self.assertEqual(tiles(self.dungeon("zelda", "--templates", room, "--mapping", mapping)),
                         tiles(self.dungeon("zelda", "--templates", self.write("cell.txt", "room map\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###"))))
        self.refused('did you mean "wall"', "templates", room, "--mapping", self.write("m.json", '{"layers": {"Walls": "wal"}}'))

    def test_doorways_may_be_objects_and_other_objects_are_spots(self):
        closed = ["#" * 11] + ["#.........#"] * 9 + ["#" * 11]
        ways = [thing("doorway", *at) for at in ((5, 0), (0, 5), (10, 5), (5, 10))]
        self.write("elder.tx", f'<template><object name="elder" type="NPC" width="8" height="8">{properties(value=3, says="&lt;hi")}</object></template>')
        room = self.tmx(closed, *ways, '<object template="elder.tx" x="8" y="8"/>', body=layer(closed, more='visible="0"'), mirror="true")
        dungeon = self.dungeon("temple", "--templates", room)
        elders = [each for each in dungeon["markers"] if each["name"] == "elder"]
        self.assertEqual([(each["own_kind"], each["value"]) for each in elders], [("NPC", 3)] * len(dungeon["rooms"]))
        exported = xml.fromstring(self.output("convert", "-", "--format", "tmx", stdin=dungeon))
        self.assertEqual([each.get("value") for each in exported.iterfind(".//object[@name='elder']//property[@name='says']")], ["<hi"] * len(elders))
        self.refused('map.tmx: the object "doorway" at 0,0: a doorway must be in a straight wall', "templates", self.tmx(closed, thing("doorway", 0, 0)))

    def test_a_saved_dungeon_embeds_its_rooms_and_their_art(self):
        rooms = shutil.copytree(ROOMS, self.folder / "rooms")
        flow = ("generate", "flow", "--templates", rooms, "--seed", "7")
        art = ("--atlas", ROOMS / "atlas.json", "--format", "tmx")
        direct = self.output(*flow, *art)
        self.assertEqual([each.get("name") for each in xml.fromstring(direct).iter("layer")], ["terrain", "ground", "decor", "terrain_ground", "terrain_top"])
        self.write("rooms/level.tmx", direct)
        saved = self.output(*flow, "--format", "json")
        shutil.rmtree(rooms)
        self.assertEqual(self.output("generate", "--config", "-", "--format", "json", stdin=saved), saved)
        self.assertEqual(self.output("convert", "-", *art, stdin=saved), direct)
        self.assertEqual(locks(self.read(self.write("level.tmx", direct))), locks(json.loads(saved)))
        self.assertEqual(warren("audit", self.folder / "level.tmx").stderr, "")
        level = json.loads(self.output("convert", "-", *art[:-1], "tmj", stdin=saved))
        terrain, ground, decor = (each["data"] for each in level["layers"][:3])
        wall = next(i for i, gid in enumerate(terrain) if 0 < gid <= 16 and ground[i] and not decor[i])
        ground[wall] = level["tilesets"][1]["firstgid"] + 16
        self.assertIn(f"the art at {wall % level['width']},{wall // level['width']} on floor 0 looks like floor",
                      warren("audit", self.write("level.tmj", json.dumps(level))).stderr)
        self.refused("LDtk cannot turn a tile by a quarter", "convert", "-", "--format", "ldtk", stdin=saved)


if __name__ == "__main__":
    unittest.main()
