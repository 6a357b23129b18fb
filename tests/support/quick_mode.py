"""Simulated RUMBLE players, who tap each turn into a phone in quick mode."""

from tests.support.tables import NAMES


def tap_in_a_turn(phone, players):
    """Plays the next turn with the real cards, and logs it. Returns whether it took a portrait."""
    top = players.laid[-1]
    questions = phone.state["questions_after_drawing"]
    last_card = players.counts[players.table.turn] == 1
    move = players.take_turn()
    rumbler = players.table.deck.by_id[move.card].rumbler
    if move.drew > 4:
        phone.tap("Drew more", str(move.drew))
    elif move.drew:
        phone.tap(f"Drew {move.drew}")
    if rumbler != top.rumbler and not rumbler.rainbow:
        phone.tap(f"Drew {move.drew}, played" if move.drew else "Played")
        return False
    phone.tap(f"{rumbler.title()}: {rumbler.combo}")
    for question in [] if last_card and not move.drew else questions.get(rumbler.name, []):
        if question["answer"] == "revealed":
            for seat in move.revealed:
                phone.tick(NAMES[seat])
            phone.tap("Done")
        elif not question["idle"]:
            phone.tap(NAMES[getattr(move, question["answer"])])
    return True
