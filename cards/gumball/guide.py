"""Gumball's rules as players read them, on a page or on paper."""

from itertools import cycle

from cards.catalogue import Deck
from cards.colors import Color
from cards.engine import Guide, Line, Section
from cards.gumball.deck import GumballCard, Kind
from cards.gumball.table import WINNING_WORD, GumballTable, HouseRules
from cards.table import MAX_PLAYERS, MIN_PLAYERS
from cards.words.rule import MIN_LETTERS


def guide(rules: HouseRules, deck: Deck[GumballCard]) -> Guide:
    trades = any(card.kind is Kind.TRADE for card in deck.cards)
    ready = Line(
        f"For {MIN_PLAYERS} to {MAX_PLAYERS} players.",
        f"Shuffle, and deal everyone {GumballTable.deal} cards to keep secret. The rest lie face down as the draw "
        "pile. The player on the dealer’s left starts, and play goes clockwise.",
    )
    trade = Line(
        "Give and Take.",
        "Discard that card and name a player. Pull as many of their cards as it says, without looking, and hand back "
        "as many of your own.",
        "C",
    )
    turn = [
        Line("Always draw 1 card first.", "Then choose one:"),
        Line("Spell.", f"Lay down one word of {MIN_LETTERS} letters or more, all from your own hand.", "A"),
        Line("Pass.", "Draw 1 more card.", "B"),
        *([trade] if trades else []),
        Line("Down to 1 card?", "Draw 2, and that is your whole turn."),
        Line("Draw pile empty?", "Shuffle the played cards to make a new one."),
    ]
    names = "well-known places, brands, teams, titles and characters"
    words = [
        Line("Yes:", f"ordinary English words{f', and {names}' if rules.proper_nouns else ''}."),
        Line(
            "No:",
            f"{'people’s names' if rules.proper_nouns else 'names of any kind'}, initials, abbreviations, bits of "
            "words, slang, rude words, noises or other languages.",
        ),
        Line("No guessing.", "Nobody may check a word until it is on the table."),
        Line("Not a word?", "Pick it up again and draw 1 card. Your turn is over."),
    ]
    if rules.free_retry:
        words.append(Line("Misspelled it?", "Once a turn, pick it up and try again, with no card to draw."))
    wild = "It also counts as the one colour that helps most." if rules.wild_boosts else "It cancels the boost."
    boosts = [
        Line("All one colour:", "everyone else draws 1.", tiles=[(letter, Color.RED) for letter in "TEA"]),
        Line("All five colours:", "everyone else draws 2.", tiles=list(zip("TRAIN", deck.colors, strict=True))),
        Line("A wild", f"is any letter: say which as you play it. {wild}"),
    ]
    winning = [
        Line("Empty your hand", "by spelling a word.", "1"),
        Line(
            f"Spell {WINNING_WORD}",
            "in any colours. You win at once, whatever else you hold.",
            "2",
            list(zip(WINNING_WORD, cycle(deck.colors))),
        ),
    ]
    sections = [
        Section("Get ready", [ready]),
        Section("On your turn", turn),
        Section("Which words count?", words),
        Section("Colour boosts", boosts),
        Section("Two ways to win", winning),
    ]
    return Guide(sections, Section("Our rulings", _rulings(trades)), _reminder(trades))


def _rulings(trades: bool) -> list[Line]:
    swaps = [
        Line("To swap,", "you both need that many other cards. Nobody can refuse, or hand back what they just pulled."),
        Line(
            "A Give and Take card", f"left in your hand stops you going out. {WINNING_WORD} wins even after your swap."
        ),
    ]
    return [
        Line(
            "One good meaning saves a word:", "MARK and ROSE count. So do plurals, repeats and both spellings of GREY."
        ),
        Line("No hyphens,", "apostrophes or two-word names. A two-letter word fails."),
        Line("If the judge is unsure,", "the other players decide. They can overrule any verdict until the next move."),
        Line("You get only the bigger boost,", "and none for a winning word."),
        *(swaps if trades else []),
        Line("The word being scored", "stays out of a shuffle. With nothing to shuffle, skip the draw."),
        Line("You may pass", "while holding a word, but never throw a card away. Anyone may count your cards."),
    ]


def _reminder(trades: bool) -> list[Section]:
    turn = [
        Line("Draw 1 card.", "Then do one of these:"),
        Line("Spell", f"a word of {MIN_LETTERS} or more letters. Not a word? Take it back and draw 1.", "A"),
        Line("Pass", "and draw 1 more.", "B"),
    ]
    if trades:
        turn.append(Line("Give and Take", "with any player.", "C"))
    boosts = [Line("One colour:", "everyone else draws 1."), Line("All five colours:", "everyone else draws 2.")]
    winning = Line("", f"Use all your cards in one last word, or spell {WINNING_WORD}.")
    return [Section("Your turn", turn), Section("Boosts", boosts), Section("To win", [winning])]
