// What the referee said, as Ask the referee shows it.

import { count, glyph, h, keepWords, mark } from "../dom.js";
import { drawTrade } from "../gumball/tiles.js";
import { drawVerdict } from "../gumball/verdict.js";
import { picture } from "../rumble/faces.js";

/** @import {App} from "../app.js" */
/** @import {CardView} from "../views.js" */
/** @import {Tile} from "../gumball/tiles.js" */

/**
 * The answer of api/lookups.
 * @typedef {object} WordAnswer
 * @property {string} word
 * @property {"valid" | "invalid" | "ask"} verdict
 * @property {"valid" | "invalid"} lean
 * @property {string | null} why
 * @property {string[]} suggestions
 * @property {string | null} definition
 * @property {string | null} wiktionary
 * @property {boolean | null} house_word
 * @property {boolean} may_show
 * @property {string | null} [boost_order] Only for cards.
 */

/**
 * The answer of api/rulings.
 * @typedef {{label: string, color: string | null, rumbler: import("../views.js").RumblerView | null}} Figure
 * @typedef {object} CardsAnswer
 * @property {string} headline
 * @property {Figure[]} cards
 * @property {boolean | null} matches
 * @property {string | null} why
 * @property {{name: string, text: string, when: string | null} | null} combo
 * @property {Figure[]} goes_on_it
 */

const HEADLINES = { valid: "It counts!", invalid: "It does not count", ask: "You decide" };

/** @param {WordAnswer} said @param {Tile[]} [tiles] Without them, the word was typed. */
export function drawWordAnswer(said, tiles) {
  const verdict = verdictOf(said);
  const answer = drawVerdict({
    verdict,
    tiles: tilesToShow(said, tiles),
    headline: HEADLINES[verdict],
    meaning: verdict === "valid" && said.definition,
    reason: said.why && keepWords(said.why),
  });
  const more = [
    tiles && !said.may_show && h("p.hint", null, `I read ${count(tiles.length)}, but I spell out only everyday words.`),
    verdict === "ask" && h("p", null, `If you can’t agree, I would say ${said.lean === "valid" ? "yes" : "no"}.`),
    verdict !== "valid" && said.lean !== "valid" && didYouMean(said.suggestions),
    said.boost_order && h("p.boost", null, verdict === "ask" && "If it counts: ", said.boost_order.replace("! ", "!\n")),
    said.wiktionary && h("a", { href: said.wiktionary, target: "_blank", rel: "noreferrer" }, "For grown-ups: Wiktionary"),
  ];
  answer.append(...more.filter((part) => part instanceof Node));
  return answer;
}

/**
 * Returns the word as tiles. One that is not known to be fit is not repeated, but its cards still show without their
 * letters, so that players can see that the camera missed none.
 * @param {WordAnswer} said @param {Tile[]} [cards]
 */
function tilesToShow({ word, may_show: mayShow }, cards) {
  if (mayShow) return cards ?? [...word].map((letter) => ({ letter }));
  return cards?.map((card) => ({ ...card, letter: "•" })) ?? [];
}

/** Returns the verdict that holds: a table's house word outranks the judge. @param {WordAnswer} said */
function verdictOf({ house_word: agreed, verdict }) {
  if (agreed == null) return verdict;
  return agreed ? "valid" : "invalid";
}

/** @param {string[]} words */
function didYouMean([best, ...others]) {
  if (!best) return null;
  return h("div.meant", null,
    h("p", null, keepWords(`Did you mean ${best}?`)),
    others.length > 0 && h("p.hint", null, keepWords(`Or ${others.join(" or ")}?`)));
}

/** Returns what is said in place of a verdict on cards that may have been misread. */
export function drawUnsure() {
  return drawVerdict({ verdict: "ask", tiles: [], headline: "Which word?", reason: "Show me just one word, with every card in view, or type it." });
}

/** @param {CardView} card @param {CardsAnswer} said */
export function drawTradeAnswer(card, { why }) {
  return h("div.verdict", null, drawTrade(card), h("p.reason", null, why));
}

/** @param {App} app @param {CardsAnswer} said */
export function drawCardsAnswer(app, { headline, cards, matches, why, combo, goes_on_it: followers }) {
  const verdict = matches ? "valid" : "invalid";
  const shown = h("div.shown", null, cards.map((card) => drawCard(app, card)));
  const said = [
    h("div.headline", null, matches != null && mark(verdict), h("h2", null, headline)),
    why && h("p.reason", null, why),
    combo && h("p.combo", null, combo.when && h("small", null, `${combo.when}: `), h("strong", null, combo.name), " ", combo.text),
  ];
  return h("div.verdict", null,
    cards.length === 1 ? h("div.beside", null, shown, h("div.stack", null, said)) : [shown, said],
    followers.length > 0 && h("div.followers", null,
      h("h3", null, "What goes on it"),
      h("ul.plain", null, followers.map((follower) => drawFollower(app, follower)))));
}

/** @param {App} app @param {Figure} card */
function drawCard(app, { label, color, rumbler }) {
  return h("span.rumble-card", { role: "img", "aria-label": label, "data-color": color },
    color && glyph(),
    rumbler && picture(app, "figure", rumbler, color));
}

/** @param {App} app @param {Figure} follower */
function drawFollower(app, { label, color, rumbler }) {
  const drawn = rumbler ? picture(app, "portrait", rumbler) : h("span.portrait.colour", { "data-color": color }, color && glyph());
  return h("li", null, drawn, label);
}
