"""Shows filmed games to the page's own gate and to the referee, in simulated time, and counts what is logged."""

import argparse
import random
import re
import statistics
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path

import cv2

from cards.gumball.moves import Trade, Word
from cards.gumball.players import vocabulary
from cards.refusals import Refusal
from cards.rumble.moves import Play, Played
from tests.support.film.acts import Film
from tests.support.film.games import film_gumball, film_rumble
from tests.support.film.gate import show
from tests.support.film.studio import printed
from tests.support.film.watched import Watched

COMMONEST_WORDS = Path("/usr/share/dict/scowl/english-words.10")
SIZES = ((1280, 960), (1280, 960), (960, 1280), (1280, 720))


class RumbleTaps:
    """Players who tell their draws up to a second early or late, and answer questions truly."""

    def __init__(self, table, turns, seed):
        rng = random.Random(seed)
        self.table, self.turns, self.asked = table, turns, set()
        self.due = sorted((turn.done + rng.uniform(-1, 1), at) for at, turn in enumerate(turns) if turn.move.drew)

    def __call__(self, now):
        table, state = self.table, self.table.state
        ask = table.ask if state["watching"] and state["watching"]["ask"] else None
        while self.due and self.due[0][0] <= now:
            turn = self.turns[self.due.pop(0)[1]]
            if isinstance(turn.move, Play):
                self._tap("drew", seat=turn.seat, cards=turn.move.drew)
            else:
                self._tap("pass", drew=turn.move.drew)
        if state["asking"]:
            done, move = [
                (each.done, each.move) for each in self._landed(now) if each.move.card == state["played"][-1]
            ][-1]
            if now > done + 1.5:
                table.touches += len(move.revealed)  # a tick for each, then one to send
                self._tap("answer", target=move.target, slowest=move.slowest, revealed=list(move.revealed))
        if ask and ask["alarm"] and ask["choices"] and "Take it back" not in ask["text"] and ask == table.ask:
            self._choose(ask, now)

    def _landed(self, now):
        return [turn for turn in self.turns if isinstance(turn.move, Play) and turn.done < now + 1.2]

    def _choose(self, ask, now):
        with self.table.referee.open(self.table.id) as table:
            names = {table.history.table.deck.by_id[turn.move.card].name: turn for turn in self._landed(now)[-3:]}
        meant = [name for name in names if name in " ".join([ask["text"], *ask["choices"]]).lower()]
        self.asked |= {names[name].done for name in meant}
        wanted = ["yes", *meant] if meant else ["no", "none of them"]
        if choice := next((choice for each in wanted for choice in ask["choices"] if choice.lower() == each), None):
            self.table.choose(choice)

    def _tap(self, type, **fields):
        try:
            self.table.tap(type, **fields)
        except Refusal as refusal:
            print(f"  refused {type}: {refusal}")


def watch_rumble(data, seed, faces, trace):
    players, film = 2 + seed % 5, Film(seed, size=SIZES[seed % len(SIZES)], faces=faces)
    dealer, turns = film_rumble(film, players, seed)
    table, tops = Watched(data, "rumble", players), []
    taps = RumbleTaps(table, turns, seed)

    def read(jpeg, tries, time):
        answer, state = table.read(jpeg, tries), table.state
        tops.append([*state["played"], *(card["id"] for card in state["waiting"])][-2:])
        if trace:
            print(
                f"  {time:.2f}",
                tries,
                answer["again"],
                tops[-1],
                [c.face for c in film.moment(time).lying[-2:]],
                table.ask,
            )
        return answer

    answered = show(film, read, tick=taps)
    taps(film.seconds + 9)
    plays = [turn for turn in turns if isinstance(turn.move, Play)]
    logged = [(event.seat, event.card.id) for event in table.events if isinstance(event, Played)]
    truth = [(turn.seat, turn.move.card) for turn in plays]
    same = SequenceMatcher(None, truth, logged, autojunk=False).get_matching_blocks()
    right = [plays[at] for block in same for at in range(block.a, block.a + block.size)]
    calls = [
        next(
            (
                at - turn.done
                for at, top in zip(answered, tops, strict=True)
                if at > turn.done - 1.5 and turn.move.card in top
            ),
            9,
        )
        for turn in right
    ]
    asked = sum(turn.done in taps.asked for turn in right)
    never = Counter(card for _, card in logged) - Counter(card for _, card in truth)
    counts = Counter(games=1, turns=len(turns), plays=len(plays), right=len(right) - asked, asked=asked)
    counts.update(never=never.total(), frames=len(answered), touches=table.touches)
    counts.update(counted=tuple(table.state["hands"]) == dealer.counts)
    return film, counts, calls


