import io
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cards.decks import DECKS
from printing.options import MEASURING, PARTS, READY_MADE, PrintError, PrintOptions
from printing.pdf import make_pdf, page_count, preview_png
from tests.printing.paper import codes_of, page_sizes, page_texts, pdf_of, read_codes, render

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize("part", PARTS)
def test_files_are_small_vector_pdfs_with_their_fonts_and_ask_not_to_be_scaled(game, part):
    options = PrintOptions(game, part, paper="a4", backs=True)
    pdf = pdf_of(options)
    assert len(pdf) < 1_000_000
    assert b"/Subtype /Image" not in pdf
    assert len(re.findall(rb"/Type /Font\b", pdf)) == pdf.count(b"/FontFile2") > 0
    assert b"/PrintScaling /None" in pdf
    assert len(page_sizes(pdf)) == page_count(options)


def test_another_process_writes_the_same_bytes():
    options = PrintOptions("rumble", paper="a4", backs=True, only=("unicorn", "red ninja"))
    script = (
        "import sys; from printing.options import PrintOptions; from printing.pdf import make_pdf;"
        f"sys.stdout.buffer.write(make_pdf({options!r}))"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, env=elsewhere, cwd=ROOT)
    assert other.stdout == make_pdf(options)


READY = [
    pytest.param(options, id=options.filename, marks=[pytest.mark.slow] if place else [])
    for kind in READY_MADE.values()
    for place, options in enumerate(kind)
]


@pytest.mark.parametrize("options", READY)
def test_the_ready_made_pdfs_are_current(options):
    """Compared as they look and read, since the bytes change with the compressor and the library."""
    kept, fresh = (ROOT / "output" / options.filename).read_bytes(), pdf_of(options)
    advice = "delete output/*.pdf, and start cardside to write them again"
    assert page_texts(kept) == page_texts(fresh), advice
    if kept != fresh:
        for index in range(page_count(options)):
            old, new = (np.asarray(render(pdf, index, 3), np.int16) for pdf in (kept, fresh))
            assert old.shape == new.shape, advice
            changed = np.abs(old - new).max(axis=2) > 3
            assert changed.sum() < 20, advice


@pytest.mark.parametrize(
    ("kind", "pages", "reference_cards"), [("gumball", 14, 5), ("mini", 8, 0), ("rumble", 11, 0), ("counting", 21, 0)]
)
def test_a_ready_made_deck_fills_spare_slots_with_reference_cards_and_ends_with_its_rules(kind, pages, reference_cards):
    options = READY_MADE[kind][0]
    *cards, last = page_texts(pdf_of(options))
    assert [last] == page_texts(pdf_of(PrintOptions(options.game, "rules")))
    assert len(cards) + 1 == pages
    assert f"page 1 of {pages}" in cards[0]
    assert " ".join(cards).count("YOUR TURN") == reference_cards


def test_progress_counts_the_pages():
    calls = []
    make_pdf(PrintOptions("rumble", backs=True, only=("unicorn",)), lambda *call: calls.append(call))
    assert calls == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_a_preview_shows_the_page_asked_for():
    options = PrintOptions("gumball", paper="a4")
    picture = Image.open(io.BytesIO(preview_png(options, page=13, width=840)))
    assert (picture.format, picture.size) == ("PNG", (840, 1188))
    assert sorted(code.text for code in read_codes(picture)) == codes_of(options.cards[108:])


@pytest.mark.parametrize(
    ("request_", "cause"),
    [({"page": 0}, "no page 0"), ({"page": 14}, "last page is 13"), ({"width": 10**6}, "pixels wide")],
)
def test_an_impossible_preview_is_refused(request_, cause):
    with pytest.raises(PrintError, match=cause):
        preview_png(PrintOptions("gumball"), **request_)


@pytest.mark.slow
def test_threads_get_the_same_results_as_one_caller():
    def work(options):
        return make_pdf(options), preview_png(options, width=200)

    jobs = [PrintOptions(game, part) for game in DECKS for part in ("rules", "reference", "box")]
    alone = [work(job) for job in jobs]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(work, jobs * 2)) == alone * 2
    finally:
        sys.setswitchinterval(interval)


def test_the_manual_and_the_page_agree_on_how_to_measure():
    assert MEASURING in (ROOT / "docs" / "printing.md").read_text("utf-8")


def test_a_reprint_with_backs_is_named_for_both_and_reports_each_side():
    options, reports = PrintOptions("rumble", paper="a4", backs=True, only=("blue ninja",)), []
    make_pdf(options, progress=lambda done, total: reports.append((done, total)))
    assert (options.filename, page_count(options)) == ("rumble-a4-backs-reprint.pdf", 2)
    assert reports == [(1, 2), (2, 2)]
