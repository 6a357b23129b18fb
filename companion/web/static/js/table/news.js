// What the board says: the last move, whose turn it is, who won, notices and tips.

import { fill, h, icon, say, warning } from "../dom.js";
import { lastCardCall, overtaken } from "./announce.js";

/** @import {Child} from "../dom.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

const NOTICE_FOR = 6000;

/**
 * A look-up shows under the last move, which the table may still have to act on.
 * @param {HTMLElement} element @param {Table} table @param {Game} game @param {() => Child} [atTheStart]
 */
export function showNews(element, table, game, atTheStart) {
  /** @type {string[]} */
  let earlierOrders = [];
  table.on("move", ({ moves, away }) => (earlierOrders = away ? [] : overtaken(moves).flatMap(({ orders }) => orders)));
  table.showPart((state) => [state.log.filter(({ aside }) => !aside).at(-1), state.begun, state.welcome, state.can_call], () => {
    const { state } = table;
    const [entry, latest] = [table.movesSince(0).at(-1), state.log.filter(({ aside }) => !aside).at(-1)];
    const { badge, art, more, bold = [] } = entry ? game.news(entry) : {};
    fill(element, h("div.story", null,
      art && h("div.art", { "aria-hidden": true }, art),
      h("div.headline", null, badge, h("h2", null, entry?.text ?? "Ready?")),
      h("p.orders", null, [...earlierOrders, ...(entry?.orders ?? [])].join(" ")),
      h("p.orders", null, !state.begun && !entry?.orders.length && entry?.kind !== "fix" && state.welcome),
      h("p.call", null, entry && lastCardCall(state, entry)),
      h("p", null, entry?.details.join(" ").split(/\b/).map((word) => (bold.includes(word) ? h("strong", null, word) : word))),
      more,
      latest !== entry && warning(latest?.text),
      !state.begun && state.winner == null && atTheStart?.(),
    ));
  });
}

/** @param {HTMLElement} element @param {Table} table @param {Game} game */
export function showPrompt(element, table, game) {
  table.show(({ players, turn, pending, asking, prompt, direction = "cw", draw_pile: pile }) => {
    element.hidden = turn == null || Boolean(asking);
    if (turn == null) return;
    const whose = pending ? "The others decide" : [h("bdi", null, players[turn]), "’s turn"];
    fill(element,
      game.topCard?.(),
      h("p", null, h("strong", null, whose), " ", h("span", null, prompt)),
      h("span.status", { role: "img", "aria-label": direction === "cw" ? "Clockwise" : "Anticlockwise" }, icon(direction)),
      h("span.status", { role: "img", "aria-label": `Draw pile: ${pile}` }, icon("pile"), pile),
    );
  });
}

/** @param {HTMLElement} element @param {Table} table @param {Game} game */
export function showWinner(element, table, game) {
  table.show(({ players, winner, wins, highlights }) => {
    element.hidden = winner == null;
    if (winner == null) return;
    const tally = players.flatMap((name, seat) => (wins[seat] ? [`${name} ${wins[seat]}`] : [])).join(", ");
    fill(element,
      h("div.trophy", { "aria-hidden": true }, game.trophy()),
      h("h2", null, `${players[winner]} wins!`),
      h("ul.plain", null, [...highlights, `Games won: ${tally}`].map((line) => h("li", null, line))));
  });
}

/** What `table.notify` says. @param {HTMLElement} element @param {Table} table */
export function showNotices(element, table) {
  let cancel = () => {};
  table.on("notice", ({ text, lasting }) => {
    fill(element, text).scrollIntoView({ block: "nearest" });
    cancel();
    if (text && !lasting) cancel = table.app.after(NOTICE_FOR, () => fill(element));
  });
  element.onclick = () => fill(element);
}

/** A banner while the referee is out of reach. @param {HTMLElement} element @param {Table} table */
export function showConnection(element, table) {
  table.on("trouble", (message) => say(element, message));
}

/**
 * A phone's first game of each kind comes with a tip for each of its first turns.
 * @param {HTMLElement} element @param {Table} table @param {Game} game
 */
export function showTips(element, table, game) {
  const { prefs } = table.app;
  const name = `tips-${table.state.game}`;
  const given = () => Number(prefs.get(name) ?? 0);
  const tips = () => [...game.tips(), "A wrong tap? Undo. Missed some turns? Tap the seat of whoever is really playing."];
  const stop = () => {
    prefs.set(name, String(tips().length));
    draw();
  };

  function draw() {
    const { turn, pending, asking, watching } = table.state;
    const tip = turn != null && !pending && !asking && !watching?.on && tips()[given()];
    fill(element, tip && [h("p", null, tip), h("button.flat", { "aria-label": "No more tips", onclick: stop }, icon("no"))]);
  }

  table.on("move", ({ before }) => {
    const seen = element.offsetHeight > 0; // a crowded screen has no room for it
    if (seen && table.state.begun && table.state.turn !== before.turn) prefs.set(name, String(given() + 1));
  });
  table.show(draw);
}
