"""A temple's stories, campaigns and pattern files, and the command `patterns`."""

import json
import unittest

from test_cli import Case, warren

TOLL = "pattern toll_road S-G[key]prize, G>fierce-key>S\n"


class Temples(Case):
    def file(self, text, name="patterns.txt"):
        path = self.folder / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def test_a_config_finds_its_patterns_and_a_saved_temple_holds_them(self):
        path = self.file(TOLL)
        made = self.dungeon("temple", "--pattern-file", path)
        self.assertEqual(made["patterns"][0]["name"], "toll_road")
        config = self.file('{"recipe": "temple", "pattern_file": "patterns.txt"}', "a.json")
        self.assertEqual(self.dungeon("--config", config)["fingerprint"], made["fingerprint"])
        self.refused("will not write over", "generate", "--config", config, "-o", path)
        path.unlink()
        self.refused("patterns.txt", "generate", "--config", config)
        self.assertEqual(self.dungeon("temple", "--config", config, "--pattern-file", ""), self.dungeon("temple"))
        self.assertEqual(json.loads(self.output("generate", "--config", "-", "--format", "json", stdin=made)), made)

    def test_a_plain_temple_names_no_new_option(self):
        new = {"held", "stories", "pattern_file", "needed_secrets", "lost_rooms", "large_rooms", "run"}
        self.assertFalse(new & self.dungeon("temple")["options"].keys())

    def test_the_printed_patterns_are_the_built_in_ones(self):
        path = self.folder / "all.txt"
        self.output("patterns", "--print", "-o", path)
        self.assertIn("safe", self.output("patterns", path))
        self.assertEqual(self.dungeon("temple", "--pattern-file", path)["fingerprint"], self.dungeon("temple")["fingerprint"])

    def test_a_bad_pattern_is_refused_with_its_place(self):
        for text, cause in [
            ("pattern a S>A>G, S>B>G", ':2:11: the pattern "a" is not safe'),
            ("pattern a S-lever[on, off]G, S-B-G", ":2:23: a lock cannot be both on and off"),
            ("pattern a S-key-G[key][key]prize, S-B-G", ":2:24: a door takes at most one key"),
            ("pattern a S\u2013A-G, S-B-G", ":2:12: a drawing is plain ASCII"),
            ("pattern\u00a0a S-A-G, S-B-G", ":2:8: this is a no-break space"),
            ("pattern a S-A-G,\n  S-B-G", ":2:17: expected another way after the comma, on the same line"),
            (b"pattern p\xe9age S-A-G, S-B-G", ":2:10: the file is not UTF-8"),
        ]:
            with self.subTest(text):
                path = self.file(TOLL.encode() + (text if isinstance(text, bytes) else text.encode()))
                self.refused(f"{path}{cause}", "patterns", path)
                self.refused(f"{path}{cause}", "generate", "temple", "--pattern-file", path)

    def test_the_map_and_the_picture_name_the_story(self):
        wings = ("generate", "temple", "--stories", "wings", "--seed", "7")
        self.assertIn("The story: wings.", self.output(*wings))
        self.assertIn("seed 7, wings", self.output(*wings, "--format", "svg"))
        self.assertNotIn("The story", self.output("generate", "temple", "--seed", "7"))

    def test_a_story_stays_with_its_graph_in_a_saved_flow(self):
        graph = {"start": "a", "goals": ["z"], "story": "wings", "rooms": [{"id": "a"}, {"id": "z"}],
                 "links": [{"from": "a", "to": "z"}]}
        made = self.dungeon("flow", "--graph", self.file(json.dumps(graph), "graph.json"))
        self.assertEqual(made["story"], "wings")
        self.assertEqual(json.loads(self.output("generate", "--config", "-", "--format", "json", stdin=made)), made)

    def test_patterns_that_run_out_are_warned_of(self):
        done = warren("generate", "temple", "--patterns", "altered_return", "--seed", "1")
        self.assertEqual(done.returncode, 0)
        self.assertIn("warning: patterns cannot serve every large loop", done.stderr)


if __name__ == "__main__":
    unittest.main()
