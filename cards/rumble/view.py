"""What RUMBLE adds to a table's public state, so that phones need know no rules."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from cards import stories
from cards.colors import Color
from cards.draft import Draft
from cards.engine import GameView, MissedChoice
from cards.rumble.deck import Rumbler
from cards.rumble.moves import Direction, Face, Match
from cards.rumble.story import FaceView, face_view
from cards.rumble.table import RumbleTable, apply
from cards.rumble.turns import move_on, real_questions
from cards.rumble.who import Question
from cards.table import Seat

_MOST_DRAWS_OFFERED = 12


class QuestionView(TypedDict):
    text: str
    answer: Literal["target", "slowest", "revealed", "color"]  # the field of the move that takes it
    seats: Sequence[Seat]  # to pick one of, or for `revealed` any of. A colour is one of the deck's
    usual: Seat | None
    idle: bool  # needed only when the play names its card


class Asking(TypedDict):
    """A watched combo that waits for an `answer` move."""

    seat: Seat
    rumbler: str
    combo: str
    questions: Sequence[QuestionView]
    holds: bool  # the answer decides the turn, so cards wait for it


class RumbleView(GameView):
    direction: Direction
    top: str | None
    top_face: FaceView | None  # also when only its rumbler is known
    color: Color | None
    can_call: bool  # a rainbow is on top, and its colour has not been noted
    skips: Sequence[Seat]
    follows: str | None
    matches: Mapping[str, Match]  # by card name; the rest cannot be played
    questions: Mapping[str, Sequence[QuestionView]]  # by rumbler, if its combo is played from the hand
    questions_after_drawing: Mapping[str, Sequence[QuestionView]]
    asking: Asking | None
    waiting: Sequence[FaceView]
    drawn: int
    most_draws: int
    may_pass: bool  # once `most_draws` are drawn; without a limit that is all there is


def show(table: RumbleTable) -> RumbleView:
    top, pile, player = table.top, table.real_pile, table.turn
    faces = (Face(str(card.rumbler), card.color) for card in table.deck.by_name.values())
    questions = (
        {} if player is None else {name: _questions(table, each) for name, each in table.deck.characters.items()}
    )
    questions = {name: asked for name, asked in questions.items() if asked}
    deal = f"Deal {stories.who_is_dealt(table, table.starting_hands)}"
    return {
        "welcome": f"{deal}." if top else f"{deal}, and turn one over.",
        "prompt": _prompt(table),
        "upcoming": _upcoming(table),
        "missed": [] if player is None else _missed(table),
        "direction": table.direction,
        "top": top.name if top and table.pile.seen else None,
        "top_face": face_view(top) if top else None,
        "color": table.called,
        "can_call": player is not None and table.called_aloud and not table.waiting,
        "skips": table.skips,
        "follows": pile.follows,
        "matches": {face.name: match for face in faces if (match := pile.match(face))},
        "questions": questions if player is not None and table.hands[player] > 1 else {},  # a last card just wins
        "questions_after_drawing": questions,
        "asking": _asking(table),
        "waiting": [face_view(card) for card in table.waiting],
        "drawn": table.drawn,
        "most_draws": table.most_draws,
        "may_pass": bool(table.rules.draw_limit) or table.most_draws <= 4,
    }


def _prompt(table: RumbleTable) -> str:
    follows = table.real_pile.follows
    prompt = f"Play {follows}." if follows else "Match the colour, rival or rumbler."
    if table.draw_pile:
        return prompt
    return f"{prompt} {'To draw, shuffle the discards first.' if table.drawable else 'There is nothing left to draw.'}"


def _question(question: Question) -> QuestionView:
    return QuestionView(
        text=question.text, answer=question.answer, seats=question.seats, usual=question.usual, idle=question.idle
    )


def _questions(table: RumbleTable, rumbler: Rumbler) -> list[QuestionView]:
    color = QuestionView(text="Which colour comes next?", answer="color", seats=(), usual=None, idle=True)
    asked = [_question(each) for each in real_questions(table, rumbler, hurried=False)]
    return [*asked, color] if rumbler.rainbow else asked


def _asking(table: RumbleTable) -> Asking | None:
    if (rumbler := table.asking) is None:
        return None
    questions = [_question(each) for each in real_questions(table, rumbler, hurried=True)]
    seat, holds = table.player_to_move(), rumbler.power.decides_turn or not table.by_camera
    return Asking(seat=seat, rumbler=str(rumbler), combo=rumbler.combo, questions=questions, holds=holds)


def _missed(table: RumbleTable) -> list[MissedChoice]:
    """A turn that played may also name a `combo`, with its answers."""
    draws = range(1, min(table.most_draws, _MOST_DRAWS_OFFERED) + 1)
    passed = [MissedChoice(label="Passed", turn={"did": "pass"})]
    return [
        MissedChoice(label="Played", turn={"did": "play"}),
        *(MissedChoice(label=f"Drew {cards}, played", turn={"did": "play", "drew": cards}) for cards in draws),
        *(passed if table.rules.draw_limit or not table.most_draws else []),
    ]


def _upcoming(table: RumbleTable) -> list[Seat]:
    draft = Draft(table, apply)
    seats: list[Seat] = []
    while draft.table.turn is not None and len(seats) < len(table.order):
        move_on(draft, draft.table.turn)
        seats.append(draft.table.player_to_move())
    return seats
