// Who has the buttons, and the two that both games share: Undo and Play again.

import { $, fill, h } from "../dom.js";

/** @import {Table} from "./table.js" */

const TIME_FOR_AWARDS = 4000;

/** @param {HTMLElement} page @param {Table} table */
export function showButtons(page, table) {
  const actions = $(page, "#actions");
  const keepScore = $(page, "#keep-score");
  const undo = $(page, "button#undo");
  const rematch = $(page, "button#rematch");
  keepScore.onclick = () => table.keepScoreHere();
  undo.onclick = () => table.send({ type: "undo" });
  rematch.onclick = () => table.send({ type: "rematch" });
  table.show(({ winner, undo: lastMove, next_starter: starter }) => {
    keepScore.hidden = table.keepsScore;
    $(page, "#extras").hidden = !table.keepsScore;
    $(page, "#moves").hidden = !table.keepsScore || winner != null;
    rematch.hidden = !table.keepsScore || winner == null;
    fill(rematch, h("span", null, "Play again ", h("small", null, h("bdi", null, table.name(starter)), " starts")));
    undo.disabled = !lastMove;
    undo.setAttribute("aria-label", lastMove ? `Undo ${lastMove}` : "Nothing to undo");
  });
  // It turns up where the winning tap was, and would clear the awards before anyone had seen them.
  table.on("move", ({ before }) => {
    if (before.winner != null || table.state.winner == null) return;
    rematch.disabled = true;
    table.app.after(TIME_FOR_AWARDS, () => (rematch.disabled = false));
  });
  table.on("sending", (sending) => actions.setAttribute("aria-disabled", String(sending)));
  actions.addEventListener("doubletap", () => table.notify("Too quick! That counted once."));
}
