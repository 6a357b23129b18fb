"""The kit as PDFs, and their pages as previews. Safe to call from several threads."""

from collections.abc import Callable, Mapping, Sequence

from printing.drawing.pen import Pen
from printing.errors import PrintError
from printing.options import PrintOptions, Progress
from printing.pages import Page, box, calibration, cards, rules
from printing.paper import PAPERS

__all__ = ["make_pdf", "page_count", "preview_png"]

MIN_PREVIEW = 100  # pixels across
MAX_PREVIEW = 2600

_PAGES: Mapping[str, Callable[[PrintOptions], list[Page]]] = {
    "deck": cards.deck_pages,
    "reference": cards.reference_pages,
    "rules": rules.pages,
    "box": box.pages,
    "calibration": calibration.pages,
    "sampler": cards.sampler_pages,
}


def page_count(options: PrintOptions) -> int:
    """Counts the pages without drawing them. Raises PrintError for a box that is too big for the paper."""
    return len(_PAGES[options.part](options))


def make_pdf(options: PrintOptions, progress: Progress | None = None) -> bytes:
    """Draws the PDF. The same options give the same bytes. `progress(done, total)` is called after each page."""
    return _draw(options, _PAGES[options.part](options), progress)


def preview_png(options: PrintOptions, page: int = 1, width: int = 900) -> bytes:
    """Returns one page, counted from 1, as a PNG `width` pixels wide. Only that page is drawn."""
    from printing.drawing.raster import png, rasterize  # slow to load, and a PDF does without it

    pages = _PAGES[options.part](options)
    if not 1 <= page <= len(pages):
        raise PrintError(f"There is no page {page}. The last page is {len(pages)}.")
    if not MIN_PREVIEW <= width <= MAX_PREVIEW:
        raise PrintError(f"A preview must be from {MIN_PREVIEW} to {MAX_PREVIEW} pixels wide.")
    return png(rasterize(_draw(options, [pages[page - 1]]), 0, width))


def _draw(options: PrintOptions, pages: Sequence[Page], progress: Progress | None = None) -> bytes:
    paper = PAPERS[options.paper]
    subject = "Cardside" if options.part in ("calibration", "sampler") else options.deck.title
    pen = Pen(paper.width, paper.height, f"{subject} {options.part}, {paper.title}", low_ink=options.low_ink)
    pen.prefer("Duplex", f"DuplexFlip{options.flip.title()}Edge" if options.two_sided else "Simplex")
    for done, page in enumerate(pages, 1):
        with pen.page():
            page(pen)
        if progress:
            progress(done, len(pages))
    return pen.finish()
