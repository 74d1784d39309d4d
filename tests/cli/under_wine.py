"""The command line built for Windows, which WARREN names, under Wine. Run by .ci/checks/windows."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from test_cli import WARREN, Case

SAVED = Path(__file__).parents[1] / "saved" / "v1"
SEED = "Žofia 鍵 🗝"  # No code page but UTF-8 has all three.


class Windows(Case):
    def setUp(self):
        super().setUp()
        self.inner = self.folder / SEED
        self.inner.mkdir()

    def wine(self, *arguments, status=0):
        done = subprocess.run(
            ["wine", WARREN, *arguments], cwd=self.folder, env={**os.environ, "LC_ALL": "C.UTF-8"},
            stdin=subprocess.DEVNULL, capture_output=True, timeout=300, check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_it_writes_over_a_file_and_reads_it_back(self):
        path = f"{SEED}\\карта.json"
        self.wine("generate", "bsp", "--seed", "7", "-o", path)
        self.wine("generate", "zelda", "--seed", SEED, "-o", path)
        self.assertEqual(os.listdir(self.inner), ["карта.json"])
        written = (self.inner / "карта.json").read_bytes()
        self.assertEqual([json.loads(written)[key] for key in ("recipe", "seed")], ["zelda", SEED])
        self.wine("audit", path)
        self.wine("generate", "--config", path, "-o", "again.json")
        self.assertEqual((self.folder / "again.json").read_bytes(), written)

    def test_it_reads_what_linux_wrote(self):
        saved = (SAVED / "dungeon-zelda.json").read_bytes()
        (self.inner / "é.json").write_bytes(saved)
        self.wine("generate", "--config", f"{SEED}/é.json", "-o", "again.json")
        again = (self.folder / "again.json").read_bytes()
        self.assertEqual(json.loads(again)["fingerprint"], json.loads(saved)["fingerprint"])

    def test_a_tiled_map_gets_its_tileset(self):
        self.wine("generate", "bsp", "-o", f"{SEED}/é.tmx")
        self.assertEqual(sorted(os.listdir(self.inner)), ["warren-tiles.png", "é.tmx"])
        self.assertEqual((self.inner / "warren-tiles.png").read_bytes()[:8], b"\x89PNG\r\n\x1a\n")

    def test_a_failure_names_the_file_and_leaves_none(self):
        for command in (("audit",), ("generate", "bsp", "-o")):
            self.assertIn(f"{SEED}/no/é.json", self.wine(*command, f"{SEED}/no/é.json", status=2).stderr.decode())
        self.assertEqual(os.listdir(self.inner), [])


if __name__ == "__main__":
    unittest.main()
