"""The phone-only edition loses nothing: not to a closed tab, a second tab, a full phone or a new release."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.site.build import write_site
from tests.companion.test_saved_games import as_saved
from tests.support.static_site import SLOW, Host, LonePhone

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]

SAVED = Path(__file__).parents[1] / "companion" / "saved"
READY = "Ready to play offline"
NO_PYTHON = "window.Worker = class { postMessage() {} }"
WORKER = "static/js/phone/worker.js"


def release(site, out, changes):
    """The site again, with text put in front of some of its files."""
    files = {file.relative_to(site).as_posix(): file.read_bytes() for file in site.rglob("*") if file.is_file()}
    del files["service-worker.js"]
    write_site(out, files | {name: text.encode() + files[name] for name, text in changes.items()})
    return out


@pytest.fixture(scope="module")
def installed(browser, site):
    with closing(Host(site)) as host:
        phone = LonePhone(browser, host).install()
    with closing(phone.context):
        yield phone
    assert phone.errors == []


def move(phone, table, version, page=None, **fields):
    sent = {"version": version, "request_id": f"{version} {fields}", "move": fields}
    return phone.call(f"/api/tables/{table}/moves", sent, page)


def test_a_killed_tab_shows_its_counts_before_python_starts(installed):
    phone = installed.sit("gumball")
    phone.tap("Pass")
    phone.expect_counts(12, 10, 10)
    tab = phone.context.new_page()
    tab.add_init_script(NO_PYTHON)
    tab.goto(phone.page.url)
    expect(tab.locator(".seat .count")).to_have_text(["12", "10", "10"])
    tab.goto(f"{phone.home}/rules/gumball")
    expect(tab.get_by_text("Always draw 1")).to_be_visible()
    tab.goto(f"{phone.home}/")
    expect(tab.locator(f"a[href='#/t/{phone.table_id}']")).to_be_visible()
    tab.close()


def test_two_tabs_take_turns_and_lose_nothing(installed):
    phone = installed.sit("rumble")
    table, other = phone.table_id, phone.context.new_page()
    other.goto(phone.page.url)
    expect(other.locator("html.awake")).to_have_count(1, timeout=SLOW)
    race = """([table, tab]) => window.racing = (async () => {
        let counted = 0;
        for (let tried = 0; tried < 15; tried++) {
            const { version } = await (await fetch(`api/tables/${table}`)).json();
            const sent = { version, request_id: tab + tried, move: { type: "drew", seat: 0, cards: 1 } };
            counted += (await fetch(`api/tables/${table}/moves`, { method: "POST", body: JSON.stringify(sent) })).ok;
        }
        return counted;
    })()"""
    for name, tab in {"a": phone.page, "b": other}.items():
        tab.evaluate(f"(given) => {{ ({race})(given) }}", [table, name])
    counted = sum(tab.evaluate("window.racing") for tab in (phone.page, other))
    other.close()  # with no chance to save anything more
    assert (phone.state["version"], phone.state["draw_pile"]) == (counted, 68 - counted)
    assert counted >= 15


def test_a_full_phone_says_so_and_counts_nothing(installed):
    phone = installed.sit("gumball")
    [worker] = phone.page.workers
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        let room = 2;  // so that it fails part of the way through
        IDBObjectStore.prototype.put = function (...given) {
            if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, given);
        };
    }""")
    phone.tap("Pass")
    expect(phone.page.get_by_text("out of room")).to_be_visible()
    worker.evaluate("() => { IDBObjectStore.prototype.put = put }")
    assert phone.state["version"] == 0
    assert move(phone, phone.table_id, 0, type="pass")[1]["hands"] == [12, 10, 10]


def test_a_table_travels_to_the_laptop_and_back_as_a_file(installed, client):
    phone = installed.sit("rumble", hands=[3, 4, 5])
    there = client.post("/api/tables/import", json=phone.call(f"/api/tables/{phone.table_id}/download")[1]).json
    sent = {"version": 1, "request_id": "laptop", "move": {"type": "play", "combo": "sumo"}}
    client.post(f"/api/tables/{there['id']}/moves", json=sent)
    _, back = phone.call("/api/tables/import", client.get(f"/api/tables/{there['id']}/download").json)
    assert (back["id"], back["hands"]) == (phone.table_id, [2, 6, 5])


def test_blocked_storage_says_so_and_the_judge_still_works(browser, site, tmp_path):
    blocked = release(site, tmp_path / "site", {WORKER: "indexedDB.open = () => { throw new Error() };"})
    with closing(Host(blocked)) as host, closing((phone := LonePhone(browser, host)).context):
        status, answer = phone.install().call("/api/tables", {"game": "rumble", "players": ["A", "B"]})
        assert (status, "will not let Cardside save" in answer["error"]["message"]) == (503, True)
        assert phone.call("/api/tables") == (200, {"tables": []})
        assert phone.call("/api/words/cat")[1]["verdict"] == "valid"


