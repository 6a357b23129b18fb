"""Picks real Gumball cards that spell a word."""

from cards.decks import GUMBALL, Kind


def ids_for(word, colors=(), used=()):
    """`*` is a wild. `colors` go with the letters in order; `used` cards are left alone."""
    ids = []
    for at, letter in enumerate(word):
        ids.append(
            next(
                card.id
                for card in GUMBALL.cards
                if (card.kind is Kind.WILD if letter == "*" else card.letter == letter)
                and (letter == "*" or at >= len(colors) or card.color == colors[at])
                and card.id not in (*ids, *used)
            )
        )
    return ids
