"""Gumball's events in words."""

from collections.abc import Sequence
from dataclasses import asdict

from cards import stories
from cards.events import CaughtUp, Dealt, Event, Fixed, RanOut, Won
from cards.gumball.events import Boosted, Forgot, Laid, Overruled, Passed, Remembered, Settled, Spelled, Traded
from cards.gumball.table import GumballTable
from cards.gumball.tiles import Boost
from cards.phrases import count
from cards.stories import Story, every, first
from cards.table import Seat

_BOOSTS = {Boost.ONE_COLOR: "One-colour boost!", Boost.FIVE_COLOR: "Five-colour boost!"}


def tell(table: GumballTable, events: Sequence[Event]) -> Story:
    match events[0]:
        case Dealt() as dealt:
            return stories.tell_deal(table, dealt)
        case Fixed() as fixed:
            dropped = table.pending and fixed.turn != table.turn
            return stories.tell_fix(table, fixed, ["The waiting word was taken back."] if dropped else [], "boost")
        case CaughtUp():
            turns = [_missed(table, event) for event in events if isinstance(event, Passed | Traded | Spelled)]
            return stories.tell_catch_up(turns, _pile_news(events))
        case Forgot(word) if len(events) == 1:
            return Story("forget", f"removing {word}", f"{word} is no longer a house word")
        case Passed(seat):
            return _tell_pass(table, seat, events)
    if traded := first(Traded, events):
        return _tell_trade(table, traded, events)
    laid = first(Laid, events) or table.pending or (table.ruling and table.ruling.laid)
    assert laid, "every other move is about a word"
    return _tell_word(table, laid, events)


def describe(laid: Laid) -> dict[str, object]:
    """A word and the judge's view of it, as phones get them."""
    return {
        "seat": laid.seat,
        "word": None if laid.rude else laid.word,
        "tiles": [] if laid.rude else [asdict(tile) for tile in laid.tiles],
        "verdict": laid.verdict,
        "lean": laid.lean,
        "reason": laid.reason,
        "explanation": laid.explanation,
        "suggestion": laid.suggestion,
    }


def highlights(table: GumballTable, events: Sequence[Event]) -> list[str]:
    words: list[tuple[Laid, bool]] = []  # each word that stood, and whether it boosted
    laid = None
    for event in events:
        if isinstance(event, Laid):
            laid = event
        elif event == Settled(stands=True) and laid:
            words.append((laid, False))
        elif isinstance(event, Boosted):
            words[-1] = (words[-1][0], True)
        elif isinstance(event, Overruled) and words and words[-1][0] is laid:
            words.pop()
    polite = [word for word, _ in words if not word.rude]
    if not polite:
        return []
    longest = max(polite, key=lambda word: len(word.tiles))
    return [
        f"Longest word: {longest.word}, by {table.players[longest.seat]}",
        *stories.most(table, "Most words", (word.seat for word, _ in words)),
        *stories.most(table, "Most boosts", (word.seat for word, boosted in words if boosted)),
        f"Cards spelled in all: {sum(len(word.tiles) for word, _ in words)}",
    ]


def _tell_word(table: GumballTable, laid: Laid, events: Sequence[Event]) -> Story:
    name, word = table.players[laid.seat], "word" if laid.rude else laid.word
    settled, boosted, voted = first(Settled, events), first(Boosted, events), laid not in events
    facts = describe(laid) | {"stands": settled and settled.stands, "boost": boosted and boosted.boost}
    if settled is None:
        return Story("word", f"{name}’s {word}", f"Does {name}’s {word} count?", [laid.explanation], facts=facts)
    details = [f"{word} is now a house word." for _ in every(Remembered, events)] if voted else [laid.explanation]
    if laid.suggestion and not settled.stands:
        details.append(f"Did you mean {laid.suggestion}?")
    orders = _put_back(table) if first(Overruled, events) else []
    if boosted:
        orders.append(_BOOSTS[boosted.boost])
    if not settled.stands:
        orders.append("Take the word back.")
    orders += [*stories.who_draws(table, laid.seat, events), *_pile_news(events)]
    details += [f"{name} wins!" for _ in every(Won, events)]
    if voted:
        headline = f"The table {'allowed' if settled.stands else 'rejected'} {name}’s {word}"
        return Story("vote", "the vote", headline, details, orders, facts)
    headline = f"{name}’s {word} {'counts' if settled.stands else 'does not count'}"
    return Story("word", f"{name}’s {word}", headline, details, orders, facts)


def _put_back(table: GumballTable) -> list[str]:
    """What to put back on the real table when a verdict is overruled."""
    assert table.ruling
    if not table.ruling.stands:
        return ["Put the penalty card back, and lay the word down again."]
    other = table.after(table.ruling.laid.seat)
    boosted = table.hands[other] > table.ruling.before.hands[other]
    return ["The boost is off: put those cards back."] if boosted else []


def _tell_pass(table: GumballTable, seat: Seat, events: Sequence[Event]) -> Story:
    name, recovering = table.players[seat], table.recovering(seat)
    headline = f"{name} recovered" if recovering else f"{name} passed"
    if first(RanOut, events):
        return Story("pass", f"{name}’s pass", headline, orders=_pile_news(events))
    orders = [] if recovering else [f"{name} draws 1 more."]
    return Story("pass", f"{name}’s pass", headline, ["That is 2 cards drawn in all."], [*orders, *_pile_news(events)])


def _tell_trade(table: GumballTable, traded: Traded, events: Sequence[Event]) -> Story:
    name = table.players[traded.seat]
    cards = count(traded.strength) if traded.strength else "cards"
    target = "" if traded.target is None else f" with {table.players[traded.target]}"
    details = [f"Swap {cards}{target}. The counts stay as they were."]
    return Story("trade", f"{name}’s swap", f"{name} played Give and Take", details, _pile_news(events))


def _missed(table: GumballTable, event: Passed | Traded | Spelled) -> str:
    name = table.players[event.seat]
    if isinstance(event, Spelled):
        return f"{name} played {event.letters} letters."
    return f"{name} passed." if isinstance(event, Passed) else f"{name} played Give and Take."


def _pile_news(events: Sequence[Event]) -> list[str]:
    return stories.pile_news(events, "the played cards", "this word")
