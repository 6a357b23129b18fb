// Tells screen readers of each change, and says it aloud if this phone asked for that.

import { fill } from "../dom.js";
import { allowSpeech, speak } from "../ui/speech.js";

/** @import {Entry, State} from "../views.js" */
/** @import {Table} from "./table.js" */

const ASK_AGAIN_AFTER = 15_000;
const MOST_REMINDERS = 4;

/** Play goes on past a question that holds no cards, although the turn has yet to be handed on. @param {State} state */
export const seatToPlay = ({ turn, asking, upcoming }) => (asking && !asking.holds ? upcoming[0] : turn);

/** @param {Table} table */
export const whoseTurn = (table) => (table.state.pending ? "The others decide" : `${table.name(seatToPlay(table.state))}’s turn`);

/** The call for whoever this entry surely brought down to one card, or "". @param {State} state @param {Entry} entry */
export function lastCardCall({ players, hands, winner, unsure }, { changes, kind }) {
  if (winner != null || ["undo", "fix", "count"].includes(kind)) return "";
  const names = players.filter((_, seat) => hands[seat] === 1 && changes[seat] < 0 && !unsure.includes(seat));
  return names.map((name) => `${name} has one card left!`).join(" ");
}

/** The moves before the last whose orders the table has yet to hear, as when two cards land together. @param {Entry[]} moves */
export const overtaken = (moves) => moves.slice(0, -1).filter(({ orders, undone }) => orders.length && !undone);

/** @param {(string | false | undefined)[]} parts */
const sentences = (parts) => parts.flatMap((part) => (part ? [/[.!?]$/.test(part) ? part : `${part}.`] : [])).join(" ");

/** The question that cards are waiting for, if there is one. @param {State} state */
function holdingQuestion({ asking, watching }) {
  if (watching?.ask?.holds) return watching.ask.text;
  return asking?.holds ? asking.questions[0]?.text : undefined;
}

/** @param {HTMLElement} element A live region. @param {Table} table */
export function announceMoves(element, table) {
  const { app } = table;
  const aloud = () => app.prefs.isOn("speech") && !document.hidden;
  /** Seats that were asked aloud in this game whether they are out. After that it is only shown. */
  const askedIfOut = new Set();
  let stopReminding = () => {};

  function remind(times = MOST_REMINDERS) {
    stopReminding();
    stopReminding = app.after(ASK_AGAIN_AFTER, () => {
      const question = holdingQuestion(table.state);
      if (question && aloud()) speak(question);
      if (question && times > 1) remind(times - 1);
    });
  }

  allowSpeech(app, () => app.prefs.isOn("speech"), (hint) => table.notify(hint, { lasting: true }));
  table.on("change", ({ before, moves, away }) => {
    const { state } = table;
    const { maybe_out: out, turn, asking } = state;
    if (moves.some(({ kind }) => kind === "rematch")) askedIfOut.clear();
    const entry = moves.at(-1) ?? state.log.filter(({ version, aside }) => version > before.version && !aside).at(-1);
    const ask = state.watching?.ask;
    const newAsk = ask?.text !== before.watching?.ask?.text && (ask?.alarm || ask?.holds) && ask.text;
    const isOut = out != null && out !== before.maybe_out && !askedIfOut.has(out) && `Is ${table.name(out)} out?`;
    if (!entry && !newAsk && !isOut) return;

    const earlier = overtaken(moves).flatMap(({ text, orders }) => [text, ...orders]);
    const news = entry ? [entry.text, ...entry.details, ...entry.orders, lastCardCall(state, entry)] : [];
    const question = newAsk || holdingQuestion(state) || asking?.questions[0]?.text;
    const said = sentences([...earlier, ...news, isOut, question || (turn != null && whoseTurn(table))]);
    fill(element, said);
    remind();
    if (away || !aloud()) return;
    if (isOut) askedIfOut.add(out);
    speak(said, sentences([...earlier, ...(entry?.orders.length ? [entry.text, ...entry.orders] : []), isOut]));
  });
}
