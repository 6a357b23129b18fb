"""How well and how fast photos are read, beside one plain pass of three QR libraries.

    python -m tests.benchmarks.scanning [--seed N] [--photos N] [--outside DIR] [--cache DIR]

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import zxingcpp
from pyzbar import pyzbar

from companion.scan import scan
from tests.benchmarks.scanning_photos import WORD_CONDITIONS, Scene, piles, words

EASY = ("good", "tilted", "glare", "overlapped", "arc", "two-rows", "clutter")
QR = zxingcpp.BarcodeFormat.QRCode
LIBRARIES = {
    "zxing-cpp": lambda grey: [found.text for found in zxingcpp.read_barcodes(grey, QR)],
    "pyzbar": lambda grey: [found.data.decode() for found in pyzbar.decode(grey, [pyzbar.ZBarSymbol.QRCODE])],
    "OpenCV": lambda grey: cv2.QRCodeDetector().detectAndDecodeMulti(grey)[1],
}


@dataclass
class Result:
    scene: Scene
    exact: bool
    warned: bool
    seconds: float
    plain: dict  # library → (whether it saw every card, seconds)


def timed(work, *arguments, **options):
    start = time.process_time()
    return work(*arguments, **options), time.process_time() - start


def measure(scene, cache, libraries=()):
    photo = scene.photo(cache)
    reading, seconds = timed(scan, photo, pile=scene.pile)
    grey = cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_GRAYSCALE)
    plain = {}
    for name in libraries:
        texts, spent = timed(LIBRARIES[name], grey)
        plain[name] = set(scene.truth) <= {text[:-1] for text in texts}, spent
    return Result(scene, scene.is_read(reading.cards), bool(reading.warnings), seconds, plain)


def count(flags):
    flags = list(flags)
    return f"{sum(flags)} of {len(flags)}"


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |")


def milliseconds(seconds):
    return f"{1000 * seconds:.0f} ms"


def by_condition(results):
    row("Condition, 3–12 cards", "Cardside, exact", *(f"{name}, saw every card" for name in LIBRARIES))
    row(*["---"] * (2 + len(LIBRARIES)))
    groups = {name: [result for result in results if result.scene.condition == name] for name in WORD_CONDITIONS}
    for name, group in (groups | {"all": results}).items():
        row(name, count(r.exact for r in group), *(count(r.plain[lib][0] for r in group) for lib in LIBRARIES))
    for name, pick in (("median CPU", statistics.median), ("worst CPU", max)):
        plain = (pick(result.plain[library][1] for result in results) for library in LIBRARIES)
        row(name, *map(milliseconds, (pick(result.seconds for result in results), *plain)))


def targets(whole, blanked, tops, blanked_tops, outside):
    """(case, target, figure, whether it is met)"""

    def share(case, flags, least=0.0, most=1.0):
        goal = f"at least {least:.0%}" if least else f"at most {most:.0%}" if most else "none"
        return case, goal, f"{count(flags)} ({np.mean(flags):.1%})", least <= np.mean(flags) <= most

    def exact(conditions, longest):
        return [r.exact for r in whole if r.scene.condition in conditions and len(r.scene.cards) <= longest]

    def silent(results):
        return [not r.exact and not r.warned for r in results]

    yield share("Exact: 3–10 cards, all but dim and shaky", exact(EASY, 10), least=0.98)
    yield share("Exact: 3–7 cards, dim", exact(["dim"], 7), least=0.9)
    yield share("Exact: all nine conditions, 3–12 cards", exact(WORD_CONDITIONS, 12), least=0.9)
    yield share("Wrong without a warning", silent(whole), most=0)
    yield share("The same, with one card's codes blanked", silent(blanked), most=0)
    yield share("Warnings on right readings", [r.warned for r in whole if r.exact], most=0.05)
    yield share("Top of a pile", [r.exact for r in tops], least=0.95)
    yield share("Wrong top without a warning", silent(tops), most=0)
    yield share("The same, with the top card's codes blanked", silent(blanked_tops), most=0)
    if outside:
        photos = [path for path in sorted(outside.iterdir()) if path.suffix in (".jpg", ".png", ".webp")]
        yield share("A card in photos of other codes", [bool(scan(path.read_bytes()).cards) for path in photos], most=0)
    ratio = statistics.median(r.seconds for r in whole) / statistics.median(r.plain["zxing-cpp"][1] for r in whole)
    yield "Median CPU against a zxing-cpp pass", "at most 5×", f"{ratio:.1f}×", ratio <= 5
    worst = max(r.seconds for r in whole + blanked + tops + blanked_tops)
    yield "Worst CPU of any photo", "under 1 s", milliseconds(worst), worst < 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=2612)
    parser.add_argument("--photos", type=int, default=540, help="of words; as many blanked, and a third as many piles")
    parser.add_argument("--outside", type=Path, help="a folder of photos of other people's QR codes")
    parser.add_argument("--cache", type=Path, help="keep the photos here; empty it when the faces change")
    args = parser.parse_args()
    if args.photos < 18:
        parser.error("every case needs a photo, which takes 18 or more")
    whole = [measure(scene, args.cache, LIBRARIES) for scene in words(args.seed, args.photos)]
    by_condition(whole)
    blanked = [measure(scene, args.cache) for scene in words(args.seed, args.photos, blanked=True)]
    tops, blanked_tops = (
        [measure(scene, args.cache) for scene in piles(args.seed, args.photos // 3, blank)] for blank in (False, True)
    )
    outcomes = list(targets(whole, blanked, tops, blanked_tops, args.outside))
    print()
    row("Case", "Target", "Measured")
    row(*["---"] * 3)
    for case, goal, figure, met in outcomes:
        row(case, goal, figure if met else f"{figure}, MISSED")
    raise SystemExit(not all(met for *_, met in outcomes))


if __name__ == "__main__":
    main()
