// One play counts once, however many fingers and phones reach for it.

import { DOUBLE_TAP } from "../ui/taps.js";

/** @import {Table} from "./table.js" */

// A tap this soon after the screen changed was aimed at the turn before.
const SETTLE = 350;
// Two people who log one card tap up to 1.6 s apart.
const SAME_PLAY = 2000;
// How long a sheet holds its button back, once it says that the table has moved on.
export const TIME_TO_NOTICE = 1200;
const DROPPED = "You tapped while the last tap was still sending, and that one was not counted.";

/**
 * Asks whether a tap meant the move that another phone has just logged.
 * @param {import("../app.js").App} app @param {string} theirs That move's text.
 * @param {import("../ui/sheets.js").Choice[]} otherwise
 * @param {{onYes?: () => void, aboutThisTurn?: boolean}} [options]
 */
export function askIfLogged(app, theirs, otherwise, { onYes, aboutThisTurn } = {}) {
  app.sheets.offer("Already logged?", `Just logged on another phone: ${theirs}`, [["Yes, that was it", onYes], ...otherwise], { aboutThisTurn });
}

/**
 * Holds back the taps in `actions` that may be meant for a play that has just been logged, but none in `data-any-time`.
 * @param {HTMLElement} actions @param {Table} table
 */
export function countOnce(actions, table) {
  const { app } = table;
  let [tappedAt, sentAt, theirsAt] = [-Infinity, -Infinity, -Infinity];
  let [settling, dropped, confirmed] = [false, false, false];
  let theirs = "";
  let cancel = () => {};

  const markBusy = () => actions.setAttribute("aria-disabled", String(table.sending || settling));
  const since = (/** @type {number} */ time) => performance.now() - time;

  table.on("move", ({ before, moves, mine }) => {
    if (mine) theirsAt = -Infinity;
    else if (table.playsSince(before.version).length || table.state.turn !== before.turn) {
      [theirsAt, theirs] = [performance.now(), moves[moves.length - 1].text];
    }
    settling = mine;
    cancel();
    const won = table.state.winner != null && before.winner == null; // Rematch turns up under the finger
    cancel = app.after(Math.max(won ? TIME_TO_NOTICE : SETTLE, DOUBLE_TAP - since(tappedAt)), () => {
      settling = false;
      markBusy();
    });
    markBusy();
  });

  table.on("sending", (sending) => {
    if (sending) sentAt = performance.now();
    else if (dropped) table.notify(DROPPED, { lasting: true });
    dropped = false;
    markBusy();
  });

  /** @param {HTMLElement} control */
  function askIfItIsAnotherPlay(control) {
    const goOn = () => {
      theirsAt = -Infinity;
      confirmed = true;
      control.click();
      confirmed = false;
    };
    askIfLogged(app, theirs, [["No, this is the next move", goOn]], { aboutThisTurn: true });
  }

  /** @param {HTMLElement} control */
  const undoesTheCamera = (control) => control.id === "undo" && table.state.watching?.on && table.movesSince(0).at(-1)?.kind !== "undo";

  actions.addEventListener("click", (tap) => {
    const control = tap.target instanceof Element && tap.target.closest("button");
    if (!control || confirmed || control.closest("[data-any-time]")) return;
    if (table.sending && since(sentAt) > DOUBLE_TAP) {
      dropped = true;
      table.notify("Still sending your last tap. This one was not counted.", { lasting: true });
    } else if (table.sending || settling) {
      table.notify("That was a double tap, so it counts as one.");
    } else if (since(theirsAt) < SAME_PLAY && !undoesTheCamera(control)) {
      askIfItIsAnotherPlay(control);
    } else {
      tappedAt = performance.now();
      return;
    }
    tap.stopPropagation();
    tap.preventDefault();
  }, { capture: true, signal: app.signal });
}
