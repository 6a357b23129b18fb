// Each move gets a sound. A combo, a boost, a last card and a win also get a show, which taps go straight through.

import { fill, h } from "../dom.js";
import { allowSound, playSound } from "../ui/sound.js";
import { lastCardCall, sentences } from "./announce.js";

/** @import {Entry, State} from "../views.js" */
/** @import {Game, Moment} from "./game.js" */
/** @import {Table} from "./table.js" */

const SHOWN_FOR = 1800;
const CONFETTI = 28;

/** @param {HTMLElement} element @param {Table} table @param {Game} game */
export function showMoments(element, table, game) {
  const { app } = table;
  let cancel = () => {};
  allowSound(app);
  window.addEventListener("pointerdown", () => fill(element), { signal: app.signal });

  table.on("move", ({ before, moves, away }) => {
    const entry = moves[moves.length - 1];
    fill(element);
    cancel();
    const moment = !away && (winMoment(table, before) ?? moveMoment(table, game, entry));
    if (!moment) return;
    playSound(app, moment.sound);
    if (moment.say) table.say(moment.say, sentences(entry.orders));
    if (!moment.shout) return;
    // The show covers the news, so it repeats the orders: nobody waits for it to end.
    const orders = ordersUnder(moment.shout, table.state, entry);
    fill(element, h("div.burst", null,
      confetti(moment.colors),
      h("div.picture", null, moment.art),
      h("strong", null, moment.shout),
      h("p", null, orders)));
    cancel = app.after(SHOWN_FOR, () => fill(element));
  });
}

/** An entry's orders, less what is on screen already: the shout, and an open question. @param {string} shout @param {State} state @param {Entry} entry */
function ordersUnder(shout, { winner, asking }, { orders }) {
  if (winner != null) return "";
  const unasked = orders.filter((order) => !asking?.questions.some(({ text }) => text === order));
  return unasked.join(" ").replace(shout, "").trim();
}

/** The moment for a game that has just been won, or null. @param {Table} table @param {State} before @returns {Moment | null} */
function winMoment(table, before) {
  const { winner, awards } = table.state;
  if (winner == null || winner === before.winner) return null;
  const shout = `${table.name(winner)} wins!`;
  const award = awards.find(({ seat }) => seat === winner);
  const art = award && h("img.figure", { src: table.app.file(`art/${award.art}.svg`), alt: "" });
  return { sound: "win", say: shout, shout, art, colors: table.deck.colors };
}

/** The game's moment for a move, with any call of a last card. @param {Table} table @param {Game} game @param {Entry} entry @returns {Moment | null} */
function moveMoment(table, game, entry) {
  if (entry.kind === "undo") return null;
  const moment = game.moment(entry);
  const lastCard = lastCardCall(table.state, entry);
  if (!lastCard) return moment;
  const say = sentences([moment?.say, lastCard]);
  if (moment?.shout) return { ...moment, say };
  return { sound: "last", say, shout: lastCard, art: h("span.one-card", null, "1") };
}

/** @param {string[]} [colors] */
function confetti(colors = []) {
  return Array.from({ length: colors.length && CONFETTI }, (_, at) => {
    const piece = h("i", { "data-color": colors[at % colors.length] });
    // The golden angle scatters them evenly, with no two in line.
    piece.style.setProperty("--angle", `${at * 137.5}deg`);
    piece.style.setProperty("--reach", String(0.55 + (0.6 * at) / CONFETTI));
    return piece;
  });
}
