"""Hypothesis strategies for input that is nearly right, which finds more than noise does."""

import dataclasses
import io
import os
import types
import typing
from functools import cache

from hypothesis import strategies as st
from PIL import Image

from cards.colors import Color
from cards.decks import CARDS, RUMBLE
from cards.games import ENGINES
from printing.options import LAYOUTS, PAPERS, PARTS

EFFORT = int(os.environ.get("CARDSIDE_FUZZ", "1"))  # multiplies the number of examples
TABLE = "TABLE-ID"  # stands for the id of a real table

_AWKWARD = ["", " ", "\0", "\ud800", "ß", "İ", "ſ", "٣", "²", "🦄", "\u202e", "a\nb", "<b>", "%", "..", "9" * 5000]
texts = st.sampled_from(_AWKWARD) | st.text(max_size=12)
_numbers = st.sampled_from([-1, 0, 1, 7, 113, 2**31, 2**63, -(2**64), 10**400, 0.5, 1e308, float("nan")])
_values = st.recursive(
    st.none() | st.booleans() | _numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def _spliced(draw, sound, junk):
    """`sound`, with up to two of its characters or bytes replaced by junk."""
    whole = draw(sound)
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(junk) + whole[start + draw(st.integers(0, 2)) :]


_ids, _letters = st.sampled_from(sorted(CARDS)), st.sampled_from("ABCEGLMRTUabz")
_colors, _rumblers = (st.sampled_from(list(map(str, names))) for names in (Color, RUMBLE.characters))
_cards = st.one_of(
    _ids,
    _letters,
    st.builds("{}{}".format, _ids, st.sampled_from("ABC")),
    st.builds("{}:{}".format, _ids | _letters | st.just("*"), _letters | _colors),
    st.builds("{} {}".format, _colors, _rumblers),
)
card_texts = _cards | _spliced(_cards, texts) | texts

_words = st.sampled_from(["CAT", "GUMBALL", "NASA", "ZZQ", "ZAX", "PLANET"])
_LIKELY = {
    "cards": _words.map(list) | st.lists(card_texts, max_size=4),
    "hands": st.lists(st.integers(0, 4) | st.integers(0, 50), min_size=2, max_size=6),
    "word": _words,
    "allow": _words | st.booleans(),
    "reject": _words | texts,
    "color": _colors,
    "combo": _rumblers,
    "card": st.sampled_from(list(RUMBLE.by_name)) | _cards | _spliced(_cards, texts),
    "order": st.permutations(range(3)) | st.lists(st.integers(-1, 6), max_size=3),
    "seat": st.integers(0, 2) | st.integers(-1, 6),
}


def _of_field(field):
    counted = field.name == "cards" and int in (field.type, *typing.get_args(field.type))
    return _LIKELY[field.name] if field.name in _LIKELY and not counted else _of_type(field.type)


def _of_type(kind):
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return st.one_of([_of_type(each) for each in arguments])
    if origin is tuple:
        return st.lists(_of_type(arguments[0]), max_size=3)
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
        values = {field.name: _of_field(field) for field in fields}
        needed = {field.name: values.pop(field.name) for field in fields if field.default is dataclasses.MISSING}
        return st.fixed_dictionaries(needed, optional=values)
    return {int: st.integers(-1, 6), str: card_texts}[kind] if kind in (int, str) else st.from_type(kind)


@st.composite
def spoilt(draw, sound):
    """A JSON object with one field dropped, added or replaced."""
    name = draw(st.sampled_from([*sorted(sound), "extra"]))
    rest = {key: value for key, value in sound.items() if key != name}
    return rest | {name: draw(_numbers | _values)} if draw(st.integers(0, 4)) else rest


@cache
def moves(game, only=None):
    """Made from the engine's own move classes, so a new move is fuzzed too. One in four is spoilt."""

    @st.composite
    def move(draw, name, fields):
        sound = draw(fields)
        return {"type": name} | (sound if draw(st.integers(0, 3)) < 3 else draw(spoilt(sound)))

    return st.one_of([move(name, _of_type(kind)) for name, kind in ENGINES[game].moves.items() if only in (None, name)])


def rules(game):
    return _of_type(ENGINES[game].rules).flatmap(spoilt)


broken_json = _spliced(
    st.sampled_from([b'{"game": 1e999, "players": ["\\ud800"]}', b'{"version": NaN, "move": {"a": [[null]]}}']),
    st.binary(max_size=3),
)

_names = st.sampled_from([TABLE, "true", "-1", "1e999", "nan", "a4", *ENGINES])
segments = st.one_of(_names, st.just(TABLE), _colors, _rumblers, texts)
_PARAMETERS = ["table", "color", "pile", "proper_nouns"]
queries = st.lists(st.tuples(st.sampled_from(_PARAMETERS), segments), max_size=3)

_millimetres = st.sampled_from(["0", "0.3", "-6", "2", "1e9", "nan", "-inf", "1,5"])
_PRINT_OPTIONS = {
    "part": st.sampled_from(list(PARTS)),
    "paper": st.sampled_from(list(PAPERS)),
    "layout": st.sampled_from(list(LAYOUTS)),
    "flip": st.sampled_from(["long", "short"]),
    "only": card_texts,
    **dict.fromkeys(["backs", "low_ink"], st.sampled_from(["true", "false"])),
    **dict.fromkeys(["right", "down", "thickness"], _millimetres),
}
print_options = st.lists(
    st.one_of([st.tuples(st.just(name), sound | texts) for name, sound in _PRINT_OPTIONS.items()]),
    max_size=3,
).map(dict)

_SOUND_HEADERS = {
    "HTTP_ACCEPT_LANGUAGE": "en-GB,en;q=0.9",
    "HTTP_HOST": "localhost:8000",
    "HTTP_ORIGIN": "http://localhost",
    "HTTP_COOKIE": 'tables=a.b; other="\\251"',
    "HTTP_IF_NONE_MATCH": 'W/"a", *',
    "HTTP_IF_MATCH": '"a"',
    "HTTP_IF_MODIFIED_SINCE": "Mon, 01 Jan 2024 00:00:00 GMT",
    "HTTP_RANGE": "bytes=90000000-",
    "CONTENT_TYPE": "multipart/form-data; boundary=x; charset=utf-8",
}
_header_junk = st.text(st.characters(min_codepoint=32, max_codepoint=255), max_size=4)
headers = st.just({}) | st.one_of(
    [st.fixed_dictionaries({name: _spliced(st.just(value), _header_junk)}) for name, value in _SOUND_HEADERS.items()]
)


@cache
def damaged_pictures():
    pictures = []
    for kind in ("JPEG", "PNG", "WEBP"):
        picture, exif = io.BytesIO(), Image.Exif()
        exif[0x0112] = 6  # on its side
        Image.linear_gradient("L").resize((24, 16)).convert("RGB").save(picture, kind, exif=exif)
        pictures.append(picture.getvalue())
    return _spliced(st.sampled_from(pictures), st.binary(max_size=2))


def damaged_forms():
    form = (
        b'--cut\r\nContent-Disposition: form-data; name="pile"\r\n\r\ntrue\r\n'
        b'--cut\r\nContent-Disposition: form-data; name="photo"; filename="a.jpg"\r\n'
        b"Content-Type: image/jpeg; charset=utf-8\r\n\r\nno picture\r\n--cut--\r\n"
    )
    return _spliced(st.just(form), st.binary(max_size=3))
