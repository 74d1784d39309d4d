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

    def test_it_names_a_raised_floor_stairs_that_face_away_and_slips(self):
        self.assertIn("add [0, -0.5, 0]", self.output("kit", self.kit(floor={"mesh": "floor.glb", "offset": [0, 0.5, 0]})))
        gltf, data = box((-1, 0, -0.5), (1, 1.25, 0.5))
        gltf["nodes"] = [{"mesh": 0, "translation": [0, 1.25 * step, 1.5 - step]} for step in range(4)]
        gltf["scenes"] = [{"nodes": [0, 1, 2, 3]}]
        self.file("steps.glb", glb(gltf, data))
        self.assertIn(" 0 warnings", self.output("kit", self.kit(stairs="steps.glb")))
        for turn, words in ((90, "east; add 270"), (180, "south; add 180"), (270, "west; add 90")):
            self.assertIn(f"they climb to the {words}", self.output("kit", self.kit(stairs={"mesh": "steps.glb", "turn": turn})))
        report = self.output("kit", self.kit(floor={"mesh": "floor.glb", "theme": "kitchn"}, props={"tabel": [], "rack": []}))
        self.assertIn("not Warren's own: kitchn\nNo built-in theme has these props: tabel\n", report)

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
