// Gumball's part of the table screen.

import { $, button, fill, h, icon, keepWords, say } from "../dom.js";
import { tick } from "../ui/fields.js";
import { helpMe } from "./hint.js";
import { showHouseWords } from "./house-words.js";
import { showCardsInView } from "./in-view.js";
import { drawTiles } from "./tiles.js";
import { drawVerdict } from "./verdict.js";

/** @import {Game, Moment} from "../table/game.js" */
/** @import {Entry, GumballState} from "../views.js" */
/** @typedef {import("../table/table.js").Table<GumballState>} Table */

const LATE_VOTE = 4000; // ms

/** @param {Table} table @returns {Game} */
export const game = (table) => ({
  mount: (page) => mount(page, table),
  news: (entry) => news(table, entry),
  moment,
});

/** @param {HTMLElement} page @param {Table} table */
function mount(page, table) {
  const { app, state: { id } } = table;
  const pass = () => table.send({ type: "pass" });
  $(page, "#pass").onclick = pass;
  $(page, "#recover").onclick = pass;
  $(page, "#trade").onclick = () => table.send({ type: "trade" });
  $(page, "#help-me").onclick = () => helpMe(table);
  $(page, "#overrule").onclick = () => overrule(table);
  $(page, "#house-words").onclick = () => showHouseWords(table);
  $(page, "a#judge").href = app.link(`judge?table=${id}`);
  $(page, "a#words").href = app.link(`t/${id}/words`);
  $(page, "a#words-won").href = app.link(`t/${id}/words`);
  showCardsInView(page, table);
  showVote(page, table);
  table.show(({ pending, recovering, winner, young, turn, can_hint: canHint }) => {
    const isYoung = young.some((seat) => seat === turn);
    $(page, "#ordinary").hidden = Boolean(pending) || recovering;
    $(page, "#recover").hidden = Boolean(pending) || !recovering;
    say($(page, "#recover span"), isYoung ? "Swapped 2 cards" : "Drew 2 cards");
    $(page, "#help-me").hidden = !canHint;
    $(page, "#words-won").hidden = winner == null;
  });
}

/** Shows Allow and Reject while a word waits for the table. @param {HTMLElement} page @param {Table} table */
function showVote(page, table) {
  const remember = $(page, "input#remember");
  $(page, "#allow").onclick = () => table.send({ type: "vote", allow: true, remember: remember.checked });
  $(page, "#reject").onclick = () => table.send({ type: "vote", allow: false, remember: remember.checked });
  table.showPart(({ pending }) => pending, (pending) => {
    remember.checked = false;
    $(page, "#vote").hidden = !pending;
    $(page, "#vote .switch").hidden = !pending?.can_remember;
  });
  // Pass comes back where Reject was, under the finger of someone who was about to vote too.
  table.on("move", ({ before, mine }) => {
    if (!before.pending || mine) return;
    $(page, "#moves").classList.add("after-vote");
    table.app.after(LATE_VOTE, () => $(page, "#moves").classList.remove("after-vote"));
  });
}

/** Lets the table have the last word. @param {Table} table */
function overrule(table) {
  if (!table.state.ruling) return;
  const { word, stands, seat, can_remember: canRemember } = table.state.ruling;
  const remember = tick("checkbox", "remember", "Remember this for next time", false);
  const vote = () => table.send({ type: "vote", allow: !stands, remember: remember.input.checked });
  const label = h("span", null, keepWords(`${stands ? "Reject" : "Allow"} ${word ?? "the word"}`));
  table.app.sheets.open("Overrule the verdict?", [
    h("p", null, `Everyone but ${table.name(seat)} decides.`),
    canRemember && remember.element,
    button([icon(stands ? "no" : "yes"), label], vote, ".primary.big"),
  ], { aboutThisTurn: true });
}

/** Returns the verdict on a word, or null for any other move. @param {Table} table @param {Entry} entry */
function news({ app, state: { pending } }, { tiles, stands, word, text, details, star }) {
  // A waiting word stays up whatever is logged meanwhile, since the table must still decide.
  if (pending) {
    return drawVerdict({ verdict: "ask", tiles: pending.tiles, headline: "Does it count?", reason: keepWords(pending.explanation) });
  }
  if (!tiles || stands == null) return null;
  const reason = details.length > 0 && keepWords(details.join(" "));
  const drawn = drawVerdict({ verdict: stands ? "valid" : "invalid", tiles, headline: text, reason, star });
  // The game goes on just as well without a meaning.
  if (stands && word) app.api.get(`api/words/${word}`).then(({ definition }) => fill($(drawn, ".definition"), definition), () => {});
  return drawn;
}

/** @param {Entry} entry @returns {Moment | null} */
function moment({ tiles, stands, boost, orders }) {
  if (!tiles) return null;
  if (stands == null) return { sound: "ask" };
  if (!stands) return { sound: "wrong" };
  if (!boost) return { sound: "word" };
  return { sound: "boost", shout: orders[0], art: drawTiles(tiles), colors: tiles.flatMap(({ color }) => color ?? []) };
}
