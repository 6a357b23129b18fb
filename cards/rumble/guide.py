"""RUMBLE's rules as players read them, on a page or on paper."""

from cards.catalogue import Deck
from cards.engine import Guide, Line, Section
from cards.phrases import capital
from cards.rumble.deck import RumbleCard
from cards.rumble.matching import any_rainbow
from cards.rumble.table import HouseRules, RumbleTable
from cards.table import MAX_PLAYERS, MIN_PLAYERS


def guide(rules: HouseRules, deck: Deck[RumbleCard]) -> Guide:
    rainbows = any_rainbow(deck)
    stuck = "Draw until you get one, and play it."
    if rules.draw_limit:
        stuck = f"Draw until you get one, and play it. After {rules.draw_limit} cards with no luck, pass."
    ready = Line(
        f"For {MIN_PLAYERS} to {MAX_PLAYERS} players.",
        f"Shuffle, and deal everyone {RumbleTable.deal} cards to keep secret. The rest lie face down as the draw pile. "
        "Turn its top card over to start the discards. Pick who starts, and go clockwise.",
    )
    turn = [
        Line("", "Put one card on the discards. It can be:"),
        Line("The same colour", "as the top card.", "A"),
        Line("Its rival,", "in any colour.", "B"),
        Line("The same rumbler,", "in any colour. That sets off the combo written on the card!", "C"),
        *(
            Line(f"{capital(each)},", "which goes on anything. Call the colour that comes next.", "D")
            for each in rainbows
        ),
        Line("No match?", f"{stuck} If you can play, you have to."),
    ]
    tips = [
        Line("Combos", "take cards from the draw pile, never the discards. Drawing for one never costs your turn."),
        Line("A wrong card", "just goes back in your hand."),
        Line("Draw pile empty?", "Shuffle all the discards but the top one to make a new pile."),
    ]
    reminder = [
        Line("Play the same colour", "as the top card,", "A"),
        Line("or its rival", "in any colour,", "B"),
        Line("or the same rumbler", "for a combo.", "C"),
        *(Line(f"Or {each},", "and call a colour.", "D") for each in rainbows),
        Line("No match?", "Draw until you can play."),
    ]
    sections = [
        Section("Get ready", [ready]),
        Section("On your turn", turn),
        Section("To win", [Line("Be the first with no cards.", "Your last card wins at once, with no combo.")]),
        Section("Good to know", tips),
    ]
    return Guide(sections, Section("Our rulings", _rulings(rules, deck)), [Section("Your turn", reminder)])


def _rulings(rules: HouseRules, deck: Deck[RumbleCard]) -> list[Line]:
    cost = 1 if rules.two_player_mercy else 2
    by_rumbler = {
        "luchador": Line(
            "Body Slam:", f"not slapping is slowest, and a tie slaps again. With two players it costs {cost}."
        ),
        "robot": Line("Reboot", "skips nobody, even with two players."),
        "zombie": Line("Infected:", "you keep the Zombie that you show, and no other card will do."),
        "lumberjack": Line("Log Splitter:", f"with two players, the other one draws {cost}."),
        "vampire": Line("Mesmerize:", "you may pick yourself. Being mesmerized twice still costs one turn."),
    }
    rainbow = Line("After a rainbow", "comes the colour called, or a rainbow. If one starts the pile, anything goes.")
    return [
        Line("A combo always happens,", "and happens again for each matching rumbler after it."),
        Line("Burying or giving away", "your last card wins too."),
        *(rainbow for _ in any_rainbow(deck)),
        *(line for name, line in by_rumbler.items() if name in deck.characters),
        Line("Nothing left to draw?", "Draw what you can, and pass if nothing plays."),
    ]
