// "Fix table": the real table outranks the app.

import { h, warning } from "../dom.js";
import { form, group, stepper, tick } from "../ui/fields.js";
import { TIME_TO_NOTICE } from "./once.js";

/** @import {Fields, Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/** @param {number[]} hands */
const total = (hands) => hands.reduce((sum, held) => sum + held);

/**
 * Only what the player changed is kept, so the rest can follow a move from another phone.
 * @param {Table} table @param {Game} game
 */
export function openFix(table, game) {
  /** @type {Map<number, number>} */
  const counted = new Map();
  /** @type {Fields & {turn?: number, draw_pile?: number}} */
  const edits = {};

  const hands = () =>
    table.state.hands.map((held, seat) => (table.state.order.includes(seat) ? (counted.get(seat) ?? held) : held));
  // Cards that the hands gain were drawn. Cards that they lose were played, so those leave the draw pile alone.
  const drawn = () => Math.max(0, total(hands()) - total(table.state.hands));
  const drawPile = () => edits.draw_pile ?? Math.max(0, table.state.draw_pile - drawn());
  async function save() {
    const untouched = table.state.unsure.filter((seat) => !counted.has(seat));
    const counts = counted.size ? { hands: hands(), draw_pile: drawPile(), still_unsure: untouched } : {};
    if (await table.send({ type: "fix", ...counts, ...edits })) sheet.close();
  }

  function fields(note = "") {
    const { order, turn } = table.state;
    const pile = stepper("Draw pile", drawPile(), { onChange: (cards) => (edits.draw_pile = cards) });
    const rows = order.map((seat) => {
      const theirTurn = tick("radio", "turn", table.name(seat), seat === (edits.turn ?? turn));
      theirTurn.input.onchange = () => (edits.turn = seat);
      const onChange = (/** @type {number} */ cards) => {
        counted.set(seat, cards);
        pile.set(drawPile());
      };
      return h("div.line", null, theirTurn.element, stepper(`${table.name(seat)}’s cards`, hands()[seat], { onChange }).element);
    });
    const extra = game.fixFields?.(edits);
    const saver = h("button.primary.big", { disabled: Boolean(note) }, "Save");
    table.app.after(TIME_TO_NOTICE, () => (saver.disabled = false));
    return form(save,
      extra?.above,
      group("Whose turn, and how many cards", rows),
      h("div.line", null, h("span", null, "Draw pile"), pile.element),
      extra?.below,
      h("div.pinned.stack", null, note && h("div", { role: "alert" }, warning(note)), saver),
    );
  }

  table.app.sheets.closeThoseAboutThisTurn();
  const sheet = table.app.sheets.open("Fix table", fields());
  table.on("move", ({ mine, moves }) => {
    if (!mine) sheet.refill(fields(`Your changes are kept. Just logged on another phone: ${moves.at(-1)?.text}`));
  }, sheet.signal);
}
