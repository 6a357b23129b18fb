// Starts the phone-only edition. It is one document, so that Python starts once; "#/judge" swaps that page in.

import { App, mountPage } from "../app.js";
import { PAGES } from "./built.js";
import { Offline } from "./offline.js";
import { inThisPhone } from "./transport.js";

const root = new URL("../../../", import.meta.url).href;
const offline = new Offline(root);
const transport = inThisPhone(root, offline);
const link = (/** @type {string} */ path) => `#/${path}`;
let leaving = new AbortController();

/** Shows another page. Styles go in before the page that needs them, and the last page's come out after it. @param {Document} next */
async function swapIn(next) {
  const { signal } = leaving;
  const sheets = (/** @type {Document} */ page) => [...page.querySelectorAll("link[rel=stylesheet]")];
  const old = sheets(document);
  const added = sheets(next);
  document.head.append(...added);
  await Promise.all(added.map((sheet) => new Promise((resolve) => {
    sheet.addEventListener("load", resolve);
    sheet.addEventListener("error", resolve);
  })));
  if (signal.aborted) return;
  for (const sheet of old) sheet.remove();
  document.title = next.title;
  document.body = next.body;
  scrollTo(0, 0);
}

/** Shows the page that the address names. @param {boolean} alreadyHome The document begins as the home page. */
async function show(alreadyHome) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const address = location.hash.startsWith("#/") ? location.hash.slice(2) : "";
  const [, file] = PAGES.find(([pattern]) => new RegExp(`^${pattern}($|[?#])`).test(address)) ?? [];
  if (!file) return location.replace(link(""));
  if (address || !alreadyHome) {
    document.body.inert = true;
    const html = await (await fetch(root + file)).text();
    if (!signal.aborted) await swapIn(new DOMParser().parseFromString(html, "text/html"));
  }
  if (signal.aborted) return;
  /** @type {App["go"]} */
  const go = (path, how) => location[how ?? "assign"](link(path));
  const app = new App(document.body, { transport, address, link, file: (path) => root + path, go, signal, laptop: false });
  document.body.addEventListener("click", (event) => savePdf(event, app), { signal });
  offline.showIn(document.body, app);
  await mountPage(document.body, app);
}

/**
 * Saves a PDF whose link was tapped. Opened in this document's place, it would stop Python, and an installed app has no Back button.
 * @param {MouseEvent} event @param {App} app
 */
async function savePdf(event, app) {
  const pdf = event.target instanceof Element && event.target.closest("a[href$='.pdf']");
  if (!(pdf instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const answer = await fetch(pdf.href).catch(() => null);
  if (answer?.ok) await app.saveFile(new File([await answer.blob()], pdf.href.split("/").pop() ?? "", { type: "application/pdf" }));
  else location.assign(pdf.href); // the browser says what is wrong
}

addEventListener("hashchange", () => show(false));
show(true);
