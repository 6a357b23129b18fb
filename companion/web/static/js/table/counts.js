// Asks the one thing that a child can always answer: how many cards have you got?

import { $$, button, count, fill, h, icon } from "../dom.js";
import { playSound } from "../ui/sound.js";
import { SLOW_DOUBLE_TAP } from "../ui/taps.js";

/** @import {Child} from "../dom.js" */
/** @import {Table} from "./table.js" */

const KEYS = 12;
const KEYS_WHEN_NEARLY_OUT = 4;

/** @param {Table} table @param {number} seat @param {number} most @param {(cards: number) => unknown} onTap */
const countKeys = (table, seat, most, onTap) => Array.from({ length: most }, (_, at) =>
  h("button", { type: "button", "aria-label": `${table.name(seat)} has ${count(at + 1)}`, onclick: () => onTap(at + 1) }, at + 1));

/**
 * Resolves to whether a count was logged. The sheet stays open while cards land, since the player counts what they hold now.
 * @param {Table} table @param {number} seat @param {{below?: (close: () => void) => Child, linger?: number}} [options]
 * @returns {Promise<boolean>}
 */
export function askCount(table, seat, { below, linger = 0 } = {}) {
  return new Promise((resolve) => {
    const keys = h("div.keys.counts");
    /** @param {number} cards */
    async function send(cards) {
      for (const key of $$(keys, "button")) key.disabled = true;
      const [sent] = await Promise.all([table.send({ type: "count", seat, cards }), table.app.pause(linger)]);
      resolve(sent);
      sheet.close();
    }
    /** @param {number} most */
    function showKeys(most) {
      fill(keys, countKeys(table, seat, most - 1, send),
        h("button", { type: "button", "aria-label": "More cards", onclick: () => showKeys(most + KEYS) }, icon("plus")));
    }
    showKeys(KEYS);
    const sheet = table.app.sheets.open(`How many cards has ${table.name(seat)} got?`,
      [keys, button([icon("cup"), "I’m out"], () => send(0)), below?.(() => sheet.close())],
      { onClose: () => resolve(false) });
  });
}

/** Play goes on under this question, and the next card answers it. @param {HTMLElement} element @param {Table} table */
export function showMaybeOut(element, table) {
  table.showPart(({ maybe_out: seat }) => ({ seat, name: table.name(seat) }), ({ seat, name }) => {
    element.hidden = seat == null;
    if (seat == null) return;
    const send = (/** @type {number} */ cards) => table.send({ type: "count", seat, cards });
    fill(element,
      h("h2", null, "Is ", h("bdi", null, name), " out?"),
      h("button.primary", { "aria-label": `Yes, ${name} wins`, onclick: () => send(0) }, icon("cup"), "Yes!"),
      h("div.draws", null, h("span", null, "I still have"), countKeys(table, seat, KEYS_WHEN_NEARLY_OUT, send),
        h("button", { "aria-label": `${name} has more cards`, onclick: () => askCount(table, seat) }, icon("plus"))));
    playSound(table.app, "ask");
  });
}

/** Ends the game now, once every unsure count has been asked for. @param {Table} table */
export async function finishNow(table) {
  while (table.state.winner == null && table.state.unsure.length) {
    if (!(await askCount(table, table.state.unsure[0], { linger: SLOW_DOUBLE_TAP }))) return;
  }
  if (table.state.winner == null) await table.send({ type: "finish" });
}
