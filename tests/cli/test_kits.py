"""`warren kit`: its measures, its advice, what it says is lacking, and its sample."""

import json
import re
import unittest

from meshes import KitCase, box, glb
from test_cli import warren


class Kits(KitCase):
    def setUp(self):
        super().setUp()
        self.file("floor.glb", glb(*box()))
        self.file("wall.glb", glb(*box((0, 0, -0.5), (2, 4, 0.5))))

    def test_its_advice_mends_an_offset(self):
        report = self.output("kit", self.kit(side="wall.glb"))
        self.assertIn('side: should fill x -1..1, y 0..4, z ..-1\n  wall.glb: x 0..2, y 0..4, z -0.5..0.5; nodes "box"\n', report)
        offset = json.loads(re.search(r"warning: add (.*) to its offset", report)[1])
        self.assertEqual(offset, [-1, 0, -1.5])
        self.assertIn(" 0 warnings", self.output("kit", self.kit(side={"mesh": "wall.glb", "offset": offset})))
        self.assertIn("it is 6 along x, not 2", self.output("kit", self.kit(side={"mesh": "wall.glb", "scale": 3})))

    def test_it_names_a_raised_floor_and_stairs_that_face_away(self):
        self.assertIn("add [0, -0.5, 0]", self.output("kit", self.kit(floor={"mesh": "floor.glb", "offset": [0, 0.5, 0]})))
        gltf, data = box((-1, 0, -0.5), (1, 1.25, 0.5))
        gltf["nodes"] = [{"mesh": 0, "translation": [0, 1.25 * step, 1.5 - step]} for step in range(4)]
        gltf["scenes"] = [{"nodes": [0, 1, 2, 3]}]
        self.file("steps.glb", glb(gltf, data))
        self.assertIn(" 0 warnings", self.output("kit", self.kit(stairs="steps.glb")))
        for turn, words in ((90, "east; add 270"), (180, "south; add 180"), (270, "west; add 90")):
            self.assertIn(f"they climb to the {words}", self.output("kit", self.kit(stairs={"mesh": "steps.glb", "turn": turn})))

    def warnings(self, **fields):
        return re.findall(r"warning: (.*)", self.output("kit", self.kit(**fields)))

    def followed(self, role, piece, **fields):
        """The piece, once it has been changed as the report says."""
        for _ in range(3):
            warnings = self.warnings(**{role: piece}, **fields)
            if not warnings:
                return piece
            by = json.loads(re.search(r"\[.*\]", warnings[0])[0])
            if "offset" in warnings[0]:
                piece = {**piece, "offset": [a + b for a, b in zip(piece.get("offset", (0, 0, 0)), by)]}
            else:
                piece = {**piece, "scale": [a * b for a, b in zip(piece.get("scale", (1, 1, 1)), by)]}
        self.fail(warnings)

    def test_a_misspelt_name_is_given_the_nearest(self):
        for condition, slip, meant in (("theme", "kitchn", "kitchen"), ("tile", "shalows", "shallows"), ("role", "bos", "boss"), ("key", "boss", "boss_key")):
            self.assertEqual(self.warnings(gate={"mesh": "plain", condition: [slip, meant]}), [f'Warren has no {condition} "{slip}"; did you mean "{meant}"?'])
        self.assertEqual(self.warnings(props={"tabel": [], "rack": [], "monster": []}),
                         ['"monster" is a kind of marker; put it under "markers"', 'Warren has no prop "tabel"; did you mean "table"?'])
        report = self.output("kit", self.kit(floor={"mesh": "plain", "theme": "smeltery"}, props={"spike_trap": [], "boss_key": [], "bandit": []}))
        self.assertIn('own: prop "bandit", theme "smeltery"\n', report)
        self.assertIn(" 0 warnings", report)

    def test_what_comes_with_a_mesh_moves_with_it(self):
        self.file("half.glb", glb(*box((-1, -1, -0.2), (1, 1, 0.2))))
        side = {"mesh": "half.glb", "with": {"mesh": "half.glb", "offset": [0, 2, 0]}}
        self.assertEqual(self.followed("side", side)["offset"], [0, 1, -1.2])
        parts = [{"mesh": "wall.glb", "turn": 90, "offset": [1, 1, 0]}, {"mesh": "none"}]
        kit = self.kit(pad={"mesh": "none", "scale": [2, 3, 4], "turn": 90, "offset": [10, 0, 0], "with": parts})
        self.assertIn("wall.glb: x 2..10, y 3..15, z 1..3;", self.output("kit", kit))
        pad, = self.scene("kit", kit).having("sample", "pad")
        self.assertEqual(len(pad["below"]), 2)

    def test_its_advice_closes_the_seams_of_a_wall(self):
        gltf, data = box((-1, 0, -0.1), (1, 4, 0.1))
        gltf["nodes"].append({"mesh": 0, "scale": [0.2, 0.1, 1], "translation": [0, 2, 0.1]})
        gltf["scenes"] = [{"nodes": [0, 1]}]
        self.file("stones.glb", glb(gltf, data))
        self.assertEqual(self.followed("side", {"mesh": "stones.glb", "offset": [0, 0, -1.2]})["offset"], [0, 0, -1.2 + 0.1])
        self.file("short.glb", glb(*box((0, 0, -0.95), (0.2, 3.8, 0.95))))
        self.assertEqual(self.followed("side", {"mesh": "short.glb", "turn": 90})["scale"], [1, 1.06, 1.06])
        rails = {"mesh": "wall.glb", "scale": [1, 0.25, 1], "with": {"mesh": "wall.glb", "offset": [0, 12, 0]}}
        self.assertIn("gaps that no scale or offset closes", self.warnings(side=rails)[0])

    def test_a_door_must_fit_its_doorway(self):
        self.file("leaf.glb", glb(*box((-0.8, 0, -0.1), (0.8, 3, 0.1))))
        for role in ("door", "gate"):
            self.assertEqual(self.warnings(**{role: "leaf.glb"}), [])
            for change, words in (({"turn": -90}, "edge-on"), ({"scale": [2.5, 1, 1]}, "4 along x"), ({"scale": [0.25, 1, 1]}, "0.4 along x"),
                                  ({"scale": [1, 2, 1]}, "6 along y"), ({"offset": [0.8, 0, 0]}, "[-0.8, 0, 0]"), ({"offset": [0, 0.5, 0]}, "[0, -0.5, 0]")):
                self.assertIn(words, self.warnings(**{role: {"mesh": "leaf.glb", **change}})[0])

    def test_what_would_show_is_warned_of_and_what_floats_is_not(self):
        self.file("slab.glb", glb(*box((-1, 0, -1), (1, 0.25, 1))))
        self.file("pot.glb", glb(*box((-0.15, 0, -0.15), (0.15, 1, 0.15))))
        self.assertEqual(self.warnings(ceiling="slab.glb"), ["it would show through the bottom of a pit above; add [0, -0.05, 0] to its offset"])
        self.assertEqual(self.warnings(ceiling="slab.glb", storey=6), [])
        self.assertEqual(self.followed("ceiling", {"mesh": "slab.glb"})["offset"], [0, -0.05, 0])
        self.assertEqual(self.followed("floor", {"mesh": "slab.glb"})["offset"], [0, -0.25, 0])
        self.assertEqual(self.warnings(floor={"mesh": "floor.glb", "with": "pot.glb"}), [])
        self.assertIn("1.8 along x", self.warnings(floor={"mesh": "floor.glb", "scale": 0.9})[0])
        for name, offset, advice in (("urn", [0, 0, -1], "[0, 0, 1]"), ("urn", [0, 1, 0], "[0, -1, 0]"), ("torch", [0, -0.2, 0.15], "[0, 1.7, 0]"),
                                     ("torch", [0, 2, -0.1], "[0, 0, 0.25]"), ("ghost", [0, -0.5, 0], "[0, 0.5, 0]")):
            self.assertEqual(self.warnings(props={name: {"mesh": "pot.glb", "offset": offset}}), [f"add {advice} to its offset"])
        afloat = {"mesh": "pot.glb", "offset": [0, 1.5, 0]}
        self.assertEqual(self.warnings(props={"ghost": afloat}, markers={"monster": afloat}), [])

    def test_a_refusal_says_what_would_work(self):
        for markers in ({"monster": {"bandit": "wall.glb"}}, {"loot": [{"mesh": "wall.glb", "name": "gold"}]}, {"bandit": "wall.glb"}):
            self.refused('goes under "props", by its name', "kit", self.kit(markers=markers))
        self.refused('goes under "markers"', "kit", self.kit(monster="wall.glb"))
        self.refused('use "side", or set "walls" to "fill"', "kit", self.kit(wall="wall.glb"))
        self.refused('use "wall", or set "walls" to "line"', "kit", self.kit(walls="fill", tee="wall.glb"))
        self.file("Art/Slab.glb", glb(*box()))
        if not (self.folder / "art").exists():
            self.refused("Art/Slab.glb?", "kit", self.kit(floor="art/slab.glb"))

    def test_it_measures_what_the_sample_shows(self):
        gltf, data = box((0, 0, 0), (1, 2, 3))
        gltf["nodes"] = [{"translation": [1, 0, 0], "rotation": [0, 0.5**0.5, 0, 0.5**0.5], "children": [1]}, {"mesh": 0, "scale": [2, 1, 1]}]
        self.file("cap.glb", glb(gltf, data))
        kit = self.kit(cap={"mesh": "cap.glb", "scale": [1, 0.5, 3], "turn": 90, "offset": [0, 0, 10]})
        self.assertIn("cap.glb: x 0..6, y 4..5, z 11..14\n", self.output("kit", kit))
        scene = self.scene("kit", kit)
        cap, = scene.having("sample", "cap")
        x, _, z = scene.placed(cap)
        self.assertEqual(scene.bounds(cap["below"][0]), ((x, 4, z + 11), (x + 6, 5, z + 14)))

    def test_the_sample_has_every_variant_on_a_floor(self):
        scene = self.scene("kit", self.kit(floor="floor.glb", side=["wall.glb", "plain"], props={"bed": {"mesh": "wall.glb", "size": [1, 2]}}))
        samples = {node["extras"]["sample"]: [child["name"].split("_")[0] for child in node["below"]] for node in scene.having("sample")}
        self.assertEqual(samples["side, variant 1"], ["side", "floor"])
        self.assertEqual(samples["side, variant 2"], ["side", "floor"])
        self.assertEqual(samples['prop "bed"'], ["marker", "floor", "floor"])
        self.assertIn("stairs", samples)
        self.refused("a kit's sample is a .glb", "kit", self.kit(), "-o", str(self.folder / "sample.png"))

    def test_a_kit_that_is_given_what_it_lacks_builds_levels(self):
        fields = {"otherwise": "error", "floor": {"mesh": "floor.glb", "theme": "library"}, "door": "wall.glb"}
        report = self.output("kit", self.kit(**fields), status=1)
        roles, trim, props = (re.search(f"lacks th\\w+ {what}.*: (.*)", report)[1].split(", ") for what in ("roles", "trim", "props"))
        self.assertIn("floor (where no condition holds)", roles)
        self.assertLessEqual({"ceiling", "gate"}, set(trim))
        self.assertNotIn("wall", roles)
        fields |= {role.split()[0]: "floor.glb" for role in roles}
        self.output("kit", self.kit(**fields), status=1)
        kit = self.kit(**fields, props=dict.fromkeys(props, "floor.glb"))
        self.output("kit", kit)
        self.scene("generate", "bsp", "--furnish", "--seed", "7", "--kit", kit)

    def test_every_broken_mesh_is_named(self):
        self.file("bad.glb", b"glTF")
        done = warren("kit", self.kit(floor="gone.glb", pad="bad.glb", props={"urn": {"mesh": "wall.glb", "node": "lid"}}))
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        for name in ("gone.glb", "bad.glb", '"lid"'):
            self.assertIn(name, done.stderr)

    def test_meshes_alone_are_measured(self):
        self.assertEqual(self.output("kit", ".", cwd=self.folder),
                         './floor.glb: x -1..1, y -1..0, z -1..1; nodes "box"\n./wall.glb: x 0..2, y 0..4, z -0.5..0.5; nodes "box"\n')
        self.refused("only a kit has a sample", "kit", str(self.folder), "-o", str(self.folder / "sample.glb"))
        self.refused("no mesh or folder", "kit", self.kit(), self.kit())


if __name__ == "__main__":
    unittest.main()
