"""The live camera's memory of the last few frames, which is the page's own script."""

import pytest

from cards.decks import GUMBALL
from companion.referee.views import deck_view
from tests.support.film.in_view import in_view
from tests.support.words import ids_for

LONG = 8  # frames, after which a missing card is believed


@pytest.fixture(scope="module")
def page(needs):
    needs("node")
    with in_view(deck_view(GUMBALL)["cards"]) as page:
        yield page


def shown_after(page, frames):
    """Each frame is a word and its warnings' codes, as in "CAT unread_end"."""
    page.forget()
    for frame in frames:
        word, *codes = frame.split(" ")
        page.see({"cards": ids_for(word), "warnings": [{"code": code} for code in codes], "choices": []})
    word = "".join(tile["letter"] for tile in page.shown["tiles"])
    return " ".join([word, *(warning["code"] for warning in page.shown["warnings"])])


@pytest.mark.parametrize(
    ("frames", "shown"),
    [
        (["C", "CA", "CAT"], "CAT"),
        (["CAT", "ACT"], "ACT"),
        (["CATS", "CAT", "CAT", "", "CAT"], "CATS"),
        (["CATS", *["CAT"] * LONG], "CAT card_gone"),
        (["CATS", *["CAT"] * LONG, "CATS"], "CATS"),
        (["CATS", *["CAT unread_end"] * LONG], "CATS card_hidden"),
        (["CATS", *["CAT unread_end"] * LONG, "CATS"], "CATS"),
        (["CAT", "ATS", "ATS"], "ATS card_gone"),
        (["CA", "ATS", "ATS"], "ATS card_gone"),
        (["DOG", "FRIEND", "FRIEND"], "FRIEND"),
        (["CAT", "DOG"], "CAT"),
        (["CAT", "DOG", "DOG"], "DOG"),
        (["CAT", *[""] * LONG], ""),
        (["CAT unread_end"], "CAT unread_end"),
        (["CAT", "CAT unread_end"], "CAT"),
        (["CAT", *["CAT unread_end"] * 3], "CAT unread_end"),
    ],
)
def test_frames_become_one_steady_word(page, frames, shown):
    assert shown_after(page, frames) == shown


@pytest.mark.parametrize(
    ("frames", "unsettled"),
    [
        (["CAT"], False),
        (["CAT", "CA"], True),
        (["CAT blur"], True),
        (["CAT blur"] * 3, False),
        ([" no_cards"] * 3, False),
    ],
)
def test_more_frames_are_wanted_only_while_they_could_change_the_word(page, frames, unsettled):
    shown_after(page, frames)
    assert page.shown["unsettled"] is unsettled
