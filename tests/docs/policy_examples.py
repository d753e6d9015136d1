#!/usr/bin/env python3
"""policy_examples.py GATEHOUSE: puts each policy in the manual through `gatehouse policy check`."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

TOML_BLOCK = re.compile(r"^```toml\n(.*?)^```", re.MULTILINE | re.DOTALL)
NOT_POLICIES = {"scanner.md"}  # Its blocks are the scanner's rules.


def examples(root: Path) -> Iterator[tuple[str, str]]:
    for page in [root / "README.md", *sorted(root.glob("docs/**/*.md"))]:
        text = "" if page.name in NOT_POLICIES else page.read_text(encoding="utf-8")
        for block in TOML_BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            yield f"{page.relative_to(root)}:{line}", block[1]


def complaint_about(policy: str, gatehouse: str) -> str | None:
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "example.toml")
        file.write_text(policy, encoding="utf-8")
        check = subprocess.run(
            [gatehouse, "policy", "check", file], env={"HOME": home}, capture_output=True, text=True, check=False
        )
    return (check.stdout + check.stderr).strip() if check.returncode != 0 else None


def faults(root: Path, gatehouse: str) -> Iterator[str]:
    if complaint_about("[defaults]\nwirtes = 'none'\n", gatehouse) is None:
        yield "a misspelt key passes, so the check proves nothing"
    found = list(examples(root))
    if not found:
        yield "the manual has no policy in it"
    for place, policy in found:
        if (complaint := complaint_about(policy, gatehouse)) is not None:
            yield f"{place}: {complaint}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parents[2], sys.argv[1])) or None)
