"""RUMBLE's rules as players read them, on a page or on paper."""

from cards.catalogue import Deck
from cards.colors import Color
from cards.guide import ARROW, BACK, CLOCKWISE, PILE, Guide, Line, Piece, Section
from cards.rumble.deck import RumbleCard, Rumbler
from cards.rumble.matching import any_rainbow
from cards.rumble.table import HouseRules, RumbleTable
from cards.table import MAX_PLAYERS, MIN_PLAYERS


def guide(rules: HouseRules, deck: Deck[RumbleCard]) -> Guide:
    """Returns how to play with this deck under these house rules."""
    # The pictures all play on one card, so it should show as many kinds of match as it can.
    top = max(deck.characters.values(), key=lambda rumbler: (_has_rival(rumbler, deck), not rumbler.rainbow))
    turn = Section("On your turn, you must play one card", [*_matches(top, deck), _stuck(rules)])
    return Guide(
        deck.game,
        steps=[_set_up(top), turn],
        details=[],
        rulings=_rulings(rules, deck),
        reminder=[_reminder(deck)],
    )


def _has_rival(rumbler: Rumbler, deck: Deck[RumbleCard]) -> bool:
    return rumbler.rival is not None and rumbler.rival.name in deck.characters


def _card(rumbler: Rumbler, color: Color = Color.RED) -> Piece:
    return Piece("rumbler", rumbler.name, None if rumbler.rainbow else color)


def _set_up(top: Rumbler) -> Section:
    deal = RumbleTable.deal
    players = f"For {MIN_PLAYERS} to {MAX_PLAYERS} players."
    lines = [
        Line(players, f"Deal everyone {deal} cards to keep secret.", [Piece("hand", str(deal))]),
        Line("The rest", "make the draw pile. Turn one over to start the discards.", [PILE, _card(top)]),
        Line("Pick who starts,", "and go clockwise. The first with no cards wins.", [CLOCKWISE]),
    ]
    return Section("Get ready", lines)


def _matches(top: Rumbler, deck: Deck[RumbleCard]) -> list[Line]:
    """Returns each kind of match that the deck has, pictured as a card that goes on `top`."""

    def on_top(rumbler: Rumbler, color: Color = Color.RED) -> list[Piece]:
        return [_card(rumbler, color), ARROW, _card(top)]

    plain = [rumbler for rumbler in deck.characters.values() if not rumbler.rainbow]
    rainbows = [rumbler for rumbler in deck.characters.values() if rumbler.rainbow]
    lines = []
    if plain:
        related = {top.name, top.rival.name} if top.rival else {top.name}
        stranger = next((rumbler for rumbler in plain if rumbler.name not in related), plain[-1])
        lines.append(Line("The same colour", "as the top card.", on_top(stranger)))
        if top.rival and _has_rival(top, deck):
            lines.append(Line("Or its rival,", "in any colour.", on_top(top.rival, Color.BLUE)))
        lines.append(Line("Or the same rumbler", "for its combo!", on_top(top, Color.GREEN)))
    if rainbows:
        lead = f"Or {any_rainbow(deck)[0]}," if plain else "Any card,"
        lines.append(Line(lead, "and call the next colour.", on_top(rainbows[0])))
    return lines


def _stuck(rules: HouseRules) -> Line:
    text = "Draw until you get one, and play it."
    if rules.draw_limit:
        text += f" After {rules.draw_limit} cards with no luck, pass."
    return Line("No match?", text, [PILE, ARROW, BACK])


def _rulings(rules: HouseRules, deck: Deck[RumbleCard]) -> Section:
    lines = [
        Line("A wrong card", "just goes back."),
        Line("Combos always happen,", "except on your last card. Drawing for one never costs a turn."),
        Line("Burying or giving away", "your last card wins too."),
        Line("Draw pile empty?", "Shuffle all the discards but the top one. With nothing left, pass."),
    ]
    if any_rainbow(deck):
        lines.append(Line("If a rainbow starts the pile,", "anything goes."))
    cost = 1 if rules.two_player_mercy else 2
    by_rumbler = {
        "luchador": Line("Body Slam:", f"a tie slaps again. With two players, the other draws {cost}."),
        "lumberjack": Line("Log Splitter:", f"with two players, the other draws {cost}."),
        "robot": Line("Reboot", "skips nobody, even with two players."),
    }
    lines += [line for name, line in by_rumbler.items() if name in deck.characters]
    return Section("Our rulings", lines)


def _reminder(deck: Deck[RumbleCard]) -> Section:
    lines = [
        Line("Play the same colour", "as the top card."),
        Line("Or its rival,", "in any colour."),
        Line("Or the same rumbler,", "for a combo."),
        *(Line(f"Or {rainbow},", "and call a colour.") for rainbow in any_rainbow(deck)),
        Line("No match?", "Draw until you can play."),
    ]
    return Section("Your turn", lines)
