from functools import cache

import numpy as np

from companion.packs import Shelf, open_pack
from printing.export import face_image
from tests.support.film.acts import Film
from tests.support.film.watched import Watched
from tests.support.packs import WIZARDS, picture, with_art, written


def test_a_packs_cards_are_watched_and_their_namesakes_are_not_taken_for_them(tmp_path):
    shelf = Shelf(tmp_path)
    ours, theirs = (
        shelf.add(open_pack(written(tmp_path / "pack", text, {"w.png": picture()}))).pack
        for text in (with_art("w.png"), f'id = "next door"\n{WIZARDS}')
    )
    stock = shelf.stock()
    table = Watched(tmp_path, catalogue=stock.catalogue, sets=["ninja-pirate", ours.slug])
    faces = cache(lambda card_id: np.asarray(face_image(stock.catalogue.cards[card_id], stock=stock)))
    film = Film(1, height=(200, 240), size=(960, 720), faces=faces, aside=0.1)
    film.hunting, film.mess = 0, 6

    def play(pack, name):
        film.play(next(card.id for card in pack.set.cards if card.name == name))
        table.look(film)

    play(ours, "red wizard")
    play(ours, "blue wizard")
    assert (table.state["top"], table.state["turn"], table.touches) == ("blue wizard", 2, 0)
    play(theirs, "green wizard")
    assert table.state["turn"] == 2
    assert "not in this table’s deck" in table.ask["text"]
