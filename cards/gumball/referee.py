"""Gumball's rules: which events a move leads to."""

from cards import moves
from cards.events import Drew, Event, TurnMoved, Won
from cards.gumball.events import Boosted, Forgot, Laid, Overruled, Passed, Remembered, Settled, Spelled, Traded
from cards.gumball.moves import CatchUp, Forget, MissedTurn, Pass, Trade, Vote, Word
from cards.gumball.table import WINNING_WORD, GumballTable, apply
from cards.gumball.tiles import Tile, boost_of, read_word, spelling
from cards.phrases import count, quoted
from cards.refusals import BadCount, BadSeat, NotEnoughCards, NotNow, NotPlayable, UnknownCard
from cards.table import Seat
from cards.turn import Turn
from cards.words import judge
from cards.words.rule import MIN_LETTERS

STRENGTHS = (1, 2, 3)
MAX_HOUSE_WORDS = 500

GumballTurn = Turn[GumballTable]


def decide(table: GumballTable, move: moves.Move) -> list[Event]:
    turn = Turn(table, apply)
    match move:
        case Word():
            lay_word(turn, move)
        case Vote():
            vote(turn, move)
        case Pass():
            pass_turn(turn)
        case Trade():
            give_and_take(turn, move)
        case Forget(word):
            turn.add(forget(table, word))
        case CatchUp(missed):
            turn.add(moves.catch_up(table, missed))
            for each in missed:
                fill_in(turn, each)
        case moves.Fix():
            turn.add(moves.fix(table, move))
        case moves.Rematch():
            turn.add(moves.rematch(table))
        case _:
            raise NotPlayable("Gumball has no such move.")
    return turn.events


def lay_word(turn: GumballTurn, move: Word) -> None:
    """A sure verdict takes effect at once. An unsure one costs nothing until the table votes."""
    table, tiles = turn.table, read_word(move.cards)
    player = _trader(table, tiles) if move.same_turn else _player_with_an_action(table)
    _check_hand(table, player, len(tiles), move.same_turn)
    laid = _judged(table, player, tiles, move.same_turn)
    turn.add(laid)
    if laid.verdict != "ask":
        settle(turn, laid, stands=laid.verdict == "valid")


def settle(turn: GumballTurn, laid: Laid, stands: bool) -> None:
    """A good word leaves the hand and may win or boost. A bad one goes back, with a penalty card."""
    player, letters = laid.seat, len(laid.tiles)
    turn.add(Settled(stands))
    if not laid.same_turn:
        turn.add(Drew(player, 1, "opening"))
    turn.add(Spelled(player, letters) if stands else Drew(player, 1))
    if stands and (laid.word == WINNING_WORD or turn.table.hands[player] == 0):
        turn.add(Won(player))
        return
    if stands and (boost := boost_of(laid.tiles, turn.table.rules.wild_boosts)):
        penalties = [Drew(seat, boost.penalty) for seat in turn.table.opponents_of(player)]
        turn.add(Boosted(player, boost), *penalties, fresh=letters)
    turn.add(TurnMoved(turn.table.after(player)))


def vote(turn: GumballTurn, move: Vote) -> None:
    """The opponents settle a waiting word, or overrule the one just judged."""
    if ruling := turn.table.ruling:
        if ruling.stands == move.allow:
            raise NotNow(f"That word has already been {'allowed' if move.allow else 'turned down'}.")
        turn.add(Overruled())
    laid = turn.table.pending
    if laid is None:
        raise NotNow("There is no word to vote on. A word can be challenged only until the next move.")
    if move.allow:
        _check_hand(turn.table, laid.seat, len(laid.tiles), laid.same_turn)
    if move.remember:
        turn.add(_house_word(turn.table, laid, move.allow))
    elif turn.table.house_words.get(laid.word, move.allow) != move.allow:
        turn.add(Forgot(laid.word))  # the table has changed its mind
    settle(turn, laid, move.allow)


def pass_turn(turn: GumballTurn) -> None:
    """The opening draw and one more. A one-card hand recovers in just the same way."""
    player = _player(turn.table)
    turn.add(Passed(player), Drew(player, 2, "turn"), TurnMoved(turn.table.after(player)))


def give_and_take(turn: GumballTurn, move: Trade) -> None:
    """The swap is even and the card is spent, so both players end as they began."""
    table, player = turn.table, _player_with_an_action(turn.table)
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
    turn.add(Drew(player, 1, "opening"), Traded(player, move.strength, move.target), TurnMoved(table.after(player)))


def trade_targets(table: GumballTable, player: Seat, strength: int) -> list[Seat]:
    """Who can be swapped with: both sides need that many cards to hand over."""
    if table.held_after_opening_draw(player) <= strength:
        return []
    return [seat for seat in table.opponents_of(player) if table.hands[seat] >= strength]


def fill_in(turn: GumballTurn, missed: MissedTurn) -> None:
    """A turn that nobody logged. The table accepted its word at the time, so only the length matters."""
    if missed.did == "pass":
        pass_turn(turn)
    elif missed.did == "trade":
        give_and_take(turn, Trade())
    else:
        player = _player_with_an_action(turn.table)
        if missed.letters < MIN_LETTERS:
            raise BadCount(f"A word has at least {MIN_LETTERS} letters.")
        _check_hand(turn.table, player, missed.letters, same_turn=False)
        turn.add(Drew(player, 1, "opening"), Spelled(player, missed.letters))
        turn.add(TurnMoved(turn.table.after(player)) if turn.table.hands[player] else Won(player))


def forget(table: GumballTable, word: str) -> Forgot:
    if word.strip().upper() not in table.house_words:
        raise NotNow(f"{quoted(word)} is not one of this table’s house words.")
    return Forgot(word.strip().upper())


def _judged(table: GumballTable, player: Seat, tiles: tuple[Tile, ...], same_turn: bool) -> Laid:
    word = spelling(tiles)
    if word == WINNING_WORD:
        return Laid(player, tiles, same_turn, "valid", "valid", "gumball", "GUMBALL wins on the spot.")
    if word in table.house_words:
        verdict, decided = ("valid", "counts") if table.house_words[word] else ("invalid", "does not count")
        return Laid(player, tiles, same_turn, verdict, verdict, "house_word", f"You agreed that {word} {decided}.")
    said = judge(word, proper_nouns=table.rules.proper_nouns)
    return Laid(player, tiles, same_turn, said.verdict, said.lean, said.reason, said.explanation, said.suggestion)


def _house_word(table: GumballTable, laid: Laid, allow: bool) -> Remembered:
    if laid.rude or laid.word == WINNING_WORD:
        raise NotPlayable("That one cannot be a house word. Vote without remembering it.")
    if len(table.house_words) >= MAX_HOUSE_WORDS and laid.word not in table.house_words:
        raise BadCount(f"A table keeps {MAX_HOUSE_WORDS} house words at most. Remove one first.")
    return Remembered(laid.word, allow)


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
