"""Rebuilds the word table from SCOWL, WordNet and our own lists: `python -m cards.words.rebuild`."""
