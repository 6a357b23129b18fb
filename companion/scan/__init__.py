"""Reads a word, the top card of a pile or a whole spread from one picture. It remembers nothing.

`picture` decodes the photo, `codes` makes one pass with a QR reader, and `layout` places those cards on the table.
`word` or `pile` picks the ones that are meant, and `doubts` asks `layout.signs` whether part of another card shows
where the next would lie. If not, the scan is done. Otherwise `layout.scene` looks closer at just those spots, a bounded
number of times: `search` and `symbols` name codes too blurred to decode, and `corners` reads covered cards by their
indexes. A doubt that is left becomes a warning.

It relies on a face's codes, its white border and Gumball's indexes, but not on its art or its real size. It needs only
numpy and qrcode, apart from a `picture.Decoder`, which a browser supplies for itself.
"""

from companion.scan.picture import MAX_BYTES, MAX_PIXELS, BadPhoto
from companion.scan.reading import Reading, ScanWarning
from companion.scan.scanner import scan, scan_pixels, scan_spread

__all__ = ["MAX_BYTES", "MAX_PIXELS", "BadPhoto", "Reading", "ScanWarning", "scan", "scan_pixels", "scan_spread"]
