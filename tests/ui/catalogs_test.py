"""Checks translations/ against the strings in ui/. Usage: catalogs_test.py LUPDATE"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PLURAL_FORMS = {"de": 2, "en": 2, "es": 2, "ja": 1}
PLACEHOLDER = re.compile(r"%L?(?:n|\d\d?)|\{[^{}]*\}|[{}]")
# What a person types as it stands: a command, a flag or a key of the policy.
LITERAL = re.compile(r"gatehouse [a-z]+|--[a-z]+|\b[a-z]+_[a-z]+\b|\b[a-z]+ = \S*[a-z\"]")


def messages(path):
    contexts = ElementTree.parse(path).iter("context")
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message
        for context in contexts
        for message in context.iter("message")
    }


def faults(message, form_count):
    source, translation = message.findtext("source"), message.find("translation")
    is_plural = message.get("numerus") == "yes"
    forms = [form.text or "" for form in (translation if is_plural else [translation])]
    if translation.get("type") or not all(forms) or len(forms) != (form_count if is_plural else 1):
        yield "is not translated"
        return
    for place, form in enumerate(forms):
        wanted, found = set(PLACEHOLDER.findall(source)), set(PLACEHOLDER.findall(form))
        if place + 1 < len(forms):  # a singular may spell its number out
            wanted, found = wanted - {"%Ln"}, found - {"%Ln"}
        if wanted != found:
            yield "has other placeholders"
        # The console has no mnemonics: a letter that is typed into another window must never answer a request.
        if form.count("&") != source.count("&"):
            yield "has a mnemonic"
        if any(literal not in form for literal in LITERAL.findall(source)):
            yield "changes a command or a key"


class CatalogsTest(unittest.TestCase):
    maxDiff = None

    def test_each_language_has_every_string(self):
        with tempfile.TemporaryDirectory() as folder:
            extracted = Path(folder, "console.ts")
            subprocess.run([LUPDATE, "-silent", ROOT / "ui", "-I", ROOT, "-ts", extracted], check=True)
            strings = messages(extracted)
        self.assertTrue(strings)
        plurals = {key for key, message in strings.items() if message.get("numerus")}
        for path in sorted(ROOT.glob("translations/gatehouse_*.ts")):
            language = path.stem.partition("_")[2]
            catalog = messages(path)
            wanted = plurals if language == "en" else strings.keys()
            problems = [(key, "is missing") for key in wanted - catalog.keys()]
            problems += [(key, "is no longer used") for key in catalog.keys() - wanted]
            problems += [(key, fault) for key in catalog for fault in faults(catalog[key], PLURAL_FORMS[language])]
            with self.subTest(language):
                lines = [f"{context}: “{source}” {fault}" for (context, source, _), fault in problems]
                self.assertEqual(lines, [], "docs/reference/console.md says how to update the catalogs")

    def test_each_fault_is_found(self):
        for source, translation, fault in [
            ("Read %1", "<translation>%1 lesen</translation>", None),
            ("Read %1", "<translation/>", "is not translated"),
            ("Read %1", "<translation type='unfinished'>%1 lesen</translation>", "is not translated"),
            ("Read %1", "<translation>%2 lesen</translation>", "has other placeholders"),
            ("It leads to {host}.", "<translation>{host} ist das Ziel.</translation>", None),
            ("It leads to {host}.", "<translation>{Host} ist das Ziel.</translation>", "has other placeholders"),
            ("It leads to {host}.", "<translation>{host} ist das} Ziel.</translation>", "has other placeholders"),
            ("Allow", "<translation>&amp;Erlauben</translation>", "has a mnemonic"),
            ("Run gatehouse doctor", "<translation>gatehouse Arzt</translation>", "changes a command or a key"),
        ]:
            message = ElementTree.fromstring(f"<message><source>{source}</source>{translation}</message>")
            self.assertEqual(next(faults(message, 2), None), fault)


if __name__ == "__main__":
    LUPDATE = sys.argv.pop(1)
    unittest.main()
