// RUMBLE's part of the table screen.

import { $, fill, h } from "../dom.js";
import { sentences } from "../table/announce.js";
import { story } from "../table/news.js";
import { openCombo } from "./combo.js";
import { figure, rumblerNamed } from "./faces.js";
import { askInTurn } from "./questions.js";
import { showWatched } from "./watched.js";

/** @import {Correction, Game, Moment} from "../table/game.js" */
/** @import {Entry} from "../views.js" */
/** @import {Table} from "./faces.js" */

const MOST_BACKS = 6;

/** @param {Table} table @returns {Game} */
export const game = (table) => ({
  mount(page) {
    setUpButtons(page, table);
    showComboQuestion($(page, "#asking"), table);
    showWatched(page, table);
  },
  news: (entry) => news(table, entry),
  moment: (entry) => moment(table, entry),
  corrections: (seat) => corrections(table, seat),
});

/** @param {HTMLElement} page @param {Table} table */
function setUpButtons(page, table) {
  $(page, "#played").onclick = () => table.send({ type: "play" });
  $(page, "#drew").onclick = () => table.send({ type: "drew", seat: table.state.turn, cards: 1 });
  $(page, "#pass").onclick = () => table.send({ type: "pass", drew: 0 });
  $(page, "#combo").onclick = () => openCombo(table);
  table.show(({ asking, most_draws: drawsLeft }) => {
    $(page, "#turn").hidden = Boolean(asking);
    $(page, "#drew").hidden = drawsLeft === 0;
    $(page, "#pass").hidden = drawsLeft > 0;
  });
}

/** Shows the question of a combo that was logged without its answer. @param {HTMLElement} element @param {Table} table */
function showComboQuestion(element, table) {
  table.showPart(({ asking }) => asking, (asking) => {
    element.hidden = !asking;
    fill(element, asking && askInTurn(table, asking.questions, (answers) => table.send({ type: "answer", ...answers })));
  });
}

/** Nobody told the phone which cards these were, so it shows their backs. @param {number} cards @param {"laid" | "drawn"} how */
function backs(cards, how) {
  const shown = Array.from({ length: Math.min(cards, MOST_BACKS) }, () => h("i.back"));
  return h(`div.backs.${how}`, null, shown);
}

/** @param {Table} table @param {Entry} entry */
function news(table, { kind, card, text, details }) {
  if (card) return story(figure(table, card), text);
  if (kind === "play") return story(backs(3, "laid"), text);
  if (kind === "drew") return story(backs(Math.max(1, table.state.drawn), "drawn"), text, details.join(" "));
  return null;
}

/** @param {Table} table @param {Entry} entry @returns {Moment | null} */
function moment(table, { card, combo, match, kind, orders }) {
  const question = table.state.asking?.questions[0]?.text;
  if (card && (combo || match === "rainbow")) {
    const shout = `${rumblerNamed(table, card.rumbler).combo}!`;
    const say = sentences([!orders[0]?.startsWith(shout) && shout, ...new Set([...orders, question])]);
    return { sound: "combo", say, shout, art: figure(table, card), colors: card.color ? [card.color] : table.deck.colors };
  }
  if (question) return { sound: "ask", say: question };
  if (kind === "play") return { sound: "card", say: sentences(orders) };
  if (kind === "drew" || kind === "pass") return { sound: "draw", say: sentences(orders) };
  return null;
}

/** @param {Table} table @param {number} seat @returns {Correction[]} */
function corrections({ state }, seat) {
  const otherWay = state.direction === "cw" ? "ccw" : "cw";
  const isSkipped = state.skips.includes(seat);
  const skips = isSkipped ? state.skips.filter((skipped) => skipped !== seat) : [...state.skips, seat];
  return [
    { icon: otherWay, label: "Other way", move: { type: "fix", direction: otherWay } },
    { icon: "skip", label: isSkipped ? "Don’t miss a turn" : "Miss a turn", move: { type: "fix", skips } },
  ];
}
