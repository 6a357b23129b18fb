"""What a deck costs to make and to print: CPU time against a bare sheet of its codes, file size and ink.

python -m tests.benchmarks.printing [--runs N]
"""

import argparse
import io
import statistics
import subprocess
import sys
import time

from reportlab import rl_config
from reportlab.lib.pagesizes import letter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.codes import CARD_HEIGHT, CARD_WIDTH, CODE_MODULES, Corner, code_square, code_text
from cards.decks import DECKS
from printing.qr import outline


def bare_sheet(game):
    """Only the codes, 3 × 3 to a page, encoded, merged into runs and compressed just as the deck's are."""
    rl_config.useA85 = False
    deck, file = DECKS[game], io.BytesIO()
    canvas = Canvas(file, letter)
    for index, card in enumerate(deck.cards):
        if index and index % 9 == 0:
            canvas.showPage()
        for corner in Corner:
            square = code_square(deck, corner)
            left = (12.7 + index % 3 * CARD_WIDTH + square.left) * mm
            top = letter[1] - (6.35 + index % 9 // 3 * CARD_HEIGHT + square.top) * mm
            size = square.size * mm / CODE_MODULES
            canvas.addLiteral(
                f"q {size:.4f} 0 0 {-size:.4f} {left:.3f} {top:.3f} cm {outline(code_text(card, corner))}f Q"
            )
    canvas.save()
    return file.getvalue()


def full_art(game):
    # Loading the fonts and the SVG library is part of the cost.
    from printing.options import PrintOptions
    from printing.pdf import make_pdf

    return make_pdf(PrintOptions(game, paper="letter"))


MAKERS = {"bare": bare_sheet, "full": full_art}


def measure(maker, game):
    """CPU seconds and bytes, in a new process so that no cache is warm."""
    command = [sys.executable, "-m", "tests.benchmarks.printing", "--once", maker, game]
    seconds, size = subprocess.run(command, capture_output=True, check=True, text=True).stdout.split()
    return float(seconds), int(size)


def ink_used(options):
    """Sheets' worth of solid ink, on a black-and-white printer and on a colour one."""
    from printing.drawing.raster import rasterize
    from printing.pdf import make_pdf, page_count
    from tests.support.vision import ink

    pdf = make_pdf(options)
    return sum(ink(rasterize(pdf, index, 1275)) for index in range(page_count(options)))


def print_ink_table():
    from printing.options import READY_MADE
    from printing.pdf import page_count

    print("\n| PDF | Pages | Ink, black-and-white | Ink, colour | Low ink, black-and-white | Low ink, colour |")
    print("|---|---|---|---|---|---|")
    for kind in READY_MADE.values():
        full, low = (options for options in kind if options.paper == "letter")
        used = ink_used(full)
        shares = ink_used(low) / used
        print("| {} | {} | {:.1f} | {:.1f} | {:.0%} | {:.0%} |".format(full.filename, page_count(full), *used, *shares))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, 26), default=5, metavar="N")
    parser.add_argument("--once", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.once:
        maker, game = arguments.once
        start = time.process_time()
        pdf = MAKERS[maker](game)
        print(time.process_time() - start, len(pdf))
        return
    print("| Deck | Bare codes | Full art | Ratio (range) | File |")
    print("|---|---|---|---|---|")
    for game, deck in DECKS.items():
        runs = [[measure(maker, game) for maker in MAKERS] for _ in range(arguments.runs)]
        bare, full = (statistics.median(seconds for seconds, _ in column) for column in zip(*runs, strict=True))
        ratios = [art / codes for (codes, _), (art, _) in runs]
        print(
            f"| {deck.title} | {bare:.2f} s | {full:.2f} s | {full / bare:.2f} ({min(ratios):.2f}–{max(ratios):.2f}) "
            f"| {runs[0][1][1] / 1000:.0f} kB |"
        )
    print_ink_table()


if __name__ == "__main__":
    main()
