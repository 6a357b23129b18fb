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
        lines, found = text.rstrip().split("\n"), re.search(r" \(at line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        trouble = "Nested too deeply" if isinstance(error, RecursionError) else str(error).partition(" (at ")[0]
        fix = next((fix for sign, fix in _FIXES.items() if re.search(sign, lines[number - 1][:300])), None)
        if trouble.startswith("Cannot overwrite") and not fix:
            fix = "This is given twice. Is a [[rumblers]] line missing above it?"
        fix = fix or "Check its quotes, commas and brackets, and those of the line above."
        raise BadPack(Mistake(f"This is not TOML ({visible(trouble[:80]).lower()}). {fix}", line=number)) from None


def line_of(path: Path, text: str) -> int | None:
    """The line that a field is on, or else where its card starts. tomllib keeps no positions."""
    lines = [line.lower() for line in text.split("\n")]
    headers = [(at, match[1]) for at, line in enumerate(lines) if (match := _HEADER.match(line)) and not match[2]]
    found, start, steps = None, 0, list(path)
    if steps and (own := [at for at, name in headers if name == steps[0]]):
        index = steps.pop(1) if len(steps) > 1 and isinstance(steps[1], int) else 0
        found = start = own[min(int(index), len(own) - 1)]
        del steps[0]
    end = next((at for at, _ in headers if found is None or at > start), len(lines))
    for step in steps:
        sign = r"\{|\[\[\w+\.\w+" if isinstance(step, int) else rf"\b{re.escape(step)}\"?\s*=|\.{re.escape(step)}\]"
        places = [at for at in range(start, end) for _ in re.finditer(sign, lines[at].partition("#")[0])]
        if not (places := places[step if isinstance(step, int) else 0 :]):
            break
        found = start = places[0]
    return None if found is None else found + 1
