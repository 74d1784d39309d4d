"""Lists the links and citations that lead nowhere, and fails if there is one.

In Markdown, as GitHub's own parser reads it: each link and image, with its anchor. In any other
file: each mention of a page, or of another file in docs/. Links to other sites are not followed.
Standard input lists the project's files, each ended by a zero byte. No other counts as existing.
"""

import posixpath
import re
import subprocess
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

HEADING = re.compile(r"h[1-6]")
WEB_ADDRESS = re.compile(r"\w+://\S+")
IN_DOCS = r"(?<![\w-])docs/[\w./-]*\w\.\w+"
BARE_PAGE = r"(?<![\w$./-])(?:\.\./)*\w[\w-]*\.md\b"
CITATION = re.compile(rf"(?:{IN_DOCS}|{BARE_PAGE})(?:#[\w-]+)?")


class Page(HTMLParser):
    """A Markdown file's anchors, and its links with the lines on which their blocks begin."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: list[tuple[int, str]] = []
        self.line = 1
        self.words = ""
        command = ["cmark-gfm", "--unsafe", "--sourcepos", "--extension", "table", path]
        self.feed(subprocess.check_output(command, encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if HEADING.fullmatch(tag):
            self.words = ""
        for name, value in attrs:
            if name == "data-sourcepos" and value:
                self.line = int(value.partition(":")[0])
            elif name in ("href", "src"):
                self.links.append((self.line, value or ""))
            elif name in ("id", "name") and value:
                self.anchors.add(value)

    def handle_data(self, data: str) -> None:
        self.words += data

    def handle_endtag(self, tag: str) -> None:
        if HEADING.fullmatch(tag):
            anchor = first = re.sub(r"[^\w -]", "", self.words.lower()).replace(" ", "-")
            repeats = 0
            while anchor in self.anchors:
                repeats += 1
                anchor = f"{first}-{repeats}"
            self.anchors.add(anchor)


def citations(path: str) -> Iterator[tuple[int, str]]:
    text = Path(path).read_bytes().decode(errors="replace")
    if "\0" not in text and (".md" in text or "docs/" in text):
        for number, line in enumerate(text.split("\n"), 1):
            for cited in CITATION.findall(WEB_ADDRESS.sub("", line)):
                yield number, cited


def main(files: list[str]) -> int:
    pages = {path: Page(path) for path in files if path.endswith(".md")}
    existing = set(files) | {folder.as_posix() for path in files for folder in Path(path).parents}

    def leads_somewhere(link: str, source: str, folder: str) -> bool:
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return True
        path = posixpath.join(folder, unquote(parts.path)).lstrip("/") if parts.path else source
        path = posixpath.normpath(path)
        if path in pages and parts.fragment:
            return unquote(parts.fragment) in pages[path].anchors
        return bool(link) and path in existing

    count = broken = 0
    for source in files:
        # A link begins at its page. Code may also cite from the top, or by a page's name alone.
        folders = [posixpath.dirname(source)] + ([] if source in pages else ["", "docs"])
        for line, link in pages[source].links if source in pages else citations(source):
            count += 1
            if not any(leads_somewhere(link, source, folder) for folder in folders):
                broken += 1
                print(f'{source}:{line}: "{link}" leads nowhere', file=sys.stderr)
    print(f"{count} links and citations, {broken} broken")
    return 1 if broken or not count else 0


if __name__ == "__main__":
    sys.exit(main([path for path in sys.stdin.read().split("\0") if Path(path).is_file()]))
