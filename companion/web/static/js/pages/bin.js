// The bin: bringing back a table or a pack, and erasing them all.

import { asTrouble } from "../api.js";
import { $, $$, fill, h } from "../dom.js";

/** @typedef {{name: string, holds: string[], binned: string, until: string | null, replaces: boolean, restore: string}} Item */

const PATIENCE = 60_000;
const NAMES_SHOWN = 6;

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  const emptyButtons = $$(page, "#empty"); // a phone that has only the key has none

  /** @param {string} title @returns {(error: unknown) => void} */
  const tell = (title) => (error) => void app.sheets.offer(title, asTrouble(error).message, [["OK"]]);

  async function refresh() {
    /** @type {{tables: Item[], packs: Item[]}} */
    const { tables, packs } = (await app.api.call("api/bin", { patience: PATIENCE })).body;
    const isEmpty = tables.length + packs.length === 0;
    fill($(page, "#binned"),
      isEmpty && h("h2", null, "The bin is empty"),
      drawList("Tables", tables, (state) => `t/${state.id}`),
      drawList("Packs", packs, (pack) => `packs/${pack.slug}`));
    for (const button of emptyButtons) button.hidden = isEmpty;
  }

  /** @param {string} title @param {Item[]} items @param {(restored: any) => string} pageOf */
  function drawList(title, items, pageOf) {
    if (!items.length) return null;
    const rows = items.map((item) => drawItem(item, () => bringBack(item, pageOf).catch(tell("Not brought back"))));
    return [h("h2", null, title), h("ul.stack.plain", null, rows)];
  }

  /** @param {Item} item @param {(restored: any) => string} pageOf */
  async function bringBack(item, pageOf) {
    const { body } = await app.api.call(item.restore, { method: "POST", patience: PATIENCE });
    await refresh();
    const open = h("a.button.primary", { href: app.link(pageOf(body)) }, "Open it");
    fill($(page, "#done"), h("span", null, h("bdi", null, item.name), " is back."), open);
    open.focus();
  }

  async function empty() {
    await app.api.call("api/bin", { method: "DELETE", patience: PATIENCE });
    fill($(page, "#done"));
    await refresh();
  }

  for (const button of emptyButtons) {
    button.onclick = () => app.sheets.offer("Empty the bin?",
      "All that is in it is erased for good, with the names and pictures that nothing else uses.",
      [["Keep it all"], ["Erase it all", () => empty().catch(tell("Not emptied"))]]);
  }
  await refresh();
}

/** @param {Item} item @param {() => unknown} onclick */
function drawItem({ name, holds, binned, until, replaces }, onclick) {
  const names = holds.slice(0, NAMES_SHOWN).map((held, at) => [at > 0 && ", ", h("bdi", null, held)]);
  const when = new Date(binned).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const lastDay = until && new Date(until).toLocaleDateString([], { day: "numeric", month: "short" });
  const action = replaces ? "Go back to this" : "Bring back";
  return h("li.line.binned", null,
    h("span", null,
      h("strong", null, h("bdi", null, name)),
      h("small", null, names, holds.length > NAMES_SHOWN && "…"),
      h("small.hint", null, `${replaces ? "Changed" : "Deleted"} ${when}`),
      lastDay && h("small.hint", null, `Kept until ${lastDay}`)),
    h("button", { "aria-label": `${action}: ${name}`, onclick }, action));
}