def watch_gumball(data, seed, faces, trace, known):
    players, film = 2 + seed % 5, Film(seed, height=(230, 380), size=SIZES[seed % 2], faces=faces, aside=0.03)
    dealer, turns = film_gumball(film, players, seed, known)
    table, due, counts, shown = Watched(data, "gumball", players), list(turns), Counter(), []

    def read(jpeg, tries, time):
        answer = table.read(jpeg, tries)
        shown.append((table.state["watching"]["tiles"], table.state["turn"]))
        if trace:
            print(
                f"  {time:.2f}", tries, answer["again"], shown[-1], [c.face for c in film.moment(time).lying], table.ask
            )
        return answer

    def tap(now):
        if not due or now < due[0].done + 1.4:
            return
        turn, state = due.pop(0), table.state
        if isinstance(turn.move, Word):
            right = state["watching"]["tiles"] == [card.partition(":")[0] for card in turn.move.cards]
            counts.update(words=1, right=right, warned=bool(table.ask), silent=not right and not table.ask)
            # Each wild is named. A misread word is opened in the editor, and every tile is put right with two taps.
            table.touches += sum(":" in card for card in turn.move.cards) if right else 1 + 2 * len(turn.move.cards)
            if table.tap("word", turn.move)["pending"]:
                table.tap("vote", allow=True)
        elif isinstance(turn.move, Trade):
            counts.update(trades=1, traded=state["turn"] != turn.seat)
            if state["turn"] == turn.seat:
                table.tap("trade", turn.move)
        else:
            table.tap("pass")

    answered = show(film, read, tick=tap)
    words = [(turn.done, [card[:7] for card in turn.move.cards]) for turn in turns if isinstance(turn.move, Word)]
    calls = [
        next((at - done for at, (tiles, _) in zip(answered, shown, strict=True) if tiles == ids), 9)
        for done, ids in words
    ]
    counts.update(games=1, turns=len(turns), plays=sum(len(ids) for _, ids in words) + counts["trades"])
    counts.update(frames=len(answered), touches=table.touches, counted=tuple(table.state["hands"]) == dealer.counts)
    return film, counts, calls


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["rumble", "gumball"])
    parser.add_argument("--plays", type=int, default=1000, help="whole games are filmed until so many cards are laid")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trace", action="store_true", help="print what each frame led to")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    watch, total, calls, seed = watch_rumble, Counter(), [], args.seed
    if args.game == "gumball":
        words = re.findall(r"(?m)^[a-z]{3,}$", COMMONEST_WORDS.read_text(encoding="latin-1"))
        watch = partial(watch_gumball, known=vocabulary(words))
    while total["plays"] < args.plays:
        with tempfile.TemporaryDirectory() as data:
            film, counts, times = watch(Path(data), seed, partial(printed, low_ink=seed % 7 == 6), args.trace)
        print(f"seed {seed}, {film.studio.cloth}, {film.camera.height:.0f} mm:", dict(counts), flush=True)
        total, calls, seed = total + counts, calls + times, seed + 1
    cuts = statistics.quantiles(calls, n=20)
    print("In all:", dict(total))
    print(
        f"Touches a turn {total['touches'] / total['turns']:.2f}; frames a card {total['frames'] / total['plays']:.2f}"
    )
    print(f"From the hand leaving to the call: median {cuts[9]:.2f} s, 95% within {cuts[18]:.2f} s")


if __name__ == "__main__":
    main()
