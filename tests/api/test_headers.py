"""Each header of headers.txt exists, and declares its names or includes a header that does.

This reads the text, since compiling each header alone takes over a minute. It relies on the layout
that clang-format gives: what is declared in a namespace starts in the first column.
"""

import functools
import re
import unittest
from pathlib import Path

from lists import read_list

INCLUDE = Path(__file__).resolve().parents[2] / "include" / "warren"
HEADERS = read_list("headers.txt")

NOT_PUBLIC = r'R"\(.*?\)"|^namespace ((?:warren::)?detail[\w:]*) \{$.*?^\}  // namespace \1$'
DECLARATIONS = (
    r"#define (\w+)",
    r"(?:struct|class|enum class) (?:\[\[nodiscard\]\] )?(\w+)[^;\n]*\{",
    r"(?:concept|using|inline constexpr [^=(\n]*) (\w+) =",
    r"[\w\[][^=(/\n]*?(operator==|\b\w+)\(",
)


@functools.cache
def declared_in(path):
    text = re.sub(NOT_PUBLIC, "", path.read_text(), flags=re.M | re.S)
    return {name for form in DECLARATIONS for name in re.findall(f"^{form}", text, re.M)}


def reached_from(header):
    paths = [INCLUDE / header]
    for path in paths:
        for other in re.findall(r'^#include ["<]warren/(.*)[">]', path.read_text(), re.M):
            if INCLUDE / other not in paths:
                paths.append(INCLUDE / other)
    return paths


def promised_by(header):
    names = {word for word in HEADERS[header] if "/" not in word}
    gathered = tuple(word for word in HEADERS[header] if "/" in word)
    return names.union(*(promised_by(other) for other in HEADERS if other.startswith(gathered)))


class Headers(unittest.TestCase):
    def test_each_provides_its_names(self):
        for header in HEADERS:
            with self.subTest(header):
                provided = set().union(*map(declared_in, reached_from(header)))
                self.assertTrue(promised_by(header))
                self.assertEqual(promised_by(header) - provided, set())

    def test_every_public_name_is_listed(self):
        listed = {word for words in HEADERS.values() for word in words}
        for path in INCLUDE.rglob("*.hpp"):
            if "detail" not in path.relative_to(INCLUDE).parts:
                names = {name for name in declared_in(path) if not name.startswith("WARREN_")}
                self.assertEqual(names - listed - {"typeid"}, set(), path.name)


if __name__ == "__main__":
    unittest.main()
