"""A browser that is too old is told so. It is a stand-in, put into Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BEFORE_IOS_15_4 = "delete window.HTMLDialogElement; delete Array.prototype.at"


@pytest.mark.parametrize("path", ["/", "/t/{}"])
def test_an_old_browser_is_told_the_oldest_that_the_checks_allow(phone, path):
    table_id = phone.server.call("/api/tables", {"game": "rumble", "players": ["Mum", "Dad"]})[1]["id"]
    phone.page.add_init_script(BEFORE_IOS_15_4)
    phone.go(path.format(table_id))
    oldest = json.loads((Path(__file__).parents[2] / "package.json").read_text(encoding="utf-8"))["browserslist"]
    for browser, version in (line.replace("_saf", "").split(" >= ") for line in oldest):
        expect(phone.page.get_by_role("alert")).to_contain_text(re.compile(rf"{browser}\D+{version}", re.I))
    expect(phone.page.get_by_role("button")).to_have_count(0)
