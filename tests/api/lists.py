"""Reads the lists beside it: `entry: word word ...`, continued on indented lines."""

import re
from pathlib import Path


def read_list(name):
    text = re.sub(r"^#.*\n", "", (Path(__file__).parent / name).read_text(), flags=re.M)
    entries = (line.split(":", 1) for line in text.replace("\n ", " ").splitlines())
    return {entry: words.split() for entry, words in entries}
