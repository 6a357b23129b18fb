"""What Gumball adds to a table's public state, so that phones need know no rules."""

from cards.gumball.referee import STRENGTHS, trade_targets
from cards.gumball.story import describe
from cards.gumball.table import GumballTable


def show(table: GumballTable) -> dict[str, object]:
    player, ruling = table.turn, table.ruling
    return {
        "pending": table.pending and describe(table.pending),
        "ruling": ruling and describe(ruling.laid) | {"stands": ruling.stands},
        "just_traded": table.just_traded,
        "played": table.played,
        "house_words": [{"word": word, "allow": allow} for word, allow in sorted(table.house_words.items())],
        "upcoming": [] if player is None else table.opponents_of(player),
        "recovering": player is not None and table.recovering(player),
        "trades": [] if player is None else [trade_targets(table, player, strength) for strength in STRENGTHS],
    }
