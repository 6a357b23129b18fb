"""The modules of a card's QR code. The scanner matches photos against these, so they must never change."""

from functools import lru_cache
from itertools import groupby

import qrcode


@lru_cache(maxsize=1024)  # room for every code of every deck
def modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Returns rows from the top, True for black, with no margin: version 1, error correction H, qrcode's own mask."""
    symbol = qrcode.QRCode(version=1, error_correction=qrcode.ERROR_CORRECT_H, border=0)
    symbol.add_data(text)
    symbol.make(fit=False)
    return tuple(tuple(bool(module) for module in row) for row in symbol.get_matrix())


def outline(text: str) -> str:
    """Returns a code's black modules as one shape of PDF rectangles, so that no viewer shows seams between them."""
    runs = []
    for y, row in enumerate(modules(text)):
        x = 0
        for black, run in groupby(row):
            length = len(list(run))
            if black:
                runs.append(f"{x} {y} {length} 1 re ")
            x += length
    return "".join(runs)
