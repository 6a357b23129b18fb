// What players can tell a watching phone that it may not see: a draw, a pass, a combo's answer.

import { $, fill, h } from "../dom.js";
import { askIfLogged } from "../table/once.js";
import { askInTurn } from "./questions.js";

/** @import {Table} from "./faces.js" */

const MOST_DRAW_KEYS = 5;

/** @param {HTMLElement} page @param {Table} table */
export function showWatched(page, table) {
  const [question, pass] = [$(page, "#asking"), $(page, "#watched-pass")];
  table.showPart(({ asking }) => asking, (asking) => {
    question.hidden = !asking;
    fill(question, asking && askInTurn(table, asking.questions, (answers) => table.send({ type: "answer", ...answers })));
  });
  pass.onclick = () => table.send({ type: "pass", drew: table.state.most_draws });
  table.show(({ watching, turn, asking, may_pass: mayPass, most_draws: most }) => {
    pass.hidden = !watching?.on || !mayPass || turn == null || Boolean(asking);
    fill(pass, most ? `Drew ${most}, passed` : "Pass");
  });
}

/** @param {Table} table @param {number} seat @param {() => void} close */
export function drawKeys(table, seat, close) {
  /** @param {number} cards */
  function drew(cards) {
    close();
    const send = () => table.send({ type: "drew", seat, cards });
    const last = table.movesSince(0).at(-1);
    const toldElsewhere = last?.kind === "drew" && last.changes[seat] > 0 && !table.connection.isMine(last);
    if (toldElsewhere) askIfLogged(table.app, last.text, [["No, add mine too", send]]);
    else send();
  }
  const name = table.name(seat);
  return table.state.watching?.on && h("div.draws", { role: "group", "aria-label": `Cards that ${name} drew` },
    h("span", { "aria-hidden": true }, "Or, I just drew"),
    Array.from({ length: Number(table.state.rules.draw_limit) || MOST_DRAW_KEYS }, (_, at) =>
      h("button", { "aria-label": `${name} drew ${at + 1}`, onclick: () => drew(at + 1) }, `+${at + 1}`)));
}
