"""Pictures and Tiled maps from the command line. WARREN names the program."""

import fcntl
import json
import os
import resource
import signal
import struct
import unittest
import xml.etree.ElementTree as xml

from test_cli import TRAP, Case, recipes

FORMATS = ("ascii", "json", "dot", "svg", "png", "tmx", "tmj")
AWKWARD = "<a href='x'>&lt; \"\\N\" ]]>\n\tŽofia 鍵 🗝"


class Formats(Case):
    def made(self, name, *arguments, **more):
        self.output(*arguments, "-o", self.folder / name, **more)
        return (self.folder / name).read_bytes()

    def test_convert_gives_what_generate_does(self):
        for recipe in recipes():
            generate = ("generate", recipe, "--seed", "7")
            saved = self.made("saved.json", *generate).decode()
            for name in ("svg", "tmx"):
                with self.subTest(recipe=recipe, format=name):
                    self.assertEqual(
                        self.made(f"a.{name}", *generate), self.made(f"b.{name}", "convert", "-", stdin=saved)
                    )

    def test_the_png_is_as_large_as_the_svg(self):
        generate = ("generate", "zelda", "--rooms", "8", "--seed", "7", "--scale", "5", "--solution")
        svg = xml.fromstring(self.made("a.svg", *generate))
        png = self.made("a.PNG", *generate)
        self.assertEqual(png[:8], b"\x89PNG\r\n\x1a\n")
        self.assertEqual(struct.unpack(">II", png[16:24]), (int(svg.get("width")), int(svg.get("height"))))

    def test_parsers_read_an_awkward_seed_and_item_back(self):
        for text, in_xml in ((AWKWARD, AWKWARD), ("a\x01\x1b\uffffz", "a\u2401\u241b\ufffdz")):
            generate = ("generate", "zelda", "--seed", text, "--items", text)
            svg = xml.fromstring(self.made("a.svg", *generate))
            self.assertEqual(svg[0].text, f"zelda, seed {in_xml}")
            self.assertIn(f"item: {in_xml}", [each.text for each in svg.iter()])
            tmx = xml.fromstring(self.made("a.tmx", *generate))
            self.assertEqual(tmx.find("properties/property[@name='seed']").get("value"), in_xml)
            self.assertIn(in_xml.replace("\n", "\u240a"), [each.get("value") for each in tmx.iterfind(".//property[@name='needs']")])
            tmj = json.loads(self.made("a.tmj", *generate))
            self.assertIn(text, [each["value"] for each in tmj["properties"]])
            self.assertIn(text, [each["name"] for each in tmj["layers"][3]["objects"]])
            self.assertEqual(json.loads(self.made("a.json", *generate))["seed"], text)
            self.assertNotIn(b"\x1b", self.made("a.txt", *generate))

    def test_the_tileset_is_written_beside_a_map_and_never_over_ones_own(self):
        tileset = self.folder / "warren-tiles.png"
        self.made("a.tmx", "generate", "bsp")
        self.assertEqual(struct.unpack(">II", tileset.read_bytes()[16:24]), (256, 144))
        tileset.write_text("repainted")
        self.made("a.tmj", "generate", "bsp")
        self.assertEqual(tileset.read_text(), "repainted")

    def test_a_failed_run_changes_no_file(self):
        old = self.folder / "old"
        old.write_text("old")

        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

        for name in FORMATS:
            self.refused("cannot write", "generate", "slots", "--format", name, "-o", old, preexec_fn=small_disk)
        for name in ("svg", "png", "tmx", "tmj"):
            self.refused("no map", "convert", "-", "--format", name, "-o", old, stdin=TRAP)
        self.refused("fits", "generate", "bsp", "--size", "200x200", "--scale", "64", "--format", "png", "-o", old)
        self.assertEqual([(each.name, each.read_text()) for each in self.folder.iterdir()], [("old", "old")])

    def test_a_tileset_that_is_no_file_is_an_error(self):
        for kind, make in enumerate((os.mkdir, os.mkfifo, lambda path: os.symlink("nowhere", path))):
            folder = self.folder / str(kind)
            folder.mkdir()
            make(folder / "warren-tiles.png")
            self.refused("warren-tiles.png is in the way", "generate", "bsp", "-o", folder / "a.tmx")
            self.assertEqual(os.listdir(folder), ["warren-tiles.png"])

    def signalled(self, number, handler, status, *flags):
        """Writes over `old`, and has the kernel send the signal as the first new file appears."""
        (self.folder / "old").write_text("old")
        folder = os.open(self.folder, os.O_RDONLY)

        def watch():
            signal.signal(number, handler)
            fcntl.fcntl(folder, fcntl.F_SETSIG, number)
            fcntl.fcntl(folder, fcntl.F_NOTIFY, fcntl.DN_CREATE)

        self.output("generate", "bsp", *flags, "-o", self.folder / "old",
                    status=status, preexec_fn=watch, pass_fds=[folder])
        os.close(folder)
        return {each.name: each.read_bytes() for each in self.folder.iterdir()}

    def test_an_interrupted_run_changes_no_file(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            for flag in ("--print-config", *(f"--format={name}" for name in FORMATS)):
                with self.subTest(signal=number, flag=flag):
                    self.assertEqual(self.signalled(number, signal.SIG_DFL, -number, flag), {"old": b"old"})

    def test_an_ignored_signal_stays_ignored(self):
        files = self.signalled(signal.SIGHUP, signal.SIG_IGN, 0, "--format=json")
        self.assertEqual(json.loads(files["old"])["recipe"], "bsp")

    def test_running_out_of_memory_leaves_no_file(self):
        self.refused("out of memory", "generate", "bsp", "--scale", "64", "-o", self.folder / "a.png",
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (48 << 20, 48 << 20)))
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_flag_that_a_format_would_ignore_is_refused(self):
        self.refused("not json", "generate", "bsp", "--format", "json", "--solution")
        self.refused("not svg", "generate", "bsp", "--format", "svg", "--atlas", "a.json")
        self.refused("--portable is for tmx and tmj, not svg", "generate", "bsp", "--format", "svg", "--portable")
        self.refused("--collision is for tmx and tmj", "generate", "bsp", "--collision", "outlines")
        self.refused("neither rectangles nor outlines", "generate", "bsp", "--format", "tmx", "--collision", "boxes")
        self.refused("tier", "generate", "bsp", "--format", "svg", "--tint", "teir")
        atlas = self.folder / "atlas.json"
        atlas.write_text('{"image": "a.png"}')
        self.refused("atlas.json", "generate", "bsp", "--format", "tmx", "--atlas", atlas)


if __name__ == "__main__":
    unittest.main()