def test_straight_after_an_update_the_tables_are_listed_and_then_open_whole(browser, site):
    tables = json.loads((SAVED / "format-2.json").read_text(encoding="utf-8"))
    first = next(iter(tables))
    listed = {"tables": [{"id": first, "last_played": "2026-01-31T18:00:00Z", **tables[first]["state"]}]}
    stored = {
        "cardside.sqlite3": (SAVED / "format-2.sqlite3").read_bytes(),
        "glimpses/0123456789ab/api/tables.json": json.dumps(listed).encode(),
    }
    with closing(Host(site)) as host, closing((phone := LonePhone(browser, host)).context):
        phone.store(stored)

        def expect_before_python_starts(count):
            with phone.context.new_page() as tab:
                tab.add_init_script(NO_PYTHON)
                tab.goto(host.url)
                expect(tab.locator("a.resume")).to_have_count(count)

        expect_before_python_starts(1)
        phone.install()
        expect(phone.page.locator("a.resume")).to_have_count(1)
        expect_before_python_starts(1)
        for table, saved in tables.items():
            assert as_saved(phone.call(f"/api/tables/{table}")[1], saved["state"]) == saved["state"]


# A worker on an iPad says that it is on a Mac, and has no maxTouchPoints. This also counts the path that crashes iOS.
AS_ON_AN_APPLE = """
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    self.crashes = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Real, given) {
            const made = new Real(...given);
            if (made.exports.trampoline_call) self.crashes++;
            return made;
        },
    });
"""


@pytest.mark.parametrize(("touch_points", "crashes"), [(5, 0), (0, 1)], ids=["iPad", "Mac"])
def test_python_keeps_off_the_path_that_crashes_an_ipad(browser, site, tmp_path, touch_points, crashes):
    apple = release(site, tmp_path / "site", {WORKER: AS_ON_AN_APPLE})
    with closing(Host(apple)) as host, closing((phone := LonePhone(browser, host, service_workers="block")).context):
        phone.page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})")
        phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
        phone.page.goto(host.url)
        [worker] = phone.wake().page.workers
        assert worker.evaluate("crashes") == crashes


@pytest.mark.parametrize(
    ("system", "standalone", "advice"),
    [
        ("iPhone; CPU iPhone OS 18_3 like Mac OS X", "false", ["home-screen"]),
        ("iPhone; CPU iPhone OS 18_3 like Mac OS X", "true", ["auto-lock"]),
        ("iPhone; CPU iPhone OS 18_4 like Mac OS X", "true", []),
        ("Macintosh; Intel Mac OS X 10_15_7", "true", ["auto-lock"]),  # an iPad that keeps its version to itself
        ("Linux; Android 10; K", "undefined", []),
    ],
)
def test_an_iphone_is_told_what_it_needs(browser, site, system, standalone, advice):
    options = {"user_agent": f"Mozilla/5.0 ({system})", "service_workers": "block"}
    with closing(Host(site)) as host, closing((phone := LonePhone(browser, host, **options)).context):
        phone.page.add_init_script(f"{NO_PYTHON}; navigator.standalone = {standalone}")
        phone.page.goto(host.url)
        expect(phone.page.locator("#stored")).not_to_be_empty()
        assert [note.get_attribute("id") for note in phone.page.locator("#offline .note:visible").all()] == advice


def test_each_release_arrives_whole_between_games_and_opens_what_was_stored(browser, site, tmp_path):
    with closing(Host(site)) as host, closing((phone := LonePhone(browser, host)).context):
        page = phone.page
        phone.store({"cardside.sqlite3": (SAVED / "format-1.sqlite3").read_bytes()})

        host.refuse = lambda path: path.endswith("pictures.zip")
        page.goto(host.url)
        expect(page.get_by_text("The download stopped")).to_be_visible(timeout=SLOW)
        expect(page.get_by_text(READY)).to_have_count(0)
        host.refuse = lambda path: False
        phone.tap("Try again")
        expect(page.get_by_text(READY)).to_be_visible(timeout=SLOW)

        def check_for_a_release():
            return page.evaluate("""async () => {
                const site = await navigator.serviceWorker.ready;
                await site.update();
                while (site.installing) await new Promise((done) => setTimeout(done, 50));
                return Boolean(site.waiting);
            }""")

        host.folder = release(site, tmp_path / "site", {"static/js/phone/main.js": "window.newer = true;", WORKER: ";"})
        (host.folder / WORKER).write_bytes((site / WORKER).read_bytes())  # the host is still being updated
        assert not check_for_a_release()
        (host.folder / WORKER).write_bytes(b";" + (site / WORKER).read_bytes())
        host.asked.clear()
        assert check_for_a_release()
        assert not [path for path in host.asked if "python" in path]

        playing = phone.context.new_page()
        playing.add_init_script(NO_PYTHON)
        playing.goto(host.url)
        assert not playing.evaluate("window.newer")
        phone.tap("A new Cardside is here. Update")
        expect(page.get_by_text("other tabs first")).to_be_visible()
        playing.close()
        with page.expect_navigation():
            phone.tap("A new Cardside is here. Update")
        phone.wake()
        assert page.evaluate("window.newer")
        for table, saved in json.loads((SAVED / "format-1.json").read_text(encoding="utf-8")).items():
            assert as_saved(phone.call(f"/api/tables/{table}")[1], saved["state"]) == saved["state"]
