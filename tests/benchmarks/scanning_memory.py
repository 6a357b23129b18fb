"""Peak memory and CPU of `cardside scan` on a 50-megapixel photo. Linux only.

python -m tests.benchmarks.scanning_memory [MORE_PHOTOS...]
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pillow_heif
from PIL import Image

from tests.benchmarks.scanning_photos import words

LIMIT = 600  # MB
SLIVER = "one-row.png"
FILES = {
    "plain.jpg": ("RGB", {"quality": 92}),
    "progressive-cmyk.jpg": ("CMYK", {"progressive": True}),
    "alpha.png": ("RGBA", {"compress_level": 1}),
    "lossy.webp": ("RGB", {"method": 0}),
    "lossless.webp": ("RGB", {"lossless": True, "method": 0, "quality": 0}),
    "web.avif": ("RGB", {"quality": 50, "speed": 10, "max_threads": 1}),
    "phone.heic": ("RGB", {"quality": 50, "enc_params": {"preset": "ultrafast"}}),
}


def write_photos(folder):
    """A simulated photo, enlarged."""
    pillow_heif.register_heif_opener()
    small = Image.open(io.BytesIO(list(words(100, 5))[-1].photo()))
    large = small.resize([round(side * 8192 / 1920) for side in small.size], Image.BICUBIC)
    for name, (mode, options) in FILES.items():
        large.convert(mode).save(folder / name, **options)
    Image.new("RGB", (54_000_000, 1), "white").save(folder / SLIVER, compress_level=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("more", nargs="*", type=Path, help="photos of your own")
    more = parser.parse_args().more
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        with ProcessPoolExecutor(1) as pool:  # a child's peak starts from its parent's
            pool.submit(write_photos, Path(folder)).result()
        print("| File | Cards read | Peak memory | CPU, with start-up |\n| --- | --- | --- | --- |")
        for path in [*(Path(folder) / name for name in (*FILES, SLIVER)), *more]:
            command = [sys.executable, "-c", "from companion.cli import main; main()", "scan", "--json", path]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                cards = json.load(process.stdout)["cards"]
                usage = os.wait4(process.pid, 0)[2]
            peak = usage.ru_maxrss * 1024 / 1e6
            print(f"| {path.name} | {len(cards)} | {peak:.0f} MB | {usage.ru_utime + usage.ru_stime:.1f} s |")
            failed |= peak >= LIMIT or not (cards or path.name == SLIVER)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
