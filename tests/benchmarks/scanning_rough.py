"""How well untidy tables are read: fans, shadows, gaps, arcs, earlier words, poor prints, mirrors and hands.

    python -m tests.benchmarks.scanning_rough [--seed N] [--photos N] [--cache DIR]

Exits with 1 if a target is missed.
"""

import argparse
import statistics
from dataclasses import dataclass
from pathlib import Path

from companion.scan import scan
from tests.benchmarks.scanning import count, milliseconds, row, timed
from tests.support.photos import face_file
from tests.support.roughphoto import HIDDEN, READABLE, roughs


@dataclass
class Result:
    kind: str
    exact: bool
    warned: bool
    seconds: float

    @property
    def silent(self):
        return not self.exact and not self.warned


def cached(scene, render, cache):
    """The scene's photo, from the folder `cache` if it has been rendered before."""
    if not cache:
        return render()
    path = cache / f"{scene.kind}-{scene.seed}.jpg"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_bytes(render())
    return path.read_bytes()


def measure(scene, cache):
    photo = cached(scene, lambda: scene.photo(face_file), cache)
    reading, seconds = timed(scan, photo, pile=scene.pile, game=scene.game, played=scene.played)
    return Result(scene.kind, scene.is_read(reading.cards), bool(reading.warnings), seconds)


def report(name, results):
    times = [result.seconds for result in results]
    warned = count(result.warned for result in results if result.exact)
    cpu = map(milliseconds, (statistics.median(times), max(times)))
    row(name, count(result.exact for result in results), sum(result.silent for result in results), warned, *cpu)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1225)
    parser.add_argument("--photos", type=int, default=30, help="of each kind")
    parser.add_argument("--cache", type=Path, help="keep the photos here; empty it when the faces change")
    args = parser.parse_args()
    results = [measure(scene, args.cache) for scene in roughs(args.seed, max(1, args.photos))]
    readable = [result for result in results if result.kind in READABLE]
    row("Kind", "Exact", "Wrong without a warning", "Warnings on right readings", "Median CPU", "Worst CPU")
    row(*["---"] * 6)
    for kind in (*READABLE, None, *HIDDEN):
        report(kind or "all of those", [result for result in results if result.kind == kind] or readable)
    right = [result for result in readable if result.exact]
    met = len(right) >= 0.92 * len(readable) and sum(result.warned for result in right) <= 0.08 * len(right)
    raise SystemExit(not met or any(result.silent for result in results))


if __name__ == "__main__":
    main()
