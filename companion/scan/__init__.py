"""Reads a word, or the top card of a pile, from one photo: picture → codes → cards → row or pile."""

from companion.scan.picture import MAX_BYTES, MAX_PIXELS, BadPhoto
from companion.scan.reading import Reading, ScanWarning
from companion.scan.scanner import scan

__all__ = ["MAX_BYTES", "MAX_PIXELS", "BadPhoto", "Reading", "ScanWarning", "scan"]
