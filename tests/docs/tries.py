#!/usr/bin/env python3
"""Finds each TRY after the first item in braces. When it returns, g++ never destroys the items before it."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|\w[\w']*|->|\S""", re.DOTALL
)
BEFORE_A_BLOCK = {")", "]", ";", "}", ":", "else", "&", "do", "try", "const", "noexcept", "mutable", "override"}


@dataclass
class Bracket:
    opening: str
    is_block: bool
    has_comma: bool = False


def leaking_offsets(text: str) -> Iterator[int]:
    brackets = [Bracket("{", True)]
    previous, has_return_type = ";", False
    for match in TOKEN.finditer(text):
        token = match.group()
        if token.startswith(("//", "/*")):
            continue
        if token == "->":
            has_return_type = previous in (")", "]", "mutable") and text[match.end()] == " "
        elif token in ("(", "[", "{"):
            opens_block = previous in BEFORE_A_BLOCK or has_return_type or (previous == "{" and brackets[-1].is_block)
            brackets.append(Bracket(token, token == "{" and opens_block))
            has_return_type = False
        elif token in (")", "]", "}"):
            brackets.pop()
        elif token == ",":
            brackets[-1].has_comma = True
        elif token == ";":
            brackets[-1].is_block = brackets[-1].opening == "{"
        elif token == "TRY":
            for bracket in reversed(brackets):
                if bracket.is_block:
                    break
                if bracket.opening == "{" and bracket.has_comma:
                    yield match.start()
                    break
        previous = token


def faults(root: Path) -> Iterator[str]:
    for top in ("sandbox", "broker", "ui", "app"):
        for source in sorted([*root.glob(f"{top}/**/*.h"), *root.glob(f"{top}/**/*.cpp")]):
            text = source.read_text(encoding="utf-8")
            for offset in leaking_offsets(text):
                line = text.count("\n", 0, offset) + 1
                yield f"{source.relative_to(root)}:{line}: this TRY leaks the items before it; name its value first"


if __name__ == "__main__":
    found = list(faults(Path(__file__).resolve().parents[2]))
    sys.exit("\n".join(found) or None)
