"""A dungeon as a .glb: its nodes, its collision, and what is kept of a kit's files."""

import base64
import json
import struct
import unittest

from meshes import KitCase, box, glb, png
from test_cli import warren

TEMPLE = ("generate", "temple", "--floors", "2", "--furnish", "--seed", "7")
SMALL = ("generate", "bsp", "--size", "30x20", "--seed", "7")
# What Godot's import would act on.
SUFFIX = r"(?i)\$|[-_](noimp|col|convcol|colonly|convcolonly|occ|occonly|navmesh|vehicle|wheel|rigid|loop)[\d_\s]*$"


def volume(triangles):
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for a, b, c in triangles for i in range(3)) / 6


class Nodes(KitCase):
    def test_rooms_links_and_markers_carry_their_records(self):
        level = json.loads(self.output(*TEMPLE, "--format", "json"))
        scene = self.scene(*TEMPLE)
        self.assertEqual(len(scene.named), len(scene.nodes))
        for kind in ("room", "link", "marker"):
            self.assertEqual([node["extras"] for node in scene.having("warren", kind)],
                             [{"warren": kind, "index": i, **each} for i, each in enumerate(level[kind + "s"])])
        for node in scene.having("warren", "room") + scene.having("warren", "marker"):
            x, y, floor = node["extras"]["at"]
            if node["extras"].get("kind") != "prop" and "size" not in node["extras"]:
                self.assertEqual(scene.placed(node), (2 * x + 1, -3.75 * floor, 2 * y + 1))
        for node in scene.having("facing"):
            here, ahead = scene.placed(node), scene.placed(node, (0, 0, 1))
            self.assertEqual((ahead[0] - here[0], ahead[2] - here[2]),
                             {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}[node["extras"]["facing"]])
            mesh, = node["below"]
            if not mesh["name"].startswith("hung"):
                self.assertEqual(scene.placed(mesh, (0, 0, 0.5)), ahead)

    def test_a_marker_with_no_mesh_has_a_node(self):
        self.file("floor.glb", glb(*box()))
        start, = self.scene(*SMALL, "--kit", self.kit(floor="floor.glb", markers={"start": []})).having("kind", "start")
        self.assertEqual(start["below"], [])

    def test_the_plain_kit_supplies_all_that_is_not_named(self):
        level = ("generate", "delve", "--size", "40x30", "--traps", "2", "--furnish", "--seed", "7")
        scene = self.scene(*level)
        plain = (self.folder / "out.glb").read_bytes()
        self.assertTrue(scene.having("own_kind", "trap") and scene.having("kind", "monster"))
        self.assertTrue(all(marker["below"] for marker in scene.having("warren", "marker")))
        for named in ({}, {"floor": "plain"}, {"door": "plain", "props": {"barrel": "plain"}}):
            self.scene(*level, "--kit", self.kit(height=3, walls="fill", **named))
            self.assertEqual((self.folder / "out.glb").read_bytes(), plain)

    def test_a_shut_door_stands_beyond_an_opening(self):
        level = ("generate", "delve", "--size", "40x30", "--seed", "7", "--entrance-side")
        for walls, side, (dx, dy) in (("fill", "south", (0, 1)), ("edge", "west", (-1, 0)), ("line", "north", (0, -1))):
            (x, y, _), = json.loads(self.output(*level, side, "--format", "json"))["openings"]
            scene = self.scene(*level, side, "--kit", self.kit(walls=walls))
            beyond = (2 * (x + dx) + 1, 2 * (y + dy) + 1)
            there = [node["name"].split("_")[0] for node in scene.nodes if "_piece_" in node["name"] and scene.placed(node)[::2] == beyond]
            self.assertCountEqual(there, ["ceiling", "floor", "frame", "door"] + ["side"] * (2 if walls == "edge" else 0))
            door, = (node for node in scene.having("piece", "door") if "link" not in node["extras"])
            self.assertEqual(scene.placed(door, (0, 0, -0.5))[::2], (beyond[0] - dx, beyond[1] - dy))
        scene = self.scene(*level, "south", "--kit", self.kit(door=["plain", {"mesh": "none", "tile": "edge"}]))
        self.assertEqual({"link" in node["extras"] for node in scene.having("piece", "door")}, {True})

    def test_only_what_bars_the_way_is_solid_and_can_be_hidden(self):
        scene = self.scene(*TEMPLE)
        seen = set()
        for link in scene.having("warren", "link"):
            shut = scene.named.get(link["name"] + "_shut")
            locked = bool({"key", "needs", "any_of", "unless", "toggle", "one_way"} & set(link["extras"]))
            for collider in (node for node in link["below"] if "collider" in node.get("extras", {})):
                self.assertEqual(collider["extras"]["link"], link["extras"]["index"])
                self.assertEqual(collider["name"].endswith("-colonly"), locked or shut is not None)
                seen.add(collider["extras"]["solid"])
        self.assertEqual(seen, {True, False})
        for role, state in (("gate", "shut"), ("door", "shut"), ("frame", "link")):
            self.assertEqual({node["above"]["extras"]["warren"] for node in scene.having("piece", role)}, {state})

    def test_collision_is_unseen_and_faces_outward(self):
        scene = self.scene(*TEMPLE)
        for node in scene.having("collider"):
            primitive, = scene.gltf["meshes"][node["mesh"]]["primitives"]
            material = scene.gltf["materials"][primitive["material"]]
            self.assertEqual((material["alphaMode"], material["pbrMetallicRoughness"]["baseColorFactor"][3]), ("MASK", 0))
            self.assertGreater(volume(scene.triangles(node)), 0)

    def test_a_ramp_climbs_as_its_stairs_do(self):
        turns = set()
        level = self.dungeon("zelda", "--floors", "2")
        del level["fingerprint"]
        link = next(link for link in level["links"] if link["kind"] == "stairs")
        sides = {(0, 1), (1, 0), (0, -1), (-1, 0)}
        for free in sides:
            # Stairs keep off markers.
            rugs = [{"kind": "prop", "name": "rug", "room": link[end], "at": [x + dx, y + dy, floor], "blocks": False}
                    for end, (x, y, floor) in zip(("from", "to"), link["doors"]) for dx, dy in sides - {free}]
            scene = self.scene("convert", "-", stdin={**level, "markers": rugs})
            ramps = [each for node in scene.having("collider", "ramp") for each in scene.triangles(node)]
            corners = {point for triangle in ramps for point in triangle}
            wedges = 0
            for stairs in scene.having("piece", "stairs"):
                turns.add(tuple(stairs.get("rotation", ())))
                least, most = scene.bounds(stairs)
                run = round(max(most[0] - least[0], most[2] - least[2]) / 2)
                self.assertLessEqual({scene.placed(stairs, (x, y, (0.5 - y) * run)) for x in (-0.5, 0.5) for y in (0, 1)}, corners)
                wedges += 2 * 2 * run * 3.75 / 2
            self.assertAlmostEqual(volume(ramps), wedges, 2)
        self.assertEqual(len(turns), 4)

    def test_text_stays_text_and_fields_stay_exact(self):
        level = self.dungeon("bsp", "--size", "30x20")
        del level["fingerprint"]
        fields = {'"\\<': "é\n", "big": 2**53 - 1, "none": None, "list": [[], {}, 0.1]}
        level["version"], level["rooms"][0]["fields"] = 3, fields
        names = ['water_wheel', 'a "b" $col', "x-colonly", "é-rigid2"]
        level["markers"] += [{**level["markers"][0], "kind": "prop", "name": name} for name in names]
        scene = self.scene("convert", "-", stdin=level)
        self.assertEqual(scene.named["room_0"]["extras"]["fields"], fields)
        self.assertEqual([node["extras"]["name"] for node in scene.having("warren", "marker")][-4:], names)
        for each in scene.nodes + scene.gltf["meshes"]:
            if "collider" not in each.get("extras", {}):
                self.assertNotRegex(each["name"], SUFFIX)

    def test_a_saved_dungeon_gives_the_same_bytes(self):
        for name, depth in (("a.glb", -1), ("b.glb", -2)):
            self.file(name, glb(*box((-1, depth, -1))))
        kit = ("--kit", self.kit(floor=["a.glb", "b.glb"]))
        self.scene(*SMALL, *kit)
        made = (self.folder / "out.glb").read_bytes()
        self.scene("convert", "-", *kit, stdin=self.output(*SMALL, "--format", "json"))
        self.assertEqual((self.folder / "out.glb").read_bytes(), made)
        with open(self.folder / "piped", "wb") as piped:
            self.output(*SMALL, *kit, "--format", "glb", stdout=piped)
        self.assertEqual((self.folder / "piped").read_bytes(), made)

    def test_a_default_temple_is_small(self):
        for seed in "123":
            self.scene("generate", "temple", "--seed", seed)
            self.assertLessEqual((self.folder / "out.glb").stat().st_size, 2_000_000)

    def test_flags_that_do_not_go_together(self):
        self.refused("--kit is for glb, not json", *SMALL, "--kit", self.kit(), "--format", "json")
        self.refused("--kit is for glb, not ascii", *SMALL, "--kit", self.kit())
        self.refused("no other flag of the output", *SMALL, "--kit", self.kit(), "--print-config")
        self.refused("--collision is for tmx and tmj, not glb", *SMALL, "--format", "glb", "--collision", "outlines")
        self.refused("glb", *SMALL, "--format", "glbb")
        self.refused("no tiles", "convert", "-", "--format", "glb", stdin={"start": 0, "goals": [0], "rooms": [{"id": 0}], "links": []})


