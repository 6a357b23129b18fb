"""One photo → one reading. A cheap pass comes first, and a closer look only where something seems missing."""

from collections import Counter
from collections.abc import Collection, Sequence

from cards.decks import CARDS, DECKS, deck_of
from companion.scan.codes import Cards, Sighting, clockwise, decode, faces_up, is_faint
from companion.scan.doubts import ScanDoubt, settle_spread, settle_word
from companion.scan.geometry import CARD_CORNERS, Pose
from companion.scan.layout import Placed
from companion.scan.layout.scene import Scene
from companion.scan.picture import Decoder, Picture, decode_file, faults, open_picture
from companion.scan.pile import pick_top
from companion.scan.pixels import Array
from companion.scan.reading import Outline, Reading, ScanWarning, warning
from companion.scan.search import first_codes

_SPREAD_EFFORT = 6  # times that of a word


def scan(
    photo: bytes,
    *,
    pile: bool = False,
    game: str | None = None,
    played: Collection[str] = (),
    cards: Cards = CARDS,
    decoder: Decoder = decode_file,
) -> Reading:
    """Read the word that a photo is aimed at, or the top card of a pile. Raises BadPhoto.

    Cards of any game but `game` are left out. The ids in `played` are already on the table, which helps to tell the
    new word from earlier ones. `cards` holds every card that exists, by id.
    """
    _check(game)
    return scan_picture(open_picture(photo, decoder), pile=pile, game=game, played=played, cards=cards)


def scan_pixels(
    pixels: Array, *, pile: bool = False, game: str | None = None, played: Collection[str] = (), cards: Cards = CARDS
) -> Reading:
    """As `scan`, of a photo that is already decoded: upright rows of RGB or RGBA bytes."""
    _check(game)
    return scan_picture(Picture.of(pixels), pile=pile, game=game, played=played, cards=cards)


def scan_spread(
    photo: bytes, *, game: str | None = None, cards: Cards = CARDS, decoder: Decoder = decode_file
) -> Reading:
    """Every card in a photo of cards spread out, in order of id. One that is there twice is listed twice."""
    _check(game)
    scene = open_scene(open_picture(photo, decoder), cards, effort=_SPREAD_EFFORT)
    if isinstance(scene, Reading):
        return scene
    doubts = [] if settle_spread(scene) else ["unread_cards", *faults(scene.picture.grey)]
    ours = [card for card in scene.layout.cards if game in (None, deck_of(card.card).game)]
    ours.sort(key=lambda card: card.card.id)
    return _reading(scene, game, ours, [warning(code) for code in (doubts if ours else ["no_cards"])])


def scan_picture(
    picture: Picture,
    *,
    pile: bool = False,
    game: str | None = None,
    played: Collection[str] = (),
    cards: Cards = CARDS,
) -> Reading:
    scene = open_scene(picture, cards, frozenset(played))
    if isinstance(scene, Reading):
        return scene
    return _read_pile(scene, game) if pile else read_word(scene, game)


def _check(game: str | None) -> None:
    if game is not None and game not in DECKS:
        raise ValueError(f"There is no game called {game!r}.")


def open_scene(picture: Picture, cards: Cards, played: Collection[str] = (), effort: int = 1) -> Scene | Reading:
    """The table as a first pass finds it, or the reading that says why no card was found."""
    found = decode(picture, cards)
    if not found.sightings and cards:
        matched = first_codes(picture, cards)
        found.sightings = [
            each for each in matched if faces_up(picture.grey, each) or not is_faint(picture.grey, each.quad)
        ]
        found.mirrored = not any(faces_up(picture.grey, each) for each in found.sightings)
    if not found.sightings:
        causes = dict.fromkeys(found.strangers) or map(warning, faults(picture.grey))
        return Reading(warnings=(warning("no_cards"), *causes))
    if found.mirrored:
        picture, width = picture.flipped(), picture.size[0] - 1
        found.sightings = [Sighting(each.code, clockwise(width - each.quad.conj())) for each in found.sightings]
        found.backs = [width - back.conjugate() for back in found.backs]
        found.others = [width - each.conjugate() for each in found.others]
    return Scene(picture, found, cards, played, effort)


def read_word(scene: Scene, game: str | None) -> Reading:
    word, rivalled, doubts = settle_word(scene)
    game = game or Counter(deck_of(card.card).game for card in word.cards).most_common(1)[0][0]
    cards = [card for card in word.cards if deck_of(card.card).game == game]
    warnings = [_warning_for(doubt.code, doubt, word.cards, cards) for doubt in doubts if doubt.code]
    if rivalled:
        warnings.append(warning("two_rows"))
    if word.points_both_ways:
        warnings.append(warning("direction"))
    if any(doubt.code and doubt.spots for doubt in doubts):
        warnings += map(warning, faults(scene.picture.grey))
    return _reading(scene, game, cards, warnings if cards else [warning("no_cards")])


def _warning_for(code: str, doubt: ScanDoubt, row: Sequence[Placed], kept: Sequence[Placed]) -> ScanWarning:
    at = sum(card in kept for card in row[: row.index(doubt.before)]) if doubt.before else None
    return warning(code, at)


def _read_pile(scene: Scene, game: str | None) -> Reading:
    while True:
        likely, certain = pick_top(scene.surface)
        spots = [Pose(scene.layout.aim, likely[0].pose.heading), likely[0].pose]
        if certain or not scene.look_closer([spots]):
            break
    ours = [card for card in likely if game in (None, deck_of(card.card).game)]
    if not ours:
        return _reading(scene, game, [], [warning("no_cards")])
    if certain:
        return _reading(scene, game, ours, [])
    return _reading(scene, game, [], [warning(code) for code in ("unsure_top", *faults(scene.picture.grey))], ours)


def _reading(
    scene: Scene, game: str | None, cards: Sequence[Placed], warnings: list[ScanWarning], choices: Sequence[Placed] = ()
) -> Reading:
    other_games = [
        ScanWarning("other_game", f"The {card.name} is a {deck_of(card).title} card, so it was left out.")
        for card in (placed.card for placed in scene.layout.cards)
        if game not in (None, deck_of(card).game)
    ]
    return Reading(
        cards=tuple(card.card.id for card in cards),
        warnings=tuple(dict.fromkeys([*scene.found.strangers, *other_games, *warnings])),
        outlines=tuple(_outline(card, scene) for card in cards),
        choices=tuple(dict.fromkeys(card.card.id for card in choices)),
    )


def _outline(card: Placed, scene: Scene) -> Outline:
    (width, height), corners = scene.picture.size, scene.layout.pixels(card.pose, CARD_CORNERS)
    corners = width - 1 - corners.conj() if scene.found.mirrored else corners
    return tuple((round(corner.real / width, 4), round(corner.imag / height, 4)) for corner in corners.tolist())
