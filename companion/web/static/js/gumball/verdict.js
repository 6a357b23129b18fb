// What the judge said of one word, as the Judge page shows it.

import { asTrouble } from "../api.js";
import { button, fill, h, icon, mark } from "../dom.js";
import { drawTiles } from "./tiles.js";

/** @import {App} from "../app.js" */

/**
 * @typedef {object} Said
 * @property {string} word
 * @property {"valid" | "invalid" | "ask"} verdict
 * @property {"valid" | "invalid"} lean
 * @property {string} reason
 * @property {string} explanation
 * @property {string[]} suggestions
 * @property {string | null} definition
 * @property {boolean | null} house_word
 * @property {boolean} may_show
 * @property {string | null} [boost_order] Only for cards.
 */

const HEADLINES = { valid: "It counts!", invalid: "It does not count", ask: "You decide" };

/** @param {App} app @param {Said} said @param {import("./tiles.js").Tile[]} [tiles] */
export function drawVerdict(app, said, tiles) {
  const agreed = said.house_word == null ? null : said.house_word ? "valid" : "invalid";
  const verdict = agreed ?? said.verdict;
  const { word, definition, boost_order: boost } = said;
  const wantsMeaning = said.may_show && !definition && verdict !== "invalid" && ["ordinary", "rare", "place", "capitalized"].includes(said.reason);
  return h("div.verdict", { "data-verdict": verdict },
    mark(verdict),
    h("h2", null, HEADLINES[verdict]),
    tiles && said.may_show && drawTiles(tiles),
    h("p.reason", null, agreed ? `${said.may_show ? word : "That"} is one of this table’s house words.` : said.explanation),
    verdict === "ask" && h("p", null, `If you can’t agree, the judge would say ${said.lean === "valid" ? "yes" : "no"}.`),
    verdict !== "valid" && didYouMean(said.suggestions),
    tiles && verdict !== "invalid" && said.reason !== "gumball" && h("p.boost", { "data-earned": Boolean(boost) },
      boost && verdict === "ask" && "If it counts: ", boost ?? "No boost."),
    verdict === "valid" && definition && h("p.definition", null, definition),
    wantsMeaning && app.laptop && forGrownUps(app, word),
  );
}

/** @param {string[]} words */
function didYouMean([best, ...others]) {
  return best && h("div.meant", null,
    h("p", null, "Did you mean ", h("strong", null, best), "?"),
    others.length > 0 && h("p.hint", null, `Or ${others.join(" or ")}?`));
}

/** Nothing of the dictionary is fetched until the tap. @param {App} app @param {string} word */
function forGrownUps({ api }, word) {
  async function show() {
    try {
      const { meaning } = await api.get(`api/dictionary/${word}`);
      const nothing = "The dictionary has nothing to show for this word.";
      fill(element, h("p", null, meaning ?? nothing), meaning && h("small.hint", null, "From a dictionary that was not written for children."));
    } catch (error) {
      fill(element, h("p", null, asTrouble(error).message), tap);
    }
  }
  const tap = button([icon("book"), "For grown-ups: look it up"], show, ".small");
  const element = h("div.grown-ups.stack", null, tap);
  return element;
}
