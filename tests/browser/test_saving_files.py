"""A file goes through the share sheet where there is one. Chromium on Linux has none, so this stands one in."""

from playwright.sync_api import expect

SHARE_SHEET = """
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (window.refusal) throw new DOMException("", window.refusal);
        shared.push([file.name, file.type, JSON.parse(await file.text()).game]);
    };
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
"""


def test_a_table_is_shared_or_else_downloaded(phone):
    page, downloads = phone.page, []
    page.add_init_script(SHARE_SHEET)
    page.on("download", lambda download: downloads.append(download))
    phone.sit("rumble")

    def save():
        page.locator("#download").dispatch_event("click")

    save()
    [(name, kind, game)] = page.wait_for_function("() => shared.length == 1 && shared").json_value()
    assert (name.startswith("cardside-rumble-"), kind, game) == (True, "application/json", "rumble")

    page.evaluate("navigator.userActivation.isActive = false")  # the file was slow to come
    save()
    expect(phone.sheet).to_contain_text(name)
    phone.tap("Save")
    page.wait_for_function("() => shared.length == 2")

    page.evaluate("window.refusal = 'AbortError'")  # the sheet was closed
    save()
    phone.tap("Save")

    page.evaluate("window.refusal = 'NotAllowedError'")  # as Android answers for JSON
    save()
    with page.expect_download():
        phone.tap("Save")
    assert [download.suggested_filename for download in downloads] == [name]
