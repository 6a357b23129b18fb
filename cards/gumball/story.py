"""Gumball's events in words."""

from collections.abc import Sequence
from functools import reduce
from typing import TypedDict

from cards import stories
from cards.colors import Color
from cards.events import CaughtUp, Drew, Event, Fixed, RanOut, Reshuffled
from cards.gumball.moves import (
    Boosted,
    Failed,
    Forgot,
    Laid,
    Listed,
    Overruled,
    Passed,
    Remembered,
    RetryGiven,
    Settled,
    Spelled,
    Traded,
)
from cards.gumball.table import GumballTable, apply, can_be_house_word
from cards.gumball.tiles import Boost, boost_of
from cards.phrases import a_few, count, listed
from cards.stories import Return, Story, every, first
from cards.table import Seat


class TileView(TypedDict):
    letter: str
    color: Color | None
    wild: bool
    id: str | None


class WordView(TypedDict):
    """A word and the judge's view of it. A rude one is never repeated."""

    seat: Seat
    word: str | None
    tiles: Sequence[TileView]
    verdict: str
    lean: str
    reason: str
    explanation: str
    suggestion: str | None
    suggestions: Sequence[str]
    can_remember: bool


class WordFacts(WordView):
    """What a log entry adds when it is about a word."""

    stands: bool | None
    boost: Boost | None


def describe(laid: Laid, settled: Settled | None = None) -> WordView:
    tiles = [TileView(letter=tile.letter, color=tile.color, wild=tile.wild, id=tile.id) for tile in laid.tiles]
    return {
        "seat": laid.seat,
        "word": None if laid.rude else laid.word,
        "tiles": [] if laid.rude else tiles,
        "verdict": laid.verdict,
        "lean": laid.lean,
        "reason": laid.reason,
        "explanation": laid.explanation,
        "suggestion": laid.suggestion,
        "suggestions": laid.suggestions_after(settled),
        "can_remember": can_be_house_word(laid),
    }


def tell(table: GumballTable, events: Sequence[Event]) -> Story:
    if story := stories.tell_seating(table, events, stories.pile_news(events, "the played cards", "")):
        return story
    match events[0]:
        case Fixed() as fixed:
            more = ["The waiting word was taken back."] if table.pending and fixed.turn != table.turn else []
            boost = table.ruling and boost_of(table.ruling.laid.tiles, table.rules.wild_boosts)
            return stories.tell_fix(table, fixed, more, "boost" if boost else None)
        case CaughtUp():
            turns = [_missed(*turn) for turn in stories.turn_by_turn(table, events, apply)]
            return stories.tell_catch_up(table, turns, events)
        case Forgot(word) if len(events) == 1:
            return Story("forget", f"removing {word}", f"{word} is no longer a house word")
        case Listed() as words:
            return _tell_list(words)
        case Passed(seat):
            return _tell_pass(table, seat, events)
    if traded := first(Traded, events):
        return _tell_trade(table, traded, events)
    laid = first(Laid, events) or table.pending or (table.ruling and table.ruling.laid)
    assert laid, "every other move is about a word"
    return _tell_word(table, laid, events)


def take_back(table: GumballTable, events: Sequence[Event]) -> list[Return]:
    names, returns = table.players, []
    for event in reversed(events):
        match event:
            case Spelled(seat, letters) if table.pending:
                returns.append(Return("The word stays on the table.", {seat: letters}))
            case Spelled(seat, letters):
                returns.append(Return(f"{names[seat]} takes back the word’s {count(letters)}.", {seat: letters}))
            case Laid(seat) if reduce(apply, events, table).pending:
                returns.append(Return(f"{names[seat]} takes back the word.", {}))
            case Traded(seat):
                returns.append(Return(f"Swap back, and {names[seat]} takes back the Give and Take card.", {seat: 1}))
            case Overruled() if table.ruling and table.ruling.stands:
                laid = table.ruling.laid
                returns.append(Return(f"{names[laid.seat]} lays the word down again.", {laid.seat: -len(laid.tiles)}))
    return returns


