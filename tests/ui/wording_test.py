"""Holds the templates in ui/wording against the sources whose English they stand for."""

import re
import tomllib
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOKEN = re.compile(r"""//.*|'(?:\\.|[^'\\])'|((?:(?:R"\(.*?\)"|"(?:\\.|[^"\\\n])*")\s*)+)""")
PART = re.compile(r'R"\((.*?)\)"|"((?:\\.|[^"\\\n])*)"')
HOLE = re.compile(r"\{[^{}]*\}|\n")
MARKED = re.compile(r"QT_TR_NOOP\(\s*$")
PROSE = re.compile(r"^(?!sudo |--).*[a-z]{2},? [a-z']+,? [a-z]{2}")

# All of a file is read if it makes one of these, as a new guard's would. Of other files, only the refusals.
SPEAKS = re.compile(
    r"warnings\.(push|emplace)_back|\bObjection\b|asAlert\(|\bdenial\(|Decision::\w+, \""
    r"|\.(risk|denial|conflict) = "
)
REFUSAL = re.compile(r"call\.refuse\([^;]*$")
OTHER_SPEAKERS = """
    app/admin/doctor/doctor.cpp app/admin/doctor/levels.cpp app/admin/doctor/remedies.cpp
    broker/audit/diagnosis.cpp broker/clients/setup/connect.cpp broker/clients/setup/moving.cpp
    broker/clients/setup/settings.cpp broker/guard/baseline/entropy_monitor.cpp broker/hooks/hazards.cpp
    broker/mediation/exposed_changes.cpp broker/policy/narrowing.cpp broker/policy/obstacle.cpp
    broker/policy/remedy.cpp broker/stage/git/landing.cpp broker/stage/review/prospect.cpp
    broker/stage/text/risks.cpp broker/stage/text/risky_places.h
""".split()
# Errors stay English, and so does what only the agent is told.
NOT_FOR_THE_CONSOLE = re.compile(
    r"(?<![.\w])(fail|refuse|badInput|systemError|Error)[({]\s*$|\b(note|noteDenial)\([^;]*$|Presence::\w+,\s*$"
)
# The starts of other texts in those files that the console does not translate.
LEFT_ENGLISH = (
    # Errors, in parts.
    "one of its keys", "its verifier key", "To start a new log", "cannot write the log", ". Put that file back",
    "The log cannot be continued", "Gatehouse cannot write its log", "The call has ended and may have",
    "The command's output is withheld", "There is no tool of this name", "{} cannot be handed on",
    # For a model.
    "[Gatehouse warning:", "this result from", "Call the tool {}", "The sandbox refused these", " Ask for it with",
    "The secret {} was not sent", "The connection to {}", "A request to the SSH agent", "The user's SSH agent does",
    "A signature by the user's", "Run a command outside", "A last resort", "Use the tool of the same name",
    # For the command line, and lists of names.
    "Check this machine", " unshare", " init_module",
)


def literals(path):
    """Each string in a C++ file, with the code before it."""
    code = path.read_text()
    for token in TOKEN.finditer(code):
        if token[1]:
            parts = (raw or plain.replace('\\"', '"').replace("\\n", "\n") for raw, plain in PART.findall(token[1]))
            yield "".join(parts), code[max(0, token.start() - 200) : token.start()]


def pieces(text):
    return [piece for piece in HOLE.split(text) if piece]


def sentences(text):
    return [sentence for piece in pieces(text) for sentence in re.split(r"(?<=\.) ", piece.strip())]


def sources(*folders):
    return sorted(path for folder in folders for path in ROOT.glob(f"{folder}/**/*") if path.suffix in (".cpp", ".h"))


def scanner_findings():
    tables = (tomllib.loads(path.read_text()) for path in ROOT.glob("resources/scanner/*.toml"))
    return {rule["what"] for table in tables for rule in table.get("rules", [])}


def is_made_of(text, known):
    """Whether `text` can be put together from the `known` pieces, but for the spaces between them."""
    ends = {0}
    for start in range(len(text)):
        if start in ends:
            if text[start] == " ":
                ends.add(start + 1)
            ends.update(end for end in range(start + 1, len(text) + 1) if text[start:end] in known)
    return len(text) in ends


class WordingTest(unittest.TestCase):
    maxDiff = None
    templates = [text for path in sources("ui/wording") for text, code in literals(path) if MARKED.search(code)]

    def test_each_sentence_of_the_broker_has_a_template(self):
        known = "\n".join(self.templates)
        speakers = {path for path in sources("broker") if SPEAKS.search(path.read_text())}
        speakers |= {ROOT / name for name in OTHER_SPEAKERS}
        lacking = [
            f"{path.relative_to(ROOT)}: {text}"
            for path in sources("app", "broker")
            for text, code in literals(path)
            if path in speakers or REFUSAL.search(code)
            if not NOT_FOR_THE_CONSOLE.search(code) and not text.startswith(LEFT_ENGLISH)
            if any(PROSE.search(sentence) and sentence not in known for sentence in sentences(text))
        ]
        self.assertEqual(lacking, [], "add each to ui/wording, or to LEFT_ENGLISH")

    def test_each_finding_of_the_scanner_has_a_template(self):
        self.assertTrue(scanner_findings())
        self.assertEqual(scanner_findings() - set(self.templates), set())

    def test_each_template_is_still_written(self):
        texts = {text for path in sources("app", "broker", "sandbox") for text, _ in literals(path)}
        known = {part for text in texts | scanner_findings() for part in sentences(text)}
        self.assertTrue(self.templates)
        stale = [text for text in self.templates if not all(is_made_of(part, known) for part in sentences(text))]
        self.assertEqual(stale, [])


if __name__ == "__main__":
    unittest.main()
