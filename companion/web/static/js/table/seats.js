// The seats, as a ring in table order. A seat shows its count only while that is known.

import { $, count, fill, h, icon } from "../dom.js";
import { shortNames } from "./names.js";

/** @import {State} from "../views.js" */
/** @import {Table} from "./table.js" */

const FLASH_FOR = 3500;

/** @param {HTMLElement} ring @param {Table} table @param {(seat: number) => void} onTap */
export function showSeats(ring, table, onTap) {
  /** @type {Map<number, HTMLElement>} */
  let buttons = new Map();

  // The buttons outlive a move, so that they keep the focus.
  table.showPart(({ players, order }) => ({ players, order }), ({ players, order }) => {
    const names = shortNames(players);
    /** @param {number} seat */
    const seatButton = (seat) => h("button.seat", { onclick: () => onTap(seat) },
      h("span.name", { dir: "auto", translate: "no" }, names[seat]), h("span.count"), h("span.tag"), h("span.wins"), h("span.change"));
    buttons = new Map(order.map((seat) => [seat, seatButton(seat)]));
    fill(ring, [...buttons.values()].map((button) => h("li", null, button)));
    ring.dataset.count = String(order.length);
  });
  table.show((state) => buttons.forEach((button, seat) => drawSeat(button, state, seat)));

  let cancel = () => {};
  /** @param {(seat: number) => number} changeAt */
  const flash = (changeAt) => buttons.forEach((button, seat) => fill($(button, ".change"), signed(changeAt(seat))));
  table.on("move", ({ before, moves, away }) => {
    const { hands, unsure } = table.state;
    const isQuiet = away || moves.at(-1)?.kind === "rematch";
    const unknown = [...before.unsure, ...unsure];
    flash((seat) => (isQuiet || unknown.includes(seat) ? 0 : hands[seat] - (before.hands[seat] ?? 0)));
    cancel();
    cancel = table.app.after(FLASH_FOR, () => flash(() => 0));
  });
}

/** "+2" or "−1", and nothing for no change. @param {number} change */
function signed(change) {
  if (change === 0) return "";
  return change > 0 ? `+${change}` : `−${-change}`;
}

/** @param {HTMLElement} button @param {State} state @param {number} seat */
function drawSeat(button, { players, hands, turn, winner, wins, unsure, skips = [] }, seat) {
  const isKnown = !unsure.includes(seat);
  const isSkipped = winner == null && skips.includes(seat);
  const isLastCard = winner == null && isKnown && hands[seat] === 1;
  const tag = (isSkipped && "misses a turn") || (isLastCard && "last card!");
  const said = [players[seat], isKnown ? count(hands[seat]) : "not counted", tag, wins[seat] && count(wins[seat], "win")];
  button.setAttribute("aria-label", said.filter(Boolean).join(", "));
  button.setAttribute("aria-current", String(seat === (turn ?? winner)));
  button.classList.toggle("skipped", isSkipped);
  button.classList.toggle("last-card", isLastCard);
  fill($(button, ".count"), isKnown ? hands[seat] : icon("hand"));
  fill($(button, ".tag"), tag);
  fill($(button, ".wins"), wins[seat] > 0 && [icon("cup"), wins[seat]]);
}
