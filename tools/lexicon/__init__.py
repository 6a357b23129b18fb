"""Rebuilds the lexicon from SCOWL, WordNet and our own lists: `python -m tools.lexicon`."""