class Merging(KitCase):
    def test_outside_files_are_embedded_and_equal_ones_shared(self):
        self.file("art/my stone.png", png(1))
        self.file("copy.png", png(1))
        self.file("floor.glb", glb(*box(texture="art/my%20stone.png")))
        gltf, data = box((-1, 0, -2), (1, 4, -1), "../copy.png")
        gltf["buffers"][0]["uri"] = "side.bin"
        self.file("art/side.bin", data)
        self.file("art/side.gltf", gltf)
        gltf["buffers"][0]["uri"] = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
        gltf["images"][0]["uri"] = "data:image/png;base64," + base64.b64encode(png(2)).decode()
        self.file("cap.gltf", gltf)
        scene = self.scene(*SMALL, "--kit", self.kit(floor="floor.glb", side="art/side.gltf", cap="cap.gltf"))
        self.assertEqual(sorted(scene.view(image["bufferView"]) for image in scene.gltf["images"]), sorted([png(1), png(2)]))
        self.assertNotIn('"uri"', json.dumps([scene.gltf["images"], scene.gltf["buffers"]]))
        self.assertEqual(len(scene.gltf["textures"]), 2)
        floors = [node for node in scene.nodes if node["name"].startswith("floor_piece")]
        self.assertEqual(len({node["mesh"] for node in floors}), 1)
        x, _, z = scene.placed(floors[0])
        self.assertEqual(scene.bounds(floors[0]), ((x - 1, -1, z - 1), (x + 1, 0, z + 1)))

    def test_extensions_follow_their_textures_and_lights(self):
        for shade, name in enumerate(("floor", "side")):
            self.file(name + ".png", png(shade))
            gltf, data = box(texture=name + ".png")
            slot = {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, shade]}}}
            gltf["materials"][0] = {"emissiveTexture": slot, "extensions": {"KHR_materials_specular": {"specularTexture": slot}}}
            gltf["extensions"] = {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 5 + shade}]}}
            gltf["nodes"][0]["extensions"] = {"KHR_lights_punctual": {"light": 0}}
            used = gltf["extensionsUsed"] = ["KHR_lights_punctual", "KHR_materials_specular", "KHR_texture_transform"]
            self.file(name + ".glb", glb(gltf, data))
        scene = self.scene(*SMALL, "--kit", self.kit(floor="floor.glb", side="side.glb"))
        self.assertEqual(sorted(scene.gltf["extensionsUsed"]), used)
        for shade, name in enumerate(("floor", "side")):
            node, = next(node for node in scene.nodes if node["name"].startswith(name + "_piece"))["below"]
            light = scene.gltf["extensions"]["KHR_lights_punctual"]["lights"][node["extensions"]["KHR_lights_punctual"]["light"]]
            self.assertEqual(light["intensity"], 5 + shade)
            material = scene.gltf["materials"][scene.gltf["meshes"][node["mesh"]]["primitives"][0]["material"]]
            for slot in (material["emissiveTexture"], material["extensions"]["KHR_materials_specular"]["specularTexture"]):
                image = scene.gltf["images"][scene.gltf["textures"][slot["index"]]["source"]]
                self.assertEqual(scene.view(image["bufferView"]), png(shade))
                self.assertEqual(slot["extensions"]["KHR_texture_transform"]["offset"], [0.5, shade])

    def test_node_and_without_keep_the_transforms_above_them(self):
        gltf, data = box()
        gltf["nodes"] = [{"name": "arch", "mesh": 0, "translation": [0, 10, 0], "children": [1]},
                         {"name": "leaf-col", "mesh": 0, "translation": [0, 5, 0], "scale": [1, 2, 1]}]
        self.file("way.glb", glb(gltf, data))
        for part, heights in (({}, (9, 15)), ({"node": "leaf-col"}, (13, 15)), ({"without": "leaf-col"}, (9, 10))):
            scene = self.scene(*SMALL, "--kit", self.kit(floor={"mesh": "way.glb", **part}))
            least, most = scene.bounds(next(node for node in scene.nodes if node["name"].startswith("floor_piece")))
            self.assertEqual((least[1], most[1]), heights)
            self.assertEqual(len(scene.named), len(scene.nodes))
            self.assertFalse([name for name in scene.named if "leaf-col" in name])
        for part, cause in (({"node": "lid"}, 'way.glb: it has no node "lid"; it has "arch", "leaf-col"'),
                            ({"without": "lid"}, 'no node "lid"'), ({"without": "arch"}, "leave no mesh")):
            self.refused(cause, *SMALL, "--format", "glb", "--kit", self.kit(floor={"mesh": "way.glb", **part}))

    def test_sparse_values_are_applied(self):
        gltf, data = box()
        gltf["buffers"][0]["byteLength"] += 16
        gltf["bufferViews"] += [{"buffer": 0, "byteOffset": 232, "byteLength": 4}, {"buffer": 0, "byteOffset": 236, "byteLength": 12}]
        gltf["accessors"][0]["sparse"] = {"count": 1, "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 3}}
        self.assertIn("y -1..9,", self.output("kit", self.file("peak.glb", glb(gltf, data + struct.pack("<I3f", 7, 1, 9, 1)))))
        self.refused("accessor 0", "kit", self.file("peak.glb", glb(gltf, data + struct.pack("<I3f", 8, 1, 9, 1))))

    def test_what_is_left_out_is_said(self):
        gltf, data = box()
        gltf["cameras"] = [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}]
        gltf["extensionsUsed"] = ["OWN_tags"]
        self.file("floor.glb", glb(gltf, data))
        done = warren(*SMALL, "--kit", self.kit(floor="floor.glb"), "-o", str(self.folder / "out.glb"))
        self.assertEqual(done.returncode, 0)
        self.assertIn('floor.glb: the scene leaves out its cameras, extension "OWN_tags"', done.stderr)


