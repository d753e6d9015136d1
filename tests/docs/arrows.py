#!/usr/bin/env python3
"""Checks each #include against the table of folders in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

MANUAL = "docs/architecture.md"
ROW = re.compile(r"^\| `([a-z/_-]+)` \|.*\|(.*)\|$", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include ["<]((?:app|broker|sandbox|tests|ui|\.\.)/[^">]+)')


@dataclass(frozen=True)
class Folder:
    path: str
    rank: int
    only: tuple[str, ...]  # Of those above it, the folders and headers that it may use; empty for all.


def read_table(root: Path) -> list[Folder]:
    section = (root / MANUAL).read_text(encoding="utf-8").split("\n## Folders\n")[1].split("\n## ")[0]
    return [
        Folder(path, rank, tuple(re.findall(r"`([^`]+)`", only)))
        for rank, (path, only) in enumerate(ROW.findall(section))
    ]


def folder_of(file: str, table: list[Folder]) -> Folder | None:
    """A subfolder with no row is part of its parent, but each of broker/ and sandbox/ needs one."""
    path = PurePath(file)
    holding = [folder for folder in table if path.is_relative_to(folder.path)]
    nearest = max(holding, key=lambda folder: len(folder.path), default=None)
    return None if nearest and nearest.path == "sandbox" and len(path.parts) > 2 else nearest


def fault_of(user: Folder, header: str, table: list[Folder]) -> str | None:
    used = folder_of(header, table)
    if used == user:
        return None
    if used is None:
        return f"{header} is in no folder of the table"
    if used.rank > user.rank:
        return f"{user.path} may not use {used.path}, which is below it"
    if user.only and used.path not in user.only and header not in user.only:
        return f"{header} is not among what {user.path} may use"
    return None


def faults(root: Path) -> Iterator[str]:
    table = read_table(root)
    for folder in table:
        if not (root / folder.path).is_dir():
            yield f"{MANUAL}: there is no folder {folder.path}"
    for top in ("sandbox", "broker", "ui", "app"):
        for source in sorted([*root.glob(f"{top}/**/*.h"), *root.glob(f"{top}/**/*.cpp")]):
            file = str(source.relative_to(root))
            user = folder_of(file, table)
            if user is None:
                yield f"{file}: its folder needs a row in {MANUAL}"
                continue
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                if (included := INCLUDE.match(line)) and (fault := fault_of(user, included[1], table)):
                    yield f"{file}:{number}: {fault}; see {MANUAL}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parents[2])) or None)
