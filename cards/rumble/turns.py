"""The steps of a RUMBLE turn, whether it was tapped in or watched."""

from cards.draft import Draft
from cards.events import Drew, TurnMoved, Why, Won
from cards.phrases import a, capital, count
from cards.refusals import BadCount, NoMatch, NotEnoughCards, NotPlayable
from cards.rumble.deck import Rumbler
from cards.rumble.matching import Pile, title_of
from cards.rumble.moves import Answer, Comboed, Face, Match, Skipped
from cards.rumble.table import RumbleTable
from cards.rumble.who import ComboContext, Question
from cards.table import Seat

RumbleDraft = Draft[RumbleTable]


def draw(draft: RumbleDraft, player: Seat, cards: int, why: Why = "turn") -> None:
    table = draft.table
    if cards < 0:
        raise BadCount("Nobody can draw fewer than 0 cards.")
    if table.rules.draw_limit and cards > table.rules.draw_limit:
        raise BadCount(f"At this table you draw {table.rules.draw_limit} cards at most, then pass.")
    if cards > table.drawable:
        left = f"only {count(table.drawable)}" if table.drawable else "no cards"
        raise NotEnoughCards(f"There should be {left} left to draw. Count again.")
    draft.add(Drew(player, cards, why))


def check_match(pile: Pile, card: Face) -> Match:
    title = title_of(card, pile.deck)
    if pile.top and card.id and card.id == pile.top.id:
        raise NotPlayable(f"That very {title} was on top already. Play a card on it first.")
    if match := pile.match(card):
        return match
    assert pile.top, "anything goes on a card that was not seen"
    raise NoMatch(f"{capital(a(title))} does not go on the {title_of(pile.top, pile.deck)}. It takes {pile.follows}.")


def real_questions(table: RumbleTable, rumbler: Rumbler, hurried: bool) -> list[Question]:
    """Those of a combo that have more than one possible answer, and that a play must settle."""
    asked = rumbler.power.questions(ComboContext(table, table.player_to_move()))
    return [
        each for each in asked if (len(each.seats) > 1 or each.answer == "revealed") and not (each.idle and hurried)
    ]


def finish(draft: RumbleDraft, answer: Answer, hurried: bool) -> None:
    """What follows a card: its combo, then a win or the next turn. A last card wins at once, with no combo."""
    table, player = draft.table, draft.table.player_to_move()
    table.check_seats(answer.target, answer.slowest, *answer.revealed)
    context = ComboContext(table, player)
    if (rumbler := table.combo_due) and table.hands[player]:
        context = rumbler.power.answered(context, answer, hurried)
    play_out(draft, context)


def play_out(draft: RumbleDraft, context: ComboContext) -> None:
    """As `finish`, with the answers as they stand in `context`."""
    table, player = draft.table, context.player
    if (rumbler := table.combo_due) and table.hands[player]:
        draft.add(Comboed(player, str(rumbler), context.target))
        rumbler.power.happen(draft, context, merciful=table.rules.two_player_mercy and len(table.order) == 2)
    empty = [seat for seat in table.order if draft.table.hands[seat] == 0]
    if empty:
        draft.add(Won(empty[0]))
    else:
        move_on(draft, player)


def move_on(draft: RumbleDraft, player: Seat) -> None:
    """A mesmerized player loses the turn when play reaches their seat."""
    seat = draft.table.after(player)
    while seat in draft.table.skips:
        draft.add(Skipped(seat))
        seat = draft.table.after(seat)
    draft.add(TurnMoved(seat))
