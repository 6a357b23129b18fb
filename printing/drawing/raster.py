"""PDF pages as pixels."""

import io
import threading
from contextlib import closing

import pypdfium2
from PIL import Image

_PDFIUM = threading.Lock()  # it crashes if two threads are inside it, even with different documents


def rasterize(pdf: bytes, index: int, width: int) -> Image.Image:
    """Returns one page as an RGB picture, `width` pixels wide."""
    # Everything is closed under the lock: the garbage collector would do it from any thread.
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
        # The hair off the scale stops a rounding error from adding a row or column of pixels.
        with closing(page.render(scale=width / page.get_width() * (1 - 1e-6), rev_byteorder=True)) as bitmap:
            picture: Image.Image = bitmap.to_pil().copy()
        return picture


def png(picture: Image.Image, dpi: int | None = None) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi) if dpi else None, compress_level=3)  # higher levels take twice as long
    return file.getvalue()
