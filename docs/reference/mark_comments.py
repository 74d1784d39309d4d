"""Copies the public headers into a folder, with their plain comments marked for Doxygen.

    A comment that                       describes
    opens the file                       the file
    is right above a declaration         that
    trails one, and lines under it       what it trails
    begins "These two", "These three"    each of so many declarations, from the next
    has a blank line below               no name

Each name in `int x, y;` gets the comment. Every declaration keeps its line number.
"""

import re
import sys
from pathlib import Path

COUNTS = "two three four five six seven eight nine ten eleven twelve".split()
RUN = re.compile(rf" These ({'|'.join(COUNTS)})\b")
FOR_TOOLS = re.compile(r" (namespace|NOLINT|clang-format)")
COMMENT_OR_LITERAL = re.compile(
    r'R"\(.*?\)"|"(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\]|\\.)\'|//([^\n]*)|/\*(.*?)\*/', re.DOTALL
)
SEVERAL_NAMES = re.compile(r" *(\w+) (\w+(?:, \w+)+);")


def split(source: str) -> tuple[list[str], dict[int, tuple[int, str]]]:
    """The lines without their comments; and by line, each comment's column and words."""
    comments: dict[int, tuple[int, str]] = {}

    def take(found: re.Match[str]) -> str:
        if not found.lastindex:
            return found[0]
        first = source.count("\n", 0, found.start())
        column = found.start() - source.rfind("\n", 0, found.start()) - 1
        lines = found[found.lastindex].split("\n")
        if not FOR_TOOLS.match(lines[0]):
            for i, line in enumerate(lines):
                comments[first + i] = column, re.sub(r"^ *\*|^ +(?= )", "", line) if i else line
        return "\n" * (len(lines) - 1)

    code = COMMENT_OR_LITERAL.sub(take, source)
    return [line.rstrip() for line in code.split("\n")], comments


def markup(lines: list[str]) -> str:
    """One line of Doxygen's markup. A paragraph that is laid out with spaces keeps its layout."""
    parts = []
    for paragraph in "\n".join(line.rstrip() for line in lines).split("\n\n"):
        text = re.sub(r'[\\@#%<>&"]|--', r"\\\g<0>", paragraph)
        text = re.sub(r"`([^`]+)`", r"<code>\1</code>", text)
        if text.startswith(" - "):
            text = "<ul>" + re.sub(r"(?m)^ - ", "<li>", text) + "</ul>"
        elif re.search(r"\S   ", text):
            text = "<tt>" + text.replace("\n", "<br>").replace(" ", "&nbsp;") + "</tt>"
        parts.append(text.replace("\n", ""))
    return parts[0] + (" @details " + "<p>".join(parts[1:]) if parts[1:] else "")


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def begins_declaration(code: list[str], at: int) -> bool:
    before = code[at - 1]
    if not before or before.startswith("#"):
        return not before.endswith("\\")
    if before.endswith(","):  # Between enumerators, and not between parameters or values.
        return indent(before) == indent(code[at]) <= 4
    return before.endswith((";", "{", "}", ":"))


def run_from(code: list[str], first: int, count: int) -> list[int]:
    """The lines on which so many declarations of one scope begin."""
    found = []
    for at in range(first, len(code)):
        line = code[at]
        if line and indent(line) < indent(code[first]):
            break
        if re.match(" " * indent(code[first]) + r"[\w[~]", line) and begins_declaration(code, at):
            found.append(at)
    if len(found) < count:
        raise ValueError(f"{first}: the comment is for more names than follow it")
    return found[:count]


def marked(source: str, name: str) -> str:
    code, comments = split(source)
    described: dict[int, list[str]] = {}
    while comments:
        first = end = min(comments)
        column = comments[first][0]
        words = []
        while end == first or (not code[end] and comments.get(end, (-1, ""))[0] == column):
            words.append(comments.pop(end)[1])
            end += 1
        if first == 0:
            code[0] = f"/** @file {name} @brief {markup(words)} */"
            continue
        if code[first]:
            while not begins_declaration(code, first):
                first -= 1
            targets = [first]
        elif run := RUN.match(words[0]):
            targets = run_from(code, end, COUNTS.index(run[1]) + 2)
        else:
            targets = [end] if code[end] else []
        for at in targets:
            described.setdefault(at, []).extend(words)

    for at, words in described.items():
        mark = f"/** @brief {markup(words)} */ "
        if several := SEVERAL_NAMES.fullmatch(code[at]):
            code[at] = "".join(f"{mark}{several[1]} {one};" for one in several[2].split(", "))
        elif code[at].startswith("#"):  # A directive must begin its line.
            code[at - 1] += mark
        else:
            code[at] = mark + code[at]
    return "\n".join(code)


def main(into: Path) -> None:
    for header in Path("include").glob("warren/**/*.h*"):
        if "detail" in header.parts or header.stem == "implementation":
            continue
        name = header.relative_to("include")
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            (into / name).write_text(marked(header.read_text("utf-8"), name.as_posix()), "utf-8")
        except ValueError as error:
            sys.exit(f"{header}:{error}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
