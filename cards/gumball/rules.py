"""Gumball's rules: which events a move leads to."""

from cards import corrections, moves, seating
from cards.card_names import card_with_id
from cards.draft import Draft
from cards.events import Drew, Event, TurnMoved, Why, Won
from cards.gumball import house_words
from cards.gumball.moves import (
    Boosted,
    Discarded,
    Forget,
    HouseWords,
    Laid,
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
    Young,
    YoungSet,
)
from cards.gumball.table import WINNING_WORD, GumballTable, apply
from cards.gumball.tiles import Tile, boost_of, read_word, same_cards, spelling
from cards.phrases import count, quoted
from cards.refusals import BadSeat, NotEnoughCards, NotNow, Refusal, UnknownCard
from cards.table import Seat
from cards.words import judge, suggest

STRENGTHS = (1, 2, 3)
YOUNG_SWAP = 2  # cards
_WORD_WAITING = "A word is waiting. Allow it or reject it first."

GumballDraft = Draft[GumballTable]


class AlreadyPlayed(Refusal):
    code = "already_played"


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
        case Young(seat, on):
            table.check_seats(seat)
            draft.add(YoungSet(seat, on))
        case Forget(word):
            draft.add(house_words.forget(table, word))
        case HouseWords():
            draft.add(house_words.add_list(table, move))
        case moves.Fix():
            fixed = corrections.fix(table, move)
            draft.add(fixed, *corrections.new_starter(table, fixed), *corrections.vouched(table, move))
        case moves.Finish() if table.pending:
            raise NotNow(_WORD_WAITING)
        case _:
            seating.decide(draft, move, move_on)
    return draft.events


def lay_word(draft: GumballDraft, move: Word) -> None:
    """Judges a word. A sure verdict takes effect at once, and an unsure one waits for a vote."""
    tiles = read_word(move.cards, draft.table.deck)
    draft.table.check_seats(move.seat)
    _check_not_logged(draft.table, tiles)
    while not move.same_turn and move.seat not in (None, _player(draft.table)):
        pass_turn(draft, "seen")
    table = draft.table
    player = _trader(table, tiles, move.seat) if move.same_turn else _player_with_an_action(table)
    _check_hand(table, player, len(tiles), move.same_turn)
    laid = _judged(table, player, tiles, move.same_turn)
    draft.add(laid)
    if laid.verdict != "ask":
        settle(draft, laid, stands=laid.verdict == "valid")


def settle(draft: GumballDraft, laid: Laid, stands: bool) -> None:
    """Acts on a verdict. A good word leaves the hand, and a bad one goes back with a penalty card or a retry."""
    table = draft.table
    meant: tuple[str, ...] = ()
    if not stands and laid.verdict == "valid" and laid.word != WINNING_WORD:
        others = {word: allow for word, allow in table.house_words.items() if word != laid.word}
        meant = suggest(laid.word, proper_nouns=table.rules.proper_nouns, house_words=others)
    draft.add(Settled(stands, meant))
    if not laid.same_turn:
        draft.add(_opening_draw(draft.table, laid.seat))
    has_retry = table.rules.free_retry or laid.seat in table.young
    if stands:
        spell(draft, laid)
    elif has_retry and not draft.table.retrying and laid.may_be_a_slip:
        draft.add(RetryGiven(laid.seat))
    else:
        draft.add(Drew(laid.seat, 1))
        move_on(draft, laid.seat)


def spell(draft: GumballDraft, laid: Laid) -> None:
    """Takes a good word's cards from the hand, and then wins, or deals its boost and moves on."""
    player = laid.seat
    letters = len(laid.tiles)
    # A word that is longer than an unsure hand shows that draws were missed.
    if (missed := letters - draft.table.hands[player]) > 0:
        draft.add(Drew(player, missed, "seen"))
    draft.add(Spelled(player, letters))
    if laid.word == WINNING_WORD or draft.table.hands[player] == 0:
        draft.add(Won(player))
        return
    if boost := boost_of(laid.tiles, draft.table.rules.wild_boosts):
        penalties = [Drew(seat, boost.penalty) for seat in draft.table.opponents_of(player)]
        draft.add(Boosted(player, boost), *penalties, fresh=letters)
    move_on(draft, player)


def move_on(draft: GumballDraft, player: Seat) -> None:
    draft.add(TurnMoved(draft.table.after(player)))


def vote(draft: GumballDraft, move: Vote) -> None:
    """Settles a waiting word, or overrules the one just judged."""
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


def pass_turn(draft: GumballDraft, why: Why = "turn") -> None:
    """Draws the opening card and one more, which is also how a one-card hand recovers. A young player swaps instead."""
    player = _player(draft.table)
    opening = draft.table.opening_draw
    if player in draft.table.young:
        draft.add(Passed(player), Drew(player, opening, why))
        swapped = min(YOUNG_SWAP, draft.table.drawable)
        # The draw is counted first, so that the hand is never empty.
        draft.add(Drew(player, swapped, why), Discarded(player, swapped))
    else:
        draft.add(Passed(player), Drew(player, opening + 1, why))
    move_on(draft, player)


