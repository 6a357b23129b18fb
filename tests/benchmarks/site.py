"""Measures the phone-only edition in Chromium, beside a bare Pyodide and the laptop's own scanner."""

import argparse
import base64
import gzip
import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from companion.scan import scan
from companion.site import downloads
from companion.site.runtime import from_npm
from tests.benchmarks import scanning_photos, season
from tests.support.phones import browsers
from tests.support.photos import face_file
from tests.support.roughphoto import roughs
from tests.support.static_site import Host, LonePhone, build
from tests.support.tables import NAMES

WORDS = ("cat", "elephant", "becos", "frute", "ohio", "nasa", "recieve", "skool", "barcode", "zzzq")
BARE = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("awake");'
# The page's own way to its worker, which these calls borrow so as to time what a tap would wait for.
WATCH_THE_WORKER = """
    const Real = Worker;
    window.Worker = class extends Real {
        takers = [];
        constructor(...given) {
            super(...given);
            window.referee = this;
            this.addEventListener("message", (event) => {
                const take = window.awakeAt && this.takers.shift();
                window.awakeAt ??= performance.now();
                if (!take) return;
                event.stopImmediatePropagation();
                take(event.data);
            });
        }
        postMessage(asked, transfer, take) {
            this.takers.push(take);
            super.postMessage(asked, transfer);
        }
    };
    window.longest = 0;
    const note = (list) => (longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
"""
ASK = """async ([path, sent, photo, form]) => {
    let body = sent && JSON.stringify(sent), files = [];
    if (photo) files = [(body = new Blob([Uint8Array.from(atob(photo), (char) => char.charCodeAt(0))]))];
    if (form) (body = new FormData()).append("photo", files[0], "photo.jpg");
    const began = performance.now();
    const request = new Request(location.href, { method: body ? "POST" : "GET", body });
    const { method, headers } = request;
    const asked = { path, method, headers: [...headers], body: await request.arrayBuffer(), files };
    const data = await new Promise((resolve) => referee.postMessage(asked, [], resolve));
    return [JSON.parse(new TextDecoder().decode(data.body)), performance.now() - began];
}"""


def ask(phone, path, sent=None, photo=None, form=False):
    return phone.page.evaluate(ASK, [path, sent, photo and base64.b64encode(photo).decode(), form])


def spread(values, unit="ms"):
    return f"median {statistics.median(values):.0f} {unit} ({min(values):.0f}–{max(values):.0f}, of {len(values)})"


def starts(phone, host, runs):
    """Times the start of our Python and of a bare one turn about, so that a busy moment falls on both."""
    ours = []
    bare = []
    for _ in range(runs):
        phone.page.goto(f"{host.url}bare/")
        phone.page.evaluate("new Worker('worker.js', { type: 'module' }) && 0")
        bare.append(phone.page.wait_for_function("() => window.awakeAt", timeout=120_000).json_value())
        phone.page.goto(host.url)
        phone.wake()
        awake = phone.page.evaluate("awakeAt")
        ours.append(awake + ask(phone, "api/tables", {"game": "rumble", "players": NAMES[:2]})[1])
    print(f"Ready for a move: {spread(ours)}; bare Pyodide: {spread(bare)}")
    print(f"  ratio {statistics.median(ours) / statistics.median(bare):.2f}")


def moves(phone, stored):
    times = []
    players = RumblePlayers(RUMBLE, 4, seed=1)
    state, _ = ask(phone, "api/tables", {"game": "rumble", "players": NAMES[:4]})
    move = {"type": "landed", "card": players.laid[0].id}
    while move:
        sent = {"version": len(times), "request_id": str(len(times)), "move": move}
        state, took = ask(phone, f"api/tables/{state['id']}/moves", sent)
        assert tuple(state["hands"]) == players.counts, state
        times.append(took)
        move = state["winner"] is None and len(times) < 200 and {"type": "play", **asdict(players.take_turn())}
    print(f"A move, with {stored} games stored: {spread(times)}")


def moves_after_a_season(browser, host, games=200):
    with tempfile.TemporaryDirectory() as data, closing((phone := LonePhone(browser, host)).context):
        season.fill(Path(data), games)
        phone.store({file.name: file.read_bytes() for file in Path(data).iterdir()})
        phone.page.add_init_script(WATCH_THE_WORKER)
        moves(phone.install(), games)


def verdicts(phone):
    first, *later = [ask(phone, f"api/words/{word}")[1] for word in ("wosp", *WORDS)]
    print(f"A verdict: {spread(later)}; the first of a visit {first:.0f} ms")


def photos(phone, count):
    plain = [
        (scene, scene.photo()) for scene in [*scanning_photos.words(7, count), *scanning_photos.piles(7, count // 3)]
    ]
    rough = [(scene, scene.photo(face_file)) for scene in roughs(7, max(1, count // 20)) if not scene.played]
    tally = Counter()
    times = {"phone": [], "laptop": []}
    print(f"The first photo of a visit: {ask(phone, 'api/scan', photo=plain[0][1], form=True)[1]:.0f} ms")
    for scene, photo in plain + rough:
        began = time.perf_counter()
        readings = {"laptop": scan(photo, pile=scene.pile).as_json()}
        times["laptop"].append(1000 * (time.perf_counter() - began))
        readings["phone"], took = ask(phone, f"api/scan?pile={scene.pile}", photo=photo, form=True)
        times["phone"].append(took)
        for where, reading in readings.items():
            cards = tuple(reading["cards"])
            right = scene.is_read(cards)
            tally.update({f"{where} right": right, f"{where} silently wrong": not right and not reading["warnings"]})
    print(f"Of {len(times['phone'])} photos: {dict(tally)}")
    print(f"A photo: {spread(times['phone'])}; on the laptop {spread(times['laptop'])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--photos", type=int, default=90)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, browsers() as launch:
        site = build(Path(scratch, "site"))
        files = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
        print(f"Download: {sum(len(gzip.compress(file)) for file in files) / 10**6:.1f} MB with gzip")
        print(f"  {sum(map(len, files)) / 10**6:.1f} MB without")
        bare = {"index.html": b"<!doctype html>", "worker.js": BARE.encode()}
        bare |= {Path(name).name: file for name, file in from_npm(downloads.fetch(downloads.cache_folder())).items()}
        (site / "bare").mkdir()
        for name, file in bare.items():
            (site / "bare" / name).write_bytes(file)
        with closing(Host(site)) as host:
            phone = LonePhone(launch(), host)
            phone.page.add_init_script(WATCH_THE_WORKER)
            phone.install()
            starts(phone, host, args.starts)
            phone.page.evaluate("longest = 0")
            moves(phone, args.starts)
            verdicts(phone)
            print(f"The page's longest pause over 50 ms: {phone.page.evaluate('longest') or 'none'}")
            moves_after_a_season(phone.context.browser, host)
            photos(phone, args.photos)


if __name__ == "__main__":
    main()
