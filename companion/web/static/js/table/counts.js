// Asks the one thing that a child can always answer: how many cards have you got?

import { $$, button, count, fill, h, icon } from "../dom.js";

/** @import {Table} from "./table.js" */

const KEYS = 12;

/**
 * Number keys that log a seat's count in one tap.
 * @param {Table} table @param {number} seat @param {(counted: boolean) => void} onSent
 */
export function countKeys(table, seat, onSent) {
  const keys = h("div.keys.counts", { "data-tap-once": true });
  /** @param {number} cards */
  async function send(cards) {
    for (const key of $$(keys, "button")) key.disabled = true;
    onSent(await table.send({ type: "count", seat, cards }));
  }
  /** @param {number} cards */
  const key = (cards) => h("button", { type: "button", "aria-label": `${table.name(seat)} has ${count(cards)}`, onclick: () => send(cards) }, cards);
  /** @param {number} howMany The last key shows more. */
  function show(howMany) {
    const numbers = Array.from({ length: howMany - 1 }, (_, at) => key(at + 1));
    fill(keys, numbers, h("button", { type: "button", "aria-label": "More cards", onclick: () => show(howMany + KEYS) }, icon("plus")));
  }
  show(KEYS);
  return keys;
}

/**
 * Asks for a seat's count in a sheet, and resolves to whether one was logged.
 * @param {Table} table @param {number} seat @returns {Promise<boolean>}
 */
export function askCount(table, seat) {
  return new Promise((resolve) => {
    /** @param {boolean} counted */
    function finish(counted) {
      resolve(counted);
      sheet.close();
    }
    const out = button([icon("cup"), "I’m out"], async () => finish(await table.send({ type: "count", seat, cards: 0 })));
    const title = `How many cards has ${table.name(seat)} got?`;
    const sheet = table.app.sheets.open(title, [countKeys(table, seat, finish), out], { onClose: () => resolve(false) });
  });
}

/** Offers to stop before anyone is out: the fewest cards win, or nobody does. @param {Table} table */
export function openEndGame(table) {
  async function findTheWinner() {
    while (table.state.winner == null && table.state.unsure.length) {
      if (!(await askCount(table, table.state.unsure[0]))) return;
    }
    sheet.close();
    if (table.state.winner == null) table.send({ type: "finish" });
  }
  function dealAgain() {
    sheet.close();
    table.send({ type: "rematch", abandon: true });
  }
  const sheet = table.app.sheets.open("End game", [
    button([icon("cup"), "Fewest cards wins"], findTheWinner, ".primary.big"),
    button([icon("swap"), "No winner: deal again"], dealAgain),
  ]);
}
