// A seat's sheet, where everything about one player is put right. The real table outranks the app.

import { button, count, fill, h, icon } from "../dom.js";
import { stepper } from "../ui/fields.js";
import { countKeys } from "./counts.js";
import { rename } from "./players.js";

/** @import {Move} from "./connection.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/** Returns how low − goes. It never empties a hand, as that wins. @param {number} held */
const fewest = (held) => Math.min(1, held);

/** @param {Table} table @param {Game} game @param {number} seat */
export function openSeat(table, game, seat) {
  const { turn, begun, can_leave: canLeave } = table.state;
  const counter = h("div.stack.counter");
  /** What − and + add to the count, whatever is logged meanwhile. It is logged as one move, when the sheet closes. */
  let added = 0;
  const corrected = () => Math.max(fewest(table.state.hands[seat]), table.state.hands[seat] + added);
  /** What to do once that is logged. @type {() => unknown} */
  let next = () => {};

  async function onClose() {
    const isChanged = corrected() !== table.state.hands[seat];
    if (isChanged && !(await table.send({ type: "count", seat, cards: corrected() }))) return;
    next();
  }

  /** @param {string} picture @param {string} label @param {() => unknown} action @param {"" | `.${string}`} style */
  const choice = (picture, label, action, style) => button([icon(picture), h("span", null, label)], () => {
    next = action;
    sheet.close();
  }, style);
  const sending = (/** @type {Move} */ move) => () => table.send(move);
  const corrections = turn == null ? [] : (game.corrections?.(seat) ?? []);
  const done = h("button.primary.big.done", { "aria-label": "Done", disabled: true, onclick: () => sheet.close() }, icon("yes"));

  const sheet = table.app.sheets.open(table.name(seat), [
    counter,
    turn != null && turn !== seat && !begun && choice("bolt", "I start", sending({ type: "fix", turn: seat }), ".primary.big"),
    turn != null && h("div.row", null,
      turn !== seat && choice("right", "It’s my turn", sending({ type: "turn", seat }), ".big"),
      choice("cup", "I’m out", () => goOut(table, seat), ".big")),
    h("div.tools", null,
      corrections.map(({ icon: picture, label, move }) => choice(picture, label, sending(move), ".flat")),
      choice("pencil", "Rename", () => rename(table, seat), ".flat"),
      canLeave && choice("moon", "Leave", sending({ type: "leave", seat }), ".flat")),
  ], { onClose });

  table.showPart(({ hands, unsure }) => (unsure.includes(seat) ? null : hands[seat]), (held) => {
    if (held == null) {
      added = 0;
      fill(counter, h("p", null, "How many cards?"), countKeys(table, seat, sheet.close));
      return;
    }
    const onChange = (/** @type {number} */ cards) => {
      added = cards - held;
      done.disabled = false;
    };
    const cards = stepper(`${table.name(seat)}’s cards`, corrected(), { min: fewest(held), onChange });
    fill(counter, h("div.stepping", null, cards.element, done));
  }, sheet.signal);
}

/** Logs an empty hand, which wins. It asks first if the seat is known to hold more than a last card. @param {Table} table @param {number} seat */
function goOut(table, seat) {
  const { hands, unsure } = table.state;
  const name = table.name(seat);
  const send = () => table.send({ type: "count", seat, cards: 0 });
  if (unsure.includes(seat) || hands[seat] <= 1) send();
  else table.app.sheets.offer("No cards left?", `The phone says ${name} has ${count(hands[seat])}.`, [["Play on"], [`None left: ${name} wins`, send]]);
}
