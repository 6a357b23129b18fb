"""What RUMBLE adds to a table's public state, so that phones need know no rules."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from cards import stories
from cards.colors import Color
from cards.engine import GameView
from cards.rumble.deck import Rumbler
from cards.rumble.moves import Direction, Face, Match
from cards.rumble.story import FaceView, face_view
from cards.rumble.table import RumbleTable
from cards.rumble.turns import real_questions
from cards.rumble.who import Question
from cards.table import Seat


class QuestionView(TypedDict):
    text: str
    answer: Literal["target", "slowest", "revealed", "color"]  # the field of the move that takes it
    seats: Sequence[Seat]  # to pick one of, or for `revealed` any of. A colour is one of the deck's
    usual: Seat | None
    idle: bool  # needed only when the play names its card


class Asking(TypedDict):
    """A combo that waits for an `answer` move."""

    seat: Seat
    rumbler: str
    combo: str
    questions: Sequence[QuestionView]


class RumbleView(GameView):
    direction: Direction
    top: str | None
    top_face: FaceView | None  # also when only its rumbler is known
    color: Color | None
    skips: Sequence[Seat]
    follows: str | None
    matches: Mapping[str, Match]  # by card name; the rest cannot be played
    questions: Mapping[str, Sequence[QuestionView]]  # by rumbler
    asking: Asking | None
    waiting: Sequence[FaceView]
    drawn: int
    most_draws: int


def show(table: RumbleTable) -> RumbleView:
    """RUMBLE's part of the state."""
    top = table.top
    pile = table.real_pile
    faces = [Face(card.rumbler.name, card.color) for card in table.deck.by_name.values()]
    deal = f"Deal {stories.who_is_dealt(table, table.starting_hands)}"
    return {
        "welcome": f"{deal}." if top else f"{deal}, and turn one over.",
        "prompt": _prompt(table),
        "direction": table.direction,
        "top": top.name if top and table.pile.seen else None,
        "top_face": face_view(top) if top else None,
        "color": table.called,
        "skips": table.skips,
        "follows": pile.follows,
        "matches": {face.name: match for face in faces if (match := pile.match(face))},
        "questions": _questions_by_rumbler(table),
        "asking": _asking(table),
        "waiting": [face_view(card) for card in table.waiting],
        "drawn": table.drawn,
        "most_draws": table.most_draws,
    }


def _prompt(table: RumbleTable) -> str:
    sentences = []
    if follows := table.real_pile.follows:
        sentences.append(f"Play {follows}.")
    if not (table.draw_pile or table.unsure):
        sentences.append("To draw, shuffle the discards first." if table.drawable else "There is nothing left to draw.")
    return " ".join(sentences)


def _questions_by_rumbler(table: RumbleTable) -> dict[str, list[QuestionView]]:
    """What to ask if the player to move makes each combo. A last card just wins, and asks nothing."""
    if table.turn is None:
        return {}
    if table.hands[table.turn] == 1 and table.turn not in table.unsure:
        return {}
    questions = {name: _questions(table, rumbler) for name, rumbler in table.deck.characters.items()}
    return {name: asked for name, asked in questions.items() if asked}


def _questions(table: RumbleTable, rumbler: Rumbler) -> list[QuestionView]:
    asked = [_question(question) for question in real_questions(table, rumbler, hurried=False)]
    if rumbler.rainbow:
        asked.append(QuestionView(text="Which colour comes next?", answer="color", seats=(), usual=None, idle=True))
    return asked


def _question(question: Question) -> QuestionView:
    return QuestionView(
        text=question.text, answer=question.answer, seats=question.seats, usual=question.usual, idle=question.idle
    )


def _asking(table: RumbleTable) -> Asking | None:
    rumbler = table.asking
    if rumbler is None:
        return None
    return Asking(
        seat=table.player_to_move(),
        rumbler=rumbler.name,
        combo=rumbler.combo,
        questions=[_question(question) for question in real_questions(table, rumbler, hurried=True)],
    )
