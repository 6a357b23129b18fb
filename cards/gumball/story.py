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
from cards.stories import Return, Story, first, of_kind
from cards.table import Seat
from cards.words import is_rude
from cards.words.explanations import MISSPELLED, may_surprise


class TileView(TypedDict):
    letter: str
    color: Color | None
    wild: bool
    id: str | None


class WordView(TypedDict):
    """A word and the judge's view of it. Unless it may be repeated, it has no `word` and no `tiles`."""

    seat: Seat
    word: str | None
    tiles: Sequence[TileView]
    verdict: str
    lean: str
    reason: str
    explanation: str
    suggestions: Sequence[str]
    can_remember: bool


class WordFacts(WordView):
    """What a log entry adds when it is about a word."""

    stands: bool | None
    boost: Boost | None
    star: bool


def describe(table: GumballTable, laid: Laid, settled: Settled | None = None) -> WordView:
    return {
        "seat": laid.seat,
        "word": laid.word if laid.fit else None,
        "tiles": tile_views(laid) if laid.fit else [],
        "verdict": laid.verdict,
        "lean": laid.lean,
        "reason": laid.reason,
        "explanation": laid.fit_explanation,
        "suggestions": tuple(filter(table.may_repeat, laid.suggestions_after(settled))),
        "can_remember": can_be_house_word(laid),
    }


def tile_views(laid: Laid) -> list[TileView]:
    return [TileView(letter=tile.letter, color=tile.color, wild=tile.wild, id=tile.id) for tile in laid.tiles]


def tell(table: GumballTable, events: Sequence[Event]) -> Story:
    if story := stories.tell_shared(table, events, stories.pile_news(table, events, "the played cards", "")):
        return story
    match events[0]:
        case Fixed() as fixed:
            more = ["The waiting word was taken back."] if table.pending and fixed.turn != table.turn else []
            boost = table.ruling and boost_of(table.ruling.laid.tiles, table.rules.wild_boosts)
            return stories.tell_fix(table, fixed, more, "boost" if boost else None)
        case Forgot(word) if len(events) == 1:
            word = word if table.may_repeat(word) else "That"
            return Story("forget", f"removing {word}", f"{word} is no longer a house word")
        case YoungSet(seat, on):
            return _tell_young(table.players[seat], on)
        case Noted():
            return Story("note", "", "The camera saw the Give and Take card")
        case Listed() as words:
            return _tell_list(words)
    if laid := first(Laid, events):
        start = events.index(laid)
        before = events[:start]
        story = _tell_word(reduce(apply, before, table), laid, events[start:])
        if passed := [passing.seat for passing in of_kind(Passed, before)]:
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
    names = table.players
    returns = []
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
    """A word as it was laid, or the vote on it."""
    whose = f"{table.players[laid.seat]}’s {laid.called}"
    settled = first(Settled, events)
    boosted = first(Boosted, events)
    facts: WordFacts = {
        **describe(table, laid, settled),
        "stands": settled.stands if settled else None,
        "boost": boosted.boost if boosted else None,
        "star": laid.star and settled is not None and settled.stands,
    }
    meant = _did_you_mean(facts["suggestions"])
    if settled is None:
        doubts = [laid.fit_explanation, *meant] if laid.lean == "invalid" else [laid.fit_explanation]
        return Story("word", whose, f"Does {whose} count?", doubts, [], facts)
    outcome = [*meant, *stories.who_wins(table, events)]
    orders = _word_orders(table, laid, settled, events)
    if laid in events:
        headline = f"{whose} {'counts' if settled.stands else 'does not count'}"
        return Story("word", whose, headline, [*_reason(laid, meant), *outcome], orders, facts)
    if first(Remembered, events):
        outcome.insert(0, f"{laid.word if laid.fit else 'That'} is now a house word.")
    headline = f"The table {'allowed' if settled.stands else 'rejected'} {whose}"
    return Story("vote", "the vote", headline, outcome, orders, facts)


def _reason(laid: Laid, meant: Sequence[str]) -> list[str]:
    """Why the word counts or not, where that may surprise. For a plain slip, its correction says enough."""
    if meant and laid.explanation == MISSPELLED:
        return []
    if laid.star:
        return ["One of this week’s spellings!"]
    return [laid.fit_explanation] if may_surprise(laid.word, laid.verdict, laid.reason) else []


def _word_orders(table: GumballTable, laid: Laid, settled: Settled, events: Sequence[Event]) -> list[str]:
    orders = _overruled(table) if first(Overruled, events) else []
    if boosted := first(Boosted, events):
        orders.append(f"{boosted.boost.label}!")
    if not settled.stands:
        orders.append("Take the word back.")
    orders += stories.who_draws(table, laid.seat, events)
    orders += _pile_news(table, events)
    if first(RetryGiven, events):
        orders.append("Have another go!")
    return orders


def _did_you_mean(words: Sequence[str]) -> list[str]:
    questions = [f"Did you mean {word}?" for word in words[:1]]
    return [*questions, f"Or {listed(words[1:], 'or')}?"] if len(words) > 1 else questions


def _tell_young(name: str, on: bool) -> Story:
    headline = f"{name} {'is' if on else 'is no longer'} a young player"
    details = [f"House rule: {name} swaps 2 cards to pass, gets a free retry, and can ask for help."] if on else []
    return Story("young", f"the change for {name}", headline, details)


def _tell_list(words: Listed) -> Story:
    """Names the words that were added, so that a title that was pasted with them shows."""
    if not (added := [*words.allowed, *words.rejected]):
        return Story("house_words", "removing the house words", "The house words were removed")
    details = [f"{a_few(['a word' if is_rude(word) else word for word in added])}."]
    if words.left_out:
        details.append(f"{count(len(words.left_out), 'word')} left out: {a_few(words.left_out)}.")
    if unknown := [word for word in words.unknown if not is_rude(word)]:
        details.append(f"Check the spelling, as the referee does not know {a_few(unknown)}.")
    headline = f"{count(len(added), 'house word')} {'replaced the old' if words.replace else 'added'}"
    return Story("house_words", "the new house words", headline, details)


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
    name = table.players[seat]
    swapped = first(Discarded, events)
    recovered = table.recovering(seat) and not swapped
    orders = []
    if swapped and swapped.count:
        orders.append(f"{name} puts {count(swapped.count)} face down with the played ones, and draws {swapped.count}.")
    elif not (swapped or recovered or first(RanOut, events)):
        orders.append(f"{name} draws 1 more.")
    headline = f"{name} recovered" if recovered else f"{name} passed"
    return Story("pass", f"{name}’s pass", headline, [], [*orders, *_pile_news(table, events)])


def _tell_trade(table: GumballTable, traded: Traded, events: Sequence[Event]) -> Story:
    name = "Someone" if first(TradeShown, events) else table.players[traded.seat]
    cards = count(traded.strength) if traded.strength else "cards"
    target = "any player" if traded.target is None else table.players[traded.target]
    orders = [f"Take {cards} from {target} without looking, and give as many back.", *_pile_news(table, events)]
    label = "the swap" if first(TradeShown, events) else f"{name}’s swap"
    return Story("trade", label, f"{name} played Give and Take", [], orders)


def _pile_news(table: GumballTable, events: Sequence[Event]) -> list[str]:
    """Orders about the draw pile, less a shuffle that the prompt asked for before the turn."""
    shuffle_or_draw = next((event for event in events if isinstance(event, Reshuffled | Drew)), None)
    told = shuffle_or_draw if table.shuffles_first and isinstance(shuffle_or_draw, Reshuffled) else None
    return stories.pile_news(table, [event for event in events if event is not told], "the played cards", "this word")
