"""The phone-only edition's memory while it watches a filmed game, in a Chromium that no driver is attached to.

Playwright's own buffers would add about 80 MB to the page's process, so it only sets the table and reads the log.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
from playwright.sync_api import sync_playwright

from tests.support.film.acts import Film
from tests.support.film.games import film_rumble
from tests.support.phones import chromium
from tests.support.static_site import Host, LonePhone, build
from tests.support.tables import NAMES
from tests.support.watching_phones import A_GPU, camera_flags

PLAYERS = 4
SEED = 2


@contextmanager
def driven(profile, host):
    """Yields a phone that Playwright drives, with this profile's storage."""
    program, *flags = chromium()
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=program, args=flags)
        with closing(context):
            yield LonePhone(SimpleNamespace(new_context=lambda **_: context), host).install()


def page_memory(browser):
    """Returns the size of the page's process with its worker, in MB, counting shared pages in proportion."""
    sizes = [0]
    for child in browser.children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                sizes.append(child.memory_full_info().pss / 10**6)
    return max(sizes)


def watch(profile, address, film, seconds):
    """Opens the address with a film for a camera, and returns the page's memory at each second."""
    flags = ["--headless", "--no-sandbox", "--window-size=360,640", f"--user-data-dir={profile}"]
    browser = psutil.Popen([*chromium(), *flags, *A_GPU, *camera_flags(film), address], stderr=subprocess.DEVNULL)
    memory = []
    end = time.monotonic() + seconds
    try:
        while time.monotonic() < end:
            time.sleep(1)
            memory.append(page_memory(browser))
    finally:
        processes = [browser, *browser.children(recursive=True)]
        browser.terminate()
        psutil.wait_procs(processes, timeout=30)
    return memory


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=1200, help="the film starts again whenever it ends")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, closing(Host(build(Path(scratch, "site")))) as host:
        profile = Path(scratch, "profile")
        film = Film(SEED, size=(1280, 960))
        film_rumble(film, PLAYERS, SEED, "counting")
        film_file = film.save(Path(scratch, "film.mjpeg"))
        with driven(profile, host) as phone:
            table = phone.call("/api/tables", {"game": "rumble", "players": NAMES[:PLAYERS]})[1]["id"]
        memory = watch(profile, f"{host.url}#/t/{table}#watch", film_file, args.seconds)
        with driven(profile, host) as phone:
            logged = phone.call(f"/api/tables/{table}")[1]["version"]
    assert logged > 5, "the page did not watch"
    quarters = [statistics.median(memory[at * len(memory) // 4 : (at + 1) * len(memory) // 4]) for at in range(4)]
    print(f"{logged} moves logged. Median by quarters: {[*map(round, quarters)]} MB; most {max(memory):.0f} MB")


if __name__ == "__main__":
    main()