def give_and_take(draft: GumballDraft, move: Trade) -> None:
    """Plays a Give and Take. The swap is even and the card is spent, so both players end as they began."""
    table = draft.table
    player = _player_with_an_action(table)
    table.check_seats(move.target)
    move = _with_its_card(table, move)
    if move.target == player:
        raise BadSeat("Pick another player to swap with, not yourself.")
    strength = move.strength or 1
    if not _can_give(table, player, strength):
        raise NotEnoughCards(f"{table.players[player]} needs {count(strength, 'other card')} to give, and has fewer.")
    targets = trade_targets(table, player, strength)
    if move.target is not None and move.target not in targets:
        name = table.players[move.target]
        held = table.hands[move.target]
        raise NotEnoughCards(f"{name} has only {count(held)}, so you cannot take {strength}.")
    if not targets:
        raise NotEnoughCards(f"Nobody has {count(strength)} to take.")
    draft.add(_opening_draw(table, player), Traded(player, move.strength, move.target, move.card))
    move_on(draft, player)


def _with_its_card(table: GumballTable, move: Trade) -> Trade:
    """The trade with its strength checked, and taken from its card if it names one."""
    if move.strength not in (None, *STRENGTHS):
        raise UnknownCard("Give and Take cards swap 1, 2 or 3 cards.")
    if move.card is None:
        return move
    card = card_with_id(move.card, table.deck)
    if card is None or card.strength is None:
        raise UnknownCard(f"{quoted(move.card)} is not a Give and Take card.")
    if move.strength not in (None, card.strength):
        raise UnknownCard(f"That card swaps {count(card.strength)}.")
    return Trade(card.strength, move.target, card.id)


def _can_give(table: GumballTable, player: Seat, strength: int) -> bool:
    return player in table.unsure or table.held_after_opening_draw(player) > strength


def trade_targets(table: GumballTable, player: Seat, strength: int) -> list[Seat]:
    """Who can be swapped with: both sides need that many cards to hand over."""
    if not _can_give(table, player, strength):
        return []
    return [seat for seat in table.opponents_of(player) if seat in table.unsure or table.hands[seat] >= strength]


def _judged(table: GumballTable, player: Seat, tiles: tuple[Tile, ...], same_turn: bool) -> Laid:
    word = spelling(tiles)
    if word == WINNING_WORD:
        return Laid(player, tiles, same_turn, "valid", "valid", "gumball", "GUMBALL wins on the spot.")
    if table.house_words.get(word) is True:
        explanation = f"You agreed that {word} counts."
        return Laid(player, tiles, same_turn, "valid", "valid", "house_word", explanation, star=word in table.spellings)
    if table.house_words.get(word) is False:
        explanation = f"You agreed that {word} does not count."
        return Laid(player, tiles, same_turn, "invalid", "invalid", "house_word", explanation)
    said = judge(word, proper_nouns=table.rules.proper_nouns, house_words=table.house_words)
    return Laid(
        player,
        tiles,
        same_turn,
        said.verdict,
        said.lean,
        said.reason,
        said.explanation,
        suggestions=said.suggestions,
        misspelled=said.misspelled,
    )


def _check_not_logged(table: GumballTable, tiles: tuple[Tile, ...]) -> None:
    """Refuses the very cards of an earlier word, in the same order, until they have been shuffled."""
    logged = [] if table.shuffles_first else list(table.words)
    if table.ruling and not table.ruling.stands and table.ruling.laid.word == spelling(tiles):
        logged.append(table.ruling.laid)
    for laid in logged:
        if same_cards(laid.tiles, tiles) and any(tile.id in laid.ids for tile in tiles):
            raise AlreadyPlayed(f"Those very cards are logged already, as {table.players[laid.seat]}’s {laid.called}.")


def _opening_draw(table: GumballTable, player: Seat) -> Drew:
    return Drew(player, table.opening_draw, "opening")


def _player(table: GumballTable) -> Seat:
    if table.pending:
        raise NotNow(_WORD_WAITING)
    return table.player_to_move()


def _player_with_an_action(table: GumballTable) -> Seat:
    player = _player(table)
    if table.recovering(player):
        only = "swapping 2" if player in table.young else "drawing 2"
        raise NotEnoughCards(f"{table.players[player]} has just 1 card, so this turn is only for {only}.")
    return player


def _trader(table: GumballTable, tiles: tuple[Tile, ...], seat: Seat | None) -> Seat:
    table.player_to_move()
    if table.just_traded is None or seat not in (None, table.just_traded) or spelling(tiles) != WINNING_WORD:
        raise NotNow("Only GUMBALL can be played on the same turn, and only straight after your Give and Take.")
    return table.just_traded


def _check_hand(table: GumballTable, player: Seat, letters: int, same_turn: bool) -> None:
    held = table.hands[player] if same_turn else table.held_after_opening_draw(player)
    name = table.players[player]
    if player in table.unsure:
        if letters > table.hands[player] + table.drawable:
            raise NotEnoughCards(f"That word takes {letters} cards, and {name} cannot have so many. Count again.")
    elif letters > held:
        raise NotEnoughCards(f"That word takes {letters} cards, but {name} should have only {held}. Count again.")
