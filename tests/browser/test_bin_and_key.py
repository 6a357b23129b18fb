"""The bin's page, and the page that asks for the key."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.phones import HOST
from tests.support.static_site import SLOW, Host, LonePhone

OLD_BACKUP = Path(__file__).parents[1] / "companion/saved/bin-1/packs/earlier.20200101-120000-01.more-vowels.toml"


def test_a_phone_without_the_key_is_told_to_scan_the_code_and_may_type_it(new_phone, server):
    phone = new_phone(has_key=False)
    phone.go("/packs")
    expect(phone.page.get_by_role("heading", name="Scan the code first")).to_be_visible()
    for typed, then in (("2222-2222-2222", "That is not the key"), (server.key.upper(), "Make a RUMBLE card")):
        expect(phone.page.locator("body[aria-disabled]")).to_have_count(0)
        phone.page.get_by_label("Or type the key").fill(typed)
        phone.page.keyboard.press("Enter")
        expect(phone.page.get_by_text(then)).to_be_visible()
    expect(phone.page).to_have_url(f"{phone.home}/packs")
    phone.go("/bin")
    expect(phone.page.get_by_role("heading", name="Bin", exact=True)).to_be_visible()


def test_a_scanned_key_leaves_the_address_bar_and_survives_the_hop_to_https(new_phone, server):
    phone = new_phone(has_key=False, ignore_https_errors=True)
    phone.go(f"/?key={server.key}")
    expect(phone.page).to_have_url(f"{phone.home}/")
    phone.page.evaluate("(address) => location.assign(address)", f"https://{HOST}:{server.https_port}/packs")
    expect(phone.page.get_by_role("heading", name="Our own inventions")).to_be_visible()


def test_a_deleted_table_comes_back_from_the_bin_and_only_the_laptop_empties_it(phone, server):
    _, table = server.call("/api/tables", {"game": "gumball", "players": ["Ada", "Ben"], "name": "<b>Sunday"})

    def delete():
        with server.connect() as connection:
            connection.request("DELETE", f"/api/tables/{table['id']}")
            assert connection.getresponse().status == 204

    phone.go(f"/t/{table['id']}")
    phone.go("/")
    delete()
    phone.go("/bin")
    expect(phone.page.locator("#empty")).to_have_count(0)
    phone.page.get_by_role("button", name="Bring back: <b>Sunday").click()
    phone.page.get_by_role("link", name="Open it").click()
    expect(phone.page).to_have_url(re.compile(table["id"]))

    phone.home = server.url
    delete()
    phone.go("/bin")
    phone.page.get_by_role("button", name="Empty the bin").click()
    phone.page.get_by_role("button", name="Erase it all").click()
    expect(phone.page.get_by_text("The bin is empty")).to_be_visible()
    assert server.call(f"/api/tables/{table['id']}/restore", {})[0] == 404


@pytest.mark.slow
@pytest.mark.xdist_group("site")
def test_the_lone_phones_bin_outlasts_a_reload_and_can_be_emptied(browser, site):
    with closing(Host(site)) as host, closing((phone := LonePhone(browser, host)).context):
        phone.store({f"packs/{OLD_BACKUP.name}": OLD_BACKUP.read_bytes()})
        phone.install()
        _, table = phone.call("/api/tables", {"game": "gumball", "players": ["Ada", "Ben"]})
        phone.page.evaluate("(path) => fetch(path, {method: 'DELETE'}).then(() => {})", f"api/tables/{table['id']}")
        phone.go("/bin")
        phone.page.reload()
        expect(phone.page.locator(".binned strong")).to_have_text(["Gumball", "More vowels"], timeout=SLOW)
        phone.tap("Bring back: More vowels")
        expect(phone.page.get_by_text("More vowels is back.")).to_be_visible()
        phone.tap("Empty the bin", "Erase it all")
        expect(phone.page.get_by_text("The bin is empty")).to_be_visible()
        assert phone.call("/api/packs/more-vowels")[0] == 200
        assert phone.errors == []
