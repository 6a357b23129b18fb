// A move in sentences, for screen readers and for the phone's voice.

import { fill } from "../dom.js";

/** @import {Entry, State} from "../views.js" */
/** @import {Table} from "./table.js" */

/** @param {Table} table */
const whoseTurn = (table) => (table.state.pending ? "The others decide" : `${table.name(table.state.turn)}’s turn`);

/** The call for whoever this entry surely brought down to one card, or "". @param {State} state @param {Entry} entry */
export function lastCardCall({ players, hands, winner, unsure }, { changes, kind }) {
  if (winner != null || ["undo", "fix", "count"].includes(kind)) return "";
  const names = players.filter((_, seat) => hands[seat] === 1 && changes[seat] < 0 && !unsure.includes(seat));
  return names.map((name) => `${name} has one card left!`).join(" ");
}

/** The orders of the moves before the last, which the table has yet to hear when two come together. @param {Entry[]} moves */
export const overtakenOrders = (moves) => moves.slice(0, -1).flatMap(({ orders, undone }) => (undone ? [] : orders));

/** Joins the parts that are there, and ends each with a stop. @param {(string | false | undefined)[]} parts */
export function sentences(parts) {
  const said = parts.flatMap((part) => part || []);
  return said.map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" ");
}

/** Tells screen readers of each new entry in the log. @param {HTMLElement} element A live region. @param {Table} table */
export function announceMoves(element, table) {
  table.on("change", ({ before, moves }) => {
    const { state } = table;
    const entries = state.log.filter(({ version, aside }) => version > before.version && !aside);
    const entry = moves.at(-1) ?? entries.at(-1);
    if (!entry) return;
    const news = [entry.text, ...entry.details, ...entry.orders, lastCardCall(state, entry)];
    fill(element, sentences([...overtakenOrders(moves), ...news, state.turn != null && whoseTurn(table)]));
  });
}
