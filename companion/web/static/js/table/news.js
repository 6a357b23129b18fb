// What the table's screen says: the last move, whose turn it is, who won, and notices.

import { fill, h, icon, keepWords, say } from "../dom.js";
import { overtakenOrders } from "./announce.js";

/** @import {Child} from "../dom.js" */
/** @import {Award, Entry} from "../views.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

const NOTICE_FOR = 4000;

/**
 * Shows the last move and its orders. A look-up or a hint shows under it, since the table may still have to act on the move.
 * @param {HTMLElement} element @param {Table} table @param {Game} game
 */
export function showNews(element, table, game) {
  /** @type {string[]} */
  let earlierOrders = [];
  table.on("move", ({ moves, away }) => (earlierOrders = away ? [] : overtakenOrders(moves)));
  const newest = () => table.state.log.filter(({ aside }) => !aside).at(-1);
  table.showPart(({ begun, welcome }) => [newest(), begun, welcome], () => {
    const { begun, welcome } = table.state;
    const move = table.movesSince(0).at(-1);
    const lookUp = newest() !== move && newest();
    const told = [...earlierOrders, ...(move?.orders ?? [])].join(" ");
    const isFreshDeal = !begun && move?.kind !== "count";
    const orders = h("p.orders", null, told || (isFreshDeal && welcome));
    fill(element, (move && game.news(move)) || inWords(move), orders, lookUp && h("p.note", null, h("span", null, keepWords(lookUp.text))));
  });
}

/** @param {Entry} [move] */
const inWords = (move) => story(h("div.emblem"), move?.text ?? "Ready?", move?.details.join(" "));

/** A picture, which shrinks to leave room for the words under it. @param {Child} picture @param {string} headline @param {string} [details] */
export const story = (picture, headline, details = "") => [
  h("div.picture", { "aria-hidden": true }, picture),
  h("h2", null, keepWords(headline)),
  h("p.details", null, keepWords(details)),
];

/** @param {HTMLElement} element @param {Table} table */
export function showPrompt(element, table) {
  table.show(({ turn, pending, asking, prompt, direction, order }) => {
    element.hidden = turn == null || Boolean(asking);
    const whose = pending ? "The others decide" : [h("bdi", null, table.name(turn)), "’s turn"];
    const way = direction && order.length > 2 && h("span.direction", { role: "img", "aria-label": wayRound(direction) }, icon(direction));
    fill(element, h("p", null, h("strong", null, whose), " ", h("span", null, prompt)), way);
  });
}

/** @param {"cw" | "ccw"} direction */
const wayRound = (direction) => (direction === "cw" ? "Clockwise" : "Anticlockwise");

/** Shows who won, and each player's award. @param {HTMLElement} element @param {Table} table */
export function showWinner(element, table) {
  /** @param {Award} award */
  const draw = ({ seat, title, reason, art }) => h("li.award", null,
    h("img.figure", { src: table.app.file(`art/${art}.svg`), alt: "" }),
    h("bdi", null, table.name(seat)), " ",
    h("strong", null, title), " ",
    h("small", null, keepWords(reason)));
  /** Returns whether End game decided it. A recount may come after that, but no turn. */
  function wasEnded() {
    const standing = table.movesSince(0).filter(({ undone }) => !undone);
    const turns = standing.filter(({ kind }) => !["count", "undo", "rename"].includes(kind));
    return turns.at(-1)?.kind === "finish";
  }
  table.showPart(({ winner, awards, players, hands }) => ({ winner, awards, players, hands }), ({ winner, awards, hands }) => {
    element.hidden = winner == null;
    fill(element, winner != null && [
      h("h2", null, icon("cup"), h("span", null, h("bdi", null, table.name(winner)), " wins!")),
      hands[winner] > 0 && wasEnded() && h("p.hint", null, `With the fewest cards: ${hands[winner]}`),
      h("ul.awards.plain", { "data-count": awards.length }, awards.map(draw)),
    ]);
  });
}

/** Shows what `table.notify` says. @param {HTMLElement} element @param {Table} table */
export function showNotices(element, table) {
  let cancel = () => {};
  table.on("notice", ({ text, lasting }) => {
    fill(element, text);
    cancel();
    if (text && !lasting) cancel = table.app.after(NOTICE_FOR, () => fill(element));
  });
  element.onclick = () => fill(element);
}

/** Shows a banner while the referee is out of reach. @param {HTMLElement} element @param {Table} table */
export function showConnection(element, table) {
  table.on("trouble", (message) => say(element, message));
}
