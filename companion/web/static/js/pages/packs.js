// Every pack, and importing one.

import { asTrouble } from "../api.js";
import { $, button, count, fill, h, icon, warning } from "../dom.js";
import { portrait } from "../rumble/faces.js";

/** @import {App} from "../app.js" */
/** @import {PackView} from "../views.js" */

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  $(page, "#removed").hidden = !app.query.has("removed");
  const file = $(page, "input#pack-file");
  $(page, "#import").onclick = () => file.click();
  file.onchange = () => {
    if (file.files?.[0]) bringIn(app, file.files[0]);
    file.value = "";
  };

  /** @type {{packs: PackView[], damaged: Record<string, string>}} */
  const { packs, damaged } = await app.api.get("api/packs");
  const list = (/** @type {string} */ title, /** @type {PackView[]} */ some) =>
    some.length > 0 && [h("h2", null, title), h("ul.stack.plain", null, some.map((pack) => drawPack(app, pack)))];
  fill($(page, "#packs"),
    Object.entries(damaged).map(([slug, why]) => drawDamaged(app, slug, why)),
    list("Your packs", packs.filter((pack) => !pack.shipped)),
    list("Our own inventions", packs.filter((pack) => pack.shipped)));
}

/** @param {App} app @param {PackView} pack */
function drawPack(app, { slug, name, game, cards, rumblers }) {
  const faces = game === "rumble"
    ? rumblers.slice(0, 3).map((rumbler) => portrait(app, rumbler))
    : h("img.portrait", { src: app.file("art/mascots/red.svg"), alt: "" });
  return h("li", null, h("a.button.pack", { href: app.link(`packs/${slug}`) },
    h("span.faces", { "aria-hidden": true }, faces),
    h("span", null, h("bdi", null, name), h("small", null, `${count(cards)} for ${game === "rumble" ? "RUMBLE" : "Gumball"}`)),
    icon("right")));
}

/** @param {App} app @param {string} slug @param {string} why */
function drawDamaged(app, slug, why) {
  const element = h("div.stack");
  const remove = () => app.api.call(`api/packs/${slug}`, { method: "DELETE" })
    .then(() => element.remove(), (error) => app.sheets.offer("Not removed", asTrouble(error).message, [["OK"]]));
  return fill(element, warning(`The pack “${slug}” cannot be used. ${why}`), button(`Remove ${slug}`, remove));
}

/** @param {App} app @param {File} file */
async function bringIn(app, file, replace = false) {
  const body = new FormData();
  body.append("pack", file);
  const waiting = app.sheets.open("Importing", h("progress", { "aria-label": "Importing" }));
  try {
    const answer = await app.api.call(`api/packs/import?replace=${replace}`, { method: "POST", body, patience: 180_000 });
    const { slug, reprint } = answer.body;
    const notes = [...answer.body.notes, reprint].filter(Boolean);
    const show = () => app.go(`packs/${slug}`);
    if (notes.length) app.sheets.offer("Imported", h("span.lines", null, notes.join("\n")), [["OK"]], { onClose: () => app.signal.aborted || show() });
    else show();
  } catch (error) {
    const { code, message } = asTrouble(error);
    if (code === "pack_exists") app.sheets.offer("Replace yours?", message, [["Keep mine"], ["Replace it", () => bringIn(app, file, true)]]);
    else app.sheets.offer("Not imported", h("span.lines", null, message), [["OK"]]);
  } finally {
    waiting.close();
  }
}
