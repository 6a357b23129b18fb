"""Rulings on a word, a card or a photo, at a table or with none."""
