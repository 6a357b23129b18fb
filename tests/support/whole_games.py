"""Games that are played through the pages of both editions."""

from playwright.sync_api import expect

from tests.support.photos import photo_of
from tests.support.tables import NAMES
from tests.support.words import ids_for

RED_CAT = ids_for("CAT", ["red"] * 3)


def gumball_from_photos(phone, restart):
    """From the home page. `restart` kills the referee, where a reload would not."""
    phone.page.get_by_role("link", name="Gumball Spell").tap()
    phone.add_names("Mum", "Dad")
    phone.tap("Start")
    phone.expect_counts(10, 10)
    expect(phone.page.locator("#prompt")).to_contain_text("Draw 1 card first")

    stare = ids_for("ST*RE", ["blue", "yellow", None, "green", "orange"])
    phone.photograph_word(photo_of(stare, seed=1))
    phone.expect_tiles("ST?RE")
    phone.tap("Play it!", "A")
    expect(phone.news).to_contain_text("Mum’s STARE counts")
    expect(phone.news).to_contain_text("Five-colour boost! Dad draws 2.")
    phone.expect_counts(6, 12)

    phone.photograph_word(photo_of(ids_for("FREIND", used=stare + RED_CAT), "tilted", seed=2))
    phone.expect_tiles("FREIND")
    expect(phone.page.locator("body")).not_to_contain_text("FRIEND")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("Did you mean FRIEND?")
    phone.expect_counts(6, 14)

    phone.tap("Pass")
    phone.expect_counts(8, 14)
    phone.tap("Undo Mum’s pass")
    phone.expect_counts(6, 14)
    phone.photograph_word(photo_of(RED_CAT, "clutter", seed=3, strays=stare))
    phone.expect_tiles("CAT")
    phone.tap("Play it!")
    phone.expect_counts(4, 15)
    phone.tap("Give and Take")
    phone.expect_turn("Mum")

    restart()
    phone.page.reload()
    phone.expect_counts(4, 15)
    phone.photograph_word(photo_of(ids_for("HOUSE", used=stare + RED_CAT), "arc", seed=4))
    phone.expect_tiles("HOUSE")
    phone.tap("Play it!")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")
    expect(phone.page.locator("#winner")).to_contain_text("Champion")
    expect(phone.button("Mum, 0 cards, 1 win")).to_be_visible()

    phone.tap("Play again Dad starts")
    phone.expect_counts(10, 10)
    phone.go("/")
    expect(phone.page.get_by_role("link", name="Gumball: Dad’s turn")).to_be_visible()


def tap_in_a_turn(phone, players):
    """Plays the next turn of RUMBLE with simulated players' real cards, and logs it. Returns whether it was a combo."""
    under = players.laid[-1]
    questions = phone.state["questions"]
    move = players.take_turn()
    phone.tap(*["Drew 1"] * move.drew)
    if move.drew:  # a last card asks nothing, but it may no longer be the last
        phone.expect_sent()
        questions = phone.state["questions"]
    rumbler = players.table.deck.by_id[move.card].rumbler
    if rumbler != under.rumbler or rumbler.rainbow:
        phone.tap("Played")
        phone.expect_sent()
        return False
    phone.tap("Combo!", f"{rumbler.title()}: {rumbler.combo}")
    for question in questions.get(rumbler.name, []):
        if question["answer"] == "revealed":
            for seat in move.revealed:
                phone.tick(NAMES[seat])
            phone.tap("Done")
        elif not question["idle"]:
            phone.tap(NAMES[getattr(move, question["answer"])])
    phone.expect_sent()
    return True
