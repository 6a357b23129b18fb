"""What each of the scanner's rules earns: switches them off in turn, over all three simulators.

    python -m tests.benchmarks.scanning_rules [--surfaces DIR] [--seed N] [--photos N] [--cache DIR]

A photo is scanned again only without those rules that had a say in it.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch

import numpy as np

from companion.scan import scan
from tests.benchmarks.scanning import row
from tests.benchmarks.scanning_photos import piles, words
from tests.benchmarks.scanning_rough import cached
from tests.support.homephoto import homes
from tests.support.photos import face_file
from tests.support.roughphoto import roughs

# Each rule, and its answer when it has nothing to say.
RULES = {
    **dict.fromkeys(("doubts._has_room", "doubts._lies_between", "doubts._hides_borders"), False),
    **dict.fromkeys(("doubts._finger_on_strip", "doubts._border_on_strip", "doubts._finger_on_end"), False),
    **dict.fromkeys(("doubts._unnamed_between", "doubts._guessed_twice"), ()),
    **dict.fromkeys(("doubts._aimed_elsewhere", "doubts._next_lines", "layout.scene.squares_near"), ()),
    **dict.fromkeys(("word._may_be_two", "word._may_go_on", "pile._is_the_only_pile"), False),
    "layout.scene.may_be_played": False,
    "layout.surface.Area.hand": np.zeros(0),
    "layout.surface._has_straight_side": True,
}
OUTCOMES = ("exact", "wrong without a warning", "warnings on right readings")


def outcome(photo, is_read, options):
    reading = scan(photo, **options)
    exact, warned = is_read(reading.cards), bool(reading.warnings)
    return Counter(dict(zip(OUTCOMES, (exact, not exact and not warned, exact and warned), strict=True)))


def noting(name, spoke):
    rule, silence = resolve_name(f"companion.scan.{name}"), RULES[name]

    def noted(*arguments):
        answer = rule(*arguments)
        answer = list(answer) if isinstance(answer, Iterator) else answer
        if answer != silence if isinstance(silence, bool) else len(answer):
            spoke.add(name)
        return answer

    return patch(f"companion.scan.{name}", noted)


def changes(photo, is_read, options):
    """For each rule that had a say in this photo, how its outcome changes without it."""
    spoke = set()
    with ExitStack() as stack:
        for name in RULES:
            stack.enter_context(noting(name, spoke))
        usual = outcome(photo, is_read, options)
    for name in spoke:
        with patch(f"companion.scan.{name}", return_value=RULES[name]):
            without = outcome(photo, is_read, options)
        yield name, {"photos": 1} | {key: without[key] - usual[key] for key in OUTCOMES}


def cases(args):
    for blanked in (False, True):
        for scene in (*words(args.seed, 9 * args.photos, blanked), *piles(args.seed, 3 * args.photos, blanked)):
            yield scene.photo(args.cache), scene.is_read, {"pile": scene.pile}
    for scenes, source in ((roughs, face_file), (homes, args.surfaces)):
        for scene in scenes(args.seed, args.photos):
            photo = cached(scene, partial(scene.photo, source), args.cache)
            yield photo, scene.is_read, {"pile": scene.pile, "played": scene.played}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--surfaces", type=Path, help="photographs of tables, as JPEG; without them, generated wood")
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--photos", type=int, default=6, help="of each kind")
    parser.add_argument("--cache", type=Path, help="keep the photos here; empty it when the faces change")
    totals = {name: Counter() for name in RULES}
    for case in cases(parser.parse_args()):
        for name, change in changes(*case):
            totals[name].update(change)
    row("Without", "Photos that it had a say in", *OUTCOMES)
    row(*["---"] * 5)
    for name, total in totals.items():
        row(name, total["photos"], *(f"{total[key]:+}" for key in OUTCOMES))


if __name__ == "__main__":
    main()
