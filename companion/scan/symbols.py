"""Names a code too blurred to decode, by asking which printed symbol could have been smeared into it.

Every symbol gets the blur that suits it best, found by least squares, so shake of any direction and a small
misplacement cost nothing. A symbol is accepted only if it leaves far less unexplained than every other does.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cards.codes import CODE_MODULES, CardCode, Corner, code_text
from cards.decks import CARDS
from companion.scan.codes import Cards, SeenCode, printed_symbols
from companion.scan.geometry import SQUARE, grid, homography, project
from companion.scan.pixels import Array, box_blur, products, sample, unshaded

_REACH = 3  # modules that blur may spread to each side
_TAPS = 2 * _REACH + 1
_FINE = 3  # samples across a module
_CORNERS = SQUARE * CODE_MODULES / 2
_CENTERS = grid(*[np.arange(CODE_MODULES) - CODE_MODULES // 2] * 2).ravel()
_SAMPLES = grid(*[(np.arange(_FINE * CODE_MODULES + 2) - (_FINE * CODE_MODULES + 1) / 2) / _FINE] * 2)
_SHIFTS = grid(*[np.arange(_TAPS) - _REACH] * 2).ravel()
# For each module and shift, the index of the module there; one past the end stands for the white margin.
_NEIGHBORS = sliding_window_view(
    np.pad(np.arange(CODE_MODULES**2).reshape(CODE_MODULES, -1), _REACH, constant_values=CODE_MODULES**2),
    (_TAPS, _TAPS),
).reshape(len(_CENTERS), -1)
_LIGHTING = np.linalg.qr(np.stack([np.ones(len(_CENTERS)), _CENTERS.real, _CENTERS.imag], 1))[0].astype(np.float32)

_SHADOW = 3 * _FINE  # samples; no run of ink reaches further from its middle
_SETS_KEPT = 4
_ROUNDS = 5
_HOPELESS = 0.7  # share of a patch left unexplained
_UNEXPLAINED = 0.45  # the most that an accepted symbol leaves
_LEAD = 0.45  # the best symbol's leftover, as a share of the runner-up's


class Symbols:
    """Both codes of some cards."""

    def __init__(self, cards: Cards) -> None:
        self.codes = [(card_id, corner) for card_id in cards for corner in Corner]
        ink = printed_symbols([code_text(cards[card_id], corner) for card_id, corner in self.codes])
        self.ink = ink.reshape(len(ink), -1).astype(np.float32)  # symbol × module
        # How light each module is on average, which leaves mostly the three finder squares.
        self.typical: Array = 1 - self.ink.mean(axis=0).reshape(CODE_MODULES, CODE_MODULES)
        shifted = (_unlit(_shifted(symbol)) for symbol in self.ink)
        grams = np.array([products(copies.T, copies) for copies in shifted])
        self.whiteners = np.linalg.inv(np.linalg.cholesky(grams))  # makes each symbol's shifted copies orthonormal


_KEPT: dict[frozenset[str], Symbols] = {}


@dataclass(frozen=True)
class _Trial:
    quad: Array
    light: Array  # finely sampled
    index: int  # of the best symbol
    unexplained: float
    lead: float


def symbols_of(cards: Cards) -> Symbols:
    """Return the cards' symbols. The last few sets are kept, since each takes a quarter of a second to work out."""
    ids = frozenset(cards)
    kept = _KEPT.pop(ids, None)
    symbols = _KEPT[ids] = kept or Symbols(cards)
    for old in list(_KEPT)[:-_SETS_KEPT]:
        _KEPT.pop(old, None)
    return symbols


def identify(grey: Array, guesses: list[Array], cards: Cards = CARDS) -> SeenCode | None:
    """The card code that lies within a module or two of one of these quadrilaterals, if that is certain."""
    symbols = symbols_of(cards)
    first = min((_try(grey, quad, symbols) for quad in guesses), key=lambda trial: trial.unexplained)
    trial = _refined(grey, first, symbols, shaded=False)
    if not trial and unshaded(first.light**0.5 * 255, _SHADOW) is not None:
        shaded = (_try(grey, quad, symbols, shaded=True) for quad in (guesses if len(guesses) < 3 else [first.quad]))
        trial = _refined(grey, min(shaded, key=lambda trial: trial.unexplained), symbols, shaded=True)
    if not trial:
        return None
    card, corner = symbols.codes[trial.index]
    return SeenCode(CardCode(cards[card], corner), trial.quad)


def _refined(grey: Array, trial: _Trial, symbols: Symbols, shaded: bool) -> _Trial | None:
    for _ in range(_ROUNDS):
        if trial.unexplained > _HOPELESS:
            return None
        before = trial
        trial = _try(grey, _adjusted(trial, symbols), symbols, shaded)
        if trial.unexplained > 0.9 * before.unexplained:
            break
    return trial if trial.unexplained < _UNEXPLAINED and trial.lead < _LEAD else None


def _shifted(modules: Array) -> Array:
    """Module × tap: the symbol moved by every step that blur can reach."""
    return np.asarray(np.append(modules, modules.dtype.type(0))[_NEIGHBORS])


def _unlit(values: Array) -> Array:
    """Take out the level and slope of the lighting."""
    return np.asarray(values - _LIGHTING @ (_LIGHTING.T @ values))


def _at_modules(light: Array, right: int = 0, down: int = 0) -> Array:
    return light[2 + down :: _FINE, 2 + right :: _FINE][:CODE_MODULES, :CODE_MODULES].ravel()


def _try(grey: Array, quad: Array, symbols: Symbols, shaded: bool = False) -> _Trial:
    levels = sample(grey, project(homography(_CORNERS, quad), _SAMPLES))
    if shaded and (even := unshaded(levels, _SHADOW)) is not None:
        levels = even
    light = box_blur((levels / 255) ** 2, _FINE)  # blur adds up light, not grey levels
    seen = _unlit(_at_modules(light))
    overlaps = products(symbols.ink, np.ascontiguousarray(_shifted(seen)[:, ::-1]))
    explained = ((symbols.whiteners @ overlaps[..., None]) ** 2).sum(axis=(1, 2))
    left = np.maximum(1 - explained / (seen @ seen + 1e-6), 1e-4)
    best, second = np.argpartition(left, 1)[:2]
    return _Trial(quad, light, int(best), float(left[best]), float(left[best] / left[second]))


def _adjusted(trial: _Trial, symbols: Symbols) -> Array:
    """One Gauss–Newton step of the quadrilateral towards the best symbol so far."""
    slopes = [
        (_at_modules(trial.light, right, down) - _at_modules(trial.light, -right, -down)) * _FINE / 2
        for right, down in ((1, 0), (0, 1))
    ]
    stretches = [-slope * along for slope in slopes for along in (_CENTERS.real, _CENTERS.imag)]
    terms = _unlit(np.column_stack([*stretches, _shifted(symbols.ink[trial.index])]))
    solution = np.linalg.solve(
        products(terms.T, terms) + 1e-6 * np.eye(terms.shape[1]), terms.T @ _at_modules(trial.light)
    )
    a, b, c, d = np.clip(1.3 * solution[:4], -0.08, 0.08)
    smear = np.maximum(-solution[4:], 0) ** 2
    shift = -(smear @ _SHIFTS) / (smear.sum() + 1e-12)
    moved = _CORNERS + shift + (a + c * 1j) * _CORNERS.real + (b + d * 1j) * _CORNERS.imag
    return project(homography(_CORNERS, trial.quad), moved)
