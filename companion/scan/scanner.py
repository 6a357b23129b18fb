"""One photo → one reading. A cheap pass comes first, and a closer look only where something seems missing."""

from collections import Counter
from collections.abc import Collection, Sequence

from cards.decks import CARDS, DECKS, deck_of
from companion.scan.codes import Cards, Decoded, SeenCode, clockwise, decode, faces_up, is_faint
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
    aimed: bool = True,
    cards: Cards = CARDS,
    decoder: Decoder = decode_file,
) -> Reading:
    """Read the word that a photo is aimed at, or the top card of a pile. Raises BadPhoto.

    Cards of any game but `game` are left out. The ids in `played` are already on the table, which helps to tell the
    new word from earlier ones. A played word right in the middle is still read, unless nobody `aimed` the camera.
    `cards` holds every card that exists, by id.
    """
    _check_game(game)
    return _read(open_picture(photo, decoder), pile, game, played, cards, aimed)


def scan_pixels(
    pixels: Array, *, pile: bool = False, game: str | None = None, played: Collection[str] = (), cards: Cards = CARDS
) -> Reading:
    """Read a photo that is already decoded, as upright rows of RGB or RGBA bytes. Otherwise it is like `scan`."""
    _check_game(game)
    return _read(Picture.of(pixels), pile, game, played, cards)


def scan_spread(
    photo: bytes, *, game: str | None = None, cards: Cards = CARDS, decoder: Decoder = decode_file
) -> Reading:
    """Read every card in a photo of cards spread out, in order of id. One that is there twice is listed twice."""
    _check_game(game)
    scene = _open_scene(open_picture(photo, decoder), cards, effort=_SPREAD_EFFORT)
    if isinstance(scene, Reading):
        return scene
    doubts = [] if settle_spread(scene) else ["unread_cards", *faults(scene.picture.grey)]
    ours = [card for card in scene.layout.cards if game in (None, deck_of(card.card).game)]
    ours.sort(key=lambda card: card.card.id)
    return _reading(scene, game, ours, [warning(code) for code in (doubts if ours else ["no_cards"])])


def _read(
    picture: Picture, pile: bool, game: str | None, played: Collection[str], cards: Cards, aimed: bool = True
) -> Reading:
    scene = _open_scene(picture, cards, frozenset(played))
    if isinstance(scene, Reading):
        return scene
    return _read_pile(scene, game) if pile else _read_word(scene, game, aimed)


def _check_game(game: str | None) -> None:
    if game is not None and game not in DECKS:
        raise ValueError(f"There is no game called {game!r}.")


def _open_scene(picture: Picture, cards: Cards, played: Collection[str] = (), effort: int = 1) -> Scene | Reading:
    """Return the table as a first pass finds it, or the reading that says why no card was found."""
    found = decode(picture, cards)
    if not found.sightings and cards:
        found.sightings = [code for code in first_codes(picture, cards) if not _shows_through(picture, code)]
        found.mirrored = not any(faces_up(picture.grey, code) for code in found.sightings)
    if not found.sightings:
        causes = dict.fromkeys(found.strangers) or map(warning, faults(picture.grey))
        return Reading(warnings=(warning("no_cards"), *causes))
    if found.mirrored:
        picture = picture.flipped()
        _flip(found, picture.size[0] - 1)
    return Scene(picture, found, cards, played, effort)


def _shows_through(picture: Picture, code: SeenCode) -> bool:
    """Return whether a code is only seen through the back of its paper."""
    return not faces_up(picture.grey, code) and is_faint(picture.grey, code.quad)


def _flip(found: Decoded, right: int) -> None:
    """Move what was found to its place in the flipped picture, whose last column is `right`."""
    found.sightings = [SeenCode(seen.code, clockwise(right - seen.quad.conj())) for seen in found.sightings]
    found.backs = [right - middle.conjugate() for middle in found.backs]
    found.others = [right - middle.conjugate() for middle in found.others]


def _read_word(scene: Scene, game: str | None, aimed: bool) -> Reading:
    word, rivalled, doubts = settle_word(scene, aimed)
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
    """Return a doubt's warning, with the place of its missing card among the cards that are `kept`."""
    if not doubt.before:
        return warning(code)
    earlier = row[: row.index(doubt.before)]
    return warning(code, at=sum(card in kept for card in earlier))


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
    width, height = scene.picture.size
    corners = scene.layout.pixels(card.pose, CARD_CORNERS)
    if scene.found.mirrored:
        corners = width - 1 - corners.conj()
    return tuple((round(corner.real / width, 4), round(corner.imag / height, 4)) for corner in corners.tolist())
