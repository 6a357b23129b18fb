"""How well home-made cards are read on real surfaces: thin, curled and low-ink paper, fingertips, strays and tilts.

    python -m tests.benchmarks.scanning_home [--surfaces DIR] [--seed N] [--photos N] [--cache DIR]

Exits with 1 if a target is missed.
"""

import argparse
import statistics
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from companion.scan import scan
from tests.benchmarks.scanning import LIBRARIES, row, timed
from tests.benchmarks.scanning_rough import Result, cached, report
from tests.support.homephoto import HIDDEN, PILES, WORDS, homes


def measure(scene, surfaces, cache):
    """The result, and the seconds that one plain pass of zxing-cpp takes."""
    photo = cached(scene, partial(scene.photo, surfaces), cache)
    reading, seconds = timed(scan, photo, pile=scene.pile, game=scene.game)
    _, plain = timed(LIBRARIES["zxing-cpp"], cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_GRAYSCALE))
    return Result(scene.kind, scene.is_read(reading.cards), bool(reading.warnings), seconds), plain


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--surfaces", type=Path, help="photographs of tables, as JPEG; without them, generated wood")
    parser.add_argument("--seed", type=int, default=2212)
    parser.add_argument("--photos", type=int, default=20, help="of each kind")
    parser.add_argument("--cache", type=Path, help="keep the photos here; empty it when the faces change")
    args = parser.parse_args()
    measured = [measure(scene, args.surfaces, args.cache) for scene in homes(args.seed, max(1, args.photos))]
    results = [result for result, _ in measured]
    words, piles = ([result for result in results if result.kind in kinds] for kinds in (WORDS, PILES))
    row("Kind", "Exact", "Wrong without a warning", "Warnings on right readings", "Median CPU", "Worst CPU")
    row(*["---"] * 6)
    for kind in (*WORDS, *PILES, *HIDDEN):
        report(kind, [result for result in results if result.kind == kind])
    report("all words", words)
    report("all piles", piles)
    times = [(result.seconds, plain) for result, plain in measured if result.kind not in HIDDEN]
    ours, plain = map(statistics.median, zip(*times, strict=True))
    print(f"\nMedian CPU of words and piles against a zxing-cpp pass: {ours / plain:.1f}×")
    right = [result for result in words if result.exact]
    exact = len(right) >= 0.98 * len(words) and sum(result.exact for result in piles) >= 0.97 * len(piles)
    quiet = sum(result.warned for result in right) <= 0.05 * len(right)
    raise SystemExit(not (exact and quiet and ours <= 3 * plain) or any(result.silent for result in results))


if __name__ == "__main__":
    main()
