"""Simulated Gumball players of three ages, who overlook half of the words that they hold."""

from functools import cache

from cards.decks import GUMBALL
from cards.gumball.moves import Young
from cards.gumball.players import GumballPlayers, vocabulary
from cards.words import lexicon

WORDS_KNOWN = {7: 881, 10: 2_743, 40: 10_841}  # by age


@cache
def _most_used_first():
    plain = [entry for entry in lexicon.entries() if entry.kind == "ordinary" and not (entry.unsure or entry.rude)]
    return [entry.word for entry in sorted(plain, key=lambda entry: -entry.usage) if len(entry.word) >= 3]


@cache
def words_known(age, longest):
    return vocabulary([word for word in _most_used_first() if len(word) <= longest][: WORDS_KNOWN[age]])


def family(ages, seed, young=(), kind=GumballPlayers, longest=40):
    players = kind(GUMBALL, len(ages), seed, [], overlook=0.5)
    players.known = [words_known(age, longest) for age in ages]
    for seat in young:
        players.log(Young(seat, on=True))
    return players
