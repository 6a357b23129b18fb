"""The phone-only edition: built, hosted in a folder of a loopback server, and opened on a phone."""

import base64
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from companion.site.build import build_site
from tests.support.phones import Phone

FOLDER = "/family/games/"
SLOW = 120_000  # ms for Python to start on a busy machine
# Storage format 1, written here without the site's own scripts, since every later release must open it.
_STORE_FILES = """async (files) => {
    const opening = indexedDB.open("cardside /family/games/", 1);
    opening.onupgradeneeded = () => ["blocks", "counts"].forEach((name) => opening.result.createObjectStore(name));
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction(["blocks", "counts"], "readwrite");
    writing.objectStore("counts").put(1, "saves");
    for (const [path, text] of Object.entries(files)) {
        const bytes = Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
        for (let at = 0; at * 32768 < bytes.length; at++) {
            writing.objectStore("blocks").put(bytes.slice(at * 32768, (at + 1) * 32768), [path, at]);
        }
    }
    await new Promise((done) => (writing.oncomplete = done));
    opening.result.close();
}"""


def build(out):
    build_site(out)
    return out


class Host:
    """A plain static host. `refuse(path)` says which files it fails to send."""

    def __init__(self, folder):
        self.folder, self.asked, self.refuse = folder, [], lambda path: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"  # which browsers trust like HTTPS
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args, directory=host.folder)

    def send_head(self):
        self.host.asked.append(self.path)
        if not self.path.startswith(FOLDER) or self.host.refuse(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(FOLDER[:-1])
        del self.headers["If-Modified-Since"]  # two releases may be written within a second
        return super().send_head()

    def log_message(self, *args):
        pass


class LonePhone(Phone):
    """It is its own server: `call` reaches the referee in its page."""

    port, root = None, FOLDER

    def __init__(self, browser, host, **options):
        super().__init__(browser, self, has_key=False, **options)
        self.home = f"{host.url}#"

    def store(self, files):
        """Before the first visit: a data folder, by path, as an earlier release left it."""
        self.page.goto(self.home.replace("#", "manifest.json"))
        self.page.evaluate(_STORE_FILES, {path: base64.b64encode(file).decode() for path, file in files.items()})

    def install(self):
        self.page.goto(f"{self.home}/")
        expect(self.page.get_by_text("Ready to play offline")).to_be_visible(timeout=SLOW)
        return self.wake()

    def wake(self):
        expect(self.page.locator("html.awake")).to_have_count(1, timeout=SLOW)
        return self

    def go(self, path):
        self.page.evaluate("document.body.dataset.old = ''")
        self.page.goto(f"{self.home}{path}")
        expect(self.page.locator("body[data-old], body[aria-disabled]")).to_have_count(0)

    def call(self, path, body=None, page=None):
        status, answer = (page or self.page).evaluate(
            """async ([path, body]) => {
                const answer = await fetch(path, body ? { method: "POST", body: JSON.stringify(body) } : {});
                return [answer.status, await answer.json()];
            }""",
            [path[1:], body],
        )
        return status, answer
