"""Gumball's rules as players read them, on a page or on paper."""

from collections.abc import Sequence
from itertools import cycle

from cards.catalogue import Deck
from cards.colors import Color
from cards.guide import ARROW, BACK, CLOCKWISE, PILE, Guide, Line, Piece, Section
from cards.gumball.deck import GumballCard, Kind
from cards.gumball.table import WINNING_WORD, GumballTable, HouseRules
from cards.table import MAX_PLAYERS, MIN_PLAYERS
from cards.words.rule import MIN_LETTERS

_YOUNG = Section(
    "Young players",
    [
        Line("To pass,", "draw 1 as usual. Then put 2 cards with the played ones, and draw 2 new ones."),
        Line("Misspelled it?", "Once a turn, pick it up and have another go, with no card to draw."),
        Line("Stuck?", "Tap Help me on your turn."),
    ],
)


def guide(rules: HouseRules, deck: Deck[GumballCard]) -> Guide:
    """Returns how to play with this deck under these house rules."""
    has_trades = any(card.kind is Kind.TRADE for card in deck.cards)
    return Guide(
        deck.game,
        steps=[_set_up(), _turn(has_trades), _boosts(rules, deck), _winning(deck)],
        details=[_words(rules)],
        rulings=_rulings(has_trades),
        reminder=_reminder(has_trades),
        young=_YOUNG,
    )


def _laid(word: str, colors: Sequence[Color]) -> list[Piece]:
    """Returns a picture of a word whose cards take these colours in turn."""
    return [Piece("letter", letter, color) for letter, color in zip(word, cycle(colors))]


def _set_up() -> Section:
    deal = GumballTable.deal
    players = f"For {MIN_PLAYERS} to {MAX_PLAYERS} players."
    lines = [
        Line(players, f"Deal everyone {deal} cards to keep secret.", [Piece("hand", str(deal))]),
        Line("The rest", "lie face down as the draw pile.", [PILE]),
        Line("Go clockwise,", "starting on the dealer’s left.", [CLOCKWISE]),
    ]
    return Section("Get ready", lines)


def _turn(has_trades: bool) -> Section:
    word = _laid("CAT", [Color.RED, Color.BLUE, Color.GREEN])
    lines = [
        Line("Always draw 1.", "With only 1 card left, your whole turn is to draw 2.", [PILE, ARROW, BACK]),
        Line("Then spell", f"a word of {MIN_LETTERS} letters or more from your hand.", word),
        Line("Or pass,", "and draw 1 more.", [PILE, ARROW, BACK]),
    ]
    if has_trades:
        swap = "Pull that many from a hand, unseen. Give as many back."
        lines.append(Line("Or Give and Take.", swap, [Piece("trade", "2"), ARROW, BACK, BACK]))
    return Section("On your turn", lines)


def _boosts(rules: HouseRules, deck: Deck[GumballCard]) -> Section:
    wild = "and the one colour that helps most." if rules.wild_boosts else "but it cancels the boost."
    lines = [
        Line("All one colour:", "everyone else draws 1.", _laid("TEA", [Color.RED])),
        Line("All five colours:", "everyone else draws 2.", _laid("TRAIN", deck.colors)),
        Line("A wild", f"is any letter that you name, {wild}", [Piece("wild", "?")]),
    ]
    return Section("Colour boosts", lines)


def _winning(deck: Deck[GumballCard]) -> Section:
    last_word = _laid("END", [Color.YELLOW, Color.BLUE, Color.ORANGE])
    lines = [
        Line("Empty your hand", "with one last word.", last_word),
        Line(f"Or spell {WINNING_WORD},", "in any colours, whatever else you hold.", _laid(WINNING_WORD, deck.colors)),
    ]
    return Section("Two ways to win", lines)


def _words(rules: HouseRules) -> Section:
    if rules.proper_nouns:
        allowed = "English words, and well-known places, brands, teams, titles and characters."
        names = "people’s names"
    else:
        allowed = "ordinary English words."
        names = "names of any kind"
    lines = [
        Line("Yes:", allowed),
        Line("No:", f"{names}, initials, abbreviations, bits of words, slang, rude words, noises or other languages."),
        Line("No guessing.", "Nobody may check a word until it is on the table."),
        Line("Not a word?", "Pick it up and draw 1 card. Your turn is over."),
    ]
    if rules.free_retry:
        lines.append(Line("Misspelled it?", "Once a turn, pick it up and try again, with no card to draw."))
    return Section("Which words count?", lines)


def _rulings(has_trades: bool) -> Section:
    lines = [
        Line("One good meaning", "saves a word, so MARK counts. If the referee is unsure, the others decide."),
        Line("Only the bigger boost", "counts, and none for a winning word."),
        Line("Draw pile empty?", "Shuffle the played cards, but not the word being scored."),
    ]
    if has_trades:
        lines.append(
            Line(
                "To Give and Take,", "you both need that many other cards. That card in your hand stops you going out."
            )
        )
    return Section("Our rulings", lines)


def _reminder(has_trades: bool) -> list[Section]:
    turn = [
        Line("Always draw 1 card."),
        Line("Then spell", f"a word of {MIN_LETTERS} or more letters. Not a word? Take it back and draw 1."),
        Line("Or pass,", "and draw 1 more."),
    ]
    if has_trades:
        turn.append(Line("Or Give and Take", "with any player."))
    boosts = [Line("One colour:", "everyone else draws 1."), Line("All five colours:", "everyone else draws 2.")]
    winning = [Line("Empty your hand", f"with one last word, or spell {WINNING_WORD}.")]
    return [Section("Your turn", turn), Section("Boosts", boosts), Section("To win", winning)]
