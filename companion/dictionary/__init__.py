"""Gumball's words as players meet them: meanings, look-ups, hints and the sheet to keep."""
