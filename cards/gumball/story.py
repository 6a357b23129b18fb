"""Gumball's events in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import TypedDict

from cards import stories
from cards.colors import Color
from cards.events import Drew, Event, Fixed, Noted, RanOut, Reshuffled
from cards.gumball.moves import (
    Boosted,
    Discarded,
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
    TradeShown,
    YoungSet,
)
from cards.gumball.table import GumballTable, apply, can_be_house_word
from cards.gumball.tiles import Boost, boost_of
from cards.phrases import a_few, count, listed
from cards.stories import Return, Story, every, first
from cards.table import Seat
from cards.words import may_show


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
        "explanation": laid.why,
        "suggestion": laid.suggestion if laid.suggestion and may_show(laid.suggestion) else None,
        "suggestions": laid.suggestions_after(settled),
        "can_remember": can_be_house_word(laid),
    }


def tell(table: GumballTable, events: Sequence[Event]) -> Story:
    if story := stories.tell_shared(table, events, stories.pile_news(table, events, "the played cards", "")):
        return story
    match events[0]:
        case Fixed() as fixed:
            more = ["The waiting word was taken back."] if table.pending and fixed.turn != table.turn else []
            boost = table.ruling and boost_of(table.ruling.laid.tiles, table.rules.wild_boosts)
            return stories.tell_fix(table, fixed, more, "boost" if boost else None)
        case Forgot(word) if len(events) == 1:
            word = word if may_show(word) else "That"
            return Story("forget", f"removing {word}", f"{word} is no longer a house word")
        case YoungSet(seat, on):
            return _tell_young(table.players[seat], on)
        case Noted():
            return Story("note", "", "The camera saw the Give and Take card")
        case Listed() as words:
            return _tell_list(words)
    if laid := first(Laid, events):
        before, own = events[: events.index(laid)], events[events.index(laid) :]
        story = _tell_word(reduce(apply, before, table), laid, own)
        if passed := [each.seat for each in every(Passed, before)]:
            return replace(story, details=[*story.details, f"{stories.names(table, passed)} passed."])
        return story
    if passing := first(Passed, events):
        return _tell_pass(table, passing.seat, events)
    if traded := first(Traded, events):
        return _tell_trade(table, traded, events)
    voted_on = table.pending or (table.ruling and table.ruling.laid)
    assert voted_on, "every other move is a vote"
    return _tell_word(table, voted_on, events)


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
            case Discarded(seat, cards) if first(Laid, events):  # an untapped pass is not taken back
                returns.append(Return("", {seat: cards}))
            case Discarded(seat, cards) if cards:
                returns.append(Return(f"{names[seat]} takes back the {count(cards)} that were swapped.", {seat: cards}))
            case Traded(seat) if first(TradeShown, events):
                returns.append(Return("Swap back, and take back the Give and Take card.", {seat: 1}))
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
        return Story("word", f"{name}’s {word}", f"Does {name}’s {word} count?", [laid.why, *meant], [], facts)
    details = [f"{word} is now a house word." for _ in every(Remembered, events)] if voted else [laid.why]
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
    questions = [f"Did you mean {word}?" for word in words[:1]]
    return [*questions, f"Or {listed(words[1:], 'or')}?"] if len(words) > 1 else questions


def _tell_young(name: str, on: bool) -> Story:
    headline = f"{name} {'is' if on else 'is no longer'} a young player"
    details = [f"House rule: {name} swaps 2 cards to pass, and gets a free retry."] if on else []
    return Story("young", f"the change for {name}", headline, details)


def _tell_list(words: Listed) -> Story:
    """It names the words, so that a title that was pasted with them shows."""
    if not (added := [*words.allowed, *words.rejected]):
        return Story("house_words", "removing the house words", "The house words were removed")
    details = [f"{a_few([word if may_show(word) else 'a word' for word in added])}."]
    if words.left_out:
        details.append(f"Left out: {a_few(words.left_out)}.")
    if unknown := list(filter(may_show, words.unknown)):
        details.append(f"Check the spelling, as the judge does not know {a_few(unknown)}.")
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
    name, swapped = table.players[seat], first(Discarded, events)
    recovered = table.recovering(seat) and not swapped
    details, orders = [], []
    if swapped and swapped.count:
        orders.append(f"{name} puts {count(swapped.count)} face down with the played ones, and draws {swapped.count}.")
    elif not (swapped or first(RanOut, events)):
        details.append("That is 2 cards drawn in all.")
        orders += [] if recovered else [f"{name} draws 1 more."]
    headline = f"{name} recovered" if recovered else f"{name} passed"
    return Story("pass", f"{name}’s pass", headline, details, [*orders, *_pile_news(table, events)])


def _tell_trade(table: GumballTable, traded: Traded, events: Sequence[Event]) -> Story:
    name = "Someone" if first(TradeShown, events) else table.players[traded.seat]
    cards = count(traded.strength) if traded.strength else "cards"
    target = "" if traded.target is None else f" with {table.players[traded.target]}"
    details = [f"Swap {cards}{target}. The counts stay as they were."]
    label = "the swap" if first(TradeShown, events) else f"{name}’s swap"
    return Story("trade", label, f"{name} played Give and Take", details, _pile_news(table, events))


def _pile_news(table: GumballTable, events: Sequence[Event]) -> list[str]:
    """A shuffle that the prompt asked for before the turn is not ordered twice."""
    shuffle_or_draw = next((event for event in events if isinstance(event, Reshuffled | Drew)), None)
    told = shuffle_or_draw if table.shuffles_first and isinstance(shuffle_or_draw, Reshuffled) else None
    return stories.pile_news(table, [event for event in events if event is not told], "the played cards", "this word")
