"""Which size and JPEG quality a phone should shrink its 12-megapixel original to.

python -m tests.benchmarks.scanning_uploads [--seed N] [--photos N]
"""

import argparse
import io
import statistics
from collections import defaultdict

from PIL import Image

from companion.scan import scan
from tests.benchmarks.scanning import count, milliseconds, row, timed
from tests.benchmarks.scanning_photos import words
from tests.support.photos import encoded

CHOICES = [(960, 80), (1280, 80), (1600, 80), (1920, 60), (1920, 80), (1920, 92), (2560, 80)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=500)
    parser.add_argument("--photos", type=int, default=90)
    args = parser.parse_args()
    results = defaultdict(list)
    for scene in words(args.seed, args.photos):
        original = Image.open(io.BytesIO(scene.photo(long_side=4032)))
        for long_side, quality in CHOICES:
            size = [side * long_side // 4032 for side in original.size]
            upload = encoded(original.resize(size, Image.BILINEAR), quality=quality)
            reading, seconds = timed(scan, upload)
            exact = reading.cards == scene.truth
            results[long_side, quality].append((exact, not exact and not reading.warnings, len(upload), seconds))
    row("Long side", "Quality", "Exact", "Wrong without a warning", "Median upload", "Mean CPU")
    row(*["---"] * 6)
    for choice, rows in results.items():
        exact, silent, sizes, seconds = zip(*rows, strict=True)
        kilobytes = f"{statistics.median(sizes) / 1000:.0f} kB"
        row(*choice, count(exact), sum(silent), kilobytes, milliseconds(statistics.mean(seconds)))


if __name__ == "__main__":
    main()
