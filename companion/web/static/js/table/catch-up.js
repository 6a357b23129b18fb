// Tapping the seat that is really playing fills in the turns that nobody logged.

import { asTrouble } from "../api.js";
import { button, count, fill, h, keepingFocus, warning } from "../dom.js";
import { form, menu } from "../ui/fields.js";

/** @import {State} from "../views.js" */
/** @import {Fields, Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/**
 * @typedef {object} Missed
 * @property {State} before The table as the referee rehearsed it, up to this turn.
 * @property {string} label Which of its choices.
 * @property {Fields} more What the game's own fields add.
 */

/** @param {Missed} missed */
const turnOf = ({ before, label, more }) => ({ ...before.missed.find((choice) => choice.label === label)?.turn, ...more });

/** @param {State} state */
function whoWouldWin({ players, hands, winner }) {
  if (winner == null) return "";
  return `${players[winner]} would ${hands[winner] ? "win" : "have no cards, and win"}. Is that right?`;
}

/**
 * The form for the turns that were missed before this seat's.
 * @param {Table} table @param {Game} game @param {number} seat
 */
export function catchUp(table, game, seat) {
  const { state } = table;
  const fix = table.fix && button("Fix the counts", table.fix, ".flat");
  if (state.turn == null || state.pending || state.asking) return fix;

  const mine = seat === state.turn;
  const [rows, note] = [h("div.stack"), h("div", { role: "alert" })];
  const fillIn = h("button", { class: state.begun || mine ? "primary big" : null, hidden: mine, disabled: true }, "Fill in");
  /** @type {Missed[]} */
  let missed = [];
  let [rounds, rehearsals] = [mine ? 0 : 1, 0];

  /** Who plays each turn depends on the turns before it, so the referee steps through them until play reaches the seat. */
  async function rehearse() {
    const [rehearsal, unused] = [++rehearsals, [...missed]];
    /** @type {Missed[]} */
    const turns = [];
    let [before, reached, trouble] = [state, 0, ""];
    fillIn.disabled = true;
    while (reached < rounds && before.turn != null && !trouble) {
      // A row stays with its player, even if an earlier combo changes who plays when.
      const at = unused.findIndex((row) => row.before.turn === before.turn);
      const [old] = at < 0 ? [] : unused.splice(at, 1);
      const stands = old && before.missed.some(({ label }) => label === old.label);
      turns.push(stands ? Object.assign(old, { before }) : { before, label: before.missed[0].label, more: {} });
      try {
        before = await table.app.api.post(`${table.connection.path}/rehearsals`, { turns: turns.map(turnOf) });
      } catch (error) {
        trouble = asTrouble(error).message;
      }
      if (rehearsal !== rehearsals) return;
      if (before.turn === seat) reached++;
    }
    missed = trouble ? [...turns, ...unused] : turns;
    const warned = trouble || whoWouldWin(before);
    keepingFocus(rows, () => fill(rows, missed.map(row)));
    fill(note, warned && warning(warned));
    Object.assign(fill(fillIn, `Fill in ${count(missed.length, "turn")}`), { hidden: false, disabled: Boolean(trouble) });
  }

  /** @param {Missed} turn @param {number} at */
  function row(turn, at) {
    const choices = turn.before.missed.map(({ label }) => [label, label]);
    const { element, input } = menu(table.name(turn.before.turn), choices, turn.label);
    /** @param {Fields} more */
    const change = (more) => {
      Object.assign(turn, { label: input.value, more });
      rehearse();
    };
    input.onchange = () => change(turnOf({ ...turn, label: input.value, more: {} }).did === turnOf(turn).did ? turn.more : {});
    const fields = game.missedFields(turn.before, turnOf(turn), (more) => change({ ...turn.more, ...more }));
    const line = h("div.pairs.missed", null, element, fields);
    line.querySelectorAll("select, input").forEach((field, nth) => field.setAttribute("data-key", `${at}-${nth}`));
    return line;
  }

  const anotherRound = () => {
    rounds++;
    rehearse();
  };
  const moveTheTurn = () => table.send({ type: "fix", turn: seat });
  if (!mine) rehearse();
  return form(() => table.send({ type: "catch_up", turns: missed.map(turnOf) }),
    !mine && !state.begun && button(`${table.name(seat)} starts`, moveTheTurn, ".primary.big"),
    !mine && h("p", null, state.begun ? "Say what happened since the last move." : "Or, if play has begun, say what happened."),
    rows, note, fillIn,
    h("div.row.quiet", null,
      !mine && state.begun && button("Just move the turn", moveTheTurn, ".flat"),
      button(mine ? "We missed a whole round" : "Add a whole round", anotherRound, ".flat"),
      fix),
  );
}
