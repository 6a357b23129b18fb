"""Filmed games in real time through Chromium's fake camera, in both editions: the plays logged, and the CPU a turn.

Chromium's own throttle spares workers, so a slow phone is made by pausing the page's whole process.
"""

import argparse
import os
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager
from difflib import SequenceMatcher
from pathlib import Path

import psutil

from cards.rumble.moves import Play
from tests.support.film.acts import FPS, Film
from tests.support.film.games import film_rumble
from tests.support.phones import Phone, browsers
from tests.support.serving import serving
from tests.support.static_site import Host, LonePhone, build
from tests.support.tables import NAMES
from tests.support.watching_phones import camera_flags, go_private, tap_watch

PLAYERS = 3
PROP_IT = 12  # seconds of bare table, in which the phone is propped and gets ready
SLICE = 0.005  # seconds for which a slowed page runs at a time
# A busy Chromium plays its film late, so the frames are counted.
FILM_TIME = f"(document.querySelector('video').srcObject?.getVideoTracks()[0].stats.totalFrames ?? 0) / {FPS}"


@contextmanager
def laptop_edition(browser, scratch):
    """Yields a phone, and the processes that work for it outside the browser."""
    with tempfile.TemporaryDirectory(dir=scratch) as data, serving(Path(data)) as server:
        yield (
            go_private(Phone(browser, server, ignore_https_errors=True)),
            {"laptop": psutil.Process(server.process.pid)},
        )


@contextmanager
def phone_edition(browser, scratch):
    site = Path(scratch, "site")
    with closing(Host(site if site.exists() else build(site))) as host:
        yield LonePhone(browser, host).install(), {}


def page_process(browser):
    """Returns the process of the browser's busiest page, which holds its workers too."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [process for process in processes if process["type"] == "renderer"]
    return psutil.Process(max(pages, key=lambda process: process["cpuTime"])["id"])


def cpu_time(process):
    times = process.cpu_times()
    return times.user + times.system


def cpu_seconds(processes):
    return Counter({name: cpu_time(process) for name, process in processes.items()})


@contextmanager
def slowing(process, times):
    """Pauses a process, so that each second of CPU that it uses takes `times` as long."""
    done = threading.Event()

    def slow():
        paid_for = cpu_time(process)
        while times > 1 and not done.wait(SLICE):
            used = cpu_time(process) - paid_for
            paid_for += used
            if used:
                process.suspend()
                time.sleep((times - 1) * used)
                process.resume()

    thread = threading.Thread(target=slow)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def answer_questions(phone, game, now):
    """Answers as the players would, and returns how many touches that took."""
    past = [turn for turn in game.turns if turn.done <= now]
    targets = [turn.move.target for turn in past if getattr(turn.move, "target", None) is not None]
    if past and phone.page.locator("#ask[data-code=whose_turn]").is_visible():
        seat = past[-1].table.turn
    elif targets and phone.page.locator("#asking .answers").is_visible():
        seat = targets[-1]
    else:
        return 0
    if seat is None:
        return 0
    name = phone.page.locator("#questions").get_by_role("button", name=NAMES[seat], exact=True)
    return name.evaluate_all("(buttons) => buttons.slice(0, 1).map((button) => button.click()).length")


def watch(browser, phone, servers, game, slowed):
    """Has a phone watch a film to its end, and returns the counts."""
    phone.sit("rumble", NAMES[:PLAYERS])
    processes = {"page": page_process(browser), **servers}
    before = cpu_seconds(processes)
    counts = Counter()
    tap_watch(phone)
    began = time.monotonic()
    with slowing(processes["page"], slowed):
        while (now := phone.page.evaluate(FILM_TIME)) < game.film.seconds - PROP_IT:
            counts["touches"] += answer_questions(phone, game, now)
            time.sleep(0.5)
    counts.update(cpu_seconds(processes) - before, real_seconds=time.monotonic() - began)
    laid = [turn.move.card for turn in game.turns if isinstance(turn.move, Play)]
    logged = phone.state["played"][1:]
    in_order = sum(block.size for block in SequenceMatcher(None, laid, logged, autojunk=False).get_matching_blocks())
    counts.update(turns=len(game.turns), plays=len(laid), logged=in_order, extra=len(logged) - in_order, seconds=now)
    return counts


def report(name, slowed, counts):
    said = f"{name}, slowed {slowed} times: {counts['logged']} of {counts['plays']} plays logged in order"
    print(f"{said}, {counts['extra']} extra; {counts['touches']} touches; load {os.getloadavg()[0]:.1f}")
    print(f"  The film ran at {counts['seconds'] / counts['real_seconds']:.0%} of its speed")
    cpu = {part: round(counts[part] / counts["turns"], 2) for part in ("page", "laptop")}
    print(f"  CPU seconds a turn of {counts['seconds'] / counts['turns']:.1f} s: {cpu}", flush=True)


def main():
    editions = {"laptop": laptop_edition, "phone": phone_edition}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2], help="one film for each")
    parser.add_argument("--turns", type=int, default=25, help="at most, in each film")
    parser.add_argument("--slowed", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--editions", nargs="+", choices=editions, default=list(editions))
    args = parser.parse_args()
    totals = {(name, slowed): Counter() for name in args.editions for slowed in args.slowed}
    with tempfile.TemporaryDirectory() as scratch, browsers() as launch:
        for seed in args.seeds:
            film = Film(seed, height=(200, 280))
            film.wait(PROP_IT)
            game = film_rumble(film, PLAYERS, seed, most=args.turns)
            film.wait(2 + PROP_IT)
            flags = camera_flags(film.save(Path(scratch, "film.mjpeg")))
            for (name, slowed), counts in totals.items():
                with closing(launch(*flags)) as browser, editions[name](browser, scratch) as (phone, servers):
                    counts.update(watch(browser, phone, servers, game, slowed))
    for (name, slowed), counts in totals.items():
        report(name, slowed, counts)


if __name__ == "__main__":
    main()
