"""What the referee says, with no table, of cards that are not a word: RUMBLE's, and Gumball's Give and Take."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.catalogue import Card, Catalogue, Deck
from cards.colors import Color
from cards.gumball.deck import GumballCard
from cards.phrases import a, count, quoted
from cards.refusals import UnknownCard
from cards.rumble.deck import RUMBLE, RumbleCard
from cards.rumble.matching import Pile, face_of, title_of
from cards.rumble.moves import Face, Match
from companion.referee.errors import Impossible
from companion.referee.views import RumblerView, deck_view


@dataclass(frozen=True)
class Figure:
    """A card, a rumbler or a colour, for the page to draw."""

    label: str
    color: Color | None = None
    rumbler: RumblerView | None = None


@dataclass(frozen=True)
class ComboRule:
    name: str
    text: str
    when: str | None  # if the cards in view do not make it


@dataclass(frozen=True)
class CardRuling:
    headline: str
    cards: Sequence[Figure] = ()
    matches: bool | None = None  # only of two cards
    why: str | None = None
    combo: ComboRule | None = None
    goes_on_it: Sequence[Figure] = ()  # only of one card


def rule_on(catalogue: Catalogue, ids: Sequence[str]) -> CardRuling:
    """Explain one card, or say whether two RUMBLE cards match."""
    cards = [_card(catalogue, card_id) for card_id in ids]
    match cards:
        case [GumballCard(strength=int(strength)) as card]:
            take = f"Pick a player. Take {count(strength)} from them, unseen, and give back {strength} of yours."
            return CardRuling(card.name, why=take)
        case [RumbleCard() as card]:
            return _explain(card, _deck_with(catalogue, cards))
        case [RumbleCard() as one, RumbleCard() as other]:
            return _compare(one, other, _deck_with(catalogue, cards))
    raise Impossible("no_ruling", "Show me one card, or two RUMBLE cards side by side.")


def _card(catalogue: Catalogue, card_id: str) -> Card:
    if card_id not in catalogue.cards:
        raise UnknownCard(f"There is no card {quoted(card_id)}.")
    return catalogue.cards[card_id]


def _deck_with(catalogue: Catalogue, cards: Sequence[Card]) -> Deck[RumbleCard]:
    """Return the standard deck, with any pack that these cards come from."""
    packs = [pack for pack in catalogue.packs if any(card in pack.cards for card in cards)]
    return RUMBLE.made_of([*RUMBLE.sets, *packs])  # type: ignore[list-item]  # a pack holds one game's cards


def _explain(card: RumbleCard, deck: Deck[RumbleCard]) -> CardRuling:
    pile = Pile(deck, face_of(card))
    rumblers = deck_view(deck)["rumblers"]
    if card.rumbler.rainbow:
        color = Figure("The colour called")
        followers = [rumbler for rumbler in rumblers if rumbler["rainbow"]]
        combo = _combo(card)
    else:
        color = Figure(f"Any {card.color}", card.color)
        followers = [rumbler for rumbler in rumblers if pile.match(Face(rumbler["name"]))]
        combo = _combo(card, when=f"On another {card.rumbler.title()}")
    shown = _figure(card, deck)
    return CardRuling(
        shown.label,
        [shown],
        combo=combo,
        goes_on_it=[color, *(Figure(rumbler["title"], rumbler=rumbler) for rumbler in followers)],
    )


def _compare(under: RumbleCard, over: RumbleCard, deck: Deck[RumbleCard]) -> CardRuling:
    """Say whether two cards match. Only with a rainbow does it matter which goes on which, so it is told both ways."""
    shown = [_figure(under, deck), _figure(over, deck)]
    if under.rumbler.rainbow:
        under, over = over, under
    name = over.rumbler.title()
    match Pile(deck, face_of(under)).match(face_of(over)):
        case Match.RAINBOW:
            back = f"The {title_of(face_of(under), deck)} goes on {a(name)} only if {under.color} was called."
            why = back if under.color else None
            return CardRuling(f"The {name} goes on anything!", shown, True, why, _combo(over))
        case Match.COMBO:
            return CardRuling("Combo!", shown, True, combo=_combo(over))
        case Match.RIVAL:
            return CardRuling("They match!", shown, True, "They are rivals. No combo.")
        case Match.COLOR:
            return CardRuling("They match!", shown, True, f"Both are {over.color}. No combo.")
    return CardRuling("No match", shown, False, "A match takes the same colour, the same rumbler or its rival.")


def _figure(card: RumbleCard, deck: Deck[RumbleCard]) -> Figure:
    title = title_of(face_of(card), deck)
    rumblers = {rumbler["name"]: rumbler for rumbler in deck_view(deck)["rumblers"]}
    return Figure(title[0].upper() + title[1:], card.color, rumblers[card.rumbler.name])


def _combo(card: RumbleCard, when: str | None = None) -> ComboRule | None:
    rumbler = card.rumbler
    return ComboRule(rumbler.combo, rumbler.combo_text, when) if rumbler.combo_text else None
