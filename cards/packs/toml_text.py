"""Parses TOML, and finds the line that a mistake is on."""

import re
import tomllib
from typing import Any

from cards.packs.fields import BadPack, Mistake, Path, visible

NOT_A_PACK = "That is not a pack. A pack is a TOML file saved as plain text, or a zip with one inside."

_HEADER = re.compile(r"\s*\[\[?\s*\"?(\w+)\"?(\.\w+)?\s*\]")
_FIXES = {  # by what the line holds
    r"^[^\"]*[“”‘’]": 'Use straight quotes (") round text, not curly ones.',
    r"^```": "Take out the lines of backticks round it.",
    r"\\": "Write / between folders, not \\.",
    r'^[^"]*("[^"]*"[^"]*)*"[^"]*$': 'A closing quote (") is missing.',
    r"^\s*\[\w+\]\s*$": "Each card starts with double brackets: [[rumblers]] or [[rainbows]].",
    r"^\s*\w+\s*:": "Write = between a name and its value, not a colon.",
    r"=\s*(?!true|false)[^\W\d]": 'Put text in quotes, as in: name = "Wizard"',
    r"\}\s*\{|[\"\d]\s+\w+\s*=": "A comma is missing.",
}


def parse(text: str) -> dict[str, Any]:
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadPack(NOT_A_PACK)
    if text.startswith('{"'):
        raise BadPack("That is not a pack. If it is a saved game, use “Import a table” on the home page.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadPack(_explained(error, text)) from None


def _explained(error: Exception, text: str) -> Mistake:
    """Return tomllib's complaint as a mistake, with its line and a likely fix."""
    lines = text.rstrip().split("\n")
    found = re.search(r" \(at line (\d+)", str(error))
    number = min(int(found[1]), len(lines)) if found else len(lines)
    trouble = "Nested too deeply" if isinstance(error, RecursionError) else str(error).partition(" (at ")[0]
    fix = next((fix for sign, fix in _FIXES.items() if re.search(sign, lines[number - 1][:300])), None)
    if trouble.startswith("Cannot overwrite") and not fix:
        fix = "This is given twice. Is a [[rumblers]] line missing above it?"
    fix = fix or "Check its quotes, commas and brackets, and those of the line above."
    return Mistake(f"This is not TOML ({visible(trouble[:80]).lower()}). {fix}", line=number)


def line_of(path: Path, text: str) -> int | None:
    """Return the line that a field is on, or else where its card starts. tomllib keeps no positions."""
    lines = text.lower().split("\n")
    headers = [(at, match[1]) for at, line in enumerate(lines) if (match := _HEADER.match(line)) and not match[2]]
    steps = list(path)
    found = None
    # A path such as ("rumblers", 1, …) starts at the second [[rumblers]] line, and ends at the next header.
    if steps and (sections := [at for at, name in headers if name == steps[0]]):
        steps.pop(0)
        index = int(steps.pop(0)) if steps and isinstance(steps[0], int) else 0
        found = sections[min(index, len(sections) - 1)]
    end = next((at for at, _ in headers if found is None or at > found), len(lines))
    for step in steps:
        at = _line_of_step(step, lines, range(found or 0, end))
        if at is None:
            break
        found = at
    return None if found is None else found + 1


def _line_of_step(step: str | int, lines: list[str], within: range) -> int | None:
    """Return the index of the line that sets a key, or that opens the table with this number in a list."""
    if isinstance(step, int):
        sign = r"\{|\[\[\w+\.\w+"
        passed_over = step
    else:
        sign = rf"\b{re.escape(step)}\"?\s*=|\.{re.escape(step)}\]"
        passed_over = 0
    places = [at for at in within for _ in re.finditer(sign, lines[at].partition("#")[0])]
    return places[passed_over] if passed_over < len(places) else None
