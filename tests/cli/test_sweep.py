"""Sweeps, end to end."""

import json
import operator
import os
import pty
import subprocess
import unittest
from collections import Counter

from test_cli import WARREN, Case, recipes, warren


class Sweep(Case):
    def sweep(self, *arguments, **more):
        return json.loads(self.output("sweep", *arguments, "--format", "json", **more))

    def measured(self, seed):
        """The measures again, from what `generate` and `solve` print."""
        text = self.output("generate", "zelda", "--seed", str(seed), "--format", "json")
        dungeon = json.loads(text)
        path = [dungeon["start"]]
        for step in json.loads(self.output("solve", "-", "--format", "json", stdin=text))["solution"]:
            if step["do"] == "go":
                link = dungeon["links"][step["link"]]
                path.append(link["to"] if link["from"] == path[-1] else link["from"])
        doors = Counter(link[end] for link in dungeon["links"] for end in ("from", "to"))
        return {
            "seed": str(seed),
            "rooms": len(doors),
            "dead_ends": sum(count == 1 and room != path[0] for room, count in doors.items()),
            "loops": len(dungeon["links"]) - len(doors) + 1,
            "forks": sum(count >= 3 for count in doors.values()),
            "key_doors": sum(link.get("key") == "small" for link in dungeon["links"]),
            "solution": len(path) - 1,
            "backtracking": len(path) - len(set(path)),
        }

    def test_the_report_agrees_with_single_runs(self):
        singles = [self.measured(seed) for seed in range(1, 16)]
        spreads = self.sweep("zelda", "--seeds", "1..15")["measures"]
        for name in singles[0].keys() - {"seed"}:
            spread = spreads[name]
            self.assertEqual(dict(spread["histogram"]), Counter(each[name] for each in singles))
            for end, pick in (("least", min), ("most", max)):
                extreme = pick(singles, key=operator.itemgetter(name))
                self.assertEqual((spread[end], spread[end + "_seed"]), (extreme[name], extreme["seed"]))
        pivot = sorted(each["solution"] for each in singles)[7]
        for sign, holds in [("<", operator.lt), ("<=", operator.le), ("=", operator.eq), ("==", operator.eq),
                            ("!=", operator.ne), (">=", operator.ge), (" > ", operator.gt)]:
            report = self.sweep("--where", "dead-ends>4", "zelda", "--seeds", "1..15", "--where", f"solution{sign}{pivot}")
            self.assertEqual([{name: match[name] for name in singles[0]} for match in report["matches"]],
                             [s for s in singles if holds(s["solution"], pivot) and s["dead_ends"] > 4])

    def test_threads_do_not_matter_and_lists_are_bounded(self):
        line = ("isaac", "--seeds", "0..299", "--where", "rooms>0", "--limit", "5")
        reports = [self.sweep(*line, "--threads", threads) for threads in "1207"]
        self.assertEqual(reports, reports[:1] * 4)
        self.assertEqual((reports[0]["matched"], [m["seed"] for m in reports[0]["matches"]]), (300, list("01234")))

    def test_every_recipe_passes_with_spawns(self):
        for recipe in recipes():
            self.assertIn("40 passed, 0 failed", self.output("sweep", recipe, "--seeds", "1..40", "--spawns"))

    def test_a_config_and_the_last_seeds(self):
        report = self.sweep("--config", "-", "--seeds", f"{2**64 - 3}..{2**64 - 1}", stdin={"recipe": "slots", "rooms": 5})
        self.assertEqual(report["measures"]["rooms"]["histogram"], [[5, 3]])

    def test_bad_options_fail_once(self):
        for line, cause in [
            ("", "--seeds"),
            ("--seeds 5", "1..1000"),
            ("--seeds -1..5", "1..1000"),
            ("--seeds 9..5", "ends before"),
            (f"--seeds 0..{2**64 - 1}", "10^15"),
            ("--seeds 1..9999999 --rooms 0", "rooms"),
            ("--seeds 1..9 --where solution", "in quotes"),
            ("--seeds 1..9 --where solution=>4", "not a test"),
            ("--seeds 1..9 --where soluton>4", 'did you mean "solution"'),
            ("--seeds 1..9 --threads -1", "--threads"),
            ("--seed 1", 'did you mean "--seeds"'),
        ]:
            with self.subTest(line):
                done = warren("sweep", "zelda", *line.split())
                self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1))
                self.assertIn(cause, done.stderr)

    def test_progress_is_for_terminals(self):
        self.assertEqual(warren("sweep", "zelda", "--seeds", "1..1000").stderr, "")
        ours, theirs = pty.openpty()
        with subprocess.Popen([WARREN, "sweep", "zelda", "--seeds", "1..999999999"], stderr=theirs) as running:
            os.close(theirs)
            try:
                self.assertIn(b"0% of 999999999 seeds", os.read(ours, 4096))
            finally:
                running.kill()
                os.close(ours)


if __name__ == "__main__":
    unittest.main()
