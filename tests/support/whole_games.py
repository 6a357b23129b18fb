"""Games that are played through the pages of both editions."""

from playwright.sync_api import expect

from cards.decks import RUMBLE
from tests.support.film.acts import Film
from tests.support.phones import CAMERA_TAPS
from tests.support.photos import photo_of
from tests.support.words import ids_for

RED_CAT = ids_for("CAT", ["red"] * 3)
AFTER_THE_WRONG_CARD = ["red zombie", "blue zombie", "unicorn", "green pirate", "green sumo", "green ninja"]


def gumball_from_photos(phone, restart):
    """From the home page. `restart` kills the referee, where a reload would not."""
    phone.page.get_by_role("link", name="Gumball Spell").tap()
    phone.page.get_by_label("Player 1").fill("Mum")
    phone.page.get_by_label("Player 2").fill("Dad")
    phone.tap("Start")
    phone.expect_counts(10, 10)
    expect(phone.page.locator("#prompt")).to_contain_text("Draw 1 card first")

    stare = ids_for("ST*RE", ["blue", "yellow", None, "green", "orange"])
    phone.taps = 0
    phone.photograph("Scan word", photo_of(stare, seed=1))
    phone.expect_tiles("ST?RE")
    phone.tap("A", "Play it!")
    expect(phone.news).to_contain_text("Mum’s STARE counts")
    expect(phone.news).to_contain_text("Five-colour boost! Dad draws 2.")
    phone.expect_counts(6, 12)
    assert phone.taps == 3 + CAMERA_TAPS

    phone.photograph("Scan word", photo_of(ids_for("FREIND", used=stare + RED_CAT), "tilted", seed=2))
    phone.expect_tiles("FREIND")
    expect(phone.page.locator("body")).not_to_contain_text("FRIEND")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("Did you mean FRIEND?")
    phone.expect_counts(6, 14)

    phone.tap("Pass")
    phone.expect_counts(8, 14)
    phone.tap("Undo Mum’s pass")
    phone.expect_counts(6, 14)
    phone.photograph("Scan word", photo_of(RED_CAT, "clutter", seed=3, strays=stare))
    phone.expect_tiles("CAT")
    phone.tap("Play it!")
    phone.expect_counts(4, 15)
    phone.tap("Give and Take")
    phone.expect_turn("Mum")

    restart()
    phone.page.reload()
    phone.expect_counts(4, 15)
    phone.photograph("Scan word", photo_of(ids_for("HOUSE", used=stare + RED_CAT), "arc", seed=4))
    phone.expect_tiles("HOUSE")
    phone.tap("Play it!")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")
    expect(phone.page.locator("#winner")).to_contain_text("Games won: Mum 1")

    phone.tap("Rematch: Dad starts")
    phone.expect_counts(10, 10)
    phone.go("/")
    expect(phone.page.get_by_role("link", name="Gumball: Dad’s turn")).to_be_visible()


def rumble_film():
    film = Film(11, height=(210, 230), size=(960, 720), cloth="wood")
    film.mess = 6

    def play(name, seat):
        film.play(RUMBLE.by_name[name].id, seat)
        film.wait(0.9)

    film.pile = (film.on_pile(RUMBLE.by_name["red ninja"].id),)
    film.wait(2.5)
    play("red robot", 0)
    film.hold(RUMBLE.by_name["red sumo"].id, 1, seconds=0.6)
    film.wait(0.7)
    play("green vampire", 1)
    film.wait(1.5)
    film.take_back(1)
    film.wait(0.8)
    for turn, name in enumerate(AFTER_THE_WRONG_CARD):
        play(name, 1 - turn % 2)
        if turn == 2:
            film.slap()
            film.wait(0.7)
    film.wait(20)
    return film


def rumble_watched(watcher, phone):
    """The film of Mum and Dad, who hold 4 cards each. `phone` takes the taps."""
    expect(watcher.page.locator("#framing")).to_have_text("Good")
    expect(watcher.page.locator("#ask")).to_contain_text("green Vampire does not go on the red Robot")
    expect(watcher.page.locator(".edge")).to_have_text(["Wait!"] * 4)

    # Nobody answers the Zombie's question or taps a draw, so the camera only asks whether Mum is out.
    expect(phone.page.locator("#asking")).to_be_visible()
    expect(phone.page.locator("#out")).to_contain_text("Is Mum out?", timeout=30_000)
    state = phone.state
    assert (state["winner"], state["hands"][0], sorted(state["unsure"])) == (None, 1, [0, 1])
    phone.tap("Yes, Mum wins")
    expect(watcher.page.locator(".edge")).to_have_text(["Mum wins!"] * 4)
    assert [RUMBLE.by_id[card].name for card in phone.state["played"]] == [
        "red ninja",
        "red robot",
        *AFTER_THE_WRONG_CARD,
    ]
