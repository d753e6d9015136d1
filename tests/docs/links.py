#!/usr/bin/env python3
"""Checks the manual: each link and anchor, each page that the sources name, and that the index lists every page."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"`[^`\n]*`")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
LINK = re.compile(r"\]\(([^)\s]+)\)")
NAMED_PAGE = re.compile(r"\bdocs/[a-z/-]+\.md(?:#[\w-]+)?")

# The tests are left out, since their sample projects have docs of their own.
SOURCES = ("app", "broker", "cmake", "resources", "sandbox", "ui")


def prose_of(page: Path) -> str:
    """Without its code blocks, and with every line in its place."""
    return FENCED.sub(lambda block: "\n" * block[0].count("\n"), page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them."""
    names = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in HEADING.findall(prose_of(page)))
    return {f"{name}-{repeat}" if repeat else name for name, count in names.items() for repeat in range(count)}


def matches(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        for found in pattern.findall(line):
            yield number, found


def links_of(page: Path) -> Iterator[tuple[int, str]]:
    """Those within the project, as `path#anchor`, with their lines."""
    for number, link in matches(LINK, CODE.sub("", prose_of(page))):
        if not re.match(r"[a-z]+:", link):
            yield number, page.name + link if link.startswith("#") else link


def fault_of(folder: Path, link: str) -> str | None:
    path, _, anchor = link.partition("#")
    target = folder / path
    if not target.exists():
        return f"there is no {path}"
    if anchor and target.suffix == ".md" and anchor not in anchors_of(target):
        return f"{path} has no heading #{anchor}"
    return None


def faults(root: Path) -> Iterator[str]:
    index = root / "docs/README.md"
    pages = sorted(root.glob("docs/**/*.md"))
    for page in [*root.glob("*.md"), *pages]:
        for number, link in links_of(page):
            if fault := fault_of(page.parent, link):
                yield f"{page.relative_to(root)}:{number}: {fault}"

    for source in [root / "dev", *(file for folder in SOURCES for file in root.glob(f"{folder}/**/*"))]:
        text = source.read_text(encoding="utf-8", errors="replace") if source.is_file() else ""
        for number, link in matches(NAMED_PAGE, text if ".md" in text else ""):
            if fault := fault_of(root, link):
                yield f"{source.relative_to(root)}:{number}: {fault}"

    listed = {index.parent / link.partition("#")[0] for _, link in links_of(index)}
    for page in pages:
        if page != index and page not in listed:
            yield f"docs/README.md: it does not list {page.relative_to(index.parent)}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parents[2])) or None)
