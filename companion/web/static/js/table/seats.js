// The seats, as a ring in table order, each with its count. Whoever has left waits beside it.

import { $, count, fill, h, icon } from "../dom.js";
import { seatToPlay } from "./announce.js";
import { shortNames } from "./names.js";

/** @import {State} from "../views.js" */
/** @import {Table} from "./table.js" */

const FLASH_FOR = 3500;

/** @param {State} state */
export const seatsAway = ({ players, order }) => [...players.keys()].filter((seat) => !order.includes(seat));

/** @param {HTMLElement} element @param {Table} table @param {(seat: number) => void} onTap */
export function showSeats(element, table, onTap) {
  const [ring, bench] = [h("ol.seats.plain", { "aria-label": "Players" }), h("div.bench")];
  /** @type {Map<number, HTMLElement>} */
  let buttons = new Map();
  fill(element, ring, bench);

  // The buttons outlive a move, so that they keep the focus.
  table.showPart(({ players, order }) => [players, order], () => {
    const { state } = table;
    const names = shortNames(state.players);
    buttons = new Map(state.order.map((seat) => [seat, h("button.seat", { onclick: () => onTap(seat) },
      h("span.name", { dir: "auto" }, names[seat]), h("span.count"), h("span.tag"), h("span.wins"), h("span.change"))]));
    fill(ring, [...buttons.values()].map((button) => h("li", null, button))).dataset.count = String(buttons.size);
    fill(bench, seatsAway(state).map((seat) =>
      h("button.flat.small", { onclick: () => onTap(seat), "aria-label": `${state.players[seat]}, away` },
        icon("moon"), h("bdi", null, names[seat]))));
  });

  table.show(({ players, hands, winner, wins, unsure, skips = [] }) => {
    const turn = seatToPlay(table.state);
    buttons.forEach((button, seat) => {
      const skipped = winner == null && skips.includes(seat);
      const sure = !unsure.includes(seat);
      const last = winner == null && sure && hands[seat] === 1;
      const tag = seat === winner ? "winner" : seat === turn ? "to play" : skipped ? "misses a turn" : last ? "last card!" : "";
      const said = [players[seat], `${sure ? "" : "about "}${count(hands[seat])}`, tag, wins[seat] && count(wins[seat], "win")];
      button.setAttribute("aria-label", said.filter(Boolean).join(", "));
      button.setAttribute("aria-current", String(seat === (turn ?? winner)));
      button.classList.toggle("skipped", skipped);
      button.classList.toggle("last-card", last);
      button.classList.toggle("unsure", !sure);
      fill($(button, ".count"), hands[seat]);
      fill($(button, ".tag"), tag);
      fill($(button, ".wins"), wins[seat] > 0 && [icon("cup"), wins[seat]]);
    });
  });

  let cancel = () => {};
  /** @param {number[]} changes */
  const flash = (changes) => buttons.forEach((button, seat) => {
    const change = changes[seat];
    fill($(button, ".change"), change > 0 ? `+${change}` : change < 0 && `−${-change}`);
  });
  table.on("move", ({ before, moves, away }) => {
    const quiet = away || moves.at(-1)?.kind === "rematch";
    flash(quiet ? [] : table.state.hands.map((held, seat) => held - (before.hands[seat] ?? 0)));
    cancel();
    cancel = table.app.after(FLASH_FOR, () => flash([]));
  });
}
