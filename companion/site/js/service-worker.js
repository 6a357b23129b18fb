// Keeps one whole release, and serves only from it. The build puts FILES in front: by path, each one's hash and size.
/* global FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `cardside ${ROOT}`;
const AT_ONCE = 6;
// Hosts get these wrong, and a browser runs no script of the wrong type.
const TYPES = new Map([["js", "text/javascript"], ["mjs", "text/javascript"], ["wasm", "application/wasm"]]);

/** Returns a file's key. Releases share a cache, so an update fetches only what changed, and an interrupted one carries on. @param {string} path */
const keyOf = (path) => `${ROOT}${path}?${encodeURIComponent(FILES[path][0])}`;

/** @param {object} news */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(ROOT)) page.postMessage(news);
  }
}

/** Fetches a file and stores it. Rejects if the host's file is not this release's. @param {string} path @param {Cache} cache */
async function download(path, cache) {
  const answer = await fetch(ROOT + path, { cache: "no-cache", integrity: FILES[path][0] });
  const type = TYPES.get(path.split(".").pop() ?? "") ?? answer.headers.get("Content-Type") ?? "";
  const file = new Response(await answer.blob(), { headers: { "Content-Type": type } });
  await cache.put(keyOf(path), file.clone());
  return file;
}

/** Resolves only once every file is stored. */
async function storeAll() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = Object.keys(FILES).filter((path) => !stored.has(keyOf(path)));
  const size = (/** @type {string[]} */ paths) => paths.reduce((sum, path) => sum + FILES[path][1], 0);
  const total = size(Object.keys(FILES));
  let left = size(wanted);
  let failed = false;
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      for (let path = wanted.pop(); path && !failed; path = wanted.pop()) {
        await download(path, cache);
        left -= FILES[path][1];
        if (!failed) tell({ news: "storing", part: 1 - left / total });
      }
    }));
  } catch (error) {
    failed = true;
    await tell({ news: error instanceof Error && error.name === "QuotaExceededError" ? "full" : "interrupted" });
    throw error;
  }
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const ours = new Set(Object.keys(FILES).map(keyOf));
  for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
}

/** Resolves to the answer of the page's referee, which holds a family's own pictures. @param {FetchEvent} event @param {string} path */
async function askThePage({ clientId, request }, path) {
  const page = await worker.clients.get(clientId);
  if (!page) return Response.error();
  const { port1, port2 } = new MessageChannel();
  const { method, headers } = request;
  page.postMessage({ news: "asked", path, method, headers: [...headers], body: await request.arrayBuffer() }, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  return new Response(data.body, data);
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!url.startsWith(ROOT)) return;
  const address = url.slice(ROOT.length).split("#")[0];
  const path = address.split("?")[0] || "index.html";
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(caches.open(CACHE).then(async (cache) => (await cache.match(keyOf(path))) ?? download(path, cache)));
  } else if (/^(api|art)\//.test(path)) {
    event.respondWith(askThePage(event, address));
  }
});

worker.addEventListener("message", (event) => {
  // A browser short of room may have thrown files away since they were stored.
  if (event.data === "check") event.waitUntil(storeAll().then(() => tell({ news: "stored" })));
  // A new release otherwise waits until every tab is closed. Another tab may be in the middle of a game.
  if (event.data === "take over") {
    event.waitUntil(worker.clients.matchAll({ includeUncontrolled: true }).then((pages) =>
      pages.filter(({ url }) => url.startsWith(ROOT)).length > 1 ? tell({ news: "other tabs" }) : worker.skipWaiting()));
  }
});
