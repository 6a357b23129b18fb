"""Packs as files: those that ship, those in a data folder, and their pictures."""

from cards.packs.fields import BadPack
from companion.packs.bundle import open_pack
from companion.packs.shelf import Shelf

__all__ = ["BadPack", "Shelf", "open_pack"]
