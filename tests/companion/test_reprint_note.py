import pytest

from cards.packs.reader import make_pack
from companion.packs.views import reprint_note


def pack(cards=3, **wizard):
    def rumbler(name, rival, cards):
        return {
            "name": name,
            "rival": rival,
            "combo": "Zap",
            "effects": [{"do": "draw", "who": "next", "cards": cards}],
        }

    rumblers = [rumbler("Wizard", "Witch", cards) | wizard, rumbler("Witch", "Wizard", 2)]
    return make_pack({"game": "rumble", "name": "Magic", "rumblers": rumblers})


@pytest.mark.parametrize(
    ("changed", "names"),
    [({"cards": 1}, "Wizard."), ({"combo": "Pow"}, "Wizard."), ({"name": "WIZARD"}, "WIZARD and Witch.")],
)
def test_it_names_just_the_cards_whose_faces_changed(changed, names):
    assert f"reprint the cards of {names}" in reprint_note(pack(**changed), pack())


def test_a_new_or_unchanged_pack_needs_no_reprint():
    assert reprint_note(pack(), None) is None
    assert reprint_note(pack(), pack()) is None
