"""Gumball's rules: which events a move leads to."""

from dataclasses import replace

from cards import corrections, moves, seating
from cards.draft import Draft
from cards.events import Drew, Event, TurnMoved, Won
from cards.gumball import house_words
from cards.gumball.moves import (
    Boosted,
    CatchUp,
    Failed,
    Forget,
    HouseWords,
    Laid,
    MissedTurn,
    Overruled,
    Pass,
    Passed,
    RetryGiven,
    Settled,
    Spelled,
    Trade,
    Traded,
    Vote,
    Word,
)
from cards.gumball.table import WINNING_WORD, GumballTable, apply
from cards.gumball.tiles import Boost, Tile, boost_of, read_word, spelling
from cards.phrases import count
from cards.refusals import BadCount, BadSeat, NotEnoughCards, NotNow, UnknownCard
from cards.table import Seat
from cards.words import judge, suggest
from cards.words.rule import MIN_LETTERS

STRENGTHS = (1, 2, 3)

GumballDraft = Draft[GumballTable]


def decide(table: GumballTable, move: moves.Move) -> list[Event]:
    draft = Draft(table, apply)
    match move:
        case Word():
            lay_word(draft, move)
        case Vote():
            vote(draft, move)
        case Pass():
            pass_turn(draft)
        case Trade():
            give_and_take(draft, move)
        case Forget(word):
            draft.add(house_words.forget(table, word))
        case HouseWords():
            draft.add(house_words.add_list(table, move))
        case CatchUp(missed):
            corrections.catch_up(draft, missed, fill_in)
        case moves.Fix():
            fixed = corrections.fix(table, move)
            draft.add(fixed, *corrections.new_starter(table, fixed))
        case _:
            seating.decide(draft, move, move_on)
    return draft.events


def lay_word(draft: GumballDraft, move: Word) -> None:
    """A sure verdict takes effect at once. An unsure one costs nothing until the table votes."""
    table, tiles = draft.table, read_word(move.cards, draft.table.deck)
    player = _trader(table, tiles) if move.same_turn else _player_with_an_action(table)
    _check_hand(table, player, len(tiles), move.same_turn)
    laid = _judged(table, player, tiles, move.same_turn)
    draft.add(laid)
    if laid.verdict != "ask":
        settle(draft, laid, stands=laid.verdict == "valid")


def settle(draft: GumballDraft, laid: Laid, stands: bool) -> None:
    """A good word leaves the hand and may win or boost. A bad one goes back, with a penalty card or a retry."""
    doubted = not stands and laid.verdict == "valid" and laid.word != WINNING_WORD
    draft.add(Settled(stands, suggest(laid.word, proper_nouns=draft.table.rules.proper_nouns) if doubted else ()))
    if not laid.same_turn:
        draft.add(_opening_draw(draft.table, laid.seat))
    if stands:
        boost = boost_of(laid.tiles, draft.table.rules.wild_boosts)
        spell(draft, laid.seat, len(laid.tiles), boost, wins=laid.word == WINNING_WORD)
    elif draft.table.rules.free_retry and not draft.table.retrying and laid.may_be_a_slip:
        draft.add(RetryGiven(laid.seat))
    else:
        draft.add(Drew(laid.seat, 1))
        move_on(draft, laid.seat)


def spell(draft: GumballDraft, player: Seat, letters: int, boost: Boost | None, wins: bool = False) -> None:
    """A winning word deals no boost."""
    draft.add(Spelled(player, letters))
    if wins or draft.table.hands[player] == 0:
        draft.add(Won(player))
        return
    if boost:
        penalties = [Drew(seat, boost.penalty) for seat in draft.table.opponents_of(player)]
        draft.add(Boosted(player, boost), *penalties, fresh=letters)
    move_on(draft, player)


def move_on(draft: GumballDraft, player: Seat) -> None:
    draft.add(TurnMoved(draft.table.after(player)))


def vote(draft: GumballDraft, move: Vote) -> None:
    """The opponents settle a waiting word, or overrule the one just judged."""
    if ruling := draft.table.ruling:
        if ruling.stands == move.allow:
            raise NotNow(f"That word has already been {'allowed' if move.allow else 'turned down'}.")
        draft.add(Overruled())
    laid = draft.table.pending
    if laid is None:
        raise NotNow("There is no word to vote on. A word can be challenged only until the next move.")
    if move.allow:
        _check_hand(draft.table, laid.seat, len(laid.tiles), laid.same_turn)
    if move.remember:
        draft.add(house_words.remember(draft.table, laid, move.allow))
    settle(draft, laid, move.allow)


