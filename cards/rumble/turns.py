"""The steps of a RUMBLE turn, whether it was tapped in whole or told piece by piece."""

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
    """Count the cards that a player drew in search of a match."""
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
    """How a card matches the pile. Raises a Refusal that says what would."""
    title = title_of(card, pile.deck)
    if pile.top and card.id and card.id == pile.top.id:
        raise NotPlayable(f"That very {title} was on top already. Play a card on it first.")
    if match := pile.match(card):
        return match
    assert pile.top, "anything goes on a card that was not seen"
    raise NoMatch(f"{capital(a(title))} does not go on the {title_of(pile.top, pile.deck)}. It takes {pile.follows}.")


def real_questions(table: RumbleTable, rumbler: Rumbler, hurried: bool) -> list[Question]:
    """What is worth asking about a combo. A `hurried` play skips the questions that change nothing."""
    context = ComboContext(table, table.player_to_move())
    if rumbler.power.needs_no_answer(context):
        return []
    questions = rumbler.power.questions(context)
    return [question for question in questions if question.has_a_choice and not (question.idle and hurried)]


def finish(draft: RumbleDraft, answer: Answer, hurried: bool) -> None:
    """Play out the last card's combo, then give the win or the next turn. A hand's last card wins with no combo."""
    table = draft.table
    player = table.player_to_move()
    table.check_seats(answer.target, answer.slowest, *answer.revealed)
    if (rumbler := table.combo_due) and table.hands[player]:
        context = rumbler.power.answered(ComboContext(table, player), answer, hurried)
        draft.add(Comboed(player, rumbler.name, context.target, rumbler.power.can_be_counted(context)))
        rumbler.power.happen(draft, context, merciful=table.rules.two_player_mercy and len(table.order) == 2)
    empty = [seat for seat in table.order if draft.table.hands[seat] == 0]
    if empty:
        draft.add(Won(empty[0]))
    else:
        move_on(draft, player)


def move_on(draft: RumbleDraft, player: Seat) -> None:
    """Hand the turn on from a seat, past anyone who is mesmerized."""
    seat = draft.table.after(player)
    while seat in draft.table.skips:
        draft.add(Skipped(seat))
        seat = draft.table.after(seat)
    draft.add(TurnMoved(seat))
