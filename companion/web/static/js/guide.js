// A game's rules, as the referee words them, for the Rules page and a table's Rules sheet.

import { glyph, h } from "./dom.js";
import { portrait } from "./rumble/faces.js";

/** @import {App} from "./app.js" */
/** @import {Guide, Line, Piece, RumblerView, Section} from "./views.js" */

/**
 * @param {App} app @param {Guide} guide @param {RumblerView[]} rumblers
 * @param {string[]} youngPlayers The names of those at this table.
 */
export function drawGuide(app, guide, rumblers, youngPlayers = []) {
  /** @param {Piece} piece */
  function drawPiece({ kind, text, color }) {
    const rumbler = rumblers.find(({ name }) => name === text);
    return h(`span.piece.piece-${kind}`, { "data-color": color },
      kind === "rumbler" && rumbler ? portrait(app, rumbler, color) : text && h("b", null, text),
      color && glyph(),
      kind === "wild" && h("small", null, "WILD"),
      kind === "trade" && h("small", null, "SWAP"));
  }

  /** @param {Line} line */
  const drawStep = (line) => h("div.step", null,
    h("div.pieces", { "aria-hidden": true, translate: "no", "data-guide": guide.game }, line.picture.map(drawPiece)),
    drawLine(line));

  /** @param {RumblerView} rumbler */
  const drawCombo = (rumbler) => h("li", null,
    portrait(app, rumbler),
    h("span", null,
      h("strong", null, `${rumbler.title}: ${rumbler.combo}`), " ", rumbler.text,
      rumbler.rival && h("small", null, `Rival: ${rumblers.find(({ name }) => name === rumbler.rival)?.title}`)));

  return [
    guide.steps.map(({ title, lines }) => section(title, h("div.pictured", null, lines.map(drawStep)))),
    guide.young && youngPlayers.length > 0 && drawYoung(guide.young, youngPlayers),
    guide.details.map(drawSection),
    rumblers.length > 0 && section("Rivals and combos", h("ul.plain.combos", null, rumblers.map(drawCombo))),
    drawSection(guide.rulings),
  ];
}

/** @param {string} title @param {import("./dom.js").Children} children */
const section = (title, ...children) => h("section", null, h("h3", null, title), children);

/** @param {Line} line */
const drawLine = ({ lead, text }) => h("p", null, h("strong", null, lead), " ", text);

/** @param {Section} words */
const drawSection = ({ title, lines }) => section(title, lines.map(drawLine));

/** @param {Section} words @param {string[]} names */
function drawYoung({ title, lines }, names) {
  const who = names.map((name, place) => [place > 0 && ", ", h("bdi", null, name)]);
  return section(title, h("p", null, "For ", who, ":"), lines.map(drawLine));
}