class Refusals(KitCase):
    def leaves_the_old_output(self, cause):
        old = self.file("old.glb", b"old")
        kit = self.kit(floor="floor.glb")
        before = set(self.folder.iterdir())
        done = warren(*SMALL, "--kit", kit, "-o", old)
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn("floor.glb", done.stderr)
        self.assertIn(cause, done.stderr)
        self.assertEqual((self.folder / "old.glb").read_bytes(), b"old")
        self.assertEqual(set(self.folder.iterdir()), before)

    def test_a_file_that_is_missing_or_no_mesh(self):
        self.leaves_the_old_output("cannot")
        whole, data = glb(*box()), box()[1]
        for content, cause in (
            (b"", "not valid glTF"), (b"solid cube\n", "not valid glTF"), (whole[:10], "cut short"), (whole[:-4], "cut short"),
            (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"), (b"[" * 100 + b"]" * 100, "64 deep"),
            (glb(box()[0], data[:160] + b"\x08\0" + data[162:]), "uses vertex 8, but has only 8"),
            (glb(box()[0], struct.pack("<f", float("nan")) + data[4:]), "not finite"),
        ):
            with self.subTest(cause):
                self.file("floor.glb", content)
                self.leaves_the_old_output(cause)

    def test_a_texture_that_is_missing_or_broken(self):
        self.file("floor.glb", glb(*box(texture="stone.png")))
        self.leaves_the_old_output("stone.png")
        for content in (b"text", png(1)[:-12]):
            self.file("stone.png", content)
            self.leaves_the_old_output('"stone.png" is not a whole PNG')

    def test_each_bad_field_is_named(self):
        self.file("stone.png", png(1))
        primitive = ("meshes", 0, "primitives", 0)
        for *path, value, cause in (
            ("scenes", 0, "nodes", [3], "there is no node 3"),
            ("scene", 2, "no scene"),
            ("nodes", 0, "children", [0], "node 0 is in the scene twice"),
            ("nodes", 0, "mesh", 1, "a mesh that the file lacks"),
            ("nodes", 0, "scale", [1], "bad transform"),
            ("nodes", 0, "skin", 0, "is skinned"),
            ("nodes", [{"mesh": 0}] * 4097, "at most 4"),
            (*primitive, "indices", 9, "not valid glTF"),
            (*primitive, "indices", 1, "not whole numbers"),
            (*primitive, "material", 1, "a material that the file lacks"),
            (*primitive, "attributes", "POSITION", 9, "no positions"),
            (*primitive, "attributes", "NORMAL", 2, 'lacks "NORMAL"'),
            ("accessors", 0, "count", 9, "accessor 0 reaches outside"),
            ("accessors", 0, "count", 10**9, "over the limit"),
            ("accessors", 1, "bufferView", 5, "accessor 1 reaches outside"),
            ("bufferViews", 1, "byteOffset", 164, "accessor 2 reaches outside"),
            ("bufferViews", 1, "buffer", 1, "accessor 2 reaches outside"),
            ("buffers", 0, "byteLength", 0, "not valid glTF"),
            ("buffers", 0, "uri", "gone.bin", "gone.bin"),
            ("materials", 0, "normalTexture", {"index": 1}, "a texture that the file lacks"),
            ("textures", 0, "source", 1, "an image or a sampler"),
            ("images", 0, {"bufferView": 1, "mimeType": "image/png"}, "its texture 0"),
            ("extensionsRequired", ["KHR_draco_mesh_compression"], 'needs the extension "KHR_draco_mesh_compression"'),
            ("extensionsUsed", ["EXT_mesh_gpu_instancing"], "needs the extension"),
        ):
            with self.subTest(path):
                gltf, data = box(texture="stone.png")
                place = gltf
                for step in path[:-1]:
                    place = place[step]
                place[path[-1]] = value
                self.file("floor.glb", glb(gltf, data))
                self.leaves_the_old_output(cause)

    def test_art_past_the_limit(self):
        with open(self.file("floor.glb", b""), "wb") as sparse:
            sparse.truncate(512_000_001)
        self.leaves_the_old_output("over the limit")

    def test_no_file_of_the_kit_is_written_over(self):
        files = [self.file("stone.png", png(1)), self.file("floor.glb", glb(*box(texture="stone.png"))),
                 self.file("unused.glb", glb(*box())), self.kit(floor="floor.glb", pad="unused.glb")]
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for path in files:
            self.refused("will not write over", *SMALL, "--kit", files[-1], "--format", "glb", "-o", path)
        self.refused("will not write over", "kit", files[-1], "-o", files[1])
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)


if __name__ == "__main__":
    unittest.main()
