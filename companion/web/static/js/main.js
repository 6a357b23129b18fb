// Starts a page of the laptop's edition, where every address loads a page of its own.

import { App, mountPage } from "./app.js";
import { overHttp } from "./transport.js";

const root = new URL("../../", import.meta.url).pathname;
const link = (/** @type {string} */ path) => root + path;
const leaving = new AbortController();

// Back must show today's tables, not the page as the browser froze it.
addEventListener("pagehide", () => leaving.abort());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// The key is in a cookie by now, and must not stay in the address bar to be shared or projected.
const here = new URL(location.href);
if (here.searchParams.has("key")) {
  here.searchParams.delete("key");
  history.replaceState(history.state, "", here);
}

const app = new App(document.body, {
  transport: overHttp(root),
  address: location.href.slice(location.origin.length + root.length),
  link,
  file: link,
  go: (path, how) => location[how ?? "assign"](link(path)),
  signal: leaving.signal,
  laptop: true,
});
mountPage(document.body, app);