def _tell_word(table: GumballTable, laid: Laid, events: Sequence[Event]) -> Story:
    name, word = table.players[laid.seat], "word" if laid.rude else laid.word
    settled, boosted, voted = first(Settled, events), first(Boosted, events), laid not in events
    stands, boost = settled.stands if settled else None, boosted.boost if boosted else None
    facts: WordFacts = {**describe(laid, settled), "stands": stands, "boost": boost}
    meant = _did_you_mean(facts["suggestions"])
    if settled is None:
        return Story("word", f"{name}’s {word}", f"Does {name}’s {word} count?", [laid.explanation, *meant], [], facts)
    details = [f"{word} is now a house word." for _ in every(Remembered, events)] if voted else [laid.explanation]
    orders = _overruled(table) if first(Overruled, events) else []
    if boosted:
        orders.append(f"{boosted.boost.label}!")
    if not settled.stands:
        orders.append("Take the word back.")
    orders += [*stories.who_draws(table, laid.seat, events), *_pile_news(table, events)]
    if first(RetryGiven, events):
        orders.append("Have another go!")
    own = [drew for drew in every(Drew, events) if drew.seat == laid.seat]
    if {drew.why for drew in own} == {"opening", "penalty"} and not first(Overruled, events):
        meant.append(f"With the turn’s first card, that is {sum(drew.count for drew in own)} drawn.")  # as the badge
    details += [*meant, *stories.who_wins(table, events)]
    if voted:
        headline = f"The table {'allowed' if settled.stands else 'rejected'} {name}’s {word}"
        return Story("vote", "the vote", headline, details, orders, facts)
    headline = f"{name}’s {word} {'counts' if settled.stands else 'does not count'}"
    return Story("word", f"{name}’s {word}", headline, details, orders, facts)


def _did_you_mean(words: Sequence[str]) -> list[str]:
    return [f"Did you mean {words[0]}?", *[f"Or {listed(words[1:], 'or')}?"] * (len(words) > 1)] if words else []


def _tell_list(words: Listed) -> Story:
    """It names the words, so that a title that was pasted with them shows."""
    if not (added := [*words.allowed, *words.rejected]):
        return Story("house_words", "removing the house words", "The house words were removed")
    details = [f"{a_few(added)}.", *[f"Left out: {a_few(words.left_out)}."] * bool(words.left_out)]
    if words.unknown:
        details.append(f"Check the spelling, as the judge does not know {a_few(words.unknown)}.")
    headline = f"{count(len(added), 'house word')} {'replaced the old' if words.replace else 'added'}"
    return Story("house_words", "the list", headline, details)


def _overruled(table: GumballTable) -> list[str]:
    """What to put back on the real table when a verdict is overruled."""
    assert table.ruling
    if table.retrying:
        return ["Lay the word down again."]
    if not table.ruling.stands:
        return ["Put the penalty card back, and lay the word down again."]
    other = table.after(table.ruling.laid.seat)
    boosted = table.hands[other] > table.ruling.before.hands[other]
    return ["The boost is off: put those cards back."] if boosted else []


def _tell_pass(table: GumballTable, seat: Seat, events: Sequence[Event]) -> Story:
    name, recovering = table.players[seat], table.recovering(seat)
    headline = f"{name} recovered" if recovering else f"{name} passed"
    if first(RanOut, events):
        return Story("pass", f"{name}’s pass", headline, orders=_pile_news(table, events))
    orders = [] if recovering else [f"{name} draws 1 more."]
    return Story(
        "pass", f"{name}’s pass", headline, ["That is 2 cards drawn in all."], [*orders, *_pile_news(table, events)]
    )


def _tell_trade(table: GumballTable, traded: Traded, events: Sequence[Event]) -> Story:
    name = table.players[traded.seat]
    cards = count(traded.strength) if traded.strength else "cards"
    target = "" if traded.target is None else f" with {table.players[traded.target]}"
    details = [f"Swap {cards}{target}. The counts stay as they were."]
    return Story("trade", f"{name}’s swap", f"{name} played Give and Take", details, _pile_news(table, events))


def _missed(table: GumballTable, events: Sequence[Event]) -> str:
    name, boosted = table.players[table.player_to_move()], first(Boosted, events)
    if laid := first(Laid, events):
        return f"{name} spelled {laid.word}."
    if spelled := first(Spelled, events):
        return f"{name} played {spelled.letters} letters{f': {boosted.boost.label.lower()}' if boosted else ''}."
    if first(Failed, events):
        return f"{name}’s word did not count."
    return f"{name} passed." if first(Passed, events) else f"{name} played Give and Take."


def _pile_news(table: GumballTable, events: Sequence[Event]) -> list[str]:
    """A shuffle that the prompt asked for before the turn is not ordered twice."""
    shuffle_or_draw = next((event for event in events if isinstance(event, Reshuffled | Drew)), None)
    told = shuffle_or_draw if table.shuffles_first and isinstance(shuffle_or_draw, Reshuffled) else None
    return stories.pile_news([event for event in events if event is not told], "the played cards", "this word")
