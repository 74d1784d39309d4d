"""Lists the public names in Doxygen's XML that have no comment, and fails if there is one.

Types, functions, constants, macros, fields and enumerators all count, and so does each overload.
Only destructors, and functions that are `= default` or `= delete`, may go without.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

TYPES = {"class", "struct", "union", "concept"}


def has_comment(node: Element) -> bool:
    parts = node.findall("briefdescription") + node.findall("detaileddescription")
    return any(text.strip() for part in parts for text in part.itertext())


def place_of(node: Element) -> tuple[str, int]:
    [location] = node.findall("location")
    return location.attrib["file"], int(location.get("line", "1"))


def names_in(scope: Element) -> Iterator[tuple[tuple[str, int], str, Element]]:
    if scope.get("prot") == "private":
        return
    if scope.get("kind") in TYPES:
        yield place_of(scope), scope.findtext("compoundname", ""), scope
    for member in scope.iter("memberdef"):
        name = member.findtext("name", "")
        by_the_compiler = re.search(r"=\s*(default|delete)$", member.findtext("argsstring", ""))
        if member.get("prot") == "private" or by_the_compiler or name.startswith("~"):
            continue
        yield place_of(member), name, member
        for value in member.findall("enumvalue"):
            yield place_of(member), f"{name}::{value.findtext('name')}", value


def main(folder: Path) -> int:
    names = [
        name
        for path in folder.glob("*.xml")
        for scope in parse(path).findall("compounddef")
        for name in names_in(scope)
    ]
    missing = sorted({(place, name) for place, name, node in names if not has_comment(node)})
    for (header, line), name in missing:
        print(f"include/{header}:{line}: {name} has no comment", file=sys.stderr)
    print(f"{len(names)} public names, {len(missing)} with no comment")
    return 1 if missing or not names else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
