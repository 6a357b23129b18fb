// A verdict on a word: its tiles, a tick or a cross, and its meaning. A reason shows only when it may surprise.

import { h, keepWords, mark } from "../dom.js";
import { drawTiles } from "./tiles.js";

/** @import {Child} from "../dom.js" */
/** @import {Tile} from "./tiles.js" */

/**
 * @typedef {object} Verdict
 * @property {"valid" | "invalid" | "ask"} verdict
 * @property {Tile[]} tiles None, for a word that is not fit to repeat.
 * @property {string} headline
 * @property {Child} [meaning]
 * @property {Child} [reason]
 * @property {boolean} [star] Whether it is one of this week's spellings.
 */

/** @param {Verdict} verdict */
export function drawVerdict({ verdict, tiles, headline, meaning, reason, star }) {
  return h("div.verdict", { "data-verdict": verdict, "data-explained": Boolean(reason) },
    tiles.length > 0 && drawTiles(tiles),
    h("div.headline", null,
      mark(verdict),
      h("h2", null, keepWords(headline)),
      star && h("span.star", { role: "img", "aria-label": "A star" })),
    h("p.definition", null, meaning),
    reason && h("p.reason", null, reason));
}