def pass_turn(draft: GumballDraft) -> None:
    """The opening draw and one more. A one-card hand recovers in just the same way."""
    player = _player(draft.table)
    draft.add(Passed(player), Drew(player, draft.table.opening_draw + 1, "turn"), TurnMoved(draft.table.after(player)))


def give_and_take(draft: GumballDraft, move: Trade) -> None:
    """The swap is even and the card is spent, so both players end as they began."""
    table, player = draft.table, _player_with_an_action(draft.table)
    table.check_seats(move.target)
    if move.strength not in (None, *STRENGTHS):
        raise UnknownCard("Give and Take cards swap 1, 2 or 3 cards.")
    if move.target == player:
        raise BadSeat("Pick another player to swap with, not yourself.")
    strength = move.strength or 1
    if table.held_after_opening_draw(player) <= strength:
        raise NotEnoughCards(f"{table.players[player]} needs {count(strength, 'other card')} to give, and has fewer.")
    targets = trade_targets(table, player, strength)
    if move.target is not None and move.target not in targets:
        name, held = table.players[move.target], table.hands[move.target]
        raise NotEnoughCards(f"{name} has only {count(held)}, so you cannot take {strength}.")
    if not targets:
        raise NotEnoughCards(f"Nobody has {count(strength)} to take.")
    draft.add(_opening_draw(table, player), Traded(player, move.strength, move.target), TurnMoved(table.after(player)))


def trade_targets(table: GumballTable, player: Seat, strength: int) -> list[Seat]:
    """Who can be swapped with: both sides need that many cards to hand over."""
    if table.held_after_opening_draw(player) <= strength:
        return []
    return [seat for seat in table.opponents_of(player) if table.hands[seat] >= strength]


def fill_in(draft: GumballDraft, missed: MissedTurn) -> None:
    """A turn that nobody logged. The table ruled on its word at the time, so only length and boost matter."""
    match missed.did:
        case "pass":
            pass_turn(draft)
        case "trade":
            give_and_take(draft, Trade())
        case "gumball":
            lay_word(draft, Word(tuple(WINNING_WORD)))
        case "failed":
            player = _player_with_an_action(draft.table)
            draft.add(Failed(player), _opening_draw(draft.table, player), Drew(player, 1))
            move_on(draft, player)
        case "word":
            player = _player_with_an_action(draft.table)
            if missed.letters < (fewest := missed.boost.letters if missed.boost else MIN_LETTERS):
                raise BadCount(f"{'Such a' if missed.boost else 'A'} word has at least {fewest} letters.")
            _check_hand(draft.table, player, missed.letters, same_turn=False)
            draft.add(_opening_draw(draft.table, player))
            spell(draft, player, missed.letters, missed.boost)


def _judged(table: GumballTable, player: Seat, tiles: tuple[Tile, ...], same_turn: bool) -> Laid:
    word = spelling(tiles)
    if word == WINNING_WORD:
        return Laid(player, tiles, same_turn, "valid", "valid", "gumball", "GUMBALL wins on the spot.")
    if word in table.house_words:
        verdict, decided = ("valid", "counts") if table.house_words[word] else ("invalid", "does not count")
        return Laid(player, tiles, same_turn, verdict, verdict, "house_word", f"You agreed that {word} {decided}.")
    said = judge(word, proper_nouns=table.rules.proper_nouns)
    laid = Laid(player, tiles, same_turn, said.verdict, said.lean, said.reason, said.explanation, said.suggestion)
    return replace(laid, suggestions=said.suggestions, misspelled=said.misspelled)


def _opening_draw(table: GumballTable, player: Seat) -> Drew:
    return Drew(player, table.opening_draw, "opening")


def _player(table: GumballTable) -> Seat:
    if table.pending:
        raise NotNow("A word is waiting. Allow it or reject it first.")
    return table.player_to_move()


def _player_with_an_action(table: GumballTable) -> Seat:
    player = _player(table)
    if table.recovering(player):
        raise NotEnoughCards(f"{table.players[player]} has just 1 card, so this turn is only for drawing 2.")
    return player


def _trader(table: GumballTable, tiles: tuple[Tile, ...]) -> Seat:
    table.player_to_move()
    if table.just_traded is None or spelling(tiles) != WINNING_WORD:
        raise NotNow("Only GUMBALL can be played on the same turn, and only straight after your Give and Take.")
    return table.just_traded


def _check_hand(table: GumballTable, player: Seat, letters: int, same_turn: bool) -> None:
    held = table.hands[player] if same_turn else table.held_after_opening_draw(player)
    if letters > held:
        name = table.players[player]
        raise NotEnoughCards(f"That word takes {letters} cards, but {name} should have only {held}. Count again.")
